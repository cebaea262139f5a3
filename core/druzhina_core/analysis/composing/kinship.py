"""Which creatures make sense side by side."""

import re
from collections import Counter
from collections.abc import Iterable

from druzhina_core.model.sheet import Sheet, fold

_STEM = 5  # Letters, so that «орк» meets "Орк-шаман" and "goblin" meets "goblins".
_LEADERS = re.compile(
    r"\b(chief|king\b|queen|lord\b|warlord|prince|captain|leader|boss\b|khan\b|voivode|commander"
    r"|вожак|вожд|главар|атаман|княз|княгин|корол|царь|цариц|лорд|капитан|хан\b|воевод|командир|повелител)"
)


def is_one_of_a_kind(sheet: Sheet) -> bool:
    """A chief, or a boss who acts between turns, comes with no copies."""
    return sheet.has_deeds or bool(_LEADERS.search(fold(sheet.name)))


def marks_of(sheet: Sheet) -> frozenset[str]:
    """Its tags, and the stems of its name. A stem starts with a space, which no tag does."""
    stems = (f" {word[:_STEM]}" for word in re.findall(r"[^\W\d_]{3,}", fold(sheet.name)))
    return frozenset((*map(fold, sheet.tags), *stems))


class Kinship:
    def __init__(self, sheets: Iterable[Sheet]) -> None:
        self._marks = {sheet.name: marks_of(sheet) for sheet in sheets}
        self._bearers = Counter(mark for marks in self._marks.values() for mark in marks)

    def closeness(self, one: Sheet, other: Sheet) -> float:
        """0 for strangers. The rarer what they share, the closer. Where both have tags, a word alone is not enough."""
        shared = self._marks[one.name] & self._marks[other.name]
        if not shared or (one.tags and other.tags and all(mark.startswith(" ") for mark in shared)):
            return 0
        return sum(1 / self._bearers[mark] for mark in sorted(shared))
