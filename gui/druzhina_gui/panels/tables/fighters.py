"""Rows for combatants, shared by the preparation and fight tables."""

from typing import Any, cast

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Clock, Encounter, Series
from druzhina_gui.desk.desk import Desk
from druzhina_gui.narration.pieces import (
    Line,
)
from druzhina_gui.widgets.rows.columns import Column, Look, Row
from druzhina_gui.widgets.rows.view import RowView


class Fighter(Struct, frozen=True, kw_only=True):
    """Everything that a row shows, so that comparing two tells whether to repaint it."""

    id: int
    one: Combatant
    emblem: int
    side: str
    master: str = ""
    score: int | None = None
    acting: bool = False
    interrupted: bool = False
    series: Series | None = None
    outside_duel: bool = False
    clock: Clock | None = None
    roll: Line | None = None  # Set while initiative or checks are being collected.
    opponents: tuple[str, ...] = ()
    share: int | None = None  # Of the proposal's actions; None for one who cannot be aimed at.
    change: int = 0  # What the last action did to their health.
    fell: bool = False  # In the last action.
    follows: bool = False  # The row stands under their master's.
    within: int | None = None  # The row of their group.
    # Only for a group's row, whose `one` is its first standing member:
    members: "tuple[Fighter, ...]" = ()
    were: int = 0  # With those who are out.
    unfolded: bool = False
    chosen: tuple[int, ...] = ()

    @property
    def who(self) -> tuple[int, ...]:
        """Those whom the row stands for."""
        standing = tuple(row.id for row in self.members if row.one.standing)
        return standing or tuple(row.id for row in self.members) or (self.id,)


def emblems(state: Encounter) -> dict[int, int]:
    return {side: index for index, side in enumerate(state.sides)}


def fighters(state: Encounter, combatants: list[Combatant], rolls: dict[int, Line] | None = None) -> list[Fighter]:
    emblem = emblems(state)
    scores = {place.who: place.score for place in state.order}
    turns = state.turns if state.fighting else ()
    actor = turns[-1].who if turns else None
    interrupted = {turn.who for turn in turns[:-1]}
    series = {who: one for turn in turns for who, one in turn.series.items() if one.goes_on}
    rolls = rolls or {}
    rows = [
        Fighter(
            id=one.id,
            one=one,
            emblem=emblem[one.side],
            side=state.sides[one.side].name,
            master="" if one.master is None else state.name_of(one.master),
            score=scores.get(one.id),
            acting=one.id == actor,
            interrupted=one.id in interrupted,
            series=series.get(one.id),
            roll=rolls.get(one.id),
            clock=state.clocks.get(one.id),
            outside_duel=one.takes_part and state.is_outsider(one),
        )
        for one in combatants
    ]
    return _with_followers(rows)


def _with_followers(rows: list[Fighter]) -> list[Fighter]:
    """Marks the minions who come straight after their master, or after another of the master's minions."""
    leader = None
    for place, row in enumerate(rows):
        if row.master and row.one.master == leader:
            rows[place] = replace(row, follows=True)
        else:
            leader = row.id
    return rows


def look(row: Fighter) -> Look:
    return "current" if row.acting else "plain" if row.one.standing else "fallen" if row.fell else "dim"


class SharedSelectionView(RowView[Row]):
    """A table of combatants, whose selection is the desk's."""

    def __init__(self, desk: Desk, name: str, columns: list[Column[Row]], **options: Any) -> None:
        super().__init__(name, columns, desk.guard, **options)
        self.desk = desk
        self.selection_changed.connect(self._tell_desk)
        self.clicked.connect(self._tell_desk)  # A click on the selected row chooses it anew.
        desk.selection_changed.connect(self._follow_desk)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._show_menu)

    def _show_menu(self, at: QPoint) -> None:
        self.desk.window.show_row_menu(self.viewport().mapToGlobal(at))

    def _edits_several(self) -> bool:
        return len(self.desk.selection) > 1

    def show_rows(self, rows: list[Row]) -> None:
        self.set_rows(rows)
        self._follow_desk()

    def _tell_desk(self) -> None:
        self.desk.select([cast(int, row.id) for row in self.selected()])

    def _follow_desk(self) -> None:
        if self.isVisible():
            self.select(self.desk.selection)
