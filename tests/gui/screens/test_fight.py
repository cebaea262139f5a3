import pytest
from PySide6.QtCore import Qt

from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.encounter import Ending
from druzhina_gui.desk.action import sequences
from playing import FOES, HEROES


@pytest.fixture
def skirmish(gm, game):
    game.add("Asta", HEROES, bonus=30, trained=True)
    game.start(Asta=15, Orc=10, Warg=5)
    return gm.open()


@pytest.mark.parametrize("russian_layout", [False, True], ids=["latin", "case_16_russian_layout"])
def test_a_whole_fight_by_keys(gm, game, russian_layout):
    gm.russian_layout = russian_layout
    gm.open()
    gm.press("Ins")
    gm.type("Аста\n20\nБор\n20\n")
    gm.type("Орк\t8\t2\t")
    gm.press("Down", "Return")
    gm.type("Варг\n6")
    gm.window.strip.add_form.reserve.setChecked(True)
    gm.press("Return", "Esc")
    assert gm.cells("name") == ["Аста", "Бор", "Орк 1", "Орк 2", "Варг"]

    gm.aim("Орк 1")  # The ambush, and a tie between the heroes.
    gm.press("B")
    gm.type("12\n12\n3\n2\n")
    assert "A tie at 12" in gm.strip
    gm.type("4\n9\n")
    assert (gm.cells("name")[:3], gm.cells("initiative")[:3]) == (["Орк 1", "Бор", "Аста"], ["103", "12", "12"])
    assert "Stealthy" in gm.strip
    gm.type("15\n4\n")
    assert game["Аста"].health == 16

    gm.press("N")  # A series that breaks.
    gm.aim("Орк 1")
    gm.press("A", "Ctrl+3")
    gm.type("14\n6\n")
    assert "Blow 2 of 3" in gm.strip
    gm.type("10\n")
    assert gm.cells("reaction")[1] == "lost▾"

    gm.press("N")  # An interruption in the middle of a blow, and a restart in the middle of that.
    gm.aim("Орк 1")
    gm.press("A")
    gm.type("18\n")
    gm.aim("Варг")
    gm.press("J")
    gm.type("17\n2")
    assert (game.actor, gm.cells("state")[3]) == ("Варг", "turn interrupted")
    gm.aim("Аста")
    gm.press("A")
    gm.type("13\n")
    gm.restart()
    assert "Аста may parry" in gm.strip
    gm.type("14\n")
    assert (game["Аста"].health, game["Аста"].reaction) == (16, "spent")
    gm.press("N")
    assert "18 against 10: hit" in gm.strip
    gm.type("5\n")

    gm.aim("Варг")
    gm.press("F")
    gm.aim("Орк 2")
    gm.press("D")
    gm.type("8\n")
    gm.press("Ctrl+Z")
    assert game["Орк 2"].health == 8
    gm.press("Ctrl+Shift+Z", "Return")
    assert game.state.ending == Ending("retreat", (HEROES,))
    assert "Аста parries, [14] against 13: success." in gm.log


def test_every_letter_shortcut_has_its_russian_twin(skirmish):
    lettered = [a.shortcut for a in skirmish.window.commands.all.values() if len(a.shortcut.split("+")[-1]) == 1]
    twins = [sequences(shortcut)[-1].toString()[-1] for shortcut in lettered if shortcut[-1].isalpha()]
    assert len(twins) > 15
    assert all("А" <= twin <= "Я" for twin in twins)


def test_no_two_actions_share_a_key(skirmish):
    keys = [key for action in skirmish.window.commands.all.values() for key in (action.shortcut, *action.also) if key]
    assert len(keys) == len(set(keys))


def test_next_turn_takes_one_key(skirmish, game):
    skirmish.press("N")
    assert (game.actor, skirmish.presses) == ("Orc", 1)


@pytest.mark.parametrize("asked", [True, False])
def test_a_whole_attack_takes_two_keys(skirmish, game, asked):
    game.use_app_dice()
    game.do(cmd.EditSide(HEROES, {"ask_rolls": asked}))
    skirmish.click_cell(skirmish.view, 1, "name")
    skirmish.press("A", "Return")
    assert (skirmish.presses, game.question) == (2, None)
    assert game["Orc"].health == 30 - game.events(ev.Damaged)[0].parts[0].roll.total < 30


def test_twelve_damage_to_several_rows_takes_four_keys(skirmish):
    skirmish.click_cell(skirmish.view, 1, "name")
    skirmish.click_cell(skirmish.view, 2, "name", Qt.KeyboardModifier.ShiftModifier)
    skirmish.type("d12\n")
    assert (skirmish.presses, skirmish.cells("health")) == (4, ["30 / 30", "18 / 30 −12", "18 / 30 −12"])


def test_letters_never_fire_while_a_name_is_typed(skirmish, game):
    skirmish.click_cell(skirmish.view, 1, "name")
    skirmish.press("F2")
    skirmish.type("Handan Тафв\n")
    assert (game.order[1], game.actor, game.question) == ("Handan Тафв", "Asta", None)


def test_an_unbound_letter_starts_no_editing(skirmish):
    skirmish.click_cell(skirmish.view, 1, "name")
    skirmish.type("ж\n")
    assert skirmish.cells("name")[1] == "Orc"


def test_wait_i_parry(skirmish, game):
    skirmish.press("N")
    skirmish.aim("Asta")
    skirmish.type("a15\n-7\n")
    assert game["Asta"].health == 23
    skirmish.press("Ctrl+R")
    assert "15 against 10: hit" in skirmish.strip
    skirmish.type("16\n")
    assert game["Asta"].health == 30


def test_a_warning_is_overruled_in_the_strip_and_logged(skirmish):
    skirmish.aim("Warg")
    skirmish.press("Shift+A")
    assert "acting out of turn" in skirmish.strip
    skirmish.type("\n15\n-2\n")
    assert "GM's ruling (Warg): acting out of turn." in skirmish.log


def test_the_arrows_retarget_an_attack_until_its_die_is_rolled(skirmish, game):
    skirmish.aim("Orc")
    skirmish.press("A", "Down")
    skirmish.type("10\n")
    skirmish.press("Up")
    skirmish.type("4\n")
    assert (game["Orc"].health, game["Warg"].health) == (30, 26)


def test_a_mistyped_die_is_explained_and_stays_for_correction(skirmish):
    skirmish.aim("Orc")
    skirmish.type("a21\n")
    assert (skirmish.notice, skirmish.window.strip.asking.input.selectedText()) == ("A d20 cannot show 21.", "21")


def test_effect_check_and_note_by_keys(skirmish, game):
    skirmish.aim("Orc")
    skirmish.type("erage\t2\t\t-2\n")
    assert (skirmish.cells("state")[1], skirmish.cells("defence")[1]) == ("rage · 2", "8\n10−2")
    skirmish.type("cswim\t3\t12\n9\n")
    skirmish.type("lA horn sounds\n")
    assert "Orc, swim: [9] + 3 = 12 against 12: success." in skirmish.log
    assert skirmish.log.endswith("Note: A horn sounds")


def test_initiative_in_one_pass(gm, game):
    game.use_app_dice()
    game.do(cmd.EditSide(FOES, {"ask_rolls": False}))
    game.add("Scout")
    for name, modifier in (("Asta", 100), ("Bor", 200), ("Tim", 300)):
        game.add(name, HEROES, initiative=modifier)
    game.add("Orc", count=8)
    gm.open()
    gm.type("n")
    assert "Asta: initiative" in gm.strip
    gm.type("12\n")
    gm.press("Down")
    gm.type("7\n\n")
    scores = gm.cells("initiative")
    assert (scores[0], scores[2], len(game.order)) == ("307", "112", 12)
    assert 201 <= int(scores[1]) <= 220


def test_selecting_an_ally_to_bring_them_in_does_not_turn_the_blow_on_them(gm, game):
    game.add("Asta", HEROES)
    game.add("Squire", HEROES, reserve=True)
    game.start(Asta=15, Orc=5)
    game.strike("Asta", "Orc")
    gm.open().desk.select(game.ids("Squire"))
    assert game.session.pending.command.target == game["Orc"].id
