"""Finds the creatures in a GM's note or post: which lines are whose, and which of them holds the name."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from druzhina_core.importers.copies import COUNT, ROLLED, counted_name
from druzhina_core.importers.prose.own_abilities import ATTACK_LABEL
from druzhina_core.importers.prose.own_facts import CORE, HEALTH, Fact, trimmed
from druzhina_core.importers.prose.own_rows import Row, may_name, name_in, rows_of
from druzhina_core.importers.prose.words import KINDS, lowered
from druzhina_core.importers.values import DICE

_REACH = 15  # Lines between a name and the first of its main numbers.
_TITLE = re.compile(
    r"(?:враги|противники|монстры|существа|отряд|герои|партия|персонажи|бестиарий|нпс|сцена|глава|сессия|столкновение"
    r"|enemies|foes|monsters|creatures|party|heroes|characters|bestiary|npcs|scene|chapter|session|encounter)\b"
)
SECTION = re.compile(rf"(?:{ATTACK_LABEL}|статы|параметры|характеристики|stats|умения):?", re.IGNORECASE)


class Note(NamedTuple):
    name: str
    copies: int
    rows: list[Row]  # The name is no longer among their facts.
    rolled: str = ""  # Dice that stood for the number of copies.


class _Start(NamedTuple):
    row: int
    is_named: bool  # By that row's first words.


def _is_a_name(row: Row) -> bool:
    """The whole line is."""
    text = row.text.rstrip(":.")
    only_a_kind = [one.field for one in row.facts] == ["kind"] and not row.facts[0].label
    if SECTION.fullmatch(text) or (row.text.endswith(".") and len(text.split()) > 3):
        return False
    return (
        (only_a_kind or not row.fields)
        and may_name(text)
        and not ROLLED.match(text)
        and not re.search(r"^\D+: ?\d", text)
    )


def _heads(rows: Sequence[Row], at: int) -> bool:
    """Whether a line of a name and facts opens a creature, as "Potion (5 HP)" does not."""
    row = rows[at]
    if not name_in(row) or (ROLLED.match(row.lead) and not {"max_health", "defence"} <= row.fields):
        return False  # "2d6 fire, 5 HP" counts no creatures.
    if row.fields & HEALTH:
        more = len(row.facts) > 2 and (len(row.fields) > 1 or any(DICE.search(one.value) for one in row.facts[2:]))
        return more or row.apart or row.heading or bool(name_in(rows[at - 1]) or COUNT.search(row.lead))
    for below in rows[at + 1 : at + _REACH]:
        if name_in(below) or below.heading or (below.apart and _is_a_name(below)) or below.fields & row.fields & CORE:
            break
        if below.fields & HEALTH:
            return True
    return {"defence", "level"} <= row.fields or ("defence" in row.fields and bool(DICE.search(row.text)))


def notes_in(rows: Sequence[Row]) -> tuple[list[Row], list[Note]]:
    """With the lines that belong to nobody."""
    rows = list(rows)
    starts: list[_Start] = []
    seen: set[str] = set()
    floor = 0  # Below the last line that gave one of the main numbers.
    for at in range(len(rows)):
        heads = _heads(rows, at) and not _closes_a_bracket(rows, at)
        if not heads:
            rows[at] = _as_words(rows[at]) if _closes_a_bracket(rows, at) else _without_false_facts(rows[at])
        if not ((main := rows[at].fields & (CORE | {"name"})) or heads):
            continue
        above = _name_above(rows, at, floor)
        if heads:
            starts.append(_Start(at - (above == at - 1 and _is_a_subtitle(rows, at)), True))
        elif starts and not (main & seen or (seen & HEALTH and _tells_of_another(rows, at, above))):
            main |= seen
        elif found := _start_of(rows, at, floor, above, is_first=not starts):
            starts.append(found)
        else:
            continue  # A number that is said twice.
        seen, floor = main, at + 1
    spare = list(rows[: starts[0][0] if starts else None])
    notes = []
    for (start, named), (end, _) in pairwise([*starts, _Start(len(rows), False)]):
        while end > start + 1 and end < len(rows) and _is_a_title(rows[end - 1], rows[end]):
            end -= 1
            spare.append(rows[end])
        notes.append(_note(list(rows[start:end]), named))
    return spare, notes


def _closes_a_bracket(rows: Sequence[Row], at: int) -> bool:
    """One that a page broke: "(AC 10; hp 5)"."""
    above, text = rows[at - 1].text if at else "", rows[at].text
    return above.count("(") > above.count(")") and text.count(")") > text.count("(")


def _as_words(row: Row) -> Row:
    return row._replace(facts=[Fact("", "", trimmed(row.text), 0, len(row.text))])


def _tells_of_another(rows: Sequence[Row], at: int, name: int | None) -> bool:
    """Of a line below a creature's health, which repeats none of its numbers."""
    if name is not None and _stands_out(rows, name):
        return True
    below = takewhile(lambda row: row.fields and not (row.apart or row.lead), rows[at + 1 : at + _REACH])
    is_named = name is not None or "name" in rows[at].fields or rows[at].apart
    return is_named and any(row.fields & HEALTH for row in (rows[at], *below))


def _start_of(rows: Sequence[Row], at: int, floor: int, name: int | None, is_first: bool) -> _Start | None:
    row = rows[at]
    if name is not None and "name" not in row.fields:
        return _Start(name, True)
    opening = next((one for one in range(at, floor - 1, -1) if rows[one].apart), None)
    has_health = opening is not None and _tells_of_another(rows, opening, None)
    if not (is_first or "name" in row.fields or has_health or _opens_with_a_kind(row)):
        return None
    return _Start(opening if opening is not None and rows[opening].fields and not rows[opening].lead else at, False)


def _without_false_facts(row: Row) -> Row:
    """In "Shield: defence 17" the number is the shield's."""
    if not row.lead:
        return row
    gap = row.text[row.facts[0].end : row.facts[1].start] if row.facts[1:] else ""
    is_an_attack = DICE.search(row.lead) and not re.search(r"[:(]", gap)
    if not row.fields or is_an_attack or "." in gap or (re.search("[,;]", gap) and re.search(r"\d|^[^:]*$", row.lead)):
        return row
    return _as_words(row)


def _opens_with_a_kind(row: Row) -> bool:
    return row.facts[0].field == "kind" and not row.facts[0].label


def _name_above(rows: Sequence[Row], at: int, floor: int) -> int | None:
    names = [one for one in range(at - 1, max(floor, at - _REACH) - 1, -1) if _is_a_name(rows[one])]
    own = [one for one in names if not _TITLE.match(lowered(rows[one].text))] or names
    opening = next((one for one in own if rows[one].apart or rows[one].heading), None)
    heading = next((one for one in own if rows[one].heading), None)
    if opening is not None and heading is not None and (rows[opening + 1].apart or rows[opening].text[0].islower()):
        return heading
    if opening is not None and rows[opening].text.endswith(":") and opening + 1 in own and not rows[opening + 1].fields:
        return opening + 1  # "On the bridge:"
    plain = [one for one in own if not rows[one].fields] or own
    return (
        opening
        if opening is not None
        else next((one for one in plain if rows[one].text[0].isupper()), next(iter(plain), None))
    )


def _stands_out(rows: Sequence[Row], name: int) -> bool:
    below = takewhile(lambda row: not row.apart, rows[name + 1 : name + _REACH])
    return rows[name].heading or (rows[name].apart and any(row.fields & HEALTH for row in below))


def _is_a_subtitle(rows: Sequence[Row], at: int) -> bool:
    """ "An old soldier, level 3" under a name."""
    above, row = rows[at - 1], rows[at]
    if _TITLE.match(lowered(above.text)) or above.text.endswith(":") or row.heading or row.listed:
        return False
    if COUNT.search(row.lead) or row.text[row.facts[0].end] != "," or (at + 1 < len(rows) and _heads(rows, at + 1)):
        return False
    is_small = row.text[0].islower() and above.text[0].isupper() and not row.apart
    return is_small or (above.heading and not row.fields & HEALTH)


def _is_a_title(row: Row, below: Row) -> bool:
    """Of the next group of creatures."""
    return _is_a_name(row) and (row.heading or row.text.endswith(":") or (row.apart and not below.apart))


def _note(rows: list[Row], opens_with_its_name: bool) -> Note:
    first = rows[0]
    labelled = next((one for row in rows for one in row.facts if one.field == "name"), None)
    name = ""
    if opens_with_its_name and _is_a_name(first):
        tag = re.search(rf" \(({KINDS.pattern})\):?$", first.text, re.IGNORECASE)  # «Мара (нежить)»
        name = first.text[: tag.start()] if tag else first.text
        rows[0] = first._replace(facts=[Fact("tags", "", tag[1], *tag.span(1))] if tag else [])
    elif opens_with_its_name:
        name = name_in(first)
        rest = trimmed(re.sub(r"(?:(?:^|,? )(?:with|с|со|по|у кажд\w+|each))+$", "", first.lead[len(name) :]))
        rows[0] = first._replace(facts=[first.facts[0]._replace(value=rest)] * bool(rest) + first.facts[1:])
    elif not labelled and _opens_with_a_kind(first):
        name = first.facts[0].value
    count, name = counted_name((labelled.value if labelled else name).strip(" .,:;-–—"))
    rolled = ROLLED.match(name)
    return Note(ROLLED.sub("", name).strip(" ,:-–—"), max(1, int(count or 1)), rows, rolled[1] if rolled else "")


def is_a_creature(note: Note) -> bool:
    """One number is not enough: a door has health too."""
    fields = {field for row in note.rows for field in row.fields} - {"name", "notes"}
    attacks = any(DICE.search(one.value) for row in note.rows for one in row.facts if not one.field)
    return (
        bool(fields & CORE) and (len(fields) + attacks > 1 or note.copies > 1) and bool(fields & {*HEALTH, "defence"})
    )


def opens_a_note(source: Sequence[str], at: int, end: int) -> bool:
    """Whether a new paragraph at this line tells of a creature."""
    notes = [] if source[at - 1].strip() else notes_in(list(rows_of(source, at, min(end, at + _REACH))))[1]
    return bool(notes and notes[0].name and notes[0].rows[0].number == at and is_a_creature(notes[0]))
