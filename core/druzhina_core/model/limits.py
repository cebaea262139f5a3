"""How long a text and a list may be. The limits hold for what comes in, and never for what is already stored."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import chain, repeat
from typing import Any, NamedTuple

from msgspec import Struct

from druzhina_core.model.sheet_fields import of_kind
from druzhina_core.refusal import Reason, Refusal

LONGEST_LINE = 500  # A name, a title, a tag: every text that is not listed below.
LONGEST_TEXT = 20_000
LONGEST_NOTES = 50_000
MOST_ENTRIES = 200
MOST_ITEMS = 2000  # Kinds, in one holder's hands.
MAX_PARTS = 20  # Of an ability's damage, and of a routine.
MAX_BODYGUARDS = 100
MAX_TREASURE = 200

# Both are by the field's name, wherever it stands.
TEXTS = {
    **dict.fromkeys(of_kind("text"), LONGEST_NOTES),
    **dict.fromkeys(("text", "description", "objective", "note", "remarks", "story"), LONGEST_TEXT),
}
LISTS = {
    **dict.fromkeys(of_kind("words", "records"), MOST_ENTRIES),
    **dict.fromkeys(("effects", "wounds", "dropped", "sides", "armies", "units", "cues"), MOST_ENTRIES),
    **dict.fromkeys(("conducts", "wound_table"), MOST_ENTRIES),
    **dict.fromkeys((*of_kind("items"), "items"), MOST_ITEMS),
    **dict.fromkeys(("more_damage", "avoidable", "routine", "costs"), MAX_PARTS),
    "bodyguards": MAX_BODYGUARDS,
}
# What the app writes down by itself, from values that have come in already.
_DERIVED = frozenset(
    ("id", "member", "master", "link", "loose_end", "arrived", "unedited", "removed", "paid", "ended_unit", "departed")
)


class _Excess(NamedTuple):
    field: str
    size: int
    text: str = ""  # Empty for a list.


def check_limits(value: object, before: object = None, stored: Callable[[], Iterable[object]] = tuple) -> None:
    """Refuses a struct, or a mapping of fields to values, that has a text or a list past its limit.

    One that has not grown since `before`, the same value before an edit, passes. So does a copy of one in `stored`.
    """
    if found := list(_excesses(value, before, "")):
        known = {excess for one in (before, *stored()) for excess in _excesses(one, None, "")}
        for field, _, text in (excess for excess in found if excess not in known):
            if text:
                raise Refusal(Reason.TOO_LONG, field=field, limit=TEXTS.get(field, LONGEST_LINE))
            raise Refusal(Reason.TOO_MANY, field=field, limit=LISTS[field])


def refusal_past_limits(value: object) -> Refusal | None:
    """For a reader, which skips the one entry and goes on."""
    try:
        check_limits(value)
    except Refusal as refusal:
        return refusal
    return None


def with_suffix(name: str, suffix: str) -> str:
    """What the app adds to a name never takes it past the limit."""
    return name[: LONGEST_LINE - len(suffix)].rstrip() + suffix


def _excesses(new: Any, old: Any, field: str) -> Iterator[_Excess]:
    """Walks both in step, so that what an edit has not touched costs nothing."""
    if isinstance(new, str):
        if len(new) > max(TEXTS.get(field, LONGEST_LINE), len(old) if isinstance(old, str) else 0):
            yield _Excess(field, len(new), new)
        return
    parts: Iterable[tuple[Any, Any, str]]
    if isinstance(new, Struct):
        parts = ((getattr(new, name), getattr(old, name, None), name) for name in _given_fields(type(new)))
    elif isinstance(new, dict):
        given = (key for key in new if key not in _DERIVED)
        parts = ((new[key], (old or {}).get(key), key if isinstance(key, str) else field) for key in given)
    elif isinstance(new, tuple | list) and not all(isinstance(one, int) for one in new):  # Numbers are a selection.
        parts = zip(new, chain(old or (), repeat(None)), repeat(field), strict=False)
    else:
        return
    if field in LISTS and not isinstance(new, Struct) and len(new) > max(LISTS[field], len(old or ())):
        yield _Excess(field, len(new))
    for one, earlier, name in parts:
        if one and one is not earlier and not isinstance(one, int) and one != earlier:
            yield from _excesses(one, earlier, "" if isinstance(new, list) and isinstance(one, dict) else name)


@cache
def _given_fields(kind: type[Struct]) -> tuple[str, ...]:
    return tuple(name for name in kind.__struct_fields__ if name not in _DERIVED)
