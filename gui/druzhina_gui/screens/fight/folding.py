"""The line under the table into which the dead, the fled and the reserves fold away."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from druzhina_core.model.combatant import Combatant
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import later, tr
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.widgets.layouts import STRETCH, row

_CAPTIONS = {"out": later("Out: {count}"), "reserve": later("In reserve: {count}")}
_FEW_RESERVES = 2  # So few take hardly more room than their line would.


def _fold_of(one: Combatant) -> str:
    return "out" if one.status in ("dead", "fled") else "reserve" if one.reserve else ""


class Folding(QWidget):
    """Rows fold only as the turn passes, so none moves under the pointer, and a slip can be mended where it was made."""

    toggled = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.unfolded: set[str] = set()
        self.apart: set[int] = set()  # Those who are out, and shown on request.
        self._folded: dict[int, str] = {}
        self._turn: object = None
        self.buttons = {fold: Button("", partial(self.toggle, fold)) for fold in _CAPTIONS}
        for button in self.buttons.values():
            button.setFlat(True)
        self.setLayout(row(*self.buttons.values(), STRETCH))

    def toggle(self, *folds: str) -> None:
        wanted = set(folds or _CAPTIONS)
        self.unfolded = self.unfolded - wanted if self.unfolded & wanted else self.unfolded | wanted
        self.toggled.emit()

    def hides(self, who: int) -> bool:
        return who in self._folded and self._folded[who] not in self.unfolded

    def shown(self) -> list[Combatant]:
        desk, state = self.desk, self.desk.state
        everyone = list(state.in_order())
        turn = desk.encounter, state.stage, state.turns[-1].serial if state.turns else 0
        if turn != self._turn:
            self._turn = turn
            self._folded = {one.id: fold for one in everyone if (fold := _fold_of(one))} if state.round else {}
            if sum(fold == "reserve" for fold in self._folded.values()) <= _FEW_RESERVES:
                self._folded = {who: fold for who, fold in self._folded.items() if fold != "reserve"}
        self._folded = {
            who: fold
            for who, fold in self._folded.items()
            if who in state.combatants and _fold_of(state.get(who)) == fold
            if fold in self.unfolded or not (who in desk.selection or who == state.actor)
        }
        self.apart = {who for who, fold in self._folded.items() if fold == "out"}
        for fold, button in self.buttons.items():
            count = sum(one == fold for one in self._folded.values())
            mark = "▾" if fold in self.unfolded else "▸"
            button.set_caption(f"{mark} {tr(_CAPTIONS[fold]).format(count=count)}", "Shift+U")
            button.setVisible(bool(count))
        self.setVisible(bool(self._folded))
        return [one for one in everyone if not self.hides(one.id)]
