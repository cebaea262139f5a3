"""T11: prepared notes and reinforcements."""

import pytest

from druzhina_core.analysis.forecast import Plan
from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.cue import Cue
from druzhina_core.rules.fight.cues import open_cues, reinforcements
from druzhina_core.rules.fight.ending import proposed_ending
from playing import FOES, HEROES, start_duel
from staging import play_batch


@pytest.fixture
def three(game):
    game.start(A=15, B=10, C=5)
    return game


def due(game):
    return [cue.text for cue in open_cues(game.state)]


def close(game, *answers, bring=True):
    game.do(cmd.CloseCues(tuple(cue.id for cue in open_cues(game.state)), bring), *answers)


def test_t11_a_cue_fires_once_and_again_after_an_undo(three):
    three.do(cmd.SetCue(Cue("wolves", "round", 3)))
    three.next(5)
    assert due(three) == []
    three.next()
    assert due(three) == ["wolves"]
    three.session.undo()
    assert due(three) == []
    three.next()
    close(three)
    three.next(6)
    assert (due(three), len(three.events(ev.CueFired))) == ([], 1)


@pytest.mark.parametrize(("when", "harmless"), [("half", 14), ("falls", 29)])
def test_t11_a_cue_watches_a_combatant(three, when, harmless):
    three.do(cmd.SetCue(Cue("now", when, who=three["B"].id)))
    three.hurt("B", harmless)
    assert due(three) == []
    three.hurt("B", 1)
    assert due(three) == ["now"]


@pytest.mark.parametrize(("initiative", "actors"), [(20, "AAA"), (10, "BBB"), (7, "CC"), (0, "AA")])
def test_t11_a_lair_acts_in_every_round(game, initiative, actors):
    game.do(cmd.SetCue(Cue("lair", "initiative", initiative)))
    game.start(A=15, B=10, C=5)
    seen = ""
    for _ in range(8):
        if due(game):
            seen += game.actor
            close(game)
        game.next()
    assert seen == actors


def test_t11_a_cue_of_a_battle_turn_brings_its_reserves(game):
    game.add("Rider")
    game.do(cmd.SetCue(Cue("riders", "battle_turn", 2, brings=game.ids("Rider"))))
    game.do(cmd.AddArmies((HEROES, FOES)))
    for expected in ([], ["riders"]):
        game.do(cmd.NextBattleTurn())
        assert (due(game), game["Rider"].reserve) == (expected, True)
    close(game)
    assert not game["Rider"].reserve


@pytest.mark.parametrize("bring", [True, False])
def test_t11_reinforcements_never_block_an_ending_and_can_come_early(game, bring):
    game.add("A", HEROES)
    game.add("Wolf")
    game.do(cmd.SetCue(Cue("", "round", 3, brings=game.ids("Wolf"))))
    game.start(A=15, B=10)
    game.hurt("B", 99)
    (cue,) = reinforcements(game.state)
    assert proposed_ending(game.state)
    game.do(cmd.CloseCues((cue.id,), bring), *[3] * bring)
    assert (reinforcements(game.state), "Wolf" in game.order, proposed_ending(game.state) is None) == ([], bring, bring)


def test_t11_an_encounter_that_is_run_again_has_its_cues_unfired(three):
    three.do(cmd.SetCue(Cue("bell", "round", 1)))
    _, again = three.campaign.create(cmd.RunAgain.of(three.state, "Again"))
    assert [(cue.text, cue.fired, cue.open) for cue in again.state.cues.values()] == [("bell", 0, False)]


@pytest.mark.parametrize(
    ("when", "number", "wolves_win"), [("round", 2, True), ("round", 90, False), ("falls", 1, True), ("hand", 1, False)]
)
def test_t11_the_forecast_plays_reinforcements(game, when, number, wolves_win):
    game.add("A", HEROES, 30, bonus=30, damage="10")
    game.add("B", health=50, damage="1")
    game.add("Wolf", health=500, bonus=30, damage="20", count=2)
    game.do(cmd.SetCue(Cue("", when, number, game["B"].id, game.ids("Wolf 1", "Wolf 2"))))
    assert play_batch(Plan(game.state), 0, 20).wins[FOES] == 20 * wolves_win


def test_t11_a_battles_reinforcements_are_no_part_of_a_duel(game):
    game.add("Wolf")
    game.do(cmd.SetCue(Cue("", "battle_turn", 2, brings=game.ids("Wolf"))))
    start_duel(game)
    assert reinforcements(game.state) == []


def test_t11_a_lair_follows_a_corrected_round_number(three):
    three.do(cmd.SetCue(Cue("lair", "initiative", 20)))
    for number in (12, 2):
        three.do(cmd.SetRound(number))
    close(three)
    three.next(3)
    assert (due(three), len(three.events(ev.CueFired))) == (["lair"], 2)


def test_t11_a_fight_whose_only_foes_come_by_a_cue_can_be_forecast(game):
    game.add("A", HEROES, 1, damage="0")
    game.add("Wolf", bonus=30)
    game.do(cmd.SetCue(Cue("", "round", 2, brings=game.ids("Wolf"))))
    assert play_batch(Plan(game.state), 0, 5).wins[FOES] == 5
