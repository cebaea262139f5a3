"""The one door through which an encounter changes: commit first, and only then show."""

import logging
from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Literal

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.dice.rolling import roll
from druzhina_core.model.apply import apply_all
from druzhina_core.model.changes import checked
from druzhina_core.model.commands import (
    AddAsLeft,
    Command,
    GiveOrder,
    RollFates,
    RunAgain,
    StartDuel,
    StartFight,
    Use,
    is_blow,
)
from druzhina_core.model.condition import Advantage
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.events import Arrived, ResultsApplied
from druzhina_core.model.limits import check_limits
from druzhina_core.model.party import Shelf
from druzhina_core.model.tactics import Wishes
from druzhina_core.play.attempt import (
    Attempt,
    Review,
    RollSheet,
    Stuck,
    advantage_key,
    attempt,
    draft_serial,
    instead_key,
    still_waiting,
    typed_answer,
)
from druzhina_core.play.history import History
from druzhina_core.play.journal import Answer, Clock, Draft, Entry, Run, now
from druzhina_core.play.sittings import Sitting, extended
from druzhina_core.play.soundness import state_after
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.questions import Choice, D20Roll, ParryRoll, Prompt, Question, Roll, TextPrompt
from druzhina_core.rules.dispatch import displaces_question
from druzhina_core.rules.roster.rerunning import with_members

if TYPE_CHECKING:
    from druzhina_core.play.running import Runner


class Change(Struct, frozen=True, kw_only=True):
    """One transaction: move the head, after replacing all entries past `keep` if that is set."""

    head: int
    steps: int
    state: Encounter
    applied: tuple[int, Entry] | None  # The step whose payout counts, with its position.
    sittings: tuple[Sitting, ...]
    played: Sequence[Entry]  # All up to the head, while a payout counts.
    keep: int | None = None
    entries: Sequence[Entry] = ()


class Session:
    """Every method either commits through `save` or raises Refusal and changes nothing.

    Method           From      The rule    The journal gains              Then
    do               any       finishes    "step"                         the question beneath, or its follow-up
    do               any       asks        "open"                         asking; it replaces an unanswered one of its kind
    roll, enter,     asking    asks again  "answer"                       asking
    choose, decline  asking    finishes    "step", in place of its run    as after `do`
    play             idle      -           steps, perhaps an "open"       where the run stops; an answer resumes it
    give_order       asking    asks again  "step", then as for an answer  asking, or as after `do`
    amend            asking    -           "amend"                        asking, with the same dice
    advantage        asking    -           "answer"                       asking, with the same dice
    cancel           asking    -           "cancel", or loses its "open"  the question beneath, if any
    reopen           any       -           "open" and "answer"s           asking, in place of the last step
    aim              asking    -           nothing, until the next move   asking, about another target
    undo, redo       any       -           nothing; the head moves        whatever waited at that entry
    """

    def __init__(
        self,
        save: Callable[[Change], None],
        shelf: Shelf,
        history: History | None = None,
        head: int = 0,
        generator: Random | None = None,
        clock: Clock = now,
    ) -> None:
        self._save = save
        self.shelf = shelf
        self.generator = generator or Random()
        self.clock = clock
        self.history = history or History()

        self._settle(head, self.history.state_at(head))

    @cached_property
    def pending(self) -> Attempt | None:
        """Worked out on first use, so that opening an encounter runs no rule."""
        opened = self._open(self.drafts)
        return _preview(self.state, self.shelf, opened[-1]) if opened else None

    @property
    def question(self) -> Question | None:
        return self.pending.question if self.pending else None

    @property
    def last(self) -> Entry | None:
        """The move that undo would take back. Creating the encounter is not one."""
        return self.history.entries[self.head - 1] if self.head > 1 else None

    @property
    def undone(self) -> Entry | None:
        """The move that redo would bring back."""
        return self.history.entries[self.head] if self.head < len(self.history.entries) else None

    @property
    def can_reopen(self) -> bool:
        return self._reopenable() is not None

    def last_run(self) -> range:
        """The entries of the run that has just stopped or paused, with the players' answers in between."""
        entries, start = self.history.entries, self.head
        while start and entries[start - 1].move in ("answer", "amend", "cancel"):
            start -= 1
        run = entries[start - 1].run if start else 0
        while run and (entries[start - 1].run == run or entries[start - 1].move != "step"):
            start -= 1
        return range(start, self.head) if run else range(0)

    def as_prepared(self) -> Encounter:
        """The last state before anything was fought, in which those who have joined the party since are its members."""
        starts = (step[0][1] for step in self.history.steps(self.head) if step[-1][2].stage != "prep")
        return with_members(next(starts, self.state), self.state, self.shelf)

    def do(self, command: Command, *, joined: bool = False) -> None:
        """With `joined`, one undo takes it back with the move before."""
        command = checked(Entry("open", command)).command
        beneath, keep = self.drafts, self.head
        displaces = False
        if self.pending:
            opened = self.drafts[-1]
            takes_over = displaces_question(self.state, command)
            unapplied = isinstance(self.question, Review) and not isinstance(command, Use)  # It has no dice to lose.
            if not (opened.answers or unapplied) and (takes_over or self._alike(opened.command, command)):
                beneath, keep = beneath[:-1], self._start_of_question()
            displaces = takes_over and (unapplied or any(draft.answers for draft in self._open(beneath)))
        draft = Draft(command, draft_serial(self.state), displaces=displaces)
        self._advance("open", beneath, draft, keep, joined=joined)

    def do_together(self, commands: Sequence[Command]) -> None:
        """Commands that ask nothing, in one transaction and as one undo."""
        state, steps = self.state, list[Entry]()
        for command in commands:
            result = attempt(state, self.shelf, Draft(command, draft_serial(state)), None)
            assert result.question is None
            self._check_limits(result, is_new=True)
            if result.events:
                steps.append(Entry("step", command, (), result.events, self.drafts, joined=bool(steps)))
            state = result.state
        self._commit(self.head, steps)

    def play(self, wishes: Wishes, dice: str = "", *, on: bool = False) -> None:
        """G2: accepts the proposal and passes the turn. With `on`, turn after turn (G3). `dice` are the GM's own."""
        from druzhina_core.play.running import begun

        if self.pending:
            raise Refusal(Reason.NO_PROPOSAL)
        check_limits({"dice": dice})
        self._commit(self.head, self._runner(begun(self.state, wishes, dice, on=on), strict=True).go_on(self.drafts))

    def intervene(self, command: Use) -> None:
        """S14: a deed between turns. The app rolls for one whom it plays."""
        from druzhina_core.play.running import single

        if self.pending or not self.state.app_plays(self.state.get(command.user)):
            self.do(command)
        else:
            self._commit(self.head, self._runner(single(self.state, command)).go_on(self.drafts))

    def give_order(self, command: GiveOrder) -> None:
        """G6, from the question itself, which then goes on under the new order."""
        head, draft = self.head, self._draft()
        result = attempt(self.state, self.shelf, Draft(command, draft.turn), None)
        if result.events:
            self._commit(head, [Entry("step", command, (), result.events, self.drafts, run=_serial_of(draft.run))])
        self._advance("answer", self.drafts[:-1], draft, self.head, joined=self.head > head)

    def amend(self, command: Command) -> None:
        """Change what the open question is about, such as its weapon or target, and keep its dice."""
        draft = replace(self._draft(), command=checked(Entry("amend", command)).command)
        self._check_limits(attempt(self.state, self.shelf, draft, None), is_new=True)
        drafts = (*self.drafts[:-1], draft)
        if self.last and self.last.move in ("open", "amend") and not draft.answers:
            self._commit(self.head - 1, [Entry(self.last.move, command, drafts=drafts)])
        else:
            self._commit(self.head, [Entry("amend", command, drafts=drafts)])

    def aim(self, command: Command | None) -> None:
        """As `amend`, but it only follows the selection: the next move saves it, and None takes it back."""
        drafts = self._drafts_at(self.head)
        if command:
            draft = replace(self._draft(), command=command)
            attempt(self.state, self.shelf, draft, None)
            drafts = (*drafts[:-1], draft)
        self.drafts = drafts
        self.__dict__.pop("pending", None)

    def roll(self) -> None:
        """Let the app roll the open question, or all the blanks of a roll sheet."""
        question = self.question
        if not isinstance(question, Roll | RollSheet):
            raise Refusal(Reason.NO_QUESTION)
        rolls = question.blanks if isinstance(question, RollSheet) else [question]
        # Blanks of a sheet do not hand a side's later rolls, such as ties, over to the app.
        delegates = isinstance(question, Roll)
        self._answer(*(Answer(one.key, roll(one.dice, self.generator), generated=delegates) for one in rolls))

    def advantage(self, advantage: Advantage | None, keys: Sequence[str] = ()) -> None:
        """Advantage, disadvantage or neither, for the open d20. `keys` pick rolls of a sheet; by default, its blanks."""
        question = self.question
        rolls = (
            [one for one in question.rolls if one.key in keys] or question.blanks
            if isinstance(question, RollSheet)
            else [question]
        )
        answers = [Answer(advantage_key(one.key), value=advantage or "") for one in rolls if isinstance(one, D20Roll)]
        if not answers:
            raise Refusal(Reason.NO_QUESTION)
        draft = self._with_answers(answers)
        self._commit(self.head, [Entry("answer", draft.command, drafts=(*self.drafts[:-1], draft))])

    def enter(self, text: str, key: str = "", *, hold: bool = False) -> None:
        """Typed dice, or the text that a prompt asks for. `key` picks a roll of a sheet.

        With `hold`, an action that has all its answers still waits for the GM to apply it.
        """
        question = self.question
        if isinstance(question, RollSheet):
            rolls = [one for one in question.rolls if one.key == key] if key else question.blanks
            question = rolls[0] if rolls else None
        if isinstance(question, Roll):
            self._answer(typed_answer(question, text, self.generator, delegates=not key), hold=hold)
        elif isinstance(question, TextPrompt) and not text.strip():
            raise Refusal(Reason.TEXT_NEEDED)
        elif isinstance(question, Prompt):
            check_limits({"text": text.strip()})
            self._answer(Answer(question.key, value=text.strip()))
        else:
            raise Refusal(Reason.NO_QUESTION)

    def choose(self, option: str, dice: str = "") -> None:
        """`dice` are typed for the roll that the option leads to."""
        question = self.question
        if not isinstance(question, Choice):
            raise Refusal(Reason.NO_QUESTION)
        if option not in question.options:
            raise Refusal(Reason.NO_SUCH_OPTION)
        if isinstance(question, Review):
            self._answer()
            return
        answers = [Answer(question.key, value=option)]
        if dice.strip():
            following = attempt(self.state, self.shelf, self._with_answers(answers), None).question
            if not isinstance(following, Roll):
                raise Refusal(Reason.NO_QUESTION)
            answers.append(typed_answer(following, dice, self.generator))
        self._answer(*answers)

    def react(self, ability: int) -> None:
        """S14: with this ability, in place of the parry."""
        question = self.question
        if not (isinstance(question, ParryRoll) and ability in question.instead):
            raise Refusal(Reason.NO_SUCH_OPTION)
        self._answer(Answer(instead_key(question), value=str(ability)))

    def decline(self) -> None:
        if not isinstance(self.question, ParryRoll):
            raise Refusal(Reason.NO_QUESTION)
        self._answer(Answer(self.question.key))

    def cancel(self) -> None:
        """Drop the open question. If dice were rolled for it, that can be undone."""
        draft = self._draft()
        start = self._start_of_question()
        if not draft.answers and self._drafts_at(start) == self.drafts[:-1]:
            self._commit(start, [])
        else:
            self._commit(self.head, [Entry("cancel", draft.command, drafts=self.drafts[:-1])])

    def undo(self) -> None:
        self.undo_to(self._start_of_move())

    def undo_to(self, head: int) -> None:
        """Keeps that many entries. Redo brings the rest back."""
        if 1 <= head < self.head:
            self._move_head(head, self.history.state_at(head))

    def redo(self) -> None:
        entries, head = self.history.entries, self.head + 1
        while head < len(entries) and entries[head].joined:
            head += 1
        if self.undone:
            self._move_head(
                head, apply_all(self.state, (one for entry in entries[self.head : head] for one in entry.events))
            )

    def reopen(self) -> None:
        """Turn the last step back into a question: its dice stay, and its choices are asked again.

        Of the app's steps it is the first with a natural 20 or 1, and those after it then follow with their dice.
        """
        position = self._reopenable()
        if position is None:
            raise Refusal(Reason.NOTHING_TO_REOPEN)
        step, state, run = self.history.entries[position], self.history.state_at(position), None
        if step.run:
            from druzhina_core.play.running import reopened

            run = reopened(self.history.entries[position : self.head], state)
        serial = draft_serial(state)
        beneath = self._drafts_at(position)
        if beneath and beneath[-1].turn == serial and self._alike(beneath[-1].command, step.command):
            beneath = beneath[:-1]
        dice = tuple(answer for answer in step.answers if answer.roll)
        rolled = {advantage_key(answer.key) for answer in dice}
        advantages = tuple(answer for answer in step.answers if answer.key in rolled)
        # One entry for each roll, so that undo can take back a mistyped one.
        in_one_pass = isinstance(step.command, StartFight | StartDuel | RollFates)
        counts = (0, len(dice)) if in_one_pass else range(len(dice) + 1)
        entries = [
            Entry(
                "answer" if count else "open",
                step.command,
                drafts=(*beneath, Draft(step.command, serial, advantages + dice[:count], run=run)),
                run=step.run,
            )
            for count in counts
        ]
        self._commit(position, entries)

    def _start_of_move(self) -> int:
        position = self.head - 1
        while position > 1 and self.history.entries[position].joined:
            position -= 1
        return position

    def _reopenable(self) -> int | None:
        last, entries = self.last, self.history.entries
        if last is None or last.move != "step":
            return None
        if not last.run:
            return self.head - 1 if last.answers else None
        from druzhina_core.play.running import has_usual_choice

        steps = [at for at in self.last_run() if entries[at].answers]
        return next((at for at in steps if has_usual_choice(entries[at])), steps[-1] if steps else None)

    def _runner(self, run: Run, *, strict: bool = False) -> "Runner":
        from druzhina_core.play.running import Runner  # With the tactics and the odds, which the start does not need.

        return Runner(self.state, self.shelf, run, self.generator, strict=strict)

    def _alike(self, one: Command, other: Command) -> bool:
        return type(one) is type(other) and is_blow(one, self.state) == is_blow(other, self.state)

    def _with_answers(self, answers: Sequence[Answer]) -> Draft:
        draft = self._draft()
        return replace(draft, answers=tuple({answer.key: answer for answer in (*draft.answers, *answers)}.values()))

    def _answer(self, *answers: Answer, hold: bool = False) -> None:
        if self.drafts != self._drafts_at(self.head):  # The aim is saved first, so that undoing the die keeps it.
            self.amend(self.drafts[-1].command)
        self._advance("answer", self.drafts[:-1], self._with_answers(answers), self.head, hold=hold)

    def _advance(
        self,
        move: Literal["open", "answer"],
        beneath: tuple[Draft, ...],
        draft: Draft,
        keep: int,
        *,
        hold: bool = False,
        joined: bool = False,
    ) -> None:
        runner = self._runner(draft.run) if draft.run else None
        result = runner.attempt(draft) if runner else attempt(self.state, self.shelf, draft, self.generator)
        self._check_limits(result, is_new=move == "open")
        if (
            move == "open"
            and isinstance(draft.command, Use)
            and not (result.question or is_blow(draft.command, self.state))
        ):
            result, hold = attempt(self.state, self.shelf, draft, None), True  # One key alone never uses an ability.
        if result.question or hold:
            drafts = (*beneath, replace(draft, answers=result.known, run=runner.run if runner else None))
            self._commit(keep, [Entry(move, draft.command, drafts=drafts, run=_serial_of(draft.run), joined=joined)])
            return
        if not result.events and move == "open":
            return
        if displaces_question(self.state, draft.command):
            beneath = tuple(other for other in beneath if other.turn != draft.turn)
        if result.follow_up and not runner:
            beneath += (Draft(result.follow_up, _serial_for(result.follow_up, result.state)),)
        drafts = still_waiting(beneath, result.state)
        # The finished step stands in for the answers that led to it.
        keep = self._start_of_question() if move == "answer" else keep
        step = Entry(
            "step", draft.command, result.used, result.events, drafts, run=_serial_of(draft.run), joined=joined
        )
        self._commit(keep, [step, *(runner.go_on(drafts, result) if runner else ())])

    def _check_limits(self, result: Attempt, *, is_new: bool) -> None:
        """What comes from the party or from an earlier encounter is stored already."""
        if isinstance(result.command, RunAgain | AddAsLeft):
            return

        def stored() -> list[object]:
            return [self.state, *self.shelf.party().values(), *self.shelf.bestiary(), *self.shelf.loot_table()]

        if not any(isinstance(event, Arrived) for event in result.events):
            check_limits(result.state, self.state, stored)
        if is_new:  # It is saved too, and some of it reaches only the log.
            check_limits(result.command, stored=lambda: [*stored(), result.state])

    def _commit(self, keep: int, entries: list[Entry]) -> None:
        entries = [checked(replace(entry, at=self.clock())) for entry in entries]  # As they would be reloaded.
        same_steps = self.history.steps_at(keep) == self.history.steps_at(self.head)
        state = self.state if same_steps else self.history.state_at(keep)
        for entry in entries:
            state = state_after(state, entry)
        change = change_to(self.history, keep, state, entries)
        self._save(replace(change, keep=keep, entries=entries))
        self.history.rewrite(keep, entries)
        self._settle(change.head, state)

    def _move_head(self, head: int, state: Encounter) -> None:
        self._save(change_to(self.history, head, state))
        self._settle(head, state)

    def _settle(self, head: int, state: Encounter) -> None:
        self.damage: Refusal | None = None  # Why the stored journal was read only in part, until the next write.
        self.head = head
        self.state = state
        self.drafts = self._drafts_at(head)
        self.__dict__.pop("pending", None)

    def _drafts_at(self, position: int) -> tuple[Draft, ...]:
        return self.history.entries[position - 1].drafts if position else ()

    def _open(self, drafts: tuple[Draft, ...]) -> list[Draft]:
        """Those of the current turn; the rest are parked with interrupted turns."""
        return [draft for draft in drafts if draft.turn == draft_serial(self.state)]

    def _draft(self) -> Draft:
        if self.pending is None:
            raise Refusal(Reason.NO_QUESTION)
        return self.drafts[-1]

    def _start_of_question(self) -> int:
        """The position before the latest run of entries that only opened or answered the open question."""
        position = self.head
        while position:
            entry = self.history.entries[position - 1]
            if entry.move in ("step", "cancel"):
                break
            position -= 1
            if entry.move == "open":
                break
        return position


def change_to(history: History, keep: int, state: Encounter, entries: Sequence[Entry] = ()) -> Change:
    played = [*history.entries[:keep], *entries] if state.results.paid else []
    return Change(
        head=keep + len(entries),
        steps=history.steps_at(keep) + sum(entry.move == "step" for entry in entries),
        state=state,
        applied=applying_step(played),
        played=played,
        sittings=extended(history.sittings_at(keep), entries),
    )


def applying_step(entries: Sequence[Entry]) -> tuple[int, Entry] | None:
    for position in reversed(range(len(entries))):
        if any(isinstance(event, ResultsApplied) for event in entries[position].events):
            return position, entries[position]
    return None


def _serial_of(run: Run | None) -> int:
    return run.serial if run else 0


def _serial_for(follow_up: Command, state: Encounter) -> int:
    """The next blow of a series waits with its own turn, even if the last blow got that interrupted."""
    attacker = follow_up.user if isinstance(follow_up, Use) else None
    for turn in reversed(state.turns):
        if turn.who == attacker or attacker in turn.series:
            return turn.serial
    return draft_serial(state)


def _preview(state: Encounter, shelf: Shelf, draft: Draft) -> Attempt:
    try:
        result = attempt(state, shelf, draft, None)
    except Refusal as refusal:
        stuck = Stuck(refusal)
    except Exception as error:  # A fault in a rule may cost the question, but never the encounter.
        logging.getLogger("druzhina").exception("a rule failed on an open question")
        stuck = Stuck(Refusal(Reason.RULE_FAILED, cause=type(error).__name__))
    else:
        return result if result.question else replace(result, question=Review(("apply",)))
    return Attempt(command=draft.command, question=stuck, state=state, events=(), used=(), known=draft.answers)
