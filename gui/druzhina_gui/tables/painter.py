"""Paints the rows of a RowTable."""

from collections.abc import Hashable
from math import ceil
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPixmap

from druzhina_gui.narration.pieces import Line
from druzhina_gui.tables.columns import Look
from druzhina_gui.theme import colour, px
from druzhina_gui.widgets.painting import paint_line

if TYPE_CHECKING:
    from druzhina_gui.tables.view import RowTable


def text_area(cell: QRect) -> QRect:
    return cell.adjusted(px(6), 0, -2, 0)


class _Appearance(Struct, frozen=True):
    """All that a row's picture depends on."""

    cells: list[Line]
    spans: list[tuple[int, int]]  # Each column's left edge and width.
    look: Look
    selected: bool
    underlined: int | None  # The column that F2 would edit.
    width: int
    height: int
    pixel_ratio: float


class RowPainter:
    """Qt repaints every cell when the focus moves or two distant rows change, so rows are kept as pictures."""

    def __init__(self) -> None:
        self._pictures: dict[Hashable, tuple[_Appearance, QPixmap]] = {}

    def paint(self, table: "RowTable[Any]", painter: QPainter) -> None:
        model, area = table.rows, table.viewport().rect()
        if not model.rows:
            painter.setPen(colour("muted"))
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(area.adjusted(px(12), 0, -px(12), 0), flags, table.empty)
            return
        spans = [(table.columnViewportPosition(at), table.columnWidth(at)) for at in range(len(model.columns))]
        current = table.currentIndex()
        editable_row = current.row() if table.hasFocus() and model.editor(current) else None
        last = table.rowAt(area.bottom())
        earlier, self._pictures = self._pictures, {}
        for place in range(max(0, table.rowAt(0)), len(model.rows) if last < 0 else last + 1):
            row = model.rows[place]
            appearance = _Appearance(
                model.cells(place),
                spans,
                table.look(row),
                table.selectionModel().isSelected(model.index(place, 0)),
                current.column() if place == editable_row else None,
                max(1, area.width()),
                table.rowHeight(place),
                table.devicePixelRatio(),
            )
            known = earlier.get(row.id)
            picture = (
                known[1] if known and known[0] == appearance else _draw(appearance, table.text_size, table.text_rows)
            )
            self._pictures[row.id] = (appearance, picture)
            painter.drawPixmap(0, table.rowViewportPosition(place), picture)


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
