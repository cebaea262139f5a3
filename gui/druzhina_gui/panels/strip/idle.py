"""The strip between questions: what just happened, and what can be done next."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from druzhina_core.model.apply import Happening
from druzhina_core.model.encounter import Encounter
from druzhina_core.play.session import Session
from druzhina_gui.desk.action import ActionRow, Actions
from druzhina_gui.desk.aiming import acting, use_ability
from druzhina_gui.desk.desk import INSIST, Desk
from druzhina_gui.desk.screen import Resting
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.abilities import ability_summary
from druzhina_gui.narration.log.brief import briefly
from druzhina_gui.narration.log.runs import run_lines
from druzhina_gui.narration.log.story import sentences
from druzhina_gui.narration.log.toll import word_toll
from druzhina_gui.narration.pieces import Line, join
from druzhina_gui.panels.heading import StripTitle
from druzhina_gui.panels.strip.herald import Herald
from druzhina_gui.widgets.buttons import Options, Picker, fit_row
from druzhina_gui.widgets.labels import LineLabel
from druzhina_gui.widgets.layouts import STRETCH, column, row

_MOST_SENTENCES = 7
_MOST_EVENTS = 60


def last_news(desk: Desk, *, brief: bool = False) -> Line:
    """The latest step in words; without its arithmetic, if that is too long to take in at a glance."""
    session = desk.session
    if session and (run := session.last_run()):
        return _news_of_run(session, run, brief=brief)
    if session is None or session.last is None or not 0 < len(session.last.events) <= _MOST_EVENTS:
        return ()
    return _news_of(list(session.history.events(session.head - 1, session.head)), brief=brief)


def _news_of_run(session: Session, run: range, *, brief: bool) -> Line:
    """A line for each target, as long as there are rows for them."""
    lines = run_lines(session.history.steps(run.stop, run.start))
    return join(" · " if brief else "\n", lines)


def show_news(label: LineLabel, desk: Desk) -> None:
    """What does not fit gives way, so that the outcome is never what is cut. The log keeps all of it."""
    label.show_line(last_news(desk))
    if label.is_cut():
        label.show_line(last_news(desk, brief=True))
    if label.is_cut() and desk.session and (run := desk.session.last_run()):
        label.show_line(word_toll(desk.session.history.events(run.start, run.stop)))


def _news_of(step: list[Happening], *, brief: bool) -> Line:
    lines = [one.line for one in sentences(step) if one.layout in ("sentence", "opening")]
    if brief or len(lines) > _MOST_SENTENCES:
        lines = [one.line for one in briefly(step) if one.layout != "heading"]
    return join(" ", lines)


def own_abilities(desk: Desk) -> Options:
    """The actor's, each with its key."""
    return [(f"{at + 1}. {ability_summary(one)[:70]}", at) for at, one in enumerate(acting(desk).sheet.abilities)]


def settling(state: Encounter) -> tuple[str, ...]:
    """The buttons that lead on from a finished encounter. Without rewards the results tab is seldom offered."""
    return ("tab_results",) if state.rules.rewards else ("tab_results", "apply", "take_back")


class IdlePage(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self._actions = actions
        self._default = ""
        self._waits = False
        self._keys: tuple[str, ...] = ()
        self._news: Line = ()
        self.title = StripTitle()
        self.ability = Picker(tr("Ability"), self._abilities, self._use, tr("Ability"))
        self.ability.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)  # Long names give way.
        self.herald = Herald(actions.desk)
        self.news = LineLabel(rows=3)
        self.news.resized.connect(self._show_news)
        self.buttons = ActionRow(actions)
        self.middle = row((self.news, 1))  # The offers stand on its right.
        top = row(self.title, self.ability, STRETCH, self.herald, gap=8)
        self.setLayout(column(top, (self.middle, 1), row(self.buttons, STRETCH), gap=4))

    def refresh(self, resting: Resting) -> None:
        self._default = resting.default
        self.title.show_line(resting.title)
        self.ability.setVisible(resting.acts and bool(self._abilities()))
        self.herald.refresh()
        self._news = resting.news
        self._show_news()
        self._waits = resting.ends and self._actions.desk.enter_waits == "after_foes"
        self.buttons.show_actions(resting.buttons, resting.default, accepts=INSIST if self._waits else "Enter")
        self._keys = resting.buttons
        self._fit()

    @handler(nothing)
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        made = self.buttons.buttons
        fit_row([made[key] for key in self._keys if key in made], self.width())

    def _abilities(self) -> Options:
        """Unless one blow is all there is, for which the attack's own button stands."""
        desk = self._actions.desk
        return own_abilities(desk) if [one.is_blow for one in acting(desk).sheet.abilities] != [True] else []

    def _use(self, index: int) -> None:
        desk = self._actions.desk
        desk.guard(lambda: use_ability(desk, index))

    def _show_news(self) -> None:
        self.news.show_line(self._news)
        if self.news.is_cut() and self._news == last_news(self._actions.desk):
            show_news(self.news, self._actions.desk)

    def accept(self, *, insisted: bool = False) -> None:
        if self._waits and not insisted:
            self._actions.desk.notified.emit(
                tr("After the foes' turn, Enter confirms no ending. Alt+Enter does."), False
            )
        elif self._default:
            self._actions.trigger(self._default)
