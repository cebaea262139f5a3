"""Values of a decoded file as a stat block would print them. Any of them can be missing or of the wrong type."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, TypeAlias

import msgspec

from druzhina_core.importers import values
from druzhina_core.importers.prose.entry import text_of
from druzhina_core.importers.text import one_line

Fields: TypeAlias = dict[str, Any]

SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
SHORT_SCORES = tuple(name[:3] for name in SCORES)
MAX_DEPTH = 12  # Of nested text.
MAX_SOURCE = 100_000  # Characters shown beside a creature.

# What a challenge rating is worth in the game that these formats serve, from 1 up.
_XP = (
    *(200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500, 13_000, 15_000, 18_000),
    *(20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000),
)
_XP_BY_RATING = {0: 10, 0.125: 25, 0.25: 50, 0.5: 100} | {float(at): xp for at, xp in enumerate(_XP, 1)}


def as_fields(value: Any) -> Fields:
    return value if isinstance(value, dict) else {}


def as_items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value in (None, "", {}) else [value]


def first_text(fields: Fields, *keys: str) -> str:
    """Of the first key that has any. A reference such as {name, url} gives its name."""
    return next(filter(None, (names_in(fields.get(key)) for key in keys)), "")


def names_in(value: Any) -> str:
    return text_of([one.get("name", one) if isinstance(one, dict) else one for one in as_items(value)])


def name_of(fields: Fields, key: str = "name") -> str:
    name = fields.get(key)
    return "" if isinstance(name, dict | bool) else one_line(text_of(name))


def type_of(fields: Fields) -> str:
    """As in "Small humanoid, neutral"."""
    kind = f"{first_text(fields, 'size')} {first_text(fields, 'type')}".strip()
    return ", ".join(filter(None, (kind, first_text(fields, "alignment"))))


def whole_number(value: Any) -> int | None:
    with suppress(values.Unreadable):
        return values.modifier(text_of(value)).value
    return None


def score_modifier(score: Any) -> int:
    number = whole_number(score)
    return 0 if number is None else (number - 10) // 2


def scores_of(scores: Iterable[Any]) -> tuple[str, ...]:
    texts = tuple(map(text_of, scores))
    return tuple(text or "10" for text in texts) if any(texts) else ()


def bonuses(pairs: Iterable[tuple[str, Any]]) -> str:
    """As in "Sleight of hand +4, Stealth +6"."""
    texts = ((name.replace("_", " ").strip(), text_of(value)) for name, value in pairs)
    return ", ".join(f"{name[:1].upper()}{name[1:]} {'+' * text[0].isdigit()}{text}" for name, text in texts if text)


def lines_for_notes(fields: Mapping[str, Any]) -> tuple[str, ...]:
    texts = ((key.replace("_", " ").capitalize(), text_of(value)) for key, value in fields.items())
    return tuple(f"{key}: {text}" for key, text in texts if not values.is_blank(text))


def xp_for(rating: str) -> str:
    """These formats leave XP out because their tools work it out. Empty where the text says more than a rating."""
    with suppress(values.Unreadable):
        level, doubt = values.level(rating)
        return "" if doubt or "(" in rating else str(_XP_BY_RATING.get(level, ""))
    return ""


def decoded(value: Any) -> Any:
    """JSON inside a string, which some tools nest."""
    if isinstance(value, str):
        # Open5e's dumps escape apostrophes, which JSON forbids, and chats put in hard spaces.
        with suppress(ValueError, msgspec.DecodeError, RecursionError):
            return msgspec.json.decode(re.sub(r"(\\\\)|\\(?=')", r"\1", value).replace("\xa0", " "))
    return value


def as_source(value: Any) -> str:
    with suppress(RecursionError):
        if len(text := msgspec.json.encode(value)) <= MAX_SOURCE:
            text = msgspec.json.format(text, indent=1)
        return text[:MAX_SOURCE].decode(errors="ignore")
    return ""
