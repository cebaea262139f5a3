"""How the events of costs, holds, minions and dying change state."""

from msgspec.structs import replace

from druzhina_core.model import events as ev
from druzhina_core.model.apply import applies, with_combatant, with_status
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Clock, Encounter
from druzhina_core.model.party import stacked
from druzhina_core.model.resources import amount_of, with_amount
from druzhina_core.model.sheet import Item


@applies
def _resource_spent(state: Encounter, event: ev.ResourceSpent) -> Encounter:
    user, name = state.combatants[event.who], event.name
    amount = min(amount_of(user.spent, name) + event.amount, user.sheet.counters[name].maximum)
    return with_combatant(state, replace(user, spent=with_amount(user.spent, name, amount)))


@applies
def _resource_refilled(state: Encounter, event: ev.ResourceRefilled) -> Encounter:
    user = state.combatants[event.who]
    return with_combatant(state, replace(user, spent=with_amount(user.spent, event.name, 0))) if event.ready else state


@applies
def _resource_set(state: Encounter, event: ev.ResourceSet) -> Encounter:
    user = state.combatants[event.who]
    spent = with_amount(user.spent, event.name, user.sheet.counters[event.name].maximum - event.left)
    return with_combatant(state, replace(user, spent=spent))


def _one_fewer(holder: Combatant, name: str) -> Combatant:
    items = list(holder.sheet.inventory)
    place = [item.name for item in items].index(name)
    items[place : place + 1] = [replace(items[place], count=items[place].count - 1)] * (items[place].count > 1)
    return replace(holder, sheet=replace(holder.sheet, inventory=tuple(items)))


@applies
def _item_spent(state: Encounter, event: ev.ItemSpent) -> Encounter:
    return with_combatant(state, _one_fewer(state.combatants[event.who], event.item))


@applies
def _item_taken(state: Encounter, event: ev.ItemTaken) -> Encounter:
    if event.source is None:
        state = replace(state, from_stash={**state.from_stash, event.item: state.from_stash.get(event.item, 0) + 1})
    else:
        state = with_combatant(state, _one_fewer(state.combatants[event.source], event.item))
    state = replace(state, traders=state.traders | {event.who, event.source or event.who})
    taker = state.combatants[event.who]
    inventory = stacked((*taker.sheet.inventory, Item(event.item)))
    return with_combatant(state, replace(taker, sheet=replace(taker.sheet, inventory=inventory)))


@applies
def _intervened(state: Encounter, event: ev.Intervened) -> Encounter:
    return replace(state, intervened={**state.intervened, event.who: event.after})


@applies
def _hold_changed(state: Encounter, event: ev.HoldChanged) -> Encounter:
    return with_combatant(state, replace(state.combatants[event.who], holding=event.name))


@applies
def _vanished(state: Encounter, event: ev.Vanished) -> Encounter:
    return with_status(state, replace(state.combatants[event.who], status="fled"))


@applies
def _raised(state: Encounter, event: ev.Raised) -> Encounter:
    body = state.combatants[event.who]
    zombie = replace(
        body,
        sheet=replace(body.sheet, kind="zombie", max_health=max(body.sheet.max_health, event.health)),
        side=state.combatants[event.by].side,
        master=event.by,
        health=event.health,
        temporary=0,
        status="active",
        wounds=(),
        effects=(),
        reaction="ready",
        group="",
        tactics=None,
        by_app=None,
        raised_from=body.side if body.raised_from is None else body.raised_from,
    )
    return replace(with_status(state, zombie), passed=state.passed - {body.id}, delayed=state.delayed - {body.id})


@applies
def _steadied(state: Encounter, event: ev.Steadied) -> Encounter:
    clock = replace(state.clocks.get(event.who, Clock()), steadied=True)
    return replace(state, clocks={**state.clocks, event.who: clock})


@applies
def _death_rolled(state: Encounter, event: ev.DeathRolled) -> Encounter:
    clock, passed = state.clocks.get(event.who, Clock()), event.outcome in ("success", "critical")
    clock = replace(clock, passes=clock.passes + passed, failures=clock.failures + (not passed))
    return replace(state, clocks={**state.clocks, event.who: clock})
