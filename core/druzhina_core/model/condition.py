"""What an ability leaves on its target: parts of damage (S4), and conditions (S10)."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from druzhina_core.model.limits import LONGEST_TEXT, MAX_PARTS
from druzhina_core.model.numbers import DiceModifier, Modifier

LONGEST = 9999  # Rounds.

Advantage: TypeAlias = Literal["advantage", "disadvantage"]
TurnEdge: TypeAlias = Literal["user_start", "user_end", "bearer_start", "bearer_end"]  # An edge of someone's next one.
Lasts: TypeAlias = Literal["rounds", "check", "fight", "removed", TurnEdge]
Prose: TypeAlias = Annotated[str, Meta(max_length=LONGEST_TEXT)]


class Damage(Struct, frozen=True):
    dice: str
    type: str = ""


Parts: TypeAlias = Annotated[tuple[Damage, ...], Meta(max_length=MAX_PARTS)]


class Condition(Struct, frozen=True):
    name: str
    attack: Modifier = 0
    defence: Modifier = 0
    parry: Modifier = 0
    health: Modifier = 0  # Each turn: damage when negative, healing when positive.
    text: Prose = ""
    check: Modifier = 0
    damage: Modifier = 0  # Added to what the bearer deals.
    pool: DiceModifier = 0
    harm: str = ""  # Dice, each turn.
    harm_type: str = ""
    mend: str = ""  # Dice, each turn.
    rolls: Advantage | None = None  # On the bearer's attacks, parries and checks.
    against: Advantage | None = None  # On attacks at the bearer.
    no_reactions: bool = False
    skips_turn: bool = False
    # Its usual length (S11): `rounds`, or until `skill` beats `difficulty` at the end of the bearer's turn.
    lasts: Lasts = "fight"
    rounds: Annotated[int, Meta(ge=1, le=LONGEST)] = 1
    skill: str = ""
    difficulty: Modifier = 10

    @property
    def only_hinders(self) -> bool:
        numbers = (self.attack, self.defence, self.parry, self.health, self.check, self.damage, self.pool)
        helps = max(numbers) > 0 or self.mend or self.rolls == "advantage" or self.against == "disadvantage"
        hinders = min(numbers) < 0 or self.harm or self.rolls or self.against or self.no_reactions or self.skips_turn
        return bool(hinders and not helps)
