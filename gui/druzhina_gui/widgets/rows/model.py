"""One model for every table. It diffs rows by id and never resets, so selection and scrolling survive undo."""

from collections.abc import Callable, Hashable, Sequence
from itertools import compress, count
from operator import attrgetter, is_not
from typing import Any, Generic, cast

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from druzhina_gui.faults import handler
from druzhina_gui.narration.pieces import Line, line, plain
from druzhina_gui.widgets.rows.columns import Clicked, Column, Picked, Row, Typed

Index = QModelIndex | QPersistentModelIndex
Guard = Callable[[Callable[[], object]], bool]

_ID = attrgetter("id")
_ROOT = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole
_EDIT = Qt.ItemDataRole.EditRole
_READABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _READABLE | Qt.ItemFlag.ItemIsEditable


class RowModel(QAbstractTableModel, Generic[Row]):
    """`guard` runs an edit and reports a refusal. The rows change only when set_rows brings saved ones."""

    def __init__(self, columns: Sequence[Column[Row]], guard: Guard, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.columns = list(columns)
        self.rows: list[Row] = []
        self.edits_several: Callable[[], bool] = lambda: False  # Then the same text may be news to the others.
        self._guard = guard
        self._cells: dict[Hashable, tuple[Line, ...]] = {}

    def set_rows(self, rows: Sequence[Row]) -> None:
        ids = list(map(_ID, rows))
        if ids != list(map(_ID, self.rows)):
            self._remove_all_but(set(ids))
            self._reorder({key: place for place, key in enumerate(ids)})
            self._insert_missing(rows)
        for place in compress(count(), map(is_not, rows, self.rows)):
            if (row := rows[place]) != self.rows[place]:
                self.rows[place] = row
                self._cells.pop(row.id, None)
                self.dataChanged.emit(self.index(place, 0), self.index(place, len(self.columns) - 1))

    def reread(self) -> None:
        """For cells that also depend on other rows."""
        self._cells.clear()
        if self.rows:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.rows) - 1, len(self.columns) - 1))

    def set_columns(self, columns: Sequence[Column[Row]]) -> None:
        if self.columns:
            self.beginRemoveColumns(_ROOT, 0, len(self.columns) - 1)
            self.columns = []
            self.endRemoveColumns()
        self._cells.clear()
        self.beginInsertColumns(_ROOT, 0, len(columns) - 1)
        self.columns = list(columns)
        self.endInsertColumns()

    def place_of(self, key: Hashable) -> int | None:
        return next((place for place, row in enumerate(self.rows) if row.id == key), None)

    def column_of(self, key: str) -> int:
        return next(place for place, column in enumerate(self.columns) if column.key == key)

    def cell(self, place: int, column: int) -> Line:
        return self.cells(place)[column]

    def cells(self, place: int) -> tuple[Line, ...]:
        row = self.rows[place]
        cells = self._cells.get(row.id)
        if cells is None:
            cells = self._cells[row.id] = tuple(line(column.cell(row)) for column in self.columns)
        return cells

    def editor(self, index: Index) -> Typed[Row] | Picked[Row] | Clicked[Row] | None:
        if not index.isValid():
            return None
        column = self.columns[index.column()]
        return column.editor if column.editable is None or column.editable(self.rows[index.row()]) else None

    @handler(int)
    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    @handler(int)
    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    @handler(lambda: cast(Any, None))
    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if role == _DISPLAY and orientation == Qt.Orientation.Horizontal and 0 <= section < len(self.columns):
            return self.columns[section].title
        return None

    @handler(lambda: Qt.ItemFlag.NoItemFlags)
    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        return _EDITABLE if isinstance(self.editor(index), Typed) else _READABLE

    @handler(lambda: cast(Any, None))
    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role == _DISPLAY and index.isValid():
            return plain(self.cell(index.row(), index.column()))
        if role == _EDIT and isinstance(editor := self.editor(index), Typed):
            return editor.text(self.rows[index.row()])
        return None

    @handler(bool)
    def setData(self, index: Index, value: Any, role: int = _EDIT) -> bool:
        editor = self.editor(index)
        if editor is None or role != _EDIT:
            return False
        row = self.rows[index.row()]
        if isinstance(editor, Clicked):
            return self._guard(lambda: editor.save(row))
        if isinstance(editor, Typed) and value == editor.text(row) and not self.edits_several():
            return True
        return self._guard(lambda: editor.save(row, value))

    def _remove_all_but(self, wanted: set[Hashable]) -> None:
        last = len(self.rows) - 1
        while last >= 0:
            first = last + 1
            while first and self.rows[first - 1].id not in wanted:
                first -= 1
            if first <= last:
                self.beginRemoveRows(_ROOT, first, last)
                for row in self.rows[first : last + 1]:
                    self._cells.pop(row.id, None)
                del self.rows[first : last + 1]
                self.endRemoveRows()
            last = min(first, last) - 1

    def _reorder(self, places: dict[Hashable, int]) -> None:
        ordered = sorted(self.rows, key=lambda row: places[row.id])
        if all(new is old for new, old in zip(ordered, self.rows, strict=True)):
            return
        self.layoutAboutToBeChanged.emit()
        moved_to = {row.id: place for place, row in enumerate(ordered)}
        held = self.persistentIndexList()
        moved = [self.index(moved_to[self.rows[index.row()].id], index.column()) for index in held]
        self.rows = ordered
        self.changePersistentIndexList(held, moved)
        self.layoutChanged.emit()

    def _insert_missing(self, rows: Sequence[Row]) -> None:
        present = {row.id for row in self.rows}
        first = 0
        while first < len(rows):
            end = first
            while end < len(rows) and rows[end].id not in present:
                end += 1
            if end > first:
                self.beginInsertRows(_ROOT, first, end - 1)
                self.rows[first:first] = rows[first:end]
                self.endInsertRows()
            first = end + 1
