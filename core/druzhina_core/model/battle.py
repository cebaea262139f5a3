"""Armies, and the record of a mass battle turn by turn."""

from typing import Annotated

from msgspec import Meta, Struct

from druzhina_core.model.numbers import DiceCount, Positive
from druzhina_core.model.terms import Term

MAX_STRENGTH = 99


class Unit(Struct, frozen=True):
    name: str
    count: Positive
    piercing: DiceCount


class Army(Struct, frozen=True):
    id: int
    name: str
    side: int
    strength: Annotated[int, Meta(ge=0, le=MAX_STRENGTH)] = 5
    units: tuple[Unit, ...] = ()
    squad_size: Annotated[int, Meta(ge=1, le=999)] = 1
    # Typed by the GM over the derived values.
    piercing: DiceCount | None = None
    penalty: DiceCount | None = None


class Verdict(Struct, frozen=True):
    """What a character's pool meant under their conduct."""

    successes: int
    ones: int
    cancelled: int
    passed: bool
    army_bonus: int

    @property
    def wounds(self) -> int:
        return self.ones - self.cancelled


class HeroRoll(Struct, frozen=True, kw_only=True):
    who: int
    army: int | None
    conduct: str
    pool: tuple[Term, ...]
    faces: tuple[int, ...]
    verdict: Verdict


class ArmyRoll(Struct, frozen=True):
    army: int
    pool: tuple[Term, ...]
    faces: tuple[int, ...]
    successes: int


class Threat(Struct, frozen=True):
    """What a wound's damage dice are rolled against."""

    armour: int
    piercing: int
    target: int
    maximum: int


class Blow(Struct, frozen=True):
    """Where one uncancelled 1 ended: on a bodyguard, or in a damage roll of this severity."""

    who: int
    bodyguard: str | None = None
    severity: int = 0
    location: str = ""


class BattleTurn(Struct, frozen=True):
    rolls: dict[int, HeroRoll] = {}
    blows: tuple[Blow, ...] = ()
    armies: dict[int, ArmyRoll] = {}
    winner: int | None = None
    losses: dict[int, int] = {}  # Strength, by army (M12).


class BattleOutcome(Struct, frozen=True):
    winner: int | None  # An army.
    note: str = ""


class DuelBonus(Struct, frozen=True):
    """Dice for the Strength of the winner's army, in one battle turn (M16)."""

    army: int
    turn: Positive
    dice: DiceCount


class Battle(Struct, frozen=True):
    armies: dict[int, Army] = {}
    turns: tuple[BattleTurn, ...] = ()
    outcome: BattleOutcome | None = None
    duel_bonuses: dict[int, DuelBonus] = {}  # By the duel's index.
    duel_ended_in: int = 0  # The battle turn in which the latest did.

    @property
    def under_way(self) -> bool:
        return bool(self.turns) and self.outcome is None

    def turns_won(self, army: int) -> int:
        return sum(turn.winner == army for turn in self.turns)

    def strength_lost(self, army: int) -> int:
        return sum(turn.losses.get(army, 0) for turn in self.turns)
