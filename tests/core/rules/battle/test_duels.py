import pytest

from druzhina_core.analysis.forecast import Arena, Plan
from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Duration, Effect
from druzhina_core.model.encounter import Ending
from druzhina_core.refusal import Reason
from druzhina_core.rules.battle.mass_battle import dice_in, strength_of
from druzhina_core.rules.fight.ending import proposed_ending
from druzhina_core.rules.results import loot
from druzhina_core.rules.results.rewards import xp_shares
from playing import FOES, HEROES, OURS, THEIRS, refused


def duel(game, hero="Asta", foe="Chief"):
    game.do(cmd.StartDuel(game.ids(hero, foe)), 15, 5)


def settle(game, loser):
    game.hurt(loser, 99)
    game.do(cmd.EndDuel(proposed_ending(game.state)))


def close(game, winner=OURS):
    game.do(cmd.EndBattle(winner, ends_encounter=True))


def earned(game):
    return {game.state.name_of(who): xp for who, xp in xp_shares(game.state).totals.items()}


def test_m11_the_duellist_alone_earns_the_leaders_xp(field):
    duel(field)
    settle(field, "Chief")
    close(field)
    assert earned(field) == {"Asta": 200, "Bor": 0, "Vera": 0, "Gotem": 0}
    field.do(cmd.ApplyResults(), "ring")
    assert (field.member("Asta").earned_xp, field.member("Bor").earned_xp) == (200, 0)


def test_m11_only_the_chosen_roll_initiative_also_on_a_reroll(field):
    duel(field)
    assert (field.order, field.actor, field["Chief"].reserve) == (["Asta", "Chief"], "Asta", False)
    field.do(cmd.RerollInitiative(), 3, 9)
    field.edit("Bor", defence=12)
    assert (field.order, field.question) == (["Chief", "Asta"], None)


def test_m11_ending_a_duel_leaves_the_battle_going_and_another_can_start(field):
    duel(field)
    field.next(2)
    settle(field, "Chief")
    state = field.state
    assert (state.battle.under_way, state.ending, state.round, state.order, state.turns) == (True, None, 0, (), ())
    assert (state.duels[0].rounds, state.duels[0].winners) == (2, field.ids("Asta"))
    duel(field, "Bor", "Shaman")
    assert (field.order, field.actor, field.state.round) == (["Bor", "Shaman"], "Bor", 1)


def test_m11_the_end_of_a_duel_can_be_undone_after_a_restart(field):
    duel(field)
    field.hurt("Chief", 99)
    before = field.state
    field.do(cmd.EndDuel(proposed_ending(before)))
    field.restart()
    field.session.undo()
    assert field.state == before


def test_m11_a_duel_needs_a_battle_two_able_fighters_and_no_other_fight(field):
    with refused(Reason.DUEL_NEEDS_TWO):
        field.do(cmd.StartDuel(field.ids("Asta", "Asta")))
    field.edit("Vera", status="fled")
    with refused(Reason.CANNOT_DUEL, name="Vera"):
        duel(field, "Vera")
    with refused(Reason.NO_DUEL):
        field.do(cmd.EndDuel(Ending("ruling")))
    duel(field)
    with refused(Reason.NO_ROOM_FOR_DUEL):
        duel(field, "Bor", "Shaman")
    field.do(cmd.EndBattle(None))
    with refused(Reason.NO_BATTLE):
        duel(field)


def test_m11_those_who_join_share_and_one_felled_from_the_duel_is_its_victim(field):
    duel(field)
    field.join("Bor", 2)
    field.strike("Asta", "Shaman", 2)
    field.answer(1)
    field.hurt("Shaman", 99)
    settle(field, "Chief")
    close(field)
    assert earned(field) == {"Asta": 130, "Bor": 130, "Vera": 0, "Gotem": 0}


def test_m11_an_outsider_killed_by_one_blow_fell_in_the_duel(field):
    field.edit("Shaman", health=1)
    duel(field)
    field.strike("Asta", "Shaman", 15, 5)
    field.do(cmd.EndDuel(Ending("ruling", (HEROES,))))
    assert field.state.duels[0].fallen == field.ids("Shaman")


def test_m11_a_retreat_and_an_objective_leave_the_others_alone(field):
    field.do(cmd.EditSide(HEROES, {"objective": "hold the ford", "achieved": True}))
    duel(field)
    assert proposed_ending(field.state) is None
    field.do(cmd.Retreat(HEROES))
    assert (field["Asta"].status, field["Bor"].status) == ("fled", "active")
    assert proposed_ending(field.state) == Ending("retreat", (FOES,))


def test_m11_what_waited_for_a_duellists_turn_is_settled_and_the_others_effects_wait(field):
    asta, bor = field.ids("Asta", "Bor")
    field.do(cmd.AddEffect((bor,), Effect("blessed", duration=Duration(bor, "end", 1))))
    duel(field)
    field.do(cmd.AddEffect((asta,), Effect("dazed", duration=Duration(asta, "end", 9))))
    field.do(cmd.AddEffect((asta,), Effect("cursed")))
    field.next(4)
    field.edit("Asta", reaction="lost")
    settle(field, "Chief")
    assert [[one.name for one in field[name].effects] for name in ("Asta", "Bor")] == [["cursed"], ["blessed"]]
    assert field["Asta"].reaction == "ready"


def test_m11_only_a_duellist_is_warned_of_a_turn_and_a_battle_roll_in_one_round(field):
    duel(field)
    field.do(cmd.RollInBattle(field.ids("Bor")), "44444")
    assert field["Bor"].id in field.state.battle.turns[-1].rolls
    field.do(cmd.RollInBattle(field.ids("Asta")))
    assert field.question.breach == "turn_and_battle"
    field.do(cmd.EndDuel(Ending("truce")))
    field.do(cmd.RollInBattle(field.ids("Asta")), "44444")
    assert field["Asta"].id in field.state.battle.turns[-1].rolls


@pytest.mark.parametrize("command", [cmd.EndBattle(THEIRS), cmd.EndFight(Ending("ruling", (FOES,)))])
@pytest.mark.parametrize(("damage", "winner"), [(99, "Asta"), (1, "Chief")])
def test_m11_a_duel_ends_with_the_battle_and_keeps_a_result_that_it_has(field, command, damage, winner):
    duel(field)
    field.hurt("Chief", damage)
    field.do(command)
    assert (field.state.duel, field.state.round, field.state.duels[0].winners) == (None, 0, field.ids(winner))


def test_m11_each_duels_loot_goes_to_its_own_winners_though_the_battle_is_lost(field):
    field.edit("Bor", inventory=[{"name": "shield"}])
    duel(field)
    settle(field, "Chief")
    duel(field, "Bor", "Shaman")
    settle(field, "Bor")
    close(field, THEIRS)
    field.edit("Bor", status="dead")
    stacks = loot.stacks(field.state)
    assert (loot.takings(stacks)[1], loot.left_to_enemy(stacks)) == ({"axe": 1}, {"shield": 1})
    with refused(Reason.NOT_A_WINNER, name="Shaman"):
        field.do(cmd.HandOut(field["Chief"].id, "axe", False, {field["Shaman"].id: 1}))


def test_m11_loot_crumbles_by_the_levels_of_the_duels_winners(field):
    field.edit("Asta", level=5)
    duel(field)
    settle(field, "Chief")
    close(field)
    assert ([stack.crumbled for stack in loot.stacks(field.state)], xp_shares(field.state).lost) == ([True, True], 200)


def test_m11_the_gm_overrules_one_duels_winners_and_the_rest_goes_to_all(field):
    duel(field)
    settle(field, "Chief")
    field.hurt("Shaman", 99)
    close(field)
    field.do(cmd.SetWinner(field["Vera"].id, True, duel=0))
    field.restart()
    assert earned(field) == {"Asta": 115, "Bor": 15, "Vera": 115, "Gotem": 15}
    with refused(Reason.NO_DUEL):
        field.do(cmd.SetWinner(field["Vera"].id, True, duel=1))


def test_m11_a_fight_of_everyone_inside_a_battle_is_no_duel(field):
    field.start(Asta=20, Bor=19, Vera=18, Gotem=17, Shaman=16)
    field.hurt("Shaman", 99)
    field.do(cmd.EndFight(proposed_ending(field.state)))
    assert (field.state.duels, field.state.battle.outcome.winner) == ((), OURS)
    assert set(earned(field).values()) == {15}


def test_m11_the_forecast_of_a_duel_plays_the_duellists_alone(field):
    duel(field)
    tally = Arena(Plan(field.state)).play(0, 30)
    bor, asta = field.ids("Bor", "Asta")
    assert (tally.undecided, tally.health[bor], tally.xp[bor]) == (0, 30 * 30, 0)
    assert tally.xp[asta] == 200 * tally.wins[HEROES] > 0


def army_dice(game):
    return dice_in(strength_of(game.state, game.state.battle.armies[OURS]))


def test_m16_a_won_duel_and_heroism_give_ten_dice_for_one_turn(field):
    field.do(cmd.EditArmy(OURS, {"strength": 6}))
    field.edit("Asta", conduct="heroism")
    duel(field)
    settle(field, "Chief")
    field.restart()
    field.answer("")
    assert army_dice(field) == 6
    field.do(cmd.NextBattleTurn(), "anyway", "456", *["44444"] * 3)
    assert (field.question.army, len(field.question.dice.sides)) == (OURS, 10)
    field.do(cmd.NextBattleTurn())
    assert army_dice(field) == 6
    with refused(Reason.NO_DUEL_TO_REWARD):
        field.do(cmd.RewardDuel())


@pytest.mark.parametrize(("typed", "dice"), [("5", 10), ("+3к", 8), ("0", 5), ("-", 5)])
def test_m16_the_gm_gives_any_number_or_none_and_a_second_ruling_replaces_the_first(field, typed, dice):
    duel(field)
    settle(field, "Chief")
    with refused(Reason.BAD_VALUE):
        field.answer("many")
    field.answer("")
    field.do(cmd.RewardDuel(), typed)
    field.do(cmd.NextBattleTurn(), "anyway")
    assert army_dice(field) == dice


def test_m16_the_foes_army_is_offered_its_bonus_and_a_draw_offers_none(field):
    duel(field)
    settle(field, "Asta")
    assert field.question.army == THEIRS
    duel(field, "Bor", "Shaman")
    field.do(cmd.EndDuel(Ending("ruling", ())))
    assert field.question.who == field["Bor"].id  # The battle goes on.
