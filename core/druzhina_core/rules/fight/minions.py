"""Summoning (S16) and raising the dead (S17). Both make minions, who act right after their master."""

from collections.abc import Sequence

from msgspec.structs import replace

from druzhina_core.dice.expression import Rolled
from druzhina_core.dice.notation import parse_sum
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant, Duration, Effect
from druzhina_core.model.commands import RaiseDead
from druzhina_core.model.encounter import MAX_COMBATANTS, Encounter, Place
from druzhina_core.model.numbers import MAX_AMOUNT
from druzhina_core.model.party import closes_a_circle
from druzhina_core.model.sheet import MOST_SUMMONED, Ability, Summon
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.arguments import selected
from druzhina_core.rules.base.copies import numbered
from druzhina_core.rules.base.questions import AmountRoll
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.fight.groups import free_name, placed_with, span_of
from druzhina_core.rules.fight.turn_order import require_fight


def summon(table: Table, user: Combatant, ability: Ability, summons: Summon, rolled: Rolled) -> None:
    """Several come as a group. Each bears an effect that counts their time, and they vanish with it."""
    _require_place(table.state, user)
    count, sheet = min(max(1, rolled.value), MOST_SUMMONED), replace(summons.sheet, health_dice="")
    count = min(count, MAX_COMBATANTS - len(table.state.combatants))
    table.emit(ev.Summoned(user.id, sheet.name, rolled))
    newcomers, group = [], ""
    for name, number in numbered(table.state, sheet, count):
        who = table.state.next_id
        time = Duration(who, "end", summons.rounds) if summons.rounds else None
        bond = Effect(ability.name or sheet.name, duration=time, id=who + 1, by=user.id, held=ability.held, binds=True)
        bond = replace(bond, lasts="rounds", rounds=summons.rounds) if time else bond
        one = Combatant(who, name, sheet, user.side, health=sheet.max_health, master=user.id, effects=(bond,))
        group = group or (free_name(table.state, one) if count > 1 else "")
        table.emit(ev.Added(replace(one, summoned=True, group=group, by_app=user.by_app), number))
        newcomers.append(who)
    _follow(table, user, newcomers)


def bodies(state: Encounter) -> list[Combatant]:
    """Those who can be raised, the latest to die first."""
    everyone = (state.combatants.get(who) for who in dict.fromkeys((*state.deaths, *state.combatants)))
    return [one for one in everyone if one and is_body(one)]


def is_body(one: Combatant) -> bool:
    return one.status == "dead" and not (one.summoned or one.reserve)


def raise_dead(table: Table, command: RaiseDead) -> None:
    dice = parse_sum(command.health) if command.health.strip() else None
    raiser = table.state.get(command.by)
    rolled = table.roll_amount(AmountRoll(dice, raiser.side, "raised")) if dice else None
    raise_bodies(table, raiser, [one.id for one in selected(table, command.who)], rolled)


def raise_bodies(table: Table, raiser: Combatant, who: Sequence[int], rolled: Rolled | None) -> None:
    _require_place(table.state, raiser)
    for body in map(table.state.get, who):
        if not is_body(body) or body.id == raiser.id:
            raise Refusal(Reason.NOT_A_BODY, name=body.name)
        if closes_a_circle(body.id, raiser.id, table.state.master_of):  # A minion raises their own master.
            table.emit(ev.Edited(replace(table.state.get(raiser.id), master=None)))
        health = min(max(1, rolled.value), MAX_AMOUNT) if rolled else body.sheet.max_health
        table.emit(ev.Raised(body.id, raiser.id, health, rolled))
    _follow(table, raiser, who)


def _require_place(state: Encounter, master: Combatant) -> None:
    require_fight(state)
    if state.place_of(master.id) is None:
        raise Refusal(Reason.NOT_IN_ORDER, name=master.name)


def _follow(table: Table, master: Combatant, minions: Sequence[int]) -> None:
    """None has had this round's turn, so where the master's place has passed they act next."""
    before = placed_with(table.state, master.id)
    for who in minions:
        if table.state.duel:
            table.emit(ev.Joined(who))
        others = [place for place in table.state.order if place.who != who]
        _, end = span_of(others, before)
        table.emit(ev.Placed(Place(who, others[end - 1].score), end))
        before = [who]
