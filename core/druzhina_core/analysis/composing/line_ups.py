"""What is asked for, what is offered, and the commands that put it into an encounter."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.analysis.composing.sides import hostile_side, party_in
from druzhina_core.analysis.judging import Judgement
from druzhina_core.analysis.tables import DefaultTable
from druzhina_core.analysis.tally import Verdict
from druzhina_core.model.commands import Add, AddParty, Command
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.party import EMPTY_SHELF, Shelf
from druzhina_core.model.sheet import Sheet
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.party import refresh
from druzhina_core.rules.dispatch import run_rule

Shape: TypeAlias = Literal["band", "horde", "solo"]


class Wish(Struct, frozen=True):
    verdict: Verdict = "fair"
    tags: frozenset[str] = frozenset()  # Each creature has one of them.
    shape: Shape | None = None
    seed: int = 0
    grouped: bool = False  # Copies form a group (G4).


class Line(Struct, frozen=True):
    sheet: Sheet
    count: int


LineUp: TypeAlias = tuple[Line, ...]


class Frame(Struct, frozen=True):
    """What the GM has settled in one offer."""

    pinned: LineUp = ()
    kept: tuple[Sheet, ...] = ()  # They stay, in whatever number fits.
    draws: int | None = None  # How many other creatures join them; None for as many as fit.
    shunned: frozenset[str] = frozenset()  # Names that are not drawn.


class Offer(Struct, frozen=True):
    lines: LineUp
    state: Encounter  # With them in it.
    judgement: Judgement


def mustering(state: Encounter) -> list[Command]:
    """The party comes in, unless the players' side has someone already."""
    return [] if state.members(state.players_side) else [AddParty(state.players_side)]


def mustered(state: Encounter, shelf: Shelf) -> Encounter:
    """The encounter to compose for, with the party as it is now."""
    table = DefaultTable(after(state, mustering(state), shelf), shelf)
    refresh(table)
    if not party_in(table.state):
        raise Refusal(Reason.NOBODY_CAN_FIGHT)
    return table.state


def adding(state: Encounter, lines: Iterable[Line], *, grouped: bool) -> list[Command]:
    """Each copy has the mean of its health dice: rolled health would make another fight than the one judged."""
    side = hostile_side(state)
    if side is None:
        raise Refusal(Reason.NO_HOSTILE_PAIR)
    return [
        Add(replace(line.sheet, health_dice=""), side, line.count, group=grouped and line.count > 1) for line in lines
    ]


def after(state: Encounter, commands: Sequence[Command], shelf: Shelf = EMPTY_SHELF) -> Encounter:
    table = DefaultTable(state, shelf)
    for command in commands:
        run_rule(table, command)
    return table.state
