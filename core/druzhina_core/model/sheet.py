"""What a creature is, apart from any fight, and what it can do (S1). Each can hold the other, by a summons."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from druzhina_core.dice.expression import Expression
from druzhina_core.dice.mean import mean
from druzhina_core.dice.notation import parse
from druzhina_core.model.condition import LONGEST, Condition, Damage, Parts, Prose
from druzhina_core.model.limits import MAX_PARTS, MOST_ENTRIES
from druzhina_core.model.numbers import MAX_AMOUNT, Amount, DiceCount, DiceModifier, Level, Modifier, Positive
from druzhina_core.model.resources import STAMINA, Cost, Costs, Resource, amount_of

MAX_ABILITIES = MOST_ENTRIES
MOST_SUMMONED = 50  # By one use.

Kind: TypeAlias = Literal["hero", "zombie", "other"]
Resolution: TypeAlias = Literal["attack", "check", "automatic"]
Aim: TypeAlias = Literal["one", "several", "self"]
Moment: TypeAlias = Literal["turn", "between", "reaction"]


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


class Summon(Struct, frozen=True):
    sheet: "Sheet"
    count: str = "1"  # A number, or dice.
    rounds: Annotated[int, Meta(ge=0, le=LONGEST)] = 0  # With 0, they stay until the fight ends.


class Ability(Struct, frozen=True, dict=True):
    """With only its first three fields, it is a plain attack."""

    name: str = ""
    bonus: Modifier = 0
    damage: str = "1d6"  # The first part; empty for none.
    text: Prose = ""
    resolve: Resolution = "attack"
    aim: Aim = "one"
    ranged: bool = False
    damage_type: str = ""
    more_damage: Parts = ()
    # Each target's check. An attack that names a skill asks for it after a hit, against `avoidable` and `condition`.
    skill: str = ""
    difficulty: Modifier = 10
    on_pass: Literal["half", "nothing"] = "half"
    avoidable: Parts = ()
    healing: str = ""
    temporary: str = ""
    condition: Condition | None = None  # A copy, so that a sheet takes it wherever it goes.
    cures: str = ""  # The name of a condition.
    costs: Costs = ()
    item: str = ""  # One is used up.
    limit: Resource | None = None  # Its own uses, which go by its name and travel with a copy of it.
    free: bool = False
    routine: Annotated[tuple[str, ...], Meta(max_length=MAX_PARTS)] = ()  # Names of others; it does nothing itself.
    unread: bool = False  # An import could not turn all of its text into these fields.
    when: Moment = "turn"  # S14. Those of the other moments are always free.
    held: bool = False  # S15
    summon: Summon | None = None  # S16
    raises: str = ""  # S17: the health that a body gets, as a number or dice.

    @cached_property
    def parts(self) -> tuple[Damage, ...]:
        return (Damage(self.damage, self.damage_type), *self.more_damage) if self.damage else self.more_damage

    @cached_property
    def damage_dice(self) -> tuple[tuple[int, Expression, str], ...]:
        """Each part's number, dice and type."""
        return tuple((number, parse(part.dice), part.type) for number, part in enumerate(self.parts))

    def dealing(self, parts: Sequence[Damage]) -> "Ability":
        first, *more = parts or [Damage("")]
        return replace(self, damage=first.dice, damage_type=first.type, more_damage=tuple(more))

    @cached_property
    def is_blow(self) -> bool:
        """One attack roll at one target, which can be part of a series or a counterattack."""
        return self.resolve == "attack" and self.aim == "one" and not self.routine

    @cached_property
    def is_rolled(self) -> bool:
        """It makes an attack roll at each target."""
        return self.resolve == "attack" and self.aim != "self"

    @cached_property
    def price(self) -> Costs:
        return (*self.costs, Cost(self.name)) if self.limit else self.costs

    @cached_property
    def has_cost(self) -> bool:
        """Holding it ends whatever was held before, and a reaction is spent."""
        return bool(self.price or self.item or self.held or self.when == "reaction")

    @cached_property
    def does_more_than_damage(self) -> bool:
        return bool(self.condition or self.avoidable or self.healing or self.temporary or self.cures or self.summon)

    @cached_property
    def is_harmful(self) -> bool:
        """S12: it attacks, calls for a check, deals damage, or does nothing but hinder."""
        curses = self.condition and self.condition.only_hinders and not (self.healing or self.temporary or self.cures)
        return bool(self.routine or (self.aim != "self" and (self.resolve != "automatic" or self.parts or curses)))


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
    skill: DiceCount | None = None
    bonuses: tuple[PoolBonus, ...] = ()
    armour: DiceCount | None = None
    inventory: tuple[Item, ...] = ()
    tags: tuple[str, ...] = ()
    skills: Annotated[tuple[Skill, ...], Meta(max_length=MOST_ENTRIES)] = ()
    # Types of damage: halved, ignored and doubled (S4).
    resists: Words = ()
    ignores: Words = ()
    suffers: Words = ()
    immune: Words = ()  # Names of conditions.
    resources: tuple[Resource, ...] = ()  # Those that abilities can share.
    unconfirmed: bool = False  # A skill of 5 with an armour of 5 may be nobody's choice (M15).
    icon: str = ""  # Without one, the window guesses.
    portrait: str = ""  # The digest of a picture that the campaign stores.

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

    @cached_property
    def reactions(self) -> tuple[int, ...]:
        """The indexes of the abilities that are offered beside the parry (S14)."""
        fitting = (one.when == "reaction" and not (one.routine or one.raises) for one in self.abilities)
        return tuple(index for index, fits in enumerate(fitting) if fits)

    @cached_property
    def has_deeds(self) -> bool:
        return any(one.when == "between" for one in self.abilities)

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
