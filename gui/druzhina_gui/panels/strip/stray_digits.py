"""A number that is called out too early must not pass for a choice and a smaller die."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from druzhina_gui.desk.desk import Desk
from druzhina_gui.faults import handler
from druzhina_gui.i18n import tr
from druzhina_gui.widgets.buttons import ENTER_KEYS

_ONE_NUMBER_MS = 800


class StrayDigits(QObject):
    """After a digit has chosen something, one that follows at once takes the choice back."""

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self.desk = desk
        self._typed = ""
        self._take_back: Callable[[], object] | None = None
        self._watched: QWidget | None = None
        self.timer = QTimer(self, singleShot=True, interval=_ONE_NUMBER_MS)
        self.timer.timeout.connect(self._stop)
        desk.changed.connect(self._stop)

    def follow(self, typed: str, take_back: Callable[[], object] | None) -> None:
        self._stop()
        self._typed, self._take_back, self._watched = typed, take_back, QApplication.focusWidget()
        if self._watched:
            self._watched.installEventFilter(self)
            self.timer.start()

    @handler(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        typed, take_back = self._typed, self._take_back
        self._stop()
        if event.key() == Qt.Key.Key_Space:  # It parts the faces of several dice.
            self.follow(f"{typed} ", take_back)
            return True
        if not event.text().isdigit():
            return take_back is None and len(typed) > 1 and event.key() in ENTER_KEYS
        if take_back:
            take_back()
        typed += event.text()
        warning = tr(
            "{number} looks like a die, but none was asked for yet. After a choice, wait a second before typing one."
        )
        self.desk.notified.emit(warning.format(number=typed), True)
        self.follow(typed, None)
        return True

    def _stop(self) -> None:
        watched, self._watched = self._watched, None
        if watched and isValid(watched):
            watched.removeEventFilter(self)
