"""Adds the bestiary's selected creatures to the open encounter, one after another."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Qt

from druzhina_core.model.commands import Add
from druzhina_core.model.sheet import Sheet
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.few_names import few_names
from druzhina_gui.panels.pasting.arrival import is_arriving


class AddingToEncounter(QObject):
    def __init__(self, parent: QObject, desk: Desk) -> None:
        super().__init__(parent)
        self.desk = desk
        self._waiting: list[Sheet] = []
        self._encounter: int | None = None
        self._present = 0  # How many combatants there were before the one that is being asked about.
        desk.changed.connect(self._after_answer, Qt.ConnectionType.QueuedConnection)

    def start(self, sheets: Sequence[Sheet]) -> None:
        desk = self.desk
        earlier = self._waiting if self._encounter == desk.encounter else []
        self._waiting, self._encounter = [*earlier, *sheets], desk.encounter
        if not self._go_on():
            return
        if is_arriving(desk):
            desk.open(desk.encounter)  # The question is asked there.
            desk.window.focus_question()
        else:
            desk.notified.emit(tr("Added: {name}.").format(name=few_names([one.name for one in sheets])), False)

    def _go_on(self) -> bool:
        desk = self.desk
        self._present = len(desk.state.combatants)
        while self._waiting and not is_arriving(desk):
            self._present = len(desk.state.combatants)
            if not desk.do(Add(self._waiting.pop(0), desk.state.foes_side)):
                self._waiting = []
                return False
        return True

    def _after_answer(self) -> None:
        desk = self.desk
        if desk.encounter != self._encounter:
            self._waiting = []
        if not self._waiting or is_arriving(desk):
            return
        if len(desk.state.combatants) > self._present:
            self._go_on()
        else:  # Cancelling one cancels those behind it.
            self._waiting = []
