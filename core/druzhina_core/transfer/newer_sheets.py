"""A player's sheet, laid over the hero whom the party already has.

The campaign knows things that the sheet does not: wounds, loot, and what the GM has added. They stay.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from druzhina_core.campaign.entries import Line
from druzhina_core.campaign.records import holdings, shortfalls
from druzhina_core.importers.coins import count_of, is_same_coin
from druzhina_core.importers.found import FoundHero, Problem, ProblemKind
from druzhina_core.importers.values import spelled
from druzhina_core.model.limits import MOST_ENTRIES
from druzhina_core.model.party import Member
from druzhina_core.model.sheet import MAX_ABILITIES, Ability, Item, Sheet, fold
from druzhina_core.rules.roster.members import edited_member
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.schema import campaign_entries

Part = TypeVar("Part")

_NUMBERS = ("level", "max_health", "defence", "initiative")
_MAX_SKILLS = 200
_OF_A_WEAPON = ("bonus", "damage", "damage_type", "more_damage", "text")


def updated(campaign: Campaign, member: Member, hero: FoundHero, problems: list[Problem]) -> Member:
    """Every difference is reported, whichever side wins. XP and coins are the sheet's: `figures` rules on those."""
    past = _past(campaign, member)
    old, new = member.sheet, hero.sheet
    notes = _merged(old.notes.splitlines(), new.notes.splitlines(), str, _brought(past, "notes", str.splitlines))
    # A sheet of a level that the hero has left behind has that level's figures too.
    outgrown = new.level < old.level and any(line.values.get("level") == new.level for _, line in past)
    kept = (*_NUMBERS, "skills") if outgrown and "level" not in hero.blank else hero.blank
    changes: dict[str, Any] = {field: getattr(new, field) for field in _NUMBERS if field not in kept}
    changes |= {"abilities": _abilities(old, new, past), "notes": "\n".join(notes)}
    if "skills" not in kept:
        skills = _merged(old.skills, new.skills, lambda one: fold(one.name), _brought(past, "skills", _names))
        changes["skills"] = tuple(skills[:_MAX_SKILLS])
    stated = _brought(past, "resources", _names)
    changes["resources"] = tuple(
        _merged(old.resources, new.resources, lambda one: fold(one.name), stated)[:MOST_ENTRIES]
    )
    most = changes.get("max_health", old.max_health)
    # Damage that either side knows of stays. Who is down stays down.
    health = member.vitals.health and max(1, member.vitals.health + most - old.max_health)
    if "max_health" not in kept and hero.health not in _healths_since_last_sheet(past):
        health = min(health, hero.health)
    changes |= {"health": health, "earned_xp": hero.xp or member.earned_xp}
    changes = {field: one for field, one in changes.items() if one != getattr(old, field, None)}
    after = edited_member(member, changes, campaign.library.live("party"), campaign.house_rules())
    after = _with_coins(after, hero)
    problems += _differences(member, after, hero)
    return after


def _past(campaign: Campaign, member: Member) -> list[tuple[bool, Line]]:
    """The member's lines that count, in order, and whether each came from an import."""
    lines = campaign.journal.lines_of(("party", member.id), campaign_entries.c.counts)
    return [(entry.what == "import", line) for entry, line in lines]


def _healths_since_last_sheet(past: list[tuple[bool, Line]]) -> set[int]:
    """A sheet that states one of them is only behind, and must not undo a rest."""
    since: set[int] = set()
    for imported, line in past:
        if "health" in line.values:
            since = {line.values["health"]} if imported else since | {line.values["health"]}
    return since


def _names(parts: Iterable[dict[str, Any]]) -> list[str]:
    return [fold(one.get("name", "")) for one in parts]


def _brought(past: list[tuple[bool, Line]], field: str, keys: Callable[[Any], Iterable[str]]) -> set[str]:
    """The parts of a field that imports put there, and that a newer sheet may therefore take away."""
    brought: set[str] = set()
    before: set[str] = set()
    for imported, line in past:
        if field in line.values:
            now = set(keys(line.values[field]))
            brought = (brought | (now - before) if imported else brought) & now
            before = now
    return brought


def _merged(ours: Sequence[Part], theirs: Sequence[Part], key: Callable[[Part], str], brought: set[str]) -> list[Part]:
    gone = brought | set(map(key, theirs))
    merged = [*theirs, *(one for one in ours if key(one) not in gone)]
    return list(ours) if set(merged) == set(ours) else merged  # The GM's order is no news.


def _abilities(old: Sheet, new: Sheet, past: list[tuple[bool, Line]]) -> tuple[Ability, ...]:
    weapons = [_weapon(old.ability_named(one.name), one) for one in new.abilities]
    ours = [one for one in old.abilities if one != Ability() or not weapons]
    merged = _merged(ours, weapons, lambda one: fold(one.name), _brought(past, "abilities", _names))
    return tuple(merged[:MAX_ABILITIES])


def _weapon(ours: Ability | None, theirs: Ability) -> Ability:
    """It keeps what the GM gave it and a sheet cannot say, such as a condition."""
    if ours and theirs.damage:
        return replace(ours, **{field: getattr(theirs, field) for field in _OF_A_WEAPON})
    return ours or theirs


def _with_coins(member: Member, hero: FoundHero) -> Member:
    held = holdings(member)
    for coin, stated in hero.coins.items():
        if stated != count_of(coin, held):
            held = {name: count for name, count in held.items() if name == coin or not is_same_coin(coin, name)}
            held[coin] = stated
    inventory = tuple(Item(name, count) for name, count in held.items() if count > 0)
    return replace(member, sheet=replace(member.sheet, inventory=inventory), owed=shortfalls(held))


def _differences(before: Member, after: Member, hero: FoundHero) -> Iterable[Problem]:
    def problem(kind: ProblemKind, field: str, name: str, value: object, used: object) -> Problem:
        return Problem(kind, 0, name, spelled(value), spelled(used), field, before.sheet.name)

    old, new = before.sheet, after.sheet
    health = after.vitals.health if "max_health" in hero.blank else hero.health
    filled_in = [field for field in _NUMBERS if field not in hero.blank]
    figures: list[tuple[str, str, object, object, object]] = [
        *((field, "", getattr(old, field), getattr(new, field), getattr(hero.sheet, field)) for field in filled_in),
        ("health", "", before.vitals.health, after.vitals.health, health),
    ]
    skills = [{one.name: f"{one.modifier:+}" for one in sheet.skills} for sheet in (old, new)]
    abilities = [{one.name: _figures(one) for one in sheet.abilities} for sheet in (old, new)]
    resources = [{one.name: str(one.maximum) for one in sheet.resources} for sheet in (old, new)]
    for was, now in (abilities, skills, resources):
        figures += [("", name, was.get(name, "—"), now.get(name, "—"), now.get(name, "—")) for name in was | now]
    for field, name, value, used, stated in figures:
        if value != used:
            yield problem(ProblemKind.UPDATED, field, name, value, used)
        if stated != used:
            yield problem(ProblemKind.CAMPAIGN_KNOWS_MORE, field, name, stated, used)
    if old.notes != new.notes:
        yield problem(ProblemKind.TEXT_UPDATED, "notes", "", "", "")


def _figures(ability: Ability) -> str:
    damage = " + ".join(f"{part.dice} {part.type}".strip() for part in ability.parts)
    return f"{ability.bonus:+}, {damage}" if damage else "✓"
