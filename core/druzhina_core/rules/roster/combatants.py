"""Adding, editing and removing combatants, before a fight or in the middle of one."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count, repeat
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from druzhina_core.dice.notation import parse_sum
from druzhina_core.model import events as ev
from druzhina_core.model.changes import changed, checked
from druzhina_core.model.combatant import DEAD, Combatant
from druzhina_core.model.commands import Add, AddAsLeft, AddParty, Edit, Remove
from druzhina_core.model.encounter import Encounter, Side, check_headcount
from druzhina_core.model.limits import with_suffix
from druzhina_core.model.numbers import Amount
from druzhina_core.model.party import closes_a_circle
from druzhina_core.model.resource_edits import changed_sheet, following, successors
from druzhina_core.model.resources import STAMINA, Cost, Costs, amount_of, with_amount
from druzhina_core.model.sheet import Sheet, fold, mean_health
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.arguments import named, selected
from druzhina_core.rules.base.copies import numbered
from druzhina_core.rules.base.costs import still_spent, uses_spent
from druzhina_core.rules.base.health import settle_status
from druzhina_core.rules.base.party import enlist, living, vitals_of
from druzhina_core.rules.base.questions import AmountRoll, HealthRoll
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.base.tidying import tidy_sheet
from druzhina_core.rules.fight.groups import free_name, group_for
from druzhina_core.rules.fight.initiative import bring_in
from druzhina_core.rules.fight.turn_order import pass_turn
from druzhina_core.rules.results.membership import with_members_secrets

_SET_BY_RULES_ONLY = {
    "id",
    "sheet",
    "effects",
    "bodyguards",
    "member",
    "loose_end",
    "group",
    "holding",
    "summoned",
    "raised_from",
}
_NUMBERED = re.compile(r"(.+?)(?: ([0-9]{1,9}))?")


class _Counts(Struct, frozen=True):
    """How the GM says what is spent."""

    stamina: Amount  # What is left.
    used: tuple[str, ...] = ()  # A limited ability's name for each use of it.


def new_sheet(name: str, health: str, side: Side | None = None) -> Sheet:
    """A name and health, as a number or dice, are enough. The players' side gets trained heroes."""
    if not health.strip():
        raise Refusal(Reason.OUT_OF_RANGE, field="max_health", bound="≥ 1")
    dice = parse_sum(health)
    sheet = Sheet(named(name), mean_health(dice) if dice.sides else dice.low, dice.text if dice.sides else "")
    return checked(as_hero(sheet) if side is not None and side.players else sheet)


def as_hero(sheet: Sheet) -> Sheet:
    """A player's character earns XP, and is worth none."""
    return replace(sheet, kind="hero", trained=True, xp_value=0)


def add(table: Table, command: Add) -> None:
    state = table.state
    state.side(command.side)
    sheet = tidy_sheet(command.sheet)
    if command.count_dice:
        command = checked(replace(command, count=_count(table, command)))
    check_headcount(len(state.combatants) + (len(command.names) or command.count))
    added, seen, aliases = [], Counter[str](), _aliases(state, sheet, command.side)
    group = ""
    for name, number in [(named(name), 0) for name in command.names] or numbered(state, sheet, command.count):
        rolled = None
        if sheet.health_dice:
            rolled = table.roll_amount(HealthRoll(parse_sum(sheet.health_dice), command.side, name, seen[name]))
            seen[name] += 1
        own = replace(sheet, max_health=max(1, rolled.value)) if rolled else sheet
        combatant = Combatant(
            table.state.next_id,
            name,
            own,
            command.side,
            health=own.max_health,
            reserve=command.reserve,
            hidden=command.hidden,
            master=None if command.master is None else state.get(command.master).id,
        )
        combatant = with_members_secrets(state, table.shelf, combatant)
        group = group or (
            group_for(state, combatant, alone=command.count == 1 and not command.names[1:]) if command.group else ""
        )
        table.emit(ev.Added(replace(combatant, alias=combatant.alias or next(aliases), group=group), number, rolled))
        added.append(combatant.id)
    if state.fighting and not command.reserve:
        bring_in(table, added)


def add_as_left(table: Table, command: AddAsLeft) -> None:
    """They come free, with their health, wounds, items and lasting effects, and no better known to the players."""
    state = table.state
    side = state.side(command.side).id
    check_headcount(len(state.combatants) + len(command.combatants))
    added = []
    for old in command.combatants:
        sheet, who = tidy_sheet(old.sheet), table.state.next_id
        namesake = any(fold(one.name) == fold(old.name) for one in table.state.combatants.values())
        ((name, number),) = numbered(table.state, sheet, 1) if namesake else ((named(old.name), 0),)
        vitals = vitals_of(Encounter(), replace(old, bodyguards=()), {}, 0)
        effects = tuple(replace(one, id=at) for at, one in enumerate(vitals.effects, who + 1))
        health = max(1, min(old.health, sheet.max_health))
        alias = old.alias or next(_aliases(table.state, sheet, side))
        back = replace(vitals, health=health, status="active", effects=effects, alias=alias)
        known = Combatant(who, name, sheet, side, loose_end=command.loose_end, **back.shared())
        table.emit(ev.Added(known, number))
        added.append(who)
    if state.fighting and added:
        bring_in(table, added)


def _aliases(state: Encounter, sheet: Sheet, side: int) -> Iterator[str]:
    """T13: new copies go by the name that most of their fellows go by, and carry on its numbers if it has any."""
    fellows = [one for one in state.combatants.values() if one.alias and fold(one.sheet.name) == fold(sheet.name)]
    fellows = [one for one in fellows if one.side == side] or [one for one in fellows if not one.member]
    names = [found for one in fellows if (found := _NUMBERED.fullmatch(one.alias))]
    usual = Counter(name[1] for name in names).most_common(1)[0][0] if names else ""
    last = max((int(name[2] or 0) for name in names if name[1] == usual), default=0)
    return (with_suffix(usual, f" {number}") for number in count(last + 1)) if last else repeat(usual)


def _count(table: Table, command: Add) -> int:
    dice = parse_sum(command.count_dice)
    if not dice.sides:
        return dice.low
    rolled = table.roll(AmountRoll(dice, command.side, "count"))
    table.emit(ev.CountRolled(command.sheet.name, rolled))
    return max(1, rolled.value)


def add_party(table: Table, command: AddParty) -> None:
    members = table.shelf.party().values()
    wanted = [one for one in members if one.id in command.members] if command.members else living(members)
    added = enlist(table, wanted, table.state.side(command.side).id)
    if table.state.fighting:
        bring_in(table, [who for who in added if table.state.combatants[who].takes_part])


def remove(table: Table, command: Remove) -> None:
    leaving = selected(table, command.who)
    for combatant in leaving:
        table.emit(ev.Removed(combatant.id))
    for minion in table.state.combatants.values():
        if minion.master in command.who:
            table.emit(ev.Edited(replace(minion, master=None)))
    if table.state.fighting and table.state.actor in command.who:
        pass_turn(table)


def edit(table: Table, command: Edit) -> None:
    joiners, start = [], table.state
    for before in selected(table, command.who):
        after = edited(before, _confirmed(table, before, command.changes))
        table.state.side(after.side)
        _check_master(table.state, before, after)
        if after.side != before.side and after.group:
            after = replace(after, group=_group_across(start, before, after, command.who))
        if (after.name, after.side) != (before.name, before.side) and table.state.stage == "prep":
            after = with_members_secrets(table.state, table.shelf, after)
        if after == before:
            continue
        placeless = not (table.state.place_of(after.id) or table.state.duel)
        entering = table.state.fighting and after.takes_part and (before.reserve or placeless)
        if entering:
            joiners.append(after.id)
            after = replace(after, reserve=before.reserve)
        if replace(after, status=before.status) != before:
            table.emit(ev.Edited(after))
        elif after != before:
            table.emit(ev.StatusChanged(after.id, after.status))
        if "status" not in command.changes:
            settle_status(table, before)
    if joiners:
        bring_in(table, joiners)


def _group_across(state: Encounter, before: Combatant, after: Combatant, moving: tuple[int, ...]) -> str:
    """Those who change sides together stay a group, and never slip into another that has its name."""
    if sum(one.id in moving for one in state.unit_of(before.id)) < 2:
        return ""
    return (
        free_name(state, after) if any(one.group == after.group for one in state.members(after.side)) else after.group
    )


def _confirmed(table: Table, before: Combatant, changes: Mapping[str, Any]) -> Mapping[str, Any]:
    """Typed health that cannot stand as it is: for the dead, or above the maximum."""
    health = changes.get("health")
    if not isinstance(health, int) or health <= before.health:
        return changes
    if "status" not in changes and before.status in DEAD:
        if not table.warn_or_skip("heals_the_dead", before.id):
            return {}
        changes = {**changes, "status": "active"}
    above = "max_health" not in changes and health > before.sheet.max_health
    return {**changes, "max_health": health} if above and table.warn_or_skip("above_maximum", before.id) else changes


def as_edited(one: Combatant) -> dict[str, Any]:
    """What `edited` takes beside the sheet."""
    return asdict(one) | asdict(_Counts(one.stamina, uses_spent(one.sheet, one.spent)))


def edited(before: Combatant, changes: Mapping[str, Any]) -> Combatant:
    if fixed := _SET_BY_RULES_ONLY & changes.keys():
        raise Refusal(Reason.BAD_VALUE, field=min(fixed))
    own = {field: value for field, value in changes.items() if field in Combatant.__struct_fields__}
    counted = {field: value for field, value in changes.items() if field in _Counts.__struct_fields__}
    on_sheet = {field: value for field, value in changes.items() if field not in own | counted}
    if "name" in own and before.name == before.sheet.name:
        on_sheet["name"] = own["name"]
    if on_sheet.get("kind") == "hero" and before.sheet.kind != "hero":
        on_sheet.setdefault("trained", True)  # R2
    counts = changed(_Counts(before.stamina), counted)
    if counts.stamina > (before.sheet.max_stamina or 0):
        on_sheet.setdefault("max_stamina", counts.stamina)
    sheet = tidy_sheet(changed_sheet(before.sheet, on_sheet))
    # A full track stays full when its maximum changes.
    if before.health == before.sheet.max_health:
        own.setdefault("health", sheet.max_health)
    after = changed(before, own)
    spent = following(_renamed(after.spent, before.sheet, sheet), successors(before.sheet.resources, sheet.resources))
    if "stamina" in changes or (amount_of(before.spent, STAMINA) and "spent" not in changes):
        spent = with_amount(spent, STAMINA, (sheet.max_stamina or 0) - counts.stamina)
    for ability in sheet.abilities if "used" in changes else ():
        spent = with_amount(spent, ability.name, counts.used.count(ability.name)) if ability.limit else spent
    return replace(
        after,
        name=named(after.name),
        alias=" ".join(after.alias.split()),
        sheet=sheet,
        health=min(after.health, sheet.max_health),
        spent=still_spent(sheet, spent),
    )


def _renamed(spent: Costs, old: Sheet, new: Sheet) -> Costs:
    """An ability that was renamed, not moved, keeps its uses."""
    names = {one.name: other.name for one, other in zip(old.abilities, new.abilities, strict=False) if one.limit}
    if len(old.abilities) != len(new.abilities) or {one.name for one in new.abilities} >= names.keys():
        return spent
    return tuple(Cost(names.get(cost.name, cost.name), cost.amount) for cost in spent)


def _check_master(state: Encounter, before: Combatant, after: Combatant) -> None:
    new = after.master if after.master != before.master else None
    if new is not None and closes_a_circle(after.id, state.get(new).id, state.master_of):
        raise Refusal(Reason.OWN_MASTER)
