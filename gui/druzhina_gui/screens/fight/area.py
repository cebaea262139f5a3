"""While an area ability is open, a click adds or removes a target, and a drag does so for each row on its way."""

from PySide6.QtCore import QEvent, QItemSelectionModel, QModelIndex, QObject, Qt
from PySide6.QtGui import QMouseEvent

from druzhina_gui.desk.aiming import ask_how_many, open_area
from druzhina_gui.faults import handler
from druzhina_gui.narration.pieces import Cell
from druzhina_gui.panels.tables.fighter_cells import FOLD_MARKS
from druzhina_gui.panels.tables.fighter_view import FighterView
from druzhina_gui.panels.tables.roll_column import RollColumn
from druzhina_gui.widgets.buttons import commit_typing
from druzhina_gui.widgets.clicks import is_stray
from druzhina_gui.widgets.rows.columns import Typed

_OF_THE_CHECK = ("roll", "ruling")


class AreaClicks(QObject):
    def __init__(self, view: FighterView, rolls: RollColumn) -> None:
        super().__init__(view)
        self.view, self.rolls = view, rolls
        self._pressed: int | None = None  # The row's place.
        self._before: tuple[int, ...] = ()  # The targets at the last single press.
        view.viewport().installEventFilter(self)

    @handler(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        index = self.view.indexAt(event.position().toPoint())
        if event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick):
            return self._press(event, index)
        if self._pressed is None:
            return False
        if event.type() == QEvent.Type.MouseButtonRelease:
            self._pressed = None
        elif index.isValid() and self._pressed >= 0:
            self._toggle(self._pressed, index.row())
        return True

    def _press(self, event: QMouseEvent, index: QModelIndex) -> bool:
        view, self._pressed = self.view, None
        area = open_area(view.desk)
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if not (area and index.isValid()) or shifted or event.button() != Qt.MouseButton.LeftButton:
            return False
        row, hit = view.rows.rows[index.row()], view.hit(event.position().toPoint())
        if hit.on_cross or hit.piece in FOLD_MARKS:
            return False
        who, column = row.id, view.rows.columns[index.column()].key
        if column in _OF_THE_CHECK and view.rows.editor(index):
            return False
        self._pressed = -1  # The rest of this click is ours, but it is no drag.
        if not commit_typing(view.window()) or is_stray(event, view, who):
            return True
        if isinstance(hit.piece, Cell):
            self._aim(set(area.targets) ^ {hit.piece.who})
        elif row.members:
            others = set(area.targets) - {one.id for one in row.members}
            if others and others != set(area.targets):
                self._aim(others)
            else:
                ask_how_many(view.desk, area.user, row.who, lambda caught: self._aim(others | set(caught)))
        elif event.type() == QEvent.Type.MouseButtonPress:
            self._pressed, self._before = index.row(), area.targets
            self._toggle(index.row(), index.row())
        elif isinstance(view.rows.editor(index), Typed) and column != "name":  # The name is where one clicks to pick.
            self._aim(set(self._before))  # A double click still edits, and leaves the targets alone.
            view.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.NoUpdate)
            view.edit(index)
        return True

    def _toggle(self, first: int, last: int) -> None:
        rows, before = self.view.rows.rows, set(self._before)
        passed = {who for row in rows[min(first, last) : max(first, last) + 1] if not row.unfolded for who in row.who}
        self._aim(before - passed if rows[first].id in before else before | passed)

    def _aim(self, wanted: set[int]) -> None:
        """The last target stays until there is another."""
        desk = self.view.desk
        area = open_area(desk)
        if area and wanted and wanted != set(area.targets):
            desk.amend(targets=tuple(one.id for one in desk.state.in_order() if one.id in wanted))
            if self.rolls.rolls:
                self.rolls.edit_first_blank()
            elif area := open_area(desk):
                desk.select(area.targets)
