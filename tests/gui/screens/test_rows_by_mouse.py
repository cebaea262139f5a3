"""What the fight's rows show of the last action, and what a click on them does."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.cue import Cue
from druzhina_core.model.resources import Resource
from druzhina_core.model.sheet import Ability, Condition, Sheet
from druzhina_core.model.tactics import Wishes
from druzhina_gui import i18n, theme
from druzhina_gui.examples.install import add_examples
from druzhina_gui.narration.pieces import Bar, Gauge, Icon, Pips
from druzhina_gui.screens.fight.marks import Marks
from druzhina_gui.widgets.painting import is_cut
from druzhina_gui.widgets.rows.painter import text_area
from playing import FOES, HEROES


@pytest.fixture
def duel(gm, game):
    game.add("Asta", HEROES, trained=True, max_stamina=4, resources=(Resource("mana", 3),))
    game.add("Orc")
    game.add("Warg")
    game.start(Asta=15, Orc=10, Warg=5)
    return gm.open()


def press(gm, widget, at=None):
    """Through the window, which moves the keyboard as a real click does."""
    at = widget.mapTo(gm.window, at or widget.rect().center())
    pause = QApplication.doubleClickInterval() + 1  # Only in the event's time stamp.
    QTest.mouseClick(gm.window.windowHandle(), Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, at, pause)
    QApplication.processEvents()


def touch(gm, row, column, kind, pip=0):
    view = gm.view
    box = view.visualRect(view.rows.index(row, view.rows.column_of(column)))
    points = (QPoint(x, box.center().y()) for x in range(box.left(), box.right()))
    press(
        gm,
        view.viewport(),
        next(at for at in points if isinstance(view.hit(at).piece, kind) and view.hit(at).pip == pip),
    )


def test_health_is_changed_by_the_mouse_alone_or_by_typing_and_counts_for_the_actor(duel, game):
    touch(duel, 1, "health", Bar)
    pad = duel.view.pad
    for button in (pad.five_more, pad.more, pad.more, pad.less, pad.damage):
        press(duel, button)
    assert (duel.cells("health")[1], game.events(ev.Damaged)[-1].by) == ("24 / 30 −6", game["Asta"].id)
    assert (pad.isVisible(), duel.view.hasFocus()) == (False, True)
    touch(duel, 1, "health", Bar)
    duel.type("+4\n")
    assert duel.cells("health")[1] == "28 / 30 +4"


def test_a_step_keeps_healing_healing(duel, game):
    touch(duel, 1, "health", Bar)
    duel.type("20\n")
    touch(duel, 1, "health", Bar)
    duel.type("+3")
    press(duel, duel.view.pad.more)
    duel.press("Enter")
    assert game["Orc"].health == 14


def test_a_double_click_on_a_cross_spends_no_pip_that_slides_under_it(gm, game):
    game.add("Asta", HEROES, resources=(Resource("Rage", 5),))
    game.add("Orc")
    game.start(Asta=15, Orc=10)
    game.do(cmd.AddEffect(game.ids("Asta"), Condition("Hex")))
    view = gm.open().view
    box = view.visualRect(view.rows.index(0, view.rows.column_of("state")))
    points = [QPoint(x, box.center().y()) for x in range(box.left(), box.right())]
    for at in [at for at in points if view.hit(at).on_cross][::3]:
        gm.double_click(view.viewport(), at)
        assert gm.cells("state")[0] == "Rage ●●●●●"
        gm.press("Ctrl+Z")
    assert len(game["Asta"].effects) == 1


def test_an_aim_mark_adds_to_those_whom_an_area_is_proposed_for_or_takes_one_off(gm, game):
    breath = Ability("breath", damage="2d6", resolve="check", aim="several", skill="Agility", difficulty=14)
    game.add("Witch", abilities=(breath,))
    for name in "ABCDE":
        game.add(name, HEROES)
    game.do(cmd.EditSide(FOES, {"by_hand": False}))
    game.start(Witch=20, A=9, B=8, C=7, D=6, E=5)
    before = gm.open().cells("aim")[1:]
    aimed, spared = before.index("1"), next(at for at, cell in enumerate(before) if cell != "1")
    gm.click_cell(gm.view, spared + 1, "aim")
    assert gm.cells("aim").count("1") == before.count("1") + 1
    gm.click_cell(gm.view, aimed + 1, "aim")
    assert (gm.cells("aim").count("1"), gm.cells("aim")[aimed + 1] == "1") == (before.count("1"), False)


def test_a_click_on_health_changes_nothing_by_itself_and_takes_no_command_or_die(duel, game):
    head = game.session.head
    touch(duel, 1, "health", Bar)
    duel.type("5")
    duel.press("Esc")
    assert (game.session.head, duel.desk.selection) == (head, game.ids("Orc"))
    touch(duel, 1, "health", Bar)
    duel.press("A")
    touch(duel, 2, "health", Bar)
    assert (duel.desk.pending.command.targets, duel.view.pad.isVisible()) == (game.ids("Warg"), False)


def test_pips_and_the_reaction_are_spent_and_restored_by_a_click_that_selects_nobody(duel, game):
    for pip in (1, 1, 4):
        touch(duel, 0, "stamina", Pips, pip)
    touch(duel, 0, "state", Gauge, 2)
    touch(duel, 0, "reaction", Icon)
    assert (game["Asta"].stamina, duel.cells("state")[0], game["Asta"].reaction) == (3, "mana ●●○", "spent")
    touch(duel, 0, "reaction", Icon)
    assert (game["Asta"].reaction, duel.desk.selection) == ("ready", ())


def test_a_mark_lasts_until_the_next_action_and_undo_reverses_it(duel, game, monkeypatch):
    monkeypatch.setattr(theme, "motion", lambda: True)
    duel.desk.edit(game.ids("Orc"), health=0)
    assert (duel.cells("turn")[1], duel.cells("health")[1]) == ("falls", "0 / 30 −30")
    assert duel.view.flash.tones == {game["Orc"].id: "bad"}
    monkeypatch.setattr(theme, "motion", lambda: False)
    duel.press("Ctrl+Z")
    assert (duel.cells("turn")[1], duel.cells("health")[1], duel.view.flash.tones) == ("", "30 / 30 +30", {})
    duel.press("N")
    assert duel.cells("health")[1] == "30 / 30"


def test_g3_the_mark_of_a_run_is_its_whole_change_across_the_players_answers(game):
    game.do(cmd.EditSide(FOES, {"by_hand": False, "ask_rolls": False}))
    game.add("Asta", HEROES, kind="hero")
    for name, damage in (("Orc", "3"), ("Warg", "4")):
        game.add(name, abilities=(Ability("spit", damage=damage, resolve="check", skill="Reflex", difficulty=30),))
    game.start(Orc=15, Warg=10, Asta=5)
    marks, session, seen = Marks(), game.session, []
    marks.follow(session)
    session.play(Wishes(), on=True)
    while session.pending:
        marks.follow(session)
        session.enter("2")
        marks.follow(session)
        seen.append(marks.changes[game["Asta"].id])
    assert seen == [-3, -7]


def test_the_fold_line_says_who_comes_when(duel, game):
    duel.desk.do(cmd.Add(Sheet("Leech", 3), FOES, 1, reserve=True))
    duel.desk.do(cmd.SetCue(Cue("", "round", 4, brings=game.ids("Leech"))))
    duel.press("N")
    assert duel.window.screen_shown.folding.buttons["reserve"].caption == "Round 4: Leech"
    assert "Leech" not in duel.cells("name")


def test_twelve_rows_grow_compact_and_need_no_scrolling(duel):
    assert duel.view.rowHeight(0) == 42
    duel.desk.do(cmd.Add(Sheet("Rat", 3), HEROES, 9, reserve=True))
    duel.press("Shift+U")
    QApplication.processEvents()
    assert (len(duel.cells("name")), duel.view.verticalScrollBar().maximum()) == (12, 0)


def test_a_casters_state_is_whole_and_large_text_drops_columns_rather_than_cut_them(gm, game):
    def cut(key, lines):
        view = gm.view
        column = view.rows.column_of(key)
        room = text_area(view.visualRect(view.rows.index(0, column))).width()
        return [
            row.one.name
            for at, row in enumerate(view.rows.rows)
            if is_cut(view.rows.cell(at, column), room, most_rows=lines)
        ]

    i18n.set_language("ru")
    game.id = add_examples(game.campaign).ids["boss"]
    gm.open()
    assert cut("state", 2) == []
    gm.shell.restyle(zoom=150)
    gm.settle()
    assert (gm.view.horizontalScrollBar().maximum(), "opponent" in gm.view.dropped) == (0, True)
    assert "→" in gm.cells("name")[0]


def test_sides_and_cues_have_menus_of_what_fits_the_row(gm, game):
    game.do(cmd.SetCue(Cue("dawn")))
    screen = gm.open().window.screen_shown
    for view, choice in ((screen.sides, "make peace"), (screen.cues, "Remove")):
        view.select([view.rows.rows[0].id])
        view.customContextMenuRequested.emit(QPoint())
        gm.pick(choice)
    assert (game.state.sides[HEROES].hostile_to, game.state.cues) == ((), {})


@pytest.mark.parametrize("item", ["Flee", "Attack"])
def test_a_rows_menu_means_that_row_though_it_is_still_selected_from_the_last_turn(gm, game, item):
    game.add("Asta", HEROES)
    game.add("Bor", HEROES)
    game.add("Orc")
    game.add("Warg")
    game.start(Asta=20, Bor=15, Orc=10, Warg=5)
    gm.open().aim("Warg")
    gm.press("N")
    at = gm.view.visualRect(gm.view.rows.index(3, gm.view.rows.column_of("name"))).center()
    QTest.mouseClick(gm.view.viewport(), Qt.MouseButton.RightButton, pos=at)
    gm.view.customContextMenuRequested.emit(at)
    menu = QApplication.activePopupWidget()
    next(one for one in menu.actions() if one.text().startswith(item)).trigger()
    menu.close()
    if item == "Flee":
        assert (game["Bor"].status, game["Warg"].status) == ("active", "fled")
    else:
        assert gm.desk.pending.command.targets == game.ids("Warg")
