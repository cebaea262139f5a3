"""Tells a name from a line of a note."""

import re

from druzhina_core.exchange.headers import field_of
from druzhina_core.exchange.text import one_line, unmarked

_LONGEST, _MOST_WORDS, _USUAL_WORDS = 60, 6, 3.5
_BULLET = re.compile(r"(?:[-*+•–—]|\d{1,4}[.)]) +(?=[^\W\d]|[\[*_])")
# A heading, a quotation, a task, a label, code, or the end of a sentence. "St. Olaf" and "Hob Jr." have none.
_OF_A_NOTE = re.compile(r"^[#>`~]|^\[.\]|[:;=<>{}|@]|[!?…]|\w{4}\.(?: |$)|[,\d]\.$|,$| [-–—] ")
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
    return bool(words) and len(words) * 20 >= len(lines) * 19 and sum(words) <= _USUAL_WORDS * len(words)
