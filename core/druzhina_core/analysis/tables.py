"""A table with nobody sitting at it."""

from itertools import product
from math import floor, prod
from random import Random

from druzhina_core.dice.expression import Expression, Rolled
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.party import EMPTY_SHELF, Shelf
from druzhina_core.rules.base.questions import Choice, Prompt, Roll
from druzhina_core.rules.base.table import Table

_MOST_LISTED_ROLLS = 400  # Two d20.


class DefaultTable(Table):
    """Rolls every die, and takes the first option: extra damage, lost balance, the first bodyguard."""

    def __init__(self, state: Encounter, shelf: Shelf = EMPTY_SHELF) -> None:
        super().__init__(state, shelf)
        self.generator = Random(0)
        self.random = self.generator.random
        self._rolls: dict[str, list[Rolled]] = {}

    def roll(self, question: Roll) -> Rolled:
        try:
            rolls = self._rolls[question.dice.text]
        except KeyError:
            rolls = self._rolls[question.dice.text] = _every_roll(question.dice)
        if rolls:
            return rolls[floor(self.random() * len(rolls))]
        return question.dice.rolled([floor(self.random() * sides) + 1 for sides in question.dice.sides])

    def choose(self, question: Choice) -> str:
        return question.options[0]

    def ask(self, question: Prompt) -> str:
        raise AssertionError(f"no default choice leads to {question.key}")


def _every_roll(dice: Expression) -> list[Rolled]:
    """Picking a ready roll is several times faster than making one. Empty when there are too many."""
    if prod(dice.sides) > _MOST_LISTED_ROLLS:
        return []
    return [dice.rolled(faces) for faces in product(*(range(1, sides + 1) for sides in dice.sides))]
