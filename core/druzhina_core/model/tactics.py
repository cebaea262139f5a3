"""How the app plays someone (G2), and what the GM has changed in its proposal."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

StandingOrder: TypeAlias = Literal["ask", "parry", "counter", "first", "none"]  # G6
Blows: TypeAlias = Annotated[int, Meta(ge=1, le=9)]


class Tactics(Struct, frozen=True):
    target: Literal["spread", "weakest"] = "spread"  # For one who has no opponent yet.
    blows: Literal["single", "best"] = "single"
    reactions: Literal["always", "parry", "counter", "never"] = "always"
    healing: Literal["low", "dying", "never"] = "low"
    area: Annotated[int, Meta(ge=1, le=99)] = 3  # How many an ability for several reaches.
    between: Literal["always", "never"] = "always"  # Whether playing on uses what is for between turns (S14).


class Wishes(Struct, frozen=True):
    """The GM's own choices for the turns of `who`. The tactics choose the rest."""

    who: tuple[int, ...] = ()
    ability: int | None = None
    length: Blows | None = None
    targets: tuple[int, ...] = ()
    aims: dict[int, int] = {}  # G5: with which of the targets each begins.
    fallen: tuple[int, ...] = ()  # Targets that were down already when the GM picked them.
