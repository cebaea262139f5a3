"""Which combatant is which member of the party."""

from msgspec.structs import replace

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.party import Member, MemberChange, Shelf
from druzhina_core.model.sheet import fold
from druzhina_core.rules.results.rewards import is_heroic


def lasts(state: Encounter, one: Combatant) -> bool:
    """The party's members, and the players' heroes, zombies, minions and bodyguards."""
    if one.member:
        return True
    if one.summoned or not state.sides[one.side].players:
        return False
    if one.raised_from is not None:
        return one.id in state.results.zombies
    guards = (guard.link for ward in state.combatants.values() for guard in ward.bodyguards)
    return is_heroic(one) or one.master is not None or one.id in guards


def known_members(state: Encounter, shelf: Shelf) -> dict[int, Member]:
    """By combatant. One whom the party does not know by id is its member of that name, or else one in the trash."""
    party, trashed = shelf.party(), shelf.trashed_members()
    claimed = {one.member for one in state.combatants.values()}
    namesakes = {fold(member.sheet.name): member for member in party.values() if member.id not in claimed}
    found = {}
    for one in (one for one in state.combatants.values() if lasts(state, one)):
        own = one.member or shelf.member_id(one.id)
        if member := party.get(own) or namesakes.pop(fold(one.name), None) or trashed.get(own):
            found[one.id] = member
    return found


def paid_to(state: Encounter, one: Combatant) -> MemberChange | None:
    changes = state.results.paid.changes if state.results.paid else ()
    return next((change for change in changes if change.who == one.id or change.member == one.member), None)


def with_members_secrets(state: Encounter, shelf: Shelf, one: Combatant) -> Combatant:
    """C12: a member who is typed in by name is no better known to the players than one who is added with the party."""
    if one.member or not state.sides[one.side].players:
        return one
    named = (member.vitals for member in shelf.party().values() if fold(member.sheet.name) == fold(one.name))
    vitals = next(named, None)
    return replace(one, hidden=one.hidden or vitals.hidden, alias=one.alias or vitals.alias) if vitals else one
