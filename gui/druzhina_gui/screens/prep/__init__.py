"""The preparation tab."""

from typing import TYPE_CHECKING

from druzhina_core.analysis.composing.sides import foes_in, hostile_side
from druzhina_core.campaign.changes import SaveToBestiary
from druzhina_core.campaign.plans import namesake
from druzhina_core.model import commands as cmd
from druzhina_core.rules.fight.groups import gathered
from druzhina_gui.desk.action import Action
from druzhina_gui.desk.lazy_screen import LazyTab
from druzhina_gui.i18n import later, tr
from druzhina_gui.panels.cue_bar import answer_cues, cues_to_answer
from druzhina_gui.panels.unapplied import unapplied_before, word_unapplied

if TYPE_CHECKING:
    from druzhina_gui.screens.prep.screen import PrepScreen


class Prep(LazyTab["PrepScreen"]):
    name, title = "prep", later("Preparation")

    def build(self) -> "PrepScreen":
        from druzhina_gui.screens.prep.screen import PrepScreen

        return PrepScreen(self.desk, self.commands)

    def actions(self) -> list[Action]:
        return [
            Action(
                "add_party",
                "roster",
                tr("Add the party"),
                self.add_party,
                shortcut="P",
                short=tr("Party"),
                icon="users",
            ),
            Action(
                "compose",
                "encounters",
                tr("Compose an encounter…"),
                lambda: self.compose(here=self._awaits_foes()),
                shortcut="Ctrl+G",
                enabled=lambda: True,
                anywhere=True,
                short=tr("Compose"),
                icon="dices",
            ),
            Action(
                "compose_more",
                "roster",
                tr("Compose more foes for this encounter…"),
                lambda: self.compose(here=True),
                enabled=lambda: self._can_take_foes() and not self._awaits_foes(),
                short=tr("More foes"),
                icon="dices",
            ),
            Action(
                "token",
                "roster",
                tr("Icon or portrait…"),
                lambda: self.show().choose_token(),
                enabled=lambda: self.desk.selection,
            ),
            Action("add_side", "roster", tr("Add a side"), self.add_side, short=tr("Side"), icon="flag"),
            Action("add_cue", "roster", tr("Write a cue"), self.add_cue, shortcut="I", short=tr("Cue"), icon="bell"),
            Action(
                "reserve", "roster", tr("Put in reserve, or take out of it"), self.toggle_reserve, shortcut="Shift+I"
            ),
            Action(
                "add_treasure",
                "roster",
                tr("Add treasure"),
                self.add_treasure,
                offered=lambda: self.desk.state.rules.rewards,
                short=tr("Treasure"),
                icon="gem",
            ),
            Action(
                "answer_cue",
                "flow",
                tr("Confirm the cue, and bring its reserves"),
                lambda: answer_cues(self.desk),
                shortcut="Y",
                enabled=lambda: cues_to_answer(self.desk.state),
            ),
            Action(
                "group",
                "roster",
                tr("Group the copies"),
                lambda: self.desk.do(cmd.SetGroup(self.desk.selection)),
                enabled=lambda: gathered(self.desk.state, self.desk.selected()),
            ),
            Action(
                "ungroup",
                "roster",
                tr("Take out of the group"),
                lambda: self.desk.do(cmd.SetGroup(self.desk.selection, together=False)),
                enabled=lambda: any(one.group for one in self.desk.selected()),
            ),
            Action("to_bestiary", "roster", tr("Save to the bestiary"), self.to_bestiary),
            Action(
                "remove",
                "roster",
                tr("Remove the selected"),
                lambda: self.desk.do(cmd.Remove(self.desk.selection)),
                shortcut="Del",
            ),
        ]

    def compose(self, *, here: bool) -> None:
        from druzhina_gui.screens.prep.compose.opening import open_compose

        open_compose(self.desk, lambda offer: self.show().verdict.take(offer.state, offer.judgement), here=here)

    def _can_take_foes(self) -> bool:
        desk = self.desk
        in_view = desk.window.shown == self.name and desk.session is not None
        return in_view and desk.state.stage == "prep" and not desk.pending and hostile_side(desk.state) is not None

    def _awaits_foes(self) -> bool:
        """Otherwise Compose makes a new encounter, and leaves what the GM has prepared alone."""
        return self._can_take_foes() and not foes_in(self.desk.state)

    def add_side(self) -> None:
        setting = self.show().setting
        setting.choose(folded=False)
        setting.sides.add_side()

    def add_cue(self) -> None:
        from druzhina_gui.screens.prep.cues import CueForm

        self.desk.window.open_form(CueForm(self.desk))

    def toggle_reserve(self) -> None:
        self.desk.edit(self.desk.selection, reserve=not all(one.reserve for one in self.desk.selected()))

    def add_treasure(self) -> None:
        from druzhina_gui.panels.treasure import TreasureForm

        self.desk.window.open_form(TreasureForm(self.desk))

    def add_party(self) -> None:
        desk = self.desk
        added = desk.do(cmd.AddParty(desk.state.players_side))
        # While preparing, the tab itself says so.
        if added and desk.window.shown != self.name and (due := unapplied_before(desk)):
            desk.notified.emit(word_unapplied(due), True)

    def to_bestiary(self) -> None:
        sheet = self.desk.first_selected().sheet
        replaces = namesake(self.desk.campaign.library, sheet)
        if self.desk.change(SaveToBestiary(sheet)):
            message = (
                tr("“{name}” is saved to the bestiary; the earlier entry is in the trash.")
                if replaces
                else tr("“{name}” is saved to the bestiary.")
            )
            self.desk.notified.emit(message.format(name=sheet.name), False)
