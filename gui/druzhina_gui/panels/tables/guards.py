"""The table of bodyguards. After the battle it is also where their dice are collected."""

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from druzhina_core.model.combatant import Bodyguard, Status
from druzhina_core.model.commands import EditBodyguard, RemoveBodyguards
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.base.questions import FateRoll
from druzhina_core.rules.battle.bodyguards import MORTAL, can_step_in, name_of
from druzhina_gui.desk.desk import Desk
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.log.battle_events import word_fate
from druzhina_gui.narration.pieces import Face, Part, Pill, Text, line, muted, plain, strong
from druzhina_gui.panels.tables.roll_column import RollColumn
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Options
from druzhina_gui.widgets.layouts import row as side_by_side
from druzhina_gui.widgets.rows.columns import Clicked, Column, Picked, Typed
from druzhina_gui.widgets.rows.view import RowView

_ROW_HEIGHT, _HEADER_HEIGHT = 23, 24
_WIDTH_FOR_TWO = 720
_MOST_RESERVED_ROWS = 5


class GuardRow(Struct, frozen=True, kw_only=True):
    id: int
    guard: Bodyguard
    name: str
    ward: int
    ward_name: str
    able: bool
    fate: int
    offered: bool
    status: Status  # Of the linked character, if there is one.
    heads_group: bool = True


def _state(row: GuardRow) -> Part:
    guard = row.guard
    if guard.hit_in_turn:
        return Pill(tr("took a wound, turn {n}").format(n=guard.hit_in_turn), "bad")
    if row.status != "active":
        return Pill(tr(terms.STATUSES[row.status]), "bad")
    old = tr("old wound: {severity}").format(severity=terms.severity(guard.old_wound)) if guard.old_wound else ""
    return line(Pill(tr("on guard"), "good") if row.able else Pill(tr("cannot guard")), old and muted(f" {old}"))


def _fate(row: GuardRow) -> Part:
    if row.fate:
        return line(Face(row.fate), Text(f" {word_fate(row.fate)}", "bad" if row.fate >= MORTAL else "plain"))
    return muted(tr("awaits the roll")) if row.guard.hit_in_turn else ""


class GuardsView(RowView[GuardRow]):
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._narrow = False
        self.fates = RollColumn(desk, lambda roll: (roll.bodyguard,) if isinstance(roll, FateRoll) else ())
        ward: Picked[GuardRow] = Picked(
            lambda row: terms.by_name(desk.state.combatants.values()),
            lambda row: [row.ward],
            lambda row, who: self._edit(row, ward=who),
        )
        name: Typed[GuardRow] = Typed(lambda row: row.name, lambda row, text: self._edit(row, name=text))
        role: Typed[GuardRow] = Typed(lambda row: row.guard.role, lambda row, text: self._edit(row, role=text))
        remove: Clicked[GuardRow] = Clicked(lambda row: desk.do(RemoveBodyguards((row.id,))))
        columns: list[Column[GuardRow]] = [
            Column(
                "ward",
                tr("Guards whom"),
                96,
                lambda row: strong(row.ward_name) if row.heads_group else "",
                ward,
                stretch=1,
                tip=lambda row: row.ward_name,
            ),
            Column("name", tr("Name"), 70, name.text, name, stretch=1, editable=lambda row: row.guard.link is None),
            Column("role", tr("Role"), 100, role.text, role, stretch=1),
            Column(
                "state",
                tr("State"),
                132,
                self._state_or_fate,
                Picked(self._states, lambda row: [], lambda row, changes: self._edit(row, **changes)),
                stretch=8,
                tip=lambda row: plain(line(self._state_or_fate(row))),
            ),
            self.fates.column(tr("After the battle (1d6)"), 280, _fate, stretch=1),
            Column("remove", "", 22, lambda row: muted("×"), remove, tip=lambda row: tr("Remove")),
        ]
        empty = tr("No bodyguards. Select a character and press G to add some.")
        super().__init__(
            tr("Bodyguards"),
            columns,
            desk.guard,
            look=lambda row: "current" if row.offered else "plain",
            empty=empty,
            row_height=_ROW_HEIGHT,
            text_size=12,
        )
        self.fates.attach(self)
        self.on_delete = lambda: desk.do(RemoveBodyguards(tuple(row.id for row in self.selected())))

    def show_those_hit(self, state: Encounter) -> None:
        self.show_part(self.read_rows(state, only_hit=True))
        self.fates.start_if_new()

    def read_rows(self, state: Encounter, *, only_hit: bool = False, offered: tuple[str, ...] = ()) -> list[GuardRow]:
        self.fates.read()
        return [
            GuardRow(
                id=guard.id,
                guard=guard,
                name=name_of(state, guard),
                ward=ward.id,
                ward_name=ward.name,
                able=can_step_in(state, guard),
                fate=given.total if (given := self.fates.given(guard.id)) else guard.fate,
                offered=str(guard.id) in offered,
                status=linked.status if (linked := state.combatants.get(guard.link or 0)) else "active",
            )
            for ward in state.combatants.values()
            for guard in ward.bodyguards
            if guard.hit_in_turn or not (only_hit or self.fates.rolls)
        ]

    def show_part(self, rows: list[GuardRow], *, narrow: bool = False) -> None:
        """A narrow table has no column for fates, and shows them as states. Nor has one in which nobody was hit."""
        self._narrow = narrow
        self.show_column("roll", not narrow and any(row.guard.hit_in_turn for row in rows))
        self.set_rows(
            [replace(row, heads_group=not at or row.ward != rows[at - 1].ward) for at, row in enumerate(rows)]
        )
        for row in reversed(rows):
            if row.offered:
                self.reveal(row.id)

    def _state_or_fate(self, row: GuardRow) -> Part:
        return _fate(row) if self._narrow and row.fate else _state(row)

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


class GuardsBoard(QWidget):
    """One table, or two side by side when one would have to scroll."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.first, self.second = GuardsView(desk), GuardsView(desk)
        self.fates = self.first.fates
        self._rows: list[GuardRow] = []
        self.second.hide()
        self.setLayout(side_by_side((self.first, 1), (self.second, 1), gap=10))

    def show_guards(self, state: Encounter, *, offered: tuple[str, ...]) -> None:
        self._rows = self.first.read_rows(state, offered=offered)
        self._share_rows()
        self.fates.start_if_new()

    def least_height(self) -> int:
        rows = min(max(3, (len(self._rows) + 1) // 2), _MOST_RESERVED_ROWS)
        return px(_HEADER_HEIGHT) + rows * px(_ROW_HEIGHT)

    @handler(nothing)
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_rows()

    def _share_rows(self) -> None:
        rows = self._rows
        room = max(1, (self.height() - px(_HEADER_HEIGHT)) // px(_ROW_HEIGHT))
        # Fates are typed down one column.
        halved = len(rows) > room and self.width() >= px(_WIDTH_FOR_TWO) and not self.fates.rolls
        cut = _cut(rows, room) if halved else len(rows)
        self.second.setVisible(halved)
        self.first.show_part(rows[:cut], narrow=halved)
        self.second.show_part(rows[cut:], narrow=True)


def _cut(rows: list[GuardRow], room: int) -> int:
    """Between two wards if both halves then fit, and otherwise in the middle."""
    middle = (len(rows) + 1) // 2
    fitting = (
        at for at in range(1, len(rows)) if rows[at].ward != rows[at - 1].ward and len(rows) - room <= at <= room
    )
    return min(fitting, key=lambda at: abs(at - middle), default=middle)
