"""What ends together: a held ability with its conditions (S15), and a summoned creature with its time (S16)."""

from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant, Effect
from druzhina_core.model.commands import LetGo
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.base.checks import check_for, record_check
from druzhina_core.rules.base.modifiers import SUCCESSES
from druzhina_core.rules.base.table import Table


def end_effect(table: Table, who: int, effect: Effect) -> None:
    table.emit(ev.EffectEnded(who, effect))
    if effect.binds and table.state.combatants[who].takes_part:
        table.emit(ev.Vanished(who))


def held_by(state: Encounter, holder: int) -> list[tuple[Combatant, Effect]]:
    bearers = (one for one in state.combatants.values() if one.effects)
    return [(one, effect) for one in bearers for effect in one.effects if effect.held and effect.by == holder]


def is_holding(state: Encounter, one: Combatant) -> bool:
    """Something that still does anything. One that is only a text lasts until they let go."""
    ability = one.sheet.ability_named(one.holding) if one.holding else None
    if ability is None or not (ability.condition or ability.summon):
        return bool(one.holding)
    return any(bearer.takes_part for bearer, _ in held_by(state, one.id))


def take_hold(table: Table, who: int, name: str) -> None:
    release(table, who)
    table.emit(ev.HoldChanged(who, name))


def let_go(table: Table, command: LetGo) -> None:
    release(table, table.state.get(command.who).id)


def release(table: Table, who: int) -> None:
    if table.state.combatants[who].holding:
        table.emit(ev.HoldChanged(who, ""))
        for bearer, effect in held_by(table.state, who):
            end_effect(table, bearer.id, effect)


def shake_hold(table: Table, who: int, damage: int) -> None:
    """Without the house rule's check, the GM decides."""
    holder, rules = table.state.combatants[who], table.state.rules
    if rules.hold_check and holder.holding and is_holding(table.state, holder):
        blows = sum(isinstance(event, ev.Damaged) and event.who == who for event in table.events)
        question = check_for(
            rules, holder, rules.hold_skill, max(rules.hold_check, damage // 2), f"hold:{blows}", holder.holding
        )
        if record_check(table, question, table.roll(question)) not in SUCCESSES:
            release(table, who)


def loosen(table: Table) -> None:
    """After any command: nothing outlasts its holder, its summons or the fight. The vanished are removed."""
    if not any(one.holding or one.summoned or one.effects for one in table.state.combatants.values()):
        return
    for one in table.state.combatants.values():
        if one.holding and (table.state.ending or not (one.standing and is_holding(table.state, one))):
            release(table, one.id)
    for one in table.state.combatants.values():
        for effect in one.effects:
            holder = table.state.combatants.get(effect.by or 0)
            if (effect.held and not (holder and holder.holding)) or (effect.binds and table.state.ending):
                end_effect(table, one.id, effect)
    for one in table.state.combatants.values():
        if one.summoned and not any(effect.binds for effect in one.effects):
            if one.takes_part:
                table.emit(ev.Vanished(one.id))
            table.emit(ev.Removed(one.id))
