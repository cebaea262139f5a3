"""Lines in this game's words that a GM has added to another game's stat block: «ОВ 4, обучен, несёт: ключ»."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from druzhina_core.importers.prose.entry import text_of
from druzhina_core.importers.prose.field_words import field_labelled
from druzhina_core.importers.prose.foreign_blocks import OUR_WORDS
from druzhina_core.importers.prose.markup import Line
from druzhina_core.importers.prose.own_facts import scanned
from druzhina_core.importers.prose.own_rows import Row
from druzhina_core.importers.prose.own_sheet import OwnSheet
from druzhina_core.model.sheet import Sheet

_ADDED = {"kind", "master", "xp_value", "max_stamina", "parry", "trained", "skill", "armour", "inventory"}
_LONGEST_KEY = 60


def without_additions(lines: Sequence[Line], own: OwnSheet) -> list[Line]:
    """`own` takes them."""
    rest = []
    for line in lines:
        facts = scanned(line.text).facts if OUR_WORDS.search(line.text[:200]) else []
        if facts and all(one.field in _ADDED for one in facts):
            own.take([Row(line.text, line.number, facts)])
        else:
            rest.append(line)
    return rest


def without_added_keys(fields: Mapping[str, Any], own: OwnSheet) -> dict[str, Any]:
    """The same for the keys of a file. Other games have a skill and an armour too, so one key must be surely ours."""
    labels = {key: key.replace("_", " ") for key in fields if len(key) <= _LONGEST_KEY}
    lines = {
        key: f"{label}: {text_of(fields[key])}" for key, label in labels.items() if field_labelled(label) in _ADDED
    }
    left = dict(fields)
    for key, line in lines.items() if any(OUR_WORDS.search(one[:200]) for one in lines.values()) else ():
        if (facts := scanned(line).facts) and all(one.field in _ADDED for one in facts):
            own.take([Row(line, 0, facts)])
            del left[key]
    return left


def with_additions(sheet: Sheet, own: OwnSheet) -> Sheet:
    return replace(sheet, **own.stated())
