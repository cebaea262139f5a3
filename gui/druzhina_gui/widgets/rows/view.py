"""The view for a RowModel."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import ClassVar, Generic

from msgspec.structs import replace
from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QLineEdit,
    QTableView,
    QWidget,
)

from druzhina_gui import theme
from druzhina_gui.faults import handler, nothing
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import ENTER_KEYS, popup
from druzhina_gui.widgets.clicks import is_stray
from druzhina_gui.widgets.pressing import is_press_of
from druzhina_gui.widgets.rows.columns import Clicked, Column, Look, Picked, Row, Typed
from druzhina_gui.widgets.rows.delegate import CellDelegate
from druzhina_gui.widgets.rows.model import Guard, RowModel
from druzhina_gui.widgets.rows.painter import RowPainter


def _title_width(column: Column[Row]) -> int:
    return theme.advance(column.title, 11) + px(12)


def _least_width(column: Column[Row]) -> int:
    return max(px(column.width), _title_width(column))


class RowView(QTableView, Generic[Row]):
    dragged_widths: ClassVar[dict[str, int]] = {}  # Shared with the preferences.
    selection_changed = Signal()  # By the user, not by set_rows or select.
    entered = Signal(QModelIndex)  # Enter has finished a cell's editor, and its text was accepted.
    skipped = Signal(QModelIndex)  # ↓ has, in a column of dice.

    def __init__(
        self,
        name: str,
        columns: Sequence[Column[Row]],
        guard: Guard,
        *,
        look: Callable[[Row], Look] = lambda row: "plain",
        empty: str = "",
        row_height: int = 29,
        text_size: int = theme.BASE_SIZE,
        text_rows: int = 1,
        one_at_a_time: bool = False,
    ) -> None:
        super().__init__()
        self.rows = RowModel(columns, guard, self)
        self.rows.edits_several = self._edits_several
        self.look = look
        self.empty = empty
        self.text_size = text_size
        self.text_rows = text_rows
        self.on_delete: Callable[[], object] | None = None
        self.on_digit: Callable[[str], bool] = lambda digit: False  # Returns whether it used the digit.
        self._quiet = False
        self._stray_click = False
        self._tabbed_into = False
        self.dropped: set[str] = set()  # Columns that are wanted, but have no room.
        self.setViewport(QWidget())  # To wrap the one that Qt made, PySide would first load every widget class.
        self.setAccessibleName(name)
        self.setModel(self.rows)
        delegate = CellDelegate(self, self.rows, text_size, text_rows)
        delegate.entered.connect(self.entered)
        delegate.skipped.connect(self.skipped)
        self.setItemDelegate(delegate)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        if one_at_a_time:
            self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        # Not AnyKeyPressed: letters are commands.
        self.setEditTriggers(QAbstractItemView.EditTrigger.DoubleClicked | QAbstractItemView.EditTrigger.EditKeyPressed)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(px(row_height))
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        header.setMinimumSectionSize(px(16))
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        header.setFixedHeight(px(22))
        self._fit_header()
        self._painter = RowPainter(self.rows, look, text_size, text_rows)
        self._sharing = False
        header.sectionResized.connect(self._remember_width)
        self.clicked.connect(self._click)
        self.doubleClicked.connect(self._double_click)

    def set_rows(self, rows: Sequence[Row]) -> None:
        self._quiet = True
        try:
            self.rows.set_rows(rows)
        finally:
            self._quiet = False

    def set_columns(self, columns: Sequence[Column[Row]]) -> None:
        self.dropped = set()
        self.rows.set_columns(columns)
        self._fit_header()
        self._share_width()

    def _fit_header(self) -> None:
        self.horizontalHeader().setHidden(not any(column.title for column in self.rows.columns))

    def selected(self) -> list[Row]:
        places = {
            place
            for span in self.selectionModel().selection().toList()
            for place in range(span.top(), span.bottom() + 1)
        }
        return [self.rows.rows[place] for place in sorted(places)]

    def _edits_several(self) -> bool:
        return len(self.selected()) > 1

    def select(self, keys: Sequence[Hashable]) -> None:
        wanted = set(keys)
        places = [place for place, row in enumerate(self.rows.rows) if row.id in wanted]
        if [row.id for row in self.selected()] == [self.rows.rows[place].id for place in places]:
            return
        selection = QItemSelection()
        for place in places:
            selection.select(self.rows.index(place, 0), self.rows.index(place, self.rows.columnCount() - 1))
        flags = QItemSelectionModel.SelectionFlag
        self._quiet = True
        if places:
            column = max(0, self.currentIndex().column())
            self.selectionModel().setCurrentIndex(self.rows.index(places[0], column), flags.NoUpdate)
        self.selectionModel().select(selection, flags.ClearAndSelect)
        self._quiet = False

    def reveal(self, key: Hashable) -> None:
        place = self.rows.place_of(key)
        if place is not None:
            self.scrollTo(self.rows.index(place, max(0, self.columnAt(0))))

    def edit_cell(self, key: Hashable, column: str) -> None:
        place = self.rows.place_of(key)
        if place is not None:
            index = self.rows.index(place, self.rows.column_of(column))
            self.setFocus()
            self.setCurrentIndex(index)
            if self.state() != QAbstractItemView.State.EditingState:
                self.edit(index)

    def activate_cell(self, key: Hashable, column: str) -> None:
        """Opens its menu, or presses it."""
        if (place := self.rows.place_of(key)) is not None:
            self._activate(self.rows.index(place, self.rows.column_of(column)))

    def type_over(self, text: str) -> bool:
        """Starts an edit of the current cell with this text, if it is a cell for typing."""
        if not isinstance(self.rows.editor(self.currentIndex()), Typed):
            return False
        self.edit(self.currentIndex())
        if isinstance(editor := self.focusWidget(), QLineEdit):
            editor.insert(text)
        return True

    def show_column(self, key: str, shown: bool) -> None:
        self.show_columns({key: shown})

    def show_columns(self, wanted: Mapping[str, bool]) -> None:
        changed = {key: shown for key, shown in wanted.items() if self._is_wanted(self.rows.column_of(key)) != shown}
        if changed:
            self._hide_columns({key: not shown for key, shown in changed.items()})
            self._set_dropped(self.dropped - set(changed))
            self._share_width()

    def _is_wanted(self, place: int) -> bool:
        return not self.isColumnHidden(place) or self.rows.columns[place].key in self.dropped

    def _hide_columns(self, hidden: Mapping[str, bool]) -> None:
        for key, hide in hidden.items():
            self.setColumnHidden(self.rows.column_of(key), hide)
        current = self.currentIndex()
        if current.isValid() and self.isColumnHidden(current.column()):  # The arrow keys cannot leave a hidden column.
            visible = next(at for at in range(self.rows.columnCount()) if not self.isColumnHidden(at))
            self.selectionModel().setCurrentIndex(
                current.siblingAtColumn(visible), QItemSelectionModel.SelectionFlag.NoUpdate
            )

    def _set_dropped(self, dropped: set[str]) -> None:
        if dropped != self.dropped:
            self.dropped = dropped
            self.rows.reread()  # Another cell may say what a dropped one would.

    def _drop_what_has_no_room(self) -> None:
        """Untitled columns come and go with the turns. They are not counted, or the others would come and go too."""
        wanted = [column for place, column in enumerate(self.rows.columns) if column.title and self._is_wanted(place)]
        lack = sum(map(_least_width, wanted)) - self.viewport().width()
        dropped = set()
        for column in sorted(wanted, key=lambda column: -column.spare):
            if column.spare and lack > 0:
                dropped.add(column.key)
                lack -= _least_width(column)
        self._hide_columns({key: key in dropped for key in dropped ^ self.dropped})
        self._set_dropped(dropped)

    def retitle(self, key: str, title: str) -> None:
        place = self.rows.column_of(key)
        if self.rows.columns[place].title != title:
            self.rows.columns[place] = replace(self.rows.columns[place], title=title)
            self.rows.headerDataChanged.emit(Qt.Orientation.Horizontal, place, place)
            self._share_width()

    def set_width(self, key: str, width: int) -> None:
        place = self.rows.column_of(key)
        if self.rows.columns[place].width != width:
            self.rows.columns[place] = replace(self.rows.columns[place], width=width)
            self._share_width()

    def fit_rows(self, least: int, most: int) -> None:
        count = min(max(self.rows.rowCount(), least), most)
        header = 0 if self.horizontalHeader().isHidden() else px(22)
        scroll_bar = px(10) if self.horizontalHeader().length() > self.viewport().width() else 0
        self.setFixedHeight(header + count * self.verticalHeader().defaultSectionSize() + scroll_bar + 2)

    @handler(nothing)
    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if not self._quiet:
            self.selection_changed.emit()

    @handler(bool)
    def event(self, event: QEvent) -> bool:
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and self.on_delete
            and is_press_of(event, "Del")
        ):
            event.accept()
            return True
        return super().event(event)

    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if self.on_delete and is_press_of(event, "Del"):
            self.on_delete()
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.rows.rows and not self.selectionModel().hasSelection():
            self.selectRow(max(0, self.currentIndex().row()))
        elif key in (Qt.Key.Key_Space, Qt.Key.Key_F2) and isinstance(
            self.rows.editor(self.currentIndex()), Picked | Clicked
        ):
            self._activate(self.currentIndex())
        elif key in (Qt.Key.Key_Space, Qt.Key.Key_F2) and self.rows.editor(self.currentIndex()):
            self.edit(self.currentIndex())  # On a Mac, Qt leaves F2 alone.
        elif event.text().isdigit() and self.on_digit(event.text()):
            event.accept()
        elif key in ENTER_KEYS or (
            event.text().isprintable()
            and event.text().strip()
            and not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            event.ignore()  # For the strip.
        else:
            super().keyPressEvent(event)

    @handler(nothing)
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._is_stray(event):
            super().mousePressEvent(event)

    @handler(nothing)
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self._is_stray(event):
            super().mouseDoubleClickEvent(event)

    @handler(nothing)
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._stray_click:
            super().mouseReleaseEvent(event)

    def _is_stray(self, event: QMouseEvent) -> bool:
        index = self.indexAt(event.position().toPoint())
        row = self.rows.rows[index.row()].id if index.isValid() else None
        self._stray_click = is_stray(event, self, row, index.column())
        return self._stray_click

    @handler(nothing)
    def focusInEvent(self, event: QFocusEvent) -> None:
        self._tabbed_into = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        if self.currentIndex().isValid():
            self._show_focus()
        else:
            super().focusInEvent(event)  # It picks a current cell.

    @handler(nothing)
    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._show_focus()

    def _show_focus(self) -> None:
        """Qt would repaint the whole table, twice for each attack. Only the top edge and the current cell change."""
        self.update(0, 0, self.width(), 1)
        self.viewport().update(self.visualRect(self.currentIndex()))

    @handler(nothing)
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._share_width()

    @handler(nothing)
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            self._painter.paint(self, painter, event.rect(), self.empty, framing=self._tabbed_into)

    def _share_width(self) -> None:
        """Widths are declared, not measured: ResizeToContents makes every cell change walk the whole table."""
        self._sharing = True
        self._drop_what_has_no_room()
        shown = [(place, column) for place, column in enumerate(self.rows.columns) if not self.isColumnHidden(place)]
        least = {place: _least_width(column) for place, column in shown}
        dragged = {
            place: self.dragged_widths[key]
            for place, _ in shown
            if (key := self._width_key(place)) in self.dragged_widths
        }
        spare = self.viewport().width() - sum({**least, **dragged}.values())
        floors = {place: max(least[place] * 2 // 3, _title_width(column)) for place, column in shown}
        for place, column in reversed(shown):
            if spare < 0 and column.wraps and place not in dragged:  # It has a second line to fall back on.
                given = min(-spare, least[place] - floors[place])
                least[place], spare = least[place] - given, spare + given
        shares = sum(column.stretch for place, column in shown if place not in dragged)
        # Short of room, those that have given some up go first, since they may have no more to give.
        for place, column in sorted(shown, key=lambda one: spare >= 0 or not one[1].wraps):
            # The last to stretch takes what rounding leaves: Qt repaints a changed row only as far as its last column.
            extra = spare * column.stretch // shares if column.stretch and place not in dragged else 0
            if place not in dragged:
                spare, shares = spare - extra, shares - column.stretch
            # A little short of room, the stretching columns give some up, rather than scroll.
            self.setColumnWidth(place, dragged.get(place) or max(least[place] + extra, floors[place]))
            if place not in dragged:
                spare -= self.columnWidth(place) - least[place] - extra  # What it could not give, the next ones must.
        self._sharing = False
        self.viewport().update()  # Qt would repaint the rows one frame after their header.

    def _width_key(self, place: int) -> str:
        columns = self.rows.columns
        return f"{columns[0].key}-{columns[-1].key}.{columns[place].key}"

    def _remember_width(self, place: int, old: int, new: int) -> None:
        if not self._sharing and self.horizontalHeader().underMouse() and old and new:
            self.dragged_widths[self._width_key(place)] = new

    def _click(self, index: QModelIndex) -> None:
        editor = self.rows.editor(index)
        if isinstance(editor, Clicked) or (isinstance(editor, Picked) and editor.one_click):
            self._activate(index)

    def _double_click(self, index: QModelIndex) -> None:
        if isinstance(editor := self.rows.editor(index), Picked) and not editor.one_click:
            self._activate(index)

    def _activate(self, index: QModelIndex) -> None:
        editor = self.rows.editor(index)
        if isinstance(editor, Clicked):
            self.rows.setData(index, None)
        elif isinstance(editor, Picked):
            row, column = self.rows.rows[index.row()], index.column()

            def save(value: object) -> None:
                place = self.rows.place_of(row.id)
                if place is not None:
                    self.rows.setData(self.rows.index(place, column), value)

            at = self.viewport().mapToGlobal(self.visualRect(index).bottomLeft())
            popup(self, at, editor.options(row), save, editor.ticked(row))
