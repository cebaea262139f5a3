import pytest

from druzhina_core.model import commands as cmd
from druzhina_core.model.sheet import Sheet
from druzhina_core.refusal import Reason
from druzhina_core.rules.fight.turn_order import up_next
from playing import FOES, HEROES, refused

GOBLIN = Sheet("Gob", 7)
GOBS = ["Gob 1", "Gob 2", "Gob 3"]


@pytest.fixture
def band(game):
    game.add("A", HEROES)
    game.add("B", HEROES)
    game.do(cmd.Add(GOBLIN, FOES, 3, group=True))
    game.start(A=20, **{"Gob 1": 10}, B=5)
    return game


def test_g4_a_group_has_one_roll_and_one_place(band):
    assert band.order == ["A", *GOBS, "B"]
    assert {band.score(name) for name in GOBS} == {10}


def test_g4_a_group_passes_its_turn_as_one(band):
    band.next()
    assert band.state.name_of(up_next(band.state)) == "B"
    band.do(cmd.NextTurn(whole_group=True))
    assert (band.actor, band.state.round) == ("B", 1)


def test_g4_a_group_moves_as_one_and_nobody_lands_inside_it(band):
    for who, to, order in (
        ("Gob 2", "A", [*GOBS, "A", "B"]),
        ("B", "Gob 2", ["B", *GOBS, "A"]),
        ("B", "Gob 1", [*GOBS, "B", "A"]),
        ("Gob 1", "A", ["B", "A", *GOBS]),
    ):
        band.do(cmd.MoveRow(*band.ids(who, to)))
        assert band.order == order
    band.do(cmd.SetInitiative(band["Gob 3"].id, 30))
    assert (band.order, band.score("Gob 1")) == ([*GOBS, "B", "A"], 30)


def test_g4_t12_a_group_delays_as_one_and_is_waited_for_as_one(band):
    band.do(cmd.Delay())
    assert band.order == [*GOBS, "A", "B"]
    band.do(cmd.Delay(band["B"].id))
    assert [band.actor, *band.next(5)] == ["A", "B", *GOBS, "A"]


def test_g4_t3_a_joiner_rolls_off_against_a_group_once(band):
    band.add("Wolf")
    band.answer(10, 3, 9)
    assert (band.question, band.order) == (None, ["A", *GOBS, "Wolf", "B"])


def test_g4_t7_a_joiner_who_interrupts_a_group_sits_before_all_of_it(band):
    band.next(2)
    band.add("Wolf")
    band.answer(15, "interrupt")
    assert band.order == ["A", "Wolf", *GOBS, "B"]
    assert [band.actor, *band.next(3)] == ["Wolf", "Gob 2", "Gob 3", "B"]


def test_g4_a_member_leaves_and_rejoins_and_no_turn_is_gained_or_lost(band):
    band.next(2)
    band.do(cmd.SetGroup(band.ids("Gob 2"), together=False))
    assert band.order == ["A", "Gob 1", "Gob 3", "Gob 2", "B"]
    band.do(cmd.SetInitiative(band["Gob 2"].id, 30))
    band.do(cmd.SetGroup(band.ids("Gob 2")))
    assert (band.order, band.score("Gob 2")) == (["A", "Gob 1", "Gob 3", "Gob 2", "B"], 10)
    assert band.next(3) == ["Gob 3", "B", "A"]


def test_g4_copies_added_together_are_a_group_of_their_own_and_one_alone_joins_its_like(game):
    for count in (3, 1):
        game.do(cmd.Add(GOBLIN, FOES, count, group=True))
    game.add("A", HEROES)
    game.start(A=20, **{"Gob 1": 10})
    game.do(cmd.Add(GOBLIN, FOES, 2, group=True), 4)
    assert [one.group for one in game.state.members(FOES)] == ["Gob"] * 4 + ["Gob (2)"] * 2
    with refused(Reason.GROUP_NAME_TAKEN):
        game.do(cmd.NameGroup(game["Gob 5"].id, "Gob"))
    with refused(Reason.NO_COPIES):
        game.do(cmd.SetGroup(game.ids("A", "Gob 1")))


def test_g4_t4_a_group_ambushes_together_and_only_the_first_blow_is_stealthy(game):
    game.add("A", HEROES)
    game.do(cmd.Add(GOBLIN, FOES, 3, group=True))
    game.do(cmd.StartFight(game["Gob 2"].id, None, aggressive=True), 20, 3)
    assert (game.order, game.score("Gob 3")) == (["Gob 2", "Gob 1", "Gob 3", "A"], 103)
    assert game.state.turns[-1].stealthy
    game.next()
    assert not game.state.turns[-1].stealthy


def test_g4_one_who_changes_sides_leaves_the_group(band):
    band.edit("Gob 2", side=HEROES)
    assert (band["Gob 2"].group, band.order) == ("", ["A", "Gob 1", "Gob 3", "Gob 2", "B"])
