"""The verdict of the encounter that is being prepared (P1), and what it would pay (P2)."""

from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame

from druzhina_core.analysis.forecast import ready_state, usual_plan
from druzhina_core.analysis.judging import Judge, Judgement
from druzhina_core.analysis.tally import interval
from druzhina_core.model.encounter import Encounter
from druzhina_core.refusal import Reason, Refusal
from druzhina_gui.desk.action import ActionRow, Actions
from druzhina_gui.desk.desk import Desk
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration.labels.refusals import word_refusal
from druzhina_gui.narration.pieces import muted
from druzhina_gui.narration.prompts.questions import percent
from druzhina_gui.narration.prompts.verdicts import explain_pay, word_pay, word_risk, word_scale, word_verdict
from druzhina_gui.theme import GAP
from druzhina_gui.widgets.labels import LineLabel
from druzhina_gui.widgets.layouts import column, row

if TYPE_CHECKING:
    from druzhina_gui.screens.prep.searching import Searching

_PAUSE_MS = 200  # A run of edits is judged once.
_WORKERS = 2


def _as_fought(state: Encounter) -> Encounter:
    """Without what the GM writes at length, and no fight depends on."""
    return replace(state, title="", notes="", treasure={})


class VerdictBar(QFrame):
    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self.desk, self._actions = desk, actions
        self.judgement: Judgement | None = None
        self._state: Encounter | None = None  # That is judged.
        self._judge: Judge | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._start)
        self.setObjectName("card")
        self.verdict, self.pay = LineLabel(14), LineLabel(12)
        self.setFixedHeight(self.verdict.height() + self.pay.height() + 2)
        self.buttons = ActionRow(actions)
        self.setLayout(row((column(self.verdict, self.pay, gap=0), 1), self.buttons, gap=GAP, margins=(10, 0)))

    @cached_property
    def searching(self) -> "Searching":
        from druzhina_gui.screens.prep.searching import Searching

        return Searching(self, self._look, _WORKERS)

    @property
    def busy(self) -> bool:
        return self._judge is not None

    def refresh(self) -> None:
        session = self.desk.session
        preparing = session is not None and session.state.stage == "prep"
        self.setVisible(preparing)
        if not (session and preparing):
            return
        adding = self._actions.is_enabled(self._actions.all["compose_more"])
        self.buttons.show_actions(["compose_more" if adding else "compose"])
        state = _as_fought(ready_state(session.state, session.shelf))
        if state == self._state:
            return
        self._stop()
        self._state, self.judgement = state, None
        self.pay.show_line(word_pay(state))
        self.pay.setVisible(bool(self.pay.line))
        self.pay.hint, self.verdict.hint = explain_pay(state), word_scale()
        try:
            self._judge = Judge(usual_plan(state))
        except Refusal as refusal:
            lacking = tr("The verdict needs heroes and foes.")
            self.verdict.show_line(
                muted(lacking if refusal.reason is Reason.NO_HOSTILE_PAIR else word_refusal(refusal))
            )
        else:
            self.verdict.show_line(muted(tr("Playing the first fights…")))
            self._pause.start()

    def take(self, state: Encounter, judgement: Judgement) -> None:
        """Of an encounter that was judged as it was composed."""
        if _as_fought(state) == self._state:
            self._stop()
            self._show(judgement)

    def shut_down(self) -> None:
        self._stop()
        if "searching" in vars(self):
            self.searching.close()

    @handler(nothing)
    def hideEvent(self, event: QHideEvent) -> None:
        if self.busy and not event.spontaneous():
            self._stop()
            self._state = None

    def _start(self) -> None:
        if self._judge:
            self.searching.start(self._judge.search())
            self._look()

    def _stop(self) -> None:
        self._pause.stop()
        self._judge = None
        if "searching" in vars(self):
            self.searching.cancel()

    def _look(self) -> None:
        judge = self._judge
        if not self.searching.busy:
            self._judge = None
        if failure := self.searching.failure:
            self._state = self.judgement = None
            self.verdict.show_line(muted(word_refusal(failure)))
        elif judge and judge.judgement.tally.fights and (judge.judgement is not self.judgement or not self.busy):
            self._show(judge.judgement)

    def _show(self, judgement: Judgement) -> None:
        self.judgement, fights = judgement, judgement.tally.fights
        self.verdict.show_line(word_verdict(judgement, settled=not self.busy), muted(f" · {word_risk(judgement)}"))
        low, high = map(percent, interval(judgement.wins, fights))
        played = plural("{n} fight played", "{n} fights played", fights)
        self.verdict.hint = f"{played}: {low}–{high}.\n{word_scale()}"
