"""What a creature is, apart from any fight."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from druzhina_core.dice.expression import Expression
from druzhina_core.dice.mean import mean

MAX_AMOUNT = 1_000_000_000

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_AMOUNT)]
Signed: TypeAlias = Annotated[int, Meta(ge=-MAX_AMOUNT, le=MAX_AMOUNT)]  # Below 0 it is a shortfall.
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=MAX_AMOUNT)]
Modifier: TypeAlias = Annotated[int, Meta(ge=-9999, le=9999)]
DiceCount: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
DiceModifier: TypeAlias = Annotated[int, Meta(ge=-99, le=99)]
Level: TypeAlias = Annotated[float, Meta(ge=0, le=9999)]  # Bestiaries have levels such as 1/4.
Kind: TypeAlias = Literal["hero", "zombie", "other"]


class Attack(Struct, frozen=True):
    name: str = ""
    bonus: Modifier = 0
    damage: str = "1d6"


class Item(Struct, frozen=True):
    name: str
    count: Positive = 1


class PoolBonus(Struct, frozen=True):
    name: str
    dice: DiceModifier


class Sheet(Struct, frozen=True):
    name: str
    max_health: Positive
    health_dice: str = ""  # When set, each copy rolls its own maximum.
    kind: Kind = "other"
    level: Level = 1
    xp_value: Amount = 0
    notes: str = ""
    defence: Modifier = 10
    initiative: Modifier = 0
    attacks: tuple[Attack, ...] = (Attack(),)
    parry: Modifier = 0
    trained: bool = False
    max_stamina: Amount | None = None
    skill: DiceCount = 5
    bonuses: tuple[PoolBonus, ...] = ()
    armour: DiceCount = 5
    inventory: tuple[Item, ...] = ()
    tags: tuple[str, ...] = ()


def fold(text: str) -> str:
    """The form in which names are compared and searched."""
    return " ".join(text.casefold().replace("ё", "е").split())


def mean_health(dice: Expression) -> int:
    return max(1, min(int(mean(dice)), MAX_AMOUNT))
