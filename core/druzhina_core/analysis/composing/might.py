"""A first guess at a fight from the sheets alone. It only picks what is worth playing: the fights decide."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import log, sqrt
from statistics import fmean

from msgspec import Struct

from druzhina_core.dice.mean import mean
from druzhina_core.dice.notation import parse
from druzhina_core.model.sheet import Ability, Sheet

# Rough values. The search learns how far they misjudge a party.
_TEAMWORK = 0.6  # For how much of a fellow's life one's blows go on.
_STEEPNESS = 0.9
_TRAINED = 1.25
_SELDOM = 0.35  # The share of turns in which a limited ability is at hand.
_CHECKED = 0.65  # The share of damage that gets through a check.
_AREA = 3
_LEAST = 0.05


class Might(Struct, frozen=True):
    """Of one creature, or of a side."""

    offence: float = 0  # Mean damage in a round.
    toughness: float = 0  # The damage that must be aimed at it, misses included.
    apart: float = 0  # The sum of each member's own offence × toughness.
    hits: float = 0  # That fell it. The fewer, the more luck decides.

    @property
    def strength(self) -> float:
        """Lanchester's square law, less what is lost as the members fall."""
        return _TEAMWORK * self.offence * self.toughness + (1 - _TEAMWORK) * self.apart


def together(counted: Iterable[tuple[Might, int]]) -> Might:
    offence = toughness = apart = hits = 0.0
    for one, count in counted:
        offence += count * one.offence
        toughness += count * one.toughness
        apart += count * one.apart
        hits += count * one.hits
    return Might(offence, toughness, apart, hits)


def lead(ours: Might, theirs: Might) -> float:
    """In deviations of a normal distribution: 0 is an even fight, and 1 wins 84 in 100."""
    return _STEEPNESS * log(ours.strength / theirs.strength) / sqrt(1 / ours.hits + 1 / theirs.hits)


class Opposition(Struct, frozen=True):
    """What a side's average member is like to fight."""

    count: int
    defence: float
    bonus: float
    blow: float  # The mean damage of a hit.


def opposition_of(sheets: Sequence[Sheet], count: int) -> Opposition:
    blows = [blow for sheet in sheets if (blow := _main_blow(sheet))] or [Ability()]
    defence = fmean(sheet.defence for sheet in sheets)
    return Opposition(count, defence, fmean(blow.bonus for blow in blows), max(1, fmean(map(_rolled, blows))))


def can_harm(sheet: Sheet) -> bool:
    return any(one.is_harmful and one.parts for one in sheet.abilities)


def might_of(sheet: Sheet, health: int, against: Opposition) -> Might:
    usual = limited = extra = mending = 0.0
    for ability in sheet.abilities:
        parts = filter(None, map(sheet.ability_named, ability.routine)) if ability.routine else [ability]
        damage = sum(_damage(part, against) for part in parts)
        if ability.free:
            extra += damage * (1 if ability.when == "between" or not ability.has_cost else _SELDOM)
        elif ability.has_cost:
            limited = max(limited, damage)
        else:
            usual = max(usual, damage)
        mending += _mean(ability.healing) + _mean(ability.temporary)
    offence = max(_LEAST, usual + _SELDOM * max(0, limited - usual) + extra) * (_TRAINED if sheet.trained else 1)
    needed = health + mending + against.blow / 2  # The last blow is half wasted.
    toughness = needed / _hit_chance(against.bonus, sheet.defence)
    return Might(offence, toughness, offence * toughness, needed / against.blow)


def _damage(ability: Ability, against: Opposition) -> float:
    if not ability.is_harmful:
        return 0
    lands = {"attack": _hit_chance(ability.bonus, against.defence), "check": _CHECKED, "automatic": 1}[ability.resolve]
    return _rolled(ability) * lands * (min(_AREA, against.count) if ability.aim == "several" else 1)


def _main_blow(sheet: Sheet) -> Ability | None:
    return max((one for one in sheet.abilities if one.is_blow), key=_rolled, default=None)


def _hit_chance(bonus: float, defence: float) -> float:
    return min(0.95, max(0.05, (21 + bonus - defence) / 20))


def _rolled(ability: Ability) -> float:
    return sum(_mean(part.dice) for part in ability.parts)


@lru_cache(maxsize=1024)
def _mean(dice: str) -> float:
    return max(0.0, float(mean(parse(dice)))) if dice else 0
