"""What the GM types to add someone: a count, names, and whatever else the line says, read as a paste is."""

import re
from collections.abc import Container, Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from druzhina_core.importers.copies import counted_name, leading_count
from druzhina_core.importers.found import Problem, ProblemKind
from druzhina_core.model.commands import Create
from druzhina_core.model.sheet import Sheet, fold
from druzhina_core.refusal import Refusal
from druzhina_core.storage.campaign import Campaign

_MAY_SAY_MORE = re.compile(
    r"[^\W\d](?:[^\W\d]|\s).*?[\d,:(]|[^\W\d][,:(]"
)  # After a word, which a count that is being typed is not.
_LONGEST = 2000  # It is read again at every key.
_UNSAID = asdict(Sheet("", 10, abilities=()))
# A line may leave out what it likes.
_ONLY_SILENCE = (ProblemKind.MISSING_COLUMN, ProblemKind.EMPTY, ProblemKind.DEFAULT_LEVEL, ProblemKind.NO_ABILITIES)


class Typed(Struct, frozen=True):
    count: str = ""  # A number or dice.
    names: tuple[str, ...] = ()
    stated: dict[str, Any] = {}  # By the sheet's fields.
    doubts: Sequence[Problem] = ()
    master: str = ""


def read_typed(text: str, campaign: Campaign, known: Container[str] = ()) -> list[Typed]:
    """One for each creature, and never none. `known` are folded names, which are names whatever they hold."""
    count, rest = ("", text.strip()) if fold(text) in known else leading_count(text)
    if fold(rest) in known:
        return [Typed(count, (rest,))]
    bare = _named(count, rest)
    if len(rest) > _LONGEST or not any(map(_MAY_SAY_MORE.search, bare.names)):
        return [bare]
    return _described(count, rest, campaign)


def _named(count: str, text: str) -> Typed:
    own, names = ("", text) if count else counted_name(text)
    return Typed(count or own, tuple(filter(None, map(str.strip, names.split(";")))))


def _described(count: str, text: str, campaign: Campaign) -> list[Typed]:
    """The readers are slow to load, and a few letters of a name need none."""
    from druzhina_core.importers.prose.scraps import read_scrap

    scrap = read_scrap(text)
    alone = replace(_named(count, scrap.name), stated=scrap.stated, doubts=tuple(scrap.problems), master=scrap.master)
    if not scrap.stated:
        return [alone]
    from druzhina_core.importers.sources import Notes, read_pasted
    from druzhina_core.transfer.reading import read

    with suppress(Refusal):
        source = read_pasted(f"{count} {text}" if count.isdigit() else text)
        reading = read(source, Create("", ("", "")), campaign=campaign) if isinstance(source, Notes) else None
        if reading and (sheets := reading.sheets()) and (sheets[1:] or not alone.names[1:]):
            doubts = [one for one in reading.problems if isinstance(one, Problem) and one.kind not in _ONLY_SILENCE]
            counts = [str(copies) if (copies := reading.count_of(at)) > 1 else "" for at in range(len(sheets))]
            return [
                Typed(
                    (count if not at else "") or counts[at],
                    (sheet.name,),
                    _stated(sheet, () if sheets[1:] else scrap.stated, reading.problems),
                    [one for one in doubts if one.entry == sheet.name or not (at or one.entry)],
                    reading.master_of(at),
                )
                for at, sheet in enumerate(sheets)
            ]
    return [alone]


def _stated(sheet: Sheet, said: Container[str], problems: Sequence[Problem | Refusal]) -> dict[str, Any]:
    """A sheet does not tell a default from the same figure typed out."""
    empty = {
        one.field
        for one in problems
        if isinstance(one, Problem) and one.kind is ProblemKind.EMPTY and one.entry == sheet.name
    }
    with_health = ("max_health", "health_dice") if not empty & {"max_health", "health"} else ()
    return {
        field: value
        for field, value in asdict(sheet).items()
        if field != "name" and (field in said or field in with_health or value != _UNSAID[field])
    }
