"""What the last action did to everyone's health. An undo is an action too, and so is a whole run of the app."""

from druzhina_core.model.combatant import FALLEN
from druzhina_core.model.encounter import Encounter
from druzhina_core.play.session import Session


class Marks:
    """It compares the states that it is shown, so a key press replays nothing."""

    def __init__(self) -> None:
        self.changes: dict[int, int] = {}
        self.fallen: set[int] = set()
        self.are_new = False  # Until the table has flashed them.
        self._session: Session | None = None
        self._before = self._now = Encounter()
        self._run = range(0)

    def follow(self, session: Session | None) -> None:
        state = session.state if session else Encounter()
        if session is self._session and state is self._now:
            return
        run = session.last_run() if session else range(0)
        goes_on = bool(run and self._run) and run.start == self._run.start and run.stop > self._run.stop
        if session is not self._session:
            self._before = state
        elif not goes_on:
            self._before = self._now
        self._session, self._now, self._run = session, state, run
        before = self._before.combatants
        pairs = [(was, one) for who, one in state.combatants.items() if (was := before.get(who, one)) is not one]
        changes = {one.id: one.health - was.health for was, one in pairs if one.health != was.health}
        self.fallen = {one.id for was, one in pairs if one.status in FALLEN and was.status not in FALLEN}
        self.are_new = not goes_on or changes != self.changes
        self.changes = changes
