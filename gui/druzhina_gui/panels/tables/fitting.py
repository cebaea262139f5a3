"""Hides a table's columns that have nothing in them, and those that it can do without when it is narrow."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QEvent, QObject

from druzhina_gui.faults import handler
from druzhina_gui.theme import px
from druzhina_gui.widgets.rows.view import RowView


class ColumnFitter(QObject):
    def __init__(self, view: RowView[Any], *dispensable: str) -> None:
        """The `dispensable` go in the order given, until the rest fit."""
        super().__init__(view)
        self._view, self._dispensable = view, dispensable
        self._in_use: Mapping[str, bool] = {}
        view.installEventFilter(self)

    def fit(self, in_use: Mapping[str, bool]) -> None:
        self._in_use = in_use
        shown = {**dict.fromkeys(self._dispensable, True), **in_use}
        widths = {one.key: px(one.width) for one in self._view.rows.columns if shown.get(one.key, True)}
        for key in self._dispensable:
            if sum(widths.values()) > self._view.width():
                shown[key], widths[key] = False, 0
        self._view.show_columns(shown)

    @handler(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.fit(self._in_use)
        return False
