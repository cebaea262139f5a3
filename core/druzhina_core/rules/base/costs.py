"""What an ability costs, and how its uses come back (S6)."""

from druzhina_core.dice.notation import die
from druzhina_core.model import events as ev
from druzhina_core.model.ability import Ability
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.sheet import Item, fold
from druzhina_core.rules.base.questions import RechargeRoll
from druzhina_core.rules.base.table import Table


def uses_left(user: Combatant, ability: Ability) -> int:
    """For a limited ability. One that recharges has a single use, unless it says more."""
    return max(0, (ability.uses or 1) - user.used.count(ability.name))


def carried(user: Combatant, ability: Ability) -> Item | None:
    return next((item for item in user.sheet.inventory if fold(item.name) == fold(ability.item)), None)


def shortages(user: Combatant, ability: Ability) -> list[ev.Breach]:
    """Why it cannot be used by the rules. A character with no stamina on the sheet pays none."""
    lacking: list[ev.Breach] = []
    if ability.is_limited and not uses_left(user, ability):
        lacking.append("ability_spent")
    if ability.item and not carried(user, ability):
        lacking.append("no_item")
    if ability.cost > user.stamina and user.sheet.max_stamina is not None:
        lacking.append("no_stamina")
    return lacking


def pay(table: Table, who: int, ability: Ability) -> None:
    if not ability.has_cost:
        return
    user = table.state.combatants[who]
    for breach in shortages(user, ability):
        table.warn(breach, who)
    if ability.cost and user.sheet.max_stamina is not None:
        table.emit(ev.StaminaSpent(who, ability.cost, max(0, user.stamina - ability.cost)))
    if ability.item and (item := carried(user, ability)):
        table.emit(ev.ItemSpent(who, item.name))
    if ability.is_limited and uses_left(user, ability):
        table.emit(ev.UseSpent(who, ability.name))


def recharge(table: Table, user: Combatant) -> None:
    """At the start of the owner's turn, a d6 for each that is spent."""
    for index, ability in enumerate(user.sheet.abilities):
        if ability.recharge and not uses_left(user, ability):
            face = table.roll(RechargeRoll(die(6), user.side, user.id, index, table.state.round)).total
            table.emit(ev.RechargeRolled(user.id, ability.name, face, face >= ability.recharge))


def kept_until_a_rest(user: Combatant) -> tuple[str, ...]:
    names = {ability.name for ability in user.sheet.abilities if ability.uses and ability.per == "rest"}
    return tuple(name for name in user.used if name in names)
