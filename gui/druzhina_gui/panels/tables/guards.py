"""The table of bodyguards. After the battle it is also where their dice are collected."""

from msgspec import Struct

from druzhina_core.model.combatant import Bodyguard
from druzhina_core.model.commands import EditBodyguard, RemoveBodyguards
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.bodyguards import MORTAL, can_step_in, name_of
from druzhina_core.rules.questions import FateRoll
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration import terms
from druzhina_gui.narration.battle_events import word_fate
from druzhina_gui.narration.pieces import Face, Part, Pill, Text, line, muted
from druzhina_gui.panels.tables.roll_column import RollColumn
from druzhina_gui.widgets.buttons import Options
from druzhina_gui.widgets.rows.columns import Clicked, Column, Picked, Typed
from druzhina_gui.widgets.rows.view import RowView


class GuardRow(Struct, frozen=True, kw_only=True):
    id: int
    guard: Bodyguard
    name: str
    ward: int
    ward_name: str
    able: bool
    fate: int
    offered: bool


def _state(row: GuardRow) -> Part:
    guard = row.guard
    if guard.hit_in_turn:
        return Pill(tr("took a wound, turn {n}").format(n=guard.hit_in_turn), "bad")
    old = muted(f" {tr('old wound {n}').format(n=guard.old_wound)}") if guard.old_wound else ""
    return line(Pill(tr("on guard"), "good") if row.able else Pill(tr("cannot guard")), old)


def _fate(row: GuardRow) -> Part:
    if row.fate:
        return line(Face(row.fate), Text(f" {word_fate(row.fate)}", "bad" if row.fate >= MORTAL else "plain"))
    return muted(tr("awaits the roll")) if row.guard.hit_in_turn else ""


class GuardsView(RowView[GuardRow]):
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.fates = RollColumn(desk, lambda roll: (roll.bodyguard,) if isinstance(roll, FateRoll) else ())
        ward: Picked[GuardRow] = Picked(
            lambda row: terms.by_name(desk.state.combatants.values()),
            lambda row: [row.ward],
            lambda row, who: self._edit(row, ward=who),
        )
        name: Typed[GuardRow] = Typed(lambda row: row.name, lambda row, text: self._edit(row, name=text))
        role: Typed[GuardRow] = Typed(lambda row: row.guard.role, lambda row, text: self._edit(row, role=text))
        columns: list[Column[GuardRow]] = [
            Column("ward", tr("Guards whom"), 116, lambda row: row.ward_name, ward, stretch=1),
            Column(
                "name",
                tr("Name"),
                116,
                lambda row: row.name,
                name,
                stretch=1,
                editable=lambda row: row.guard.link is None,
            ),
            Column("role", tr("Role"), 100, lambda row: row.guard.role, role, stretch=1),
            Column(
                "state",
                tr("State"),
                150,
                _state,
                Picked(self._states, lambda row: [], lambda row, changes: self._edit(row, **changes)),
            ),
            self.fates.column(tr("After the battle (1d6)"), 280, _fate, stretch=1),
            Column(
                "remove",
                "",
                22,
                lambda row: muted("×"),
                Clicked(lambda row: desk.do(RemoveBodyguards((row.id,)))),
                tip=lambda row: tr("Remove"),
            ),
        ]
        empty = tr("No bodyguards. Select a character and press G to add some.")
        super().__init__(
            tr("Bodyguards"),
            columns,
            desk.guard,
            look=lambda row: "current" if row.offered else "plain",
            empty=empty,
            row_height=23,
            text_size=12,
        )
        self.fates.attach(self)
        self.on_delete = lambda: desk.do(RemoveBodyguards(tuple(row.id for row in self.selected())))

    def show_guards(self, state: Encounter, *, only_hit: bool = False, offered: tuple[str, ...] = ()) -> None:
        self.fates.read()
        rows = [
            GuardRow(
                id=guard.id,
                guard=guard,
                name=name_of(state, guard),
                ward=ward.id,
                ward_name=ward.name,
                able=can_step_in(state, guard),
                fate=given.total if (given := self.fates.given(guard.id)) else guard.fate,
                offered=str(guard.id) in offered,
            )
            for ward in state.combatants.values()
            for guard in ward.bodyguards
            if guard.hit_in_turn or not (only_hit or self.fates.rolls)
        ]
        self.set_rows(rows)
        for option in reversed(offered[:-1]):
            self.reveal(int(option))
        self.fates.start_if_new()

    def _edit(self, row: GuardRow, **changes: object) -> bool:
        return self.desk.do(EditBodyguard(row.id, changes))

    def _states(self, row: GuardRow) -> Options:
        turn = row.guard.hit_in_turn or max(1, len(self.desk.state.battle.turns))
        fates = [
            (f"{face}: {word_fate(face)}", {"hit_in_turn": turn, "fate": face})
            for face in range(1, 7)
            if row.guard.link is None
        ]
        return [
            (terms.capital(tr("on guard")), {"hit_in_turn": 0, "fate": 0, "old_wound": 0}),
            (terms.capital(tr("took a wound")), {"hit_in_turn": turn, "fate": 0}),
            *fates,
        ]
