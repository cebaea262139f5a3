"""The results' table of the bodyguards who were hit, where their dice can be collected."""

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.model.combatant import Bodyguard
from druzhina_core.model.commands import EditBodyguard, RemoveBodyguards
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.base.questions import FateRoll
from druzhina_core.rules.battle.bodyguards import MORTAL, name_of
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.log.battle_events import word_fate
from druzhina_gui.narration.pieces import Face, Part, Pill, Text, line, muted, strong
from druzhina_gui.panels.tables.roll_column import RollColumn
from druzhina_gui.widgets.buttons import Options
from druzhina_gui.widgets.rows.columns import Clicked, Column, Picked, Typed
from druzhina_gui.widgets.rows.view import RowView

_ROW_HEIGHT = 23


class GuardRow(Struct, frozen=True, kw_only=True):
    id: int
    guard: Bodyguard
    name: str
    ward: int
    ward_name: str
    fate: int
    heads_group: bool = True


def _state(row: GuardRow) -> Pill:
    return Pill(tr("took a wound, turn {n}").format(n=row.guard.hit_in_turn), "bad")


def _fate(row: GuardRow) -> Part:
    if row.fate:
        return line(Face(row.fate), Text(f" {word_fate(row.fate)}", "bad" if row.fate >= MORTAL else "plain"))
    return muted(tr("awaits the roll"))


def rulings(state: Encounter, guard: Bodyguard) -> Options:
    """The states that the GM may put a bodyguard in, each with the changes that it takes."""
    turn = guard.hit_in_turn or max(1, len(state.battle.turns))
    faces = range(1, 7) if guard.link is None else ()
    return [
        (terms.capital(tr("on guard")), {"hit_in_turn": 0, "fate": 0, "old_wound": 0}),
        (terms.capital(tr("took a wound")), {"hit_in_turn": turn, "fate": 0}),
        *((f"{face}: {word_fate(face)}", {"hit_in_turn": turn, "fate": face}) for face in faces),
    ]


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
                _state,
                Picked(
                    lambda row: rulings(desk.state, row.guard),
                    lambda row: [],
                    lambda row, changes: self._edit(row, **changes),
                ),
                stretch=8,
                tip=lambda row: _state(row).text,
            ),
            self.fates.column(tr("After the battle (1d6)"), 280, _fate, stretch=1),
            Column("remove", "", 22, lambda row: muted("×"), remove, tip=lambda row: tr("Remove")),
        ]
        super().__init__(
            tr("Bodyguards"),
            columns,
            desk.guard,
            row_height=_ROW_HEIGHT,
            text_size=12,
        )
        self.fates.attach(self)
        self.on_delete = lambda: desk.do(RemoveBodyguards(tuple(row.id for row in self.selected())))

    def show_those_hit(self, state: Encounter) -> None:
        self.fates.read()
        rows = [
            GuardRow(
                id=guard.id,
                guard=guard,
                name=name_of(state, guard),
                ward=ward.id,
                ward_name=ward.name,
                fate=given.total if (given := self.fates.given(guard.id)) else guard.fate,
            )
            for ward in state.combatants.values()
            for guard in ward.bodyguards
            if guard.hit_in_turn
        ]
        self.set_rows(
            [replace(row, heads_group=not at or row.ward != rows[at - 1].ward) for at, row in enumerate(rows)]
        )
        self.fates.start_if_new()

    def _edit(self, row: GuardRow, **changes: object) -> bool:
        return self.desk.do(EditBodyguard(row.id, changes))
