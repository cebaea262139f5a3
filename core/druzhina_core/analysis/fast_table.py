"""The table that is built for speed. No event here takes longer in a crowd than in a duel."""

from bisect import bisect_left, insort
from collections import deque
from collections.abc import Callable, Collection, Sequence
from typing import Any

from msgspec.structs import force_setattr, replace

from druzhina_core.analysis.tables import DefaultTable
from druzhina_core.model import events as ev
from druzhina_core.model.apply import apply
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import CloseCues
from druzhina_core.model.cue import Cue
from druzhina_core.model.encounter import Encounter, Place, Turn
from druzhina_core.model.events import AttackRolled, Damaged, PlacePassed, ReactionChanged, TurnEnded, TurnStarted
from druzhina_core.rules.base.table import timed_by
from druzhina_core.rules.fight.cues import close_cues, waiting_for

# A lone attack and an ability are recorded only to warn of a second one, which no tactics make.
_UNRECORDED = {ev.ParryRolled, ev.InitiativeRolled, ev.TieRolled, ev.Checked, ev.AbilityUsed, ev.TurnSkipped}
_ABOUT_EFFECTS = {ev.EffectAdded, ev.EffectTicked, ev.EffectEnded}
_ABOUT_ONE = {*_ABOUT_EFFECTS, ev.Healed, ev.TemporaryGained, ev.ResourceSpent, ev.ResourceRefilled, ev.ItemSpent}


class FastTable(DefaultTable):
    """Plays fight after fight from one start, on a private copy of it.

    Nobody looks back, so it keeps no events, and those of every turn change the copy in place.
    Combatants stay immutable, their reaction aside, because the rules compare one before and after.
    """

    affected: Collection[int] = ()  # A plain attribute, since every turn reads it twice.

    def __init__(self, start: Encounter) -> None:
        super().__init__(start)
        self.start = start
        self._first_standing = {
            side: sorted(one.id for one in start.members(side) if one.standing) for side in start.sides
        }
        abilities = (ability for one in start.combatants.values() for ability in one.sheet.abilities)
        self._reaches_the_dying = any(ability.healing or ability.condition for ability in abilities)
        self._fresh_turns = {who: (Turn(who, 0),) for who in start.combatants}
        self.reset("")

    def reset(self, seed: str) -> None:
        self.generator.seed(seed)
        self.state = replace(self.start, combatants={who: replace(one) for who, one in self.start.combatants.items()})
        self._begin_round()
        self._queue: deque[Place] = deque()
        self._fallen: set[int] = set()  # At any time in this fight.
        self._bearers: dict[int, Combatant] = {}
        self._anchored: dict[int, dict[int, Combatant]] = {}
        self.affected = self._anchored
        for one in self.start.combatants.values():
            if one.effects:
                self._file_effects(one)
        self.standing = {side: list(ids) for side, ids in self._first_standing.items()}  # In a skirmish.
        self.touched: list[int] = []  # Whose health or status changed, in order. A new list for each fight.
        self.sides_changed = False  # Set when a side loses its last fighter, or gets one back.
        self.last_change = 0  # The round in which a status last changed.
        self.last_swing: ev.Swing | None = None

    def anchored_to(self, anchor: int) -> Collection[Combatant]:
        """Everyone with an effect that counts this combatant's turns."""
        bearers = self._anchored.get(anchor)
        return tuple(bearers.values()) if bearers else ()

    def emit(self, event: Any) -> None:
        """The commonest kinds come first, and are dealt with on the spot: this runs seven times a turn."""
        kind, state = type(event), self.state
        if kind is ReactionChanged:
            force_setattr(state.combatants[event.who], "reaction", event.reaction)
        elif kind is AttackRolled:
            swing = self.last_swing = event.swing
            if swing.length > 1 or swing.stealthy:
                self.state = apply(state, event)
        elif kind is TurnStarted or kind is PlacePassed:
            who, queue = event.who, self._queue
            self._passed.add(who)
            if queue and queue[0].who == who:
                queue.rotate(-1)
                while queue and queue[0].who in self._fallen and not self._matters(queue[0].who):
                    queue.popleft()
            if state.delayed:
                force_setattr(state, "delayed", state.delayed - {who})
            if kind is TurnStarted:
                # `acted` and `turns_taken` serve battle rolls and open questions; a forecast skirmish has neither.
                turn = (Turn(who, 0, True),) if event.stealthy else self._fresh_turns[who]
                force_setattr(state, "turns", state.turns + turn)
        elif kind is TurnEnded:
            force_setattr(state, "turns", state.turns[:-1])
        elif kind is Damaged:
            combatants, who = state.combatants, event.who
            hurt = combatants[who] = replace(combatants[who], health=event.health)
            if event.absorbed:
                combatants[who] = replace(hurt, temporary=hurt.temporary - event.absorbed)
            self.touched.append(who)
        elif kind in _UNRECORDED:
            return
        elif kind is ev.StatusChanged:
            state.combatants[event.who] = replace(state.combatants[event.who], status=event.status)
            self._recount(state.combatants[event.who])
        elif kind in _ABOUT_ONE:
            self._apply_to(state.combatants[event.who], event)
        else:
            self.state = apply(state, event)
            if kind is ev.RoundStarted:
                self._begin_round()
                self._line_up()

    def admit(self, cues: Sequence[Cue]) -> None:
        """Reinforcements need a true order to find their places in. The next round makes a queue of it again."""
        state = self.state
        joiners = waiting_for(state, cues)
        force_setattr(state, "order", tuple(sorted(state.order, key=lambda place: place.who not in self._passed)))
        self._queue = deque()
        close_cues(self, CloseCues(tuple(cue.id for cue in cues)))
        for who in joiners:
            self._recount(self.state.combatants[who])

    def _apply_to(self, before: Combatant, event: ev.Event) -> None:
        """Applying an event copies the table of combatants, so it is given a table of one."""
        state = self.state
        alone = apply(replace(state, combatants={before.id: before}), event)
        now = state.combatants[before.id] = alone.combatants[before.id]
        if type(event) in _ABOUT_EFFECTS:
            force_setattr(state, "next_id", alone.next_id)
            self._file_effects(now)
        elif type(event) is ev.Healed:
            self.touched.append(now.id)

    def _begin_round(self) -> None:
        self._passed = set(self.state.passed)
        force_setattr(self.state, "passed", self._passed)

    def _line_up(self) -> None:
        """The order becomes a queue, so that the rules find the next place at its head. Each round turns it once."""
        if not self._queue:
            self._queue = deque(self.state.order)
            force_setattr(self.state, "order", self._queue)

    def _matters(self, who: int) -> bool:
        """Whether anything can still happen at this place."""
        one = self.state.combatants[who]
        if one.takes_part and (one.status == "active" or one.effects or self._reaches_the_dying):
            return True
        return who in self._anchored

    def _file_effects(self, bearer: Combatant) -> None:
        """Under their bearer, and each one's anchor. Those of the dead can change nothing."""
        who, anchored = bearer.id, self._anchored
        if earlier := self._bearers.pop(who, None):
            for anchor in timed_by(earlier):
                del anchored[anchor][who]
                if not anchored[anchor]:
                    del anchored[anchor]
        if bearer.effects and bearer.takes_part:
            self._bearers[who] = bearer
            for anchor in timed_by(bearer):
                anchored.setdefault(anchor, {})[who] = bearer

    def _recount(self, one: Combatant) -> None:
        others = self.standing[one.side]
        place = bisect_left(others, one.id)
        if others[place : place + 1] == [one.id]:
            del others[place]
        self.sides_changed |= not others
        if one.standing:
            others.insert(place, one.id)
        else:
            self._fallen.add(one.id)
        self.last_change = self.state.round
        self.touched.append(one.id)
        if one.effects:
            self._file_effects(one)


class Ranking:
    """Each side's combatants by a score of their health and status, lowest first. One scored None is left out."""

    def __init__(self, table: FastTable, score: Callable[[Combatant], float | None]) -> None:
        self._table, self._score = table, score
        self._touched: list[int] | None = None
        self._read = 0
        self._entries: dict[int, tuple[float, int]] = {}
        self._sides: dict[int, list[tuple[float, int]]] = {}

    def first(self, sides: Sequence[int], count: int) -> list[int]:
        self._catch_up()
        return [who for _, who in sorted([entry for side in sides for entry in self._sides[side][:count]])[:count]]

    def _catch_up(self) -> None:
        state, touched = self._table.state, self._table.touched
        changed: Collection[int] = touched[self._read :]
        if touched is not self._touched:  # Another fight.
            self._touched, self._entries, self._sides = touched, {}, {side: [] for side in state.sides}
            changed = state.combatants
        self._read = len(touched)
        for who in changed:
            one = state.combatants[who]
            ranks = self._sides[one.side]
            if who in self._entries:
                del ranks[bisect_left(ranks, self._entries.pop(who))]
            if (score := self._score(one)) is not None:
                self._entries[who] = (score, who)
                insort(ranks, (score, who))
