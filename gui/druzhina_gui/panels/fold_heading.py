"""A heading that folds what is under it, and then shows its gist."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from druzhina_gui.faults import handler, nothing
from druzhina_gui.narration.pieces import Line, Part, line, plain, strong
from druzhina_gui.theme import colour, px
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.widgets.labels import tooltip
from druzhina_gui.widgets.painting import paint_line, width_of

HEADING_HEIGHT, _TITLE_SIZE, _GIST_SIZE = 22, 11, 12


class FoldHeading(Button):
    def __init__(self, title: str, body: QWidget, toggle: Callable[[], object]) -> None:
        super().__init__(title, toggle)
        self._body = body
        self.folded = False
        self.gist: Line = ()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(px(HEADING_HEIGHT))

    def fold(self, folded: bool) -> None:
        if folded != self.folded:
            self.folded = folded
            self._body.setVisible(not folded)
            self.update()

    def show_gist(self, gist: Part) -> None:
        self.gist = line(gist)
        self.setAccessibleDescription(plain(self.gist))
        self.update()

    @handler(QSize)
    def sizeHint(self) -> QSize:
        return QSize(0, px(HEADING_HEIGHT))

    @handler(bool)
    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            self.setToolTip(tooltip(plain(self.gist)) if self.folded else "")
        return super().event(event)

    @handler(nothing)
    def paintEvent(self, event: QPaintEvent) -> None:
        folded = self.folded
        title = strong(f"{'▸' if folded else '▾'} {self.caption.upper()}", "plain" if self.hasFocus() else "muted")
        with QPainter(self) as painter:
            if self.underMouse() or self.hasFocus():
                painter.fillRect(self.rect(), colour("button"))
            paint_line(painter, self.rect(), (title,), _TITLE_SIZE)
            if folded:
                beside = self.rect().adjusted(width_of(title, _TITLE_SIZE) + px(12), 0, 0, 0)
                paint_line(painter, beside, self.gist, _GIST_SIZE)
