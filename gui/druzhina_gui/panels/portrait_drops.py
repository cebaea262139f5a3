"""Whose portrait a picture becomes, by where in the window it is dropped."""

from typing import Any

from PySide6.QtCore import QMimeData, QPoint
from PySide6.QtWidgets import QWidget

from druzhina_core.campaign.changes import Edit
from druzhina_core.model.party import Creature, Member
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.panels.tables.fighters import SharedSelectionView
from druzhina_gui.panels.token_button import SaveFields, set_portrait
from druzhina_gui.widgets.rows.view import RowView


def drop_picture(desk: Desk, window: QWidget, at: QPoint, offer: QMimeData) -> None:
    """On a creature's row, or on any widget that has `save_token`, such as a token or the form around it."""
    widget = window.childAt(at)
    while widget and not (save := _saver(desk, widget, window.mapToGlobal(at))):
        widget = widget.parentWidget()
    if widget and save:
        set_portrait(desk, offer, save)
    else:
        desk.notified.emit(tr("To make a portrait, drop the picture on a creature's row or token."), True)


def _saver(desk: Desk, widget: QWidget, at: QPoint) -> SaveFields | None:
    if not isinstance(widget, RowView):
        return getattr(widget, "save_token", None)
    index = widget.indexAt(widget.viewport().mapFromGlobal(at))
    row: Any = widget.rows.rows[index.row()] if index.isValid() else None
    if isinstance(row, Creature | Member):
        key = row.id
        return lambda fields: desk.change(Edit("party" if isinstance(row, Member) else "bestiary", key, dict(fields)))
    if row and isinstance(widget, SharedSelectionView):
        who = [one for one in getattr(row, "who", (row.id,)) if one in desk.state.combatants]
        return (lambda fields: desk.edit(who, **fields)) if who else None
    return None
