"""The window for the players, on a second screen."""

from typing import TYPE_CHECKING

from druzhina_gui.desk.action import Action
from druzhina_gui.desk.lazy_screen import LazyScreen
from druzhina_gui.i18n import later, tr

if TYPE_CHECKING:
    from druzhina_gui.screens.players.window import PlayerWindow


class Players(LazyScreen["PlayerWindow"]):
    name, title = "players", later("The players' screen")

    def build(self) -> "PlayerWindow":
        from druzhina_gui.screens.players.window import PlayerWindow

        return PlayerWindow(self.commands)

    def actions(self) -> list[Action]:
        return [
            Action(
                "players", "panels", tr(self.title), self.toggle, shortcut="F8", checked=self.is_open, icon="monitor"
            ),
            Action(
                "blank_players",
                "panels",
                tr("Blank the players' screen"),
                self._toggle_blank,
                shortcut="F7",
                enabled=self.is_open,
                checked=self.is_blank,
            ),
        ]

    def is_open(self) -> bool:
        return self.built and self.screen.is_open()

    def is_blank(self) -> bool:
        return self.built and self.screen.blank

    def toggle(self) -> None:
        if self.is_open():
            self.screen.close()
        else:
            self.screen.displays.open()

    def take_over(self, old: "Players") -> None:
        """From a window that this one replaces. What was blank must not flash into view."""
        if old.is_open():
            self.screen.set_blank(old.is_blank())
            self.screen.displays.open_like(old.screen.displays)

    def _toggle_blank(self) -> None:
        self.screen.set_blank(not self.screen.blank)
        self.desk.notified.emit(tr("The players' screen is blank. F7 brings it back.") * self.screen.blank, False)
