"""The lines of a GM's note, each with its facts. A label takes in the lines below it, and a line of several creatures is cut."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from druzhina_core.importers.copies import COUNT, ROLLED
from druzhina_core.importers.prose.callings import describes_a_hero
from druzhina_core.importers.prose.field_words import field_labelled
from druzhina_core.importers.prose.markup import line_of
from druzhina_core.importers.prose.own_facts import CORE, LISTS, Fact, scanned
from druzhina_core.importers.values import DICE

_MOST_WORDS = 7
_BULLET = re.compile(r"\s*(?:>\s*)*(?:[-*+•–—]\s+(?=\D|\d+ ?[^\W\d])|\d{1,3}[.)]\s+|\d{1,3}\)(?=[^\W\d]))")
_NUMBERED = re.compile(r"(?:\d{1,3}[.)] |\d{1,3}\)|[-–—] |[^\w\s«“\"(\[+−–-]+ ?)(?=[^\W\d]|\d+ ?[^\W\d])")
_POSTED = re.compile(r"\[[\d./, ]{0,12}\d\d?:\d\d[\d:., /APM]{0,18}\] [^:]{1,40}: ")  # A chat's time and author.
_BAR = re.compile(r"(?:(?<=[^\s:*|])|(?<=\d\*\*)) *\| *(?=\**(?:[^\W\d]|\d+\** ?[^\W\d]))")  # Between two facts.
_OF_A_SENTENCE = re.compile(
    r"[!?]|\w{4}\. |[:;] |\b(?:has|have|had|is|are|was|were|can|gets?|gains?|if|when|while|until|it|they|we|heals?"
    r"|есть|име[ею]т|можно|может|если|когда|пока|при|он[аи]?|мы|был[аио]?|лечит|да[её]т|получает|теряет|восстанавливает)\b",
    re.IGNORECASE,
)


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


def rows_of(source: Sequence[str], start: int, end: int) -> Iterator[Row]:
    for row in _joined(list(_lines(source, start, end))):
        yield from _one_by_one(_with_facts(row, row.text))


def _with_facts(row: Row, text: str) -> Row:
    facts, doubtful = scanned(text)
    return row._replace(text=text, facts=facts, doubtful=doubtful)


def _lines(source: Sequence[str], start: int, end: int) -> Iterator[Row]:
    apart, taken = True, -1
    for number in range(start, end):
        raw = source[number]
        if number <= taken:
            continue
        if figures := _small_table(source[number : min(end, number + 3)]):
            taken, raw = number + 2, figures
        line = line_of(_BAR.sub("; ", raw), number)
        text = (
            line.text[mark.end() :] if (mark := _POSTED.match(line.text) or _NUMBERED.match(line.text)) else line.text
        )
        listed = bool(_BULLET.match(raw))
        if listed and re.match(r"[-+–—] \d", text):
            text = text[2:]
        if text:
            yield Row(text, number, [], False, line.heading or line.bold.rstrip(":") == text.rstrip(":"), listed, apart)
        apart = not text


def _small_table(lines: Sequence[str]) -> str:
    """One creature's numbers in a Markdown table under its name, as a line of facts."""
    if not (lines[2:] and "|" in lines[0] and "-" in lines[1] and not lines[1].strip("|-: ")):
        return ""
    titles, cells = ([cell.strip(" *") for cell in line.strip().strip("|").split("|")] for line in lines[::2])
    fields = set(map(field_labelled, titles))
    if len(titles) != len(cells) or "name" in fields or not fields & CORE or not any(map(str.isdigit, cells[0])):
        return ""
    return "; ".join(f"{title}: {cell}" for title, cell in zip(titles, cells, strict=True) if cell)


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
        if not (found := next(((cut, rest) for cut, rest in rests if name_in(rest)), None)):
            break
        yield _with_facts(row, row.text[: found[0].start()])
        row = found[1]._replace(listed=True)
    yield row


def may_name(text: str) -> bool:
    text = ROLLED.sub("", text)
    if len(text.split()) > _MOST_WORDS or len(text) > 100 or not any(map(str.isalpha, text)):
        return False
    return not (_OF_A_SENTENCE.search(text) or DICE.search(text) or re.search(r"(?<!\w)[-+−–]\d", text))


def name_in(row: Row) -> str:
    """The name that opens a line of facts. «Зомби» is one where nothing else is."""
    if not (row.fields and row.lead):
        return ""
    name = re.sub(r"(?:,? (?:with|с|со|по|у кажд\w+(?: по)?|each(?: with)?))+$", "", row.lead)
    name = name.partition(", ")[0] if not COUNT.search(name.partition(", ")[2]) else name
    name = name.rpartition(" (")[0] if name.count("(") > name.count(")") else name
    first, *rest = re.split(r": | [-–—] ", name, maxsplit=1)
    name = first if len(row.fields & CORE) > 1 or any(map(describes_a_hero, rest)) else name
    return name if may_name(name) and not field_labelled(name) else ""
