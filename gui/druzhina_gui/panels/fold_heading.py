"""A heading that folds what is under it, and then shows its gist."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from druzhina_gui.faults import handler, nothing
from druzhina_gui.narration.pieces import Line, Part, line, plain
from druzhina_gui.theme import ROOMY, TIGHT, colour, px, title_font
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.widgets.icons import paint_icon
from druzhina_gui.widgets.labels import tooltip
from druzhina_gui.widgets.painting import elided, paint_line

HEADING_HEIGHT, _TITLE_SIZE, _GIST_SIZE, _ARROW = 26, 15, 12, 16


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
        area = self.rect().adjusted(px(_ARROW + TIGHT), 0, 0, 0)
        with QPainter(self) as painter:
            if self.underMouse() or self.hasFocus():
                painter.fillRect(self.rect(), colour("button"))
            arrow = "chevron-right" if folded else "chevron-down"
            paint_icon(painter, QRectF(0, 0, px(_ARROW), self.height()), arrow, "muted")
            painter.setFont(title_font(_TITLE_SIZE))
            painter.setPen(colour("plain"))
            title = elided(self.caption, painter.fontMetrics(), area.width())
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, title)
            if folded:
                beside = area.adjusted(painter.fontMetrics().horizontalAdvance(title) + px(ROOMY), 0, 0, 0)
                paint_line(painter, beside, self.gist, _GIST_SIZE)
