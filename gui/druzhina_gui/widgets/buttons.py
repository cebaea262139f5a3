"""Buttons that show their key, and a button that picks from a list."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from math import ceil
from time import monotonic
from typing import Any

from msgspec import Struct
from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QWidget

from druzhina_gui import theme
from druzhina_gui.faults import handler, nothing
from druzhina_gui.keys import spell
from druzhina_gui.theme import px
from druzhina_gui.widgets.clicks import is_stray
from druzhina_gui.widgets.icons import paint_icon
from druzhina_gui.widgets.labels import tooltip
from druzhina_gui.widgets.painting import elided

Options = Sequence[tuple[str, Any]]
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_HINT_SIZE = 11
_ICON_SIZE = 16
_TERSE = 32
_KEPT_WHOLE = 130  # A longer caption has a name in it, which may be shortened.


def menu_text(text: str) -> str:
    """In menus and on buttons, & marks a mnemonic and a tab starts the key column."""
    return " ".join(text.replace("&", "&&").split())


def commit_typing(window: QWidget) -> bool:
    """Saves the field that has the keyboard, if one does. False if its text was refused: then nothing may go on."""
    commit = getattr(window.focusWidget(), "commit", None)
    return not commit or commit() is not False


def popup(
    parent: QWidget, at: QPoint, options: Options, picked: Callable[[Any], object], ticked: Sequence[Any] = ()
) -> None:
    """An option without a text or a value is a separator."""
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.setStyleSheet("QMenu { menu-scrollable: 1; }")
    for text, value in options:
        action = menu.addAction(menu_text(text))
        action.triggered.connect(lambda _=False, value=value: picked(value))
        action.setSeparator(not text and not value)
        action.setCheckable(bool(ticked))
        if value in ticked:
            action.setChecked(True)
            menu.setActiveAction(action)
    menu.popup(at)


def drop_down(button: QWidget, options: Options, picked: Callable[[Any], object], ticked: Sequence[Any] = ()) -> None:
    if options:
        popup(button, button.mapToGlobal(button.rect().bottomLeft()), options, picked, ticked)


def _key_width(key: str) -> int:
    return theme.advance(key, _HINT_SIZE) + px(7) if key else 0


class Button(QPushButton):
    """Clicking it leaves the keyboard where it was, so keys keep working after the mouse.

    It paints itself: a styled QPushButton has one colour and size for its caption and key, and repaints more slowly.
    """

    repeats = True  # False where the same caption can stand for the next thing, such as the next row to remove.

    text_size, bold = theme.BASE_SIZE, False
    explain: Callable[[], str] | None = None  # A tooltip that is worked out only under the pointer.

    def __init__(
        self,
        text: str = "",
        run: Callable[[], object] | None = None,
        key: str = "",
        *,
        primary: bool = False,
        compact: bool = False,
        icon: str = "",
    ) -> None:
        super().__init__()
        self.caption = self.key = ""
        self._terse = False
        self._margin = px(4 if compact else 10)
        self.primary, self.symbol = primary, icon
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.set_caption(text, key)
        if run:
            self.clicked.connect(lambda: run())

    def set_caption(self, text: str, key: str = "") -> None:
        key = spell(key)
        if (text, key) != (self.caption, self.key):
            self.caption, self.key = text, key
            self.setText(menu_text(text))
            self.updateGeometry()
            self.update()

    def set_primary(self, primary: bool) -> None:
        if primary != self.primary:
            self.primary = primary
            self.update()

    def set_large(self, size: int) -> None:
        """As a title that can be clicked."""
        self.text_size, self.bold, self._margin = size, True, px(4)
        self.setFlat(True)

    def is_cut(self) -> bool:
        icon, caption, key = self._fitting()
        return bool(caption) and self.width() < self._needs(icon, caption, key)

    @handler(QSize)
    def sizeHint(self) -> QSize:
        return QSize(px(_TERSE) if self._terse else self._needs(self.symbol, self.caption, self.key), px(27))

    @handler(QSize)
    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() if self._terse or not self.caption else QSize(self.least_width(), px(27))

    def least_width(self) -> int:
        """With its caption."""
        return min(self._needs("", self.caption, ""), px(_KEPT_WHOLE)) if self.caption else self.sizeHint().width()

    def set_terse(self, terse: bool) -> None:
        """Only its icon."""
        if terse != self._terse:
            self._terse = terse
            self.updateGeometry()

    def _needs(self, icon: str, caption: str, key: str) -> int:
        words = theme.advance(caption, self.text_size, self.bold) + _key_width(key)
        return words + 2 * self._margin + (px(_ICON_SIZE + 6) if icon else 0) + 1

    def _fitting(self) -> tuple[str, str, str]:
        """Short of room, the icon goes and then the key, so that the caption stays whole; or the icon stands alone."""
        icon, caption, key = self.symbol, self.caption, self.key
        for form in ((icon, caption, key), ("", caption, key), (icon, caption, ""), ("", caption, "")):
            if not caption or self._needs(*form) <= self.width():
                return form
        if self.width() > px(2 * _KEPT_WHOLE):  # There is room for enough of a long one.
            return icon, caption, key
        return (icon, "", "") if icon and self.width() < px(_KEPT_WHOLE) else ("", caption, "")

    @handler(nothing)
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if is_stray(event, self, self.caption if self.repeats else object()):
            return
        # Text being typed elsewhere is saved before the button acts on it.
        if commit_typing(self.window()) or self.key == spell("Esc"):  # Cancelling needs no good text.
            super().mousePressEvent(event)

    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not isinstance(self, Picker):
            self.click()  # Qt does this only in dialogs, and only for their default button.
        else:
            super().keyPressEvent(event)

    @handler(nothing)
    def enterEvent(self, event: Any) -> None:
        if self.explain:
            self.setToolTip(tooltip(self.explain()))
        elif self.caption and self.width() < self._needs(self.symbol, self.caption, self.key):
            self.setToolTip(
                tooltip(self.caption if isinstance(self, Picker) else f"{self.caption}  {self.key}".strip())
            )
        super().enterEvent(event)

    def _colours(self) -> tuple[str, str]:
        """The fill and the edge."""
        if not self.isEnabled():
            return "transparent", "transparent" if self.isFlat() else "button"
        if self.isChecked():
            return "current", "plain" if self.hasFocus() else "accent"
        at_rest = "transparent" if self.isFlat() else "button"
        fill = "accent_fill" if self.primary else "hover" if self.underMouse() else at_rest
        return fill, "plain" if self.hasFocus() else fill

    @handler(nothing)
    def paintEvent(self, event: QPaintEvent) -> None:
        fill, edge = self._colours()
        ink = "disabled" if not self.isEnabled() else "on_accent" if self.primary else "plain"
        key_ink = "muted" if ink == "plain" else ink
        icon, caption, key = self._fitting()
        face = _Face(
            caption=caption,
            icon=icon,
            key=key,
            font=(self.text_size, self.bold),
            margin=self._margin,
            colours=(fill, edge, ink, key_ink),
            ringed=self.primary and self.hasFocus(),
            size=(self.width(), self.height()),
            pixel_ratio=self.devicePixelRatio(),
            theme=theme.in_use(),
        )
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, _draw(face))


def fit_row(buttons: Sequence[Button], room: int) -> None:
    """Where their captions do not all fit, the last ones that have an icon keep only that."""
    shown = [one for one in buttons if not one.isHidden()]
    lacking = sum(one.least_width() + px(6) for one in shown) - room
    for one in reversed(shown):
        terse = lacking > 0 and bool(one.symbol and one.caption) and not one.primary
        lacking -= (one.least_width() - px(_TERSE)) * terse
        one.set_terse(terse)


class IconButton(Button):
    """Only an icon. Its name, with its key, is its tooltip and what a screen reader says."""

    def __init__(
        self, icon: str, name: str, run: Callable[[], object] | None = None, key: str = "", side: int = 30
    ) -> None:
        super().__init__("", run, icon=icon)
        self._side = side
        self.setFlat(True)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.set_name(name, key)

    def set_name(self, name: str, key: str = "") -> None:
        if name != self.accessibleName():
            self.setAccessibleName(name)
            self.setToolTip(tooltip(f"{name} ({spell(key)})" if key else name))

    @handler(QSize)
    def sizeHint(self) -> QSize:
        return QSize(px(self._side), px(self._side))

    @handler(QSize)
    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class _Face(Struct, frozen=True, kw_only=True):
    """All that a button's picture depends on."""

    caption: str
    icon: str
    key: str
    font: tuple[int, bool]
    margin: int
    colours: tuple[str, str, str, str]  # The fill, the edge, the caption and the key.
    ringed: bool  # The focus's light edge alone is lost on a primary button's fill.
    size: tuple[int, int]
    pixel_ratio: float
    theme: Hashable


@lru_cache(maxsize=128)  # Each question and each answer repaints a row of buttons.
def _draw(face: _Face) -> QPixmap:
    fill, edge, ink, key_ink = map(theme.colour, face.colours)
    whole = QRect(0, 0, *face.size)
    area = whole.adjusted(face.margin, 0, -face.margin, 0)
    radius = px(theme.CONTROL_RADIUS)
    middle = Qt.AlignmentFlag.AlignVCenter
    picture = QPixmap(*(ceil(side * face.pixel_ratio) for side in face.size))
    picture.setDevicePixelRatio(face.pixel_ratio)
    picture.fill(theme.colour("transparent"))
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(fill)
        painter.setPen(edge)
        painter.drawRoundedRect(QRectF(whole).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
        if face.ringed:
            painter.setPen(QPen(ink, 2))
            painter.drawRoundedRect(QRectF(whole).adjusted(3, 3, -3, -3), 3, 3)
        if face.icon:
            side = px(_ICON_SIZE)
            left = area.x() if face.caption else (whole.width() - side) / 2
            paint_icon(painter, QRectF(left, 0, side, whole.height()), face.icon, face.colours[2])
            area.setLeft(area.x() + px(_ICON_SIZE + 6))
        painter.setFont(theme.font(*face.font))
        painter.setPen(ink)
        painter.drawText(
            area,
            middle | (Qt.AlignmentFlag.AlignLeft if face.key else Qt.AlignmentFlag.AlignHCenter),
            elided(face.caption, theme.metrics(*face.font), area.width() - _key_width(face.key)),
        )
        painter.setFont(theme.font(_HINT_SIZE))
        painter.setPen(key_ink)
        painter.drawText(area.adjusted(0, 1, 0, 1), middle | Qt.AlignmentFlag.AlignRight, face.key)
    return picture


def _is_a_letter(event: QEvent) -> bool:
    commanding = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
    return isinstance(event, QKeyEvent) and event.text().isalpha() and not event.modifiers() & commanding


class Picker(Button):
    """A drop-down that fetches its options when needed. A QComboBox would be refilled at each step, which is slower."""

    def __init__(
        self, name: str, options: Callable[[], Options], picked: Callable[[Any], object] | None = None, text: str = ""
    ) -> None:
        """`text` stands on it until a value is shown."""
        super().__init__(text, self._open, "▾")
        self.options = options
        self.value: Any = None
        self._picked, self._brief = picked, ""
        self._letters, self._last_letter = "", 0.0
        self.setAccessibleName(name)
        self.setToolTip(tooltip(name))

    def show_value(self, value: Any, text: str | None = None, brief: str = "") -> None:
        """`brief` stands for a text that would be cut."""
        self.value, self._brief = value, brief
        if text is None:
            text = next((text for text, option in self.options() if option == value), "—")
        self.set_caption(text, "▾")

    @handler(QSize)
    def minimumSizeHint(self) -> QSize:
        return QSize(min(self.sizeHint().width(), px(_KEPT_WHOLE if self.bold else 64)), px(27))

    def least_width(self) -> int:
        return self.sizeHint().width()

    def _fitting(self) -> tuple[str, str, str]:
        """Its arrow stays: the list has the whole of a shortened value."""
        fits = self._needs(self.symbol, self.caption, self.key) <= self.width()
        return self.symbol, self.caption if fits else self._brief or self.caption, self.key

    def pick(self, value: Any) -> None:
        if self._picked:
            self._picked(value)
        else:
            self.show_value(value)

    def step(self, by: int) -> None:
        values = [value for _, value in self.options()]
        if values:
            self.pick(values[(values.index(self.value) + by) % len(values) if self.value in values else 0])

    @handler(bool)
    def event(self, event: QEvent) -> bool:
        """While it has the keyboard, letters look for an option, and are no commands."""
        if event.type() == QEvent.Type.ShortcutOverride and _is_a_letter(event):
            event.accept()
            return True
        return super().event(event)

    def _look_for(self, letter: str) -> None:
        self._letters = (self._letters if monotonic() - self._last_letter < 1 else "") + letter.casefold()
        self._last_letter = monotonic()
        found = [value for text, value in self.options() if text.casefold().startswith(self._letters)]
        if len(found) == 1 and found[0] != self.value:
            self.pick(found[0])

    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.step(1 if event.key() == Qt.Key.Key_Down else -1)
        elif _is_a_letter(event):
            self._look_for(event.text())
        else:
            super().keyPressEvent(event)

    def _open(self) -> None:
        drop_down(self, self.options(), self.pick, [self.value])
