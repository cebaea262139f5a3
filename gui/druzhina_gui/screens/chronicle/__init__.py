"""The chronicle's page."""

from typing import TYPE_CHECKING

from druzhina_gui.desk.action import Action
from druzhina_gui.desk.lazy_screen import LazyPage
from druzhina_gui.i18n import later, tr

if TYPE_CHECKING:
    from druzhina_gui.screens.chronicle.screen import ChronicleScreen


class ChroniclePage(LazyPage["ChronicleScreen"]):
    name, title, icon = "chronicle", later("Chronicle"), "scroll-text"
    adds = "write_entry"

    def build(self) -> "ChronicleScreen":
        from druzhina_gui.screens.chronicle.screen import ChronicleScreen

        return ChronicleScreen(self.desk)

    def actions(self) -> list[Action]:
        def shown() -> bool:
            return self.desk.window.shown == self.name

        return [
            Action(self.adds, "chronicle", tr("Write in the chronicle"), lambda: self.show().write_entry()),
            Action("recap", "chronicle", tr("Recap for the players"), lambda: self.show().recap()),
            Action(
                "name_night",
                "chronicle",
                tr("Name or date this night"),
                lambda: self.screen.name_night(),
                enabled=lambda: shown() and self.screen.night,
            ),
            Action(
                "split_night",
                "chronicle",
                tr("Start a new night from this line"),
                lambda: self.screen.split_night(),
                enabled=lambda: shown() and self.screen.can_split,
            ),
            Action(
                "join_nights",
                "chronicle",
                tr("Join this night to the one before"),
                lambda: self.screen.join_nights(),
                enabled=lambda: shown() and self.screen.can_join,
            ),
        ]
