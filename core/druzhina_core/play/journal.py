"""The entries of an encounter's history, and their stored form."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias, Union

import msgspec
from msgspec import Meta, Struct

from druzhina_core.dice.expression import Rolled
from druzhina_core.model.commands import Command, UpdateParty
from druzhina_core.model.events import Event
from druzhina_core.model.tactics import Wishes

if TYPE_CHECKING:
    AnyCommand: TypeAlias = Command
    AnyEvent: TypeAlias = Event
else:
    # msgspec decodes by tag only through a union of the concrete classes.
    AnyCommand = Union[tuple(Command.__subclasses__())]  # noqa: UP007
    AnyEvent = Union[tuple(Event.__subclasses__())]  # noqa: UP007

Moment: TypeAlias = Annotated[datetime, Meta(tz=True)]
Clock: TypeAlias = Callable[[], datetime]
Move: TypeAlias = Literal["step", "open", "answer", "amend", "cancel"]


class Answer(Struct, frozen=True, gc=False):
    """A roll, or else a chosen option or typed text. An empty value declines an optional roll."""

    key: str
    roll: Rolled | None = None
    value: str = ""
    generated: bool = False
    by_app: bool = False  # For someone whom it plays, so it says nothing of who rolls for their side.


class Replay(Struct, frozen=True):
    command: AnyCommand
    answers: tuple[Answer, ...]
    actor: int | None  # It is made only in their turn.


class Run(Struct, frozen=True):
    """The app plays the foes (G2, G3). It makes the GM's own steps, one after another, until someone must decide."""

    serial: int  # Of the turn in which it began.
    round: int
    first: int  # Who acted then.
    actors: tuple[int, ...]  # Whose turn it has leave to play: one, or the rest of a group.
    on: bool = False  # It goes on to later turns.
    halted: bool = False  # It begins no other turn, even of that group.
    wishes: Wishes = Wishes()
    own_dice: bool = False  # The GM has typed dice, of which these are left:
    d20s: tuple[str, ...] = ()
    amounts: tuple[str, ...] = ()
    replay: tuple[Replay, ...] | None = None  # Only these steps follow.
    reopened: bool = False  # It asks the GM for its choices on a natural 20 or 1.


class Draft(Struct, frozen=True):
    """A command that waits for an answer."""

    command: AnyCommand
    turn: int  # The serial of the turn that it belongs to; 0 outside any.
    answers: tuple[Answer, ...] = ()
    displaces: bool = False  # Finishing it discards the question beneath, so the GM is asked first.
    run: Run | None = None  # It goes on once this is answered.


class Entry(Struct, frozen=True, gc=False):
    """One undoable move: a finished step, or a change to the open question."""

    move: Move
    command: AnyCommand
    answers: tuple[Answer, ...] = ()
    events: tuple[AnyEvent, ...] = ()
    drafts: tuple[Draft, ...] = ()  # All that wait after this move; the last may be open, others are parked.
    at: Moment | None = None  # None for undated play.
    automatic: bool = False  # A take-back that an import made, because another version of the fight pays.
    run: int = 0  # The `serial` of the run in which the app made it.
    joined: bool = False  # One undo takes it back with the entry before.


encode = msgspec.json.Encoder().encode
decode = msgspec.json.Decoder(Entry).decode


def now() -> datetime:
    """With the local offset, so that an evening keeps its date wherever the file is opened."""
    return datetime.now().astimezone()


def played(entries: Sequence[Entry]) -> list[Entry]:
    """The GM's own steps. Merely opening an encounter may update it from the party, on each laptop apart."""
    return [
        one for one in entries if one.move == "step" and not (one.automatic or isinstance(one.command, UpdateParty))
    ]
