"""T12: delaying a turn, and moving a row."""

import pytest

from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Duration, Effect
from druzhina_core.refusal import Reason
from playing import refused


@pytest.fixture
def three(game):
    game.start(A=15, B=10, C=5)
    return game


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
