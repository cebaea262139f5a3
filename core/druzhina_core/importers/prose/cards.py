"""Finds the stat blocks that this app prints, and mends the lines that a page or Markdown has broken."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from druzhina_core.importers.prose.field_words import field_labelled
from druzhina_core.importers.prose.own_abilities import Context, ability_at
from druzhina_core.importers.prose.own_facts import LISTS
from druzhina_core.importers.prose.own_notes import opens_a_note
from druzhina_core.importers.text import one_line

BULLET = "• "
IN_PLAY = "▹"  # On a prep sheet, it opens the lines under a card: initiative and boxes, which are no part of a sheet.
CONDITION = re.compile(r"(?:Состояние|Condition) [«“]")
SUMMONED = re.compile(r"→ (.+?): (?=(?:УР|Lvl) \d)")
_LEVEL = re.compile(r"(?:УР|Lvl) \d[\d./]*(?:$|, | · )")
_HEALTH = re.compile(r"(?:Здоровье|Health) [-−]?\d")
_NUMBERS = re.compile(
    r"(?:(?:Здоровье|Health) [^;]+; )?(?:Защита|Defence) −?\d+; (?:Парир\. [+−]\d+; )?(?:Инициатива|Initiative) [+−]\d"
)
BOXES = re.compile(r"\s*[□■▨][□■▨\s]*(?<=\S)(?:\s\((?:по\s)?\d+\s(?:в\sклетке|per\sbox)\))?")
_FURNITURE = re.compile(
    r"(?:# )?(?:Бестиарий|Bestiary)|\d+ (?:существ[ао]?|creatures?)|(?:.{0,200} )?(?:Страница \d+ из|Page \d+ of) \d+"
    rf"|{IN_PLAY} .*"
)
_HEAD = 8  # Lines from a card's level to its numbers: boxes of health may stand between.


class Card(NamedTuple):
    name: str
    lines: list[str]  # Whole again. The first is its level's.
    first: int  # Both are lines of the source.
    last: int
    summoned: tuple["Card", ...] = ()
    copies: int = 1


def is_furniture(line: str) -> bool:
    """A printout's title or footer, or a line of boxes to tick."""
    return bool(_FURNITURE.fullmatch(one_line(line)))


def closing_tables_at(lines: Sequence[str]) -> int:
    """Among the lines below a card. A prep sheet's table of conditions has defences and dice, but no creatures."""
    below_boxes = lines if lines and lines[0].lstrip().startswith(IN_PLAY) else ()
    titles = (at for at, line in enumerate(below_boxes) if line.strip("#: \t") in ("Состояния", "Conditions"))
    return next(titles, len(lines))


def cards_in(source: Sequence[str]) -> list[Card]:
    filled = [at for at, line in enumerate(source) if line.strip()]
    starts = [
        filled[place - 1]
        for place in range(1, len(filled) - 1)
        if _LEVEL.match(one_line(source[filled[place]][:200]))
        and _HEALTH.match(plain_line(source[filled[place + 1]], True))
        and any(
            _NUMBERS.match(plain_line(f"{source[at]} {source[below]}", True))
            for at, below in pairwise([*filled[place + 1 : place + _HEAD], filled[place]])
        )
    ]
    return [_card(source, first, _end(source, first, end)) for first, end in pairwise([*starts, len(source)])]


def _end(source: Sequence[str], first: int, end: int) -> int:
    """Something else may have been pasted below it."""
    past_the_head = False
    for at in range(first + 1, end):
        line = plain_line(source[at], True)
        if line.startswith(IN_PLAY):
            return at
        if past_the_head and line and not (opens_a_line(line) or is_furniture(line)) and opens_a_note(source, at, end):
            return at
        past_the_head = past_the_head or bool(_NUMBERS.match(line) or opens_a_line(line))
    return end


def plain_line(line: str, markdown: bool) -> str:
    line = re.sub(r"\\([^\w\s]|_)|\*\*", lambda mark: mark[1] or "", line) if markdown else line
    return one_line(line)


def _card(source: Sequence[str], first: int, end: int) -> Card:
    heading = re.match(r"#+ ", source[first])
    name, *lines = (
        plain_line(line, bool(heading)) for line in source[first:end] if not is_furniture(line) or line is source[first]
    )
    name = name[heading.end() :] if heading else name.removesuffix(":")
    is_in_play = end < len(source) and source[end].lstrip().startswith(IN_PLAY)
    copies = re.search(r" ×([1-9]\d{0,3})$", name) if is_in_play else None
    name = name[: copies.start()] if copies else name
    cuts = [0, *(at for at, line in enumerate(lines) if SUMMONED.match(line)), len(lines)]
    own, *others = (lines[start:stop] for start, stop in pairwise(cuts))
    summoned = []
    for line, *rest in others:
        called = SUMMONED.match(line)
        assert called
        summoned.append(Card(called[1], list(_whole([line[called.end() :], *rest])), first, end - 1))
    return Card(name, list(_whole(own)), first, end - 1, tuple(summoned), int(copies[1]) if copies else 1)


def field_of(line: str) -> str | None:
    """Of the list or the notes that the line opens with."""
    label, colon, _ = line[:40].partition(":")
    field = field_labelled(label) if colon else None
    return field if field in (*LISTS, "notes") else None


def opens_a_line(line: str) -> bool:
    return line.startswith((BULLET, "→ ")) or bool(CONDITION.match(line) or field_of(line))


def _is_an_attack(line: str) -> bool:
    said = ability_at(line, 0, Context()) if line[0].isupper() and ":" not in line else None
    return bool(said and said.is_sure and said.ability.name and said.end == len(line))


def _whole(lines: Sequence[str]) -> Iterator[str]:
    """Each line that the app printed opens with a mark or a label. Its notes come last, and keep their own lines."""
    # Release 0.2 printed no marks, and a GM may add none to an attack.
    marked = [re.sub(r"^[-*] ", BULLET, line) for line in lines]  # A chat or an editor has its own bullets.
    unmarked = not any(line.startswith(BULLET) for line in marked) and any(map(_is_an_attack, filter(None, lines)))
    whole, in_prose = "", False
    for at, line in enumerate(marked):
        if not line:
            continue
        field = field_of(line)
        opens = line.startswith(BULLET) or bool(CONDITION.match(line))
        if field == "notes":
            yield from (BOXES.sub("", whole), "\n".join(lines[at:]).strip())
            return
        is_new = (
            opens or (field and (field == "inventory" or not in_prose)) or _HEALTH.match(line) or _NUMBERS.match(line)
        )
        if whole and (unmarked or (is_new and (opens or field or not in_prose)) or _is_an_attack(line)):
            yield BOXES.sub("", whole)
            whole = ""
        in_prose = in_prose or opens
        whole += line if not whole or re.fullmatch(r"\S[-–/]", whole[-2:]) else f" {line}"
    yield BOXES.sub("", whole)
