"""Adds creatures to the open encounter one after another, since each may be asked its health or initiative."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt

from druzhina_core.model.commands import Add
from druzhina_core.model.encounter import Encounter
from druzhina_core.play.session import Session
from druzhina_core.transfer.names import meant_by, without_the_master
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.few_names import few_names


class Arrival(NamedTuple):
    command: Add
    master: str = ""  # A name, as it was typed. They may be among those who are added first.


def is_arriving(desk: Desk) -> bool:
    """Another addition would take the place of this one, so it has to wait."""
    return desk.session is not None and any(isinstance(draft.command, Add) for draft in desk.session.drafts)


def master_in(state: Encounter, name: str) -> int | None:
    """Of namesakes, the one who came last."""
    if not name:
        return None
    ids = {called: one.id for one in state.combatants.values() for called in (one.sheet.name, one.name)}
    return ids.get(meant_by(name, ids) or "")


def with_master(state: Encounter, arrival: Arrival) -> Add:
    if (master := master_in(state, arrival.master)) is None:
        return arrival.command
    return replace(arrival.command, sheet=without_the_master(arrival.command.sheet, arrival.master), master=master)


class Arrivals(QObject):
    def __init__(self, parent: QObject, desk: Desk) -> None:
        super().__init__(parent)
        self.desk = desk
        self._waiting: list[Arrival] = []
        self._encounter: int | None = None
        self._present = 0  # How many combatants there were before the one that is being asked about.
        desk.changed.connect(self._after_answer, Qt.ConnectionType.QueuedConnection)

    def start(self, arrivals: Sequence[Arrival]) -> bool:
        """A minion among them joins its master's side. Returns whether any of them came, or is on the way."""
        desk, present = self.desk, len(self.desk.state.combatants)
        earlier = self._waiting if self._encounter == desk.encounter else []
        self._waiting, self._encounter = [*earlier, *arrivals], desk.encounter
        if not self._go_on(joined=False):
            return len(desk.state.combatants) > present
        if is_arriving(desk):
            desk.open(desk.encounter)  # The question is asked there.
            desk.window.focus_question()
        else:
            names = few_names([one.command.sheet.name for one in arrivals])
            desk.notified.emit(tr("Added: {name}.").format(name=names), False)
        return True

    def _go_on(self, *, joined: bool) -> bool:
        """They are one undo, up to a question that the GM has to answer."""
        desk = self.desk
        self._present = len(desk.state.combatants)
        while self._waiting and not is_arriving(desk):
            self._present = len(desk.state.combatants)
            command = with_master(desk.state, self._waiting.pop(0))
            command = replace(command, side=desk.state.get(command.master).side) if command.master else command
            if not desk.play(partial(Session.do, command=command, joined=joined)):
                self._waiting = []
                return False
            joined = True
        return True

    def _after_answer(self) -> None:
        desk = self.desk
        if desk.encounter != self._encounter:
            self._waiting = []
        if not self._waiting or is_arriving(desk):
            return
        if len(desk.state.combatants) > self._present:
            self._go_on(joined=True)
        else:  # Cancelling one cancels those behind it.
            self._waiting = []
