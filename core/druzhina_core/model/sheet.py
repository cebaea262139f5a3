"""What a creature is, apart from any fight."""

from functools import cached_property, lru_cache
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from druzhina_core.dice.expression import Expression
from druzhina_core.dice.mean import mean
from druzhina_core.model.ability import Ability
from druzhina_core.model.limits import MOST_ENTRIES
from druzhina_core.model.numbers import MAX_AMOUNT, Amount, DiceCount, DiceModifier, Level, Modifier, Positive
from druzhina_core.model.resources import STAMINA, Costs, Resource, amount_of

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


class Sheet(Struct, frozen=True, dict=True):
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
    resources: tuple[Resource, ...] = ()  # Those that abilities can share.

    @cached_property
    def counters(self) -> dict[str, Resource]:
        """Every resource, by its name: stamina, the shared ones, and each ability's own."""
        stamina = () if self.max_stamina is None else (Resource(STAMINA, self.max_stamina),)
        own = (replace(one.limit, name=one.name) for one in self.abilities if one.limit)
        return {one.name: one for one in (*stamina, *self.resources, *own)}

    @cached_property
    def returning(self) -> dict[str, Resource]:
        """Those that can come back within a fight."""
        return {name: one for name, one in self.counters.items() if one.recharge or one.refill == "turn"}

    def left(self, name: str, spent: Costs) -> int:
        return max(0, self.counters[name].maximum - amount_of(spent, name)) if name in self.counters else 0

    def ability_named(self, name: str) -> Ability | None:
        return next((one for one in self.abilities if not one.routine and fold(one.name) == fold(name)), None)


@lru_cache(maxsize=1024)
def fold(text: str) -> str:
    """The form in which names are compared and searched."""
    return " ".join(text.casefold().replace("ё", "е").split())


def mean_health(dice: Expression) -> int:
    return max(1, min(int(mean(dice)), MAX_AMOUNT))
