"""Paints the rows of a RowView."""

from collections.abc import Callable, Hashable
from math import ceil
from typing import Generic

from msgspec import Struct
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QTableView

from druzhina_gui.narration.pieces import Line
from druzhina_gui.theme import colour, px
from druzhina_gui.widgets.painting import paint_line
from druzhina_gui.widgets.rows.columns import Look, Row
from druzhina_gui.widgets.rows.model import RowModel


def text_area(cell: QRect) -> QRect:
    return cell.adjusted(px(6), 0, -2, 0)


class _Appearance(Struct, frozen=True, kw_only=True):
    """All that a row's picture depends on."""

    cells: list[Line]
    spans: list[tuple[int, int]]  # Each column's left edge and width.
    look: Look
    selected: bool
    underlined: int | None  # The column that F2 would edit.
    width: int
    height: int
    pixel_ratio: float


class RowPainter(Generic[Row]):
    """Qt repaints every cell when the focus moves or two distant rows change, so rows are kept as pictures."""

    def __init__(self, model: RowModel[Row], look: Callable[[Row], Look], text_size: int, text_rows: int) -> None:
        self._model, self._look, self._text = model, look, (text_size, text_rows)
        self._pictures: dict[Hashable, tuple[_Appearance, QPixmap]] = {}

    def paint(self, view: QTableView, painter: QPainter, empty: str) -> None:
        model, area = self._model, view.viewport().rect()
        if not model.rows:
            painter.setPen(colour("muted"))
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(area.adjusted(px(12), 0, -px(12), 0), flags, empty)
            return
        spans = [(view.columnViewportPosition(at), view.columnWidth(at)) for at in range(len(model.columns))]
        current = view.currentIndex()
        editable_row = current.row() if view.hasFocus() and model.editor(current) else None
        last = view.rowAt(area.bottom())
        earlier, self._pictures = self._pictures, {}
        for place in range(max(0, view.rowAt(0)), len(model.rows) if last < 0 else last + 1):
            row = model.rows[place]
            appearance = _Appearance(
                cells=model.cells(place),
                spans=spans,
                look=self._look(row),
                selected=view.selectionModel().isSelected(model.index(place, 0)),
                underlined=current.column() if place == editable_row else None,
                width=max(1, area.width()),
                height=view.rowHeight(place),
                pixel_ratio=view.devicePixelRatio(),
            )
            known = earlier.get(row.id)
            picture = known[1] if known and known[0] == appearance else _draw(appearance, *self._text)
            self._pictures[row.id] = (appearance, picture)
            painter.drawPixmap(0, view.rowViewportPosition(place), picture)


def _draw(row: _Appearance, text_size: int, text_rows: int) -> QPixmap:
    picture = QPixmap(ceil(row.width * row.pixel_ratio), ceil(row.height * row.pixel_ratio))
    picture.setDevicePixelRatio(row.pixel_ratio)
    current = row.look == "current"
    picture.fill(colour("selected" if row.selected else "current" if current else "transparent"))
    with QPainter(picture) as painter:
        painter.fillRect(0, row.height - 1, row.width, 1, colour("accent_fill" if row.selected and current else "line"))
        for column, (cell, (left, width)) in enumerate(zip(row.cells, row.spans, strict=True)):
            if column == row.underlined:
                painter.fillRect(left + 2, row.height - 2, width - 4, 2, colour("muted"))
            if cell and width:
                area = text_area(QRect(left, 0, width, row.height))
                paint_line(painter, area, cell, text_size, most_rows=text_rows, dim=row.look == "dim")
    return picture
