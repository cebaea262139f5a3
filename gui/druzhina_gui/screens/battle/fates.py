"""Collects the bodyguards' dice after the battle, on their wards' rows."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex

from druzhina_core.play.attempt import RollSheet
from druzhina_core.rules.base.questions import FateRoll
from druzhina_gui.desk.desk import Desk
from druzhina_gui.panels.tables.roll_column import RollColumn


class FateColumn(RollColumn):
    """A row asks for each of its bodyguards in turn."""

    def __init__(self, desk: Desk, refresh: Callable[[], None]) -> None:
        super().__init__(desk, lambda roll: (roll.who,) if isinstance(roll, FateRoll) else ())
        self.of_guard: dict[int, FateRoll] = {}
        self._skipped: set[str] = set()
        self._refresh = refresh

    def read(self) -> None:
        super().read()
        sheet = self.desk.pending.question if self.desk.pending else None
        rolls = [one for one in sheet.rolls if isinstance(one, FateRoll)] if isinstance(sheet, RollSheet) else []
        self.of_guard = {roll.bodyguard: roll for roll in rolls}
        self._skipped &= {roll.key for roll in rolls}
        self.rolls |= {one.who: one for one in reversed(rolls) if one.key not in (*self._given, *self._skipped)}

    def faces(self) -> dict[int, int]:
        """Those given so far, by bodyguard."""
        return {guard: self._given[roll.key].total for guard, roll in self.of_guard.items() if roll.key in self._given}

    def _skip(self, index: QModelIndex) -> None:
        if roll := self.rolls.get(self.view.rows.rows[index.row()].id):
            self._skipped.add(roll.key)
            self._refresh()
        super()._skip(index)

    def _edit_after(self, place: int) -> None:
        roll = self.rolls.get(self.view.rows.rows[place].id) if place >= 0 else None
        super()._edit_after(place - 1 if roll and roll.key not in self._skipped else place)
