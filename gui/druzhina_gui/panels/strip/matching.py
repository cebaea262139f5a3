"""A form that guesses from a few letters. Up and Down bring another match to the front."""

from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import DeskForm
from druzhina_gui.faults import handler, nothing
from druzhina_gui.narration.labels.terms import side_note
from druzhina_gui.narration.pieces import Part

Match = TypeVar("Match")
_OTHERS_SHOWN = 3


class MatchingForm(DeskForm, Generic[Match]):
    def __init__(self, desk: Desk, verb: str) -> None:
        super().__init__(desk, "", verb)
        self._matches: list[Match] = []  # The first is the one that Enter takes.

    def _name_of(self, match: Match) -> str:
        raise NotImplementedError

    def _show_match(self) -> None:
        raise NotImplementedError

    def _other_matches(self) -> Part:
        names = ", ".join(map(self._name_of, self._matches[1 : 1 + _OTHERS_SHOWN]))
        return side_note(f"↓ {names}") if names else ""

    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._matches and event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Up):
            turn = 1 if event.key() == Qt.Key.Key_Down else -1
            self._matches = self._matches[turn:] + self._matches[:turn]
            self._show_match()
        else:
            super().keyPressEvent(event)
