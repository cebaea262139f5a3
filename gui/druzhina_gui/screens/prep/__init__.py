"""The preparation tab."""

from typing import TYPE_CHECKING

from druzhina_core.model import commands as cmd
from druzhina_core.model.party import Creature
from druzhina_core.model.sheet import fold
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.library import new_id
from druzhina_gui.desk.action import Action
from druzhina_gui.desk.slot import TabSlot
from druzhina_gui.i18n import later, tr

if TYPE_CHECKING:
    from druzhina_gui.screens.prep.screen import PrepScreen


class Prep(TabSlot["PrepScreen"]):
    name, title = "prep", later("Preparation")

    def build(self) -> "PrepScreen":
        from druzhina_gui.screens.prep.screen import PrepScreen

        return PrepScreen(self.desk, self.commands)

    def actions(self) -> list[Action]:
        return [
            Action(key="add_party", group="roster", text=tr("Add the party"), run=self.add_party, shortcut="P"),
            Action(key="add_side", group="roster", text=tr("Add a side"), run=lambda: self.show().sides.add_side()),
            Action(key="to_bestiary", group="roster", text=tr("Save to the bestiary"), run=self.to_bestiary),
            Action(
                key="remove",
                group="roster",
                text=tr("Remove the selected"),
                run=lambda: self.desk.do(cmd.Remove(self.desk.selection)),
                shortcut="Del",
            ),
        ]

    def add_party(self) -> None:
        self.desk.do(cmd.AddParty(self.desk.state.players_side))

    def to_bestiary(self) -> None:
        """A namesake there is replaced, and goes to the trash."""
        sheet = self.desk.first_selected().sheet
        bestiary = self.desk.campaign.bestiary
        namesakes = [one.id for one in bestiary.all().values() if fold(one.sheet.name) == fold(sheet.name)][:1]

        def save(campaign: Campaign) -> None:
            with campaign.database.transaction():
                bestiary.set_deleted(namesakes, True)
                bestiary.put(Creature(new_id(), sheet))

        if self.desk.change_campaign(save):
            message = (
                tr("“{name}” is saved to the bestiary; the earlier entry is in the trash.")
                if namesakes
                else tr("“{name}” is saved to the bestiary.")
            )
            self.desk.notified.emit(message.format(name=sheet.name), False)
