"""For a widget that reads a key itself."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from druzhina_gui.keys import bindings


def is_press_of(event: QKeyEvent, shortcut: str) -> bool:
    """With the stand-ins and the Russian twins that an action's shortcut has."""
    held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    return QKeySequence(held.value | event.key()) in map(QKeySequence, bindings(shortcut))
