"""Cells that hold several things: items, pool bonuses, skills and words."""

import re
from collections.abc import Iterator

from druzhina_core.importers import values
from druzhina_core.importers.text import one_line, unescape
from druzhina_core.importers.values import Read, Unreadable
from druzhina_core.model.numbers import MAX_AMOUNT
from druzhina_core.model.sheet import Item, PoolBonus, Skill

SIGNED = r"[+\-−–]\d{1,9}"
_PIECES = r"(?: ?(?:шт|pcs)\.?)?"
_COUNT_LAST = re.compile(
    rf"(.+?)(?: ?[×*] ?| [xх] ?|: ?| [-–—] |(?<=[^\W\d]) )(\d{{1,10}}){_PIECES}|(.+) \((\d{{1,10}}){_PIECES}\)"
)
# "50 feet of rope" is one rope.
_MEASURE = r"(?:f(?:ee|oo)?t|lbs?|kg|m|фут\w*|фт|метр\w*|м|кг|л|локт\w+)\b"
_COUNT_FIRST = re.compile(
    rf"(\d{{1,3}}(?:[ ,]\d{{3}})+|\d{{1,10}})(?: ?× ?| ?[xх] |{_PIECES} (?!{_MEASURE})(?=[^\W\d]))(.+)"
)
_POOL_BONUS = re.compile(rf"(?:(.*?):? )?({SIGNED}|\d{{1,9}}) ?[кКkKdD]?")
_SKILL = re.compile(rf"(.+?):? ({SIGNED}|\d{{1,9}})")


def parts_of(text: str) -> list[str]:
    """Commas separate only where nothing stronger does, and never inside brackets or a number."""
    separator = r"[;\n]" if ";" in text or "\n" in text else r"(?:(?<!\d),|,(?!\d))(?![^()]{0,80}\))"
    return [part.strip() for part in re.split(separator, text) if part.strip()]


def tags(text: str) -> Read[tuple[str, ...]]:
    return Read(tuple(unescape(part.strip()) for part in re.split(r"[,;\n]", text) if part.strip()))


def has_count(text: str) -> bool:
    return bool(_COUNT_LAST.fullmatch(text) or _COUNT_FIRST.fullmatch(text))


def inventory(text: str) -> Read[tuple[Item, ...]]:
    items = []
    for part in map(one_line, parts_of(text)):
        name, count = part, "1"
        if last := _COUNT_LAST.fullmatch(part):
            name, count = last[1] or last[3], last[2] or last[4]
        elif first := _COUNT_FIRST.fullmatch(part):
            count, name = first.groups()
        if not (name := one_line(unescape(name))):
            raise Unreadable
        items.append(Item(name, values.whole(count, 1, MAX_AMOUNT).value))
    return Read(tuple(items))


def bonuses(text: str) -> Read[tuple[PoolBonus, ...]]:
    found = _named_numbers(text, _POOL_BONUS, values.MAX_POOL)
    return Read(tuple(PoolBonus(name, dice) for name, dice in found))


def skills(text: str) -> Read[tuple[Skill, ...]]:
    return Read(tuple(Skill(name, modifier) for name, modifier in _named_numbers(text, _SKILL, values.MAX_MODIFIER)))


def _named_numbers(text: str, pattern: re.Pattern[str], most: int) -> Iterator[tuple[str, int]]:
    for part in parts_of(text):
        if not (match := pattern.fullmatch(part)):
            raise Unreadable
        yield unescape(match[1] or ""), values.whole(match[2], -most, most).value
