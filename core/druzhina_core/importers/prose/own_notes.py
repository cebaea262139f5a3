"""Finds the creatures in a GM's note or post: which lines are whose, and which of them holds the name."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from druzhina_core.importers.copies import COUNT, counted_name
from druzhina_core.importers.prose.field_words import field_labelled
from druzhina_core.importers.prose.markup import line_of
from druzhina_core.importers.prose.own_abilities import ATTACK_LABEL
from druzhina_core.importers.prose.own_facts import CORE, HEALTH, LISTS, Fact, scanned, trimmed
from druzhina_core.importers.prose.words import lowered
from druzhina_core.importers.values import DICE

_REACH = 15  # Lines between a name and the first of its main numbers.
_MOST_WORDS = 7
_BULLET = re.compile(r"\s*(?:>\s*)*(?:[-*+•–—]\s+(?=\D|\d+ ?[^\W\d])|\d{1,3}[.)]\s+|\d{1,3}\)(?=[^\W\d]))")
_NUMBERED = re.compile(r"(?:\d{1,3}[.)] |\d{1,3}\)|[-–—] |[^\w\s«“\"(\[+−–-]+ ?)(?=[^\W\d]|\d+ ?[^\W\d])")
_OF_A_SENTENCE = re.compile(
    r"[!?]|\w{4}\. |[:;] |\b(?:has|have|had|is|are|was|were|can|gets?|gains?|if|when|while|until|it|they|we|heals?"
    r"|есть|име[ею]т|можно|может|если|когда|пока|при|он[аи]?|мы|был[аио]?|лечит|да[её]т|получает|теряет|восстанавливает)\b",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r"(?:враги|противники|монстры|существа|отряд|герои|партия|персонажи|бестиарий|нпс|сцена|глава|сессия|столкновение"
    r"|enemies|foes|monsters|creatures|party|heroes|characters|bestiary|npcs|scene|chapter|session|encounter)\b"
)
SECTION = re.compile(rf"(?:{ATTACK_LABEL}|статы|параметры|характеристики|stats|умения):?", re.IGNORECASE)


class Row(NamedTuple):
    text: str
    number: int  # Of its line in the source.
    facts: list[Fact]
    doubtful: bool = False
    heading: bool = False
    listed: bool = False
    apart: bool = False  # It opens a paragraph.
    last: int = 0  # The line that it ends on, if it took in those below.

    @property
    def fields(self) -> set[str]:
        return {one.field for one in self.facts if one.field}

    @property
    def lead(self) -> str:
        """The words before its first fact."""
        return self.facts[0].value if self.facts and not self.facts[0].field else ""


class Note(NamedTuple):
    name: str
    copies: int
    rows: list[Row]  # The name is no longer among their facts.


def rows_of(source: Sequence[str], start: int, end: int) -> Iterator[Row]:
    for row in _joined(list(_lines(source, start, end))):
        yield from _one_by_one(_with_facts(row, row.text))


def _with_facts(row: Row, text: str) -> Row:
    facts, doubtful = scanned(text)
    return row._replace(text=text, facts=facts, doubtful=doubtful)


def _lines(source: Sequence[str], start: int, end: int) -> Iterator[Row]:
    apart = True
    for number in range(start, end):
        raw = source[number]
        line = line_of(re.sub(r"(?<=[^\s:*|]) *\| *(?=[^\W\d]|\d+ ?[^\W\d])", "; ", raw), number)
        text = line.text[mark.end() :] if (mark := _NUMBERED.match(line.text)) else line.text
        listed = bool(_BULLET.match(raw))
        if listed and re.match(r"[-+–—] \d", text):
            text = text[2:]
        if text:
            yield Row(text, number, [], False, line.heading or line.bold.rstrip(":") == text.rstrip(":"), listed, apart)
        apart = not text


def _joined(rows: list[Row]) -> Iterator[Row]:
    """A label that stands alone takes its value, or its list, from the lines below."""
    at = 0
    while at < len(rows):
        row, at = rows[at], at + 1
        field = field_labelled(row.text) if len(row.text) < 40 else None
        end = at
        if field in (*LISTS, "notes") and (row.text.endswith(":") or row.heading):
            while end < len(rows) and _is_an_entry(rows[end], rows[at], first=end == at):
                end += 1
        elif (
            field and at < len(rows) and re.fullmatch(r"[-+−–\d dкК()/]+" if field != "name" else "(?!)", rows[at].text)
        ):
            end += 1
        if end > at and field == "notes":
            yield from (one._replace(text=f"{row.text.rstrip(':')}: {one.text}") for one in rows[at:end])
        elif end > at:
            yield row._replace(
                text=f"{row.text.rstrip(':')}: " + "; ".join(one.text for one in rows[at:end]),
                heading=False,
                last=rows[end - 1].number,
            )
        else:
            yield row
        at = end


def _is_an_entry(row: Row, opening: Row, first: bool) -> bool:
    if row.heading or row.listed != opening.listed or (row.apart and not first) or row.text.endswith(":"):
        return False
    facts = scanned(row.text).facts
    return not (facts and facts[0].field)


def _one_by_one(row: Row) -> Iterator[Row]:
    """A line may tell of several creatures."""
    while (healths := [one for one in row.facts if one.field == "max_health"])[1:]:
        marks = list(
            re.compile(r"(;|\.| \+| /) |,? (?:и|and) |, ").finditer(row.text, healths[0].end, healths[1].start)
        )
        cuts = sorted(marks, key=lambda mark: (not mark[1], -mark.start()))
        rests = ((cut, _with_facts(row, row.text[cut.end() :])) for cut in cuts)
        if not (found := next(((cut, rest) for cut, rest in rests if _name_in(rest)), None)):
            break
        yield _with_facts(row, row.text[: found[0].start()])
        row = found[1]._replace(listed=True)
    yield row


def _may_name(text: str) -> bool:
    if len(text.split()) > _MOST_WORDS or len(text) > 100 or not any(map(str.isalpha, text)):
        return False
    return not (_OF_A_SENTENCE.search(text) or DICE.search(text) or re.search(r"(?<!\w)[-+−–]\d", text))


def _name_in(row: Row) -> str:
    """The name that opens a line of facts. «Зомби» is one where nothing else is."""
    if not (row.fields and row.lead):
        return ""
    name = re.sub(r"(?:,? (?:with|с|со|по|у кажд\w+(?: по)?|each(?: with)?))+$", "", row.lead)
    name = name.partition(", ")[0] if not COUNT.search(name.partition(", ")[2]) else name
    name = re.split(r": | [-–—] ", name)[0] if len(row.fields & CORE) > 1 else name
    return name if _may_name(name) and not field_labelled(name) else ""


def _is_a_name(row: Row) -> bool:
    """The whole line is."""
    text = row.text.rstrip(":.")
    only_a_kind = [one.field for one in row.facts] == ["kind"] and not row.facts[0].label
    if SECTION.fullmatch(text) or (row.text.endswith(".") and len(text.split()) > 3):
        return False
    return (only_a_kind or not row.fields) and _may_name(text) and not re.search(r"^\D+: ?\d", text)


def _heads(rows: Sequence[Row], at: int) -> bool:
    """Whether a line of a name and facts opens a creature, as "Potion (5 HP)" does not."""
    row = rows[at]
    if not _name_in(row):
        return False
    if row.fields & HEALTH:
        more = len(row.facts) > 2 and (len(row.fields) > 1 or any(DICE.search(one.value) for one in row.facts[2:]))
        return more or row.apart or row.heading or bool(_name_in(rows[at - 1]) or COUNT.search(row.lead))
    for below in rows[at + 1 : at + _REACH]:
        if _name_in(below) or below.heading or (below.apart and _is_a_name(below)) or below.fields & row.fields & CORE:
            break
        if below.fields & HEALTH:
            return True
    return {"defence", "level"} <= row.fields or ("defence" in row.fields and bool(DICE.search(row.text)))


def notes_in(rows: Sequence[Row]) -> tuple[list[Row], list[Note]]:
    """With the lines that belong to nobody."""
    starts: list[tuple[int, int | None]] = []  # Each creature's first line, and that of its name.
    seen: set[str] = set()
    floor = 0
    rows = list(rows)
    for at, row in enumerate(rows):
        heads = _heads(rows, at)
        if (
            at
            and rows[at - 1].text.count("(") > rows[at - 1].text.count(")")
            and row.text.count(")") > row.text.count("(")
        ):
            rows[at] = row._replace(facts=[Fact("", "", row.text, 0, len(row.text))])  # A bracket that a page broke.
            continue
        if row.lead and not heads:
            rows[at] = row = _without_false_facts(row)
        if not (heads or (main := row.fields & (CORE | {"name"}))):
            continue
        main = row.fields & (CORE | {"name"})
        above = _name_above(rows, at, floor)
        if heads:
            titled = above == at - 1 and _is_a_subtitle(rows, at)
            starts.append((at - titled, at - titled))
        elif not starts or main & seen or (above is not None and seen & HEALTH and _stands_out(rows, above)):
            opening = next((one for one in range(at, floor - 1, -1) if rows[one].apart), None)
            if "name" in row.fields or above is None:
                is_new = (
                    "name" in row.fields
                    or not starts
                    or (opening is not None and main & HEALTH)
                    or _opens_with_a_kind(row)
                )
                if not is_new:
                    continue
                first = opening if opening is not None and rows[opening].fields and not rows[opening].lead else at
                starts.append((first, None))
            else:
                starts.append((above, above))
        else:
            seen, floor = seen | main, at + 1
            continue
        seen, floor = main, at + 1
    spare = list(rows[: starts[0][0] if starts else None])
    notes = []
    for (start, named), (end, _) in pairwise([*starts, (len(rows), None)]):
        while end > start + 1 and end < len(rows) and _is_a_title(rows[end - 1], rows[end]):
            end -= 1
            spare.append(rows[end])
        notes.append(_note(list(rows[start:end]), named is not None))
    return spare, notes


def _without_false_facts(row: Row) -> Row:
    """In "Shield: defence 17" the number is the shield's."""
    gap = row.text[row.facts[0].end : row.facts[1].start] if row.facts[1:] else ""
    is_an_attack = DICE.search(row.lead) and not re.search(r"[:(]", gap)
    if not row.fields or is_an_attack or "." in gap or (re.search("[,;]", gap) and re.search(r"\d|^[^:]*$", row.lead)):
        return row
    return row._replace(facts=[Fact("", "", trimmed(row.text), 0, len(row.text))])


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
        name, rows[0] = first.text, first._replace(facts=[])
    elif opens_with_its_name:
        name = _name_in(first)
        rest = trimmed(re.sub(r"(?:(?:^|,? )(?:with|с|со|по|у кажд\w+|each))+$", "", first.lead[len(name) :]))
        rows[0] = first._replace(facts=[first.facts[0]._replace(value=rest)] * bool(rest) + first.facts[1:])
    elif not labelled and _opens_with_a_kind(first):
        name = first.facts[0].value
    count, name = counted_name((labelled.value if labelled else name).strip(" .,:;-–—"))
    return Note(name.strip(" ,:-–—"), max(1, int(count or 1)), rows)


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
