"""Applying the results to the party, and taking them back. The campaign carries the payout out."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.party import Member, MemberChange, Payout, counted, spellings
from druzhina_core.model.sheet import Item, fold
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules import loot
from druzhina_core.rules.bodyguards import MORTAL, awaiting_fate
from druzhina_core.rules.party import vitals_of
from druzhina_core.rules.questions import Caution
from druzhina_core.rules.rewards import is_heroic, victims, xp_shares
from druzhina_core.rules.table import Table
from druzhina_core.rules.treasure import captives, is_taken, write_ticks_down


def lasts(state: Encounter, one: Combatant) -> bool:
    """The party's members, and the players' heroes, zombies, minions and bodyguards."""
    if one.member:
        return True
    guards = any(guard.link == one.id for ward in state.combatants.values() for guard in ward.bodyguards)
    return (is_heroic(one) or one.master is not None or guards) and state.sides[one.side].players


def leaves_with_loot(state: Encounter, stack: loot.Stack, one: Combatant) -> bool:
    """The stack is the party's, and what this winner takes of it would never reach the party."""
    return stack.to_party and not lasts(state, one)


def leaving_with_loot(state: Encounter) -> list[int]:
    """Those who were handed something that the party will lose."""
    handed = ((stack, state.combatants[who]) for stack in loot.stacks(state) for who in stack.given)
    return list(dict.fromkeys(one.id for stack, one in handed if leaves_with_loot(state, stack, one)))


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
        loot.draw(table, who)
    if rewards:
        write_ticks_down(table)

    state = table.state
    member_ids, party, returning = _members(table)
    totals = xp_shares(state).totals if rewards else {}
    stripped = (one for one in captives(state) if is_taken(state, one.id))
    looted = {one.id for one in (*victims(state), *stripped) if rewards}
    gone = {who: _looted_before(table, who, party.get(member_ids[who])) for who in member_ids if who in looted}
    taken, stash = loot.takings(_without(loot.stacks(state), gone)) if rewards else ({}, Counter[str]())
    held = (table.shelf.stash().items, *(member.sheet.inventory for member in party.values()))
    changes = []
    for who, member_id in member_ids.items():
        one = state.combatants[who]
        start, now = state.arrived.get(who), party.get(member_id)
        at_the_end = vitals_of(state, one, member_ids, MORTAL)
        disturbed = now and (start is None or now.vitals != start.vitals) and now.vitals != at_the_end
        overwrites = not disturbed or table.warn_or_skip("party_changed", who)
        carried = gone[who] if who in looted else counted(one.sheet.inventory)
        carried.subtract(counted((start or one).sheet.inventory))
        carried.update(_respelt(taken.get(who, {}), ((now or one).sheet.inventory, *held)))
        sheet = replace(one.sheet, name=one.name, health_dice="", inventory=(start or one).sheet.inventory)
        newcomer = Member(member_id, sheet, at_the_end, (start or one).earned_xp, member_ids.get(one.master or 0, ""))
        changes.append(
            MemberChange(
                member=member_id,
                vitals=at_the_end if overwrites else None,
                xp=totals.get(who, 0) + (one.earned_xp - start.earned_xp if start else 0),
                items={name: count for name, count in carried.items() if count},
                expected=(now or newcomer).vitals,
                newcomer=None if now else newcomer,
                returns=member_id in returning,
            )
        )
    table.emit(ev.ResultsApplied(Payout(tuple(changes), dict(_respelt(stash, held)))))


def _respelt(items: Mapping[str, int], holdings: Iterable[Iterable[Item]]) -> Counter[str]:
    spell = spellings(holdings)
    return counted(Item(spell(name), count) for name, count in items.items())


def _members(table: Table) -> tuple[dict[int, str], dict[str, Member], set[str]]:
    """Each combatant's id in the party, the party, and those of it who come back from the trash (C5).

    One whom the party does not know by id is its member of that name, or else joins it if alive.
    """
    state, party, trashed = table.state, dict(table.shelf.party()), table.shelf.trashed_members()
    claimed = {one.member for one in state.combatants.values()}
    namesakes = {fold(member.sheet.name): member.id for member in party.values() if member.id not in claimed}
    ids, returning = {}, set()
    for one in state.combatants.values():
        if not lasts(state, one):
            continue
        own = one.member or table.shelf.member_id(one.id)
        if own in party:
            ids[one.id] = own
        elif namesake := namesakes.pop(fold(one.name), ""):
            ids[one.id] = namesake
        elif own in trashed:
            if table.choose(Caution(("anyway", "skip"), "member_in_trash", one.id)) == "anyway":
                ids[one.id], party[own] = own, trashed[own]
                returning.add(own)
        elif one.status != "dead":
            ids[one.id] = own
    return ids, party, returning


def _looted_before(table: Table, who: int, now: Member | None) -> Counter[str]:
    """What a fallen member carries here but has lost elsewhere, unless the GM lets it be looted again."""
    one, start = table.state.combatants[who], table.state.arrived.get(who)
    if start is None or now is None:
        return Counter()
    missing = (counted(start.sheet.inventory) - counted(now.sheet.inventory)) & counted(one.sheet.inventory)
    return missing if missing and not table.warn_or_skip("already_looted", who) else Counter()


def _without(stacks: list[loot.Stack], gone: dict[int, Counter[str]]) -> Iterator[loot.Stack]:
    for stack in stacks:
        count = stack.count - (gone[stack.source][stack.item] if stack.source in gone and not stack.random else 0)
        given: dict[int, int] = {}
        for who, share in stack.given.items():
            given[who] = min(share, count - sum(given.values()))
        yield replace(stack, count=count, given=given)


def take_back_results(table: Table, command: cmd.TakeBackResults) -> None:
    if table.state.results.paid is None:
        raise Refusal(Reason.NOT_APPLIED)
    table.emit(ev.ResultsTakenBack())
