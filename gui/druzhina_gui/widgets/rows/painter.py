"""Paints the rows of a RowView."""

from collections.abc import Callable
from math import ceil
from typing import Any, Generic

from msgspec import Struct
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QTableView

from druzhina_gui.narration.pieces import Line
from druzhina_gui.theme import colour, px
from druzhina_gui.widgets.painting import paint_line, paint_rule
from druzhina_gui.widgets.rows.columns import Column, Look, Row
from druzhina_gui.widgets.rows.model import RowModel

_SCREENFULS_KEPT = 3  # A check brings other columns, and undo brings back earlier rows.
_TWO_LINES = 30  # The least height of a row that holds them.


def lines_in(column: Column[Any], row_height: int, usual: int) -> int:
    return 2 if column.wraps and row_height >= px(_TWO_LINES) else usual


def text_area(cell: QRect) -> QRect:
    return cell.adjusted(px(6), 0, -2, 0)


class _Appearance(Struct, frozen=True, kw_only=True):
    """All that a row's picture depends on."""

    cells: tuple[Line, ...]
    spans: tuple[tuple[int, int], ...]  # Each column's left edge and width.
    lines: tuple[int, ...]  # How many each column may take.
    look: Look
    selected: bool
    underlined: int | None  # The column that F2 would edit.
    framed: int | None  # The current column, after Tab has brought the keyboard here.
    width: int
    height: int
    pixel_ratio: float


class RowPainter(Generic[Row]):
    """Qt repaints every cell when the focus moves or two distant rows change, so rows are kept as pictures."""

    def __init__(self, model: RowModel[Row], look: Callable[[Row], Look], text_size: int, text_rows: int) -> None:
        self._model, self._look, self._text_size, self._text_rows = model, look, text_size, text_rows
        self._pictures: dict[_Appearance, QPixmap] = {}  # The last used comes last.

    def paint(self, view: QTableView, painter: QPainter, damaged: QRect, empty: str, *, framing: bool) -> None:
        model, area = self._model, view.viewport().rect()
        if not model.rows:
            painter.setPen(colour("muted"))
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(area.adjusted(px(12), 0, -px(12), 0), flags, empty)
            return
        spans = tuple((view.columnViewportPosition(at), view.columnWidth(at)) for at in range(len(model.columns)))
        current, selection, pixel_ratio = view.currentIndex(), view.selectionModel(), view.devicePixelRatio()
        editable_row = current.row() if view.hasFocus() and model.editor(current) else None
        framed_row = current.row() if framing and view.hasFocus() else None
        height = view.verticalHeader().defaultSectionSize()
        lines = tuple(lines_in(column, height, self._text_rows) for column in model.columns)
        for place in rows_in(view, damaged, len(model.rows)):
            appearance = _Appearance(
                cells=model.cells(place),
                spans=spans,
                lines=lines,
                look=self._look(model.rows[place]),
                selected=selection.isSelected(model.index(place, 0)),
                underlined=current.column() if place == editable_row else None,
                framed=current.column() if place == framed_row else None,
                width=max(1, area.width()),
                height=view.rowHeight(place),
                pixel_ratio=pixel_ratio,
            )
            picture = self._pictures.pop(appearance, None)
            picture = self._pictures[appearance] = _draw(appearance, self._text_size) if picture is None else picture
            painter.drawPixmap(0, view.rowViewportPosition(place), picture)
        for stale in list(self._pictures)[: -_SCREENFULS_KEPT * max(1, len(rows_in(view, area, len(model.rows))))]:
            del self._pictures[stale]


def rows_in(view: QTableView, area: QRect, count: int) -> range:
    first, last = view.rowAt(area.top()), view.rowAt(area.bottom())
    return range(first, count if last < 0 else last + 1) if first >= 0 else range(0)


def _draw(row: _Appearance, text_size: int) -> QPixmap:
    picture = QPixmap(ceil(row.width * row.pixel_ratio), ceil(row.height * row.pixel_ratio))
    picture.setDevicePixelRatio(row.pixel_ratio)
    current = row.look == "current"
    picture.fill(colour("current" if current else "selected" if row.selected else "transparent"))
    with QPainter(picture) as painter:
        paint_rule(painter, QRect(0, row.height - 1, row.width, 1), "line")
        if row.look == "fallen":
            painter.setOpacity(0.1)
            paint_rule(painter, QRect(0, 0, row.width, row.height - 1), "bad")
            painter.setOpacity(1)
        if current or row.selected:  # The turn is the fill, so the actor's row can show that it is selected too.
            paint_rule(painter, QRect(0, 0, px(3), row.height - 1), "selection" if row.selected else "accent_fill")
        if current and row.selected:
            for top in (0, row.height - 1):
                paint_rule(painter, QRect(0, top, row.width, 1), "selection")
        for column, (cell, (left, width)) in enumerate(zip(row.cells, row.spans, strict=True)):
            if column == row.underlined:
                paint_rule(painter, QRect(left + 2, row.height - 2, width - 4, 2), "muted")
            if column == row.framed:
                painter.setPen(colour("accent"))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(QRect(left + 1, 1, width - 3, row.height - 3))
            if cell and width:
                area = text_area(QRect(left, 0, width, row.height))
                paint_line(painter, area, cell, text_size, most_rows=row.lines[column], dim=row.look == "dim")
    return picture
