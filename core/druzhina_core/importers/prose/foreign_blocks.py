"""Finds other games' stat blocks in a text. A block is a name above a defence and a health."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from druzhina_core.importers.copies import ROLLED
from druzhina_core.importers.grid import MAX_ROWS
from druzhina_core.importers.prose.actions import sounds_like_actions
from druzhina_core.importers.prose.heads import APART, FURNITURE, kind_in, may_be_a_name, vitals_in, with_worded_vitals
from druzhina_core.importers.prose.labels import is_a_number, labelled, section_of, unfolded
from druzhina_core.importers.prose.markup import Line, line_of
from druzhina_core.importers.prose.own_notes import opens_a_note
from druzhina_core.importers.prose.words import SCORES, lowered
from druzhina_core.progress import Progress, no_progress
from druzhina_core.refusal import Reason, Refusal

_LINES_A_STEP = 2000
_LEVEL_IN_NAME = re.compile(r" \(?((?:CR|КО|ПО) [\d/]+|(?i:creature|существо) [-−–]?\d+)\)?$")
_COUNTED = re.compile(r"\d+ ?[x×х]? [^\W\d]")
_PERCEPTION = re.compile(r"(Perception|Восприятие|Внимание) ([-+−–]\d+)[;, ]*(.*)")
# Pathfinder's "Melee [one-action] thorn +11 [+7/+3] (agile), Damage 1d8+5".
_STRIKE = re.compile(
    r"(Melee|Ranged|Ближний бой|Дальний бой) (?:\[[\w -]+\] |[^\w\s]+ |[1a] )?(\D{1,40} [-+−–]\d+)(?: \[[-+−–\d/]+\])?"
    r"(?: \(([^()]*)\))?, (?:Damage|Урон) (.+)"
)
_THEIR_LABELS = re.compile(
    r"hit dice|hd|кости хитов|кх|thac0|mv|ml|melee|ranged|att|full attack|sav(?:es|ing throws)|спасброски"
)
_THEIR_ACTIONS = re.compile(
    r"(?:(?:legendary|bonus|легендарные|бонусные) (?:actions|действия)|reactions|реакции)$"
    r"|(?:innate )?spellcasting|(?:использование|сотворение) заклинаний|(?:врожд[её]нное )?колдовство|(?:multiattack|мультиатака)\.",
    re.IGNORECASE,
)
OUR_WORDS = re.compile(
    r"(?=[уозпхнвspmct])\b(?:(?:ур|опт|ов|защ|парир\w*|stamina|parry|pool|пул)[.: ]{0,2}[-+−]?\d|(?<=\d )ур\b"
    r"|(?:хозяин|нес[её]т|master|carries):|(?:^|(?<=[,(;])|(?<=[,(;] ))(?:обучен|выучка|trained)(?:$|[,.;:)]))",
    re.IGNORECASE,
)


class _Start(NamedTuple):
    line: int  # Its first.
    head: int  # Its first labelled one.
    name: str
    kind: str = ""


class ForeignBlock(NamedTuple):
    name: str
    kind: str
    lines: list[Line]  # Below the name.
    source: str
    first: int  # Both are lines of the source.
    last: int


def lines_in(source: Sequence[str], progress: Progress = no_progress) -> list[Line]:
    lines: list[Line] = []
    for number, text in enumerate(source):
        if number % _LINES_A_STEP == 0:
            progress(number, 2 * len(source))
        if text and (line := line_of(text, number)).text:
            lines += _as_a_strike(line) or unfolded(line)
    return with_worded_vitals(lines)


def _as_a_strike(line: Line) -> list[Line]:
    if not (found := _STRIKE.fullmatch(line.text)):
        return []
    reach, attack, traits, damage = found.groups()
    remark = [Line(f"Special attacks: {attack} ({traits})", line.number)] if traits else []
    return [Line(f"{reach} {attack} ({damage.replace('(', '').replace(')', '')})", line.number), *remark]


def foreign_blocks(source: Sequence[str], progress: Progress = no_progress) -> list[ForeignBlock]:
    """Without those that are only a GM's notes."""
    lines = lines_in(source, progress)
    vitals = vitals_in(lines)
    if len(vitals) > MAX_ROWS:
        raise Refusal(Reason.IMPORT_TOO_MANY_ROWS, limit=MAX_ROWS)
    floors = [0, *(last + 1 for _, last in vitals)]
    starts = [_start(lines, first, floor) for (first, _), floor in zip(vitals, floors, strict=False)]
    blocks: list[ForeignBlock] = []
    for (start, following), (_, vital) in zip(pairwise([*starts, _Start(len(lines), 0, "")]), vitals, strict=True):
        own = lines[start.line : following.line]
        if own and (_is_foreign(start, own) or (blocks and blocks[-1].last == own[0].number)):
            end = _end(source, lines, vital + 1, following.line)
            name, below = _named(start, lines, end)
            text = _source(source, lines, start.line, end)
            blocks.append(ForeignBlock(name, start.kind, below, text, own[0].number, lines[end - 1].number))
    return blocks


def _end(source: Sequence[str], lines: Sequence[Line], start: int, end: int) -> int:
    """A GM's note may follow, in a shorthand that marks no head."""
    for at in range(start, end):
        line = lines[at]
        if (
            line.number > lines[at - 1].number
            and not source[line.number - 1].strip()
            and (OUR_WORDS.search(line.text[:200]) or _COUNTED.match(line.text) or ROLLED.match(line.text))
            and opens_a_note(source, line.number, lines[end - 1].number + 1)
        ):
            return at
    return end


def _is_foreign(start: _Start, lines: Sequence[Line]) -> bool:
    """A size and a type, or scores, settle it. Other games' labels and actions do, unless this game's words are there."""
    if start.kind:
        return True
    labels = [label for line in lines[: 3 * APART] if (label := labelled(line.text))]
    scores = SCORES.all_in(lowered(" ".join(one.value[:200] for one in labels if one.field == "scores")))
    if scores[3:] or any(one.field == "to_hit" for one in labels):
        return True
    if _COUNTED.match(start.name) or any(OUR_WORDS.search(line.text[:200]) for line in lines[:APART]):
        return False
    if _LEVEL_IN_NAME.search(start.name) or any(_THEIR_LABELS.fullmatch(lowered(one.label)) for one in labels):
        return True
    return any(line.vital or _is_their_action(line.text) for line in lines)


def _is_their_action(text: str) -> bool:
    """In "XP 50. Pike: +4 to hit", an attack runs on after a number, as only a note's does."""
    return bool(_THEIR_ACTIONS.match(text)) or (
        ". " in text and sounds_like_actions(text) and not is_a_number(labelled(text))
    )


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
        if (
            (label and not line.heading and (surely or (at and not kind)))
            or section_of(line.text) == "head"
            or _PERCEPTION.match(line.text)
        ):
            head = at
        elif not kind and not line.heading and (sized := kind_in(line.text)) is not None:
            kind, kind_at = line.text[sized:], at
            if sized:
                return _Start(at, head, line.text[:sized], kind)
        elif may_be_a_name(line):
            # A subtitle may stand between a heading and the labels.
            titled = at - 1 in above and not (kind or line.heading) and lines[at - 1].heading
            if titled and line.number < lines[vital].number and not line.bold and not section_of(lines[at - 1].text):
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
    if own and (perception := _PERCEPTION.fullmatch(own[0].text)):  # Pathfinder rolls initiative on it.
        own[:1] = (
            Line(f"Initiative {perception[2]}"),
            Line(f"{'Senses' if perception[1].isascii() else 'Чувства'}: {own[0].text}"),
        )
    if level := _LEVEL_IN_NAME.search(name):
        name = name[: level.start()]
        own.insert(0, Line(re.sub("(?i)creature|существо", "Level", level[1])))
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
