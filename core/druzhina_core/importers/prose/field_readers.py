"""How the text of each of a sheet's fields is read, be it a table's cell or what follows a label."""

import re
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any

from msgspec.inspect import type_info

from druzhina_core.importers import values
from druzhina_core.importers.prose import lists
from druzhina_core.importers.prose.traits import NOUNS
from druzhina_core.importers.prose.words import CONDITIONS, is_russian, lowered
from druzhina_core.importers.values import Read
from druzhina_core.model.sheet import Sheet
from druzhina_core.model.sheet_fields import NUMBER_FIELDS, of_kind
from druzhina_core.rules.base.vocabulary import DAMAGE_TYPES


@cache
def field_types() -> dict[str, Any]:
    """With the limits that `Sheet` gives them. Of an optional number, the number."""
    sheet: Any = type_info(Sheet)
    return {field.name: getattr(field.type, "types", [field.type])[0] for field in sheet.fields}


@cache
def field_readers() -> dict[str, Callable[[str], Read[Any]]]:
    types = field_types()
    return {
        **{field: partial(values.whole, low=types[field].ge, high=types[field].le) for field in NUMBER_FIELDS},
        "kind": values.kind,
        "bonuses": lists.bonuses,
        "inventory": lists.inventory,
        "skills": lists.skills,
        **dict.fromkeys(of_kind("tick"), values.truth),
        **dict.fromkeys(of_kind("pool"), values.pool_size),
        **dict.fromkeys(of_kind("words"), lists.tags),
    }


def told_apart(field: str, entries: Iterable[str]) -> tuple[list[tuple[str, str]], list[str]]:
    """«Невосприимчив к яду и страху» names a type of damage and a condition: each with its field, and what is neither."""
    known, unknown = [], []
    for entry in (one for listed in entries for one in re.split(r" (?:и|and) ", listed)):
        words = re.sub(r"^(?:ко?|от|to) | (?:damage|урон\w*)$", "", lowered(entry))
        kind, condition = DAMAGE_TYPES.named(words), CONDITIONS.named(NOUNS.get(words, words))
        if kind:
            known.append(("ignores" if field == "immune" else field, kind.said(is_russian(words))))
        elif condition and field in ("ignores", "immune"):
            known.append(("immune", condition.said(is_russian(words))))
        elif len(words.split()) == 1 and not re.search(r"\d", words):
            known.append((field, words))
        else:
            unknown.append(entry)
    return known, unknown
