"""The table of combatants. A group has one row, which stands for its members and unfolds into theirs (G4)."""

from collections.abc import Callable, Collection, Hashable
from functools import cached_property, partial

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication

from druzhina_core.model.commands import LetGo, RemoveEffect, SetResource
from druzhina_gui.desk.desk import Desk
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.pieces import Bar, Cell, Chip, Gauge, Hold, Pips
from druzhina_gui.panels.gauge_menu import offer_amounts
from druzhina_gui.panels.strip.effect_form import EffectForm
from druzhina_gui.panels.tables.fighter_cells import FOLD_MARKS
from druzhina_gui.panels.tables.fighter_columns import CHANGE_WIDTH, FighterColumns
from druzhina_gui.panels.tables.fighters import Fighter, SharedSelectionView, look
from druzhina_gui.panels.tables.group_rows import with_groups
from druzhina_gui.panels.tables.health_pad import HealthPad
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import commit_typing, popup
from druzhina_gui.widgets.painting import Hit, piece_at
from druzhina_gui.widgets.rows.columns import Column
from druzhina_gui.widgets.rows.flash import Flash
from druzhina_gui.widgets.rows.painter import lines_in, text_area

ROW_HEIGHTS = (42, 36, 33, 30)
_UNDER_THE_TABLE = 190  # The strip at its tallest. Rows that followed its height would move under the pointer.
_NARROW = 720
_SELECTING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier


def flip_pip(desk: Desk, who: int, resource: str, pips: Pips, pip: int) -> bool:
    """A click on any full pip spends one, and on any hollow pip brings one back."""
    return desk.do(SetResource(who, resource, pips.left + (1 if pip > pips.left else -1)))


class FighterView(SharedSelectionView[Fighter]):
    def __init__(self, shared: FighterColumns, columns: list[Column[Fighter]]) -> None:
        desk = shared.desk
        empty = tr("Nobody here yet. Type a name and health below, add the party, or paste a stat block.")
        super().__init__(desk, tr("Combatants"), columns, look=look, empty=empty, row_height=ROW_HEIGHTS[0])
        self._shared = shared
        # By column: what a click on a piece does at once, if anything. It leaves the selection alone.
        self.touches: dict[str, Callable[[Fighter, Hit], Callable[[], object] | None]] = {"state": self._touch_state}
        self.viewport().setMouseTracking(True)
        self.flash = Flash(self, self.rows)
        self.clicked.connect(self._click_health)
        self._everyone: list[Fighter] = []
        self._asked: Collection[int] = ()
        self._apart: Collection[int] = ()
        self._unfolded: set[int] = set()
        self._pressed_cross = False
        desk.opened.connect(self._unfolded.clear)

    @cached_property
    def pad(self) -> HealthPad:
        return HealthPad(self.desk, self)

    def flash_changes(self) -> None:
        self.flash.start(
            {row.id: "good" if row.change > 0 else "bad" for row in self.rows.rows if row.change or row.fell}
        )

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
        lines = lines_in(self.rows.columns[index.column()], self.rowHeight(index.row()), self.text_rows)
        return piece_at(text_area(self.visualRect(index)), cell, self.text_size, at, lines)

    def _fit(self) -> None:
        """Rows are as tall, and bars as wide, as the room allows."""
        window = self.window()
        room = window.height() - self.viewport().mapTo(window, QPoint()).y() - px(_UNDER_THE_TABLE)
        height = next((one for one in ROW_HEIGHTS if px(one) * len(self.rows.rows) <= room), ROW_HEIGHTS[-1])
        if px(height) != self.verticalHeader().defaultSectionSize():
            self.verticalHeader().setDefaultSectionSize(px(height))
        sizes = min(30, height - 6), 136 if self.width() >= px(_NARROW) else 72
        if sizes != (self._shared.token_size, self._shared.bar_width):
            self._shared.token_size, self._shared.bar_width = sizes
            self.set_width("health", sizes[1] + CHANGE_WIDTH)
            self.rows.reread()

    @handler(nothing)
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    @handler(nothing)
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.flash.tones:
            with QPainter(self.viewport()) as painter:
                self.flash.paint(painter)

    def _follow_desk(self) -> None:
        chosen = set(self.desk.selection)
        rows = with_groups(self.desk.state, self._everyone, self._unfolded, self._asked, self._apart, chosen)
        self.set_rows(rows)
        self._fit()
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
        if isinstance(chip, Gauge):
            offer_amounts(self.desk, self, self.viewport().mapToGlobal(at), chip.who, chip.name)
            return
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
        return self.desk.do(RemoveEffect(*chip.effects[0], chip.effects[1:]))

    def _change(self, who: int, effect: int) -> None:
        self.desk.select([who])
        for one in self.desk.state.get(who).effects:
            if one.id == effect:
                self.desk.window.open_form(EffectForm(self.desk, one))

    @handler(nothing)
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_cross = self.hit(event.position().toPoint()).on_cross
        if not self._press_piece(event):
            super().mousePressEvent(event)

    @handler(nothing)
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click has folded, or removed a chip; the second must not take what slid under the pointer."""
        hit = self.hit(event.position().toPoint())
        if self._pressed_cross or hit.on_cross or hit.piece in FOLD_MARKS:
            self._stray_click = True
        elif isinstance(hit.piece, Cell):
            self._stray_click = True
            self.edit(self.currentIndex())
        elif not self._press_piece(event):  # Two quick clicks spend two pips.
            super().mouseDoubleClickEvent(event)

    @handler(nothing)
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not event.buttons():
            self._show_what_is_pressed(self.hit(event.position().toPoint()))
        elif not self._stray_click:
            super().mouseMoveEvent(event)

    def _show_what_is_pressed(self, hit: Hit) -> None:
        piece = hit.piece
        acts = hit.on_cross or hit.pip or isinstance(piece, Bar | Cell | Gauge) or piece in FOLD_MARKS
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if acts else Qt.CursorShape.ArrowCursor)

    def _press_piece(self, event: QMouseEvent) -> bool:
        work = self._work_of(event)
        if work is None:
            return False
        if not self._is_stray(event) and commit_typing(self.window()):
            work()
        self._stray_click = True  # The release must not choose the whole row.
        return True

    def _work_of(self, event: QMouseEvent) -> Callable[[], object] | None:
        at = event.position().toPoint()
        hit, index = self.hit(at), self.indexAt(at)
        if isinstance(hit.piece, Cell):
            return partial(self._press_cell, hit.piece.who, index, event)
        if hit.piece is None or event.button() != Qt.MouseButton.LeftButton:
            return None
        row = self.rows.rows[index.row()]
        if hit.piece in FOLD_MARKS:
            return partial(self.set_unfolded, row.id, not row.unfolded)
        if event.modifiers() & _SELECTING:
            return None
        if isinstance(hit.piece, Gauge) and not hit.pip:
            return partial(self._show_menu, at)
        touch = self.touches.get(self.rows.columns[index.column()].key)
        return touch(row, hit) if touch else None

    def _touch_state(self, row: Fighter, hit: Hit) -> Callable[[], object] | None:
        piece = hit.piece
        if isinstance(piece, Gauge) and piece.pips:
            return partial(flip_pip, self.desk, piece.who, piece.name, piece.pips, hit.pip)
        return partial(self._remove, piece) if isinstance(piece, Chip) and hit.on_cross else None

    def _press_cell(self, who: int, index: QModelIndex, event: QMouseEvent) -> None:
        self.setFocus()
        self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.NoUpdate)
        self._choose(who, event)
        if event.button() == Qt.MouseButton.LeftButton and not event.modifiers():
            self._click_health(index)

    def _click_health(self, index: QModelIndex) -> None:
        """While a question is open, the click only aims: the digits that follow are its dice, and no damage."""
        desk, editing = self.desk, self.state() == self.State.EditingState
        if index.column() != self.rows.column_of("health") or QApplication.keyboardModifiers() & _SELECTING:
            return
        if desk.selection and not (desk.pending or editing):
            cell = self.visualRect(index)
            self.pad.open_at(QRect(self.viewport().mapTo(self.window(), cell.topLeft()), cell.size()))

    def _choose(self, who: int, event: QMouseEvent) -> None:
        chosen = self.desk.selection
        if event.modifiers() & _SELECTING:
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
