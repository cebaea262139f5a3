"""Reads the modifiers out of a condition's typed name, such as "wet: attack -2"."""

import re

from druzhina_core.model.sheet import fold
from druzhina_gui.widgets.fields import read_whole

# Either language is read, whichever the window speaks.
_STEMS = {"attack": "attack|атак", "defence": "defen[cs]e|защит", "parry": "parry|парир"}
_NUMBER = r"[-+−–]\s*[0-9]{1,4}(?![0-9]|[dкд][0-9])"
_WORD = rf"\b(?:{'|'.join(_STEMS.values())})\w*"
_MODIFIER = re.compile(rf"({_WORD})[\s:]*({_NUMBER})|({_NUMBER})\s*(?:(?:to|к|на)\s+)?({_WORD})", re.IGNORECASE)


def split_modifiers(text: str) -> tuple[str, dict[str, int]]:
    """The name without them, unless they are all of it, and their values by field."""
    values = {}
    for found in _MODIFIER.finditer(text):
        field = next(field for field, stem in _STEMS.items() if re.match(stem, fold(found[1] or found[4])))
        values[field] = read_whole(found[2] or found[3], field)
    name = re.sub(r"\(\W*\)", "", _MODIFIER.sub("", text)).strip(" :;,—") if values else ""
    return name or text.strip(), values
