"""The field for typed dice."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent

from druzhina_gui.faults import handler, nothing
from druzhina_gui.theme import advance, px
from druzhina_gui.widgets.fields import Input

DECLINE_KEYS = ("-", "−")
WAIVE_KEY = "_"  # Shift and the key that declines.
_FRAME = 18


class AnswerInput(Input):
    """While it takes dice, letters stay commands: N still means the next turn."""

    numbers_only = declines = False
    _hints = ("", "")

    def set_hint(self, hint: str, brief: str = "") -> None:
        """The `brief` one stands where the other would be cut."""
        self._hints = hint, brief or hint
        self.setPlaceholderText(self._hints[advance(hint) > self.width() - px(_FRAME)])

    @handler(nothing)
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.set_hint(*self._hints)

    def yields_to_shortcut(self, event: QKeyEvent) -> bool:
        letter = event.text().isalpha() and not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        return (self.numbers_only and letter) or super().yields_to_shortcut(event)

    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.declines and not self.text() and event.text() in (*DECLINE_KEYS, WAIVE_KEY):
            event.ignore()
        else:
            super().keyPressEvent(event)
