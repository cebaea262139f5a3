"""What the menus hold. The palette has every action; a menu has only those that a GM would look for in it."""

from collections.abc import Iterable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from druzhina_gui.desk.action import Action, Actions
from druzhina_gui.i18n import later
from druzhina_gui.keys import usual
from druzhina_gui.widgets.buttons import menu_text
from druzhina_gui.widgets.rows.menu import Choices

# Each string is a run of actions' keys between two separators.
_LOOK = ("zoom_in zoom_out reset_view", "theme_dark theme_light motion", "language_ru language_en")
MENUS = {
    later("File"): (
        "new compose run_again examples leave_examples",
        "new_campaign open_campaign recent0 recent1 recent2",
        "save_copy restore",
        "import import_folder paste undo_import export export_bestiary",
        "print packet quit",
    ),
    later("Edit"): ("undo redo reopen", "add add_party add_cue add_treasure note"),
    later("Fight"): ("next ambush play_on", "attack damage heal effect check tactics", "reroll", "end resume"),
    later("Battle"): ("armies bodyguards", "battle_turn roll_all duel", "end_battle"),
    later("Campaign"): ("apply take_back", "rest award gain", "write_entry recap", "page_rules"),
    later("View"): ("sidebar players log_arithmetic", *_LOOK),
    later("Help"): ("palette help manual", "about"),
}
SETTINGS = ("page_conditions page_rules page_trash", *_LOOK, "help manual")
# The order of the palette, and of the list of keys.
GROUPS = (
    *("encounters", "campaigns", "copies", "exchange", "leaving", "history", "roster", "records"),
    *("flow", "blows", "harm", "ending", "order", "moves", "battle", "rolls", "guards", "outcome"),
    *("results", "party", "chronicle", "tabs", "pages", "panels", "zoom", "theme", "language", "help", "about"),
)


def pop_up(actions: Actions, runs: Iterable[str], at: QPoint, own: Choices = ()) -> None:
    menu = QMenu(actions.window)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    fill_menu(menu, actions, runs, own)
    if not menu.isEmpty():
        menu.popup(at)


def fill_menu(menu: QMenu, actions: Actions, runs: Iterable[str], own: Choices = ()) -> None:
    """Menus are filled as they open, so they are never stale. `own` come before the actions."""
    menu.clear()
    for text, choose in own:
        menu.addAction(menu_text(text)).triggered.connect(lambda _=False, choose=choose: actions.desk.guard(choose))
    for run in runs:
        offered = [action for key in run.split() if (action := actions.all.get(key)) and action.offered()]
        if offered and not menu.isEmpty():
            menu.addSeparator()
        for action in offered:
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


def release_keys(menu: QMenu) -> None:
    """For a menu that closes. macOS offers every key to the menu bar first, which would take letters from fields."""
    for item in menu.actions():
        item.setShortcut(QKeySequence())


def in_order(actions: Actions) -> list[Action]:
    return sorted(actions.all.values(), key=lambda action: GROUPS.index(action.group))
