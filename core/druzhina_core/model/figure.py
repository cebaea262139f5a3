"""Some past damage or healing, and the course of health around it (A13)."""

from typing import Literal

from msgspec import Struct

from druzhina_core.model.numbers import Amount


class Figure(Struct, frozen=True, kw_only=True):
    step: int  # In the journal, from 0.
    event: int  # In that step.
    who: int
    by: int | None
    healing: bool
    amount: int  # After any earlier correction.


class Nudge(Struct, frozen=True, array_like=True):
    """Besides damage and healing, an edit can change health, and a ward temporary health."""

    kind: Literal["damage", "healing", "health", "temporary"]
    amount: int
    by: int | None = None


class Course(Struct, frozen=True):
    """One combatant's health before a figure, and all that moved it afterwards, earlier corrections included."""

    health: Amount
    temporary: Amount
    maximum: Amount
    later: tuple[Nudge, ...] = ()

    def after(self, nudge: Nudge) -> "Course":
        health, temporary = self.health, self.temporary
        if nudge.kind == "damage":
            health, temporary = health - max(0, nudge.amount - temporary), temporary - nudge.amount
        elif nudge.kind == "temporary":
            temporary += nudge.amount
        else:
            health += nudge.amount
        return Course(min(max(0, health), self.maximum), max(0, temporary), self.maximum)

    def distance(self, other: "Course") -> int:
        return abs(self.health + self.temporary - other.health - other.temporary)
