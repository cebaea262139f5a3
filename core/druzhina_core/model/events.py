"""What happened, with the dice and modifiers that explain it.

Events are stored for good: a tag or a field's meaning never changes, and a new field needs a default.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

from druzhina_core.dice.expression import Rolled
from druzhina_core.model.battle import Army, ArmyRoll, BattleOutcome, DuelBonus, HeroRoll, Threat
from druzhina_core.model.combatant import Bodyguard, Combatant, Effect, Reaction, Status
from druzhina_core.model.condition import Advantage
from druzhina_core.model.cue import Cue
from druzhina_core.model.encounter import Duel, Ending, Place, Side
from druzhina_core.model.figure import Figure, Nudge
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.numbers import DiceCount
from druzhina_core.model.party import Member, Payout
from druzhina_core.model.results import Results
from druzhina_core.model.tactics import StandingOrder
from druzhina_core.model.terms import Term
from druzhina_core.model.treasure import Treasure

Outcome: TypeAlias = Literal["critical", "success", "failure", "fumble"]
Mishap: TypeAlias = Literal["lost_balance", "dropped_weapon", "lost_reaction", "series_ended", "other"]
Breach: TypeAlias = Literal[
    "out_of_turn",
    "attacker_is_out",
    "target_is_out",
    "extra_attack",
    "fourth_attack",
    "no_stamina",  # Or too little of any other resource that is not the ability's own.
    "weapon_dropped",
    "second_reaction",
    "untrained_reaction",
    "unaware_reaction",
    "critical_parry",
    "turn_and_battle",
    "second_battle_roll",
    "has_not_rolled",
    "bodyguard_spared",
    "minion_too_high",
    "dying_unsettled",
    "party_changed",
    "battle_resumed",
    "member_in_trash",
    "already_looted",
    "ability_spent",
    "no_item",
    "immune",
    "cannot_react",
    "ranged_reaction",
    "tiny_pool",
    "delay_after_acting",
    "heals_the_dead",
    "above_maximum",
    "second_deed",
]


class Event(Struct, frozen=True, gc=False, tag_field="event"):
    """Immutable trees hold no cycles, so the collector need not walk a long journal."""


class Described(Event, frozen=True, tag="described"):
    title: str
    notes: str
    example: bool = False


class Retold(Event, frozen=True, tag="retold"):
    story: str


class RulesChanged(Event, frozen=True, tag="rules_changed"):
    rules: HouseRules


class SidesChanged(Event, frozen=True, tag="sides_changed"):
    sides: tuple[Side, ...]


class Added(Event, frozen=True, tag="added"):
    combatant: Combatant
    number: int  # Which copy of its sheet this is; 0 for one with a name of its own.
    health_roll: Rolled | None = None


class Removed(Event, frozen=True, tag="removed"):
    who: int


class Edited(Event, frozen=True, tag="edited"):
    combatant: Combatant


class Grouped(Event, frozen=True, tag="grouped"):
    """With no name, they leave their groups."""

    who: tuple[int, ...]
    name: str


class OrderGiven(Event, frozen=True, tag="order_given"):
    who: tuple[int, ...]
    order: StandingOrder | Literal["not_now"]


class Noted(Event, frozen=True, tag="noted"):
    text: str


class Overruled(Event, frozen=True, tag="overruled"):
    breach: Breach
    who: int


class FightStarted(Event, frozen=True, tag="fight_started"):
    initiator: int | None
    target: int | None
    aggressive: bool


class InitiativeRolled(Event, frozen=True, tag="initiative_rolled"):
    who: tuple[int, ...]  # Several when copies share the roll.
    face: int
    bonus: tuple[Term, ...]
    dropped: int = 0  # The other die, with advantage or disadvantage.


class TieRolled(Event, frozen=True, tag="tie_rolled"):
    faces: tuple[tuple[int, int], ...]  # (who, face)


class OrderSet(Event, frozen=True, tag="order_set"):
    order: tuple[Place, ...]


class Placed(Event, frozen=True, tag="placed"):
    """One combatant takes, or moves to, an index of the order."""

    place: Place
    index: int
    by_gm: bool = False


class Joined(Event, frozen=True, tag="joined"):
    who: int


class Interrupted(Event, frozen=True, tag="interrupted"):
    who: int
    actor: int
    rolled: int
    lowered_to: int


class RoundStarted(Event, frozen=True, tag="round_started"):
    number: int


class RoundCorrected(Event, frozen=True, tag="round_corrected"):
    number: int


class PlacePassed(Event, frozen=True, tag="place_passed"):
    """The place came up, or had gone by, without a turn."""

    who: int


class TurnStarted(Event, frozen=True, tag="turn_started"):
    who: int
    stealthy: bool = False


class TurnEnded(Event, frozen=True, tag="turn_ended"):
    who: int


class TurnResumed(Event, frozen=True, tag="turn_resumed"):
    who: int


class Swing(Struct, frozen=True, kw_only=True, gc=False):
    """An attack, before its die is rolled. A counterattack is no part of a series."""

    attacker: int
    target: int
    weapon: str
    bonus: tuple[Term, ...]
    defence: tuple[Term, ...]
    blow: int = 1
    length: int = 1
    counter: bool = False
    stealthy: bool = False
    ranged: bool = False
    free: bool = False  # It does not take the turn's attack.
    advantages: frozenset[Advantage] = frozenset()
    part: int | None = None  # Of a routine, from 0.
    area: bool = False  # One of several targets, so it makes no opponents (G1).


class AttackRolled(Event, frozen=True, tag="attack_rolled"):
    swing: Swing
    face: int
    outcome: Outcome
    dropped: int = 0


class SeriesBroken(Event, frozen=True, tag="series_broken"):
    who: int


class ReactionChanged(Event, frozen=True, tag="reaction_changed"):
    who: int
    reaction: Reaction


class ParryRolled(Event, frozen=True, tag="parry_rolled"):
    who: int
    face: int
    bonus: tuple[Term, ...]
    against: int
    outcome: Outcome
    dropped: int = 0


class Fumbled(Event, frozen=True, tag="fumbled"):
    who: int
    mishap: Mishap
    text: str = ""  # The GM's words, or the name of the dropped weapon.


class Checked(Event, frozen=True, kw_only=True, tag="checked"):
    who: int
    skill: str
    face: int
    modifier: int
    difficulty: int
    outcome: Outcome
    terms: tuple[Term, ...] = ()  # Those beside `modifier`.
    dropped: int = 0
    ruled: bool = False  # By the GM, with no die.
    effect: int = 0  # The effect that a pass ends.


class Dealt(Struct, frozen=True, gc=False):
    """One part of some damage (S4)."""

    roll: Rolled
    type: str
    terms: tuple[Term, ...]
    percents: tuple[int, ...]  # Multipliers: 150 for a critical, 50 in a series.
    amount: int


class Damaged(Event, frozen=True, kw_only=True, tag="damaged"):
    who: int
    amount: int
    health: int
    by: int | None = None
    effect: str = ""
    parts: tuple[Dealt, ...] = ()  # Empty where nothing was rolled.
    absorbed: int = 0  # By temporary health.


class Healed(Event, frozen=True, kw_only=True, tag="healed"):
    who: int
    amount: int
    health: int
    roll: Rolled | None = None
    effect: str = ""
    by: int | None = None


class StatusChanged(Event, frozen=True, tag="status_changed"):
    who: int
    status: Status


class EffectAdded(Event, frozen=True, tag="effect_added"):
    """Replaces the combatant's effect of the same id, if there is one."""

    who: int
    effect: Effect


class EffectTicked(Event, frozen=True, tag="effect_ticked"):
    who: int
    effect: int
    left: int


class EffectEnded(Event, frozen=True, tag="effect_ended"):
    who: int
    effect: Effect


class Retreated(Event, frozen=True, tag="retreated"):
    side: int


class FightEnded(Event, frozen=True, tag="fight_ended"):
    ending: Ending


class FightResumed(Event, frozen=True, tag="fight_resumed"):
    pass


class ArmiesChanged(Event, frozen=True, tag="armies_changed"):
    armies: tuple[Army, ...]


class BodyguardsChanged(Event, frozen=True, tag="bodyguards_changed"):
    who: int
    bodyguards: tuple[Bodyguard, ...]


class BattleTurnStarted(Event, frozen=True, tag="battle_turn_started"):
    number: int


class HeroRolled(Event, frozen=True, tag="hero_rolled"):
    roll: HeroRoll


class BodyguardHit(Event, frozen=True, tag="bodyguard_hit"):
    who: int
    bodyguard: Bodyguard


class WoundRolled(Event, frozen=True, kw_only=True, tag="wound_rolled"):
    """With severity 0 the armour held, and no location was rolled."""

    who: int
    threat: Threat
    faces: tuple[int, ...]
    severity: int
    location_face: int
    location: str


class ArmiesRolled(Event, frozen=True, tag="armies_rolled"):
    rolls: tuple[ArmyRoll, ...]
    winner: int | None


class BattleEnded(Event, frozen=True, tag="battle_ended"):
    outcome: BattleOutcome


class FateRolled(Event, frozen=True, tag="fate_rolled"):
    who: int
    bodyguard: Bodyguard
    face: int
    borne: Literal["wound", "death"] | None = None  # What it does to the linked character.


class Arrived(Event, frozen=True, tag="arrived"):
    """A combatant takes the present state of their member of the party."""

    combatant: Combatant
    member: Member


class ResultsDecided(Event, frozen=True, tag="results_decided"):
    results: Results


class ItemDrawn(Event, frozen=True, tag="item_drawn"):
    """`sides` is 0 for an item that the GM picked or named."""

    victim: int
    item: str
    face: int = 0
    sides: int = 0


class ResultsApplied(Event, frozen=True, tag="results_applied"):
    payout: Payout


class ResultsTakenBack(Event, frozen=True, tag="results_taken_back"):
    pass


class CountRolled(Event, frozen=True, tag="count_rolled"):
    name: str
    roll: Rolled


class AbilityUsed(Event, frozen=True, tag="ability_used"):
    """Any but a single blow, which its attack roll names."""

    who: int
    name: str
    targets: tuple[int, ...]
    free: bool
    opponent: int | None = None  # The enemy at whom it is aimed alone, with no attack roll (G1).


class ResourceSpent(Event, frozen=True, tag="resource_spent"):
    who: int
    name: str
    amount: int  # What was asked. Points stop at 0.


class ItemSpent(Event, frozen=True, tag="item_spent"):
    who: int
    item: str


class ResourceRefilled(Event, frozen=True, tag="resource_refilled"):
    who: int
    name: str
    face: int  # Of the d6, or 0 if it takes none.
    ready: bool  # Whether that was enough.


class ResourceSet(Event, frozen=True, tag="resource_set"):
    who: int
    name: str
    left: int


class ItemTaken(Event, frozen=True, tag="item_taken"):
    who: int
    item: str
    source: int | None  # None is the party's stash.


class Intervened(Event, frozen=True, tag="intervened"):
    """They act between turns, after the one with this serial."""

    who: int
    after: int


class Deflected(Event, frozen=True, tag="deflected"):
    """A reaction has raised their defence above the attack that had hit."""

    who: int
    defence: tuple[Term, ...]


class HoldChanged(Event, frozen=True, tag="hold_changed"):
    """With no name, they let go."""

    who: int
    name: str


class Summoned(Event, frozen=True, tag="summoned"):
    """They are added, and take their places, by the events that follow."""

    who: int
    name: str
    roll: Rolled


class Vanished(Event, frozen=True, tag="vanished"):
    """They are out at once, and are removed when the step ends."""

    who: int


class Raised(Event, frozen=True, tag="raised"):
    who: int
    by: int
    health: int
    roll: Rolled | None = None


class Steadied(Event, frozen=True, tag="steadied"):
    who: int


class DeathRolled(Event, frozen=True, tag="death_rolled"):
    who: int
    face: int
    bonus: tuple[Term, ...]
    difficulty: int
    outcome: Outcome
    dropped: int = 0


class TemporaryGained(Event, frozen=True, tag="temporary_gained"):
    who: int
    roll: Rolled
    temporary: int  # What they have now.


class EffectIgnored(Event, frozen=True, tag="effect_ignored"):
    """Its target is immune."""

    who: int
    name: str


class TurnSkipped(Event, frozen=True, tag="turn_skipped"):
    who: int
    effect: Effect


class Delayed(Event, frozen=True, tag="delayed"):
    who: int
    after: int


class Corrected(Event, frozen=True, kw_only=True, tag="corrected"):
    who: int
    figure: Figure
    amount: int
    more: tuple[Nudge, ...]  # How much more of it, and of each later blow or cure, reached the target.
    health: int
    temporary: int


class CuesChanged(Event, frozen=True, tag="cues_changed"):
    cues: tuple[Cue, ...]


class CueFired(Event, frozen=True, tag="cue_fired"):
    cue: int
    round: int


class CueClosed(Event, frozen=True, tag="cue_closed"):
    cue: int


class DuelStarted(Event, frozen=True, tag="duel_started"):
    duel: Duel


class DuelEnded(Event, frozen=True, tag="duel_ended"):
    duel: Duel


class DuelAmended(Event, frozen=True, tag="duel_amended"):
    """A correction has changed who fell in it."""

    index: int
    fallen: tuple[int, ...]


class DuelRewarded(Event, frozen=True, tag="duel_rewarded"):
    index: int
    bonus: DuelBonus


class BattleNumbersGiven(Event, frozen=True, tag="battle_numbers_given"):
    who: int
    skill: DiceCount
    armour: DiceCount


class ArmyWeakened(Event, frozen=True, tag="army_weakened"):
    army: int
    loss: int
    strength: int  # What is left.


class TreasureChanged(Event, frozen=True, tag="treasure_changed"):
    treasure: tuple[Treasure, ...]


class TreasureCounted(Event, frozen=True, tag="treasure_counted"):
    treasure: int
    roll: Rolled
