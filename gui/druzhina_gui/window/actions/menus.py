"""Where each group of actions stands in the menus."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from druzhina_gui.desk.action import Action, Actions
from druzhina_gui.i18n import later
from druzhina_gui.keys import usual
from druzhina_gui.widgets.buttons import menu_text

MENUS = {
    later("File"): ("encounters", "campaigns", "copies", "exchange", "leaving"),
    later("Edit"): ("history", "roster", "records"),
    later("Fight"): ("flow", "blows", "harm", "ending"),
    later("Order"): ("order", "moves"),
    later("Battle"): ("battle", "rolls", "guards", "outcome"),
    later("Campaign"): ("results", "party", "chronicle"),
    later("View"): ("tabs", "pages", "panels", "zoom", "theme", "language"),
    later("Help"): ("help", "about"),
}
# The few that a right click on a combatant offers.
_FOR_A_ROW = (
    "attack attack_with ambush damage heal effect check tactics sheet",
    "raise take_item join flee capture pick_up give_turn delay reveal retreat bodyguards",
    "group ungroup to_bestiary remove",
)


def fill_menu(menu: QMenu, actions: Actions, groups: Iterable[str]) -> None:
    """Menus are filled as they open, so they are never stale."""
    _fill(menu, actions, ([one for one in actions.all.values() if one.group == group] for group in groups))


def release_keys(menu: QMenu) -> None:
    """For a menu that closes. macOS offers every key to the menu bar first, which would take letters from fields."""
    for item in menu.actions():
        item.setShortcut(QKeySequence())


def fill_row_menu(menu: QMenu, actions: Actions) -> None:
    _fill(menu, actions, (filter(actions.is_enabled, [actions.all[key] for key in run.split()]) for run in _FOR_A_ROW))


def _fill(menu: QMenu, actions: Actions, runs: Iterable[Iterable[Action]]) -> None:
    menu.clear()
    for run in runs:
        if not menu.isEmpty():
            menu.addSeparator()
        for action in run:
            if action.offered():
                item = QAction(menu_text(actions.text_of(action)), menu)
                item.setMenuRole(QAction.MenuRole.NoRole)  # macOS would move an item by guessing from its words.
                # The item only shows the key. The window's own shortcut answers to it, in either layout.
                item.setShortcut(QKeySequence(usual(action.shortcut or action.hint)))
                item.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
                item.setShortcutVisibleInContextMenu(True)
                item.setEnabled(actions.is_enabled(action))
                item.setCheckable(action.checked is not None)
                item.setChecked(bool(action.checked and action.checked()))
                item.triggered.connect(lambda _=False, key=action.key: actions.trigger(key))
                menu.addAction(item)


def in_menu_order(actions: Actions) -> list[Action]:
    groups = [group for menu in MENUS.values() for group in menu]
    return sorted(actions.all.values(), key=lambda action: groups.index(action.group))
