"""Actions: each is declared once, and feeds the menus, the keys, the palette and the buttons."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from druzhina_gui.desk.desk import Desk
from druzhina_gui.keys import bindings, spell
from druzhina_gui.widgets.buttons import Button, IconButton, commit_typing
from druzhina_gui.widgets.layouts import row


class Action(Struct, frozen=True):
    key: str
    group: str  # Its place in the palette, as listed in window/actions/menus.py.
    text: str
    run: Callable[[], object]
    shortcut: str = ""  # As on a PC; keys.py makes it fit a Mac.
    enabled: Callable[[], object] | None = None  # By default, whenever an encounter is open.
    offered: Callable[[], bool] = lambda: True  # False while its rule text is switched off.
    label: Callable[[], str] | None = None  # For a menu text that follows the state.
    checked: Callable[[], bool] | None = None
    short: str = ""  # For a button.
    hint: str = ""  # A key that works only while nothing is asked, and so is no shortcut.
    also: tuple[str, ...] = ()  # More shortcuts.
    repeats: bool = False  # While its key is held.
    icon: str = ""  # One of Lucide's, for its button.
    anywhere: bool = False  # Others wait while a library page hides the encounter.


def of_the_campaign(actions: Iterable[Action]) -> list[Action]:
    """The same actions, usable on every screen, and by default with no encounter open."""
    return [replace(action, anywhere=True, enabled=action.enabled or (lambda: True)) for action in actions]


def sequences(shortcut: str) -> list[QKeySequence]:
    return [QKeySequence(name) for name in bindings(shortcut)]


def bind(widget: QWidget, shortcuts: Iterable[str], run: Callable[[], object]) -> QShortcut:
    # One QShortcut with the keys of both layouts, on both signals, is what fires whichever layouts are installed.
    bound = QShortcut(widget)
    bound.setKeys([one for shortcut in shortcuts for one in sequences(shortcut)])
    bound.activated.connect(run)
    bound.activatedAmbiguously.connect(run)
    return bound


class Actions:
    def __init__(self, window: QWidget, desk: Desk, on_encounter: Callable[[], bool]) -> None:
        self.window = window
        self.desk = desk
        self.all: dict[str, Action] = {}
        self._on_encounter = on_encounter

    def register(self, actions: Iterable[Action]) -> None:
        for action in actions:
            self.all[action.key] = action
            if action.shortcut:
                shortcut = bind(self.window, (action.shortcut, *action.also), partial(self.trigger, action.key))
                shortcut.setAutoRepeat(action.repeats)

    def is_enabled(self, action: Action) -> bool:
        in_reach = action.anywhere or self._on_encounter()
        return in_reach and action.offered() and bool((action.enabled or self.desk.has_encounter)())

    def text_of(self, action: Action) -> str:
        return action.label() if action.label else action.text

    def trigger(self, key: str) -> None:
        action = self.all[key]
        if self.commit_typing() and self.is_enabled(action):
            self.desk.guard(action.run)

    def commit_typing(self) -> bool:
        return commit_typing(self.window)

    def button(self, key: str, *, primary: bool = False) -> Button:
        action = self.all[key]
        return Button(
            action.short or action.text, partial(self.trigger, key), action.shortcut, primary=primary, icon=action.icon
        )

    def icon_button(self, key: str, side: int = 30) -> IconButton:
        action = self.all[key]
        return IconButton(action.icon, action.text, partial(self.trigger, key), action.shortcut, side)


class ActionRow(QWidget):
    """Buttons for those of the given actions that can be used now."""

    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self._actions = actions
        self._row = row()
        self._shown: list[str] = []
        self.buttons: dict[str, Button] = {}
        self.setLayout(self._row)

    def show_actions(self, keys: Iterable[str], default: str = "", primary: str = "", accepts: str = "Enter") -> None:
        actions = self._actions
        usable = [key for key in keys if actions.is_enabled(actions.all[key])]
        if usable != self._shown:
            for key in set(self._shown) - set(usable):
                self._row.removeWidget(self.buttons[key])
                self.buttons[key].hide()
            for place, key in enumerate(usable):
                if key not in self.buttons:
                    self.buttons[key] = actions.button(key)
                if self._row.indexOf(self.buttons[key]) != place:
                    self._row.removeWidget(self.buttons[key])
                    self._row.insertWidget(place, self.buttons[key])
                    self.buttons[key].show()
            for before, after in pairwise(usable):
                QWidget.setTabOrder(self.buttons[before], self.buttons[after])
            self._shown = usable
        for key in usable:
            action = actions.all[key]
            self.buttons[key].set_caption(
                action.short or actions.text_of(action), accepts if key == default else hint_of(action)
            )
            self.buttons[key].set_primary(key in (default, primary))


def hint_of(action: Action) -> str:
    return spell(action.hint or action.shortcut)
