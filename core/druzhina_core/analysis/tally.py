"""What a number of played fights add up to, and how to read it."""

from collections import Counter
from math import sqrt
from typing import Literal, TypeAlias

from msgspec import Struct

Verdict: TypeAlias = Literal["easy", "fair", "hard", "deadly"]

# The least chance to win that earns each verdict.
THRESHOLDS: dict[Verdict, float] = {"easy": 0.95, "fair": 0.75, "hard": 0.4, "deadly": 0.0}
_Z = 1.959963984540054  # 95% of a normal distribution lies within this many deviations.


class Tally(Struct, frozen=True, kw_only=True):
    """Whole numbers only, so that batches add up to the same result in any order."""

    fights: int = 0
    undecided: int = 0
    costly: int = 0  # The fights that leave a hero on the players' side fallen.
    wins: dict[int, int] = {}  # By side. Allies win together.
    rounds: dict[int, int] = {}  # Length -> fights, shortest first.
    # By combatant, summed over the fights.
    falls: dict[int, int] = {}
    health: dict[int, int] = {}
    bodyguards_lost: dict[int, int] = {}
    xp: dict[int, int] = {}

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            fights=self.fights + other.fights,
            undecided=self.undecided + other.undecided,
            costly=self.costly + other.costly,
            wins=_added(self.wins, other.wins),
            rounds=dict(sorted(_added(self.rounds, other.rounds).items())),
            falls=_added(self.falls, other.falls),
            health=_added(self.health, other.health),
            bodyguards_lost=_added(self.bodyguards_lost, other.bodyguards_lost),
            xp=_added(self.xp, other.xp),
        )

    @property
    def undecided_share(self) -> float:
        return self._per_fight(self.undecided)

    @property
    def costly_share(self) -> float:
        return self._per_fight(self.costly)

    @property
    def mean_rounds(self) -> float:
        return self._per_fight(sum(length * fights for length, fights in self.rounds.items()))

    def win_chance(self, side: int) -> float:
        return self._per_fight(self.wins.get(side, 0))

    def fall_chance(self, who: int) -> float:
        return self._per_fight(self.falls.get(who, 0))

    def mean_health(self, who: int) -> float:
        return self._per_fight(self.health.get(who, 0))

    def mean_bodyguards_lost(self, who: int) -> float:
        return self._per_fight(self.bodyguards_lost.get(who, 0))

    def mean_xp(self, who: int) -> float:
        return self._per_fight(self.xp.get(who, 0))

    def _per_fight(self, amount: int) -> float:
        return amount / self.fights if self.fights else 0.0


def _added(first: dict[int, int], second: dict[int, int]) -> dict[int, int]:
    both = Counter(first)
    both.update(second)
    return dict(both)


def interval(wins: int, fights: int, z: float = _Z) -> tuple[float, float]:
    """Wilson's interval, by default of 95%, which stays honest near 0 and 1."""
    if not fights:
        return 0.0, 1.0
    middle = (wins + z**2 / 2) / (fights + z**2)
    reach = z * sqrt(wins * (fights - wins) / fights + z**2 / 4) / (fights + z**2)
    return middle - reach if wins else 0.0, middle + reach if wins < fights else 1.0


def verdict(chance: float) -> Verdict:
    return next((name for name, least in THRESHOLDS.items() if chance >= least), "deadly")
