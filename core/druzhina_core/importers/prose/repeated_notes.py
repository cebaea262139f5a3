"""A pasted sheet keeps the source of its plain attacks in the notes. On paper it would say them twice."""

import re

from druzhina_core.importers.prose.effects import ability_from
from druzhina_core.model.sheet import Ability, Sheet

_DISTANCE = re.compile(
    r"\b(?:reach|range|досягаемость|дистанция|дальность):? \d[\d/]*(?: ?(?:ft\b\.?|feet|фт\b\.?|фут\w*))?",
    re.IGNORECASE,
)
_HIT = re.compile(r"\b(?:hit|попадание|при попадании) ?:", re.IGNORECASE)
# All that the opening of an attack may say, besides its reach, without limiting it.
_STOCK = re.compile(
    r"\b(?:melee|ranged|weapon|spell|attack|roll|to hit|or|one (?:target|creature)|рукопашная|дальнобойная|или|атак[аи]"
    r"|бросок|оружием|заклинанием|к попаданию|одна цель|одно существо)\b|[\W\d]",
    re.IGNORECASE,
)


def notes_without_echoes(sheet: Sheet) -> str:
    """Of a line that only repeats one of the sheet's attacks, the reach is left."""
    lines = []
    for line in sheet.notes.strip().splitlines():
        name, _, text = line.partition(". ")
        if not _only_repeats(sheet.ability_named(name), text):
            lines.append(line)
        elif distances := _DISTANCE.findall(text):
            lines.append(f"{name}: {', '.join(distances)}")
    return "\n".join(lines)


def _only_repeats(own: Ability | None, text: str) -> bool:
    """Not if it has other figures, or says when or on whom the attack works."""
    if own is None or not text or (read := ability_from(own.name, text, False)).text:
        return False
    same = read.bonus == own.bonus and [one.dice for one in read.parts] == [one.dice for one in own.parts]
    return same and not _STOCK.sub("", _DISTANCE.sub("", _HIT.split(text)[0]))
