"""What a creature can do, as one flat record (S1), and the conditions that it can leave behind (S10)."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from druzhina_core.model.changes import changed
from druzhina_core.model.limits import LONGEST_TEXT, MAX_PARTS, MOST_ENTRIES
from druzhina_core.model.numbers import DiceCount, DiceModifier, Modifier
from druzhina_core.model.resources import STAMINA, Cost, Costs, Resource, amount_of, own_limit, with_amount

MAX_ABILITIES = MOST_ENTRIES
LONGEST = 9999  # Rounds.

Resolution: TypeAlias = Literal["attack", "check", "automatic"]
Aim: TypeAlias = Literal["one", "several", "self"]
Advantage: TypeAlias = Literal["advantage", "disadvantage"]
Lasts: TypeAlias = Literal["rounds", "check", "fight", "removed"]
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

    @cached_property
    def parts(self) -> tuple[Damage, ...]:
        return (Damage(self.damage, self.damage_type), *self.more_damage) if self.damage else self.more_damage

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
        return bool(self.price or self.item)

    @cached_property
    def does_more_than_damage(self) -> bool:
        return bool(self.condition or self.avoidable or self.healing or self.temporary or self.cures)

    @cached_property
    def is_harmful(self) -> bool:
        """S12: it attacks, calls for a check, deals damage, or does nothing but hinder."""
        curses = self.condition and self.condition.only_hinders and not (self.healing or self.temporary or self.cures)
        return bool(self.routine or (self.aim != "self" and (self.resolve != "automatic" or self.parts or curses)))


class Usage(Struct, frozen=True):
    """An ability's stamina and own limit, as the editor, a table's cell and the starter library spell them."""

    cost: DiceCount = 0
    uses: DiceCount = 0  # 0 is no limit.
    per: Literal["fight", "rest"] = "fight"
    recharge: int = 0


def usage_of(ability: Ability) -> Usage:
    limit = ability.limit or Resource("", 0, "fight")
    uses = 0 if limit.refill == "turn" else limit.maximum
    return Usage(amount_of(ability.costs, STAMINA), uses, "rest" if limit.refill == "rest" else "fight", limit.recharge)


def spelt_out(ability: Ability) -> dict[str, Any]:
    """Its fields in their order, with those of its `Usage` for its costs and its limit."""
    cost, *limit = asdict(usage_of(ability)).items()
    instead = {"costs": [cost], "limit": limit}
    return dict(pair for field, value in asdict(ability).items() for pair in instead.get(field, [(field, value)]))


def with_usage(ability: Ability, values: Mapping[str, Any]) -> Ability:
    """With new values for any of the fields that `spelt_out` gives."""
    spelt = {field: value for field, value in values.items() if field in Usage.__struct_fields__}
    own = {field: value for field, value in values.items() if field not in spelt}
    if spelt:
        usage = changed(usage_of(ability), spelt)
        own["costs"] = with_amount(ability.costs, STAMINA, usage.cost)
        own["limit"] = own_limit(usage.uses, usage.per, usage.recharge)
    return changed(ability, own)
