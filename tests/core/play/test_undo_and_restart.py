"""Faults that other trackers have had."""

from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Duration, Effect
from druzhina_core.model.encounter import Ending
from druzhina_core.model.sheet import Item, Sheet
from druzhina_core.refusal import Reason
from druzhina_core.rules.fight.ending import proposed_ending
from playing import FOES, HEROES, refused


def names(game):
    return [one.name for one in game.state.combatants.values()]


def test_removing_the_last_actor_starts_the_next_round(game):
    game.start(A=15, B=10, C=5)
    game.next(2)
    game.do(cmd.Remove(game.ids("C")))
    assert (game.actor, game.state.round) == ("A", 2)


def test_the_dead_are_skipped_and_nothing_hangs_when_all_are(game):
    game.start(A=15, B=10, C=5)
    game.next(2)
    game.hurt("A", 99)
    assert game.next() == ["B"]
    game.do(cmd.ChangeHealth(game.ids("B", "C")), 99)
    assert game.next() == [None]
    assert proposed_ending(game.state) == Ending("destroyed")
    with refused(Reason.NOBODY_CAN_ACT):
        game.next()


def test_a_settled_tie_survives_an_addition_and_a_restart(game):
    game.start(A=12, B=12, C=12)
    game.answer(3, 9, 6)
    game.add("D")
    game.answer(12, "wait", 10, 20, 2, 1)
    game.restart()
    assert game.order == ["B", "D", "C", "A"]


def test_undo_takes_back_a_reroll_of_initiative(game):
    game.start(A=15, B=10, C=5)
    game.next(4)
    before = game.state
    game.do(cmd.RerollInitiative(), 1, 2, 3)
    assert game.order == ["C", "B", "A"]
    game.session.undo()
    assert (game.state, game.question) == (before, None)


def test_a_removed_combatant_returns_whole_after_a_restart(game):
    game.start(A=15, B=10, C=5)
    game.edit("B", inventory=(Item("rope", 2),))
    game.do(cmd.AddEffect(game.ids("B"), Effect("rage")))
    before = game["B"]
    game.do(cmd.Remove(game.ids("B")))
    game.restart()
    game.session.undo()
    assert (game["B"], game.order) == (before, ["A", "B", "C"])


def test_an_effect_lasts_until_its_anchors_turn(game):
    game.start(A=15, B=10, C=5)
    game.next(2)
    game.do(cmd.AddEffect(game.ids("A"), Effect("rage", duration=Duration(game["C"].id, "start", 1))))
    game.next(2)
    assert len(game["A"].effects) == 1
    game.next()
    assert game["A"].effects == ()


def test_an_effect_ticks_once_across_undo(game):
    game.start(A=15, B=10)
    game.do(cmd.AddEffect(game.ids("B"), Effect("poison", health=-2, duration=Duration(game["B"].id, "start", 1))))
    game.next()
    game.session.undo()
    game.next(3)
    assert (game["B"].health, len(game.events(ev.EffectEnded))) == (28, 1)


def test_numbers_are_never_reused(game):
    game.add("Orc", count=6)
    game.do(cmd.Remove(game.ids("Orc 3", "Orc 6")))
    game.restart()
    game.add("Orc")
    assert names(game) == ["Orc 1", "Orc 2", "Orc 4", "Orc 5", "Orc 7"]


def test_names_of_their_own_get_no_number(game):
    game.do(cmd.Add(Sheet("Wolf", 9), FOES, names=("Grey", "Fang")))
    game.add("White")
    assert names(game) == ["Grey", "Fang", "White"]


def test_a_fight_is_found_as_it_was_left(game):
    game.start(A=15, B=10)
    game.next(4)
    game.strike("A", "B", 17)
    first, left = game.id, (game.state, game.session.pending)
    game.new_encounter("Another")
    game.start(X=3, Y=4)
    game.id = first
    game.restart()
    assert (game.state, game.session.pending) == left
    assert [(one.status, one.round) for one in game.campaign.listings()] == [("running", 3), ("running", 1)]


def test_a_whole_fight_on_physical_dice(game):
    """The game's generator fails the test if it is ever used."""
    game.add("A", HEROES, trained=True)
    game.do(cmd.Add(Sheet("Orc", 7, health_dice="2d6", trained=True), FOES, 2), "3 4", 5)
    game.do(cmd.StartFight(), 9, 9, 2, 8, 1)
    game.strike("A", "Orc 1", 4, "0", 15, 3, 2)
    game.next(3)
    game.strike("A", "Orc 1", 20, "damage", 10, length=2)
    game.strike("A", "Orc 2", 15, 2, 10)
    game.do(cmd.Check(game.ids("A"), "", 0, 10), 12)
    game.do(cmd.EndFight(proposed_ending(game.state)))
    assert (game["A"].health, game.state.ending) == (28, Ending("destroyed", (HEROES,)))
