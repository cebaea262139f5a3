"""Lines in this game's words that a GM has added to another game's stat block: «ОВ 4, обучен, несёт: ключ»."""

from collections.abc import Sequence

from msgspec.structs import replace

from druzhina_core.importers.prose.foreign_blocks import OUR_WORDS
from druzhina_core.importers.prose.markup import Line
from druzhina_core.importers.prose.own_facts import scanned
from druzhina_core.importers.prose.own_notes import Row
from druzhina_core.importers.prose.own_sheet import OwnSheet
from druzhina_core.model.sheet import Sheet

_ADDED = {"kind", "master", "xp_value", "max_stamina", "parry", "trained", "skill", "armour", "inventory"}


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


def with_additions(sheet: Sheet, own: OwnSheet) -> Sheet:
    return replace(sheet, **own.stated())
