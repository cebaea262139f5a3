"""What an ability costs, and how resources come back (S6, S13)."""

from collections.abc import Container

from druzhina_core.dice.notation import die
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.resources import Cost, Costs, Refill, amount_of
from druzhina_core.model.sheet import Ability, Item, Sheet, fold
from druzhina_core.rules.base.questions import RechargeRoll
from druzhina_core.rules.base.table import Table


def carried(user: Combatant, ability: Ability) -> Item | None:
    return next((item for item in user.sheet.inventory if fold(item.name) == fold(ability.item)), None)


def shortages(user: Combatant, ability: Ability) -> list[ev.Breach]:
    """Why it cannot be used by the rules."""
    sheet = user.sheet
    lacking: list[ev.Breach] = []
    if ability.limit and not sheet.left(ability.name, user.spent):
        lacking.append("ability_spent")
    if ability.item and not carried(user, ability):
        lacking.append("no_item")
    for cost in ability.costs:
        if cost.name in sheet.counters and cost.amount > sheet.left(cost.name, user.spent):
            return [*lacking, "no_stamina"]
    return lacking


def pay(table: Table, who: int, ability: Ability) -> None:
    """A5: a character pays nothing of a resource that their sheet lacks."""
    if not ability.has_cost:
        return
    user = table.state.combatants[who]
    for breach in shortages(user, ability):
        table.warn(breach, who)
    for cost in ability.price:
        if cost.name in user.sheet.counters:
            table.emit(ev.ResourceSpent(who, cost.name, cost.amount))
    if ability.item and (item := carried(user, ability)):
        table.emit(ev.ItemSpent(who, item.name))


def refill(table: Table, user: Combatant) -> None:
    """At the start of the owner's turn."""
    for name, resource in user.sheet.returning.items():
        if amount_of(user.spent, name) < (1 if resource.refill == "turn" else resource.maximum):
            continue
        face = 0
        if resource.recharge:
            face = table.roll(RechargeRoll(die(6), user.side, user.id, name, table.state.round)).total
        table.emit(ev.ResourceRefilled(user.id, name, face, face >= resource.recharge))


def still_spent(sheet: Sheet, spent: Costs, refilled: Container[Refill] = ()) -> Costs:
    """Once these kinds have refilled. No more is spent of a resource than the sheet has."""
    counters = sorted(sheet.counters.items()) if spent else ()
    kept = ((name, min(amount_of(spent, name), one.maximum)) for name, one in counters if one.refill not in refilled)
    return tuple(Cost(name, amount) for name, amount in kept if amount)


def uses_spent(sheet: Sheet, spent: Costs) -> tuple[str, ...]:
    """As the editor lists them: a limited ability's name for each use of it."""
    return tuple(one.name for one in sheet.abilities if one.limit for _ in range(amount_of(spent, one.name)))
