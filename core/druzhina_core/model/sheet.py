"""What a creature is, apart from any fight."""

from functools import lru_cache
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from druzhina_core.dice.expression import Expression
from druzhina_core.dice.mean import mean
from druzhina_core.model.ability import Ability
from druzhina_core.model.limits import MOST_ENTRIES
from druzhina_core.model.numbers import MAX_AMOUNT, Amount, DiceCount, DiceModifier, Level, Modifier, Positive

Kind: TypeAlias = Literal["hero", "zombie", "other"]


class Item(Struct, frozen=True):
    name: str
    count: Positive = 1


class PoolBonus(Struct, frozen=True):
    name: str
    dice: DiceModifier


class Skill(Struct, frozen=True):
    name: str
    modifier: Modifier = 0


Words: TypeAlias = Annotated[tuple[str, ...], Meta(max_length=MOST_ENTRIES)]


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
    abilities: tuple[Ability, ...] = (Ability(),)
    parry: Modifier = 0
    trained: bool = False
    max_stamina: Amount | None = None
    skill: DiceCount = 5
    bonuses: tuple[PoolBonus, ...] = ()
    armour: DiceCount = 5
    inventory: tuple[Item, ...] = ()
    tags: tuple[str, ...] = ()
    skills: Annotated[tuple[Skill, ...], Meta(max_length=MOST_ENTRIES)] = ()
    # Types of damage: halved, ignored and doubled (S4).
    resists: Words = ()
    ignores: Words = ()
    suffers: Words = ()
    immune: Words = ()  # Names of conditions.

    def ability_named(self, name: str) -> Ability | None:
        return next((one for one in self.abilities if not one.routine and fold(one.name) == fold(name)), None)


@lru_cache(maxsize=1024)
def fold(text: str) -> str:
    """The form in which names are compared and searched."""
    return " ".join(text.casefold().replace("ё", "е").split())


def mean_health(dice: Expression) -> int:
    return max(1, min(int(mean(dice)), MAX_AMOUNT))
