"""Applying the results to the party, and taking them back. The campaign carries the payout out."""

from collections import Counter

from msgspec.structs import replace

from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.party import Condition, Member, MemberChange, Payout, difference
from druzhina_core.model.sheet import fold
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules import loot
from druzhina_core.rules.bodyguards import MORTAL, awaiting_fate
from druzhina_core.rules.party import condition_of
from druzhina_core.rules.rewards import is_heroic, party_takes_leftovers, victims, xp_shares
from druzhina_core.rules.table import Table


def lasts(state: Encounter, one: Combatant) -> bool:
    """The party's members, and the players' heroes, zombies, minions and bodyguards."""
    if one.member:
        return True
    guards = any(guard.link == one.id for ward in state.combatants.values() for guard in ward.bodyguards)
    return (is_heroic(one) or one.master is not None or guards) and state.sides[one.side].players


def apply_results(table: Table, command: cmd.ApplyResults) -> None:
    """With rewards switched off, health, wounds and what was used up still go home."""
    if table.state.ending is None:
        raise Refusal(Reason.NOT_ENDED)
    rewards = table.state.rules.rewards
    if waiting := awaiting_fate(table.state):
        _, guard = waiting[0]
        raise Refusal(Reason.FATES_PENDING, name=guard.name)
    if dying := next((one for one in table.state.combatants.values() if one.status == "dying"), None):
        table.warn("dying_unsettled", dying.id)
    for who in loot.undrawn(table.state) if rewards else ():
        loot.draw(table, table.state.combatants[who])

    state, party = table.state, table.shelf.party()
    member_ids = _member_ids(table)
    totals = xp_shares(state).totals if rewards else {}
    taken, stash = loot.takings(loot.stacks(state)) if rewards else ({}, Counter[str]())
    looted = {victim.id for victim in victims(state) if rewards}
    changes = []
    for who, member_id in member_ids.items():
        one = state.combatants[who]
        start, now = state.arrived.get(who), party.get(member_id)
        at_the_end = condition_of(state, one, member_ids, MORTAL)
        condition: Condition | None = at_the_end
        disturbed = now and (start is None or now.condition != start.condition) and now.condition != at_the_end
        if disturbed and not table.warn_or_skip("party_changed", who):
            condition = None
        carried = () if who in looted else one.sheet.inventory
        items = Counter(difference(carried, start.sheet.inventory if start else one.sheet.inventory))
        items.update(taken.get(who, {}))
        xp = totals.get(who, 0) + (one.earned_xp - start.earned_xp if start else 0)
        newcomer = None
        if now is None:
            sheet = replace(one.sheet, name=one.name, health_dice="", inventory=(start or one).sheet.inventory)
            newcomer = Member(
                member_id, sheet, at_the_end, (start or one).earned_xp, member_ids.get(one.master or 0, "")
            )
        expected = now.condition if now else at_the_end
        changes.append(
            MemberChange(member_id, condition, xp, {name: n for name, n in items.items() if n}, expected, newcomer)
        )
    table.emit(ev.ResultsApplied(Payout(tuple(changes), dict(stash) if party_takes_leftovers(state) else {})))


def _member_ids(table: Table) -> dict[int, str]:
    """One whom the party does not know by id is its member of that name, or else joins it if alive."""
    state, party = table.state, table.shelf.party()
    claimed = {one.member for one in state.combatants.values()}
    namesakes = {fold(member.sheet.name): member.id for member in party.values() if member.id not in claimed}
    ids = {}
    for one in state.combatants.values():
        if lasts(state, one):
            known = one.member if one.member in party else namesakes.pop(fold(one.name), "")
            if known or one.status != "dead":
                ids[one.id] = known or one.member or table.shelf.member_id(one.id)
    return ids


def take_back_results(table: Table, command: cmd.TakeBackResults) -> None:
    if table.state.results.paid is None:
        raise Refusal(Reason.NOT_APPLIED)
    table.emit(ev.ResultsTakenBack())
