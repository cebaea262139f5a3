"""A token that the GM can change: by a click, or by a picture that is dropped or pasted on it."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QMimeData, QRectF, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication

from druzhina_core.model.sheet import Sheet
from druzhina_gui.desk.desk import Desk
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.tokens import token_of
from druzhina_gui.theme import colour, px
from druzhina_gui.widgets.buttons import IconButton, popup
from druzhina_gui.widgets.pressing import is_press_of
from druzhina_gui.widgets.tokens import outline, paint_token

if TYPE_CHECKING:
    from druzhina_gui.panels.icon_grid import Command

SaveFields = Callable[[Mapping[str, Any]], object]
_RING = 3


def set_portrait(desk: Desk, source: QMimeData | Path, save: SaveFields) -> bool:
    from druzhina_gui.widgets.pictures import portrait_from

    return desk.guard(lambda: save({"portrait": desk.campaign.portraits.add(portrait_from(source))}))


class TokenButton(IconButton):
    """`save` takes the changed fields of the sheet."""

    def __init__(self, desk: Desk, save: SaveFields, size: int = 40) -> None:
        super().__init__("", tr("Token: choose an icon, or drop a portrait here"), self._open, side=size + 2 * _RING)
        self._desk, self.save_token = desk, save
        self._sheet = Sheet("", 1)
        self.token = token_of(self._sheet, 0, size)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_sheet(self, sheet: Sheet, side: int) -> None:
        self._sheet, token = sheet, token_of(sheet, side, self.token.size)
        if token != self.token:
            self.token = token
            self.update()

    def _open(self) -> None:
        from druzhina_gui.panels.icon_grid import IconGrid

        IconGrid(self, self.token.icon, self._set_icon, self._paste, self._commands())

    def _commands(self) -> "list[Command]":
        commands: list[Command] = [
            ("image-plus", tr("Portrait from a file…"), self._choose_file),
            ("clipboard-paste", tr("Paste a portrait"), self._paste),
        ]
        if self._sheet.portrait:
            commands.append(("image-off", tr("Remove the portrait"), lambda: self.save_token({"portrait": ""})))
        elif self._sheet.icon:
            commands.append(("rotate-ccw", tr("Let the app choose the icon"), lambda: self._set_icon("")))
        return commands

    def _set_icon(self, icon: str) -> None:
        self.save_token({"icon": icon, "portrait": ""})  # A portrait would hide it.

    def _paste(self) -> None:
        set_portrait(self._desk, QApplication.clipboard().mimeData() or QMimeData(), self.save_token)

    def _choose_file(self) -> None:
        from druzhina_gui.widgets.files import ask_what_to_open
        from druzhina_gui.widgets.pictures import PATTERNS

        if path := ask_what_to_open(self.window(), tr("Portrait"), f"PNG, JPEG, WebP ({PATTERNS})"):
            set_portrait(self._desk, path, self.save_token)

    @handler(bool)
    def event(self, event: QEvent) -> bool:
        """While it has the keyboard, Ctrl+V is for a portrait and not for a stat block."""
        if isinstance(event, QKeyEvent) and event.type() != QEvent.Type.KeyRelease and is_press_of(event, "Ctrl+V"):
            if event.type() == QEvent.Type.KeyPress:
                self._paste()
            event.accept()
            return True
        return super().event(event)

    @handler(nothing)
    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        options = [(tr("Choose an icon…"), self._open), *((words, run) for _, words, run in self._commands())]
        popup(self, event.globalPos(), options, self._desk.guard)

    @handler(nothing)
    def paintEvent(self, event: QPaintEvent) -> None:
        whole, ring = QRectF(self.rect()), px(_RING)
        with QPainter(self) as painter:
            paint_token(painter, whole.adjusted(ring, ring, -ring, -ring), self.token)
            if self.hasFocus() or self.underMouse():
                painter.setPen(QPen(colour("plain" if self.hasFocus() else "muted"), 1))
                painter.drawPath(outline(whole.adjusted(1, 1, -1, -1), self.token.side))
