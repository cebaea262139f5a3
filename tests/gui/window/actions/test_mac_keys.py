"""Every action and every hint, as on a Mac laptop."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QLabel, QMenu, QWidget

from druzhina_gui import i18n, keys
from druzhina_gui.desk.action import sequences
from druzhina_gui.examples.install import add_examples
from druzhina_gui.screens.players import Players
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.window.actions.help import Help
from druzhina_gui.window.actions.menus import fill_menu
from druzhina_gui.window.actions.palette import Palette
from druzhina_gui.window.actions.row_menu import row_menu

NOT_ON_A_LAPTOP = r"Ins|Del|F\d+|Home|End|PgUp|PgDown|Menu|Print|Pause"
# Ctrl stands for the Command key here, and Meta for Control.
TAKEN_BY_MACOS = {
    *(f"Ctrl+{key}" for key in ("H", "M", "Q", "W", "Tab", "Space", "`", ",", "?", "Shift+Tab", "Shift+Q", "Shift+/")),
    *(f"Ctrl+Shift+{digit}" for digit in "345"),
    *(f"Ctrl+Alt+{key}" for key in ("H", "M", "D", "Esc", "Space")),
    *(f"Meta+{key}" for key in ("Space", "Up", "Down", "Left", "Right", "Ctrl+Q", "Ctrl+F", "Ctrl+Space")),
}
PC_SPELLING = re.compile(r"\b(Ctrl|Alt|Shift|Ins|Del|F[1-9][0-2]?|Return)\b|Enter$")


@pytest.fixture
def on_mac(monkeypatch):
    monkeypatch.setattr(keys, "ON_MAC", True)


@pytest.fixture
def mac(on_mac, gm, game):
    game.start(Asta=15, Orc=10, Warg=5)
    return gm.open()


def keyed(gm):
    return [action for action in gm.window.commands.all.values() if action.shortcut]


def test_every_key_is_on_a_laptop_and_not_the_systems_own(mac):
    offered = {action.key: keys.usual(action.shortcut) for action in keyed(mac)}
    assert len(offered) > 50
    assert [key for key in offered.values() if re.fullmatch(NOT_ON_A_LAPTOP, key.rpartition("+")[2])] == []
    taken = [QKeySequence(key) for key in TAKEN_BY_MACOS]
    assert [action for action, key in offered.items() if QKeySequence(key) in taken] == ["quit"]


def test_no_stand_in_is_another_actions_key(mac):
    bound = [key.toString() for one in keyed(mac) for name in (one.shortcut, *one.also) for key in sequences(name)]
    assert [key for key in bound if not key or bound.count(key) > 1] == []


@pytest.mark.parametrize("russian_layout", [False, True])
def test_every_offered_key_reaches_its_action_once(on_mac, gm, monkeypatch, russian_layout):
    reached = []
    monkeypatch.setattr("druzhina_gui.desk.action.Actions.trigger", lambda _, key: reached.append(key))
    gm.open().russian_layout = russian_layout
    gm.window.setFocus()
    for title in gm.window.menuBar().actions():  # Filled menus add no keys of their own.
        title.menu().aboutToShow.emit()
    gm.press(*(keys.usual(action.shortcut) for action in keyed(gm)))
    assert reached == [action.key for action in keyed(gm)]


def test_backspace_removes_from_a_table_but_only_erases_in_a_field(mac, game):
    mac.aim("Warg")
    mac.press("Ctrl+Shift+N")
    mac.type("Hag")
    mac.press("Backspace")
    assert (QApplication.focusWidget().text(), len(game.state.combatants)) == ("Ha", 3)
    mac.press("Esc")
    mac.aim("Warg")
    mac.press("Backspace")
    assert [one.sheet.name for one in game.state.combatants.values()] == ["Asta", "Orc"]
    mac.window.show_screen("bestiary")
    before = mac.cells("name")
    mac.click_cell(mac.view, 0, "name")
    mac.press("Backspace")
    assert mac.cells("name") == before[1:]


def test_backspace_removes_nobody_on_a_pc(gm, game):
    game.start(Asta=15, Orc=10)
    gm.open().aim("Orc")
    gm.press("Backspace")
    assert len(game.state.combatants) == 2


def test_space_edits_a_cell(mac, game):
    mac.click_cell(mac.view, 1, "health")
    mac.press("Space")
    mac.type("12\n")
    assert game["Orc"].health == 12


def test_the_players_screen_needs_no_f_keys(mac, qtbot):
    mac.press("Ctrl+Shift+E")
    screen = mac.window.screens.of(Players).screen
    both = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier
    qtbot.keyClick(screen, Qt.Key.Key_F, both)
    assert screen.isFullScreen()
    assert "⇧⌘F" in screen.windowTitle()
    qtbot.keyClick(screen, Qt.Key.Key_E, both)
    assert not screen.isVisible()


def test_menus_show_real_shortcuts_and_let_go_of_them(mac):
    shown = {}
    for menu in (title.menu() for title in mac.window.menuBar().actions()):
        menu.aboutToShow.emit()
        shown |= {item.text(): item.shortcut().toString() for item in menu.actions()}
        menu.aboutToHide.emit()
        assert all(item.shortcut().isEmpty() for item in menu.actions())
    assert not any("\t" in text for text in shown)
    assert (shown["Add a combatant"], shown["Damage"]) == ("Ctrl+Shift+N", "D")
    mac.aim("Orc")
    fill_menu(menu := QMenu(mac.window), mac.window.commands, row_menu(mac.window.commands))
    assert "Backspace" in [
        item.shortcut().toString() for item in menu.actions() if item.isShortcutVisibleInContextMenu()
    ]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_no_sentence_names_a_pcs_key(on_mac, script, language):
    with i18n.speaking(language):
        texts = script("translations").source_texts()
        said = [i18n.plural(text, text, 2) if counts else i18n.tr(text) for text, counts in texts.items()]
    assert [text for text in said if PC_SPELLING.search(text)] == []
    assert sum("⌘" in text for text in said) > 2


def test_no_button_tip_or_list_names_a_pcs_key(on_mac, gm, game):
    ids = add_examples(game.campaign).ids
    window = gm.open().window
    gm.desk.open(ids["skirmish"])
    gm.press("Down", "A")
    for name in (*window.screens.tabs, *window.screens.pages):
        window.show_screen(name)
    lists = (Help(window, gm.desk, window.commands).keys, Palette(window, gm.desk, window.commands).view)
    hints = [row.hint for view in lists for row in view.rows.rows]
    hints += [button.key for button in window.findChildren(Button)]
    hints += [one.toolTip() for one in window.findChildren(QWidget)]
    hints += [one.text() for one in window.findChildren(QLabel)]
    assert [hint for hint in hints if PC_SPELLING.search(hint)] == []
    assert {"⌘Z", "⇧⌘Z", "⌫", "⌥↑", "⌘↩"} <= set(hints)


@pytest.mark.parametrize(
    ("sentence", "spelled"),
    [
        ("Shift+click adds it. Press Ins, or Enter", "⇧-click adds it. Press ⇧⌘N, or ↩"),
        ("Enter a name. Enter two, and Delete Insects", "Enter a name. Enter two, and Delete Insects"),
    ],
)
def test_only_keys_are_respelled(on_mac, sentence, spelled):
    assert keys.spell_in(sentence) == spelled
