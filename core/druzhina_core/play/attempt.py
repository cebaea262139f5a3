"""One run of a command against the answers given so far. Pausing is re-running."""

from collections.abc import Sequence
from random import Random
from typing import Protocol, get_args

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.dice.expression import Rolled
from druzhina_core.dice.notation import parse
from druzhina_core.dice.rolling import roll
from druzhina_core.dice.typed import read_typed, read_with_one_off
from druzhina_core.model.commands import Command
from druzhina_core.model.condition import Advantage
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.events import Event
from druzhina_core.model.party import Shelf
from druzhina_core.play.journal import Answer, Draft
from druzhina_core.refusal import Refusal
from druzhina_core.rules.base.modifiers import with_advantages
from druzhina_core.rules.base.questions import (
    CheckRoll,
    Choice,
    CounterChoice,
    D20Roll,
    ItemRoll,
    ParryRoll,
    Prompt,
    Question,
    Roll,
)
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.dispatch import run_rule


class Discard(Choice, frozen=True):
    """May this command take the place of the unfinished one beneath it?"""

    keyed = "discard"


class Review(Choice, frozen=True):
    """Nothing is left to ask after a reopening or an edit, but only the GM applies an action."""

    keyed = "review"


class Stuck(Question, frozen=True):
    """An edit has made the waiting command impossible. It is kept, so that undoing the edit revives it."""

    refusal: Refusal


class RollSheet(Question, frozen=True):
    """Rolls collected in one pass, with those given so far by key."""

    rolls: tuple[Roll, ...]
    given: dict[str, Rolled]

    @property
    def blanks(self) -> list[Roll]:
        return [question for question in self.rolls if question.key not in self.given]


class Attempt(Struct, frozen=True, kw_only=True):
    """How far the command got. It is finished when there is no question."""

    command: Command
    question: Question | None
    state: Encounter
    events: tuple[Event, ...]
    used: tuple[Answer, ...]  # In the order asked.
    known: tuple[Answer, ...]  # Also those for questions not reached yet.
    follow_up: Command | None = None
    reacted: bool = False  # A parry or a counterattack has been offered and answered.


def advantage_key(roll_key: str) -> str:
    return f"advantage:{roll_key}"


def instead_key(parry: ParryRoll) -> str:
    return f"instead:{parry.key}"


def typed_answer(question: Roll, text: str, generator: Random, *, delegates: bool = True) -> Answer:
    if not question.takes_one_off:
        return Answer(question.key, read_typed(text, question.dice, question.modifier))
    typed, one_off = read_with_one_off(text, question.dice, question.modifier)
    rolled = replace(typed or roll(question.dice, generator), one_off=one_off)
    return Answer(question.key, rolled, generated=typed is None and delegates)


def draft_serial(state: Encounter) -> int:
    return state.turns[-1].serial if state.turns else 0


def still_waiting(drafts: tuple[Draft, ...], state: Encounter) -> tuple[Draft, ...]:
    """A draft ends with its turn."""
    alive = {turn.serial for turn in state.turns} or {0}
    return tuple(draft for draft in drafts if draft.turn in alive)


class Deputy(Protocol):
    def instead_of_parry(self, state: Encounter, question: ParryRoll) -> int | None: ...

    def answer(self, state: Encounter, question: Question) -> Answer | None:
        """For those whom the app plays. None leaves the question to the table's usual way."""


class Paused(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


def attempt(
    state: Encounter, shelf: Shelf, draft: Draft, generator: Random | None, deputy: Deputy | None = None
) -> Attempt:
    """Without a generator nothing is rolled, so the result depends on the arguments alone."""
    table = _AnsweringTable(state, shelf, draft.answers, generator, deputy)
    question = follow_up = None
    try:
        if draft.displaces:
            table.choose(Discard(("discard",)))
        follow_up = run_rule(table, draft.command)
    except Paused as pause:
        question = pause.question
    used, known = tuple(table.used.values()), tuple(table.answers.values())
    return Attempt(
        command=draft.command,
        question=question,
        state=table.state,
        events=tuple(table.events),
        used=used,
        known=known,
        follow_up=follow_up,
        reacted=table.reacted,
    )


class _AnsweringTable(Table):
    def __init__(
        self, state: Encounter, shelf: Shelf, answers: Sequence[Answer], generator: Random | None, deputy: Deputy | None
    ) -> None:
        super().__init__(state, shelf)
        self.answers = {answer.key: answer for answer in answers}
        self.used: dict[str, Answer] = {}
        self.generator = generator
        self.deputy = deputy
        self.reacted = False
        # Once the GM lets the app roll for a side, it rolls the rest of that side's dice in this action.
        self.delegated: set[int | None] = {None}

    def roll(self, question: Roll) -> Rolled:
        question = self._with_advantage(question)
        rolled = self._given(question)
        if rolled:
            return rolled
        if self.generator is None or not self._is_automatic(question):
            raise Paused(question)
        rolled = roll(question.dice, self.generator)
        self.answers[question.key] = self.used[question.key] = Answer(question.key, rolled, generated=True)
        return rolled

    def roll_or_decline(self, question: Roll) -> Rolled | None:
        answer = self._answer_to(self._with_advantage(question))
        self.reacted |= answer is not None and isinstance(question, ParryRoll)
        if answer and answer.roll is None:
            self.used[answer.key] = answer
            return None
        return self.roll(question)

    def instead_of_parry(self, question: ParryRoll) -> int | None:
        key = instead_key(question)
        if self.deputy and not {key, question.key} & self.answers.keys():
            index = self.deputy.instead_of_parry(self.state, question)
            self.answers |= {} if index is None else {key: Answer(key, value=str(index), by_app=True)}
        answer = self.answers.get(key)
        if answer is None or answer.value not in map(str, question.instead):
            return None
        self.used[key], self.reacted = answer, True
        return int(answer.value)

    def roll_together(self, questions: Sequence[Roll]) -> list[Rolled]:
        questions = list(map(self._with_advantage, questions))
        given = {question.key: rolled for question in questions if (rolled := self._given(question))}
        if len(given) < len(questions):
            # The players' rolls come first, since those are the ones that get typed; and then in the table's order.
            sides, rows = self.state.sides, {place.who: at for at, place in enumerate(self.state.order)}
            in_rows = sorted(
                questions, key=lambda one: rows.get(one.owner or 0, 0) if isinstance(one, CheckRoll) else 0
            )
            players_first = sorted(in_rows, key=lambda one: one.side is None or not sides[one.side].ask_rolls)
            raise Paused(RollSheet(tuple(players_first), given))
        return list(given.values())

    def roll_for_each(self, questions: Sequence[Roll]) -> list[Rolled]:
        if len(questions) < 2 or (self.generator and all(map(self._is_automatic, questions))):
            return list(map(self.roll, questions))
        return self.roll_together(questions)

    def choose(self, question: Choice) -> str:
        answer = self._answer_to(question)
        if answer is None or answer.value not in question.options:
            raise Paused(question)
        self.used[answer.key] = answer
        self.reacted |= isinstance(question, CounterChoice)
        return answer.value

    def ask(self, question: Prompt) -> str:
        answer = self.answers.get(question.key)
        if answer is None:
            raise Paused(question)
        self.used[answer.key] = answer
        return answer.value

    def _answer_to(self, question: Question) -> Answer | None:
        key = question.key
        if self.deputy and key not in self.answers and (answer := self.deputy.answer(self.state, question)):
            self.answers[key] = answer
        return self.answers.get(key)

    def _is_automatic(self, question: Roll) -> bool:
        side = question.side
        return not question.always_ask and (
            side is None or side in self.delegated or not self.state.sides[side].ask_rolls
        )

    def _with_advantage(self, question: Roll) -> Roll:
        """A12: with the advantage or disadvantage that the GM has given this roll."""
        answer = self.answers.get(advantage_key(question.key))
        if not (answer and isinstance(question, D20Roll)):
            return question
        self.used[answer.key] = answer
        advantages = question.advantages | {advantage for advantage in get_args(Advantage) if advantage == answer.value}
        return replace(question, advantages=advantages, dice=with_advantages(advantages, question.dice.sides[0]))

    def _given(self, question: Roll) -> Rolled | None:
        """The stored roll, if it was made with these dice. A changed modifier keeps the faces."""
        answer = self._answer_to(question)
        if answer is None or answer.roll is None:
            return None
        rolled = answer.roll
        if rolled.dice != question.dice.text:
            if not rolled.faces or isinstance(question, ItemRoll) or parse(rolled.dice).sides != question.dice.sides:
                return None
            rolled = replace(question.dice.rolled(rolled.faces), one_off=rolled.one_off)
        self.used[answer.key] = answer
        if answer.generated and not answer.by_app:
            self.delegated.add(question.side)
        return rolled
