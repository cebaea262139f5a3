"""The exact odds of a hit, a parry and a series of blows."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct

from druzhina_core.dice.distribution import MAX_STEPS, Distribution, distribution
from druzhina_core.dice.notation import parse
from druzhina_core.model import events as ev
from druzhina_core.model.apply import apply
from druzhina_core.model.commands import Strike
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.terms import total
from druzhina_core.rules import reactions
from druzhina_core.rules.attacks import CRITICAL_PERCENT, plan_swing, series_percents
from druzhina_core.rules.health import scaled
from druzhina_core.rules.modifiers import D20, SUCCESSES, outcome_of

_FACES = range(1, D20.high + 1)
_PAIRS = len(_FACES) ** 2  # An attack's die and a parry's.

_Result: TypeAlias = Literal["success", "critical", "parried", "failed"]


class SeriesOdds(Struct, frozen=True):
    mean_damage: Fraction  # To a target that outlasts the series.
    fell: Fraction
    lose_reaction: Fraction


class _Blow(Struct, frozen=True):
    bonus: int
    needed: int
    parriable: frozenset[str]  # The outcomes that the target may parry while it has its reaction.


class _Series(Struct, frozen=True):
    """All that the odds depend on, and so the key of their cache."""

    blows: tuple[_Blow, ...]
    parry: int
    damage: str
    length: int
    rules: HouseRules


def hit_chance(bonus: int, needed: int) -> Fraction:
    return Fraction(_successes(bonus, needed), len(_FACES))


@lru_cache(maxsize=1024)
def _successes(bonus: int, needed: int) -> int:
    return sum(outcome_of(face, bonus, needed) in SUCCESSES for face in _FACES)


def series_odds(state: Encounter, command: Strike) -> SeriesOdds | None:
    """For the blows still to come. None if the strike is impossible, or its damage too large to compute."""
    series = _series(state, command)
    mean = None if series is None else _mean(series)
    if series is None or mean is None:
        return None
    target = state.combatants[command.target]
    ends = _ends(series, target.health if target.status == "active" else 0)
    if ends is None:
        return None
    fell, failed = ends
    at_stake = series.length > 1 and state.combatants[command.attacker].reaction != "lost"
    return SeriesOdds(mean, fell, failed if at_stake else Fraction(0))


def mean_damage(state: Encounter, command: Strike) -> Fraction | None:
    """The cheap part of `series_odds`."""
    series = _series(state, command)
    return None if series is None else _mean(series)


def _series(state: Encounter, command: Strike) -> _Series | None:
    attacker, target = state.combatants.get(command.attacker), state.combatants.get(command.target)
    if not attacker or not target or attacker is target or not 0 <= command.weapon < len(attacker.sheet.abilities):
        return None
    if not state.turns:  # A series is counted in a turn, and there is none while preparing.
        state = apply(state, ev.TurnStarted(attacker.id))
    blows: list[_Blow] = []
    while True:
        swing = plan_swing(state, command)
        allowed = command.allow_reaction and not blows
        parriable = frozenset(
            outcome
            for outcome in SUCCESSES
            if state.rules.series_and_reactions
            and (allowed or not reactions.obstacle(state, swing, critical=outcome == "critical"))
        )
        blows.append(_Blow(total(swing.bonus), total(swing.defence), parriable))
        if swing.blow >= swing.length:
            damage = attacker.sheet.abilities[command.weapon].damage
            return _Series(tuple(blows), total(reactions.parry_bonus(target)), damage, swing.length, state.rules)
        state = apply(state, ev.AttackRolled(swing, D20.high, "success"))


@lru_cache(maxsize=1024)
def _results(blow: _Blow, ready: bool, parry: int, rules: HouseRules) -> Counter[tuple[_Result, bool]]:
    """In how many of the pairs of dice the blow ends each way, and whether the target's reaction is left."""
    results: Counter[tuple[_Result, bool]] = Counter()
    for face in _FACES:
        outcome = outcome_of(face, blow.bonus, blow.needed)
        landed: _Result = "critical" if outcome == "critical" else "success"
        if outcome not in SUCCESSES:
            results["failed", ready] += len(_FACES)
        elif ready and outcome in blow.parriable:
            stopped = _successes(parry, reactions.parry_needs(reactions.parry_against(rules, face, blow.bonus)))
            results["failed" if rules.parry_breaks_series else "parried", False] += stopped
            results[landed, False] += len(_FACES) - stopped
        else:
            results[landed, ready] += len(_FACES)
    return results


@lru_cache(maxsize=256)
def _damage(text: str, percents: tuple[int, ...]) -> dict[_Result, Distribution] | None:
    """What each result deals, all over the same number of outcomes."""
    rolled = distribution(parse(text))
    if rolled is None:
        return None

    def dealt(percents: tuple[int, ...]) -> Distribution:
        ways: dict[int, int] = defaultdict(int)
        for value, count in rolled.ways.items():
            ways[scaled(value, percents)] += count
        return Distribution.of(ways)

    nothing = Distribution({0: rolled.outcomes}, rolled.outcomes)
    return {"success": dealt(percents), "critical": dealt((CRITICAL_PERCENT, *percents)), "parried": nothing}


@lru_cache(maxsize=4096)
def _mean(series: _Series) -> Fraction | None:
    damage = _damage(series.damage, series_percents(series.length, series.rules))
    if damage is None:
        return None
    mean = Fraction(0)
    going = {True: 1}  # The ways to reach this blow, by whether the target still has its reaction.
    for number, blow in enumerate(series.blows, 1):
        before, going = going, defaultdict(int)
        for ready, reached in before.items():
            for (result, left), ways in _results(blow, ready, series.parry, series.rules).items():
                if result != "failed":
                    going[left] += reached * ways
                    mean += damage[result].mean * Fraction(reached * ways, _PAIRS**number)
    return mean


@lru_cache(maxsize=1024)
def _ends(series: _Series, health: int) -> tuple[Fraction, Fraction] | None:
    """The chances that the target falls, and that a blow fails before it does."""
    damage = _damage(series.damage, series_percents(series.length, series.rules))
    assert damage is not None
    outcomes = damage["success"].outcomes
    if not 0 < health <= len(series.blows) * max(damage["critical"].ways):
        # The target cannot fall, so the damage need not be followed.
        damage, health = dict.fromkeys(damage, damage["parried"]), 1
    fell = failed = Fraction(0)
    steps = 0
    going: dict[bool, dict[int, int]] = {True: {health: 1}}  # As in `_mean`, and then by the health left.
    for number, blow in enumerate(series.blows, 1):
        before, going = going, defaultdict(lambda: defaultdict(int))
        felling = failing = 0
        for ready, healths in before.items():
            for (result, left), ways in _results(blow, ready, series.parry, series.rules).items():
                if result == "failed":
                    failing += sum(healths.values()) * ways * outcomes
                    continue
                felling += ways * _ways_to_fell(healths, damage[result])
                if number < len(series.blows):
                    steps += len(healths) * len(damage[result].ways)
                    if steps > 2 * MAX_STEPS:
                        return None
                    _add_survivors(going[left], healths, damage[result], ways)
        fell += Fraction(felling, (_PAIRS * outcomes) ** number)
        failed += Fraction(failing, (_PAIRS * outcomes) ** number)
    return fell, failed


def _ways_to_fell(healths: dict[int, int], damage: Distribution) -> int:
    amounts = list(damage.ways.items())
    felling = enough = 0
    for health in sorted(healths, reverse=True):
        while amounts and amounts[-1][0] >= health:
            enough += amounts.pop()[1]
        felling += healths[health] * enough
    return felling


def _add_survivors(survivors: dict[int, int], healths: dict[int, int], damage: Distribution, weight: int) -> None:
    for health, reached in healths.items():
        reached *= weight
        for amount, ways in damage.ways.items():
            if amount >= health:
                break
            survivors[health - amount] += reached * ways
