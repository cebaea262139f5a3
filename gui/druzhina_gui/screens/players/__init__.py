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

        return PlayerWindow(self.commands.window, self.desk)

    def actions(self) -> list[Action]:
        return [
            Action(
                "players", "panels", tr(self.title), self.toggle, shortcut="F8", checked=self.is_open, icon="monitor"
            )
        ]

    def is_open(self) -> bool:
        return self.built and self.screen.isVisible()

    def toggle(self) -> None:
        if self.is_open():
            self.screen.close()
        else:
            self.screen.open()
