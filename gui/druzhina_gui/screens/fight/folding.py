"""The line under the table into which the dead, the fled and the reserves fold away."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.cue import Cue
from druzhina_core.model.encounter import Encounter
from druzhina_gui.desk.desk import Desk
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import later, tr
from druzhina_gui.keys import spell
from druzhina_gui.narration.labels.moves import names_of
from druzhina_gui.narration.log.cues import word_moment
from druzhina_gui.narration.pieces import Icon, Line, Text, Tone
from druzhina_gui.theme import BASE_SIZE, px
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.widgets.labels import tooltip
from druzhina_gui.widgets.layouts import STRETCH, row
from druzhina_gui.widgets.painting import paint_line, width_of

_CAPTIONS = {"out": later("Out: {count}"), "reserve": later("In reserve: {count}")}
_ICONS = {"out": "skull", "reserve": "hourglass"}
_FEW_RESERVES = 2  # So few take hardly more room than their line would.


def _fold_of(one: Combatant) -> str:
    return "out" if one.status in ("dead", "fled") else "reserve" if one.reserve else ""


def _still_due(state: Encounter) -> list[Cue]:
    return [cue for cue in state.cues.values() if cue.brings and not cue.fired and cue.when != "hand"]


def _word_reserves(state: Encounter, waiting: set[int]) -> str:
    """Who comes when, and how many others wait."""
    parts = []
    for cue in _still_due(state):
        if brought := tuple(who for who in cue.brings if who in waiting):
            waiting = waiting.difference(brought)
            parts.append(f"{word_moment(cue, state)}: {names_of(brought, state)}")
    return " · ".join(parts + [tr(_CAPTIONS["reserve"]).format(count=len(waiting))] * bool(waiting))


class _Fold(Button):
    def __init__(self, icon: str, toggle: Callable[[], object]) -> None:
        super().__init__("", toggle)
        self._icon, self._unfolded = icon, False

    def show_fold(self, words: str, unfolded: bool) -> None:
        if (words, unfolded) != (self.caption, self._unfolded):
            self._unfolded = unfolded
            self.set_caption(words)
            self.setToolTip(tooltip(f"{words} ({spell('Shift+U')})"))
            self.update()

    def _line(self) -> Line:
        tone: Tone = "accent" if self.hasFocus() else "plain" if self.underMouse() else "muted"
        mark = Icon("chevron-down" if self._unfolded else "chevron-right", tone)
        return mark, Icon(self._icon, tone), Text(self.caption, tone)

    @handler(QSize)
    def sizeHint(self) -> QSize:
        return QSize(sum(width_of(piece, BASE_SIZE) for piece in self._line()) + px(4), px(26))

    @handler(nothing)
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_line(painter, self.rect(), self._line())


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
        self.buttons = {fold: _Fold(icon, partial(self.toggle, fold)) for fold, icon in _ICONS.items()}
        self.setLayout(row(*self.buttons.values(), STRETCH, gap=20, margins=(6, 0)))

    def toggle(self, *folds: str) -> None:
        wanted = set(folds or _CAPTIONS)
        self.unfolded = self.unfolded - wanted if self.unfolded & wanted else self.unfolded | wanted
        self.toggled.emit()

    def hides(self, who: int) -> bool:
        return who in self._folded and self._folded[who] not in self.unfolded

    def shown(self, just_fallen: Collection[int]) -> list[Combatant]:
        """Those who have just fallen stay for this turn, or the app's run would take them away unseen."""
        desk, state = self.desk, self.desk.state
        everyone = list(state.in_order())
        turn = desk.encounter, state.stage, state.turns[-1].serial if state.turns else 0
        if turn != self._turn:
            self._turn = turn
            self._folded = {one.id: fold for one in everyone if (fold := _fold_of(one))} if state.round else {}
            if sum(fold == "reserve" for fold in self._folded.values()) <= _FEW_RESERVES:
                due = {who for cue in _still_due(state) for who in cue.brings}
                self._folded = {who: fold for who, fold in self._folded.items() if fold != "reserve" or who in due}
        self._folded = {
            who: fold
            for who, fold in self._folded.items()
            if who in state.combatants and _fold_of(state.get(who)) == fold
            if fold in self.unfolded or not (who in desk.selection or who == state.actor or who in just_fallen)
        }
        self.apart = {who for who, fold in self._folded.items() if fold == "out"}
        for fold, button in self.buttons.items():
            held = {who for who, one in self._folded.items() if one == fold}
            words = _word_reserves(state, held) if fold == "reserve" else tr(_CAPTIONS[fold]).format(count=len(held))
            button.show_fold(words, fold in self.unfolded)
            button.setVisible(bool(held))
        self.setVisible(bool(self._folded))
        return [one for one in everyone if not self.hides(one.id)]
