from itertools import groupby

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QLabel

from druzhina_gui import theme
from druzhina_gui.examples.install import add_examples
from druzhina_gui.preferences import Preferences
from druzhina_gui.window.actions.help import Help
from druzhina_gui.window.actions.menus import GROUPS, MENUS, SETTINGS
from druzhina_gui.window.actions.palette import Palette
from playing import HEROES


@pytest.mark.parametrize(("typed", "shown"), [("item", "items"), ("troll", "bestiary"), ("tavern", "results")])
def test_the_palette_finds_actions_creatures_and_encounters(gm, game, typed, shown):
    add_examples(game.campaign)
    gm.open().press("Ctrl+K")
    gm.window.findChild(Palette).activateWindow()
    QApplication.processEvents()
    gm.type(f"{typed}\n")
    assert gm.window.shown == shown


def test_f1_opens_the_rule_behind_the_question_with_the_tables_settings(gm, game):
    game.rules(parry_against="die")
    game.add("A", HEROES)
    game.add("B", trained=True)
    game.start(A=15, B=5)
    game.strike("A", "B", 15)
    gm.open().press("F1")
    dialog = gm.window.findChild(Help)
    text = " ".join(label.text() for label in dialog.cards[0].findChildren(QLabel))
    assert ("PARRY AND COUNTERATTACK" in text, "A parry must beat: the attack's die" in text) == (True, True)
    assert "Ctrl+K" in gm.cells("key", dialog.keys)
    dialog.close()


def stop_pressing(gm):
    timer = gm.window.findChild(QTimer, "zoom")
    assert timer.isActive()
    timer.timeout.emit()
    gm.settle()


def test_a_run_of_zoom_keys_builds_the_window_once(gm):
    first = gm.open().window
    gm.press("Ctrl+=", "Ctrl+=", "Ctrl+=", "Ctrl+=", "Ctrl+-")
    assert (gm.window, gm.notice) == (first, "Text size: 130%")
    stop_pressing(gm)
    assert (gm.window is first, theme.px(100)) == (False, 130)


def test_a_new_look_loses_no_typed_text(gm, game):
    game.start(Asta=20, Orc=1)
    first = gm.open().window
    gm.type("lthe bridge burns")
    first.commands.trigger("theme_light")
    assert (gm.window, "would be lost" in gm.notice) == (first, True)
    gm.press("Return")
    first.commands.trigger("theme_light")
    assert (gm.window is first, "the bridge burns" in gm.log) == (False, True)


def test_what_the_add_box_has_taken_holds_up_no_new_look(gm, game):
    first = gm.open().window
    gm.press("Ins")
    gm.type("Rat\t7\t2\n")
    first.commands.trigger("theme_light")
    assert (bool(game.state.combatants), gm.window is first) == (True, False)


def test_a_new_look_keeps_dragged_panels_and_makes_no_target_of_the_last_turns_row(gm, game):
    game.start(Asta=20, Bor=10, Orc=1)
    gm.open().aim("Orc")
    gm.press("N")
    splitter = gm.window.side_panel.parentWidget()
    splitter.moveSplitter(splitter.width() - 450, 1)
    gm.window.commands.trigger("theme_light")
    gm.settle()
    assert (gm.desk.selection, gm.desk.selected_in_this_turn()) == (game.ids("Orc"), ())
    assert abs(gm.window.side_panel.width() - 450) < 5


def test_zoom_and_panels_are_remembered(gm):
    gm.open().press("Ctrl+=")
    stop_pressing(gm)
    assert theme.font().pixelSize() == 14
    gm.press("F9")
    gm.window.splitter.setSizes([330, 600, 436])
    gm.close()
    saved = Preferences.load()
    assert (saved.zoom, saved.panels[0] > 280, bool(saved.geometry)) == (110, True, True)


def luminance(name):
    channels = [
        value / 12.92 if value <= 0.03928 else ((value + 0.055) / 1.055) ** 2.4 for value in QColor(name).getRgbF()[:3]
    ]
    return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2]


def contrast(colours, tone, ground):
    darker, lighter = sorted(luminance(colours[name]) for name in (tone, ground))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("colours", theme.THEMES.values(), ids=list(theme.THEMES))
def test_text_has_a_contrast_of_4_5_and_of_3_when_disabled(colours):
    grounds = ["window", "rail", "panel", "card", "field", "current", "selected"]
    pairs = [(tone, ground) for tone in ("plain", "muted", "accent", "good", "bad") for ground in grounds]
    pairs += [("plain", ground) for ground in colours if ground.startswith(("pill_", "bar_", "button", "hover"))]
    pairs += [("muted", ground) for ground in ("button", "hover", "pill_plain")]
    pairs += [("on_accent", "accent_fill"), ("on_die", "die_one"), ("on_die", "die_success")]
    assert [pair for pair in pairs if contrast(colours, *pair) < 4.5] == []
    assert [ground for ground in (*grounds, "button") if contrast(colours, "disabled", ground) < 3] == []


def test_motion_is_switched_off_for_good(gm):
    gm.open().window.commands.trigger("motion")
    assert (theme.motion(), Preferences.load().motion) == (False, False)


def test_tab_goes_from_the_table_to_the_strip_and_round_the_window(gm, game):
    game.start(A=15, B=5)
    window = gm.open().window
    regions = {
        "table": window.screen_shown,
        "strip": window.strip,
        "dice": window.side_panel,
        "header": window.header,
        "list": window.rail,
    }
    visited = []
    while not visited or not gm.view.hasFocus():
        gm.press("Tab")
        visited += [name for name, region in regions.items() if region.isAncestorOf(QApplication.focusWidget())]
    assert [name for name, _ in groupby(visited)] == ["strip", "dice", "header", "list", "table"]
    gm.press("Tab", "Tab", "Shift+Tab")
    assert QApplication.focusWidget().caption == "Attack"


@pytest.mark.parametrize(("page", "name"), [("party", "New hero"), ("bestiary", "New creature"), ("items", "New item")])
def test_ins_adds_to_a_library_page(gm, page, name):
    gm.open().window.show_screen(page)
    gm.press("Ins")
    assert name in gm.cells("name")
    gm.type("Yar\n")
    assert "Yar" in gm.cells("name")


def test_zooming_keeps_the_selection_and_the_side_page(gm, game):
    game.start(Asta=20, Orc=1)
    gm.open().desk.select(game.ids("Orc"))
    gm.press("S", "Ctrl+=")
    stop_pressing(gm)
    assert (gm.desk.selection, gm.window.side_panel.page) == (game.ids("Orc"), "sheet")


def test_the_menus_hold_at_most_70_items_and_the_palette_every_action(gm):
    window = gm.open().window
    keys = [key for runs in MENUS.values() for run in runs for key in run.split()]
    assert len(set(keys)) == len(keys) <= 70
    assert {*keys, *" ".join(SETTINGS).split()} - set(window.commands.all) == {"recent0", "recent1", "recent2"}
    assert {action.group for action in window.commands.all.values()} == set(GROUPS)
    palette = Palette(window, gm.desk, window.commands)
    for action in filter(lambda one: one.offered(), window.commands.all.values()):
        palette.search.setText(window.commands.text_of(action))
        assert action.key in [found.id for found in palette.view.rows.rows]
