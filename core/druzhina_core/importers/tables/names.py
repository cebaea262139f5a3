"""Tells a name from a line of a note."""

import re

from druzhina_core.importers.tables.headers import field_of
from druzhina_core.importers.tables.item_headers import item_field_of
from druzhina_core.importers.text import one_line, unmarked
from druzhina_core.model.sheet import fold

_LONGEST, _MOST_WORDS, _USUAL_WORDS = 60, 6, 3.5
_BULLET = re.compile(r"(?:[-*+•–—]|\d{1,4}[.)]) +(?=[^\W\d]|[\[*_])")
# A heading, a quotation, a task, a label, code, or the end of a sentence. "St. Olaf" and "Hob Jr." have none.
_OF_A_NOTE = re.compile(r"^[#>`~]|^\[.\]|[:;=<>{}|@]|[!?…]|\w{4}\.(?: |$)|[,\d]\.$|,$| [-–—] ")
# Short lines of a note have the shape of names. A verb, a pronoun or a title gives them away.
_JOTTED = re.compile(
    r"^(?:session|chapter|scene|to-?do|notes?|plans?|сессия|игра|глава|сцена|заметки|план)\b ?\d*$"
    r"|^(?:ask|bring|buy|call|check|draw|find|finish|fix|get|give|go|make|meet|prepare|print|read|remember|tell|write) (?!of )"
    r"|\b(?:we|they|he|she|you|is|are|was|were|has|had|went|came|met|found|took|got|died|killed"
    r"|мы|они?|она|вы|надо|нужно|был[аои]?|погиб(?:л[аи])?|(?:по|при|у|на)ш(?:ел|л[аи]))\b"
    r"|^(?!нежить|печать|кровать|девять|десять)\w{3,}[аеиуыя]ть(?:ся)? |^(?:найти|взять|дать) "
    r"|^(?!элементали)\w{2,}(?:[аия]ли|лись) "
)
_STAT = re.compile(r"(\D+?) ?[+\-−]?\d.*")


def bare_name(text: str) -> str:
    """Without its bullet or number in a list, and without markup."""
    bullet = _BULLET.match(text)
    return one_line(unmarked(text[bullet.end() :] if bullet else text))


def looks_like_a_name(text: str) -> bool:
    name = bare_name(text[:500])
    if len(name) > _LONGEST or len(name.split()) > _MOST_WORDS or _OF_A_NOTE.search(name):
        return False
    stat = _STAT.fullmatch(name)  # "Armor Class 13", though not "Monster 2".
    return any(map(str.isalpha, name)) and not (stat and field_of(stat[1]) not in (None, "name"))


def is_list_of_names(lines: list[str]) -> bool:
    """It may have a title, and a long one a stray line in twenty."""
    lines = lines[1:] if len(lines) > 2 and lines[0].endswith(":") else lines
    words = [len(bare_name(line).split()) for line in lines if looks_like_a_name(line)]
    if sum(bool(_JOTTED.search(fold(bare_name(line[:500])))) for line in lines) * 3 >= len(lines):
        return False
    return len(words) * 20 >= len(lines) * 19 and sum(words) <= _USUAL_WORDS * len(words)


def listed_in(line: str) -> list[str]:
    """The names of "Wolf, Bear, Boar". Empty for "Rat, giant", for a table's row and for its header."""
    names = [one.strip() for one in re.split("[,;\t]", line.removesuffix(".")) if one.strip()]
    alike = len({name[0].isupper() for name in names}) == 1
    titles = [field_of(name) or item_field_of(name) for name in names]
    is_header = "name" in titles[:2] or titles.count(None) * 2 < len(names)
    if len(names) < 2 or is_header or not (alike or (len(names) > 2 and ", " in line)):
        return []
    return names if all(map(looks_like_a_name, names)) and is_list_of_names(names) else []
