"""A note that is prepared with the encounter, and comes up when its moment does (T11)."""

from typing import Literal, TypeAlias

from msgspec import Struct

from druzhina_core.model.condition import Prose
from druzhina_core.model.numbers import Modifier

Trigger: TypeAlias = Literal["round", "battle_turn", "initiative", "half", "falls", "hand"]


class Cue(Struct, frozen=True):
    text: Prose
    when: Trigger = "hand"
    number: Modifier = 1  # The round, battle turn or initiative.
    who: int | None = None  # Who drops to half health, or falls.
    brings: tuple[int, ...] = ()  # Reserves.
    id: int = 0
    fired: int = 0  # How many times.
    last_round: int = 0  # In which it fired.
    open: bool = False  # It has fired, and waits for the GM.
