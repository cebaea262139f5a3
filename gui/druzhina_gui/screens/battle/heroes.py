"""The table with a row for each character in the battle."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit

from druzhina_core.analysis.pool_odds import battle_odds
from druzhina_core.model.commands import RollInBattle
from druzhina_core.rules.battle.duels import can_duel
from druzhina_core.rules.battle.mass_battle import yet_to_roll
from druzhina_gui.desk.desk import Desk
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.pieces import Part, Stack, line, muted
from druzhina_gui.panels.tables.fighters import SharedSelectionView
from druzhina_gui.screens.battle import hero_cells as cells
from druzhina_gui.screens.battle.bodyguards import ADD, Guard, GuardChip, chips, describe, guard_choices, step_in
from druzhina_gui.screens.battle.fates import FateColumn
from druzhina_gui.screens.battle.forms import BodyguardForm, DuelForm
from druzhina_gui.screens.battle.hero_rows import HeroRow
from druzhina_gui.theme import BASE_SIZE, px
from druzhina_gui.widgets.buttons import Options, commit_typing, popup
from druzhina_gui.widgets.painting import piece_at
from druzhina_gui.widgets.rows.columns import Column, Picked
from druzhina_gui.widgets.rows.menu import Choices
from druzhina_gui.widgets.rows.painter import text_area

_ROW_HEIGHTS = (38, 50)  # The rows grow while all of them fit.
_DIE_WIDTH = 23
_NARROW = 640
_WIDTHS = {"name": (140, 120), "conduct": (130, 122), "faces": (172, 158), "guards": (130, 96)}  # And when narrow.


class HeroesView(SharedSelectionView[HeroRow]):
    def __init__(self, desk: Desk, refresh: Callable[[], None]) -> None:
        self.fates = FateColumn(desk, refresh)
        conduct: Picked[HeroRow] = Picked(
            self._conducts, lambda row: [("conduct", row.conduct)], self._set, one_click=True
        )
        guards: Picked[HeroRow] = Picked(self._guard_list, lambda row: [], lambda row, run: run())
        columns: list[Column[HeroRow]] = [
            Column("name", tr("Character"), 140, self._name, stretch=1, tip=cells.name_tip),
            Column("conduct", tr("Conduct"), 130, self._conduct, conduct, editable=lambda row: not row.past),
            Column("pool", tr("Pool"), 40, cells.pool, tip=cells.pool_tip, spare=3),
            Column("faces", tr("Odds, then dice"), 172, self._faces, tip=cells.roll_tip),
            Column("result", tr("Result"), 92, cells.result, tip=cells.roll_tip, spare=2),
            self.fates.column(tr("After the battle (1d6)"), 150, self._fate),
            Column("guards", tr("Bodyguards"), 130, self._guards, guards, 6, _guards_tip, wraps=True),
            Column("wounds", tr("Wounds"), 96, cells.wounds, stretch=1, tip=cells.wounds_tip, spare=1),
        ]
        empty = tr("Nobody takes part yet. Press Ins to add a hero, or pick one under “Take part”.")
        super().__init__(
            desk, tr("Characters in the battle"), columns, look=cells.look, empty=empty, row_height=_ROW_HEIGHTS[0]
        )
        self.fates.attach(self)
        self._type_fate, self.on_digit = self.on_digit, self._start_roll
        self.horizontalHeader().sectionResized.connect(self.rows.reread)  # Chips and dice are fitted to their room.

    def show_heroes(self, rows: list[HeroRow]) -> None:
        self.show_rows(rows)
        fates = bool(self.fates.rolls)
        guarded = self.desk.state.rules.bodyguards or any(row.guards for row in rows)
        over = self.desk.state.battle.outcome is not None and not any(row.past for row in rows)
        shown = {"conduct": not over, "pool": not over, "roll": fates, "faces": not fates, "result": not fates}
        self.show_columns({**shown, "guards": guarded})
        self._fit_rows()

    @handler(nothing)
    def resizeEvent(self, event: QResizeEvent) -> None:
        for key, widths in _WIDTHS.items():
            self.set_width(key, widths[self.width() < px(_NARROW)])
        super().resizeEvent(event)
        self._fit_rows()

    def edit_cell(self, key: Hashable, column: str) -> None:
        """The editor covers the name of the bodyguard whose die it takes, so it repeats it."""
        super().edit_cell(key, column)
        place, editor = self.rows.place_of(key), self.focusWidget()
        if place is not None and isinstance(editor, QLineEdit) and (guard := _awaited(self.rows.rows[place])):
            editor.setPlaceholderText(guard.name)

    def _fit_rows(self) -> None:
        least, most = map(px, _ROW_HEIGHTS)
        height = min(max(least, self.viewport().height() // max(1, len(self.rows.rows))), most)
        if height != self.verticalHeader().defaultSectionSize():
            self.verticalHeader().setDefaultSectionSize(height)

    def _room(self, column: str) -> int:
        return self.columnWidth(self.rows.column_of(column)) - px(6) - 2

    # In a narrow table, these three also say what the dropped columns would.

    def _name(self, row: HeroRow) -> Part:
        return cells.name(row, with_wounds="wounds" in self.dropped)

    def _conduct(self, row: HeroRow) -> Part:
        return cells.conduct(row, with_pool="pool" in self.dropped)

    def _faces(self, row: HeroRow) -> Part:
        faces = cells.faces(row, (self._room("faces") + 2) // px(_DIE_WIDTH), self._room("faces"))
        return Stack(line(faces), cells.verdict(row)) if row.roll and "result" in self.dropped else faces

    def _guards(self, row: HeroRow) -> Part:
        return chips(row.guards, self._room("guards"), BASE_SIZE, adding=row.rules.bodyguards and not row.past)

    def _fate(self, row: HeroRow) -> Part:
        if (guard := _awaited(row)) is None:
            return ""
        return Stack(line(guard.name), line(guard.record.fate or muted(tr("awaits the roll"))))

    def _conducts(self, row: HeroRow) -> Options:
        state = self.desk.state
        options: list[tuple[str, tuple[str, object]]] = []
        for conduct in state.rules.conducts:
            odds = battle_odds(state, row.one, conduct)
            chances = f"  —  {cells.word_odds(odds)} · {cells.word_falling(odds)}" if odds else ""
            options.append((terms.describe_conduct(conduct) + chances, ("conduct", conduct.id)))
        options.append((tr("stays out of the battle"), ("conduct", "")))
        if len(state.battle.armies) > 2:
            for army in state.battle.armies.values():
                hostile = state.at_odds(army.side, row.one.side)
                text = tr("fights against: {army}") if hostile else tr("fights for: {army}")
                options.append((text.format(army=army.name), ("enemy" if hostile else "army", army.id)))
        return options

    def _set(self, row: HeroRow, change: tuple[str, object]) -> bool:
        return self.desk.edit(self.desk.selection if row.id in self.desk.selection else [row.id], **dict([change]))

    def _start_roll(self, digit: str) -> bool:
        """With nothing asked, typing dice on a row opens that row's roll. The digit goes on to the strip."""
        if self.desk.pending is None and self.desk.state.battle.under_way and self.desk.selection:
            self.desk.do(RollInBattle(self.desk.selection[:1]))
        return self._type_fate(digit)

    def _add_guards(self, row: HeroRow) -> None:
        self.desk.window.open_form(BodyguardForm(self.desk, row.id))

    def _guard_list(self, row: HeroRow) -> Choices:
        adding = [(f"{tr('Add bodyguards')}…", partial(self._add_guards, row))] if row.rules.bodyguards else []
        return [*((describe(guard), partial(self._offer_guard, row, guard)) for guard in row.guards), *adding]

    def _offer_guard(self, row: HeroRow, guard: Guard, at: QPoint | None = None) -> None:
        if (place := self.rows.place_of(row.id)) is not None:
            under = self.visualRect(self.rows.index(place, self.rows.column_of("guards"))).bottomLeft()
            choices = guard_choices(self.desk, row.id, guard, self.fates.of_guard.get(guard.record.id))
            popup(self, self.viewport().mapToGlobal(at or under), choices, self.desk.guard)

    def _row_choices(self, row: HeroRow) -> Choices:
        desk = self.desk
        choices: list[tuple[str, Callable[[], object]]] = []
        if row.one in yet_to_roll(desk.state):
            choices.append((tr("Roll"), partial(desk.do, RollInBattle((row.id,), app_dice=True))))
            choices.append((tr("Enter a character's dice"), partial(desk.do, RollInBattle((row.id,)))))
        if not (row.past or self.isColumnHidden(self.rows.column_of("conduct"))):
            choices.append((f"{tr('Conduct')}…", partial(self.activate_cell, row.id, "conduct")))
        if row.guards:
            choices.append((f"{tr('Bodyguards')}…", partial(self.activate_cell, row.id, "guards")))
        if row.rules.bodyguards:
            choices.append((f"{tr('Add bodyguards')}…", partial(self._add_guards, row)))
        if desk.state.battle.under_way and not desk.state.round and can_duel(row.one):
            choices.append((tr("Duel…"), lambda: desk.window.open_form(DuelForm(desk))))
        choices.append((tr("Wounds and the sheet"), partial(desk.window.show_side_page, "sheet")))
        return choices

    def chip_at(self, at: QPoint) -> object:
        index = self.indexAt(at)
        if not index.isValid() or index.column() != self.rows.column_of("guards"):
            return None
        cell = self.rows.cell(index.row(), index.column())
        return piece_at(text_area(self.visualRect(index)), cell, self.text_size, at, 2).piece

    def _show_menu(self, at: QPoint) -> None:
        index = self.indexAt(at)
        if index.isValid():
            row = self.rows.rows[index.row()]
            if guard := _guard_of(row, self.chip_at(at)):
                self._offer_guard(row, guard, at)
            else:
                self.desk.window.show_row_menu(self.viewport().mapToGlobal(at), self._row_choices(row))

    @handler(nothing)
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._press_chip(event):
            super().mousePressEvent(event)

    @handler(nothing)
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click may have given a chip one wound; the second must not give the next."""
        if self.indexAt(event.position().toPoint()).column() == self.rows.column_of("guards"):
            self._stray_click = True
        else:
            super().mouseDoubleClickEvent(event)

    def _press_chip(self, event: QMouseEvent) -> bool:
        at = event.position().toPoint()
        chip = self.chip_at(at)
        if event.button() != Qt.MouseButton.LeftButton or not (chip == ADD or isinstance(chip, GuardChip)):
            return False
        row = self.rows.rows[self.indexAt(at).row()]
        if not self._is_stray(event) and commit_typing(self.window()):
            guard = _guard_of(row, chip)
            if chip == ADD:
                self._add_guards(row)
            elif guard is None:
                self.activate_cell(row.id, "guards")
            elif guard.offered:
                step_in(self.desk, guard)
            else:
                self._offer_guard(row, guard, at)
        self._stray_click = True  # The release must not choose the row.
        return True


def _awaited(row: HeroRow) -> Guard | None:
    return next((one for one in row.guards if one.record.id == row.fate_asked), None)


def _guard_of(row: HeroRow, chip: object) -> Guard | None:
    return next((one for one in row.guards if isinstance(chip, GuardChip) and one.record.id == chip.guard), None)


def _guards_tip(row: HeroRow) -> str:
    return "\n".join(map(describe, row.guards)) or tr("Add bodyguards")
