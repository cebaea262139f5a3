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
