"""The second click of a double click must not press what the first one has brought under the pointer."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

_last_pressed: list[object] = []


def is_stray(event: QMouseEvent, widget: QWidget, *meaning: object) -> bool:
    """Ask at every press. `meaning` is what the press would act on, such as a caption or a row's id."""
    pressed = [id(widget), *meaning]
    stray = event.type() == QEvent.Type.MouseButtonDblClick and pressed != _last_pressed
    _last_pressed[:] = pressed
    return stray
