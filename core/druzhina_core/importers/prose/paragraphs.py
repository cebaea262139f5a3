"""Finds where one named paragraph ends and the next begins, whether lines are broken, whole or all in one."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from druzhina_core.importers.prose.markup import Line, mended
from druzhina_core.importers.prose.words import lowered

Section: TypeAlias = Literal["trait", "action", "bonus", "reaction", "legendary"]

_NAME = r"[A-ZА-ЯЁ][^\d.:;,!?()\n+]{1,50}?(?: ?\([^()]{1,90}\)){0,2}"
_OPENING = (
    r"(?i:(?:melee|ranged)[a-z \n]{1,30}attack|(?:рукопашн|дальнобойн)[а-я \n]{1,30}атака|бросок\s[а-я \n]{0,32}атаки"
    r"|[-+−–]\d\d?\s(?:to\shit|к\sпопаданию))"
)
_TITLE = re.compile(rf"({_NAME})(?:(?:[.:]| [-–—])?\s(?=({_OPENING}))|[.!]\s)")
# A line, a sentence, or an attack's name after a lost full stop.
_START = re.compile(rf"^|(?<=[.!?)] )(?=[A-ZА-ЯЁ])|(?<=[a-zа-я] )(?=[A-ZА-ЯЁ][\w-]{{1,30}}\. {_OPENING})", re.MULTILINE)
# What sentences and the parts of a paragraph start with, and names do not.
_NO_NAME = re.compile(
    r"(?:the|it|its|if|an?|on|in|each|this|they|he|she|while|when|until|hit|miss|failure|success|trigger|response|at will"
    r"|(?:first|second) failure|melee|ranged|one|two|three|half|cantrips|\w+ saving throw|цель|если|он[аои]?|при|это\w*|пока|затем|в|на"
    r"|существо|попадание|промах|провал|успех|триггер|ответ|одн[ао]|дв[ае]|три|половина|неограниченно|заговоры|спасбросок|испытание"
    r"|бросок \w+ (?:или|атаки)|(?:рукопашная|дальнобойная) (?:атака|или))\b(?!-)"
)
_VERB = re.compile(
    r"\b(?:is|are|has|have|can|can't|must|ends|dies|takes|makes|\w+(?:[аяуе][ею]т|[еиюая]тся)|может|долж\w+|не)\b"
)
_SMALL_WORDS = frozenset(("of", "the", "and", "or", "in", "to", "a", "an", "from", "with", "on", "for", "by", "at"))
_AMOUNT_ENDS = re.compile(r"\d\)?\s$")
_ENDED = tuple('.!?):»”"')


class Paragraph(Struct, frozen=True):
    name: str  # It may end in its usage: "Breath (Recharge 5–6)".
    text: str  # Markdown, HTML and wiki links are ignored.
    section: Section = "action"
    usage: str = ""  # "Recharge 5-6", "3/Day", "Recharges after a Short or Long Rest", or the same in Russian.


def paragraphs_in(lines: Sequence[Line], section: Section = "action", name: str = "") -> Iterator[Paragraph]:
    """`name` is for the text before the first name."""
    run: list[str] = []
    for line in lines:
        title = line.text if line.heading else line.bold
        if title and len(title) < 120 and line.text.startswith(title) and title[0].isupper() and _may_name(title):
            yield from _split("\n".join(run), section, name)
            name, run = title.rstrip(".: "), [line.text[len(title) :].lstrip(".:-–— ")]
        else:
            run.append(line.text)
    yield from _split("\n".join(run), section, name)


def _may_name(title: str) -> bool:
    return not _NO_NAME.match(lowered(title))


def _split(text: str, section: Section, name: str) -> Iterator[Paragraph]:
    text, start = text.strip(), 0
    for place in _START.finditer(text):
        at = place.start()
        # A name is followed by at least one sentence of its own.
        if (at > start or not (at or name)) and (title := _TITLE.match(text, at)) and _is_title(title, text):
            if name or at:
                yield Paragraph(name, mended(text[start:at].strip().split("\n")), section)
            name, start = " ".join(title[1].split()), title.end()
    if name or text:
        yield Paragraph(name, mended(text[start:].split("\n")), section)


def _is_title(title: re.Match[str], text: str) -> bool:
    at, bare = title.start(), title[1].partition("(")[0]
    words = bare.split()
    if not _may_name(bare) or len(words) > 6 or _VERB.search(lowered(bare)):
        return False
    if _AMOUNT_ENDS.search(text, max(0, at - 8), at) and re.search(r"(?:damage|урона)$", bare):
        return False  # "7 (2d4 + 2)", and after the break "Slashing damage."
    if title[2]:
        return True
    opens_line = not at or text[at - 1] == "\n"
    following = _TITLE.match(text, title.end())
    if following and following[2] and _may_name(following[1]):  # It would be left with no text.
        return False
    if not opens_line and text[at - 2] not in ".!?" and ("урон" in bare or "damage" in bare or text[at - 3].isdigit()):
        return False
    if re.match(r"(?:Hit|Попадание|Failure|Провал) ?:", text[title.end() : title.end() + 12]):
        return False
    if at and opens_line and not text[at - 2 : at - 1].endswith(_ENDED):
        # A sentence may be going on. It is not, after a list of spells or a lost full stop, if a usage follows.
        return "(" in title[1] or bool(
            re.search(r"(?:damage|урона|[:,][^\n.]*, [^\n.,]+)\n$", text[max(0, at - 120) : at])
        )
    capitals = all(word[0].isupper() or word in _SMALL_WORDS for word in words)
    return capitals or len(words) <= (5 if opens_line else 0 if bare.isascii() else 3)
