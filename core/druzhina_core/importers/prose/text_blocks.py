"""Stat blocks as plain text, Markdown or HTML: one or many. A block is a name above a defence and a health."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from druzhina_core.importers.found import Found, Problem, ProblemKind
from druzhina_core.importers.grid import MAX_ROWS
from druzhina_core.importers.prose.block import sheet_from, states_xp
from druzhina_core.importers.prose.entry import Entry
from druzhina_core.importers.prose.heads import APART, FURNITURE, kind_in, may_be_a_name, vitals_in, with_worded_vitals
from druzhina_core.importers.prose.labels import VITAL_WORD, labelled, section_of, unfolded
from druzhina_core.importers.prose.markup import Line, line_of, source_lines
from druzhina_core.importers.prose.text_block import block_from
from druzhina_core.importers.prose.words import lowered
from druzhina_core.progress import Progress, no_progress
from druzhina_core.refusal import Reason, Refusal

_GLANCE, _GLANCES = 2000, 100  # Characters around a word for defence or health, and how many such places are looked at.
_LINES_A_STEP, _BLOCKS_A_STEP = 2000, 20
_LEVEL_IN_NAME = re.compile(r" \(?((?:CR|КО|ПО) [\d/]+|Creature -?\d+)\)?$")


class _Start(NamedTuple):
    line: int  # Its first.
    head: int  # Its first labelled one.
    name: str
    kind: str = ""


def looks_like_blocks(text: str) -> bool:
    """Quick on a large text, as it looks only around the words for defence and health."""
    at = 0
    for _ in range(_GLANCES):
        if not (found := VITAL_WORD.search(text, at)):
            break
        at = found.end() + _GLANCE
        if vitals_in(_lines(source_lines(text[max(0, found.start() - _GLANCE) : at + _GLANCE]))):
            return True
    return False


def read_blocks(text: str, progress: Progress = no_progress) -> Found:
    source = source_lines(text)
    lines = _lines(source, progress)
    vitals = vitals_in(lines)
    if len(vitals) > MAX_ROWS:
        raise Refusal(Reason.IMPORT_TOO_MANY_ROWS, limit=MAX_ROWS)
    floors = [0, *(last + 1 for _, last in vitals)]
    starts = [_start(lines, first, floor) for (first, _), floor in zip(vitals, floors, strict=False)]
    problems: list[Problem] = []
    if skipped := " ".join(line.text for line in lines[: starts[0].line if starts else None][:20]):
        problems.append(Problem(ProblemKind.LEFT_OUT, value=skipped))
    creatures, sources, unpaid = [], [], []
    any_xp = False
    ends = [*(start.line for start in starts[1:]), len(lines)]
    for index, (start, end) in enumerate(zip(starts, ends, strict=False)):
        if index % _BLOCKS_A_STEP == 0:
            progress(len(source) + lines[start.line].number, 2 * len(source))
        name, own = _named(start, lines, end)
        entry = Entry(index + 1, name, problems)
        if name:
            block = block_from(name, start.kind, own, entry)
            if not entry.fits(sheet := sheet_from(block, entry)):
                continue
            creatures.append(sheet)
            any_xp |= states_xp(block)
            unpaid += [entry] if creatures[-1].level and not states_xp(block) else []
            sources.append(_source(source, lines, start.line, end))
        else:
            entry.report(ProblemKind.NO_NAME, value=" ".join(line.text for line in own[:5]))
    if creatures and not any_xp:
        problems.insert(0, Problem(ProblemKind.MISSING_COLUMN, field="xp_value", used="0"))
    else:
        for entry in unpaid:
            entry.report(ProblemKind.EMPTY, "XP", "", 0, "xp_value")
    progress(2 * len(source), 2 * len(source))
    return Found(tuple(creatures), problems=tuple(problems), sources=tuple(sources))


def _lines(source: Sequence[str], progress: Progress = no_progress) -> list[Line]:
    lines: list[Line] = []
    for number, text in enumerate(source):
        if number % _LINES_A_STEP == 0:
            progress(number, 2 * len(source))
        if text and (line := line_of(text, number)).text:
            lines += unfolded(line)
    return with_worded_vitals(lines)


def _start(lines: Sequence[Line], vital: int, floor: int) -> _Start:
    """Walks up over labels and the line of its size and type, to the name."""
    head, kind, kind_at = vital, "", vital
    above = range(vital - 1, max(floor, vital - APART) - 1, -1)
    for at in above:
        line = lines[at]
        label = labelled(line.text)
        if label and label.field == "name" and label.value:
            return _Start(at, head, label.value, kind)
        # "Treasure Mimic" above its size and type is a name.
        surely = label and (":" in line.text or label.field in ("xp", "level"))
        if (label and not line.heading and (surely or (at and not kind))) or section_of(line.text) == "head":
            head = at
        elif not kind and not line.heading and (sized := kind_in(line.text)) is not None:
            kind, kind_at = line.text[sized:], at
            if sized:
                return _Start(at, head, line.text[:sized], kind)
        elif may_be_a_name(line):
            # A subtitle may stand between a heading and the labels.
            titled = at - 1 in above and not (kind or line.heading) and lines[at - 1].heading
            if titled and not line.bold and not section_of(lines[at - 1].text):
                return _Start(at - 1, at, lines[at - 1].text)
            if at - 1 in above and _is_the_original(line, lines[at - 1], lines[vital]):
                return _Start(at - 1, head, f"{lines[at - 1].text} [{line.text}]", kind)
            return _Start(at, head, line.text, kind)
        elif kind and not FURNITURE.fullmatch(lowered(line.text)) and "," not in kind:
            break
        elif not FURNITURE.fullmatch(lowered(line.text)):
            if floor and not any(one.heading and not section_of(one.text) for one in lines[above[-1] : at]):
                break
            head = at  # A description.
    return _Start(min(head, kind_at), head, "" if "," in kind else kind)


def _is_the_original(line: Line, above: Line, vital: Line) -> bool:
    """An English name beneath the Russian one."""
    russian = not above.text.isascii() and not vital.text[0].isascii()
    return (
        russian and line.text.isascii() and may_be_a_name(above) and not labelled(above.text) and above.text[-1] != "."
    )


def _named(start: _Start, lines: Sequence[Line], end: int) -> tuple[str, list[Line]]:
    """The name, and the lines below it. What else its line said becomes a line of its own."""
    own = [line for line in lines[start.head : end] if line.text != start.kind]
    name = start.name
    if level := _LEVEL_IN_NAME.search(name):
        name = name[: level.start()]
        own.insert(0, Line(level[1].replace("Creature", "Level")))
    # «Гоблин [Goblin] MM14»
    if original := re.fullmatch(r"(.+?) ?\[([^\[\]]+)\].{0,30}", name):
        name = original[1]
        own.insert(0, Line(f"Название: {original[2]}" if not name.isascii() else f"Name: {original[2]}"))
    return name.strip(" .,:;-–—"), own


def _source(source: Sequence[str], lines: Sequence[Line], start: int, end: int) -> str:
    first, last = lines[start].number, lines[end - 1].number
    if (start and lines[start - 1].number == first) or (end < len(lines) and lines[end].number == last):
        return "\n".join(line.text for line in lines[start:end])  # It shares a line with another block.
    return "\n".join(source[first : last + 1])
