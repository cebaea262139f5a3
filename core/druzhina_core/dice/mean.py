"""The mean of a sum of dice, quick enough for every row of a long table. Exact unless it divides or keeps many dice."""

import math
from fractions import Fraction

from druzhina_core.dice.expression import Brackets, Chain, Dice, Expression, Negated, Node, Number


def mean(expression: Expression) -> Fraction:
    return min(max(Fraction(expression.low), _mean(expression.root)), Fraction(expression.high))


def _mean(node: Node) -> Fraction:
    if isinstance(node, Number):
        return Fraction(node.value)
    if isinstance(node, Dice):
        return _mean_of_dice(node)
    if isinstance(node, Brackets):
        return _mean(node.inner)
    if isinstance(node, Negated):
        return -_mean(node.inner)
    assert isinstance(node, Chain)
    total = _mean(node.first)
    for operator, operand in node.rest:
        value = _mean(operand)
        if operator in "+-":
            total += value if operator == "+" else -value
        else:
            total = total * value if operator == "*" else total / (value or 1)
    return total


def _mean_of_dice(node: Dice) -> Fraction:
    count, sides = node.count, node.sides
    if node.keep == count or count * sides > 400:  # Past that, the exact sum is too slow for a long table.
        return Fraction(node.keep * (sides + 1), 2)
    # The kept total is, over every face, the number of kept dice that reach it.
    ways = sum(
        min(node.keep, reach) * math.comb(count, reach) * (sides - below) ** reach * below ** (count - reach)
        for below in range(sides)
        for reach in range(count + 1)
    )
    highest = Fraction(ways, sides**count)
    return node.keep * (sides + 1) - highest if node.lowest else highest
