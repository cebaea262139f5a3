"""The app plays the foes (G2 to G5): the steps that one key makes, and where they stop."""

import re
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from druzhina_core.analysis.proposal import propose
from druzhina_core.analysis.tables import DefaultTable
from druzhina_core.analysis.tactics import Tactician, parries
from druzhina_core.dice.rolling import roll
from druzhina_core.dice.typed import read_with_one_off
from druzhina_core.model import events as ev
from druzhina_core.model.apply import apply_all
from druzhina_core.model.combatant import FALLEN
from druzhina_core.model.commands import Command, NextTurn, Use
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.party import Shelf
from druzhina_core.model.tactics import Wishes
from druzhina_core.model.terms import total
from druzhina_core.play.attempt import Attempt, Paused, attempt, draft_serial, still_waiting, typed_answer
from druzhina_core.play.journal import Answer, Draft, Entry, Replay, Run
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base import questions as q
from druzhina_core.rules.base.modifiers import with_advantages
from druzhina_core.rules.fight.abilities import parts_of
from druzhina_core.rules.fight.attacks import plan_swing, swing_of
from druzhina_core.rules.fight.deeds import offers
from druzhina_core.rules.fight.ending import proposed_ending
from druzhina_core.rules.fight.turn_order import app_acts, can_play_on, still_to_act

_USUAL = (q.CriticalChoice, q.MishapChoice)  # G2: more damage, and lost balance.


def begun(state: Encounter, wishes: Wishes, dice: str, *, on: bool) -> Run:
    if state.actor is None or proposed_ending(state) or not (can_play_on(state) and (on or app_acts(state))):
        raise Refusal(Reason.NO_PROPOSAL)
    run = Run(draft_serial(state), state.round, state.actor, _actors(state), on, wishes=wishes)
    if not dice.strip():
        return run
    first, parted, second = dice.partition(";")
    swings = planned_swings(state, propose(state, wishes).uses)
    words, wanted = dice_words(first), sum(len(with_advantages(swing.advantages).sides) for swing in swings)
    if parted and len(words) > wanted:
        raise Refusal(Reason.WRONG_DICE_COUNT, given=len(words), needed=wanted)
    left = words[:wanted]
    for swing in swings:  # A slip is refused now, and not after a player has answered.
        die = with_advantages(swing.advantages)
        if left:
            read_with_one_off(_take(left, len(die.sides)), die, total(swing.bonus))
    return replace(run, own_dice=True, d20s=tuple(words[:wanted]), amounts=(*words[wanted:], *dice_words(second)))


def planned_swings(state: Encounter, uses: Sequence[Use]) -> list[ev.Swing]:
    """The attack rolls that these would make if all went on to the end."""
    swings = []
    for use in uses:
        user = state.combatants[use.user]
        ability = user.sheet.abilities[use.ability]
        if ability.is_blow:
            swing = plan_swing(state, use)
            swings += [swing] * (1 if swing.blow > 1 else swing.length)
            continue
        for number, part in enumerate(parts_of(user, ability)):
            aimed = use.targets if part.aim == "several" else [use.targets[number % len(use.targets)]]
            swings += [swing_of(state, user, state.combatants[who], part) for who in aimed if part.is_rolled]
    return swings


def reopened(entries: Sequence[Entry], state: Encounter) -> Run:
    """The steps that follow a reopened one are made again with their dice, for as long as they still fit."""
    later, then = [], state
    for step in (one for one in entries if one.move == "step"):
        later.append(Replay(step.command, tuple(filter(_stays, step.answers)), then.actor))
        then = apply_all(then, step.events)
    return Run(entries[0].run, state.round, state.actor or 0, (), replay=tuple(later[1:]), reopened=True)


def _actors(state: Encounter) -> tuple[int, ...]:
    return (state.actor or 0, *(one.id for one in still_to_act(state) if one.id != state.actor))


def single(state: Encounter, command: Use) -> Run:
    return Run(draft_serial(state), state.round, command.user, (), replay=(Replay(command, (), state.actor),))


def has_usual_choice(entry: Entry) -> bool:
    return any(answer.by_app and not _stays(answer) for answer in entry.answers)


def _stays(answer: Answer) -> bool:
    return not answer.key.startswith(tuple(kind.keyed.partition("{")[0] for kind in _USUAL))


class Runner:
    """One go of a run: from a key, or from an answer, to where it stops."""

    def __init__(self, state: Encounter, shelf: Shelf, run: Run, generator: Random, *, strict: bool = False) -> None:
        """With `strict`, a typed die that does not fit is refused. Otherwise the GM is asked for that roll."""
        self._table = DefaultTable(state, shelf)
        self._tactician = Tactician(self._table)
        self._run, self._generator, self._strict = run, generator, strict
        self._d20s, self._amounts = list(run.d20s), list(run.amounts)
        self._bosses = any(one.sheet.has_deeds for one in state.combatants.values())

    @property
    def run(self) -> Run:
        return replace(self._run, d20s=tuple(self._d20s), amounts=tuple(self._amounts))

    def attempt(self, draft: Draft) -> Attempt:
        return attempt(self._table.state, self._table.shelf, draft, self._generator, self)

    def go_on(self, drafts: tuple[Draft, ...], after: Attempt | None = None) -> list[Entry]:
        """`after` is the step that an answer has just finished. Its turn's end is undone with it, and the rest apart."""
        entries: list[Entry] = []
        if after:
            self._take_in(after)
        while not (drafts and drafts[-1].turn == draft_serial(self._table.state)) and (draft := self._next()):
            try:
                result = self.attempt(draft)
            except Refusal:
                if not self._run.reopened:
                    raise
                break  # The GM's new choice has changed what this step was about.
            acts = not isinstance(draft.command, NextTurn)
            joined = bool(entries) if after is None else not acts
            after = None if acts else after
            entry = Entry("step", draft.command, run=self._run.serial, joined=joined)
            if result.question:
                waiting = replace(draft, answers=result.known, run=self.run)
                return [*entries, replace(entry, move="open", drafts=(*drafts, waiting))]
            drafts = still_waiting(drafts, result.state)
            entries.append(replace(entry, answers=result.used, events=result.events, drafts=drafts))
            self._take_in(result)
        return entries

    def _take_in(self, result: Attempt) -> None:
        state = self._table.state = result.state
        self._tactician.lineup.forget()
        self._bosses |= any(isinstance(event, ev.Summoned) for event in result.events)
        for event in result.events:
            if isinstance(event, ev.CueFired):
                self._run = replace(self._run, halted=True)
            elif isinstance(event, ev.StatusChanged) and event.status in FALLEN and _is_ours(state, event.who):
                by_deed = any(isinstance(one, ev.Intervened) for one in result.events)
                self._run = replace(self._run, on=False, halted=self._run.halted or by_deed)  # A group's turn goes on.

    def _next(self) -> Draft | None:
        state, run = self._table.state, self._run
        if run.replay is not None:
            self._run = replace(run, replay=run.replay[1:])
            step = run.replay[0] if run.replay and not proposed_ending(state) else None
            return (
                Draft(step.command, draft_serial(state), step.answers) if step and step.actor == state.actor else None
            )
        command = self._command(state)
        return Draft(command, draft_serial(state)) if command else None

    def _command(self, state: Encounter) -> Command | None:
        run, actor = self._run, state.combatants.get(state.actor or 0)
        if actor is None or not state.fighting or proposed_ending(state):
            return None
        first = draft_serial(state) == run.serial
        begins = actor.id not in state.turns[-1].series and not state.turns[-1].used
        if begins and (run.halted or not (first or self._may_begin(state))):
            return None
        if not begins and not (first or actor.id in run.actors or self._may_begin(state)):  # A turn that resumes.
            return None
        use = next(self._tactician.turn(actor.id, run.wishes), None) if state.app_plays(actor) else None
        if not (use or first or not begins or (actor.id in run.wishes.who and run.wishes.targets)):
            return None
        if deed := self._deed(state) if begins or not use else None:
            return deed
        if actor.id not in run.actors:
            self._run = replace(run, actors=_actors(state))
        return use or NextTurn()

    def _deed(self, state: Encounter) -> Use | None:
        """S14. Only playing on acts for someone whose turn it is not."""
        bosses = (one for one, _ in offers(state) if state.app_plays(one)) if self._run.on and self._bosses else ()
        return next(filter(None, (self._tactician.deed(one.id) for one in bosses if not one.hidden)), None)

    def instead_of_parry(self, state: Encounter, question: q.ParryRoll) -> int | None:
        return self._tactician.reaction(state, question) if state.app_plays(state.get(question.who)) else None

    def _may_begin(self, state: Encounter) -> bool:
        """G3."""
        run, actor = self._run, state.get(state.actor or 0)
        round_is_over = state.round > run.round + (run.first not in state.passed)
        if run.halted or round_is_over or not state.app_plays(actor):
            return False
        return actor.id in run.actors or (run.on and not actor.hidden)

    def answer(self, state: Encounter, question: q.Question) -> Answer | None:
        one = state.combatants.get(question.owner or 0)
        if one is None or not state.app_plays(one):
            return None
        answer = Answer(question.key, by_app=True)
        if isinstance(question, q.ParryRoll) and not parries(state, one):
            return answer
        if isinstance(question, q.Roll):
            if typed := self._typed(state, question):
                return typed
            if self._run.own_dice and one.id == state.actor and state.sides[one.side].ask_rolls:
                return None
            return replace(answer, roll=roll(question.dice, self._generator), generated=True)
        if isinstance(question, q.CounterChoice):
            return replace(answer, value=self._tactician.counter(state, question))
        if isinstance(question, q.TargetChoice):
            self._tactician.lineup.forget()
            wishes = self._run.wishes
            return replace(answer, value=str(next(iter(self._tactician.targets(state, one, wishes, 1)), "stop")))
        usual = isinstance(question, _USUAL) and not self._run.reopened
        return replace(answer, value=question.options[0]) if usual and isinstance(question, q.Choice) else None

    def _typed(self, state: Encounter, question: q.Roll) -> Answer | None:
        """The GM's dice are for the actor's own attacks and amounts."""
        swing = getattr(question, "swing", None)
        if question.owner != state.actor or (swing and swing.counter):
            return None
        is_amount = isinstance(question, q.DamageRoll | q.OutcomeRoll) and "effect" not in question.key
        words = self._d20s if isinstance(question, q.AttackRoll) else self._amounts if is_amount else []
        try:
            return typed_answer(question, _take(words, len(question.dice.sides)), self._generator) if words else None
        except Refusal:
            if self._strict:
                raise
            words.clear()
            raise Paused(question) from None


def _is_ours(state: Encounter, who: int) -> bool:
    one = state.combatants.get(who)
    return one is not None and state.sides[one.side].players and not one.summoned


def dice_words(text: str) -> list[str]:
    return re.sub(r"=\s+", "=", text).replace(",", " ").split()


def _take(words: list[str], dice: int) -> str:
    """A face for each die, or else one total."""
    count = 1 if words[0].startswith("=") or len(words) < dice else dice
    taken, words[:] = words[:count], words[count:]
    return " ".join(taken)
