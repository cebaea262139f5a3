"""In Fantasy Statblocks a creature can be based on others, and change their lists."""

from collections.abc import Sequence
from typing import Any

from druzhina_core.importers.formats.fields import Fields, as_items, first_text
from druzhina_core.importers.formats.statblock_keys import OPERATORS, REFERENCES, SECTIONS, name_and_text, split_key
from druzhina_core.model.sheet import fold

# Whoever states the first has no use for another's second.
_BOUND = (("hp", "hit_dice"), ("hit_dice", "hp"), ("cr", "xp"), ("level", "cr"))


def extended(own: Fields, originals: Sequence[Fields] = ()) -> Fields:
    """Of several originals the earlier wins. Under `extends` actions merge by name; under `monster` they replace."""
    fields: Fields = {}
    for original in originals:
        lists = {key: _joined(fields[key], original[key]) for key in SECTIONS if key in fields and key in original}
        fields = _over(original, fields) | lists
    changed = _changed(fields, own, "-")
    plain = {key: one for key, one in own.items() if not key.endswith(OPERATORS) and key not in REFERENCES}
    if first_text(own, "extends"):
        plain |= {key: _joined(_replaced(changed.get(key), plain[key]), plain[key]) for key in SECTIONS if key in plain}
    return _changed(_changed(_over(changed, plain), own, "~"), own, "+")


def _over(under: Fields, over: Fields) -> Fields:
    stale = {second for first, second in _BOUND if first in over and over[first] != under.get(first)}
    return {key: one for key, one in under.items() if key not in stale} | over


def _changed(fields: Fields, own: Fields, operator: str) -> Fields:
    """`actions-` removes by name, `actions~` replaces the namesakes that there are, and `actions+` always adds."""
    change = {"-": _without, "~": _replaced, "+": _added}[operator]
    keys = {split_key(key)[0]: one for key, one in own.items() if key.endswith(operator)}
    return fields | {key: change(fields.get(key), one) for key, one in keys.items()}


def _name(item: Any) -> str:
    """An item without a name goes by its text."""
    name, text = name_and_text(item)
    return fold(name or text).rstrip(".:")


def _without(old: Any, gone: Any) -> list[Any]:
    names = set(map(_name, as_items(gone)))
    return [one for one in as_items(old) if _name(one) not in names]


def _replaced(old: Any, new: Any) -> list[Any]:
    by_name = {_name(one): one for one in as_items(new)}
    return [by_name.get(_name(one), one) for one in as_items(old)]


def _added(old: Any, new: Any) -> list[Any]:
    return as_items(old) + as_items(new)


def _joined(first: Any, second: Any) -> list[Any]:
    return as_items(first) + _without(second, first)
