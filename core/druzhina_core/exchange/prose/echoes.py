"""A pasted sheet keeps the source of its plain attacks in the notes. On paper it would say them twice."""

import re

from druzhina_core.exchange.prose.effects import ability_from
from druzhina_core.model.sheet import Sheet

_DISTANCE = re.compile(
    r"\b(?:reach|range|досягаемость|дистанция|дальность):? \d[\d/]*(?: ?(?:ft\b\.?|feet|фт\b\.?|фут\w*))?",
    re.IGNORECASE,
)


def notes_without_echoes(sheet: Sheet) -> str:
    """Of a line that only repeats one of the sheet's attacks, the reach is left."""
    lines = []
    for line in sheet.notes.strip().splitlines():
        name, _, text = line.partition(". ")
        if not (text and sheet.ability_named(name)) or ability_from(name, text, False).text:
            lines.append(line)
        elif distances := _DISTANCE.findall(text):
            lines.append(f"{name}: {', '.join(distances)}")
    return "\n".join(lines)
