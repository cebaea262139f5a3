"""The chances of what one blow, or one ability with no attack roll, leaves of a target.

The steps come in the order of `rules/fight/attacks.py` and `rules/fight/outcomes.py`, and every number is asked of the rules.
"""

from bisect import bisect_left
from functools import lru_cache, partial
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.analysis.chances import Chances, TooLarge, certain, d20_outcomes, totals
from druzhina_core.analysis.harm import harm_to
from druzhina_core.analysis.tables import DefaultTable
from druzhina_core.dice.distribution import MAX_STEPS
from druzhina_core.dice.notation import parse
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import DEAD, Combatant, Effect, Status
from druzhina_core.model.condition import Advantage, Damage
from druzhina_core.model.encounter import Encounter, Turn
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.sheet import Ability
from druzhina_core.model.terms import total
from druzhina_core.rules.base.checks import check_for
from druzhina_core.rules.base.health import status_after
from druzhina_core.rules.base.modifiers import SUCCESSES, advantages_of, outcome_of, with_advantages
from druzhina_core.rules.fight import reactions
from druzhina_core.rules.fight.attacks import CRITICAL_PERCENT, series_percents, swing_of
from druzhina_core.rules.fight.outcomes import Amounts, damage_terms, give_condition, give_help, percents_after

_Result: TypeAlias = Literal["success", "critical", "parried", "missed"]
_Results: TypeAlias = Chances[tuple[_Result, bool]]  # With whether the target spent their reaction.
_STEPS_PER_VISIT = 10  # Looking at a body at all takes about as long as following this many amounts.
_MOST_STEPS = 2 * MAX_STEPS


class Body(NamedTuple):
    """All that an action can change in a combatant. A tuple, because thousands are hashed."""

    health: int
    temporary: int
    status: Status
    who: int
    reacted: bool
    effects: int  # An index into the scene's list.
    broke_series: bool = False


class Blow(Struct, frozen=True, kw_only=True, cache_hash=True):
    weapon: Ability
    number: int = 1
    length: int = 1
    opening: bool = True  # Only the first of an action can be stealthy.
    last: bool = True
    allow_reaction: bool = False
    advantages: frozenset[Advantage] | None = None  # In place of those that conditions give.


class Scene:
    """One user's action. In an `outlasting` scene nobody's health moves, which makes mean damage cheap."""

    def __init__(self, state: Encounter, user: int, *, outlasting: bool) -> None:
        self.state, self.user, self.outlasting = state, user, outlasting
        self._effects: list[tuple[Effect, ...]] = []
        self._rolls: dict[tuple[Blow, int, int, Status, bool, int], _Results] = {}
        self._changes: dict[tuple[Ability, bool, int, Status, int], int] = {}
        self._steps = 0

    def body(self, who: int) -> Body:
        one = self.state.combatants[who]
        return Body(one.health, one.temporary, one.status, who, False, self._index(one.effects))

    def spend(self, steps: int) -> None:
        self._steps += steps + _STEPS_PER_VISIT
        if self._steps > _MOST_STEPS:
            raise TooLarge

    def strike(self, blow: Blow, user: Body, target: Body) -> Chances[Body]:
        rules = self.state.rules

        def after(case: tuple[_Result, bool]) -> Chances[Body]:
            result, reacted = case
            body = target._replace(reacted=True) if reacted else target
            if result in ("missed", "parried"):
                broke = blow.length > 1 and (result == "missed" or rules.parry_breaks_series)
                return certain(body._replace(broke_series=broke))
            percents = (CRITICAL_PERCENT,) * (result == "critical") + series_percents(blow.length, rules)
            return self._land(blow, percents, user, body)

        key = (blow, user.effects, target.who, target.status, target.reacted, target.effects)
        if key not in self._rolls:
            self._rolls[key] = self._roll(blow, self._dressed(user), self._dressed(target))
        return self._rolls[key].then(after)

    def reach(self, ability: Ability, ruled: ev.Outcome | None, last: bool, user: Body, target: Body) -> Chances[Body]:
        """S2. `ruled` stands in for the target's check."""

        def after(outcome: ev.Outcome) -> Chances[Body]:
            percents = percents_after(outcome, ability)
            hurt = self._hurt(ability.parts, percents, self._added(user), last and not ability.healing, target)
            if outcome in SUCCESSES:
                return hurt
            return self._help(ability, hurt).map(partial(self._changed, ability, True))

        if ability.resolve != "check":
            return after("failure")
        return after(ruled) if ruled else self._check(ability, target).then(after)

    def _roll(self, blow: Blow, user: Combatant, target: Combatant) -> _Results:
        state = replace(self.state, combatants={user.id: user, target.id: target})
        if not (blow.opening and state.turns):
            state = replace(state, turns=(Turn(user.id, 0),))
        swing = swing_of(state, user, target, blow.weapon, blow=blow.number, length=blow.length)
        declines = reactions.declines(self.state, target, "parry")
        parriable = tuple(
            outcome
            for outcome in SUCCESSES
            if state.rules.series_and_reactions
            and (blow.allow_reaction or not (declines or reactions.obstacle(state, swing, outcome == "critical")))
        )
        attack = _Roller(total(swing.bonus), swing.advantages if blow.advantages is None else blow.advantages)
        parry = _Roller(total(reactions.parry_bonus(target, state.rules)), advantages_of(target))
        return _results(attack, total(swing.defence), parriable, parry, state.rules)

    def _land(self, blow: Blow, percents: tuple[int, ...], user: Body, target: Body) -> Chances[Body]:
        weapon = blow.weapon
        last = blow.last and not (weapon.avoidable or weapon.healing)
        landed = self._help(weapon, self._hurt(weapon.parts, percents, self._added(user), last, target))
        return landed.then(partial(self._follow, blow, percents)) if weapon.avoidable or weapon.condition else landed

    def _follow(self, blow: Blow, percents: tuple[int, ...], target: Body) -> Chances[Body]:
        """S3: the check after a hit."""
        weapon = blow.weapon

        def after(outcome: ev.Outcome) -> Chances[Body]:
            left = percents_after(outcome, weapon)
            hurt = self._hurt(weapon.avoidable, None if left is None else percents + left, 0, blow.last, target)
            return hurt if outcome in SUCCESSES else hurt.map(partial(self._changed, weapon, True))

        if target.status not in ("active", "dying"):
            return certain(target)
        return self._check(weapon, target).then(after) if weapon.skill else after("failure")

    def _check(self, ability: Ability, target: Body) -> Chances[ev.Outcome]:
        question = check_for(self.state.rules, self._dressed(target), ability.skill, ability.difficulty)
        return d20_outcomes(question.modifier, question.difficulty, question.advantages)

    def _added(self, user: Body) -> int:
        return total(damage_terms(self._dressed(user))) if self._effects[user.effects] else 0

    def _hurt(
        self, parts: tuple[Damage, ...], percents: tuple[int, ...] | None, added: int, last: bool, target: Body
    ) -> Chances[Body]:
        """After the `last` damage only a fall matters, so the survivors need not be told apart."""
        if not parts or percents is None:
            return certain(target)
        harm = harm_to(self.state.combatants[target.who].sheet, parts, percents, added)
        outcomes, health, temporary = harm.ways_under[-1], target.health, target.temporary
        survivable = len(harm.ways) if self.outlasting else bisect_left(harm.amounts, temporary + max(1, health))
        ways: dict[Body, int] = {}
        if not (last or self.outlasting):
            rest = target[2:]
            for amount, count in zip(harm.amounts[:survivable], harm.ways, strict=False):
                left = temporary - amount  # S5: it is lost first.
                ways[Body(health, left, *rest) if left >= 0 else Body(health + left, 0, *rest)] = count
        elif survivable:
            ways[target] = harm.ways_under[survivable]
        self.spend(len(ways))
        if felling := outcomes - harm.ways_under[survivable]:
            before = target._replace(health=1) if target.status == "active" else target
            fallen = self._with_health(before, 0)._replace(temporary=0)
            ways[fallen] = ways.get(fallen, 0) + felling
        return Chances(ways, outcomes, damage=harm.summed)

    def _help(self, ability: Ability, bodies: Chances[Body]) -> Chances[Body]:
        if ability.healing and not self.outlasting:
            bodies = bodies.then(partial(self._heal, totals(parse(ability.healing))))
        if ability.temporary and not self.outlasting:
            bodies = bodies.then(partial(self._shield, totals(parse(ability.temporary))))
        return bodies.map(partial(self._changed, ability, False)) if ability.cures else bodies

    def _heal(self, amounts: Chances[int], target: Body) -> Chances[Body]:
        if target.status in DEAD:
            return certain(target)
        room = self.state.combatants[target.who].sheet.max_health - target.health
        gains = amounts.map(lambda amount: min(room, max(0, amount)))
        self.spend(len(amounts.ways) + _STEPS_PER_VISIT * len(gains.ways))
        healed = gains.map(lambda gain: self._with_health(target, target.health + gain))
        return replace(healed, healing=sum(gain * count for gain, count in gains.ways.items()))

    def _shield(self, amounts: Chances[int], target: Body) -> Chances[Body]:
        self.spend(len(amounts.ways))
        return amounts.map(lambda amount: target._replace(temporary=max(target.temporary, amount)))

    def _with_health(self, body: Body, health: int) -> Body:
        before = self._dressed(body)
        status = status_after(before, replace(before, health=health), self.state.rules)
        return body._replace(health=health, status=status)

    def _changed(self, ability: Ability, inflicting: bool, body: Body) -> Body:
        """With the ability's condition, or else after its cure. No die is involved, so the rules themselves do it."""
        if inflicting and not ability.condition:
            return body
        key = (ability, inflicting, body.who, body.status, body.effects)
        if key not in self._changes:
            bearer = self._dressed(body)
            next_id = 1 + max((effect.id for effect in bearer.effects), default=0)
            table = DefaultTable(replace(self.state, combatants={bearer.id: bearer}, next_id=next_id))
            if inflicting:
                give_condition(table, self.user, bearer.id, replace(ability, held=False))
            else:
                give_help(table, self.user, bearer.id, ability, Amounts(None, None))
            self._changes[key] = self._index(table.state.combatants[bearer.id].effects)
        return body._replace(effects=self._changes[key])

    def _dressed(self, body: Body) -> Combatant:
        one = self.state.combatants[body.who]
        reaction = "spent" if body.reacted else one.reaction
        return replace(
            one, health=body.health, status=body.status, reaction=reaction, effects=self._effects[body.effects]
        )

    def _index(self, effects: tuple[Effect, ...]) -> int:
        if effects not in self._effects:
            self._effects.append(effects)
        return self._effects.index(effects)


class _Roller(NamedTuple):
    bonus: int
    advantages: frozenset[Advantage]


@lru_cache(maxsize=1024)
def _results(attack: _Roller, needed: int, parriable: tuple[str, ...], parry: _Roller, rules: HouseRules) -> _Results:
    def after(face: int) -> _Results:
        outcome = outcome_of(face, attack.bonus, needed)
        landed: _Result = "critical" if outcome == "critical" else "success"
        if outcome not in parriable:
            return certain((landed if outcome in SUCCESSES else "missed", False))
        to_beat = reactions.parry_needs(reactions.parry_against(rules, face, attack.bonus))
        parries = d20_outcomes(parry.bonus, to_beat, parry.advantages)
        return parries.map(lambda parried: ("parried" if parried in SUCCESSES else landed, True))

    return totals(with_advantages(attack.advantages)).then(after)
