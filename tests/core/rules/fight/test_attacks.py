import pytest

from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Wound
from druzhina_core.model.terms import total
from druzhina_core.refusal import Reason
from druzhina_core.rules.base.questions import AttackRoll, Caution, CounterChoice, DamageRoll, ParryRoll
from playing import DECLINE, HEROES, refused


@pytest.fixture
def duel(game):
    """A (+5, 1d10, trained) acts against B (defence 15, untrained); both have 30 health."""
    game.add("A", HEROES, bonus=5, kind="hero", trained=True)
    game.add("B", defence=15, bonus=7)
    game.start(A=15, B=5)
    return game


@pytest.fixture
def fencing(duel):
    duel.edit("B", trained=True)
    return duel


def breach(game):
    assert isinstance(game.question, Caution)
    return game.question.breach


@pytest.mark.parametrize(("dice", "health"), [((10, 4), 26), ((9,), 30)])
def test_a1_an_attack_hits_at_or_above_defence(duel, dice, health):
    duel.strike("A", "B", *dice)
    assert (duel["B"].health, duel.question) == (health, None)


def test_a1_a_second_attack_or_one_out_of_turn_is_a_ruling(duel):
    duel.strike("A", "B", 9)
    duel.strike("A", "B")
    assert breach(duel) == "extra_attack"
    duel.answer("anyway", 9)
    duel.strike("B", "A", "anyway", 2, "no")
    assert [ruling.breach for ruling in duel.events(ev.Overruled)] == ["extra_attack", "out_of_turn"]


def test_a2_three_blows_may_change_target_and_a_fourth_warns(duel):
    duel.add("C")
    duel.answer(1)
    duel.strike("A", "B", 15, 10, length=3)
    duel.strike("A", "C", 15, 10, 15, 10)
    assert (duel["B"].health, duel["C"].health, duel.question) == (25, 20, None)
    duel.strike("A", "B")
    assert breach(duel) == "fourth_attack"


def test_a2_stopping_early_costs_and_refunds_nothing(duel):
    duel.strike("A", "B", 15, 10, length=2)
    assert duel.next() == ["B"]
    assert (duel["B"].health, duel["A"].reaction) == (25, "ready")


@pytest.mark.parametrize(
    ("length", "answers", "dealt"),
    [(2, (15, 9), 4), (2, (15, 1), 1), (2, (20, "damage", 9), 6), (3, (15, 9), 4)],
)
def test_a3_blows_of_a_series_deal_half(duel, length, answers, dealt):
    duel.strike("A", "B", *answers, length=length)
    assert duel["B"].health == 30 - dealt


def test_a3_a_series_of_three_has_its_own_percentage(duel):
    duel.rules(triple_damage_percent=33)
    duel.strike("A", "B", 15, 10, length=3)
    assert duel["B"].health == 27


def test_a3_negative_damage_does_not_heal(duel):
    duel.edit("A", abilities=[{"damage": "1d4-3"}])
    duel.hurt("B", 5)
    duel.strike("A", "B", 15, 1)
    assert duel["B"].health == 25


def test_a4_each_later_blow_is_harder(duel):
    duel.strike("A", "B", 10, 2, 11, 2, 11, length=3)
    blows = [(total(blow.swing.defence), blow.outcome) for blow in duel.events(ev.AttackRolled)]
    assert blows == [(15, "success"), (16, "success"), (17, "failure")]


def test_a5_later_blows_cost_stamina_and_too_little_warns(duel):
    duel.edit("A", max_stamina=1)
    duel.strike("A", "B", 15, 2, length=3)
    assert duel["A"].stamina == 1
    duel.answer(15, 2)
    assert (duel["A"].stamina, breach(duel)) == (0, "no_stamina")
    duel.answer("anyway", 15, 2)
    assert (duel["A"].stamina, duel["B"].health) == (0, 27)


def test_a5_a_sheet_without_stamina_pays_none(duel):
    duel.strike("A", "B", 15, 2, 15, 2, 15, 2, length=3)
    assert (duel["B"].health, duel.events(ev.ResourceSpent)) == (27, [])


def test_a6_a_failed_blow_ends_the_series_and_the_reaction(duel):
    duel.rules(reaction_returns="round")
    duel.do(cmd.SetInitiative(duel["B"].id, 20))
    duel.strike("A", "B", 15, 2, 5, length=3)
    assert (duel.question, duel["A"].reaction) == (None, "lost")
    assert duel.next(2) == ["B", "B"]
    assert duel["A"].reaction == "lost"
    duel.next()
    assert duel["A"].reaction == "ready"


def test_a6_a_lone_miss_costs_nothing(duel):
    duel.strike("A", "B", 5)
    assert duel["A"].reaction == "ready"


@pytest.mark.parametrize(("setting", "reaction"), [(True, "lost"), (False, "ready")])
def test_a6_a_parried_blow_counts_as_failed(fencing, setting, reaction):
    fencing.rules(parry_breaks_series=setting)
    fencing.strike("A", "B", 10, 19, length=2)
    assert (fencing["A"].reaction, fencing.question is None) == (reaction, setting)


def test_a7_a_natural_20_always_hits_and_is_not_parried(fencing):
    fencing.edit("B", defence=99)
    fencing.strike("A", "B", 20, "damage", 9)
    assert fencing["B"].health == 17


def test_a7_an_extra_effect_replaces_the_extra_damage(fencing):
    fencing.rules(critical_can_be_parried=True)
    fencing.strike("A", "B", 20, DECLINE, "effect", "stunned", 9)
    assert (fencing["B"].health, fencing["B"].effects[0].name) == (21, "stunned")


def test_a8_a_natural_1_misses_and_lost_balance_lasts_until_the_next_own_turn(duel):
    duel.edit("B", defence=0)
    duel.strike("A", "B", 1, "lost_balance")
    duel.next()
    duel.strike("B", "A")
    assert (duel["B"].health, total(duel.question.swing.defence)) == (30, 8)
    duel.next()
    assert duel["A"].effects == ()


def test_a8_a_dropped_weapon_warns_until_picked_up(duel):
    duel.strike("A", "B", 1, "dropped_weapon")
    duel.next(2)
    duel.strike("A", "B")
    assert breach(duel) == "weapon_dropped"
    duel.edit("A", dropped=())
    assert isinstance(duel.question, AttackRoll)


@pytest.mark.parametrize(("mishap", "length"), [("lost_reaction", 1), ("series_ended", 2)])
def test_a8_a_lost_reaction_or_an_ended_series(duel, mishap, length):
    duel.strike("A", "B", 1, mishap, length=length)
    assert (duel["A"].reaction, duel.question) == ("lost", None)


@pytest.mark.parametrize(("harm", "health"), [("500", 1), ("", 30)])
def test_a8_a_complication_never_kills(duel, harm, health):
    duel.strike("A", "B", 1, "other", "falls into the fire", harm)
    assert (duel["A"].health, duel["A"].status) == (health, "active")
    assert duel.events(ev.Fumbled)[0].text == "falls into the fire"


@pytest.mark.parametrize(
    ("answers", "difficulty", "outcome"),
    [
        ((12,), 15, "success"),
        ((11,), 15, "failure"),
        ((20,), 99, "critical"),
        ((1, "lost_balance"), 0, "fumble"),
    ],
)
def test_a9_skill_checks(duel, answers, difficulty, outcome):
    duel.do(cmd.Check(duel.ids("A"), "climbing", 3, difficulty), *answers)
    assert duel.events(ev.Checked)[0].outcome == outcome


def test_a10_at_zero_a_hero_is_dying_and_others_are_dead(duel):
    duel.do(cmd.ChangeHealth(duel.ids("A", "B")), 99)
    assert [(duel[name].health, duel[name].status) for name in "AB"] == [(0, "dying"), (0, "dead")]
    duel.do(cmd.ChangeHealth(duel.ids("A", "B"), healing=True), 99, "skip")
    assert [(duel[name].health, duel[name].status) for name in "AB"] == [(30, "active"), (0, "dead")]


def test_a10_what_zero_means_is_a_setting(duel):
    duel.rules(others_at_zero="dying")
    duel.edit("B", health=0)
    assert duel["B"].status == "dying"


def test_a10_the_dying_need_both_health_and_light_enough_wounds(duel):
    duel.edit("A", wounds=(Wound(4), Wound(3)), health=0)
    duel.heal("A", 5)
    assert duel["A"].status == "dying"
    duel.edit("A", wounds=(Wound(4), Wound(2)))
    assert duel["A"].status == "active"


@pytest.mark.parametrize(("setting", "turns"), [("turn", 1), ("round", 2)])
def test_r1_one_reaction_until_it_returns(fencing, setting, turns):
    fencing.rules(reaction_returns=setting)
    fencing.strike("A", "B", 10, 2, 1)
    fencing.strike("A", "B", "anyway", 10)
    assert isinstance(fencing.question, DamageRoll)
    fencing.answer(1)
    fencing.next(turns - 1)
    assert fencing["B"].reaction == "spent"
    fencing.next()
    assert fencing["B"].reaction == "ready"


def test_r1_a_second_reaction_is_a_ruling(fencing):
    fencing.edit("B", reaction="spent")
    fencing.strike("A", "B", 10, allow_reaction=True)
    assert breach(fencing) == "second_reaction"
    fencing.answer("anyway", 19)
    assert (fencing["B"].health, fencing.question) == (30, None)


def test_r2_only_the_trained_are_asked(duel):
    duel.strike("A", "B", 15)
    assert isinstance(duel.question, DamageRoll)
    duel.edit("B", kind="hero")
    assert isinstance(duel.question, ParryRoll)


@pytest.mark.parametrize(
    ("against", "answers", "health"),
    [("total", (16, 6), 24), ("total", (17,), 30), ("die", (11, 6), 24), ("die", (12,), 30)],
)
def test_r3_a_parry_must_roll_higher(fencing, against, answers, health):
    fencing.rules(parry_against=against)
    fencing.strike("A", "B", 11, *answers)
    assert (fencing["B"].health, fencing["B"].reaction, fencing.question) == (health, "spent", None)


def test_r3_taking_the_blow_keeps_the_reaction(fencing):
    fencing.strike("A", "B", 11, DECLINE, 6)
    assert (fencing["B"].health, fencing["B"].reaction) == (24, "ready")


@pytest.mark.parametrize(
    ("parry", "dice", "outcome"), [(0, (16, 1), "failure"), (0, (17,), "success"), (2, (15,), "success")]
)
def test_r4_attack_bonuses_do_not_help_a_parry(fencing, parry, dice, outcome):
    fencing.edit("B", parry=parry)
    fencing.strike("A", "B", 11, *dice)
    assert fencing.events(ev.ParryRolled)[0].outcome == outcome


def test_r5_a_counterattack_follows_a_miss_and_can_be_answered(fencing):
    fencing.strike("A", "B", 5)
    assert isinstance(fencing.question, CounterChoice)
    fencing.answer("0", 10, 3, 9)
    assert (fencing["A"].health, fencing["A"].reaction, fencing["B"].reaction) == (21, "spent", "spent")


def test_r5_a_broken_series_leaves_no_answer_to_a_full_counterattack(fencing):
    fencing.strike("A", "B", 5, "0", 10, 9, length=2)
    assert (fencing["A"].health, fencing.question) == (21, None)


def test_r5_a_parry_is_not_a_miss(fencing):
    fencing.strike("A", "B", 10, 19)
    assert fencing.question is None


def test_r6_criticals_apply_to_parries(fencing):
    fencing.strike("A", "B", 19, 20)
    assert fencing["B"].health == 30
    fencing.next(2)
    fencing.edit("B", parry=50)
    fencing.strike("A", "B", 10, 1, "dropped_weapon", 6)
    assert (fencing["B"].health, fencing["B"].dropped) == (24, ("sword",))


def test_series_and_reactions_can_be_switched_off(fencing):
    fencing.rules(series_and_reactions=False)
    fencing.strike("A", "B", 15, 9, length=3)
    assert (fencing["B"].health, fencing.question) == (21, None)


def test_nonsense_is_refused_and_the_question_stays(duel):
    duel.strike("A", "B")
    with refused(Reason.NO_SUCH_FACE):
        duel.answer(26)
    assert isinstance(duel.question, AttackRoll)
    with refused(Reason.SELF_ATTACK):
        duel.strike("A", "A")
