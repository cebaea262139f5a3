"""The table that is built for speed. No event here takes longer in a crowd than in a duel."""

from collections import defaultdict, deque
from collections.abc import Collection, Sequence
from typing import Any

from msgspec.structs import force_setattr, replace

from druzhina_core.analysis.tables import DefaultTable
from druzhina_core.model import events as ev
from druzhina_core.model.apply import after_swing, apply, latest_first
from druzhina_core.model.combatant import Combatant, Status
from druzhina_core.model.commands import CloseCues
from druzhina_core.model.cue import Cue
from druzhina_core.model.encounter import Encounter, Place, Turn
from druzhina_core.model.events import AttackRolled, Damaged, PlacePassed, ReactionChanged, TurnEnded, TurnStarted
from druzhina_core.rules.base.table import timed_by
from druzhina_core.rules.fight.cues import close_cues, waiting_for
from druzhina_core.rules.fight.opponents import Lineup
from druzhina_core.rules.fight.turn_order import pass_turn

# A lone attack and an ability are recorded only to warn of a second one, which no tactics make.
_UNRECORDED = {ev.ParryRolled, ev.InitiativeRolled, ev.TieRolled, ev.Checked, ev.TurnSkipped, ev.Deflected}
_ABOUT_EFFECTS = {ev.EffectAdded, ev.EffectTicked, ev.EffectEnded}
_ABOUT_ONE = {
    *_ABOUT_EFFECTS,
    ev.Healed,
    ev.TemporaryGained,
    ev.ResourceSpent,
    ev.ResourceRefilled,
    ev.ItemSpent,
    ev.HoldChanged,
}
_LATEST_DEATHS = 200  # So that a death costs no more in a crowd. Earlier bodies are found by their ids.


class FastTable(DefaultTable):
    """Plays fight after fight from one start, on a private copy of it.

    Nobody looks back, so it keeps no events, and those of every turn change the copy in place.
    Combatants stay immutable, their reaction aside, because the rules compare one before and after.
    """

    affected: Collection[int] = ()  # A plain attribute, since every turn reads it twice.

    def __init__(self, start: Encounter) -> None:
        super().__init__(start)
        self.start = start
        self._first_standing = {side: {one.id for one in start.members(side) if one.standing} for side in start.sides}
        self.lineup = Lineup()
        abilities = (ability for one in start.combatants.values() for ability in one.sheet.abilities)
        helps = any(ability.healing or ability.condition or ability.summon for ability in abilities)
        self._reaches_the_dying = helps or start.rules.dying_clock == "rolls"
        self._fresh_turns = {who: (Turn(who, 0),) for who in start.combatants}
        self.reset("")

    def reset(self, seed: str) -> None:
        self.generator.seed(seed)
        start = self.start
        self.state = replace(
            start,
            combatants={who: replace(one) for who, one in start.combatants.items()},
            aimed_at=dict(start.aimed_at),
            aimed_by=defaultdict(dict, {who: dict(aimers) for who, aimers in start.aimed_by.items()}),
        )
        self._tried = set(start.tried)
        force_setattr(self.state, "tried", self._tried)
        self.lineup.forget()
        self._begin_round()
        self._queue: deque[Place] = deque()
        self._fallen: set[int] = set()  # At any time in this fight.
        self._bearers: dict[int, Combatant] = {}
        self._anchored: dict[int, dict[int, Combatant]] = {}
        self.affected = self._anchored
        for one in self.start.combatants.values():
            if one.effects:
                self._file_effects(one)
        self.standing = {side: set(ids) for side, ids in self._first_standing.items()}  # In a skirmish.
        self._standing = set().union(*self.standing.values())
        self.sides_changed = False  # Set when a side loses its last fighter, or gets one back.
        self.last_change = 0  # The round in which a status last changed.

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
            swing = event.swing
            if not (swing.counter or swing.area):
                self._aim(swing.attacker, swing.target)
            if swing.length > 1 or swing.stealthy:
                self.state = after_swing(state, swing)
        elif kind is Damaged:
            combatants, who = state.combatants, event.who
            hurt = combatants[who] = replace(combatants[who], health=event.health)
            if event.absorbed:
                combatants[who] = replace(hurt, temporary=hurt.temporary - event.absorbed)
            self.lineup.hurt.append(who)
        elif kind in _UNRECORDED:
            return
        elif kind is TurnStarted or kind is PlacePassed:
            who = event.who
            self._pass_place(who)
            if state.delayed:
                force_setattr(state, "delayed", state.delayed - {who})
            if kind is TurnStarted:
                # `acted` and `turns_taken` serve battle rolls and open questions; a forecast skirmish has neither.
                turn = (Turn(who, 0, True),) if event.stealthy else self._fresh_turns[who]
                force_setattr(state, "turns", state.turns + turn)
        elif kind is TurnEnded:
            force_setattr(state, "turns", state.turns[:-1])
        elif kind is ev.AbilityUsed:
            if event.opponent is not None:
                self._aim(event.who, event.opponent)
            self._tried.update([(event.who, event.name, who) for who in event.targets])
        elif kind is ev.StatusChanged:
            self._set_status(event.who, event.status)
        elif kind is ev.Vanished:
            self._set_status(event.who, "fled")
        elif kind in _ABOUT_ONE:
            self._apply_to(state.combatants[event.who], event)
        else:
            if kind is ev.Summoned or kind is ev.Raised:
                self._restore_order()
            self.state = apply(state, event)
            if kind is ev.RoundStarted:
                self._begin_round()
                self._line_up()
            elif kind is ev.Added or kind is ev.Raised:
                self.meet(self.state.combatants[event.combatant.id if kind is ev.Added else event.who])
            elif kind is ev.Placed:
                self.lineup.forget()  # Initiative settles its ties.

    def pass_turn(self) -> None:
        """Most turns pass with nothing to tick, refill or skip. Then all that the rule does is done here at once."""
        state, queue, busy = self.state, self._queue, self._anchored
        if queue and self._is_plain_round and len(turns := state.turns) == 1:
            who = queue[0].who
            if who in self._passed and not busy and who in self._standing:  # The queue has come full circle.
                force_setattr(state, "round", state.round + 1)
                self._passed.clear()
            if who not in self._passed and who in self._standing and who not in busy and turns[0].who not in busy:
                holder = state.combatants[who]
                if not holder.spent:
                    self._pass_place(who)
                    force_setattr(state, "turns", self._fresh_turns[who])
                    force_setattr(holder, "reaction", "ready")
                    return
        pass_turn(self)

    def _pass_place(self, who: int) -> None:
        self._passed.add(who)
        queue = self._queue
        if queue and queue[0].who == who:
            queue.rotate(-1)
            while queue and queue[0].who in self._fallen and not self._matters(queue[0].who):
                queue.popleft()

    def meet(self, one: Combatant) -> None:
        """One who was summoned or raised."""
        self._fresh_turns[one.id] = (Turn(one.id, 0),)
        self._begin_round()
        self._file_effects(one)
        self._recount(one)

    def _set_status(self, who: int, status: Status) -> None:
        state = self.state
        one = state.combatants[who] = replace(state.combatants[who], status=status)
        if status == "dead":
            force_setattr(state, "deaths", (who, *state.deaths[:_LATEST_DEATHS]))
        if who in state.clocks:
            force_setattr(state, "clocks", {other: clock for other, clock in state.clocks.items() if other != who})
        self._recount(one)

    def admit(self, cues: Sequence[Cue]) -> None:
        joiners = waiting_for(self.state, cues)
        self._restore_order()
        close_cues(self, CloseCues(tuple(cue.id for cue in cues)))
        for who in joiners:
            self._recount(self.state.combatants[who])

    def _restore_order(self) -> None:
        """Newcomers need a true order to find their places in. The next round makes a queue of it again."""
        if self._queue:
            force_setattr(
                self.state, "order", tuple(sorted(self._queue, key=lambda place: place.who not in self._passed))
            )
            self._queue = deque()

    def _aim(self, who: int, target: int) -> None:
        state = self.state
        aimers, targets = state.aimed_by[target], state.aimed_at.get(who, ())
        aimers[who] = aimers.pop(who, None)
        if not targets or targets[0] != target:
            state.aimed_at[who] = latest_first(targets, target)
            self.lineup.turned.append(who)

    def _apply_to(self, before: Combatant, event: ev.Event) -> None:
        """Applying an event copies the table of combatants, so it is given a table of one."""
        state = self.state
        alone = apply(replace(state, combatants={before.id: before}), event)
        now = state.combatants[before.id] = alone.combatants[before.id]
        if type(event) in _ABOUT_EFFECTS:
            force_setattr(state, "next_id", alone.next_id)
            self._file_effects(now)
        elif type(event) is ev.Healed:
            self.lineup.hurt.append(now.id)

    def _begin_round(self) -> None:
        self._passed = set(self.state.passed)
        force_setattr(self.state, "passed", self._passed)
        self._is_plain_round = self.state.rules.reaction_returns == "turn" and not (
            self.state.delayed or self.state.battled
        )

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
        others.discard(one.id)
        self._standing.discard(one.id)
        self.sides_changed |= not others
        if one.standing:
            others.add(one.id)
            self._standing.add(one.id)
        else:
            self._fallen.add(one.id)
        self.last_change = self.state.round
        self.lineup.hurt.append(one.id)
        self.lineup.turned.append(one.id)
        if one.effects:
            self._file_effects(one)
