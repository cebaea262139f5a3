"""The editors and tooltips of a RowView's cells."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtCore import (
    QAbstractItemModel,
    QEvent,
    QModelIndex,
    QObject,
    Qt,
    Signal,
)
from PySide6.QtGui import QHelpEvent, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractItemView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
    QWidget,
)

from druzhina_gui.faults import handler, nothing
from druzhina_gui.narration.pieces import plain
from druzhina_gui.widgets.buttons import ENTER_KEYS
from druzhina_gui.widgets.labels import tooltip
from druzhina_gui.widgets.painting import is_cut
from druzhina_gui.widgets.rows.columns import Row, Typed
from druzhina_gui.widgets.rows.model import Index, RowModel
from druzhina_gui.widgets.rows.painter import lines_in, text_area


class _Editor(QLineEdit):
    numbers_only = False

    def __init__(self, parent: QWidget, finish: Callable[[QLineEdit], bool]) -> None:
        super().__init__(parent)
        self._finish = finish

    @handler(bool)
    def event(self, event: QEvent) -> bool:
        """While it takes dice, letters stay commands."""
        if (
            self.numbers_only
            and event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and event.text().isalpha()
        ):
            event.ignore()
            return False
        return super().event(event)

    def commit(self) -> bool:
        """As for any field, a button or a shortcut first saves what was typed."""
        return not self.isModified() or self._finish(self)


class CellDelegate(QStyledItemDelegate, Generic[Row]):
    entered = Signal(QModelIndex)
    skipped = Signal(QModelIndex)

    def __init__(self, view: QAbstractItemView, rows: RowModel[Row], text_size: int, text_rows: int) -> None:
        super().__init__(view)
        self.view, self.rows = view, rows
        self._text_size, self._text_rows = text_size, text_rows
        self._accepted = True

    @handler(bool)
    def helpEvent(self, event: QHelpEvent, view: QAbstractItemView, option: QStyleOptionViewItem, index: Index) -> bool:
        text = ""
        if index.isValid():
            column = self.rows.columns[index.column()]
            tip, lines = column.tip, lines_in(column, option.rect.height(), self._text_rows)
            cell = self.rows.cell(index.row(), index.column())
            cut = is_cut(cell, text_area(option.rect).width(), self._text_size, lines)
            text = "\n".join(
                filter(None, (plain(cell) if cut else "", tip(self.rows.rows[index.row()]) if tip else ""))
            )
        QToolTip.showText(event.globalPos(), tooltip(text), view)
        return True

    @handler(QWidget)
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = _Editor(parent, self._finish)
        typed = self.rows.editor(index)
        editor.numbers_only = isinstance(typed, Typed) and typed.numbers_only
        editor.setAccessibleName(self.rows.columns[index.column()].title)
        return editor

    @handler(nothing)
    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        editor.setGeometry(option.rect)

    @handler(nothing)
    def setEditorData(self, editor: QWidget, index: Index) -> None:
        typed = self.rows.editor(index)
        if isinstance(editor, QLineEdit) and isinstance(typed, Typed) and not editor.isModified():
            editor.setText(typed.text(self.rows.rows[index.row()]))
            editor.selectAll()

    @handler(nothing)
    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        assert isinstance(editor, QLineEdit)
        self._accepted = True
        if editor.isModified():
            editor.setModified(False)
            self._accepted = model.setData(index, editor.text())
            typed = self.rows.editor(index)
            if not self._accepted and isinstance(typed, Typed) and typed.offer:
                editor.setText(typed.offer(self.rows.rows[index.row()], editor.text()))
            editor.setModified(not self._accepted)

    @handler(bool)
    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        """Enter is handled here and now, so that refused text stays and fast typing loses no key."""
        key = event.key() if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) else None
        if not isinstance(editor, _Editor) or not (
            key in ENTER_KEYS or (key == Qt.Key.Key_Down and editor.numbers_only)
        ):
            return super().eventFilter(editor, event)
        index = self.view.currentIndex()
        if self._finish(editor):
            (self.entered if key in ENTER_KEYS else self.skipped).emit(index)
        return True

    def _finish(self, editor: QLineEdit) -> bool:
        self.commitData.emit(editor)
        if not self._accepted:
            editor.selectAll()
        elif self.view.state() == QAbstractItemView.State.EditingState:
            self.closeEditor.emit(editor, QAbstractItemDelegate.EndEditHint.NoHint)
        return self._accepted
