"""The exact odds of an ability that is more than a single blow: checks, healing, sweeps and routines."""

from collections.abc import Hashable
from fractions import Fraction
from functools import partial
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.analysis.chances import Chances, TooLarge, certain, totals
from druzhina_core.analysis.scene import Blow, Body, Scene
from druzhina_core.analysis.tables import DefaultTable
from druzhina_core.dice.notation import parse
from druzhina_core.model.commands import Use
from druzhina_core.model.condition import Damage
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.sheet import Ability
from druzhina_core.refusal import Refusal
from druzhina_core.rules.fight.abilities import ability_of, aim_of, parts_of, targets_of
from druzhina_core.rules.fight.outcomes import RULED

_MOST_IN_A_ROUTINE = 12  # Targets. Their fates hang together, so they are followed together.

_Field: TypeAlias = tuple[Body, ...]  # The user is first.


class TargetOdds(Struct, frozen=True):
    mean_damage: Fraction  # While every target outlasts the ability.
    mean_healing: Fraction  # The health that comes back, so none above the maximum.
    fell: Fraction


def use_odds(state: Encounter, command: Use) -> dict[int, TargetOdds] | None:
    """By target; a routine's user is among them if a part is for the user. None if impossible or too large."""
    try:
        action = _Action(state, command)
        alike: dict[Hashable, TargetOdds] = {}
        odds = {}
        for who in action.reached:
            key = action.likeness(who)
            odds[who] = alike[key] = alike.get(key) or action.odds(who)
    except (Refusal, TooLarge):
        return None
    return odds


def mean_damage_to(state: Encounter, command: Use, who: int) -> Fraction | None:
    """The cheap part of `use_odds`, for one target."""
    try:
        return _Walk(_Action(state, command), who, outlasting=True).ends().mean_damage
    except (Refusal, TooLarge):
        return None


class _StoppingTable(DefaultTable):
    def next_target(self, who: int, ability: str, part: int) -> None:
        """A routine ends when its chosen targets have fallen."""


class _Action:
    def __init__(self, state: Encounter, command: Use) -> None:
        self.state, self.command = state, command
        user = state.get(command.user)
        ability = ability_of(user, command.ability)
        self.is_routine, self.parts = bool(ability.routine), parts_of(user, ability)
        self._table = _StoppingTable(state)
        self.targets = targets_of(self._table, user, ability, command.targets)
        self._aims: dict[Hashable, list[int] | None] = {}
        aimed = [who for number in range(len(self.parts)) for who in self.aim(number, ()) or ()]
        self.reached = list(dict.fromkeys(self.targets + aimed))
        if self.is_routine and len(self.reached) > _MOST_IN_A_ROUTINE:
            raise TooLarge

    def aim(self, number: int, field: _Field) -> list[int] | None:
        if not self.is_routine:
            return self.targets
        key = (number, *[(body.who, body.status) for body in field])
        if key not in self._aims:
            combatants = self.state.combatants
            now = {body.who: replace(combatants[body.who], status=body.status) for body in field}
            self._table.state = replace(self.state, combatants=combatants | now)
            self._aims[key] = aim_of(self._table, self.command, self.parts[number], number, self.targets)
        return self._aims[key]

    def likeness(self, who: int) -> Hashable:
        """A crowd of copies is worked out once."""
        if self.is_routine or who in (self.command.user, self.targets[0]):
            return who
        return replace(self.state.combatants[who], id=0, name=""), self.command.rulings.get(who)

    def odds(self, who: int) -> TargetOdds:
        ends = _Walk(self, who, outlasting=False).ends()
        stood = self.state.combatants[who].status == "active"
        return TargetOdds(
            _Walk(self, who, outlasting=True).ends().mean_damage,
            ends.mean_healing,
            ends.of(lambda field: stood and any(body.who == who and body.status != "active" for body in field)),
        )


class _Walk:
    """Follows one target through the action, and the others only while a fall of theirs can turn a part aside."""

    def __init__(self, action: _Action, focus: int, *, outlasting: bool) -> None:
        self.action, self.focus, self.user = action, focus, action.command.user
        self.scene = Scene(action.state, self.user, outlasting=outlasting)

    def ends(self) -> Chances[_Field]:
        action = self.action
        everyone = dict.fromkeys([self.user, self.focus, *(action.reached if action.is_routine else ())])
        going: Chances[tuple[_Field, bool]] = certain((tuple(map(self.scene.body, everyone)), False))
        for number in range(len(action.parts)):
            going = going.then(partial(self._part, number))
        return going.map(lambda case: case[0])

    def _part(self, number: int, case: tuple[_Field, bool]) -> Chances[tuple[_Field, bool]]:
        """The flag says that the routine has stopped."""
        (field, stopped), action = case, self.action
        user_fell = action.state.combatants[self.user].standing and field[0].status != "active"
        aimed = None if stopped or user_fell else action.aim(number, field)
        if aimed is None:
            return certain((field, True))
        followed = aimed if self._others_matter(number) else [who for who in (self.focus, self.user) if who in aimed]
        followed = list(dict.fromkeys(followed))
        part = action.parts[number]
        opener = None if any(earlier.is_rolled for earlier in action.parts[:number]) else aimed[0]

        def reach_all(rolled: Ability) -> Chances[_Field]:
            fields = certain(field)
            for who in followed:
                fields = fields.then(partial(self._reach, rolled, number, field[0], who, who == opener))
            return fields

        shared = len(followed) > 1 and not part.is_rolled and not self.scene.outlasting
        return (_every_amount(part).then(reach_all) if shared else reach_all(part)).map(lambda end: (end, False))

    def _others_matter(self, number: int) -> bool:
        later = enumerate(self.action.parts[number + 1 :], number + 1)
        return not self.scene.outlasting and any(
            part.aim != "several" or not part.is_harmful or index in self.action.command.aims for index, part in later
        )

    def _reach(self, part: Ability, number: int, user: Body, who: int, opening: bool, field: _Field) -> Chances[_Field]:
        place = [body.who for body in field].index(who)
        last, ruling = number == len(self.action.parts) - 1, self.action.command.rulings.get(who)
        if part.is_rolled:
            bodies = self.scene.strike(Blow(weapon=part, opening=opening, last=last), user, field[place])
        else:
            bodies = self.scene.reach(part, RULED[ruling] if ruling else None, last, user, field[place])
        self.scene.spend(len(bodies.ways))
        fields = bodies.map(lambda body: (*field[:place], body, *field[place + 1 :]))
        return fields if who == self.focus else Chances(fields.ways, fields.outcomes)


def _every_amount(ability: Ability) -> Chances[Ability]:
    """S2: the amounts are rolled once for all targets. Each case is the ability with numbers for its dice."""

    def roll(dice: str, earlier: tuple[str, ...]) -> Chances[tuple[str, ...]]:
        return totals(parse(dice)).map(lambda rolled: (*earlier, str(rolled))) if dice else certain((*earlier, ""))

    def fixed(numbers: tuple[str, ...]) -> Ability:
        parts = tuple(Damage(number, part.type) for number, part in zip(numbers[2:], ability.parts, strict=True))
        return replace(ability, healing=numbers[0], temporary=numbers[1], damage="", more_damage=parts)

    rolls: Chances[tuple[str, ...]] = certain(())
    for dice in (ability.healing, ability.temporary, *(part.dice for part in ability.parts)):
        rolls = rolls.then(partial(roll, dice))
    return rolls.map(fixed)
