"""Groups, opponents and those who are out, in the table."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from druzhina_core.model import commands as cmd
from druzhina_core.model.sheet import Ability, Sheet
from druzhina_core.rules.fight.ending import proposed_ending
from druzhina_gui import i18n
from druzhina_gui.narration.log.brief import briefly
from druzhina_gui.narration.pieces import Cell, Token, plain
from druzhina_gui.panels.typed_modifiers import split_modifiers
from druzhina_gui.widgets.painting import is_cut
from druzhina_gui.widgets.rows.painter import text_area
from playing import FOES, HEROES


@pytest.fixture
def band(gm, game):
    blast = Ability("blast", 0, "1d6", resolve="check", aim="several", skill="Reflex", difficulty=10)
    game.add("Asta", HEROES, initiative=3, trained=True, abilities=(Ability("axe", 0, "1d8"), blast))
    game.do(cmd.Add(Sheet("Goblin", 7), FOES, 4, group=True))
    gm.open().press("N")
    return gm


@pytest.fixture
def fight(band):
    band.type("15\n5\n")
    assert band.game.actor == "Asta"
    return band


def click_piece(gm, row, column, wanted):
    view = gm.view
    box = view.visualRect(view.rows.index(row, view.rows.column_of(column)))
    at = next(at for x in range(box.left(), box.right()) if wanted(view.hit(at := QPoint(x, box.center().y()))))
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=at)


def test_g4_a_group_has_one_row_that_unfolds_and_a_cell_for_each(fight, game):
    gm, second = fight, game["Goblin 2"].id
    assert gm.cells("name") == ["Asta", "Goblin ×4\nact together"]
    click_piece(gm, 1, "health", lambda hit: isinstance(hit.piece, Cell) and hit.piece.who == second)
    gm.press("F2")
    gm.type("-5\n")
    assert gm.cells("health")[1] == "7 2 7 7 −5"
    click_piece(gm, 1, "name", lambda hit: isinstance(hit.piece, Token))
    assert len(gm.desk.selection) == 4
    gm.press("Right", "Down", "Down")
    assert gm.desk.selection == (second,)
    gm.press("Left")
    assert len(gm.cells("name")) == 2
    gm.press("F2")
    gm.type("Raiders\n")
    gm.press("Alt+Up")
    assert gm.cells("name") == ["Raiders ×4\nact together", "Asta"]


def test_the_dead_fold_away_when_the_turn_passes_and_come_back(fight, game):
    fight.desk.edit(game.ids("Goblin 1"), status="dead")
    assert len(fight.view.rows.rows[1].members) == 4
    fight.press("N")
    assert (fight.cells("health")[1], fight.cells("name")[1]) == ("7 7 7", "Goblin ×3\nact together · were 4")
    assert fight.window.screen_shown.folding.buttons["out"].caption == "Out: 1"
    fight.press("Shift+U")
    assert "Goblin 1" in fight.cells("name")


def test_g5_a_click_on_a_group_asks_how_many_an_area_catches(fight, game):
    fight.desk.do(cmd.Use(game["Asta"].id, 1, (game["Asta"].id,)))
    click_piece(fight, 1, "name", lambda hit: isinstance(hit.piece, Token))
    fight.type("2\n")
    assert len(fight.desk.pending.command.targets) == 3
    fight.type("4\n")
    assert fight.cells("name")[2:] == ["Goblin 1", "Goblin 2"]


def test_g2_only_the_aim_mark_changes_a_proposal(fight, game):
    fight.desk.do(cmd.EditSide(FOES, {"by_hand": False}))
    fight.press("N")
    assert fight.cells("aim") == ["4", ""]
    fight.click_cell(fight.view, 0, "name")
    assert not fight.desk.wishes.targets
    fight.click_cell(fight.view, 0, "aim")
    assert fight.desk.wishes.targets == (game["Asta"].id,)


def test_g6_the_reaction_cell_gives_and_shows_a_standing_order(fight):
    fight.click_cell(fight.view, 0, "reaction")
    fight.press("F2")
    fight.pick("always parry")
    assert fight.cells("reaction")[0] == "ready▾\nparries"


def test_a_condition_is_read_from_its_name_and_removed_by_its_cross(fight, game):
    fight.click_cell(fight.view, 0, "name")
    fight.press("E")
    fight.type("wet: attack -2\n")
    assert [(one.name, one.attack) for one in game["Asta"].effects] == [("wet", -2)]
    click_piece(fight, 0, "state", lambda hit: hit.on_cross)
    assert not game["Asta"].effects
    assert split_modifiers("в воде: атака -2, +1 к защите") == ("в воде", {"attack": -2, "defence": 1})


def test_a_value_that_the_edited_row_has_already_is_set_for_all_selected(fight, game):
    fight.desk.edit(game.ids("Goblin 3"), health=3)
    click_piece(fight, 1, "name", lambda hit: isinstance(hit.piece, Token))
    fight.view.edit_cell(fight.view.rows.rows[1].id, "health")
    fight.type("7\n")
    assert game["Goblin 3"].health == 7


def test_nothing_goes_on_past_a_refused_die_which_is_offered_as_a_total(band, game):
    band.type("22")
    band.press("N")
    assert not game.state.round
    assert band.view.focusWidget().text() == "=22"
    band.type("\n5\n")
    assert game.score("Asta") == 22


def test_g4_grouping_is_offered_for_copies_and_remembered(gm, game):
    gm.open().press("Ins")
    gm.type("Rat")
    box = gm.window.strip.page.grouping.box
    assert not box.isVisible()
    gm.window.strip.page.name.setText("3 Rat")
    assert not box.isChecked()
    box.click()
    gm.type("\t4\n")
    assert gm.cells("name") == ["Rat ×3\nact together"]
    assert game.campaign.settings.get("group_copies", bool, False)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_four_against_twenty_need_no_scrolling(gm, game, language):
    i18n.set_language(language)
    for name in ("Asta", "Bor", "Vesta", "Sir Gotem"):
        game.add(name, HEROES, 90, bonus=12, damage="1d6+6", trained=True, defence=18)
    for count in (8, 12):
        game.do(cmd.Add(Sheet(f"Goblin {'ab'[count > 8]}", 7), FOES, count, group=True))
    game.do(cmd.EditSide(FOES, {"by_hand": False, "ask_rolls": False}))
    game.do(cmd.EditSide(HEROES, {"ask_rolls": False}))
    game.do(cmd.GiveOrder(tuple(game.ids("Asta", "Bor", "Vesta", "Sir Gotem")), "none"))
    game.use_app_dice()
    gm.open().press("N", "Return")
    view = gm.view
    for _ in range(200):
        if proposed_ending(game.state):
            break
        if gm.desk.pending:
            gm.press("Alt+Return")
        elif game.state.get(game.state.actor).side == FOES:
            gm.press("Shift+Return")
        else:
            gm.press("N" if game.state.actor in game.state.turns[-1].series else "A")
        assert not view.verticalScrollBar().maximum()
        assert not view.horizontalScrollBar().maximum()
        for key in ("name", "health", "reaction"):
            column = view.rows.column_of(key)
            for place in range(view.rows.rowCount()):
                room = text_area(view.visualRect(view.rows.index(place, column))).width()
                assert not is_cut(view.rows.cell(place, column), room)
    assert proposed_ending(game.state)


def test_a_new_encounter_leaves_the_keys_to_its_buttons(gm):
    gm.open().press("Ctrl+N", "I")
    assert type(gm.window.strip.page).__name__ == "CueForm"


def test_a_groups_chip_goes_from_all_its_bearers_in_one_step(fight, game):
    goblins = game.ids("Goblin 1", "Goblin 2", "Goblin 3")
    fight.desk.select(goblins)
    fight.press("E")
    fight.type("wet: attack -2\n")
    click_piece(fight, 1, "state", lambda hit: hit.on_cross)
    assert [len(game.state.get(who).effects) for who in goblins] == [0, 0, 0]
    fight.press("Ctrl+Z")
    assert [len(game.state.get(who).effects) for who in goblins] == [1, 1, 1]


def test_one_condition_on_several_is_told_once(fight, game):
    fight.desk.select(game.ids("Asta", "Goblin 1"))
    fight.press("E")
    fight.type("wet: attack -2\n")
    (told,) = briefly(game.session.history.events(game.session.head - 1, game.session.head))
    assert plain(told.line) == "Asta, Goblin 1: wet"
