"""A drop-down for long lists, which typing narrows."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame, QListView, QWidget

from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import ENTER_KEYS, Options, Picker
from druzhina_gui.widgets.fields import Input
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import column

_FEW = 12  # So many are quicker to pick from a plain menu.
_MOVING_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


def _folded(text: str) -> str:
    return text.casefold().replace("ё", "е")


class SearchPopup(QFrame):
    def __init__(self, button: QWidget, options: Options, picked: Callable[[Any], object], current: Any) -> None:
        super().__init__(button, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setObjectName("card")
        self._all = [(_folded(text), " ".join(text.split()), value) for text, value in options]
        self._shown = self._all
        self._picked = picked
        self.search = Input(tr("Search"), tr("Search…"))
        self.search.textChanged.connect(self._narrow)
        self.texts = QStringListModel(self)
        self.view = QListView()
        self.view.setAccessibleName(button.accessibleName())
        self.view.setModel(self.texts)
        self.view.setUniformItemSizes(True)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.view.clicked.connect(self._pick)
        self.none = label(tr("Nothing matches the search."), "muted")
        self.setLayout(column(self.search, self.none, (self.view, 1), margins=(6, 6)))
        self._narrow()
        self._go_to(next((at for at, (_, value) in enumerate(options) if value == current), 0))
        self._place(button)
        self.show()
        self.search.setFocus()

    def _place(self, button: QWidget) -> None:
        """Under the button, or over it where the screen ends."""
        self.resize(max(px(340), button.width()), px(340))
        room, at = button.screen().availableGeometry(), button.mapToGlobal(button.rect().bottomLeft())
        top = at.y() if at.y() + self.height() <= room.bottom() else at.y() - button.height() - self.height()
        self.move(max(room.left(), min(at.x(), room.right() - self.width())), max(room.top(), top))

    def _narrow(self) -> None:
        wanted = _folded(self.search.text().strip())
        self._shown = [one for one in self._all if all(word in one[0] for word in wanted.split())]
        self._shown.sort(key=lambda one: not one[0].startswith(wanted))
        self.texts.setStringList([text for _, text, _ in self._shown])
        self.none.setVisible(not self._shown)
        self._go_to(0)

    def _go_to(self, place: int) -> None:
        self.view.setCurrentIndex(self.texts.index(place))

    def _pick(self) -> None:
        if (index := self.view.currentIndex()).isValid():
            self.close()
            self._picked(self._shown[index.row()][2])

    @handler(bool)
    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:  # The window's commands wait, as they do under a menu.
            event.accept()
            return True
        return super().event(event)

    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._pick()
        elif event.key() in _MOVING_KEYS:
            self.view.keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape:
            self.close()


class SearchPicker(Picker):
    def _open(self) -> None:
        options = self.options()
        if len(options) > _FEW:
            SearchPopup(self, options, self.pick, self.value)
        else:
            super()._open()

    def _look_for(self, letter: str) -> None:
        options = self.options()
        if len(options) > _FEW:
            SearchPopup(self, options, self.pick, self.value).search.setText(letter)
        else:
            super()._look_for(letter)
