"""The forecast tab. Workers play the fights; a timer collects them, and nothing here touches the journal."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QProgressBar

from druzhina_core.analysis.forecast import (
    USUAL_BATTLE_TURNS,
    USUAL_SEED,
    Plan,
    is_mainly_a_battle,
    ready_state,
    reserves_in,
)
from druzhina_core.analysis.repertoire import left_out
from druzhina_core.analysis.tally import Tally
from druzhina_core.analysis.workers import Forecaster, Progress
from druzhina_core.model.encounter import Encounter
from druzhina_core.refusal import Reason, Refusal
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Resting, Tab
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.refusals import word_refusal
from druzhina_gui.narration.pieces import line, muted, strong
from druzhina_gui.narration.prompts.forecasts import word_left_out, word_reserves
from druzhina_gui.narration.prompts.questions import percent
from druzhina_gui.screens.forecast.verdict import Verdict
from druzhina_gui.screens.forecast.views import FatesView, SidesView
from druzhina_gui.theme import GAP, ROOMY, TIGHT, px
from druzhina_gui.widgets.buttons import Button, IconButton, Picker
from druzhina_gui.widgets.fields import Field, read_whole
from druzhina_gui.widgets.histogram import Histogram
from druzhina_gui.widgets.labels import LineLabel, label
from druzhina_gui.widgets.layouts import STRETCH, column, holder, row, scrolled

_POLL_MS = 60
_POLLS_PER_REPAINT = 4


class ForecastScreen(Tab):
    header_buttons = ("forecast",)

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.forecaster = Forecaster()
        self.numbers = {"turns": USUAL_BATTLE_TURNS, "fights": 3000, "seed": USUAL_SEED}
        self.tally = Tally()
        self.state = Encounter()  # As it would start today.
        self._source: Encounter | None = None
        self._obstacle = ""
        self._polls = 0
        self.timer = QTimer(self, interval=_POLL_MS)
        self.timer.timeout.connect(self._poll)

        modes = [(tr("The skirmish"), False), (tr("The mass battle"), True)]
        self.mode = Picker(tr("What to forecast"), lambda: modes, self._set_mode)
        names = {"turns": tr("turns"), "fights": tr("fights"), "seed": tr("seed")}
        self.fields = {key: self._number(key, name) for key, name in names.items()}
        captions = {key: holder(row(self.fields[key], label(name, "muted"))) for key, name in names.items()}
        self._turns = captions["turns"]
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName(tr("Forecast"))
        self.bar.setFixedSize(px(60), px(8))
        self.stop = IconButton("circle-stop", tr("Stop"), self.cancel)
        self._running = holder(row(self.bar, self.stop))
        self.verdict = Verdict()
        self.details = Button(tr("Details"), self._show, icon="sliders-horizontal")
        self.details.setCheckable(True)
        self._sampling = holder(row(captions["fights"], captions["seed"], gap=ROOMY))
        self.sides, self.view = SidesView(desk), FatesView(desk)
        self.main_view = self.view
        self.left_out = LineLabel(12, rows=2)
        self.rounds, self.at_least = Histogram(tr("Rounds")), LineLabel(12, rows=2)
        self.rounds.chosen.connect(self._show_at_least)
        self._chart = holder(column(label(tr("Rounds"), "title"), (self.rounds, 1), self.at_least))
        self._chart.setMaximumSize(px(290), px(240))
        answer = holder(row((self.verdict, 1), self._running, self.details, gap=GAP, margins=(ROOMY, TIGHT)), "card")
        terms_of_play = row(self.mode, self._turns, self._sampling, STRETCH, gap=ROOMY)
        outcomes = row((self.view, 2), (column((self._chart, 9), STRETCH), 1), gap=ROOMY)
        self.view.setMinimumHeight(px(150))
        page = column(answer, terms_of_play, (outcomes, 1), self.sides, self.left_out, gap=GAP)
        self.setLayout(column(scrolled(page)))
        desk.opened.connect(self._start_over)
        self._start_over()

    def refresh(self) -> None:
        """Any change of the encounter makes the results stale."""
        if self.desk.state is not self._source:
            self.run()

    def run(self) -> None:
        self.cancel()
        session = self.desk.session
        if session is None:
            return
        self._source, self.tally, self._obstacle = session.state, Tally(), ""
        self.state = ready_state(session.state, session.shelf)
        has_battle = self.state.rules.mass_battle and bool(self.state.battle.armies)
        self.mode.setVisible(has_battle)
        self.mode.show_value(
            has_battle and (is_mainly_a_battle(self.state) if self.mode.value is None else self.mode.value)
        )
        unused = [] if self.mode.value else word_left_out(left_out(self.state))
        self.left_out.show_line(muted(" ".join(unused)))
        self.left_out.setVisible(bool(unused))
        try:
            self.forecaster.start(self._plan(), self.numbers["fights"])
            self._polls = 0
            self.bar.setValue(0)
            self._running.show()
            self.timer.start()
        except Refusal as refusal:
            self._obstacle = word_refusal(refusal)
        self._show()

    def cancel(self) -> None:
        self.timer.stop()
        self.forecaster.cancel()
        self._running.hide()
        self.desk.window.refresh_strip()

    def shut_down(self) -> None:
        self.timer.stop()
        self.forecaster.close()

    @handler(nothing)
    def hideEvent(self, event: QHideEvent) -> None:
        if self.timer.isActive():
            self.cancel()
            self._source = None

    def resting(self) -> Resting:
        tally = self.tally
        if not tally.fights:
            waiting = tr("Playing the first fights…") if self.timer.isActive() else tr("Stopped.")
            return Resting(line(strong(self._obstacle or waiting)), (), ("forecast",))
        facts = (
            plural("{n} fight played", "{n} fights played", tally.fights) if self.details.isChecked() else "",
            tr("undecided: {share}").format(share=percent(tally.undecided_share)) if tally.undecided_share else "",
            *word_reserves(reserves_in(self._plan()), self.state),
        )
        news = terms.capital("; ".join(filter(None, facts)))
        return Resting(line(strong(self._word_risk())), line(news), ("forecast",))

    def _word_risk(self) -> str:
        """An easy fight can still fell a hero."""
        ours = (one.id for one in self.state.members(self.state.players_side) if one.id in self.tally.health)
        who = max(ours, key=self.tally.fall_chance, default=None)
        if who is None or not (chance := self.tally.fall_chance(who)):
            return tr("Nobody on the players' side is likely to fall.")
        risk = tr("Most at risk: {name}, with a {chance} chance to fall.")
        return risk.format(name=self.state.name_of(who), chance=percent(chance))

    def _plan(self) -> Plan:
        return Plan(self.state, self.numbers["seed"], self.numbers["turns"] if self.mode.value else 0)

    def _poll(self) -> None:
        try:
            progress = self.forecaster.poll()
        except Refusal as refusal:
            self._obstacle, progress = word_refusal(refusal), Progress()
        self._polls += 1
        first = progress.tally.fights and not self.tally.fights
        if progress.finished:
            self.cancel()
        elif self._polls % _POLLS_PER_REPAINT and not first:
            return
        self.bar.setValue(100 * progress.done // max(1, progress.total))
        self.tally = progress.tally
        self._show()

    def _show(self) -> None:
        skirmish, tally = not self.mode.value, self.tally
        self._turns.setVisible(not skirmish)
        self._chart.setVisible(skirmish)
        self._sampling.setVisible(self.details.isChecked())
        self.verdict.show_tally(self.state, tally)
        self.sides.show_tally(self.state, tally, skirmish=skirmish, exact=self.details.isChecked())
        self.view.show_tally(self.state, tally, skirmish, reserves_in(self._plan()))
        self.rounds.show_weights(tally.rounds, round(tally.mean_rounds))
        self.desk.window.refresh_strip()

    def _show_at_least(self, rounds: int) -> None:
        tally = self.tally
        longer = sum(fights for length, fights in tally.rounds.items() if length >= rounds)
        mean = tr("mean {mean}").format(mean=terms.decimal(tally.mean_rounds))
        self.at_least.show_line(
            f"{mean}\n{tr('at least {n}: {chance}').format(n=rounds, chance=percent(longer / tally.fights))}"
            if tally.fights
            else ""
        )

    def _number(self, key: str, name: str) -> Field:
        highest = {"turns": 100, "fights": 1_000_000, "seed": 10**9}[key]

        def save(text: str) -> None:
            value = read_whole(text, key)
            if not 1 <= value <= highest:
                raise Refusal(Reason.OUT_OF_RANGE, field=key, bound=f"1…{highest}")
            self.numbers[key] = value
            self.run()

        field = Field(name, lambda text: self.desk.guard(lambda: save(text)), width=70 if key == "fights" else 48)
        field.show_text(str(self.numbers[key]))
        return field

    def _set_mode(self, battle: bool) -> None:
        self.mode.value = battle
        self.run()

    def _start_over(self) -> None:
        self._source = None
        self.mode.value = None
