"""Collects a sheet of rolls down a table's "roll" column: Enter and ↓ move to the next player's row."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any

from PySide6.QtCore import QModelIndex, QObject
from PySide6.QtWidgets import QLineEdit

from druzhina_core.dice.expression import Rolled
from druzhina_core.dice.typed import read_typed
from druzhina_core.play.attempt import Review, RollSheet
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.questions import CheckRoll, Roll
from druzhina_gui.desk.desk import Desk
from druzhina_gui.narration.pieces import Part
from druzhina_gui.widgets.rows.columns import Column, Typed
from druzhina_gui.widgets.rows.view import RowView


class RollColumn(QObject):
    """`rows_of` gives the ids of the rows that a roll is for; the first is where it is typed."""

    def __init__(self, desk: Desk, rows_of: Callable[[Roll], Iterable[Hashable]]) -> None:
        super().__init__()
        self.desk = desk
        self.rolls: dict[Hashable, Roll] = {}
        self._given: dict[str, Rolled] = {}
        self._rows_of = rows_of
        self._just_opened = False
        self._typed: Roll | None = None  # In the cell that was edited last.

    def column(self, title: str, width: int, cell: Callable[[Any], Part], stretch: int = 0) -> Column[Any]:
        editor: Typed[Any] = Typed(lambda row: "", self._save, numbers_only=True, offer=self._as_total)
        return Column("roll", title, width, cell, editor, stretch, editable=lambda row: row.id in self.rolls)

    def attach(self, view: RowView[Any]) -> None:
        self.view = view
        self.setParent(view)
        view.entered.connect(self._go_on)
        view.skipped.connect(self._skip)
        view.on_digit = self._start_typing

    def given(self, row: Hashable) -> Rolled | None:
        return self._given.get(self.rolls[row].key) if row in self.rolls else None

    def read(self) -> None:
        """Call before building the rows, and start_if_new after showing them."""
        sheet = self.desk.pending.question if self.desk.pending else None
        was_open = bool(self.rolls)
        rolls, self._given = (sheet.rolls, sheet.given) if isinstance(sheet, RollSheet) else ((), {})
        self.rolls = {row: roll for roll in rolls for row in self._rows_of(roll)}
        self._just_opened = bool(self.rolls) and not was_open

    def start_if_new(self) -> None:
        if self._just_opened:
            self.edit_first_blank()

    def edit_first_blank(self) -> None:
        self._edit_after(-1)

    def _save(self, row: Any, text: str) -> bool:
        """The last die does not finish the action by itself: a click on Cancel saves it too."""
        roll = self._typed = self.rolls[row.id]
        return self.desk.play(lambda session: session.enter(text, roll.key, hold=True))

    def _as_total(self, row: Any, text: str) -> str:
        """A number that the die cannot show, but the roll can make, waits as a total for one more Enter."""
        if roll := self.rolls.get(row.id):
            try:
                read_typed(text, roll.dice, roll.modifier)
            except Refusal as refusal:
                if refusal.reason is Reason.TOTAL_AS_FACE:
                    return f"={text.strip()}"
        return text

    def _go_on(self, index: QModelIndex) -> None:
        typed, self._typed = self._typed, None
        question = self.desk.pending.question if self.desk.pending else None
        if index.column() != self.view.rows.column_of("roll"):
            return
        if isinstance(question, Review) and not isinstance(typed, CheckRoll):  # Checks leave time to overrule one.
            self.desk.play(lambda session: session.choose(question.options[0]))
        elif self.rolls and typed is None:  # Enter on an empty cell does what its button says.
            asked = self.desk.pending
            self.desk.window.accept_question()
            if self.desk.pending is asked:
                self._edit_after(index.row() - 1)
        elif self.rolls:
            self._edit_after(index.row())

    def _skip(self, index: QModelIndex) -> None:
        self._typed = None
        if self.rolls:
            self._edit_after(index.row())

    def _edit_after(self, place: int) -> None:
        for row in self.view.rows.rows[place + 1 :]:
            roll = self.rolls.get(row.id)
            asked = roll is not None and roll.side is not None and self.desk.state.sides[roll.side].ask_rolls
            if roll and asked and row.id == next(iter(self._rows_of(roll))) and roll.key not in self._given:
                self._typed = None
                self.view.edit_cell(row.id, "roll")
                return
        self.desk.window.focus_question()

    def _start_typing(self, digit: str) -> bool:
        place = self.view.currentIndex().row()
        if place < 0 or self.view.rows.rows[place].id not in self.rolls:
            return False
        self.view.edit_cell(self.view.rows.rows[place].id, "roll")
        if isinstance(editor := self.view.focusWidget(), QLineEdit):
            editor.insert(digit)
        return True
