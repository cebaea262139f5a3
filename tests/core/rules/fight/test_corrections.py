"""A13, and the GM's own word on health."""

import pytest

from druzhina_core.model import commands as cmd
from druzhina_core.model.encounter import Ending
from druzhina_core.model.sheet import Sheet
from druzhina_core.play.figures import correction_of, figures_of
from druzhina_core.play.statistics import statistics
from druzhina_core.rules.base.questions import AmountRoll, Caution
from druzhina_core.rules.results.rewards import xp_shares
from playing import FOES, HEROES, start_duel


@pytest.fixture
def three(game):
    game.start(A=15, B=10, C=5)
    return game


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


def test_a13_a_correction_after_a_duel_reaches_its_xp(game):
    start_duel(game)
    game.hurt("Chief", 20)
    blow = game.session.head - 1
    game.do(cmd.EndDuel(Ending("ruling", (HEROES,))))
    game.correct(blow, 30)
    game.do(cmd.EndFight(Ending("ruling", (HEROES,))))
    assert [xp_shares(game.state).totals.get(who, 0) for who in game.ids("Asta", "Bor")] == [200, 0]


def test_a13_damage_that_lands_while_a_correction_waits_still_counts(three):
    three.hurt("B", 9)
    history, head = three.session.history, three.session.head
    (figure,) = figures_of(list(history.events(head - 1, head)), head - 1, {})
    three.do(correction_of(figure, history, head))
    three.edit("B", health=11)
    three.answer(4)
    assert three["B"].health == 16
