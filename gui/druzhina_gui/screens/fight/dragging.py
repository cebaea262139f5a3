"""Moves a row of the order when it is dragged onto another."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent

from druzhina_core.model.commands import MoveRow
from druzhina_gui.faults import handler
from druzhina_gui.panels.tables.fighter_view import FighterView

_HANDLES = ("turn", "initiative", "name")  # A drag from any other column selects rows.


class RowDragging(QObject):
    def __init__(self, view: FighterView) -> None:
        super().__init__(view)
        self.view = view
        self._held: int | None = None
        view.viewport().installEventFilter(self)

    @handler(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        view, desk = self.view, self.view.desk
        index = view.indexAt(event.position().toPoint())
        over = view.rows.rows[index.row()] if index.isValid() else None
        onto = over if over and over.score is not None else None
        if event.type() == QEvent.Type.MouseButtonPress:
            plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
            movable = desk.state.fighting and not desk.pending
            grabs = plain and movable and onto and view.rows.columns[index.column()].key in _HANDLES
            self._held = onto.one.id if grabs and onto else None
        elif self._held and event.type() == QEvent.Type.MouseMove:
            moving = onto and not desk.state.together(onto.one.id, self._held)
            view.viewport().setCursor(Qt.CursorShape.SizeVerCursor if moving else Qt.CursorShape.ArrowCursor)
            return True
        elif self._held and event.type() == QEvent.Type.MouseButtonRelease:
            held, self._held = self._held, None
            view.viewport().unsetCursor()
            if onto and not desk.state.together(onto.one.id, held):
                desk.do(MoveRow(held, onto.one.id))
        return False
