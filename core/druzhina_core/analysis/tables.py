"""Tables with nobody sitting at them: one that takes every default, and one that is built for speed."""

from collections.abc import Collection, Sequence
from itertools import product
from math import floor, prod
from random import Random

from msgspec.structs import force_setattr, replace

from druzhina_core.dice.expression import Expression, Rolled
from druzhina_core.model import events as ev
from druzhina_core.model.apply import apply
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter, Turn
from druzhina_core.model.party import EMPTY_SHELF, Shelf
from druzhina_core.rules.questions import Choice, Prompt, Roll
from druzhina_core.rules.table import Table

_MOST_LISTED_ROLLS = 256
_ONLY_EXPLAINING = {ev.ParryRolled, ev.InitiativeRolled, ev.TieRolled}
_ABOUT_EFFECTS = {ev.EffectAdded, ev.EffectTicked, ev.EffectEnded}


class DefaultTable(Table):
    """Rolls every die, and takes the first option: extra damage, lost balance, the first bodyguard."""

    def __init__(self, state: Encounter, shelf: Shelf = EMPTY_SHELF) -> None:
        super().__init__(state, shelf)
        self.generator = Random(0)
        self.random = self.generator.random
        self._rolls: dict[str, list[Rolled]] = {}

    def roll(self, question: Roll) -> Rolled:
        dice = question.dice
        try:
            rolls = self._rolls[dice.text]
        except KeyError:
            rolls = self._rolls[dice.text] = _every_roll(dice)
        if rolls:
            return rolls[floor(self.random() * len(rolls))]
        return self._throw(dice)

    def _throw(self, dice: Expression) -> Rolled:
        return dice.rolled([floor(self.random() * sides) + 1 for sides in dice.sides])

    def roll_or_decline(self, question: Roll) -> Rolled | None:
        return self.roll(question)

    def roll_together(self, questions: Sequence[Roll]) -> list[Rolled]:
        return list(map(self.roll, questions))

    def choose(self, question: Choice) -> str:
        return question.options[0]

    def ask(self, question: Prompt) -> str:
        raise AssertionError(f"no default choice leads to {question.key}")


def _every_roll(dice: Expression) -> list[Rolled]:
    """Picking a ready roll is several times faster than making one. Empty when there are too many."""
    if prod(dice.sides) > _MOST_LISTED_ROLLS:
        return []
    return [dice.rolled(faces) for faces in product(*(range(1, sides + 1) for sides in dice.sides))]


class ScratchTable(DefaultTable):
    """Plays fight after fight from one start, on a private copy of it.

    Nobody looks back, so it keeps no events, and those of every turn change the copy in place.
    Combatants stay immutable, because the rules compare one before and after.
    """

    bearers: Collection[Combatant] = ()

    def __init__(self, start: Encounter) -> None:
        super().__init__(start)
        self.start = start
        self._first_bearers = [one for one in start.combatants.values() if one.effects]
        self._first_standing = {side: [one.id for one in start.members(side) if one.standing] for side in start.sides}
        self.reset("")

    def reset(self, seed: str) -> None:
        self.generator.seed(seed)
        self.state = replace(self.start, combatants=self.start.combatants.copy())
        self.bearers = self._first_bearers
        self.standing = self._first_standing.copy()  # By side, in a skirmish.
        self.sides_changed = False  # Set when a side loses its last fighter, or gets one back.
        self.last_change = 0  # The round in which a status last changed.

    def emit(self, event: ev.Event) -> None:
        state = self.state
        if type(event) is ev.ReactionChanged:
            state.combatants[event.who] = replace(state.combatants[event.who], reaction=event.reaction)
        elif type(event) is ev.AttackRolled:
            # A lone attack is recorded only to warn of a second one, which no tactics make.
            if event.swing.length > 1 or event.swing.stealthy:
                self.state = apply(state, event)
        elif type(event) is ev.TurnStarted:
            # `acted` and `turns_taken` serve battle rolls and open questions, and a forecast skirmish has neither.
            force_setattr(state, "turns", (*state.turns, Turn(event.who, 0, event.stealthy)))
            force_setattr(state, "passed", state.passed | {event.who})
        elif type(event) is ev.TurnEnded:
            force_setattr(state, "turns", state.turns[:-1])
        elif type(event) is ev.Damaged:
            state.combatants[event.who] = replace(state.combatants[event.who], health=event.health)
        elif type(event) not in _ONLY_EXPLAINING:
            self.state = apply(state, event)
            if type(event) is ev.StatusChanged:
                self._recount(self.state.combatants[event.who])
            elif type(event) in _ABOUT_EFFECTS:
                self.bearers = [one for one in self.state.combatants.values() if one.effects]

    def _recount(self, one: Combatant) -> None:
        others = [who for who in self.standing[one.side] if who != one.id]
        self.standing[one.side] = sorted([*others, one.id]) if one.standing else others
        self.sides_changed |= not others
        self.last_change = self.state.round
        if not one.standing and not one.effects and not self._is_anchor(one.id):
            # Nothing can happen at this place again, so the rounds need not visit it.
            force_setattr(self.state, "order", tuple([place for place in self.state.order if place.who != one.id]))

    def _is_anchor(self, who: int) -> bool:
        for bearer in self.bearers:
            for effect in bearer.effects:
                if effect.duration and effect.duration.anchor == who:
                    return True
        return False
