"""What an ability costs, and how resources come back (S6, S13)."""

from collections.abc import Container

from druzhina_core.dice.notation import die
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import SetResource
from druzhina_core.model.resources import Cost, Costs, Refill, amount_of
from druzhina_core.model.sheet import Ability, Item, Sheet, fold
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.bonds import take_hold
from druzhina_core.rules.base.questions import RechargeRoll, SupplyChoice
from druzhina_core.rules.base.supplies import supplies
from druzhina_core.rules.base.table import Table


def carried(user: Combatant, ability: Ability) -> Item | None:
    return next((item for item in user.sheet.inventory if fold(item.name) == fold(ability.item)), None)


def shortages(user: Combatant, ability: Ability) -> list[ev.Breach]:
    """Why it cannot be used by the rules."""
    sheet = user.sheet
    lacking: list[ev.Breach] = []
    if ability.limit and not sheet.left(ability.name, user.spent):
        lacking.append("ability_spent")
    if ability.when == "reaction" and user.reaction != "ready":
        lacking.append("second_reaction")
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
    for breach in shortages(table.state.combatants[who], ability):
        if breach != "no_item" or not _supplied(table, who, ability.item):
            table.warn(breach, who)
    user = table.state.combatants[who]
    for cost in ability.price:
        if cost.name in user.sheet.counters:
            table.emit(ev.ResourceSpent(who, cost.name, cost.amount))
    if ability.item and (item := carried(user, ability)):
        table.emit(ev.ItemSpent(who, item.name))
    if ability.when == "reaction" and user.reaction == "ready":
        table.emit(ev.ReactionChanged(who, "spent"))
    if ability.held:
        take_hold(table, who, ability.name or "?")


def _supplied(table: Table, who: int, item: str) -> bool:
    """Whether the lack is settled: by the stash, by a friend, or by the GM's ruling."""
    found = [one for one in supplies(table.state, table.shelf, who) if fold(one.item.name) == fold(item)]
    if not found:
        return False
    options = {str(one.source or "stash"): one for one in found}
    supply = options.get(table.choose(SupplyChoice((*options, "anyway"), who, item)))
    table.emit(ev.ItemTaken(who, supply.item.name, supply.source) if supply else ev.Overruled("no_item", who))
    return True


def set_resource(table: Table, command: SetResource) -> None:
    user = table.state.get(command.who)
    if command.name not in user.sheet.counters:
        raise Refusal(Reason.NO_SUCH_RESOURCE, name=command.name)
    if command.left > (most := user.sheet.counters[command.name].maximum):
        raise Refusal(Reason.OUT_OF_RANGE, field="amount", bound=f"≤ {most}")
    table.emit_if_new(ev.ResourceSet(user.id, command.name, command.left))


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
