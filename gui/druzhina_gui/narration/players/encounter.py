"""An encounter as the players know it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from msgspec.structs import replace

from druzhina_core.model import events as ev
from druzhina_core.model.apply import Happening
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Duel, Encounter
from druzhina_core.model.party import Member, Vitals
from druzhina_core.play.digest import Digest, digest_of
from druzhina_core.play.feats import Feats, feats_of
from druzhina_core.play.session import Session
from druzhina_core.play.statistics import Statistics, statistics
from druzhina_core.play.story.beats import Beat
from druzhina_core.play.story.course import Course
from druzhina_core.play.story.plot import plot
from druzhina_core.rules.base.effects import skipping
from druzhina_core.rules.results import loot
from druzhina_core.rules.results.membership import lasts
from druzhina_core.rules.results.rewards import xp_shares
from druzhina_gui.narration.log.duel_events import as_ruled
from druzhina_gui.narration.pieces import Line
from druzhina_gui.narration.players.fields import public
from druzhina_gui.narration.players.rewrite import still_holds
from druzhina_gui.narration.players.sight import Sight
from druzhina_gui.narration.players.witness import witnessed
from druzhina_gui.narration.telling.story import with_names_marked, word_story

_ENTRIES_SEARCHED = 100  # A run counts as one.


class SeenEncounter:
    """Nothing that it hands out holds a secret. In its `state`, those off the players' sides have no numbers."""

    def __init__(self, session: Session) -> None:
        self._session, self._true = session, session.state
        self._sight = Sight(self._true, self._at_home(), self._vanished())
        self.state = self._sight.state(self._true)

    def witnessed(self, step: Sequence[Happening]) -> list[Happening]:
        return witnessed(step, self._sight)

    def latest(self, *, past_bare_turns: bool = False) -> Iterator[tuple[bool, list[Happening]]]:
        """What they witnessed of the last steps, newest first, each with whether the app played it.

        `past_bare_turns` starts at the last step that did more than pass the turn.
        """
        history, head = self._session.history, self._session.head if self._true.stage != "prep" else 0
        searched, newer_run = 0, 0
        for entry, step in history.backwards(head):
            searched += not (entry.run and entry.run == newer_run)
            newer_run = entry.run
            if searched > _ENTRIES_SEARCHED:
                return
            past_bare_turns = past_bare_turns and all(map(_only_passes_the_turn, entry.events))
            if step and not past_bare_turns:
                yield bool(entry.run), self.witnessed(step)

    def beats(self, seen: Iterable[Sequence[Happening]] | None = None) -> list[Beat]:
        """`seen` spares a replay to a caller who has what they `witnessed` of every step."""
        steps = map(self.witnessed, self._session.history.steps(self._session.head)) if seen is None else seen
        return plot(Course(steps, self.state), {index: duel for index, (duel, _) in self.duels().items()})

    def story(self, seen: Iterable[Sequence[Happening]] | None = None) -> Line:
        """The GM's own, if they have rewritten it."""
        if still_holds(self._session, self._sight):
            return with_names_marked(self._true.story, self.state)
        return word_story(self.beats(seen), self.state)

    def holds_back_a_story(self) -> bool:
        """For the GM, who should know why the app's is told in place of theirs."""
        return bool(self._true.story and self._true.ending) and not still_holds(self._session, self._sight)

    def turn(self) -> tuple[int | None, int]:
        """Who acts, and in which round. While someone unseen acts, the last seen turn seems to go on."""
        state = self.state
        if not state.fighting:
            return None, state.round
        if self._sight.sees(self._true.actor):
            return self._true.actor, state.round
        for event, _, then in (happening for _, step in self.latest() for happening in reversed(step)):
            if isinstance(event, ev.TurnStarted | ev.TurnResumed) and event.who in state.combatants:
                return event.who, then.round
            if isinstance(event, ev.RoundStarted) and event.number == 1:
                break  # Any earlier turn is of another fight.
        return None, state.round

    def next_player(self, actor: int | None) -> int | None:
        """The first of their own to act after this `actor`. A secret condition may yet take the turn."""
        true, state = self._true, self.state
        interrupted = (turn.who for turn in reversed(true.turns[:-1]))
        waiting = (place.who for place in true.order if place.who not in true.passed)
        for who in (*interrupted, *waiting, *(place.who for place in true.order)):
            one = state.combatants.get(who)
            plays = one and self._sight.knows_numbers(who) and not true.app_plays(true.combatants[who])
            if one and plays and one.standing and not skipping(one) and not state.together(who, actor):
                return who
        return None

    def battle_turn(self) -> list[ev.Event]:
        """What they witnessed of the characters' rolls in the latest battle turn."""
        history, head = self._session.history, self._session.head
        starts = (at for at in reversed(range(head)) if _has(history.entries[at].events, ev.BattleTurnStarted))
        steps = history.steps(head, next(starts, head))
        rolled = (step for step in steps if _has((event for event, _, _ in step), ev.HeroRolled))
        turn = len(self._true.battle.turns)
        return [event for step in rolled for event, _, then in self.witnessed(step) if len(then.battle.turns) == turn]

    def is_paid(self) -> bool:
        return self._true.results.paid is not None

    def duels(self) -> dict[int, tuple[Duel, Encounter]]:
        """By index, each with the players' own as they were at its end. It names those in sight both then and now."""
        duels = {}
        for index, then in enumerate(self._duel_ends):
            known = self._sight.at(then)
            if (duel := known.duel(as_ruled(self._true, index))).fighters:
                duels[index] = duel, known.state(then, filter(known.knows_numbers, duel.fighters))
        return duels

    def counts(self, seen: Sequence[Happening]) -> Statistics:
        """Of what they `witnessed`."""
        hurt = ((event.who, after) for event, _, after in seen if isinstance(event, ev.Damaged))
        once_foes = {who for who, then in hurt if not then.sides[then.combatants[who].side].players}
        own = set(filter(self._sight.knows_numbers, self.state.combatants))
        counts = statistics(seen, (own - once_foes).__contains__)
        healed, kills = (Counter({who: count[who] for who in own}) for count in (counts.healed, counts.kills))
        return replace(counts, healed=healed, kills=kills)

    def xp(self) -> dict[int, int]:
        """Totals only: a victim's level and worth are the GM's numbers."""
        results = self._true.results
        unseen = {who for who in self._true.combatants if not self._counts_in_rewards(who)}
        totals = xp_shares(replace(self._true, results=replace(results, left_out=results.left_out | unseen))).totals
        return {who: xp for who, xp in totals.items() if xp and self._sight.knows_numbers(who)}

    def takings(self) -> tuple[dict[int, Counter[str]], Counter[str]]:
        """What each of their own is handed, and what goes to the stash."""
        stacks = loot.stacks(self._true)
        taken, _ = loot.takings(stacks)
        _, stash = loot.takings(one for one in stacks if self._counts_in_rewards(one.source))
        return {who: items for who, items in taken.items() if self._sight.knows_numbers(who)}, stash

    def digest(self) -> Digest | None:
        sight = self._sight
        digest = digest_of(self._renamed(), sight.sees, [sight.at(then).sees for then in self._duel_ends])
        return digest and public(digest)

    def feats(self) -> dict[str, Feats]:
        sight, state, members = self._sight, self._renamed(), self.members()
        combatants = {
            who: replace(one, bodyguards=tuple(filter(sight.sees_guard, one.bodyguards)))
            for who, one in state.combatants.items()
        }
        state = replace(state, combatants=combatants, removed={who: sight.name(who) for who in state.removed})
        feats = feats_of(state, self._session.history.entries[: self._session.head], self.witnessed)
        return {key: public(one) for key, one in feats.items() if key in members}

    def _renamed(self) -> Encounter:
        sight, true = self._sight, self._true
        return replace(
            true,
            combatants={who: sight.renamed(one) for who, one in true.combatants.items()},
            sides={key: sight.side(side) for key, side in true.sides.items()},
        )

    def members(self) -> dict[str, str]:
        """The party's members who were seen on the players' side, by id, each with the alias that they went by."""
        ours = ((key, who) for who, key in self._member_ids.items() if self._sight.knows_numbers(who))
        return {key: self._sight.alias(who) for key, who in ours}

    def _counts_in_rewards(self, source: int) -> bool:
        """What someone unseen leaves is known only once the party has it."""
        return self._true.results.paid is not None or self._sight.sees(source)

    @cached_property
    def _duel_ends(self) -> list[Encounter]:
        events: Iterable[Happening] = self._session.history.events(0, self._session.head) if self._true.duels else ()
        ends = [*(after for event, _, after in events if isinstance(event, ev.DuelEnded)), self._true]
        return ends[: len(self._true.duels)]

    @cached_property
    def _member_ids(self) -> dict[int, str]:
        """The payout knows who was taken for a member's namesake, whatever they have been called since."""
        state, shelf = self._true, self._session.shelf
        ids = {one.id: one.member or shelf.member_id(one.id) for one in state.combatants.values() if lasts(state, one)}
        changes = state.results.paid.changes if state.results.paid else ()
        return ids | {change.who: change.member for change in changes if change.who in ids}

    def _party_with_its_trash(self) -> dict[str, Member]:
        return {**self._session.shelf.trashed_members(), **self._session.shelf.party()}

    def _vanished(self) -> dict[int, Combatant]:
        """Each as they were last written down, which has all their secrets. That takes no replay."""
        removed = self._true.removed
        entries = self._session.history.entries[: self._session.head] if removed else ()
        events = (event for entry in entries for event in entry.events)
        written = (event.combatant for event in events if isinstance(event, ev.Added | ev.Edited))
        return {one.id: one for one in written if one.summoned and one.id in removed}

    def _at_home(self) -> Mapping[int, Vitals]:
        """C12: one who is hidden or renamed on the party's page is so in their past encounters too.

        Until the results are applied, a reveal in this encounter is later than the secret that they came with.
        """
        state = self._true
        party = self._party_with_its_trash() if state.ending else {}
        if not any(one.vitals.hidden or one.vitals.alias for one in party.values()):
            return {}
        at_home = {who: party[key].vitals for who, key in self._member_ids.items() if key in party}
        came = {} if state.results.paid else {who: _secrets(one.vitals) for who, one in state.arrived.items()}
        return {who: vitals for who, vitals in at_home.items() if _secrets(vitals) != came.get(who)}


def _only_passes_the_turn(event: ev.Event) -> bool:
    if isinstance(event, ev.RoundStarted):
        return event.number > 1
    return isinstance(event, ev.TurnStarted | ev.TurnEnded | ev.PlacePassed | ev.EffectTicked)


def _has(events: Iterable[ev.Event], kind: type[ev.Event]) -> bool:
    return any(isinstance(event, kind) for event in events)


def _secrets(vitals: Vitals) -> tuple[bool, str]:
    return vitals.hidden, vitals.alias
