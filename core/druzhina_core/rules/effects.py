"""Timed effects and the modifiers that they give (T10)."""

from functools import cache
from typing import Literal

from msgspec.structs import replace

from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant, Edge, Effect
from druzhina_core.model.commands import AddEffect, RemoveEffect
from druzhina_core.model.terms import Term
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.arguments import selected
from druzhina_core.rules.health import heal, hurt
from druzhina_core.rules.table import Table


def add_effect(table: Table, command: AddEffect) -> None:
    effect = command.effect
    if not effect.name.strip() and not effect.lost_balance:
        raise Refusal(Reason.NAME_NEEDED)
    if effect.duration and effect.duration.anchor not in table.state.removed:
        table.state.get(effect.duration.anchor)
    for bearer in selected(table, command.who):
        if effect.id:
            _effect_of(bearer, effect.id)
            table.emit(ev.EffectAdded(bearer.id, effect))
        else:
            inflict(table, bearer.id, effect)


def inflict(table: Table, who: int, effect: Effect) -> None:
    table.emit(ev.EffectAdded(who, replace(effect, id=table.state.next_id)))


def remove_effect(table: Table, command: RemoveEffect) -> None:
    table.emit(ev.EffectEnded(command.who, _effect_of(table.state.get(command.who), command.effect)))


def _effect_of(bearer: Combatant, effect_id: int) -> Effect:
    for effect in bearer.effects:
        if effect.id == effect_id:
            return effect
    raise Refusal(Reason.NO_SUCH_EFFECT)


def modified(base: int, bearer: Combatant, what: Literal["attack", "defence", "parry"]) -> tuple[Term, ...]:
    terms = _unmodified(base)
    for effect in bearer.effects:
        if value := getattr(effect, what):
            terms += (Term("lost_balance" if effect.lost_balance else "effect", value, effect.name),)
    return terms


@cache
def _unmodified(base: int) -> tuple[Term, ...]:
    return (Term("base", base),)


def defence_of(combatant: Combatant) -> tuple[Term, ...]:
    return modified(combatant.sheet.defence, combatant, "defence")


def act_on_bearer(table: Table, who: int) -> None:
    """Damage and healing over time come at the bearer's place; they still reach the dying."""
    bearer = table.state.combatants.get(who)
    if bearer is None or bearer.reserve:
        return
    for effect in bearer.effects:
        if table.state.combatants[who].status not in ("active", "dying"):
            return
        if effect.health > 0:
            heal(table, who, effect.health, effect=effect.name)
        elif effect.health < 0 and table.state.combatants[who].health:
            hurt(table, who, -effect.health, effect=effect.name)


def tick(table: Table, anchor: int, edge: Edge) -> None:
    for bearer in table.bearers:
        for effect in bearer.effects:
            duration = effect.duration
            if duration and duration.anchor == anchor and duration.edge == edge:
                if duration.left > 1:
                    table.emit(ev.EffectTicked(bearer.id, effect.id, duration.left - 1))
                else:
                    table.emit(ev.EffectEnded(bearer.id, effect))


def tick_placeless(table: Table) -> None:
    """An anchor with no place in the order, such as a reserve, counts as last."""
    if not table.bearers:
        return
    state = table.state
    anchors = {e.duration.anchor for bearer in table.bearers for e in bearer.effects if e.duration}
    for anchor in sorted(anchors):
        if state.place_of(anchor) is None:
            tick(table, anchor, "start")
            tick(table, anchor, "end")
