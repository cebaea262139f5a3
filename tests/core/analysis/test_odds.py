from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import icepool
import pytest
from msgspec.structs import replace

from druzhina_core.analysis.chances import hit_chance
from druzhina_core.analysis.pool_odds import MAX_POOL, battle_odds, pool_successes
from druzhina_core.analysis.strike_odds import mean_damage, series_odds
from druzhina_core.dice import distribution as module
from druzhina_core.dice.distribution import distribution
from druzhina_core.dice.notation import parse
from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.apply import apply_all
from druzhina_core.model.combatant import Bodyguard, Effect, Wound
from druzhina_core.model.condition import Condition, Damage
from druzhina_core.model.encounter import Place, Turn
from druzhina_core.model.house_rules import CONDUCTS, Conduct, HouseRules, WoundRow
from druzhina_core.model.sheet import Ability, Sheet, Skill
from druzhina_core.rules.base import questions as q
from druzhina_core.rules.battle.mass_battle import roll_in_battle
from druzhina_core.rules.fight.attacks import strike
from druzhina_core.rules.fight.reactions import parry_needs
from playing import blow
from staging import FOES, HEROES, changed, every_way, stage, with_armies

REAR, FRONT, HEROISM, INSANE = CONDUCTS
HERO, TARGET = 11, 12


def chances_of(die):
    return {value: Fraction(ways, die.denominator()) for value, ways in die.items() if ways}


@pytest.mark.parametrize(
    "text",
    ["7", "3d1", "1d8+3", "4d6kh3", "4d5kl2", "3d1kh2", "2d6-1d4", "(1d6-3)*1d4", "-2d4/2", "1d20/-1d3", "-(2d3kl1)+9"],
)
def test_a_sum_matches_every_roll_of_it(text):
    dice = parse(text)
    totals = Counter(dice.total(faces) for faces in product(*(range(1, sides + 1) for sides in dice.sides)))
    expected = [(value, Fraction(ways, prod(dice.sides))) for value, ways in sorted(totals.items())]
    assert list(distribution(dice).chances.items()) == expected


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("100d6", lambda: 100 @ icepool.d6),
        ("3d100+5", lambda: 3 @ icepool.d100 + 5),
        ("10d10kh4", lambda: icepool.d10.highest(10, 4)),
        ("2d100kl1", lambda: icepool.d100.lowest(2, 1)),
        ("(8d6+1d20)/2", lambda: (8 @ icepool.d6 + icepool.d20) // 2),
    ],
)
def test_a_sum_matches_icepool(text, die):
    ours, theirs = distribution(parse(text)), die()
    assert ours.chances == chances_of(theirs)
    assert ours.mean == theirs.mean()
    assert ours.at_least(20) == theirs.probability(">=", 20)


@pytest.mark.parametrize("text", ["1000d1000", "1000d6", "500d20kh250", "d1000*d1000*d1000", "d6+" * 150 + "1", "7K"])
def test_too_large_a_sum_is_declined_before_any_work(text, monkeypatch):
    monkeypatch.setattr(module, "_ways", None)
    assert distribution(parse(text)) is None


def test_a1_r3_the_chances_to_hit_and_to_parry():
    assert [hit_chance(5, needed) * 20 for needed in (-50, 15, 99)] == [19, 11, 1]
    assert [hit_chance(0, parry_needs(against)) * 20 for against in (-5, 16, 30)] == [19, 4, 1]


def duel(damage="1d8+3", health=1000, rules=None, stealthy=False, effects=((), ()), weapon=None, temporary=0, **target):
    attacker = Sheet("Hero", 10, abilities=(Ability("sword", 5, damage, **(weapon or {})),), trained=True)
    state = stage((attacker, HEROES), (Sheet("Orc", health, **{"defence": 15, **target}), FOES), **(rules or {}))
    state = changed(changed(state, HERO, effects=effects[0]), TARGET, effects=effects[1], temporary=temporary)
    return replace(state, round=1, order=(Place(HERO, 2), Place(TARGET, 1)), turns=(Turn(HERO, 1, stealthy),))


@pytest.mark.parametrize(
    ("length", "untrained", "parrying"),
    [(1, "43/10", "157/40"), (2, "4837/1600", "8799/3200"), (3, "11137/3200", "2023651/640000")],
)
def test_the_mean_damage_of_a_series(length, untrained, parrying):
    command = blow(HERO, TARGET, length=length)
    assert series_odds(duel(), command).mean_damage == Fraction(untrained)
    assert series_odds(duel(trained=True), command).mean_damage == Fraction(parrying)


def plain_choice(question):
    """No counterattack, and a mishap that leaves the rest of the series alone."""
    if isinstance(question, q.MishapChoice):
        return "dropped_weapon"
    return "no" if isinstance(question, q.CounterChoice) else question.options[0]


def walk_series(state, command):
    """Every face of every die, blow by blow; the ways that lead to the same state are merged."""
    ends, going = [], [(state, command, Fraction(1))]
    while going:
        merged = {}
        for before, use, chance in going:
            for table, following, share in every_way(before, lambda table, use=use: strike(table, use), plain_choice):
                now = table.state
                key = (repr(following), *now.combatants.values())
                merged[key] = (now, following, merged.get(key, (0, 0, 0))[2] + chance * share)
        ends += [(now, chance) for now, following, chance in merged.values() if not following]
        going = [one for one in merged.values() if one[1]]
    return ends


BLESSED, SHAKEN = (Effect("blessed", attack=2),), (Effect("shaken", defence=-1, parry=6),)
INSPIRED, DIZZY = (Effect("inspired", rolls="advantage"),), (Effect("dizzy", rolls="disadvantage", id=70),)
VENOM = {"skill": "Fortitude", "difficulty": 12, "avoidable": (Damage("3", "poison"),)}
STUNNED = Condition("stunned", defence=-4, check=-5, no_reactions=True)


@pytest.mark.parametrize(
    ("setting", "options"),
    [
        ({"trained": False}, {"length": 3}),
        ({}, {"length": 1}),
        ({"effects": (BLESSED, SHAKEN)}, {"length": 3}),
        ({"rules": {"parry_breaks_series": False, "triple_damage_percent": 80}, "parry": 8}, {"length": 3}),
        ({"rules": {"critical_can_be_parried": True, "parry_against": "die"}}, {"length": 2}),
        ({"rules": {"stealth_bonus": 4}, "stealthy": True}, {"length": 2}),
        ({"rules": {"series_and_reactions": False}}, {"length": 3}),
        ({"trained": False}, {"length": 2, "allow_reaction": True}),
        ({"damage": "1d3*3-4"}, {"length": 2}),
        ({"effects": (INSPIRED, ()), "trained": False, "damage": "6"}, {"length": 2}),
        ({"effects": ((), DIZZY), "damage": "6", "defence": 23}, {"length": 1}),
        ({"effects": (INSPIRED, (Effect("blurred", against="disadvantage"),))}, {"length": 1}),
        ({"effects": ((Effect("raging", damage=3),), ()), "temporary": 2}, {"length": 3}),
        ({"weapon": {"ranged": True}, "rules": {"ranged_can_be_parried": False}}, {"length": 2}),
        ({"weapon": {"free": True}}, {"length": 3}),
        (
            {
                "weapon": {"damage_type": "fire", "more_damage": (Damage("1d2", "cold"), Damage("9", "acid"))},
                **{"resists": ("Fire",), "suffers": ("cold",), "ignores": ("acid",), "trained": False},
            },
            {"length": 2},
        ),
        ({"weapon": VENOM, "damage": "2", "trained": False, "skills": (Skill("fortitude", 3),)}, {"length": 2}),
        (
            {"weapon": {**VENOM, "on_pass": "nothing", "condition": STUNNED}, "damage": "", "trained": False},
            {"length": 3},
        ),
        ({"weapon": {"condition": STUNNED}, "damage": "4"}, {"length": 2}),
        ({"weapon": {"cures": "shaken"}, "effects": ((), SHAKEN), "damage": "4"}, {"length": 2}),
    ],
)
def test_series_odds_match_a_walk_through_the_rules(setting, options):
    setting, command = {"damage": "1d2*3", "trained": True, **setting}, blow(HERO, TARGET, **options)
    check_against_walk(lambda health: duel(health=health, **setting), command)


def test_a_series_under_way_counts_the_blows_that_are_left():
    def after_one_blow(health):
        swing = ev.Swing(attacker=HERO, target=TARGET, weapon="sword", bonus=(), defence=(), blow=1, length=3)
        return apply_all(duel("1d2*3", health, trained=True), [ev.AttackRolled(swing, 15, "success")])

    check_against_walk(after_one_blow, blow(HERO, TARGET))


def check_against_walk(state_with, command):
    odds, ends = series_odds(state_with(4), command), walk_series(state_with(4), command)
    assert odds.fell == sum(chance for end, chance in ends if end.combatants[TARGET].status != "active") > 0
    assert odds.lose_reaction == sum(chance for end, chance in ends if end.combatants[HERO].reaction == "lost")
    ends = walk_series(state_with(100), command)
    whole = 100 + state_with(100).combatants[TARGET].temporary
    left = sum(chance * (end.combatants[TARGET].health + end.combatants[TARGET].temporary) for end, chance in ends)
    assert odds.mean_damage == mean_damage(state_with(4), command) == whole - left
    assert series_odds(state_with(100), command).fell == 0


def test_a12_the_chance_to_hit_with_advantage():
    advantages = [{"advantage"}, {"disadvantage"}, {"advantage", "disadvantage"}]
    assert [hit_chance(5, 15, frozenset(one)) * 400 for one in advantages] == [400 - 81, 121, 220]


def test_a12_the_gms_advantage_replaces_that_of_the_next_blow_only():
    lone, double = blow(HERO, TARGET), blow(HERO, TARGET, length=2)
    plain, inspired, better = duel(), duel(effects=(INSPIRED, ())), frozenset({"advantage"})
    assert series_odds(plain, lone, advantages=better) == series_odds(inspired, lone) != series_odds(plain, lone)
    assert series_odds(inspired, lone, advantages=frozenset()) == series_odds(plain, lone)
    assert series_odds(plain, double, advantages=better).lose_reaction == 1 - Fraction(319, 400) * Fraction(1, 2)


def test_series_odds_while_preparing_and_for_nonsense():
    state = replace(duel(), round=0, turns=())
    assert series_odds(state, blow(HERO, TARGET, length=2)).mean_damage == Fraction(4837, 1600)
    for command in (blow(HERO, HERO), blow(HERO, 99), blow(HERO, TARGET, weapon=1)):
        assert series_odds(state, command) is None
    assert series_odds(duel("1000d1000"), blow(HERO, TARGET)) is None
    assert series_odds(duel("1d1000", 1200), blow(HERO, TARGET, length=3)) is None


@pytest.mark.parametrize("settings", [{}, {"ones_subtract": False}, {"success_from": 2}, {"success_from": 6}])
@pytest.mark.parametrize("count", [1, 20])
def test_m2_a_pool_matches_icepool(count, settings):
    rules = HouseRules(**settings)
    die = icepool.d6.map(lambda face: (face >= rules.success_from) - (face == 1 and rules.ones_subtract))
    assert pool_successes(count, rules).chances == chances_of((count @ die).map(lambda net: max(0, net)))


def field(skill, armour=5, rules=None, **hero):
    state = with_armies(stage((Sheet("Hero", 10, skill=skill, armour=armour), HEROES), **(rules or {})))
    return changed(state, HERO, **hero)


@pytest.mark.parametrize(
    ("conduct", "expected"),
    [
        (FRONT, ("9605/11664", "74803/279936", "469/864")),
        (HEROISM, ("247/324", "1583/3888", "185/288")),
        (INSANE, ("241/432", "4651/7776", "5/6")),
    ],
)
def test_the_odds_of_each_conduct(conduct, expected):
    state = field(7)
    odds = battle_odds(state, state.combatants[HERO], conduct)
    assert (odds.passes, odds.any_wound, odds.mean_wounds) == tuple(map(Fraction, expected))


@pytest.mark.parametrize("pool", range(5, 21))
def test_m13_riskier_conduct_is_never_safer(pool):
    state = field(pool)
    odds = [battle_odds(state, state.combatants[HERO], conduct) for conduct in state.rules.conducts]
    for risks in ([one.any_wound for one in odds], [one.mean_wounds for one in odds]):
        assert risks == sorted(risks)


WARY = Conduct("wary", dice=0, army_bonus=0, needed=2, cancels=0.5, name="Wary")
GUARDS = (Bodyguard(50, "Dog"), Bodyguard(51, "Squire", hit_in_turn=1))


@pytest.mark.parametrize(
    ("state", "conduct"),
    [
        (field(2), FRONT),
        (field(6, armour=7, wounds=(Wound(2),)), INSANE),
        (field(3, armour=7, bodyguards=GUARDS), REAR),
        (field(2, rules={"bodyguards": False, "fatal_wound": 3}, armour=8, bodyguards=GUARDS), FRONT),
        (
            field(
                3, rules={"conducts": (WARY,), "success_from": 5, "wound_table": (WoundRow(0, 5, 2),), "fatal_total": 5}
            ),
            WARY,
        ),
        (field(4, rules={"wound_penalty": 2}, wounds=(Wound(2), Wound(3))), FRONT),
        (field(2, rules={"ones_subtract": False}, wounds=(Wound(6),)), FRONT),
    ],
)
def test_battle_odds_match_a_walk_through_the_rules(state, conduct):
    state = apply_all(changed(state, HERO, conduct=conduct.id), [ev.BattleTurnStarted(1)])
    passes = any_wound = wounds = dying = 0
    for table, _, chance in every_way(state, lambda table: roll_in_battle(table, cmd.RollInBattle()), plain_choice):
        verdict = table.state.battle.turns[-1].rolls[HERO].verdict
        passes += chance * verdict.passed
        any_wound += chance * (verdict.wounds > 0)
        wounds += chance * verdict.wounds
        dying += chance * (table.state.combatants[HERO].status == "dying")
    odds = battle_odds(state, state.combatants[HERO], conduct)
    assert (odds.passes, odds.any_wound, odds.mean_wounds, odds.dying) == (passes, any_wound, wounds, dying)
    assert dying > 0


def test_no_battle_odds_without_an_enemy_or_for_an_absurd_pool():
    alone, huge = stage((Sheet("Hero", 10), HEROES)), field(MAX_POOL + 1)
    assert battle_odds(alone, alone.combatants[HERO], FRONT) is None
    assert battle_odds(huge, huge.combatants[HERO], FRONT) is None
    assert pool_successes(1000, HouseRules()) is None
