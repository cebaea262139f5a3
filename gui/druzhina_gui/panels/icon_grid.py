"""The popup in which a token is changed: a searchable grid of icons, and the ways to a portrait."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QListView, QListWidget, QListWidgetItem, QWidget

from druzhina_core.model.sheet import fold
from druzhina_gui import theme
from druzhina_gui.faults import handler
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.tokens import offered_icons
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import ENTER_KEYS, Button
from druzhina_gui.widgets.fields import Input
from druzhina_gui.widgets.icons import icon_names, icon_picture
from druzhina_gui.widgets.labels import label, tooltip
from druzhina_gui.widgets.layouts import column
from druzhina_gui.widgets.pictures import has_picture
from druzhina_gui.widgets.pressing import is_press_of

_COLUMNS, _ROWS, _CELL, _ICON = 8, 5, 36, 22
_MOST_FOUND = 80
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -_COLUMNS, Qt.Key.Key_Down: _COLUMNS}
Command = tuple[str, str, Callable[[], object]]  # Its icon, its words and what it does.


class IconGrid(QFrame):
    """The keyboard stays in the search: the arrows walk the grid, and Enter picks."""

    def __init__(
        self,
        anchor: QWidget,
        current: str,
        picked: Callable[[str], object],
        paste: Callable[[], object],
        commands: Sequence[Command],
    ) -> None:
        super().__init__(anchor, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setObjectName("icons")
        self.setStyleSheet(
            f"#icons {{ background: {theme.colour('card').name()}; border: 1px solid {theme.colour('border').name()}; }}"
        )
        self._current, self._picked, self._paste = current, picked, paste
        self.icons: list[str] = []
        self.search = Input(tr("Search"), tr("Find an icon: wolf, bow, crown…"))
        self.search.textChanged.connect(self._fill)
        self.search.installEventFilter(self)
        self.grid = self._grid()
        self.nothing = label(tr("Nothing matches the search."), "muted")
        self.buttons = [self._button(*command) for command in commands]
        below = column(*self.buttons, gap=0)
        self.setLayout(column(self.search, self.nothing, self.grid, below, margins=(theme.GAP, theme.GAP)))
        self._fill()
        self.adjustSize()
        room, at = anchor.screen().availableGeometry(), anchor.mapToGlobal(QPoint(0, anchor.height() + px(4)))
        self.move(
            max(room.left(), min(at.x(), room.right() - self.width())),
            max(room.top(), min(at.y(), room.bottom() - self.height())),
        )
        self.show()
        self.search.setFocus()

    def _grid(self) -> QListWidget:
        grid = QListWidget()
        grid.setAccessibleName(tr("Icon"))
        grid.setViewMode(QListView.ViewMode.IconMode)
        grid.setMovement(QListView.Movement.Static)
        grid.setIconSize(QSize(px(_ICON), px(_ICON)))
        grid.setGridSize(QSize(px(_CELL), px(_CELL)))
        grid.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        grid.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        grid.setFixedSize(px(_CELL) * _COLUMNS + 16, px(_CELL) * _ROWS + px(_CELL // 2))
        grid.setStyleSheet(
            "QListView { background: transparent; border: none; outline: 0; }"
            f"QListView::item {{ border-radius: {px(theme.CONTROL_RADIUS)}px; padding: {px(5)}px; }}"
            f"QListView::item:hover {{ background: {theme.colour('hover').name()}; }}"
            f"QListView::item:selected {{ background: {theme.colour('current').name()};"
            f" border: 1px solid {theme.colour('accent').name()}; }}"
        )
        grid.clicked.connect(lambda index: self._pick(index.row()))
        return grid

    def _button(self, icon: str, words: str, run: Callable[[], object]) -> Button:
        button = Button(words, lambda: self._close_and(run), icon=icon, compact=True)
        button.setFlat(True)
        return button

    def _fill(self) -> None:
        wanted = fold(self.search.text())
        found = offered_icons(wanted)
        others = (name for name in icon_names() if f"-{wanted.replace(' ', '-')}" in f"-{name}") if wanted else ()
        found |= {name: name for name in others if name not in found}
        self.icons = list(found)[:_MOST_FOUND]
        self.grid.clear()
        for name in self.icons:
            picture = icon_picture(name, px(_ICON), theme.colour("plain").name(), self.devicePixelRatio())
            icon = QIcon(picture)
            icon.addPixmap(picture, QIcon.Mode.Selected)
            item = QListWidgetItem(icon, "", self.grid)
            item.setSizeHint(QSize(px(_CELL) - 2, px(_CELL) - 2))
            item.setToolTip(tooltip(found[name]))
            item.setData(Qt.ItemDataRole.AccessibleTextRole, found[name])
        self.nothing.setVisible(not self.icons)
        self.grid.setCurrentRow(self.icons.index(self._current) if not wanted and self._current in self.icons else 0)

    def _pick(self, place: int) -> None:
        if 0 <= place < len(self.icons):
            self._close_and(lambda: self._picked(self.icons[place]))

    def _close_and(self, run: Callable[[], object]) -> None:
        self.hide()  # It is deleted only afterwards, since `run` may open a dialog.
        run()
        self.close()

    @handler(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if step := _STEPS.get(Qt.Key(event.key())):
            self.grid.setCurrentRow(max(0, min(self.grid.currentRow() + step, len(self.icons) - 1)))
        elif event.key() in ENTER_KEYS:
            self._pick(self.grid.currentRow())
        elif is_press_of(event, "Ctrl+V") and (offer := QApplication.clipboard().mimeData()) and has_picture(offer):
            self._close_and(self._paste)
        else:
            return False
        return True
