"""The names of a sheet's fields as people type them: declined, abbreviated, in either alphabet."""

import re
from collections.abc import Container
from functools import cache

from druzhina_core.model.sheet_fields import MASTER, SHEET_FIELDS

NAMES = {key: f"{field.en}, {field.ru}" for key, field in (*SHEET_FIELDS.items(), ("master", MASTER))}

_LATIN, _CYRILLIC = "abekmhopctyx", "авекмнорстух"
_LOOK_ALIKE = dict(zip(_LATIN + _CYRILLIC, _CYRILLIC + _LATIN, strict=True))
_ENDINGS = "(?:ами|ов|ей|ой|ом|ем|ах|[аыиуеяюь])?"
_SHORT_NOUNS = ("хиты", "опыт", "урон", "очки", "вещи")


def forms_of(names: str) -> str:
    """A pattern for any of these names, to be matched whatever the case. The longest come first."""
    spelled = sorted(set(names.split(", ")), key=lambda name: (-len(name), name))
    return "(?:" + "|".join(r"\.? ?".join(map(_word, name.split())) for name in spelled) + ")"


def _word(word: str) -> str:
    if word == "ПО":  # In small letters it is a preposition.
        return "(?-i:ПО)"
    word = word.lower().replace("ё", "е")
    if len(word) <= 3:  # "НР" typed in Cyrillic is still HP.
        return "".join(f"[{letter}{_LOOK_ALIKE.get(letter, '')}]" for letter in word)
    if word.isascii():
        return word
    if word == "уровень":
        return "уров(?:ень|н[яюе]|нем)"
    declines = len(word) > 4 or word in _SHORT_NOUNS
    return (re.sub("[аыиуеяь]$", "", word) if declines else word).replace("е", "[её]") + _ENDINGS * declines


def label_for(field: str, but: Container[str] = ()) -> str:
    return forms_of(", ".join(name for name in NAMES[field].split(", ") if name not in but))


@cache
def _any_label() -> re.Pattern[str]:
    return re.compile(
        "(?:" + "|".join(f"(?P<{field}>{label_for(field)})" for field in NAMES) + r")[.:]*", re.IGNORECASE
    )


def field_labelled(text: str) -> str | None:
    """The field that all of the text names."""
    if text.lower().rstrip(".:") in ("навык", "навыка"):  # The singular is the skill of a mass battle.
        return "skill"
    found = _any_label().fullmatch(text)
    return found.lastgroup if found else None
