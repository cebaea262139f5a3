"""The exact distribution of a sum of dice."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property, lru_cache
from math import comb, log2

from msgspec import Struct

from druzhina_core.dice.expression import Brackets, Chain, Dice, Expression, Negated, Node, Number, operate

# Work is counted in steps: one multiplication and addition of small numbers in a dict, about 0.15 µs.
MAX_STEPS = 30_000
_STEPS_PER_FRACTION = 10


class Distribution(Struct, frozen=True, dict=True):
    """Each value comes up in `ways[value]` of `outcomes` equally likely rolls."""

    ways: dict[int, int]
    outcomes: int

    @classmethod
    def of(cls, ways: Mapping[int, int]) -> "Distribution":
        return cls({value: ways[value] for value in sorted(ways) if ways[value]}, sum(ways.values()))

    @cached_property
    def chances(self) -> dict[int, Fraction]:
        return {value: Fraction(ways, self.outcomes) for value, ways in self.ways.items()}

    @cached_property
    def mean(self) -> Fraction:
        return Fraction(sum(value * ways for value, ways in self.ways.items()), self.outcomes)

    def at_least(self, lowest: int) -> Fraction:
        return Fraction(sum(ways for value, ways in self.ways.items() if value >= lowest), self.outcomes)


@lru_cache(maxsize=256)
def distribution(expression: Expression) -> Distribution | None:
    """None for a pool, and for a sum that would take more than a few milliseconds."""
    if expression.is_pool:
        return None
    cost = _cost(expression.root)
    # Long numbers are slower to multiply, and much slower to reduce.
    slowdown = 1 + sum(map(log2, expression.sides)) / 200
    if (cost.steps + cost.values * _STEPS_PER_FRACTION) * slowdown > MAX_STEPS:
        return None
    return Distribution.of(_ways(expression.root))


class _Cost(Struct, frozen=True):
    """Upper bounds, found without doing the work."""

    low: int
    high: int
    values: int
    steps: int


def _cost(node: Node) -> _Cost:
    if isinstance(node, Dice):
        values = node.keep * (node.sides - 1) + 1
        steps = 3 * values
        if node.keep < node.count:
            sums = sum((placed * node.sides // 2 + 5) * (node.keep - placed + 1) for placed in range(node.keep))
            steps = node.sides * sums
        return _Cost(node.keep, node.keep * node.sides, values, steps)
    if isinstance(node, Chain):
        left = _cost(node.first)
        for operator, operand in node.rest:
            right = _cost(operand)
            corners = [operate(operator, a, b) for a in (left.low, left.high) for b in (right.low, right.high)]
            low, high, pairs = min(corners), max(corners), left.values * right.values
            left = _Cost(low, high, min(pairs, high - low + 1), left.steps + right.steps + pairs)
        return left
    if isinstance(node, Brackets):
        return _cost(node.inner)
    if isinstance(node, Negated):
        inner = _cost(node.inner)
        return _Cost(-inner.high, -inner.low, inner.values, inner.steps + inner.values)
    assert isinstance(node, Number)
    return _Cost(node.value, node.value, 1, 1)


def _ways(node: Node) -> dict[int, int]:
    if isinstance(node, Dice):
        return _sum_of_all(node) if node.keep == node.count else _sum_of_kept(node)
    if isinstance(node, Chain):
        ways = _ways(node.first)
        for operator, operand in node.rest:
            ways = _combined(operator, ways, _ways(operand))
        return ways
    if isinstance(node, Brackets):
        return _ways(node.inner)
    if isinstance(node, Negated):
        return {-value: ways for value, ways in _ways(node.inner).items()}
    assert isinstance(node, Number)
    return {node.value: 1}


def _combined(operator: str, left: dict[int, int], right: dict[int, int]) -> dict[int, int]:
    ways: dict[int, int] = defaultdict(int)
    for a, a_ways in left.items():
        for b, b_ways in right.items():
            ways[operate(operator, a, b)] += a_ways * b_ways
    return ways


def _sum_of_all(dice: Dice) -> dict[int, int]:
    """The coefficients of ((1 − x^s) / (1 − x))^n. Its derivative gives each from three earlier ones."""
    n, s = dice.count, dice.sides
    ways = [0] * s + [1]  # Padded, so that looking back never runs off the start.
    for k in range(1, n * (s - 1) + 1):
        near, far, farthest = ways[-1], ways[-s], ways[-s - 1]
        ways.append(((k + n - 1) * near + (k - s - n * s) * far + (n * s - n - k + s + 1) * farthest) // k)
    return dict(enumerate(ways[s:], n))


def _sum_of_kept(dice: Dice) -> dict[int, int]:
    """Deals the faces out from the best to the worst. Once enough dice are placed, the rest are only counted."""
    faces = range(1, dice.sides + 1) if dice.lowest else range(dice.sides, 0, -1)
    finished: dict[int, int] = defaultdict(int)
    partial: list[dict[int, int]] = [defaultdict(int) for _ in range(dice.keep)]  # By the number of dice placed.
    partial[0][0] = 1
    for dealt, face in enumerate(faces, 1):
        worse = dice.sides - dealt
        for placed in reversed(range(dice.keep)):  # Downwards, so that no sum takes this face twice.
            free, missing = dice.count - placed, dice.keep - placed
            picks = [comb(free, showing) for showing in range(missing)]
            too_few = sum(pick * worse ** (free - showing) for showing, pick in enumerate(picks))
            enough = (worse + 1) ** free - too_few
            for value, ways in partial[placed].items():
                finished[value + missing * face] += ways * enough
                for showing in range(1, missing):
                    partial[placed + showing][value + showing * face] += ways * picks[showing]
    return finished
