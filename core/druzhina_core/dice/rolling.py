"""The app's own dice."""

from random import Random

from druzhina_core.dice.expression import Expression, Rolled


def roll(expression: Expression, generator: Random) -> Rolled:
    return expression.rolled([generator.randint(1, sides) for sides in expression.sides])
