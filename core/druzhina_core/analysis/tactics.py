"""How each side fights in a forecast, and the table that answers the rules' questions for it."""

from collections.abc import Hashable, Mapping
from fractions import Fraction
from math import floor
from operator import attrgetter
from typing import Literal, TypeAlias, TypeVar

from msgspec import Struct

from druzhina_core.analysis.strike_odds import mean_damage
from druzhina_core.analysis.tables import ScratchTable
from druzhina_core.dice.expression import Rolled
from druzhina_core.dice.mean import mean
from druzhina_core.dice.notation import parse
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import Strike
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.events import Swing
from druzhina_core.rules.attacks import LONGEST_SERIES, deliver, plan_swing, series_of, stamina_cost
from druzhina_core.rules.questions import Choice, CounterChoice, Roll

Target: TypeAlias = Literal["spread", "weakest"]
Blows: TypeAlias = Literal["single", "best"]
Reactions: TypeAlias = Literal["always", "parry", "counter", "never"]

Key = TypeVar("Key")
Value = TypeVar("Value")

_MOST_REMEMBERED = 50_000
_health = attrgetter("health")


class Tactics(Struct, frozen=True):
    target: Target = "spread"
    blows: Blows = "single"
    reactions: Reactions = "always"


class TacticsTable(ScratchTable):
    def __init__(self, start: Encounter, tactics: Mapping[int, Tactics]) -> None:
        super().__init__(start)
        self.tactics = {side: tactics.get(side, Tactics()) for side in start.sides}
        self._parrying = {side for side, own in self.tactics.items() if own.reactions in ("always", "parry")}
        self._countering = {side for side, own in self.tactics.items() if own.reactions in ("always", "counter")}
        # A side fights back even if the hostility is not its own.
        self._hostile = {side: [other for other in start.sides if start.at_odds(side, other)] for side in start.sides}
        self._attacks: dict[Hashable, tuple[int, int]] = {}
        self._plain_swings: dict[tuple[int, int, int, int], Swing] = {}
        self._striker = self._struck = 0

    def roll_or_decline(self, question: Roll) -> Rolled | None:
        """Only a parry can be declined."""
        return self.roll(question) if question.side in self._parrying else None

    def choose(self, question: Choice) -> str:
        if type(question) is not CounterChoice:
            return super().choose(question)
        defender = self.state.combatants[question.who]
        if defender.side not in self._countering:
            return "no"
        if len(defender.sheet.abilities) == 1:
            return question.options[0]
        weapon, _ = self._best_attack(defender, self._striker if defender.id == self._struck else self._struck, 1)
        return question.options[weapon]

    def act(self) -> None:
        """Makes the attacks that are left in the current turn. They break no rule, so the warnings are left out."""
        turn = self.state.turns[-1]
        attacker = self.state.combatants.get(turn.who)
        if attacker is None or not attacker.standing or not attacker.sheet.abilities:
            return
        if turn.who in turn.series:
            self._finish_series(turn.who, None)
            return
        target = self._target_for(attacker)
        if target is None:
            return
        weapon, length = 0, 1
        if self.tactics[attacker.side].blows == "best":
            weapon, length = self._best_attack(attacker, target, self._longest_series(attacker))
        elif len(attacker.sheet.abilities) > 1:
            weapon, length = self._best_attack(attacker, target, 1)

        key = (attacker.id, target, weapon, length)
        if attacker.effects or self.state.combatants[target].effects or turn.stealthy:
            swing = plan_swing(self.state, Strike(*key))
        elif key in self._plain_swings:
            swing = self._plain_swings[key]
        else:
            swing = _remember(self._plain_swings, key, plan_swing(self.state, Strike(*key)))
        self._striker, self._struck = attacker.id, target
        deliver(self, swing, attacker.sheet.abilities[weapon])
        if length > 1:
            self._finish_series(attacker.id, weapon)

    def _finish_series(self, who: int, weapon: int | None) -> None:
        """Each blow picks its own target. A series that the GM began has no weapon on record."""
        while (series := series_of(self.state, who)) and series.goes_on:
            attacker = self.state.combatants[who]
            target = self._target_for(attacker)
            if target is None or not self._can_pay(attacker, series.done + 1, series.done + 1):
                return
            if weapon is None:
                weapon, _ = self._best_attack(attacker, target, 1)
            self._striker, self._struck = who, target
            deliver(self, plan_swing(self.state, Strike(who, target, weapon)), attacker.sheet.abilities[weapon])

    def _target_for(self, attacker: Combatant) -> int | None:
        sides = self._hostile[attacker.side]
        foes = self.standing[sides[0]] if len(sides) == 1 else self._standing_on(sides)
        if not foes:
            return None
        if self.tactics[attacker.side].target == "spread":
            return foes[floor(self.random() * len(foes))]
        return min(map(self.state.combatants.__getitem__, foes), key=_health).id

    def _standing_on(self, sides: list[int]) -> list[int]:
        return [who for side in sides for who in self.standing[side]]

    def _can_pay(self, attacker: Combatant, first: int, last: int) -> bool:
        cost = sum(stamina_cost(blow, self.state.rules) for blow in range(first, last + 1))
        return attacker.sheet.max_stamina is None or cost <= attacker.stamina

    def _longest_series(self, attacker: Combatant) -> int:
        if not self.state.rules.series_and_reactions:
            return 1
        return next(length for length in range(LONGEST_SERIES, 0, -1) if self._can_pay(attacker, 2, length))

    def _best_attack(self, attacker: Combatant, target_id: int, longest: int) -> tuple[int, int]:
        """The weapon and the length with the most mean damage; of equals, the shortest and then the first."""
        weapons = len(attacker.sheet.abilities)
        if weapons == longest == 1:
            return 0, 1
        target = self.state.combatants[target_id]
        stealthy = self.state.actor == attacker.id and self.state.turns[-1].stealthy
        # Everything that can differ between two moments of a forecast: a remembered answer must be the computed one,
        # or results would depend on which fights a worker has played before.
        series = series_of(self.state, attacker.id)
        key = (attacker.id, target_id, longest, stealthy, series, _shape(attacker), _shape(target))
        if key in self._attacks:
            return self._attacks[key]
        lengths = range(1, longest + 1)
        options = (Strike(attacker.id, target_id, weapon, length) for length in lengths for weapon in range(weapons))
        best = max(options, key=self._worth)
        return _remember(self._attacks, key, (best.weapon, best.length))

    def _worth(self, command: Strike) -> Fraction:
        exact = mean_damage(self.state, command)
        if exact is not None:
            return exact
        # Dice too many to compute: half of their mean, as for a lone attack that hits half the time.
        dice = parse(self.state.combatants[command.attacker].sheet.abilities[command.weapon].damage)
        return mean(dice) / 2


def _shape(one: Combatant) -> Hashable:
    return one.status, one.reaction, *[(effect.attack, effect.defence, effect.parry) for effect in one.effects]


def _remember(memory: dict[Key, Value], key: Key, value: Value) -> Value:
    """A thousand combatants make too many pairs to keep."""
    if len(memory) >= _MOST_REMEMBERED:
        memory.clear()
    memory[key] = value
    return value
