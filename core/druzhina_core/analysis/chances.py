"""Exact chances of anything, built up step by step in whole numbers."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import Generic, TypeVar

from msgspec import Struct

from druzhina_core.dice.distribution import MAX_STEPS, Distribution, distribution
from druzhina_core.dice.expression import Expression
from druzhina_core.model.condition import Advantage
from druzhina_core.model.events import Outcome
from druzhina_core.rules.base.modifiers import SUCCESSES, outcome_of, with_advantages

Now = TypeVar("Now", bound=Hashable)
Next = TypeVar("Next", bound=Hashable)


class TooLarge(Exception):
    """The answer would keep the window waiting."""


class Chances(Struct, Generic[Now]):
    """Each case comes up in `ways[case]` of `outcomes`. The amounts are summed over all of those."""

    ways: Mapping[Now, int]
    outcomes: int
    damage: int = 0
    healing: int = 0

    def then(self, step: Callable[[Now], "Chances[Next]"]) -> "Chances[Next]":
        branches, work = [], 0
        for case, reached in self.ways.items():
            branch = step(case)
            branches.append((reached, branch))
            work += len(branch.ways)
            if work > MAX_STEPS:
                raise TooLarge
        common = lcm(*{branch.outcomes for _, branch in branches})
        ways: dict[Next, int] = defaultdict(int)
        damage, healing = self.damage * common, self.healing * common
        for reached, branch in branches:
            weight = reached * (common // branch.outcomes)
            damage += weight * branch.damage
            healing += weight * branch.healing
            for following, count in branch.ways.items():
                ways[following] += weight * count
        return Chances(ways, self.outcomes * common, damage, healing)

    def map(self, change: Callable[[Now], Next]) -> "Chances[Next]":
        ways: dict[Next, int] = defaultdict(int)
        for case, count in self.ways.items():
            ways[change(case)] += count
        return Chances(ways, self.outcomes, self.damage, self.healing)

    def of(self, holds: Callable[[Now], bool]) -> Fraction:
        return Fraction(sum(count for case, count in self.ways.items() if holds(case)), self.outcomes)

    @property
    def mean_damage(self) -> Fraction:
        return Fraction(self.damage, self.outcomes)

    @property
    def mean_healing(self) -> Fraction:
        return Fraction(self.healing, self.outcomes)


def certain(case: Now) -> Chances[Now]:
    return Chances({case: 1}, 1)


def totals(dice: Expression) -> Chances[int]:
    found: Distribution | None = distribution(dice)
    if found is None:
        raise TooLarge
    return Chances(found.ways, found.outcomes)


@lru_cache(maxsize=1024)
def d20_outcomes(bonus: int, needed: int, advantages: frozenset[Advantage]) -> Chances[Outcome]:
    return totals(with_advantages(advantages)).map(lambda face: outcome_of(face, bonus, needed))


def hit_chance(bonus: int, needed: int, advantages: frozenset[Advantage] = frozenset()) -> Fraction:
    """Also that of a parry or a check."""
    return d20_outcomes(bonus, needed, advantages).of(SUCCESSES.__contains__)
