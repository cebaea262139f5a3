"""The actions on the list of encounters."""

from druzhina_core.campaign.changes import Discard
from druzhina_core.model.commands import RunAgain
from druzhina_core.model.limits import LONGEST_LINE
from druzhina_gui.desk.action import Action
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.screens.prep import Prep
from druzhina_gui.window.screens import Screens


class EncounterActions:
    def __init__(self, desk: Desk, screens: Screens) -> None:
        self.desk, self.screens = desk, screens

    def actions(self) -> list[Action]:
        return [
            Action("new", "encounters", tr("New encounter"), self.new_encounter, shortcut="Ctrl+N", icon="plus"),
            Action(
                "run_again",
                "encounters",
                tr("Duplicate, to run again"),
                self.run_again,
                enabled=self.desk.has_encounter,
                short=tr("Run again"),
                icon="repeat",
            ),
            Action(
                "archive",
                "encounters",
                tr("In the archive"),
                self.toggle_archived,
                enabled=self.desk.has_encounter,
                checked=self.is_archived,
            ),
            Action(
                "delete",
                "encounters",
                tr("Delete this encounter"),
                self.delete_encounter,
                enabled=self.desk.has_encounter,
            ),
        ]

    def new_encounter(self) -> None:
        if self.desk.new_encounter():
            self.screens.of(Prep).screen.take_focus()  # Not the title, which would swallow the buttons' keys.

    def delete_encounter(self) -> None:
        encounter, title = self.desk.encounter, self.desk.state.title
        if encounter and self.desk.change(Discard(encounters=(encounter,))):
            self.desk.notified.emit(tr("“{title}” is in the trash.").format(title=title), False)

    def is_archived(self) -> bool:
        return any(listing.archived for listing in self.desk.campaign.listings() if listing.id == self.desk.encounter)

    def toggle_archived(self) -> None:
        self.desk.change_campaign(
            lambda campaign: campaign.encounters.set_archived(self.desk.encounter or 0, not self.is_archived())
        )

    def run_again(self) -> None:
        assert self.desk.session
        source = self.desk.session.as_prepared()
        copy = tr("{title} (copy)")
        title = self.desk.state.title[: LONGEST_LINE - len(copy.format(title=""))]
        self.desk.create(RunAgain.of(source, copy.format(title=title)))
