"""The editors and tooltips of a RowTable's cells."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic

from PySide6.QtCore import (
    QAbstractItemModel,
    QEvent,
    QObject,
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

from druzhina_gui.narration.pieces import plain
from druzhina_gui.tables.columns import Row, Typed
from druzhina_gui.tables.model import Index
from druzhina_gui.tables.painter import text_area
from druzhina_gui.widgets.buttons import ENTER_KEYS
from druzhina_gui.widgets.labels import tooltip
from druzhina_gui.widgets.painting import is_cut

if TYPE_CHECKING:
    from druzhina_gui.tables.view import RowTable


class _Editor(QLineEdit):
    def __init__(self, parent: QWidget, finish: Callable[[QLineEdit], bool]) -> None:
        super().__init__(parent)
        self._finish = finish

    def commit(self) -> None:
        """As for any field, a button or a shortcut first saves what was typed."""
        if self.isModified():
            self._finish(self)


class CellDelegate(QStyledItemDelegate, Generic[Row]):
    def __init__(self, table: "RowTable[Row]") -> None:
        super().__init__(table)
        self.table = table
        self._accepted = True

    def helpEvent(self, event: QHelpEvent, view: QAbstractItemView, option: QStyleOptionViewItem, index: Index) -> bool:
        text = ""
        if index.isValid():
            table = self.table
            tip = table.rows.columns[index.column()].tip
            cell = table.rows.cell(index.row(), index.column())
            cut = is_cut(cell, text_area(option.rect).width(), table.text_size, table.text_rows)
            text = "\n".join(
                filter(None, (plain(cell) if cut else "", tip(table.rows.rows[index.row()]) if tip else ""))
            )
        QToolTip.showText(event.globalPos(), tooltip(text), view)
        return True

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = _Editor(parent, self._finish)
        editor.setAccessibleName(self.table.rows.columns[index.column()].title)
        return editor

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        editor.setGeometry(option.rect)

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        typed = self.table.rows.editor(index)
        if isinstance(editor, QLineEdit) and isinstance(typed, Typed) and not editor.isModified():
            editor.setText(typed.text(self.table.rows.rows[index.row()]))
            editor.selectAll()

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        assert isinstance(editor, QLineEdit)
        self._accepted = True
        if editor.isModified():
            editor.setModified(False)
            self._accepted = model.setData(index, editor.text())
            editor.setModified(not self._accepted)

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        """Enter is handled here and now, so that refused text stays and fast typing loses no key."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent) or event.key() not in ENTER_KEYS:
            return super().eventFilter(editor, event)
        assert isinstance(editor, QLineEdit)
        index = self.table.currentIndex()
        if self._finish(editor):
            self.table.entered.emit(index)
        return True

    def _finish(self, editor: QLineEdit) -> bool:
        self.commitData.emit(editor)
        if not self._accepted:
            editor.selectAll()
        elif self.table.state() == QAbstractItemView.State.EditingState:
            self.closeEditor.emit(editor, QAbstractItemDelegate.EndEditHint.NoHint)
        return self._accepted
