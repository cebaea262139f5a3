"""The addends of a number, kept so that its arithmetic can be shown."""

from typing import Literal, TypeAlias

from msgspec import Struct

Source: TypeAlias = Literal[
    "base",
    "effect",
    "lost_balance",
    "stealth",
    "series",
    "ambush",
    "bonus",
    "squads",
    "conduct",
    "hero",
    "one_off",
    "wounds",
    "losses",
    "duel",
]


class Term(Struct, frozen=True):
    source: Source
    value: int
    label: str = ""


def total(terms: tuple[Term, ...]) -> int:
    if len(terms) == 1:  # The usual case, and the forecast's hot path.
        return terms[0].value
    return sum([term.value for term in terms])
