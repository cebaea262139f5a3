"""Which token stands for a creature: the GM's choice, or a guess from its words."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeAlias

from druzhina_core.model.sheet import Sheet, fold
from druzhina_gui.i18n import language
from druzhina_gui.narration.pieces import Token
from druzhina_resources import FOLDER

Section: TypeAlias = Literal["names", "abilities"]
ANYONE = "user"
_BY_KIND = {"hero": "sword", "zombie": "skull", "other": ANYONE}


class _Row(NamedTuple):
    icon: str
    en: list[str]
    ru: list[str]


def token_of(sheet: Sheet, side: int, size: int = 28) -> Token:
    """`side` is the side's position, as for a `Marker`."""
    return Token(sheet.icon or guessed_icon(sheet), side, size, sheet.portrait)


def guessed_icon(sheet: Sheet) -> str:
    return _match(sheet.name, "names") or next(filter(None, _hints(sheet)), _BY_KIND[sheet.kind])


def icon_of_name(name: str) -> str:
    """For those of whom nothing else may be known."""
    return _match(name, "names") or ANYONE


def offered_icons(search: str = "") -> dict[str, str]:
    """Those of the table that fit the search in either language, each with what it is called."""
    wanted, found = fold(search), dict[str, str]()
    guesses = (_match(wanted, "names"), _match(wanted, "abilities"))
    for row in (row for rows in _table().values() for row in rows):
        if row.icon in guesses or any(word.startswith(wanted) for word in (row.icon, *row.en, *row.ru)):
            found.setdefault(row.icon, (row.ru if language() == "ru" else row.en)[0].rstrip(".").capitalize())
    return found


def _hints(sheet: Sheet) -> Iterator[str]:
    yield _match(" ".join(sheet.tags), "names")
    if sheet.kind != "zombie":  # That says more than a weapon does.
        yield from (_match(one.name, "abilities") for one in sheet.abilities)


@lru_cache(maxsize=8192)  # Tables ask at every key.
def _match(text: str, section: Section) -> str:
    stems = _stems(section)
    places = []
    for word in re.findall(r"[^\W\d_]+", fold(text)):
        starts = (f"{word}."[:length] for length in range(len(word) + 1, 1, -1))
        places += [stems[start] for start in starts if start in stems][:1]
    return _table()[section][min(places)].icon if places else ""


@cache
def _stems(section: Section) -> dict[str, int]:
    return {stem: place for place, row in enumerate(_table()[section]) for stem in (*row.en, *row.ru)}


@cache
def _table() -> dict[str, list[_Row]]:
    """It is plain text, since a TOML parser would slow the start."""
    table: dict[str, list[_Row]] = {}
    for text in (FOLDER / "tokens.txt").read_text(encoding="utf-8").splitlines():
        if text.startswith("["):
            rows = table[text.strip("[]")] = []
        elif text and not text.startswith("#"):
            icon, en, ru = text.split("|")
            rows.append(_Row(icon.strip(), en.split(), ru.split()))
    return table
