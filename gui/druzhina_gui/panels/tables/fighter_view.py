"""The table of combatants. A group has one row, which stands for its members and unfolds into theirs (G4)."""

from collections.abc import Collection, Hashable
from functools import partial

from PySide6.QtCore import QItemSelectionModel, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from druzhina_core.model.commands import LetGo, RemoveEffect
from druzhina_gui.desk.desk import Desk
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.pieces import Cell, Chip, Gauge, Hold
from druzhina_gui.panels.gauge_menu import offer_amounts
from druzhina_gui.panels.strip.effect_form import EffectForm
from druzhina_gui.panels.tables.fighters import FOLD_MARKS, Fighter, SharedSelectionView, look
from druzhina_gui.panels.tables.group_rows import with_groups
from druzhina_gui.widgets.buttons import commit_typing, popup
from druzhina_gui.widgets.painting import CELLS_WIDTH, Hit, piece_at
from druzhina_gui.widgets.rows.columns import Column
from druzhina_gui.widgets.rows.painter import text_area

_WITH_GROUPS = {"name": 165, "health": CELLS_WIDTH + 10}


class FighterView(SharedSelectionView[Fighter]):
    def __init__(self, desk: Desk, columns: list[Column[Fighter]]) -> None:
        empty = tr("Nobody here yet. Press Ins and type a name and health.")
        super().__init__(desk, tr("Combatants"), columns, look=look, empty=empty)
        self._everyone: list[Fighter] = []
        self._asked: Collection[int] = ()
        self._apart: Collection[int] = ()
        self._unfolded: set[int] = set()
        self._usual_widths = {one.key: one.width for one in columns if one.key in _WITH_GROUPS}
        desk.opened.connect(self._unfolded.clear)

    def show_fighters(self, rows: list[Fighter], asked: Collection[int] = (), apart: Collection[int] = ()) -> None:
        """Members who are `asked` for a die have a row even in a folded group. Those `apart` are shown outside it."""
        self._everyone, self._asked, self._apart = rows, asked, apart
        self._follow_desk()

    def set_unfolded(self, group: int, unfolded: bool) -> None:
        (self._unfolded.add if unfolded else self._unfolded.discard)(group)
        self._follow_desk()

    def row_of(self, who: int | None) -> int | None:
        """Their own row if they have one, or else their group's."""
        holding = [row.id for row in self.rows.rows if row.id == who or any(one.id == who for one in row.members)]
        return holding[-1] if holding else None

    def hit(self, at: QPoint) -> Hit:
        index = self.indexAt(at)
        if not index.isValid():
            return Hit()
        cell = self.rows.cell(index.row(), index.column())
        return piece_at(text_area(self.visualRect(index)), cell, self.text_size, at)

    def _follow_desk(self) -> None:
        chosen = set(self.desk.selection)
        rows = with_groups(self.desk.state, self._everyone, self._unfolded, self._asked, self._apart, chosen)
        self.set_rows(rows)
        grouped = any(row.members for row in rows)
        for key, width in (_WITH_GROUPS if grouped else self._usual_widths).items():
            self.set_width(key, width)
        if self.isVisible():
            self.select(self._rows_for(chosen))

    def _rows_for(self, chosen: set[int]) -> list[Hashable]:
        rows = self.rows.rows
        hidden = chosen - {row.id for row in rows}
        current = self._current()
        return [
            row.id
            for row in rows
            if row.id in chosen
            or any(one.id in hidden for one in row.members)
            or (row.members and row is current and chosen.issuperset(row.who))
        ]

    def _current(self) -> Fighter | None:
        index = self.currentIndex()
        return self.rows.rows[index.row()] if index.isValid() else None

    def _tell_desk(self) -> None:
        """A group that is chosen in part stays so while other rows are added."""
        current, selected = self._current(), self.selected()
        with_rows = {row.id for row in self.rows.rows}
        who: list[int] = []
        for row in selected:
            if row.members and row is not current and (row.chosen or row.unfolded):
                who += [one for one in row.chosen if one not in with_rows]
            else:
                who += row.who
        if current and current.members and current not in selected:
            who = [one for one in who if one not in current.who]
        self.desk.select(list(dict.fromkeys(who)))

    def _show_menu(self, at: QPoint) -> None:
        chip = self.hit(at).piece
        if not isinstance(chip, Chip):
            super()._show_menu(at)
            return
        words = tr("Let go of the held ability") if isinstance(chip, Hold) else tr("Remove the condition")
        options: list[tuple[str, object]] = [(words, partial(self._remove, chip))]
        if len(chip.effects) == 1:
            options.insert(0, (tr("Change the condition"), partial(self._change, *chip.effects[0])))
        popup(self, self.viewport().mapToGlobal(at), options, self.desk.guard)

    def _remove(self, chip: Chip) -> bool:
        if isinstance(chip, Hold):
            return self.desk.do(LetGo(chip.who))
        return all(self.desk.do(RemoveEffect(who, effect)) for who, effect in chip.effects)

    def _change(self, who: int, effect: int) -> None:
        self.desk.select([who])
        for one in self.desk.state.get(who).effects:
            if one.id == effect:
                self.desk.window.open_form(EffectForm(self.desk, one))

    @handler(nothing)
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._press_piece(event):
            super().mousePressEvent(event)

    @handler(nothing)
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click has folded, or removed a chip; the second must not take the next chip."""
        hit = self.hit(event.position().toPoint())
        if hit.on_cross or hit.piece in FOLD_MARKS:
            self._stray_click = True
        elif isinstance(hit.piece, Cell):
            self._stray_click = True
            self.edit(self.currentIndex())
        else:
            super().mouseDoubleClickEvent(event)

    @handler(nothing)
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not (self._stray_click and event.buttons()):
            super().mouseMoveEvent(event)

    def _press_piece(self, event: QMouseEvent) -> bool:
        at = event.position().toPoint()
        hit, left = self.hit(at), event.button() == Qt.MouseButton.LeftButton
        piece = hit.piece
        if not (
            isinstance(piece, Cell) or (left and (hit.on_cross or isinstance(piece, Gauge) or piece in FOLD_MARKS))
        ):
            return False
        index = self.indexAt(at)
        row = self.rows.rows[index.row()]
        if not self._is_stray(event) and commit_typing(self.window()):
            if isinstance(piece, Cell):
                self.setFocus()
                self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.NoUpdate)
                self._choose(piece.who, event)
            elif isinstance(piece, Gauge):
                offer_amounts(self.desk, self, self.viewport().mapToGlobal(at), piece.who, piece.name)
            elif isinstance(piece, Chip):
                self._remove(piece)
            else:
                self.set_unfolded(row.id, not row.unfolded)
        self._stray_click = True  # The release must not choose the whole row.
        return True

    def _choose(self, who: int, event: QMouseEvent) -> None:
        chosen = self.desk.selection
        if event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier):
            self.desk.select([one for one in chosen if one != who] if who in chosen else [*chosen, who])
        elif event.button() == Qt.MouseButton.LeftButton or who not in chosen:
            self.desk.select([who])

    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Right of the name, the arrows only walk the columns."""
        row = self._current() if self.currentIndex().column() <= self.rows.column_of("name") else None
        if row and row.members and not row.unfolded and event.key() == Qt.Key.Key_Right:
            self.set_unfolded(row.id, True)
        elif row and (row.unfolded or row.within in self._unfolded) and event.key() == Qt.Key.Key_Left:
            self.set_unfolded(row.within or row.id, False)
        else:
            super().keyPressEvent(event)
