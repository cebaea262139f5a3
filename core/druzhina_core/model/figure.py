"""Some past damage or healing, and the course of health around it (A13)."""

from typing import Literal, TypeAlias

from msgspec import Struct

from druzhina_core.model.numbers import Amount

# "shift" and "shield" are any other change of health and of temporary health.
Move: TypeAlias = tuple[Literal["damage", "healing", "shift", "shield"], int]


class Figure(Struct, frozen=True, kw_only=True):
    step: int  # In the journal, from 0.
    event: int  # In that step.
    who: int
    by: int | None
    healing: bool
    amount: int  # After any earlier correction.


class Course(Struct, frozen=True):
    """One combatant's health before a figure, and all that moved it afterwards, earlier corrections included."""

    health: Amount
    temporary: Amount
    maximum: Amount
    later: tuple[Move, ...] = ()

    def after(self, *moves: Move) -> "Course":
        health, temporary = self.health, self.temporary
        for kind, amount in moves:
            if kind == "damage":
                health, temporary = health - max(0, amount - temporary), temporary - amount
            elif kind == "shield":
                temporary += amount
            else:
                health += amount
            health, temporary = min(max(0, health), self.maximum), max(0, temporary)
        return Course(health, temporary, self.maximum)
