"""Every setting that a table may change. An encounter stores all of them, defaults included."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from druzhina_core.model.limits import MOST_ENTRIES
from druzhina_core.model.numbers import Amount, DiceCount, DiceModifier, Modifier

Face: TypeAlias = Annotated[int, Meta(ge=2, le=6)]
Severity: TypeAlias = Annotated[int, Meta(ge=1, le=6)]
Limit: TypeAlias = Annotated[int, Meta(ge=1, le=99)]
LimitOrOff: TypeAlias = Annotated[int, Meta(ge=0, le=99)]  # 0 switches the rule off.
FallenStatus: TypeAlias = Literal["dying", "revivable", "dead"]


class Conduct(Struct, frozen=True):
    """`name` is empty for the four standard rows, which are named in the reader's language."""

    id: str
    dice: DiceModifier
    army_bonus: DiceModifier
    needed: Limit
    cancels: Annotated[float, Meta(ge=0, le=99)]  # Ones per success.
    name: str = ""


class WoundRow(Struct, frozen=True):
    """Applies when armour − piercing is `margin`; the outer rows also cover what lies beyond them."""

    margin: DiceModifier
    target: Face
    maximum: Severity


CONDUCTS = (
    Conduct("rear", dice=0, army_bonus=0, needed=1, cancels=2),
    Conduct("front", dice=0, army_bonus=0, needed=1, cancels=1),
    Conduct("heroism", dice=-2, army_bonus=2, needed=1, cancels=0.5),
    Conduct("insane", dice=-2, army_bonus=4, needed=2, cancels=0),
)
WOUND_TABLE = tuple(WoundRow(margin, min(margin, 6), min(8 - margin, 5)) for margin in range(2, 8))
LOCATIONS = ("leg", "arm", "torso", "torso", "torso", "head")


class HouseRules(Struct, frozen=True):
    series_and_reactions: bool = True
    ambush_and_joining: bool = True
    rewards: bool = True
    mass_battle: bool = True
    stamina_label: str = ""  # Empty: the usual label in the reader's language.

    initiative_die: Annotated[int, Meta(ge=2, le=1000)] = 20  # T2
    shared_initiative: bool = False  # T2
    stealth_bonus: Modifier = 0  # T5

    triple_damage_percent: Annotated[int, Meta(ge=1, le=100)] = 50  # A3
    second_blow_cost: DiceCount = 1  # A5
    third_blow_cost: DiceCount = 1  # A5
    parry_breaks_series: bool = True  # A6
    critical_can_be_parried: bool = False  # A7
    lost_balance_penalty: DiceCount = 2  # A8
    hero_at_zero: FallenStatus = "dying"  # A10
    others_at_zero: FallenStatus = "dead"  # A10
    dying_clock: Literal["gm", "rounds", "rolls"] = "gm"  # A14
    dying_rounds: Limit = 3  # A14
    dying_difficulty: Limit = 10  # A14
    hold_check: LimitOrOff = 0  # S15
    hold_skill: str = ""  # S15

    reaction_returns: Literal["turn", "round"] = "turn"  # R1
    parry_against: Literal["total", "die"] = "total"  # R3

    ranged_draws_counter: bool = False  # S8
    ranged_counters: bool = False  # S8
    ranged_can_be_parried: bool = True  # S8
    success_from: Face = 4  # M2
    ones_subtract: bool = True  # M2
    conducts: Annotated[tuple[Conduct, ...], Meta(min_length=1)] = CONDUCTS
    wound_table: Annotated[tuple[WoundRow, ...], Meta(min_length=1)] = WOUND_TABLE  # M7
    locations: Annotated[tuple[str, ...], Meta(min_length=6, max_length=6)] = LOCATIONS  # M8
    fatal_wound: Limit = 5  # M9
    fatal_total: Limit = 7  # M9
    bodyguards: bool = True  # B1
    tiny_pool: LimitOrOff = 3  # M1
    army_loss: LimitOrOff = 0  # M12: Strength for each lost turn.
    wound_penalty: LimitOrOff = 0  # M12: points of wounds that cost one die.
    wound_roll_penalty: LimitOrOff = 0  # M14: points of wounds that give −1 to attacks, parries and checks.
    rest_healing: LimitOrOff = 0  # M14: by how much a rest lowers each wound.
    level_xp: Annotated[tuple[Amount, ...], Meta(max_length=MOST_ENTRIES)] = ()  # C7: the XP of levels 2, 3…
