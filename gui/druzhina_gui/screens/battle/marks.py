"""Who the last action wounded or felled."""

from typing import Literal, TypeAlias

from druzhina_core.model.combatant import FALLEN
from druzhina_core.model.encounter import Encounter
from druzhina_core.play.session import Session

Mark: TypeAlias = Literal["", "wounded", "fell"]


class Marks:
    """It compares the states that it is shown, so a key press replays nothing."""

    def __init__(self) -> None:
        self._session: Session | None = None
        self._before = self._now = Encounter()

    def follow(self, session: Session | None, shown: Encounter) -> dict[int, Mark]:
        """`shown` may be ahead of the session, by the wounds of a roll that is not finished."""
        state = session.state if session else shown
        if session is not self._session:
            self._before = state
        elif state is not self._now:
            self._before = self._now
        self._session, self._now = session, state
        marks: dict[int, Mark] = {}
        for who, one in shown.combatants.items():
            was = self._before.combatants.get(who, one)
            if one.status in FALLEN and was.status not in FALLEN:
                marks[who] = "fell"
            elif len(one.wounds) > len(was.wounds):
                marks[who] = "wounded"
        return marks
