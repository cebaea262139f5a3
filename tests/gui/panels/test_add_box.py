"""A line of notes in the Add box."""

import pytest
from PySide6.QtWidgets import QApplication

from druzhina_core.campaign.changes import Edit
from druzhina_core.model import commands as cmd
from druzhina_core.model.sheet import Ability
from druzhina_gui import i18n
from playing import FOES, HEROES

BANDITS = "3 разбойника, здоровье 11, защита 12, дубина +3 1к6+1"


def box(gm, text=""):
    gm.open().press("Ins")
    form = gm.window.strip.add_form
    form.name.setText(text)
    return form


def cast(game):
    return [(one.name, one.side, one.health) for one in game.state.combatants.values()]


def test_a_line_makes_three_foes_with_a_preview_and_one_undo(gm, game):
    i18n.set_language("ru")
    form = box(gm)
    gm.type(BANDITS)
    assert form.title.text() == "Разбойник ×3 здоровье 11, защита 12, УР 1 · дубина +3, 1к6+1"
    gm.press("Return")
    assert cast(game) == [(f"Разбойник {n}", FOES, 11) for n in (1, 2, 3)]
    sheet = game["Разбойник 2"].sheet
    assert (sheet.defence, sheet.abilities, sheet.xp_value) == (12, (Ability("дубина", 3, "1d6+1"),), 0)
    assert (form.name.text(), form.called.isVisible(), form.health.isVisible()) == ("", False, True)
    gm.press("Ctrl+Z")
    assert cast(game) == []


def test_the_name_is_put_right_in_the_preview_and_outlasts_more_figures(gm, game):
    form = box(gm, "2 татя, хп 9")
    assert form.called.text() == "Татя"
    gm.press("Tab")
    gm.type("Тать")
    form.name.insert(", защ 13")
    assert form.title.text().startswith("Тать ×2 health 9, defence 13")
    gm.press("Return")
    assert (cast(game), QApplication.focusWidget()) == ([("Тать 1", FOES, 9), ("Тать 2", FOES, 9)], form.name)


def test_what_is_not_understood_is_marked_and_goes_to_the_notes(gm, game):
    assert "not understood: hates goats" in box(gm, "2 thugs, hp 9, ac 11, hates goats").title.text()
    gm.press("Return")
    assert game["Thugs 1"].sheet.notes == "hates goats"


@pytest.mark.parametrize(
    ("text", "health", "defence"), [("2 goblin ac 15, hp 5", 5, 15), ("2 goblins, hp 5", 5, 12), ("gob ac 10", 7, 10)]
)
def test_a_figure_or_two_change_a_creature_of_the_bestiary(gm, game, text, health, defence):
    box(gm, text)
    gm.press("Return")
    gm.type("7\n" if gm.desk.pending else "")
    sheet = next(iter(game.state.combatants.values())).sheet
    assert (sheet.name, sheet.max_health, sheet.defence, sheet.xp_value) == ("Goblin", health, defence, 20)


def test_a_line_without_health_asks_for_it(gm, game):
    form = box(gm, "2 smugglers, ac 14")
    gm.press("Return")
    assert (QApplication.focusWidget(), cast(game)) == (form.health, [])
    gm.type("8\n")
    assert (cast(game)[1], game["Smugglers 1"].sheet.defence) == (("Smugglers 2", FOES, 8), 14)


def test_a_hero_and_their_minion_join_the_players_even_after_the_foes(gm, game):
    game.add("Bor", HEROES)
    game.add("Orc")
    form = box(gm, "Asta (hero), hp 20, ac 14, bow +5 1d8")
    gm.press("Return")
    form.name.setText("Hound, hp 6, ac 11, master: Asta")
    gm.press("Return")
    asta, hound = game["Asta"], game["Hound"]
    assert (asta.side, asta.sheet.kind, asta.sheet.trained) == (HEROES, "hero", True)
    assert (hound.side, hound.master, hound.sheet.kind, hound.sheet.notes) == (HEROES, asta.id, "other", "")


def test_a_line_of_two_creatures_adds_both_though_each_is_asked_about(gm, game):
    game.start(Asta=20, Orc=5)
    form = box(gm, "2 rats, hp 3, ac 11; Ratter, hp 12, ac 13")
    assert form.title.text().startswith("Rats ×2, Ratter")
    gm.press("Return")
    gm.type("9\n8\n")
    gm.settle()
    gm.type("7\n")
    assert game.order == ["Asta", "Rats 1", "Rats 2", "Ratter", "Orc"]


def test_a_refused_line_stays_to_be_corrected(gm, game):
    game.do(cmd.EditSide(FOES, {"ask_rolls": False}))
    form = box(gm, "5000 rats, hp 3, ac 11")
    gm.press("Return")
    assert (cast(game), form.name.text(), bool(gm.notice)) == ([], "5000 rats, hp 3, ac 11", True)


def test_each_creature_of_a_line_is_the_bestiarys_as_it_would_be_alone(gm, game):
    box(gm, "2 goblins, hp 5; Orc, hp 7; Imp, hp 3")
    gm.press("Return")
    assert cast(game)[:3] == [("Goblin 1", FOES, 5), ("Goblin 2", FOES, 5), ("Orc", FOES, 7)]
    assert [game[name].sheet.abilities[0].name for name in ("Goblin 2", "Orc", "Imp")] == ["knife", "axe", ""]
    gm.press("Ctrl+Z")
    assert cast(game) == []


def test_a_creature_that_is_edited_after_its_name_was_typed_comes_as_edited(gm, game):
    form = box(gm, "Wolf, hp 9")
    (wolf,) = (one for one in game.campaign.bestiary.all().values() if one.sheet.name == "Wolf")
    gm.desk.change(Edit("bestiary", wolf.id, {"defence": 19}))
    form.accept()
    assert game["Wolf"].sheet.defence == 19
