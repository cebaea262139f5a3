"""Parts of the window that follow the desk."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from druzhina_gui.desk import Desk
from druzhina_gui.narration.pieces import Line


class Screen(QFrame):
    """Refreshes only while visible, so hidden tabs add nothing to a key press."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        desk.changed.connect(self.refresh_if_shown)

    def refresh(self) -> None:
        raise NotImplementedError

    def take_focus(self) -> None:
        """Put the keyboard where work on this screen usually starts."""
        getattr(self, "table", self).setFocus()

    def undo(self) -> Callable[[], object] | None:
        """For a library page: how to take back its last change, if there is one."""
        return None

    def shut_down(self) -> None:
        """The window is closing."""

    def refresh_if_shown(self) -> None:
        if self.isVisible():
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()


class Resting(Struct, frozen=True):
    """What the strip shows while nothing is asked. Buttons are keys of actions; Enter takes `default`."""

    title: Line
    news: Line
    buttons: tuple[str, ...]
    default: str = ""


class Tab(Screen):
    """A screen of the open encounter."""

    beside: Literal["log", "sheet"] = "log"
    header_buttons: tuple[str, ...] = ("add", "print", "next")

    def resting(self) -> Resting | None:
        """None leaves the form for adding combatants in the strip."""
        return None
