"""A count that is typed, or picked with the mouse."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import IconButton, drop_down
from druzhina_gui.widgets.fields import Input
from druzhina_gui.widgets.layouts import STRETCH, row

_USUAL = (*range(1, 13), 15, 20)
_ARROW, _WIDTH = 20, 64


class CountInput(Input):
    def __init__(self, name: str, counts: Sequence[int] = _USUAL) -> None:
        super().__init__(name, "1", _WIDTH)
        options = [(str(count), str(count)) for count in counts]
        self.arrow = IconButton(
            "chevron-down", name, lambda: drop_down(self.arrow, options, self._take, [self.text()]), side=_ARROW
        )
        self.arrow.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.arrow.setCursor(Qt.CursorShape.ArrowCursor)
        self.setTextMargins(0, 0, px(_ARROW - 6), 0)
        self.setLayout(row(STRETCH, self.arrow, margins=(2, 0)))

    def _take(self, count: str) -> None:
        self.setText(count)
        self.setFocus()
