"""Editing a member of the party between encounters, by the same rules as a combatant."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from druzhina_core.model.changes import changed
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.party import Member, Retainer, Vitals, closes_a_circle, counted
from druzhina_core.model.sheet import Sheet, fold
from druzhina_core.model.sheet_fields import SHEET_FIELDS
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.arguments import named
from druzhina_core.rules.base.health import status_after
from druzhina_core.rules.base.tidying import tidy_condition, tidy_sheet
from druzhina_core.rules.roster.combatants import edited

_SELDOM_STATED = set(Sheet.__struct_fields__) - {key for key, field in SHEET_FIELDS.items() if field.in_blocks}
_OWN_VITALS = ("bodyguards", "effects")


def new_member(member_id: str, sheet: Sheet, health: int | None = None) -> Member:
    sheet = tidy_sheet(replace(sheet, health_dice=""))
    health = sheet.max_health if health is None else min(health, sheet.max_health)
    return Member(member_id, sheet, Vitals(health=health, status="active" if health else "dying"))


def restated(old: Member, block: Sheet, party: Mapping[str, Member], rules: HouseRules) -> Member:
    """A member by a new stat block. That states no present health, so it heals nobody, and seldom the other fields."""
    blank = Sheet(block.name, block.max_health)
    kept = {name: getattr(old.sheet, name) for name in _SELDOM_STATED if getattr(block, name) == getattr(blank, name)}
    health = edited_member(old, {"max_health": block.max_health}, party, rules).vitals.health
    new = new_member(old.id, replace(block, **kept), health)
    return replace(new, vitals=in_disguise_of(old, new.vitals))


def in_disguise_of(member: Member, vitals: Vitals) -> Vitals:
    """C12: a copy of a member keeps their secret."""
    return replace(vitals, hidden=member.vitals.hidden, alias=member.vitals.alias)


def revealing(hidden: bool) -> dict[str, object]:
    """T13: the edit that reveals someone. The hidden come into sight, and giving up the true name is a second step."""
    return {"hidden": False} if hidden else {"alias": ""}


def next_level_xp(member: Member, rules: HouseRules) -> int | None:
    """C7: what the next level takes, if the table of levels reaches it."""
    step = max(1, int(member.sheet.level)) - 1
    return rules.level_xp[step] if step < len(rules.level_xp) else None


def is_due_a_level(member: Member, rules: HouseRules) -> bool:
    needed = next_level_xp(member, rules)
    return needed is not None and member.earned_xp >= needed


def retainer_name(guard: Retainer, party: Mapping[str, Member]) -> str:
    return party[guard.link].sheet.name if guard.link in party else guard.name


def can_guard(guard: Retainer, party: Mapping[str, Member]) -> bool:
    """B1: a member who serves as a bodyguard must be active."""
    return not guard.link or (guard.link in party and party[guard.link].vitals.status == "active")


def wards_of(member: Member, party: Mapping[str, Member]) -> list[Member]:
    """Those whom this member guards now."""
    return [
        ward
        for ward in party.values()
        if any(guard.link == member.id and can_guard(guard, party) for guard in ward.vitals.bodyguards)
    ]


def _linked(guards: tuple[Retainer, ...], ward: Member, party: Mapping[str, Member]) -> tuple[Retainer, ...]:
    """B1: a newly typed name that is a member's means that member, whose wounds are on their own sheet."""
    before = ward.vitals.bodyguards
    known = {fold(guard.name) for guard in before}
    namesakes = {fold(one.sheet.name): one.id for one in party.values() if one.id != ward.id}
    done: list[Retainer] = []
    for guard in guards:
        name = named(guard.name)
        link = guard.link or ("" if fold(name) in known else namesakes.get(fold(name), ""))
        guard = replace(guard, name=name, link=link)
        if link and guard not in before:
            if link not in party and all(old.link != link for old in before):
                raise Refusal(Reason.NO_SUCH_RECORD)
            guard = replace(guard, name=retainer_name(guard, party), wound=0)
        done.append(guard)
    for guard in done:
        if guard.link and guard not in before and [ward.id, *(one.link for one in done)].count(guard.link) > 1:
            raise Refusal(Reason.CANNOT_GUARD, name=guard.name)
    return tuple(done)


def as_combatant(member: Member) -> Combatant:
    """For the rules and words that are written for one."""
    return Combatant(0, member.sheet.name, member.sheet, 0, earned_xp=member.earned_xp, **member.vitals.shared())


def edited_member(member: Member, changes: Mapping[str, Any], party: Mapping[str, Member], rules: HouseRules) -> Member:
    changes = dict(changes)
    master = changes.pop("master", member.master)
    if closes_a_circle(member.id, master, lambda key: party[key].master if key in party else None):
        raise Refusal(Reason.OWN_MASTER)
    vitals = changed(member.vitals, {field: changes.pop(field) for field in _OWN_VITALS if field in changes})
    public_notes = bool(changes.pop("public_notes", member.public_notes))
    guards = vitals.bodyguards
    if guards != member.vitals.bodyguards:
        guards = _linked(guards, member, party)
    before = as_combatant(member)
    after = edited(before, changes)
    status = after.status if "status" in changes else status_after(before, after, rules)
    return Member(
        member.id,
        after.sheet,
        replace(Vitals(guards, **after.shared()), status=status, effects=tuple(map(tidy_condition, vitals.effects))),
        after.earned_xp,
        master,
        {name: count for name, count in member.owed.items() if name not in counted(after.sheet.inventory)},
        public_notes,
    )
