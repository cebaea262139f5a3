"""Cues, delays, corrections, and numbers that are called out at the wrong moment."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.cue import Cue
from druzhina_core.model.party import Creature
from druzhina_core.model.sheet import Ability, Sheet
from druzhina_core.rules.base.questions import CriticalChoice
from druzhina_gui.reports.prep_sheet import prep_sheet
from druzhina_gui.reports.summary import summary
from druzhina_gui.reports.text import to_text
from playing import FOES, HEROES


@pytest.fixture
def four(gm, game):
    game.add("Asta", HEROES, kind="hero")
    game.add("Orc", trained=True, defence=15, abilities=(Ability("axe", 0, "1d8"), Ability("fist", 0, "1d4")))
    game.add("Wolf", HEROES, reserve=True)
    game.start(Asta=15, Orc=10, Imp=7, Rat=5)
    return gm.open()


def offer_of_the_log(gm, words):
    text = gm.window.side_panel.log.text
    text.customContextMenuRequested.emit(text.cursorRect(text.document().find(words)).center())


@pytest.mark.parametrize(("keys", "face", "weapon"), [("18", 18, "axe"), ("20", 20, "axe"), ("w2", 2, "fist")])
def test_a_number_at_the_offer_of_a_counterattack_is_its_die(four, game, keys, face, weapon):
    game.do(cmd.EditSide(FOES, {"ask_rolls": False}))
    game.use_app_dice()
    four.aim("Orc")
    four.type(f"a3\n{keys}\n")
    events = game.session.pending.events if game.question else game.events(ev.AttackRolled)
    counter = [event for event in events if isinstance(event, ev.AttackRolled)][1]
    assert (counter.face, counter.swing.weapon, counter.swing.counter) == (face, weapon, True)


def test_the_top_line_names_who_counterattacks(four):
    four.aim("Orc")
    four.type("a3\n\n")
    asking = four.window.strip.asking
    assert (asking.title.text(), asking.strike.isVisible()) == ("Counterattack: Orc → Asta, axe", False)


@pytest.mark.parametrize("number", ["15", "20", "1 4", "71"])
def test_a_number_at_a_choice_picks_nothing(four, game, number):
    four.aim("Imp")
    four.type(f"a20\n{number}\n")
    assert isinstance(game.question, CriticalChoice)
    assert four.notice.startswith(f"{number} looks like a die")


def test_f_is_for_the_actor_unless_someone_was_picked_in_this_turn(four, game):
    four.aim("Rat")
    four.press("N")
    assert four.window.strip.idle.buttons.buttons["flee"].caption == "Flees: Orc"
    four.press("F", "N")
    four.click_cell(four.view, four.cells("name").index("Rat"), "defence")
    four.press("F")
    assert [game[name].status for name in ("Orc", "Imp", "Rat")] == ["fled", "active", "fled"]


def test_nothing_is_recorded_on_the_way_to_a_reserve(four, game):
    four.aim("Orc")
    four.press("A")
    entries = list(game.session.history.entries)
    four.press("Down")
    assert game.session.pending.command.target == game["Imp"].id
    four.press("Down", "Down")
    assert (game.session.history.entries, game.session.pending.command.target) == (entries, game["Orc"].id)
    four.press("Up")
    four.type("15\n4\n")
    assert game["Rat"].health == 26


def test_the_initiative_column_does_what_its_buttons_say(gm, game):
    game.add("Asta", HEROES)
    game.add("Orc")
    gm.open().press("N")
    gm.type("12\n7")
    gm.click(gm.window.strip.asking.cancel_button)
    assert (game.state.round, game.question) == (0, None)
    game.use_app_dice()
    gm.press("N", "Down")
    gm.type("20\n\n")
    assert (game.state.round, game.score("Orc")) == (1, 20)
    gm.desk.play(lambda session: session.undo())
    gm.press("N", "Return")
    assert game.state.round == 1


def test_a_delay_is_one_key(four, game):
    four.press("Z")
    assert (game.actor, game.order) == ("Orc", ["Orc", "Asta", "Imp", "Rat"])
    four.aim("Rat")
    four.press("Z")
    assert (game.actor, game.order) == ("Asta", ["Asta", "Imp", "Rat", "Orc"])


def test_rows_move_by_keys_and_by_drag(four, game):
    four.aim("Rat")
    four.press("Alt+Up", "Alt+Up")
    assert game.order == ["Asta", "Rat", "Orc", "Imp"]
    view = four.view
    start, end = (view.visualRect(view.rows.index(row, view.rows.column_of("name"))).center() for row in (0, 2))
    QTest.mousePress(view.viewport(), Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(view.viewport(), end)
    QTest.mouseRelease(view.viewport(), Qt.MouseButton.LeftButton, pos=end)
    assert (game.order, game.actor) == (["Rat", "Orc", "Asta", "Imp"], "Asta")


def test_a_cue_is_written_in_prep_and_brings_its_reserves_with_one_key(gm, game):
    game.add("Asta", HEROES)
    game.add("Orc")
    game.add("Wolf", reserve=True)
    game.do(cmd.Describe("Ford", "The water is deep"))
    gm.open().desk.select(game.ids("Wolf"))
    gm.window.screen_shown.take_focus()
    gm.type("iround 2: the wolves come\n")
    assert all(words in to_text(prep_sheet(game.state)) for words in ("Round 2", "the wolves come"))
    gm.press("N")
    gm.type("15\n5\nn")
    bar = gm.window.screen_shown.cues
    assert (bar.notes.text(), bar.banner.isVisible()) == ("The water is deep", False)
    gm.press("N")
    assert bar.text.text() == "Round 2. the wolves come"
    gm.type("y3\n")
    assert (game.order, bar.banner.isVisible()) == (["Asta", "Orc", "Wolf"], False)
    assert "wolves" not in to_text(summary(game.session, with_log=True, for_players=True))


def test_an_ending_says_that_reinforcements_are_due(gm, game):
    game.add("Asta", HEROES)
    game.add("Wolf")
    game.do(cmd.SetCue(Cue("howls", "round", 4, brings=game.ids("Wolf"))))
    game.start(Asta=15, Orc=5)
    game.hurt("Orc", 99)
    assert gm.open().window.screen_shown.cues.text.text() == "Reinforcements are still due (Round 4). howls"


def test_t13_a_name_is_revealed_with_one_key_and_the_past_keeps_the_old_one(four, game):
    four.desk.edit(game.ids("Orc"), alias="Stranger")
    game.hurt("Orc", 3)
    assert "Orc" not in to_text(summary(game.session, with_log=True, for_players=True))
    four.aim("Orc")
    four.press("X")
    game.hurt("Orc", 4)
    told = to_text(summary(game.session, with_log=True, for_players=True))
    assert all(words in told for words in ("Stranger: damage 3", "Stranger turns out to be: Orc", "Orc: damage 4"))


def test_a_line_of_the_log_is_corrected_and_shows_both_figures(four, game):
    four.aim("Imp")
    four.type("a15\n9\nnnn")
    offer_of_the_log(four, "Asta → Imp")
    four.pick("Correct the damage: Imp, 9")
    four.type("4\n")
    assert (game["Imp"].health, "(Imp: 9, corrected to 4)" in four.log) == (26, True)
    assert "(Imp: 9, corrected to 4)" in to_text(summary(game.session, with_log=True))
    four.press("Ctrl+Z")
    assert "corrected" not in four.log


def test_the_log_undoes_back_to_a_line(four, game):
    four.aim("Imp")
    four.type("a15\n9\nnnn")
    offer_of_the_log(four, "Asta → Imp")
    four.pick("Undo all")
    assert (game.actor, game["Imp"].health) == ("Asta", 21)
    four.press("Ctrl+Y")
    assert game.actor == "Orc"


def test_a_bestiary_edit_is_offered_to_copies_that_have_not_fought(gm, game):
    ghoul = Sheet("Ghoul", 12)
    game.put(Creature("g", ghoul))
    encounters = []
    for started in (True, False, False):
        game.new_encounter()
        game.do(cmd.Add(ghoul, FOES, 2))
        game.edit("Ghoul 2", defence=17)
        if started:
            game.start(**{"Ghoul 1": 3, "Ghoul 2": 4})
        encounters.append(game.id)
    gm.open().window.show_records("bestiary", ["g"])
    page = gm.window.screen_shown
    for change in ({"defence": 13}, {"max_health": 20}):
        page.edit(page.shown, **change)
    gm.click(page.copies.update_button)
    found = [
        [(one.sheet.defence, one.health) for one in game.campaign.open(key).state.combatants.values()]
        for key in encounters
    ]
    assert (found, page.copies.isVisible()) == ([[(10, 12), (17, 12)], *[[(13, 20), (17, 20)]] * 2], False)


def test_undoing_a_die_keeps_the_new_aim(four, game):
    four.aim("Orc")
    four.press("A", "Down")
    four.type("15\n")
    four.press("Ctrl+Z")
    assert game.session.pending.command.target == game["Imp"].id


def test_t13_a_linked_bodyguard_keeps_their_false_name(game):
    game.add("Asta", HEROES, kind="hero", skill=3)
    game.add("Morana", HEROES)
    game.edit("Morana", alias="Stranger")
    game.do(cmd.AddBodyguards(game["Asta"].id, link=game["Morana"].id))
    game.do(cmd.AddArmies((HEROES, FOES)))
    game.do(cmd.NextBattleTurn())
    game.do(cmd.RollInBattle(game.ids("Asta")), "122")
    game.answer(game.question.options[0])
    game.do(cmd.EndBattle(None), 6)
    told = to_text(summary(game.session, with_log=True, for_players=True))
    assert ("Stranger takes the wound" in told, "Morana" in told) == (True, False)


def test_a_lone_foe_needs_no_selecting(gm, game):
    game.start(Asta=15, Orc=5)
    gm.open().type("a15\n4\nna15\n3\n")
    assert (game["Orc"].health, game["Asta"].health) == (26, 27)


def test_typed_health_and_attack_keep_the_rest_of_a_creature(gm, game):
    game.put(Creature("g", Sheet("Ghast", 12, defence=17, abilities=(Ability("spit", 2, "1d4", ranged=True),))))
    gm.open().press("Ins")
    gm.type("ghast\t11\t\t\t\t5\n")
    added = game["Ghast"]
    assert (added.side, added.health, added.sheet.defence) == (FOES, 11, 17)
    assert added.sheet.abilities == (Ability("spit", 5, "1d4", ranged=True),)
