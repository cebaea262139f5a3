"""Types by the mouse: the faces of the die that is asked for, or the digits of a number."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLineEdit, QWidget

from druzhina_gui.i18n import tr
from druzhina_gui.theme import TIGHT, px
from druzhina_gui.widgets.buttons import Button, IconButton
from druzhina_gui.widgets.layouts import column, row

_MOST_FACES = 20
_ACROSS = 5


class Pad(QFrame):
    def __init__(self, opener: QWidget, field: QLineEdit, dice: Sequence[int], accept: Callable[[], object]) -> None:
        """`dice` has each die's sides. With the last one's face the pad accepts by itself."""
        super().__init__(opener, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setObjectName("strip")
        self._field, self._accept = field, accept
        self._dice = dice if dice and max(dice) <= _MOST_FACES else ()
        self.keys: dict[int, Button] = {}
        grid = QGridLayout()
        grid.setSpacing(px(TIGHT))
        for at, number in enumerate(range(1, max(self._dice) + 1) if self._dice else (*range(1, 10), 0)):
            self.keys[number] = key = Button(str(number), partial(self._type, number), compact=True)
            key.setFixedSize(px(40), px(32))
            grid.addWidget(key, at // _ACROSS, at % _ACROSS)
        self.done = Button(tr("Accept"), self._finish, icon="check")
        erase = IconButton("delete", tr("Erase"), field.clear)
        self.setLayout(column(grid, row(erase, None, self.done), margins=(8, 8)))
        field.clear()
        self.adjustSize()
        self.move(field.mapToGlobal(QPoint(0, -self.height() - px(TIGHT))))
        self.show()

    def _type(self, number: int) -> None:
        typed = self._field.text()
        self._field.setText(f"{typed} {number}".strip() if self._dice else f"{typed}{number}")
        if len(self._field.text().split()) == len(self._dice):
            self._finish()

    def _finish(self) -> None:
        self.close()
        if self._field.text():
            self._accept()
