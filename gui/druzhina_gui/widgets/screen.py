"""A part of the window that follows the desk."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from druzhina_gui.desk import Desk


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
        self.setFocus()

    def refresh_if_shown(self) -> None:
        if self.isVisible():
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
