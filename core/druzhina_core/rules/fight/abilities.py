"""Using an ability (S1, S2, S7, S12). A single blow goes on to `attacks`."""

from collections.abc import Sequence

from msgspec.structs import replace

from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import Use
from druzhina_core.model.sheet import Ability
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.arguments import selected
from druzhina_core.rules.base.costs import pay
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.fight.attacks import draw_in, resolve_blow, strike, swing_of, warn_of_the_turn
from druzhina_core.rules.fight.initiative import bring_in
from druzhina_core.rules.fight.minions import bodies
from druzhina_core.rules.fight.outcomes import (
    reach,
)
from druzhina_core.rules.fight.turn_order import require_fight

# The blows of one action are told apart by their depth. This leaves room for each one's counterattacks.
BLOWS_APART = 10


def ability_of(user: Combatant, index: int) -> Ability:
    if not 0 <= index < len(user.sheet.abilities):
        raise Refusal(Reason.NO_ATTACK, name=user.name)
    return user.sheet.abilities[index]


def parts_of(user: Combatant, ability: Ability) -> list[Ability]:
    """S7: the abilities of a routine, or else the ability itself."""
    if missing := [name for name in ability.routine if user.sheet.ability_named(name) is None]:
        raise Refusal(Reason.NO_SUCH_PART, name=ability.name, part=missing[0])
    return [part for name in ability.routine if (part := user.sheet.ability_named(name))] or [ability]


def use(table: Table, command: Use) -> Use | None:
    state = table.state
    user = state.get(command.user)
    ability = ability_of(user, command.ability)
    if ability.is_blow:
        return strike(table, command)
    targets = targets_of(table, user, ability, command.targets)
    if ability.is_harmful or state.fighting:
        require_fight(state)
        if state.is_outsider(user) and ability.is_harmful:  # T6: an outsider's attack waits for their turn.
            bring_in(table, [user.id])
            return command if table.state.actor == user.id else None
        if not state.turns:
            raise Refusal(Reason.NOBODY_CAN_ACT)
        warn_of_the_turn(table, user.id, 1, ability)
    absent = (one.id for one in map(state.get, targets) if not (one.takes_part or one.reserve))
    if not ability.raises and (out := next(absent, None)):
        table.warn("target_is_out", out)
    reached = carry_out(table, command, targets)
    for outsider in [table.state.combatants[who] for who in dict.fromkeys(reached) if ability.is_harmful]:
        if table.state.is_outsider(outsider):
            draw_in(table, outsider)
    return None


def carry_out(table: Table, command: Use, targets: Sequence[int]) -> list[int]:
    """The ability itself, once it is known to be allowed. Returns those at whom it was aimed."""
    user = table.state.combatants[command.user]
    ability = user.sheet.abilities[command.ability]
    parts = parts_of(user, ability)
    pay(table, user.id, ability)
    alone = ability.is_harmful and ability.aim == "one" and not (ability.routine or ability.is_rolled)
    table.emit(ev.AbilityUsed(user.id, ability.name, tuple(targets), ability.free, targets[0] if alone else None))
    reached: list[int] = []
    blows = 0
    for number, part in enumerate(parts):
        aimed = aim_of(table, command, part, number, targets) if ability.routine else targets
        if aimed is None or (number and user.standing and not table.state.combatants[user.id].standing):
            break
        if ability.routine:
            pay(table, user.id, part)
        reached += aimed
        if part.raises or not part.is_rolled:
            reach(table, user.id, part, aimed, str(number), command.rulings)
            continue
        for target in aimed:
            now = table.state
            if user.standing and not now.combatants[user.id].standing:  # Felled by a counterattack.
                break
            swing = swing_of(now, now.combatants[user.id], now.combatants[target], part)
            swing = replace(swing, free=True, part=number if ability.routine else None, area=part.aim == "several")
            resolve_blow(table, swing, part, blows * BLOWS_APART, paid=True)
            blows += 1
    return reached


def targets_of(table: Table, user: Combatant, ability: Ability, chosen: tuple[int, ...]) -> list[int]:
    """What helps, with nobody chosen, is for its user. What raises, for the latest body."""
    if ability.raises and set(chosen) <= {user.id}:
        chosen = tuple(one.id for one in bodies(table.state)[:1])
        if not chosen:
            raise Refusal(Reason.NO_BODIES)
    if (ability.aim == "self" and not (ability.routine or ability.raises)) or not (chosen or ability.is_harmful):
        return [user.id]
    targets = [one.id for one in selected(table, chosen)]
    if user.id in targets and any(part.is_rolled for part in parts_of(user, ability)):
        raise Refusal(Reason.SELF_ATTACK)
    return targets if ability.routine or ability.aim == "several" else targets[:1]


def aim_of(table: Table, command: Use, part: Ability, number: int, targets: Sequence[int]) -> list[int] | None:
    """S7: a routine's parts go round the chosen targets who still stand. None if the GM stops it."""
    state = table.state
    if part.raises:
        return [one.id for one in bodies(state)[:1]]
    if part.aim == "self" or not part.is_harmful:
        return [command.user]
    if command.aims.get(number, command.user) != command.user:
        return [state.get(command.aims[number]).id]
    standing = [who for who in targets if state.combatants[who].status == "active" or not number]
    if standing:
        return standing if part.aim == "several" else [standing[number % len(standing)]]
    chosen = table.next_target(command.user, part.name, number)
    return None if chosen is None else [chosen]
