"""The ranges of the numbers that are stored."""

from typing import Annotated, TypeAlias

from msgspec import Meta

MAX_AMOUNT = 1_000_000_000
Amount: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_AMOUNT)]
Signed: TypeAlias = Annotated[int, Meta(ge=-MAX_AMOUNT, le=MAX_AMOUNT)]  # Below 0 it is a shortfall.
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=MAX_AMOUNT)]
Modifier: TypeAlias = Annotated[int, Meta(ge=-9999, le=9999)]
DiceCount: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
DiceModifier: TypeAlias = Annotated[int, Meta(ge=-99, le=99)]
Level: TypeAlias = Annotated[float, Meta(ge=0, le=9999)]  # Bestiaries have levels such as 1/4.
