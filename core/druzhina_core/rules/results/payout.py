"""Applying the results to the party, and taking them back. The campaign carries the payout out."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.party import Member, MemberChange, Payout, Shelf, Vitals, counted, spellings
from druzhina_core.model.resources import STAMINA, with_amount
from druzhina_core.model.sheet import Item
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.party import vitals_of
from druzhina_core.rules.base.questions import Caution
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.battle.bodyguards import MORTAL, awaiting_fate
from druzhina_core.rules.results import loot
from druzhina_core.rules.results.membership import known_members, lasts
from druzhina_core.rules.results.rewards import victims, xp_shares
from druzhina_core.rules.results.sheet_changes import kept_values
from druzhina_core.rules.results.treasure import captives, is_taken, write_ticks_down


def leaves_with_loot(state: Encounter, stack: loot.Stack, one: Combatant) -> bool:
    """The stack is the party's, and what this winner takes of it would never reach the party."""
    return stack.to_party and not lasts(state, one)


def leaving_with_loot(state: Encounter) -> list[int]:
    """Those who were handed something that the party will lose."""
    handed = ((stack, state.combatants[who]) for stack in loot.stacks(state) for who in stack.given)
    return list(dict.fromkeys(one.id for stack, one in handed if leaves_with_loot(state, stack, one)))


def lacking_in_stash(state: Encounter, shelf: Shelf) -> Counter[str]:
    """C2: how many of the items that this fight took from the stash are no longer there, until the results are applied."""
    if state.results.paid or not state.from_stash:
        return Counter()
    spell = spellings([map(Item, state.from_stash)])
    _, found = loot.takings(loot.stacks(state)) if state.rules.rewards else ({}, Counter[str]())
    return _respelt(state.from_stash, spell) - counted(shelf.stash().items, spell) - _respelt(found, spell)


# These go home apart from health, and are never a reason to ask. Each has its plain value.
_FOLLOWING: dict[str, Any] = {"hidden": False, "alias": "", "standing_order": "ask"}


def apply_results(table: Table, command: cmd.ApplyResults) -> None:
    """With rewards switched off, health, wounds and what was used up still go home."""
    if table.state.ending is None:
        raise Refusal(Reason.NOT_ENDED)
    if table.state.example:
        raise Refusal(Reason.ONLY_AN_EXAMPLE)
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
        kept = kept_values(state, one, now) if now else {}
        if who in state.results.zombies:  # S17: the party gets a zombie only by the GM's own tick.
            kept["kind"] = "zombie"
        spell = spellings(((now or one).sheet.inventory, *held))
        carried = _respelt(gone[who], spell) if who in looted else counted(one.sheet.inventory, spell)
        carried.subtract(counted((start or one).sheet.inventory, spell))
        carried.update(_respelt(taken.get(who, {}), spell))
        sheet = replace(one.sheet, name=one.name, health_dice="", inventory=(start or one).sheet.inventory)
        newcomer = Member(member_id, sheet, at_the_end, (start or one).earned_xp, member_ids.get(one.master or 0, ""))
        home, stamina = at_the_end, one.stamina
        if now:
            overwrites = _overwrites(table, one, at_the_end, now)
            home = _taken_home(one, at_the_end, now, kept) if overwrites else now.vitals
            home, stamina = replace(home, **_secrets(state, one, now.vitals)), stamina if overwrites else now.stamina
        changes.append(
            MemberChange(
                member=member_id,
                vitals=home,
                stamina=None if now and stamina == now.stamina else stamina,
                xp=totals.get(who, 0) + (one.earned_xp - start.earned_xp if start else 0),
                items={name: count for name, count in carried.items() if count},
                expected=(now or newcomer).vitals,
                newcomer=None if now else newcomer,
                returns=member_id in returning,
                sheet=kept,
                who=who,
            )
        )
    changes += _of_the_departed(state, party)
    spell = spellings(held)
    stashed = _respelt(stash, spell)
    stashed.subtract(_respelt(state.from_stash, spell))
    table.emit(ev.ResultsApplied(Payout(tuple(changes), {name: count for name, count in stashed.items() if count})))


def _of_the_departed(state: Encounter, party: Mapping[str, Member]) -> Iterator[MemberChange]:
    """A member who was removed takes nothing home but their half of what changed hands."""
    for who, inventory in state.departed.items():
        if (start := state.arrived.get(who)) and (now := party.get(start.id)):
            spell = spellings([now.sheet.inventory])
            moved = counted(inventory, spell)
            moved.subtract(counted(start.sheet.inventory, spell))
            yield MemberChange(member=now.id, vitals=None, xp=0, items={name: n for name, n in moved.items() if n})


def _respelt(items: Mapping[str, int], spell: Callable[[str], str]) -> Counter[str]:
    return counted((Item(name, count) for name, count in items.items()), spell)


def _overwrites(table: Table, one: Combatant, ending: Vitals, now: Member) -> bool:
    """The GM chooses between the fight's health and the party's, if both have changed. Secrets follow either way."""

    def state_of(vitals: Vitals, stamina: int) -> object:
        return replace(vitals, **_FOLLOWING, spent=with_amount(vitals.spent, STAMINA, 0)), stamina

    start, theirs = table.state.arrived.get(one.id), state_of(now.vitals, now.stamina)
    agreed = theirs in (state_of(ending, one.stamina), start and state_of(start.vitals, start.stamina))
    return agreed or table.warn_or_skip("party_changed", one.id)


def _taken_home(one: Combatant, ending: Vitals, now: Member, kept: Mapping[str, Any]) -> Vitals:
    # Health above the maximum would come to light if the maximum were raised later.
    health = min(ending.health, kept.get("max_health", now.sheet.max_health))
    # What is left of stamina goes home, whichever maximum the party keeps.
    lacking = (kept.get("max_stamina", now.sheet.max_stamina) or 0) - one.stamina
    return replace(ending, health=health, spent=with_amount(ending.spent, STAMINA, lacking))


def _secrets(state: Encounter, one: Combatant, theirs: Vitals) -> dict[str, Any]:
    """C12: what this encounter has hidden, revealed or ordered goes home, and the rest stays as the party has it."""
    start, first = state.arrived.get(one.id), state.unedited.get(one.id, one)
    found = {}
    for field in _FOLLOWING:
        own, known = getattr(one, field), getattr(theirs, field)
        touched = own != getattr(start.vitals if start else first, field)
        found[field] = own if touched or (own != _FOLLOWING[field] and not start) else known
    return found


def _members(table: Table) -> tuple[dict[int, str], dict[str, Member], set[str]]:
    """Each combatant's id in the party, the party, and those of it who come back from the trash (C5).

    One whom the party does not know joins it if alive.
    """
    state, party, known = table.state, dict(table.shelf.party()), known_members(table.state, table.shelf)
    ids, returning = {}, set()
    for one in state.combatants.values():
        member = known.get(one.id)
        if member is None:
            if one.status != "dead" and lasts(state, one):
                ids[one.id] = one.member or table.shelf.member_id(one.id)
        elif member.id in party:
            ids[one.id] = member.id
        elif table.choose(Caution(("anyway", "skip"), "member_in_trash", one.id)) == "anyway":
            ids[one.id], party[member.id] = member.id, member
            returning.add(member.id)
    return ids, party, returning


def _looted_before(table: Table, who: int, now: Member | None) -> Counter[str]:
    """What a fallen member carries here but has lost elsewhere, unless the GM lets it be looted again."""
    one, start = table.state.combatants[who], table.state.arrived.get(who)
    if start is None or now is None:
        return Counter()
    spell = spellings([one.sheet.inventory])
    here, then, left = (counted(holder.sheet.inventory, spell) for holder in (one, start, now))
    missing = (then - left) & here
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
