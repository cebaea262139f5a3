"""The table of sides: who they are, whom they fight, and what they want."""

from functools import partial

from msgspec import Struct

from druzhina_core.model.commands import AddSide, EditSide, RemoveSide, SetHostility
from druzhina_core.model.encounter import Side
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.pieces import Icon, Marker, Part, Tick, line, muted, strong
from druzhina_gui.widgets.buttons import Options
from druzhina_gui.widgets.rows.columns import Clicked, Column, Picked, Typed
from druzhina_gui.widgets.rows.menu import Choices, attach_menu
from druzhina_gui.widgets.rows.view import RowView

_WHO_ROLLS = {True: later("ask me"), False: later("roll for me")}


class SideRow(Struct, frozen=True):
    id: int
    side: Side
    emblem: int
    foes: str


def _dice(row: SideRow) -> Part:
    return line(tr(_WHO_ROLLS[row.side.ask_rolls]), " ", Icon("arrow-left-right"))


def _foes(row: SideRow) -> Part:
    return line(row.foes or muted(tr("nobody")), muted(" ▾"))


def _objective(row: SideRow) -> Part:
    return row.side.objective or muted(tr("what they want"))


class SidesView(RowView[SideRow]):
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        name, objective = self._typed("name"), self._typed("objective")
        switch_dice: Clicked[SideRow] = Clicked(lambda row: desk.switch_dice(row.side))
        about_dice = tr("Click to choose: the app asks for this side's dice, or rolls them itself.")
        hostility: Picked[SideRow] = Picked(
            self._hostilities, lambda row: [], lambda row, command: desk.do(command), one_click=True
        )
        columns: list[Column[SideRow]] = [
            Column(
                "name", tr("Side"), 110, lambda row: line(Marker(row.emblem), strong(row.side.name)), name, stretch=2
            ),
            Column("players", tr("Players"), 56, lambda row: Tick(row.side.players), self._toggled("players"), spare=1),
            Column("dice", tr("Dice"), 160, _dice, switch_dice, tip=lambda row: about_dice, spare=2),
            Column("hostile", tr("Hostile to"), 110, _foes, hostility, stretch=2),
            Column("objective", tr("Objective"), 130, _objective, objective, stretch=4),
            Column("achieved", tr("Achieved"), 60, lambda row: Tick(row.side.achieved), self._toggled("achieved")),
            Column(
                "remove", "", 30, lambda row: Icon("x", words="×"), Clicked(self._remove), tip=lambda row: tr("Remove")
            ),
        ]
        super().__init__(tr("Sides"), columns, desk.guard, row_height=28)
        attach_menu(self, self._choices, desk.guard)
        desk.opened.connect(self.clearSelection)
        self.on_delete = lambda: [self._remove(row) for row in self.selected()]

    def refresh(self) -> None:
        sides = self.desk.state.sides
        rows = []
        for emblem, side in enumerate(sides.values()):
            rows.append(SideRow(side.id, side, emblem, ", ".join(sides[foe].name for foe in side.hostile_to)))
        self.set_rows(rows)
        self.show_column("achieved", self.desk.state.stage != "prep" or any(side.achieved for side in sides.values()))
        self.fit_rows(2, 4)

    def _choices(self) -> Choices:
        adding = (tr("Add a side"), self.add_side)
        if not (selected := self.selected()):
            return [adding]
        row, desk = selected[0], self.desk
        dice = tr("Let the app roll their dice") if row.side.ask_rolls else tr("Ask me for their dice")
        players = tr("Not the players' side") if row.side.players else tr("The players' side")
        return [
            (tr("Rename"), partial(self.edit_cell, row.id, "name")),
            (tr("Write the objective"), partial(self.edit_cell, row.id, "objective")),
            (players, partial(self._toggled("players").save, row)),
            (dice, partial(desk.switch_dice, row.side)),
            ("", None),
            *((text, partial(desk.do, command)) for text, command in self._hostilities(row)),
            ("", None),
            adding,
            (tr("Remove"), partial(self._remove, row)),
        ]

    def add_side(self) -> None:
        if self.desk.do(AddSide(tr("Side {n}").format(n=len(self.desk.state.sides) + 1))):
            self.edit_cell(max(self.desk.state.sides), "name")

    def _remove(self, row: SideRow) -> bool:
        return self.desk.do(RemoveSide(row.id))

    def _typed(self, field: str) -> Typed[SideRow]:
        return Typed(
            lambda row: getattr(row.side, field),
            lambda row, text: self.desk.do(EditSide(row.id, {field: text})),
        )

    def _toggled(self, field: str) -> Clicked[SideRow]:
        return Clicked(lambda row: self.desk.do(EditSide(row.id, {field: not getattr(row.side, field)})))

    def _hostilities(self, row: SideRow) -> Options:
        options = []
        for other in self.desk.state.sides.values():
            if other.id != row.id:
                hostile = other.id in row.side.hostile_to
                both = tr("{side}: make peace") if hostile else tr("{side}: become enemies")
                one_way = tr("{side}: stop attacking (one-way)") if hostile else tr("{side}: attack (one-way)")
                for text, mutual in ((both, True), (one_way, False)):
                    command = SetHostility(row.id, other.id, not hostile, mutual=mutual)
                    options.append((text.format(side=other.name), command))
        return options
