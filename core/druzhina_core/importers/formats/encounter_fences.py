"""The `encounter` fences of Obsidian's Initiative Tracker, which name creatures and say how many."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from druzhina_core.importers import values
from druzhina_core.importers.formats.fields import Fields, as_items, first_text
from druzhina_core.importers.formats.findings import Findings
from druzhina_core.importers.found import Character, ProblemKind
from druzhina_core.importers.prose.block import Block
from druzhina_core.importers.prose.entry import Entry, text_of
from druzhina_core.importers.text import one_line
from druzhina_core.model.encounter import check_headcount
from druzhina_core.model.sheet import Sheet, mean_health

_NUMBERS = ("hp", "ac", "modifier", "xp")  # In the order in which they follow a name.
_FLAGS = ("hidden", "friend", "friendly", "ally")  # All but the first mean the players' side.
_COUNT = re.compile(r"\d{0,9}[dдк]?\d{1,9}(?: ?[+-] ?\d{1,9})?")
_COUNTED = re.compile(rf"({_COUNT.pattern}):? (.+)", re.DOTALL)


class Listed(NamedTuple):
    copies: str
    creature: str
    own: Fields  # What is said of these copies: a name, numbers and flags.


def listed_in(fields: Fields) -> list[Listed]:
    """In a list on one line, commas part a creature from its own numbers and flags, too."""
    listed: list[Listed] = []
    figures: list[str] = []
    for one in filter(text_of, as_items(fields.get("creatures"))):
        if listed and isinstance(one, str) and (one.lower() in _FLAGS or re.fullmatch(r"[-+]?\d+", one)):
            figures = [*figures, one][: len(_NUMBERS) + len(_FLAGS)]
            listed[-1] = listed[-1]._replace(own=listed[-1].own | _listed(["", *figures]).own)
        else:
            listed.append(_listed(one))
            figures = []
    return listed


def _listed(item: Any) -> Listed:
    copies = "1"
    if isinstance(item, dict) and (key := next(iter(item), "")) and _COUNT.fullmatch(key):
        copies, item = key, item[key] or {name: one for name, one in item.items() if name != key}
    elif isinstance(item, str) and (counted := _COUNTED.fullmatch(item)):
        copies, item = counted.groups()
    if isinstance(item, dict):
        own = {**item, "modifier": first_text(item, "modifier", "mod")}
        return Listed(copies, first_text(item, "creature", "monster", "name"), own)
    parts = item if isinstance(item, list) else text_of(item).split(",")
    own = {}
    if parts and isinstance(parts[0], list):  # [[Orc, Grok], 20, 14]
        own["name"] = text_of(parts[0][1:])
        parts = [parts[0][:1], *parts[1:]]
    creature, *rest = [one_line(text_of(one)) for one in parts] or [""]
    own |= {one.lower(): "true" for one in rest if one.lower() in _FLAGS}
    rest = [one for one in rest if one.lower() not in _FLAGS]
    if rest and rest[0][:1].isalpha() and not values.DICE.match(rest[0]):
        own["name"] = rest.pop(0)
    return Listed(copies, creature, own | dict(zip(_NUMBERS, rest, strict=False)))


def combatants(
    listed: list[Listed], entry: Entry, sheet_named: Callable[[str], Sheet | None], findings: Findings
) -> list[Character]:
    found: list[Character] = []
    for one in listed:
        own, line = one.own, Entry(entry.number, f"{one.creature} — {entry.name}", entry.problems)
        if sheet := sheet_named(f"{one.creature}, {first_text(own, 'name')}"):  # "Rat, Giant" is one name.
            own = {**own, "name": ""}
        if sheet := sheet or sheet_named(one.creature):
            sheet = adjusted(sheet, own, line)
        elif first_text(own, "hp"):
            health, defence, initiative, xp = (first_text(own, key) for key in _NUMBERS)
            block = Block(name=one.creature, health=health, defence=defence, initiative=initiative, xp=xp)
            sheet = findings.sheet(block, line)
        else:
            entry.report(ProblemKind.UNKNOWN_CREATURE, value=one.creature)
        if sheet:
            copies = entry.read(one.creature, one.copies, _copies, 1, "")
            check_headcount(len(found) + copies)
            hidden, *allied = (first_text(own, flag).lower() in ("true", "yes") for flag in _FLAGS)
            found += [Character(sheet, sheet.max_health, hidden=hidden, player=any(allied))] * copies
    return found


def adjusted(sheet: Sheet, own: Fields, entry: Entry) -> Sheet:
    health, dice = sheet.max_health, sheet.health_dice
    if stated := first_text(own, "hp"):
        health, dice = entry.read("hp", stated, values.health, (health, dice), "health")
    defence = first_text(own, "ac") or sheet.defence
    return replace(
        sheet,
        name=one_line(first_text(own, "name")) or sheet.name,
        max_health=health,
        health_dice=dice,
        defence=entry.read("ac", defence, values.modifier, sheet.defence, "defence"),
        initiative=entry.read("modifier", own.get("modifier"), values.modifier, sheet.initiative, "initiative"),
        xp_value=entry.read("xp", own.get("xp"), values.experience, sheet.xp_value, "xp_value"),
    )


def _copies(text: str) -> values.Read[int]:
    """An import rolls nothing, so dice give their mean."""
    dice = values.dice(text)
    return values.Read(mean_health(dice), ProblemKind.AVERAGED) if dice.sides else values.Read(max(0, dice.low))
