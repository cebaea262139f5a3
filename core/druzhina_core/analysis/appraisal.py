"""What the tactics know about their options: mean damage, and what they can pay for.

A remembered answer must be the computed one, or results would depend on which fights a worker has played before.
So each key holds everything that its answer depends on and that can differ between two moments of a forecast.
"""

from collections.abc import Hashable
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from msgspec.structs import replace

from druzhina_core.analysis.repertoire import Move, Repertoire, can_pay, repertoire_of
from druzhina_core.dice.mean import mean
from druzhina_core.dice.notation import parse
from druzhina_core.model.combatant import Combatant, Effect
from druzhina_core.model.commands import Use
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.events import Swing
from druzhina_core.model.sheet import Sheet
from druzhina_core.rules.fight.abilities import parts_of
from druzhina_core.rules.fight.attacks import later_blow, plan_swing
from druzhina_core.rules.fight.reactions import declines

Value = TypeVar("Value")

_MOST_REMEMBERED = 50_000
_FEW = 30


@lru_cache(maxsize=4096)
def _bearing_on_odds(effects: tuple[Effect, ...]) -> Hashable:
    """All of each effect but its bookkeeping, so that a new field is in the key by itself."""
    return tuple(replace(one, id=0, by=None, duration=None, held=False) for one in effects)


class Appraisal:
    def __init__(self, start: Encounter) -> None:
        self._rules = start.rules
        self._wounds_count = bool(start.rules.wound_roll_penalty)
        self._sheets: dict[Sheet, int] = {}
        self._known: list[Repertoire] = []
        self._kinds: dict[int, int] = {}
        for one in start.combatants.values():
            self.meet(one)
        self._means: dict[Hashable, float] = {}
        self._payable: dict[Hashable, bool] = {}
        self._swings: dict[Hashable, Swing] = {}
        # Then each pair can keep its own swing. The id of a summoned creature is another's in the next fight.
        self._few = len(self._kinds) <= _FEW and not any(
            one.summon for sheet in self._sheets for one in sheet.abilities
        )

    def meet(self, one: Combatant) -> int:
        """Copies share their answers, even those that rolled their health."""
        kind = self._kinds[one.id] = self._sheets.setdefault(replace(one.sheet, max_health=1), len(self._sheets))
        if kind == len(self._known):
            self._known.append(repertoire_of(one.sheet))
        return kind

    def repertoire(self, one: Combatant) -> Repertoire:
        return self._known[self._kind(one)]

    def _kind(self, one: Combatant) -> int:
        kind = self._kinds.get(one.id)
        return self.meet(one) if kind is None else kind

    def first_swing(self, state: Encounter, attacker: Combatant, target: int, weapon: int, length: int) -> Swing:
        hurt = self._wounds_count and attacker.wounds
        if hurt or attacker.effects or state.combatants[target].effects or state.turns[-1].stealthy:
            return plan_swing(state, Use(attacker.id, weapon, (target,), length))
        kinds = self._kinds
        key = (
            (attacker.id, target, weapon, length) if self._few else (kinds[attacker.id], kinds[target], weapon, length)
        )
        swing = self._swings.get(key)
        if swing is None:
            return _remember(self._swings, key, plan_swing(state, Use(attacker.id, weapon, (target,), length)))
        return swing if self._few else replace(swing, attacker=attacker.id, target=target)

    def affords(self, user: Combatant, move: Move, first: int = 1, last: int = 1) -> bool:
        """Once for each of these blows of a series."""
        if last == 1 and not move.charged:
            return True
        key = (self._kind(user), move.index, first, last, user.spent, user.sheet.inventory, user.reaction)
        known = self._payable.get(key)
        if known is not None:
            return known
        blows = tuple(later_blow(blow, self._rules) for blow in range(max(2, first), last + 1))
        return _remember(self._payable, key, can_pay(user, blows + move.charged * (last - first + 1)))

    def mean_damage(self, state: Encounter, user: Combatant, ability: int, target: int, length: int = 1) -> float:
        """Of the ability at this target alone."""
        turn, foe = state.turns[-1], state.combatants[target]
        series = turn.series.get(user.id)
        key = (
            self._kind(user),
            self._kind(foe),
            ability,
            length,
            foe.reaction == "ready" and not declines(state, foe, "parry"),
            turn.stealthy and turn.who == user.id,
            series if series and series.goes_on else None,
            _bearing_on_odds(user.effects) if user.effects else (),
            _bearing_on_odds(foe.effects) if foe.effects else (),
            self._wounds_count and (user.wounds, foe.wounds),
        )
        known = self._means.get(key)
        if known is None:
            return _remember(self._means, key, float(_mean_damage(state, user, ability, target, length)))
        return known


def _mean_damage(state: Encounter, user: Combatant, index: int, target: int, length: int) -> Fraction:
    from druzhina_core.analysis.ability_odds import mean_damage_to  # The window's start needs no odds.
    from druzhina_core.analysis.strike_odds import mean_damage

    ability = user.sheet.abilities[index]
    command = Use(user.id, index, (target,), length)
    exact = mean_damage(state, command) if ability.is_blow else mean_damage_to(state, command, target)
    if exact is not None:
        return exact
    # Dice too many to compute: half of their mean, as for a lone attack that hits half the time.
    rolled = [part for one in parts_of(user, ability) for part in one.parts + one.avoidable]
    return Fraction(sum(mean(parse(part.dice)) for part in rolled), 2)


def _remember(memory: dict[Hashable, Value], key: Hashable, value: Value) -> Value:
    """A thousand different sheets make too many pairs to keep."""
    if len(memory) >= _MOST_REMEMBERED:
        memory.clear()
    memory[key] = value
    return value
