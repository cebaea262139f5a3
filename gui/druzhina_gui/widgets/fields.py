"""Text inputs that save themselves, and the readers of what is typed into them."""

import re
from collections.abc import Callable
from fractions import Fraction

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QLineEdit, QPlainTextEdit

from druzhina_core.refusal import Reason, Refusal
from druzhina_gui.faults import handler, nothing
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import menu_text
from druzhina_gui.widgets.clicks import is_stray
from druzhina_gui.widgets.labels import restyle

_PAUSE_BEFORE_SAVING_MS = 2000


def read_whole(text: str, field: str, blank: int | None = None) -> int:
    cleaned = "".join(text.split()).replace("−", "-").replace("–", "-")
    if not cleaned and blank is not None:
        return blank
    if not re.fullmatch(r"[-+]?[0-9]{1,15}", cleaned):
        raise Refusal(Reason.NOT_A_NUMBER, field=field, text=text)
    return int(cleaned)


def read_level(text: str) -> float:
    cleaned = "".join(text.split()).replace(",", ".")
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9}|/0*[1-9][0-9]{0,8})?", cleaned):
        raise Refusal(Reason.NOT_A_NUMBER, field="level", text=text)
    return float(Fraction(cleaned))


class Input(QLineEdit):
    """Ctrl+Z undoes typing while there is some, and the last action otherwise."""

    def __init__(self, name: str, placeholder: str = "", width: int = 0) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setMinimumSize(px(30), px(27))
        if width:
            self.setFixedWidth(px(width))

    def yields_to_shortcut(self, event: QKeyEvent) -> bool:
        undoes = event.key() in _UNDO_KEYS and not (self.isModified() and self.text())
        return bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier) and (
            undoes or event.key() in _APP_KEYS or (event.key() in _PASTE_KEYS and self._declines_paste())
        )

    def _declines_paste(self) -> bool:
        """Several lines are a stat block or a table, and not meant for an empty field that happens to have the keyboard."""
        return not (self.text() or isinstance(self, Field)) and "\n" in QApplication.clipboard().text().strip()

    @handler(bool)
    def event(self, event: QEvent) -> bool:
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and self.yields_to_shortcut(event)
        ):
            event.ignore()
            return False
        return super().event(event)


_UNDO_KEYS = {ord(letter) for letter in "ZYЯН"}
_PASTE_KEYS = {ord(letter) for letter in "VМ"}
_APP_KEYS = {ord(letter) for letter in "EУ"}  # On X11 a line edit would take Ctrl+E for End.


class Field(Input):
    """Saves on Enter or on leaving. Refused text stays, marked, so that it can be corrected."""

    left = Signal()  # After what was typed is saved.

    def __init__(self, name: str, save: Callable[[str], bool], placeholder: str = "", width: int = 0) -> None:
        super().__init__(name, placeholder, width)
        self._save = save
        self._shown = ""
        self.editingFinished.connect(self.commit)

    def show_text(self, text: str, *, force: bool = False) -> None:
        if force or text != self._shown or not self.isModified():
            self._shown = text
            if text != self.text():
                self.setText(text)
                self.setCursorPosition(len(text) if self.hasFocus() else 0)
            restyle(self, "wrong", False)

    def commit(self) -> bool:
        if self.isModified():
            self.setModified(False)
            refused = self.text() != self._shown and not self._save(self.text())
            self.setModified(refused)
            restyle(self, "wrong", refused)
        return not self.isModified()

    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.show_text(self._shown, force=True)
        super().keyPressEvent(event)

    @handler(nothing)
    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()


class Notes(QPlainTextEdit):
    """Saves on leaving, and after a pause in typing, so that a crash cannot take a long note."""

    def __init__(self, name: str, save: Callable[[str], bool], height: int) -> None:
        super().__init__()
        self._save = save
        self.setAccessibleName(name)
        self.setPlaceholderText(name)
        self.setTabChangesFocus(True)
        self.setFixedHeight(px(height))
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_BEFORE_SAVING_MS)
        self._pause.timeout.connect(self.commit)
        self.textChanged.connect(self._pause.start)

    def show_text(self, text: str, *, force: bool = False) -> None:
        if text != self.toPlainText() and (force or not self.document().isModified()):
            self.setPlainText(text)
            self.document().setModified(False)

    def commit(self) -> None:
        if self.document().isModified() and self._save(self.toPlainText()):
            self.document().setModified(False)

    @handler(nothing)
    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.commit()
        super().focusOutEvent(event)


class _CheckBox(QCheckBox):
    @handler(nothing)
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not is_stray(event, self, self.text()):
            super().mousePressEvent(event)


def check_box(text: str, toggled: Callable[[bool], object] | None = None) -> QCheckBox:
    box = _CheckBox(menu_text(text))
    if toggled:
        box.clicked.connect(lambda: toggled(box.isChecked()))
    return box
