"""Cues, delays, moved rows and corrections."""

import pytest

from druzhina_core.analysis.forecast import Plan
from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Duration, Effect
from druzhina_core.model.cue import Cue
from druzhina_core.model.encounter import Ending
from druzhina_core.model.sheet import Sheet
from druzhina_core.play.figures import correction_of, figures_of
from druzhina_core.play.statistics import statistics
from druzhina_core.refusal import Reason
from druzhina_core.rules.base.questions import AmountRoll, Caution
from druzhina_core.rules.fight.cues import open_cues, reinforcements
from druzhina_core.rules.fight.ending import proposed_ending
from druzhina_core.rules.results.rewards import xp_shares
from playing import FOES, HEROES, refused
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


def test_t12_a_delayed_turn_keeps_its_place(three):
    three.do(cmd.Delay(three["B"].id))
    assert [three.actor, *three.next(5)] == list("BACBAC")


def test_t12_nothing_ticks_or_returns_twice(game):
    game.start(C=20, A=15, B=10)
    who = game["A"].id
    for name, edge in (("burn", "start"), ("haste", "end")):
        game.do(cmd.AddEffect((who,), Effect(name, health=-1, duration=Duration(who, edge, 5))))
    game.next()
    game.do(cmd.Delay())
    game.edit("A", reaction="spent")
    assert game.next(2) == ["A", "C"]
    assert (game["A"].health, game["A"].reaction, [one.duration.left for one in game["A"].effects]) == (
        28,
        "spent",
        [4, 4],
    )


def test_t12_a_delay_needs_someone_who_acts_later(three):
    three.next()
    with refused(Reason.HAS_NO_TURN_LEFT, name="A"):
        three.do(cmd.Delay(three["A"].id))
    three.strike("B", "A", 2)
    three.do(cmd.Delay())
    assert three.question.breach == "delay_after_acting"
    three.session.cancel()
    three.next()
    with refused(Reason.NOBODY_ACTS_LATER):
        three.do(cmd.Delay())


def test_t12_a_moved_row_costs_and_gives_no_turn(three):
    three.next()
    three.do(cmd.MoveRow(*three.ids("A", "C")))
    assert (three.order, three.score("A"), three.next(4)) == (list("BCA"), 5, list("CBCA"))


def counts(game):
    return statistics(game.session.history.events(0, game.session.head))


def test_a13_the_difference_is_applied_now_and_counts_for_the_first_actor(three):
    three.edit("B", health=20)
    three.strike("A", "B", 15, 9)
    blow = three.session.head - 1
    three.hurt("B", 3)
    for amount, health in ((4, 13), (6, 11)):
        three.correct(blow, amount)
        assert (three["B"].health, counts(three).dealt[three["A"].id]) == (health, amount)


@pytest.mark.parametrize(("amount", "health", "status"), [(35, 0, "dead"), (25, 5, "active")])
def test_a13_the_status_is_settled_again_and_overkill_does_not_count(three, amount, health, status):
    three.do(cmd.ChangeHealth(three.ids("B"), by=three["A"].id), 40)
    three.correct(three.session.head - 1, amount)
    assert (three["B"].health, three["B"].status, counts(three).kills[three["A"].id]) == (health, status, not health)


def test_a13_less_healing_can_fell_and_temporary_health_comes_back(three):
    three.edit("B", temporary=5, health=10)
    three.hurt("B", 8)
    three.correct(three.session.head - 1, 2)
    assert (three["B"].health, three["B"].temporary) == (10, 3)
    three.heal("B", 9)
    healing = three.session.head - 1
    three.hurt("B", 18)
    three.correct(healing, 1)
    assert (three["B"].health, three["B"].status) == (0, "dead")


def test_healing_dice_are_asked_of_a_side_that_rolls_its_own(three):
    three.hurt("A", 20)
    three.heal("A", "2к6+2")
    assert isinstance(three.question, AmountRoll)
    three.answer("4 2")
    assert three["A"].health == 18


@pytest.mark.parametrize(("ruling", "health", "status"), [("skip", 0, "dead"), ("anyway", 5, "active")])
@pytest.mark.parametrize("typed", [False, True])
def test_healing_the_dead_asks_whether_to_revive(three, typed, ruling, health, status):
    three.hurt("B", 99)
    three.edit("B", health=5) if typed else three.heal("B", 5)
    three.answer(ruling)
    assert (three["B"].health, three["B"].status) == (health, status)


@pytest.mark.parametrize(("ruling", "health"), [("skip", 30), ("anyway", 40)])
def test_health_above_the_maximum_asks_whether_to_raise_it(three, ruling, health):
    three.edit("B", health=40)
    assert isinstance(three.question, Caution)
    three.answer(ruling)
    assert (three["B"].health, three["B"].sheet.max_health) == (health, health)


def test_namesakes_roll_their_own_health(game):
    game.do(cmd.Add(Sheet("Grey", 4, health_dice="1d8"), FOES, names=("Grey",) * 3), 2, 5, 7)
    assert [one.health for one in game.state.combatants.values()] == [2, 5, 7]


@pytest.mark.parametrize(
    ("blows", "changes", "health", "kills"),
    [
        ((9, 3), ((0, 44), (0, 4)), 13, 0),
        ((18, 1), ((0, 2), (1, 10)), 8, 0),
        ((9, 50), ((0, 8),), 0, 1),
        ((5, 10), ((0, 15),), 0, 1),
        ((9, 11), ((0, 4),), 5, 0),
    ],
)
def test_a13_corrections_leave_what_the_right_figures_would_have(three, blows, changes, health, kills):
    three.edit("B", health=20)
    first = three.session.head
    for amount in blows:
        three.do(cmd.ChangeHealth(three.ids("B"), by=three["A"].id), amount)
    for blow, amount in changes:
        three.correct(first + blow, amount)
    assert (three["B"].health, three["B"].standing, counts(three).kills[three["A"].id]) == (health, health > 0, kills)
    assert counts(three).taken[three["B"].id] == counts(three).dealt[three["A"].id] == 20 - health


def start_duel(game):
    for name in ("Asta", "Bor"):
        game.add(name, HEROES, kind="hero")
    game.add("Chief", xp_value=200)
    game.do(cmd.AddArmies((HEROES, FOES)))
    game.do(cmd.NextBattleTurn())
    game.do(cmd.StartDuel(game.ids("Asta", "Chief")), 15, 5)


def test_a13_a_correction_after_a_duel_reaches_its_xp(game):
    start_duel(game)
    game.hurt("Chief", 20)
    blow = game.session.head - 1
    game.do(cmd.EndDuel(Ending("ruling", (HEROES,))))
    game.correct(blow, 30)
    game.do(cmd.EndFight(Ending("ruling", (HEROES,))))
    assert [xp_shares(game.state).totals.get(who, 0) for who in game.ids("Asta", "Bor")] == [200, 0]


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


def test_a13_damage_that_lands_while_a_correction_waits_still_counts(three):
    three.hurt("B", 9)
    history, head = three.session.history, three.session.head
    (figure,) = figures_of(list(history.events(head - 1, head)), head - 1, {})
    three.do(correction_of(figure, history, head))
    three.edit("B", health=11)
    three.answer(4)
    assert three["B"].health == 16
