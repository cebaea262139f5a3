"""A table of the results that folds into one line."""

from typing import Any

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from druzhina_gui.faults import handler, nothing
from druzhina_gui.narration.pieces import Line, Part, line, plain, strong
from druzhina_gui.theme import colour, px
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.widgets.labels import tooltip
from druzhina_gui.widgets.layouts import column
from druzhina_gui.widgets.painting import paint_line, width_of
from druzhina_gui.widgets.rows.view import RowView

_HEADING_HEIGHT, _TITLE_SIZE, _GIST_SIZE = 22, 11, 12
_MOST_ROWS = 40


class Section(QWidget):
    def __init__(self, title: str, table: RowView[Any]) -> None:
        super().__init__()
        self.table = table
        self.folded = False
        self.chosen = False  # The GM has folded or opened it, so it stays that way.
        self.heading = _Heading(title, self)
        self.setLayout(column(self.heading, table, gap=0))

    def show_rows(self, gist: Part = "") -> None:
        """`gist` stands for the table while it is folded."""
        self.heading.gist = line(gist)
        self.heading.setAccessibleDescription(plain(self.heading.gist))
        self.heading.update()
        self.table.fit_rows(0, _MOST_ROWS)
        self.setVisible(bool(self.table.rows.rows))

    def fold(self, folded: bool) -> None:
        if folded != self.folded:
            self.folded = folded
            self.table.setVisible(not folded)
            self.heading.update()

    def toggle(self) -> None:
        self.chosen = True
        self.fold(not self.folded)
        if not self.folded:
            self.table.fit_rows(0, _MOST_ROWS)

    def height_with(self, most_rows: int = _MOST_ROWS) -> int:
        table, count = self.table, min(self.table.rows.rowCount(), most_rows)
        header = 0 if table.horizontalHeader().isHidden() else table.horizontalHeader().height()
        body = 0 if self.folded else header + count * table.verticalHeader().defaultSectionSize()
        return px(_HEADING_HEIGHT) + body


class _Heading(Button):
    def __init__(self, title: str, section: Section) -> None:
        super().__init__(title, section.toggle)
        self.section = section
        self.gist: Line = ()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(px(_HEADING_HEIGHT))

    @handler(QSize)
    def sizeHint(self) -> QSize:
        return QSize(0, px(_HEADING_HEIGHT))

    @handler(bool)
    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            self.setToolTip(tooltip(plain(self.gist)) if self.section.folded else "")
        return super().event(event)

    @handler(nothing)
    def paintEvent(self, event: QPaintEvent) -> None:
        folded = self.section.folded
        title = strong(f"{'▸' if folded else '▾'} {self.caption.upper()}", "plain" if self.hasFocus() else "muted")
        with QPainter(self) as painter:
            if self.underMouse() or self.hasFocus():
                painter.fillRect(self.rect(), colour("button"))
            paint_line(painter, self.rect(), (title,), _TITLE_SIZE)
            if folded:
                beside = self.rect().adjusted(width_of(title, _TITLE_SIZE) + px(12), 0, 0, 0)
                paint_line(painter, beside, self.gist, _GIST_SIZE)
