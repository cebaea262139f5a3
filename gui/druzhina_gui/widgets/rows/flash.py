"""A brief wash of colour over the rows that have just changed."""

from collections.abc import Hashable, Mapping
from typing import Any

from PySide6.QtCore import QRect, QTimeLine
from PySide6.QtGui import QPainter, QRegion
from PySide6.QtWidgets import QTableView

from druzhina_gui import theme
from druzhina_gui.widgets.painting import paint_rule
from druzhina_gui.widgets.rows.model import RowModel
from druzhina_gui.widgets.rows.painter import rows_in

_LASTS_MS, _FRAME_MS = 250, 32
_STRONGEST = 0.3


class Flash:
    """It is painted over the rows' pictures, so it draws none of them anew."""

    def __init__(self, view: QTableView, model: RowModel[Any]) -> None:
        self._view, self._model = view, model
        self.tones: Mapping[Hashable, str] = {}  # By row.
        self._strength = 0.0
        self.fading = QTimeLine(_LASTS_MS, view)
        self.fading.setUpdateInterval(_FRAME_MS)
        self.fading.valueChanged.connect(self._fade)

    def start(self, tones: Mapping[Hashable, str]) -> None:
        self.fading.stop()
        before = self._region()
        self.tones, self._strength = tones if theme.motion() else {}, _STRONGEST
        self._view.viewport().update(before + self._region())
        if self.tones:
            self.fading.start()

    def paint(self, painter: QPainter) -> None:
        for area, tone in self._areas():
            painter.setOpacity(self._strength)
            paint_rule(painter, area, tone)

    def _fade(self, done: float) -> None:
        region, self._strength = self._region(), _STRONGEST * (1 - done)
        if done == 1:
            self.tones = {}
        self._view.viewport().repaint(region)

    def _region(self) -> QRegion:
        return sum((QRegion(area) for area, _ in self._areas()), QRegion())

    def _areas(self) -> list[tuple[QRect, str]]:
        view, rows = self._view, self._model.rows
        return [
            (QRect(0, view.rowViewportPosition(place), view.viewport().width(), view.rowHeight(place)), tone)
            for place in (rows_in(view, view.viewport().rect(), len(rows)) if self.tones else ())
            if (tone := self.tones.get(rows[place].id))
        ]
