"""The strip between questions: what just happened, and what can be done next."""

from PySide6.QtWidgets import QWidget

from druzhina_core.model.commands import EndFight
from druzhina_core.play.session import Session
from druzhina_core.rules.ending import proposed_ending
from druzhina_gui.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration import terms
from druzhina_gui.narration.moves import names_of
from druzhina_gui.narration.pieces import Line, Text, join, line, muted, strong
from druzhina_gui.narration.skirmish_events import word_ending
from druzhina_gui.narration.story import sentences
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.widgets.labels import LineLabel
from druzhina_gui.widgets.layouts import STRETCH, column, row
from druzhina_gui.window.action import Actions

_BUTTONS = {
    "prep": ("next", "ambush", "add"),
    "running": ("attack", "damage", "heal", "effect", "check", "note"),
    "finished": ("print", "pdf", "resume"),
}
_MOST_EVENTS = 40


def last_news(session: Session) -> Line:
    """The latest step in words, unless other moves have come since."""
    step = session.last
    if step is None or not 0 < len(step.events) <= _MOST_EVENTS:
        return ()
    told = sentences(session.history.events(session.head - 1, session.head))
    return join(" ", (one.line for one in told if one.layout in ("sentence", "opening")))


class IdlePage(QWidget):
    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self.desk = desk
        self.title = LineLabel(14)
        self.title.setFixedHeight(px(27))
        self.news = LineLabel(rows=3)
        self.end = Button(tr("End the fight"), self.accept, "Enter", primary=True)
        self.buttons = {key: actions.button(key) for keys in _BUTTONS.values() for key in keys}
        self.reopen = actions.button("reopen")
        self.setLayout(
            column(
                row(self.title, self.end),
                (self.news, 1),
                row(*self.buttons.values(), STRETCH, self.reopen),
                gap=2,
            )
        )

    def refresh(self, session: Session) -> None:
        state = session.state
        proposal = proposed_ending(state)
        if state.ending:
            self.title.show_line(strong(tr("The fight is over.")), " ", word_ending(state.ending, state))
        elif proposal:
            self.title.show_line(Text(word_ending(proposal, state), "accent", bold=True))
        elif state.actor is not None and state.actor in state.combatants:
            actor = state.combatants[state.actor]
            targets = tuple(who for who in self.desk.selection if who != actor.id)
            aim = strong(f" → {names_of(targets, state)}") if targets else ""
            self.title.show_line(strong(actor.name), aim, muted(f"   {'; '.join(terms.attacks(actor))}"))
        else:
            self.title.show_line(strong(tr("The fight has not started yet.")) if not state.round else "")
        hint = tr("Select the target with ↑ ↓ or the mouse, then press A.") if state.fighting else ""
        self.news.show_line((last_news(session) if state.fighting else ()) or line(muted(hint)))
        self.end.setVisible(proposal is not None)
        for key, button in self.buttons.items():
            button.setVisible(key in _BUTTONS[state.stage] and (key != "ambush" or state.rules.ambush_and_joining))
        self.reopen.setVisible(session.can_reopen and state.fighting)

    def accept(self) -> None:
        if proposal := proposed_ending(self.desk.state):
            self.desk.do(EndFight(proposal))
