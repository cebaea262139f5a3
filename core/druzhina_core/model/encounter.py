"""The whole state of one encounter. Dicts in it are copied on change, never mutated."""

from typing import Literal, TypeAlias

from msgspec import Struct

from druzhina_core.model.battle import Battle
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.cue import Cue
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.numbers import Modifier
from druzhina_core.model.party import Member
from druzhina_core.model.results import Results
from druzhina_core.model.sheet import Item
from druzhina_core.model.tactics import Tactics
from druzhina_core.model.treasure import Treasure
from druzhina_core.refusal import Reason, Refusal

MAX_COMBATANTS = 1000

Stage: TypeAlias = Literal["prep", "running", "finished"]
EndReason: TypeAlias = Literal["destroyed", "objective", "retreat", "truce", "ruling", "battle"]


def check_headcount(combatants: int) -> None:
    if combatants > MAX_COMBATANTS:
        raise Refusal(Reason.TOO_MANY_COMBATANTS, limit=MAX_COMBATANTS)


class Side(Struct, frozen=True):
    id: int
    name: str
    players: bool = False
    ask_rolls: bool = False
    objective: str = ""
    achieved: bool = False
    hostile_to: tuple[int, ...] = ()
    made_peace_with: tuple[int, ...] = ()  # Tells a truce from a shared victory.
    tactics: Tactics = Tactics()
    by_hand: bool = False  # The GM plays it with no proposals, as the players do theirs.

    @property
    def app_plays(self) -> bool:
        return not (self.players or self.by_hand)


class Place(Struct, frozen=True):
    """A place in the order. It outlives a removed combatant, because effects may tick there."""

    who: int
    score: Modifier


class Series(Struct, frozen=True):
    """One attacker's blows in a turn. A lone attack has length 1."""

    length: int
    done: int
    broken: bool = False

    @property
    def goes_on(self) -> bool:
        return self.done < self.length and not self.broken


class Turn(Struct, frozen=True):
    who: int
    serial: int  # Unique in the encounter; an open question belongs to one turn.
    stealthy: bool = False
    series: dict[int, Series] = {}  # By attacker, since the GM may allow blows out of turn.
    used: frozenset[str] = frozenset()  # The actor's free abilities.


class Clock(Struct, frozen=True):
    """Of one who is dying (A14)."""

    rounds: int = 0  # How often their place has passed.
    passes: int = 0
    failures: int = 0
    steadied: bool = False


class Ending(Struct, frozen=True):
    reason: EndReason
    winners: tuple[int, ...] = ()  # Sides.
    note: str = ""


class Duel(Struct, frozen=True):
    """A skirmish inside a battle (M11). It is under way until it has an ending."""

    battle_turn: int
    fighters: tuple[int, ...]  # With those who joined.
    rounds: int = 0
    ending: Ending | None = None
    winners: tuple[int, ...] = ()  # Combatants.
    fallen: tuple[int, ...] = ()


class Encounter(Struct, frozen=True):
    title: str = ""
    notes: str = ""
    rules: HouseRules = HouseRules()
    sides: dict[int, Side] = {}
    combatants: dict[int, Combatant] = {}
    removed: dict[int, str] = {}  # Names, for the effects and log lines that mention them.
    copies: dict[str, int] = {}  # Folded name -> the highest number ever given.
    secret_effects: frozenset[int] = frozenset()  # Kept after they end, for the players' log.
    next_id: int = 1  # For sides, combatants, effects, armies, bodyguards, cues and treasure; never reused.

    round: int = 0
    order: tuple[Place, ...] = ()
    passed: frozenset[int] = frozenset()  # Whose place has come up in this round.
    acted: frozenset[int] = frozenset()  # Who has had a personal turn in this round.
    battled: frozenset[int] = frozenset()  # Who has made a battle roll in this round.
    turns: tuple[Turn, ...] = ()  # The current turn is last; those before it were interrupted.
    turns_taken: int = 0
    battle: Battle = Battle()
    ending: Ending | None = None
    arrived: dict[int, Member] = {}  # The party's members as they were when they came in.
    results: Results = Results()
    cues: dict[int, Cue] = {}
    delayed: frozenset[int] = frozenset()  # Whose turn began in this round, and was put off.
    duels: tuple[Duel, ...] = ()
    treasure: dict[int, Treasure] = {}
    remarks: tuple[str, ...] = ()  # The GM's notes in the log.
    unedited: dict[int, Combatant] = {}  # Those typed in, as they were before their first edit after the start.
    aimed_at: dict[int, tuple[int, ...]] = {}  # G1: each one's targets, the latest first.
    aimed_by: dict[int, dict[int, None]] = {}  # Those who aimed at each one alone, the latest last.
    waived: dict[int, tuple[int, int]] = {}  # G6: the round and the actor of the turn in which each will not react.
    ended: Turn | None = None  # The turn that ended last,
    ended_unit: int | tuple[int, str] = 0  # and the `unit` of its actor, who may have vanished since.
    intervened: dict[int, int] = {}  # S14: the serial of the turn after which each last did.
    tried: frozenset[tuple[int, str, int]] = frozenset()  # Each user, ability and target, blows aside.
    deaths: tuple[int, ...] = ()  # The latest first.
    clocks: dict[int, Clock] = {}
    from_stash: dict[str, int] = {}  # Taken in this fight. It leaves the party's stash with the results.
    example: bool = False  # One of the app's, among the GM's own encounters. It has nothing for their party.
    traders: frozenset[int] = frozenset()  # Who has taken an item, or handed one over.
    departed: dict[int, tuple[Item, ...]] = {}  # What those of them who were removed had left.
    story: str = ""  # The GM's own telling, which the players read in place of the app's.

    @property
    def duel(self) -> Duel | None:
        """The one under way."""
        return self.duels[-1] if self.duels and self.duels[-1].ending is None else None

    def is_outsider(self, one: Combatant) -> bool:
        """T6: they must join before they fight. So must those who stayed in the battle during a duel."""
        return one.reserve or bool(self.duels and self.duel and self.place_of(one.id) is None)

    def is_ours(self, one: Combatant) -> bool:
        """Of the party, or on a side of the players'."""
        return bool(one.member) or self.sides[one.side].players

    def app_plays(self, one: Combatant) -> bool:
        return self.sides[one.side].app_plays if one.by_app is None else one.by_app

    def tactics_of(self, one: Combatant) -> Tactics:
        return one.tactics or self.sides[one.side].tactics

    def unit_of(self, who: int) -> list[Combatant]:
        """Their whole group in its order, standing or not. Without one, they alone."""
        one = self.get(who)
        return [other for other in self.in_order() if other.unit == one.unit] if one.group else [one]

    def together(self, who: int | None, other: int | None) -> bool:
        """They are one character, or of one group."""
        pair = self.combatants.get(who or 0), self.combatants.get(other or 0)
        return pair[0].unit == pair[1].unit if pair[0] and pair[1] else who == other

    def stays_hidden(self, one: Combatant) -> bool:
        """Leaving the reserve ends an ambush, but only the GM gives up a secret that the party keeps (C12)."""
        return one.hidden and (not one.reserve or (one.id in self.arrived and self.arrived[one.id].vitals.hidden))

    @property
    def stage(self) -> Stage:
        if self.ending:
            return "finished"
        return "running" if self.round or self.battle.turns else "prep"

    @property
    def fighting(self) -> bool:
        return self.round > 0 and self.ending is None

    @property
    def actor(self) -> int | None:
        return self.turns[-1].who if self.turns else None

    @property
    def players_side(self) -> int:
        """The first side marked as the players', or else the first of all."""
        return max(self.sides.values(), key=lambda side: side.players).id

    @property
    def foes_side(self) -> int:
        """The first side that is not the players', or else the first of all."""
        return min(self.sides.values(), key=lambda side: side.players).id

    def get(self, who: int) -> Combatant:
        try:
            return self.combatants[who]
        except KeyError:
            raise Refusal(Reason.NO_SUCH_COMBATANT) from None

    def side(self, side: int) -> Side:
        try:
            return self.sides[side]
        except KeyError:
            raise Refusal(Reason.NO_SUCH_SIDE) from None

    def at_odds(self, side: int, other: int) -> bool:
        return other in self.sides[side].hostile_to or side in self.sides[other].hostile_to

    def name_of(self, who: int) -> str:
        combatant = self.combatants.get(who)
        return combatant.name if combatant else self.removed.get(who, "")

    def master_of(self, who: int) -> int | None:
        one = self.combatants.get(who)
        return one.master if one else None

    def place_of(self, who: int) -> Place | None:
        return next((place for place in self.order if place.who == who), None)

    def members(self, side: int) -> list[Combatant]:
        return [combatant for combatant in self.combatants.values() if combatant.side == side]

    def in_order(self) -> list[Combatant]:
        """Those with a place, by initiative, then the rest as they were added."""
        rest = dict(self.combatants)
        placed = [rest.pop(place.who) for place in self.order if place.who in rest]
        return placed + list(rest.values())
