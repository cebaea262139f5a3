"""The fight tab: everyone in turn order."""

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from druzhina_core.model.commands import SetInitiative
from druzhina_core.model.events import InitiativeRolled
from druzhina_core.play.attempt import RollSheet
from druzhina_core.rules.questions import InitiativeRoll
from druzhina_gui.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration import arithmetic, terms
from druzhina_gui.narration.pieces import Line, Part, Pill, Text, line, muted
from druzhina_gui.tables.columns import Column, Typed
from druzhina_gui.tables.fighters import Fighter, FighterColumns, FighterTable, fighters
from druzhina_gui.widgets.fields import read_whole
from druzhina_gui.widgets.layouts import column
from druzhina_gui.widgets.screen import Screen

_REACTION_MARKS = {"ready": "●", "spent": "○", "lost": "×"}


class CombatScreen(Screen):
    sheet_filled = Signal()  # The last of the players' initiative dice has been typed or skipped.

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._actor: int | None = None
        self._rolls: dict[int, InitiativeRoll] = {}
        self.table = FighterTable(desk, self._columns())
        self.table.entered.connect(self._to_next_roll)
        self.setLayout(column(self.table))

    def take_focus(self) -> None:
        self.table.setFocus()

    def refresh(self) -> None:
        state = self.desk.state
        was_collecting = bool(self._rolls)
        shown = self._read_sheet()
        self.table.show_fighters(fighters(state, state.in_order(), shown))
        self.table.show_column("roll", bool(shown))
        self.table.show_column("initiative", not shown)
        self.table.show_column("reaction", state.rules.series_and_reactions and not shown)
        self.table.show_column("stamina", state.rules.series_and_reactions and not shown)
        self.table.retitle("stamina", terms.stamina(state.rules))
        if state.actor != self._actor:
            self._actor = state.actor
            self.table.reveal(state.actor)
        if self._rolls and not was_collecting:
            self._edit_roll_after(-1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """While initiative is collected, a digit starts the current row's die."""
        place = self.table.currentIndex().row()
        if event.text().isdigit() and place >= 0 and self.table.rows.rows[place].id in self._rolls:
            self.table.edit_cell(self.table.rows.rows[place].id, "roll")
            editor = self.table.focusWidget()
            if isinstance(editor, QLineEdit):
                editor.insert(event.text())
        else:
            super().keyPressEvent(event)

    def _read_sheet(self) -> dict[int, Line]:
        sheet = self.desk.pending.question if self.desk.pending else None
        self._rolls = {}
        shown = {}
        if isinstance(sheet, RollSheet):
            self._rolls = {who: roll for roll in sheet.rolls if isinstance(roll, InitiativeRoll) for who in roll.who}
            for who, roll in self._rolls.items():
                given = sheet.given.get(roll.key)
                blank = line(Pill(arithmetic.reading(roll.dice)), arithmetic.addends(roll.bonus))
                shown[who] = arithmetic.die_plus(given.total, roll.bonus) if given else blank
        elif self.desk.pending:  # A tie is being settled: show the scores that led to it.
            for event in self.desk.pending.events:
                if isinstance(event, InitiativeRolled) and not self.desk.state.round:
                    shown.update(dict.fromkeys(event.who, arithmetic.die_plus(event.face, event.bonus)))
        return shown

    def _to_next_roll(self, index: QModelIndex) -> None:
        if self._rolls and index.column() == self.table.rows.column_of("roll"):
            self._edit_roll_after(index.row())

    def _edit_roll_after(self, place: int) -> None:
        for row in self.table.rows.rows[place + 1 :]:
            roll = self._rolls.get(row.id)
            if roll and roll.who[0] == row.id and self.desk.state.sides[row.one.side].ask_rolls:
                self.table.edit_cell(row.id, "roll")
                return
        self.sheet_filled.emit()

    def _save_roll(self, row: Fighter, text: str) -> bool:
        return self.desk.play(lambda session: session.enter(text, self._rolls[row.id].key))

    def _save_stamina(self, row: Fighter, text: str) -> bool:
        if text.strip():
            return self.desk.edit([row.id], stamina=read_whole(text, "stamina"))
        return self.desk.edit([row.id], max_stamina=None)

    def _columns(self) -> list[Column[Fighter]]:
        shared = FighterColumns(self.desk)
        return [
            Column("turn", "", 24, lambda row: "▶" if row.acting else muted("‖") if row.interrupted else ""),
            Column(
                "initiative",
                tr("Init."),
                46,
                lambda row: muted("—") if row.score is None else Text(terms.number(row.score), bold=row.acting),
                Typed(
                    lambda row: str(row.score),
                    lambda row, text: self.desk.do(SetInitiative(row.id, read_whole(text, "score"))),
                ),
                editable=lambda row: row.score is not None,
            ),
            Column(
                "roll",
                tr("Initiative die"),
                220,
                lambda row: row.roll or muted("—"),
                Typed(lambda row: "", self._save_roll),
                editable=lambda row: row.id in self._rolls,
            ),
            shared.name(),
            shared.level(),
            shared.health(),
            shared.defence(),
            Column("stamina", tr("SP"), 36, _stamina, Typed(_stamina, self._save_stamina)),
            Column(
                "reaction",
                tr("Reaction"),
                104,
                _reaction,
                shared.picked("reaction", terms.REACTIONS, lambda row: row.one.reaction),
            ),
            shared.state(130),
        ]


def _stamina(row: Fighter) -> str:
    return "" if row.one.sheet.max_stamina is None else str(row.one.stamina)


def _reaction(row: Fighter) -> Part:
    one = row.one
    if not one.sheet.trained or not one.standing:
        return muted("—")
    return Text(
        f"{_REACTION_MARKS[one.reaction]} {tr(terms.REACTIONS[one.reaction])}",
        "plain" if one.reaction == "ready" else "muted",
    )
