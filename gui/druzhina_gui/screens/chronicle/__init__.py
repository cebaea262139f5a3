"""The chronicle's page."""

from typing import TYPE_CHECKING

from druzhina_gui.desk.action import Action, always
from druzhina_gui.desk.lazy_screen import LazyPage
from druzhina_gui.i18n import later, tr

if TYPE_CHECKING:
    from druzhina_gui.desk.printing import Printable
    from druzhina_gui.screens.chronicle.screen import ChronicleScreen


class ChroniclePage(LazyPage["ChronicleScreen"]):
    name, title = "chronicle", later("Chronicle")
    adds = "write_entry"

    def build(self) -> "ChronicleScreen":
        from druzhina_gui.screens.chronicle.screen import ChronicleScreen

        return ChronicleScreen(self.desk)

    def actions(self) -> list[Action]:
        def shown() -> bool:
            return self.desk.window.shown == self.name

        return [
            Action(
                key=self.adds,
                group="chronicle",
                text=tr("Write in the chronicle"),
                run=lambda: self.show().write_entry(),
                enabled=always,
            ),
            Action(
                key="recap",
                group="chronicle",
                text=tr("Recap for the players"),
                run=lambda: self.show().recap(),
                enabled=always,
            ),
            Action(
                key="name_night",
                group="chronicle",
                text=tr("Name or date this night"),
                run=lambda: self.screen.name_night(),
                enabled=lambda: shown() and self.screen.night,
            ),
            Action(
                key="split_night",
                group="chronicle",
                text=tr("Start a new night from this line"),
                run=lambda: self.screen.split_night(),
                enabled=lambda: shown() and self.screen.can_split,
            ),
            Action(
                key="join_nights",
                group="chronicle",
                text=tr("Join this night to the one before"),
                run=lambda: self.screen.join_nights(),
                enabled=lambda: shown() and self.screen.can_join,
            ),
        ]

    def printables(self) -> "list[Printable]":
        from druzhina_gui.reports import printables

        return printables.chronicle(self.desk.campaign, self.screen.hero.value, self.screen.night)
