"""Asks the open question: shows the arithmetic so far, and takes typed dice, a choice, or Enter."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from druzhina_core.dice.notation import parse_sum, pool
from druzhina_core.dice.typed import read_typed
from druzhina_core.model import events as ev
from druzhina_core.model.apply import walk
from druzhina_core.model.commands import StartFight, Strike
from druzhina_core.model.terms import Term
from druzhina_core.play.attempt import Attempt, Review, RollSheet, Stuck
from druzhina_core.play.session import Session
from druzhina_core.refusal import Refusal
from druzhina_core.rules import questions as q
from druzhina_core.rules.mass_battle import severity_of
from druzhina_gui.desk.desk import Desk
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration import arithmetic, terms
from druzhina_gui.narration.battle_events import damage_faces, word_verdict
from druzhina_gui.narration.moves import name_command
from druzhina_gui.narration.pieces import Line, Text, join, line, muted, strong
from druzhina_gui.narration.questions import word_question
from druzhina_gui.narration.refusals import word_refusal
from druzhina_gui.narration.skirmish_events import attack_arithmetic
from druzhina_gui.narration.story import sentences
from druzhina_gui.panels.strip.subjects import StartSubject, StrikeSubject
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Button, Picker
from druzhina_gui.widgets.fields import Input
from druzhina_gui.widgets.labels import LineLabel, tooltip
from druzhina_gui.widgets.layouts import STRETCH, column, row

DECLINE_KEYS = ("-", "−")
_OPTION_BUTTONS = 6


class AnswerInput(Input):
    """While it takes dice, letters stay commands: N still means the next turn."""

    numbers_only = False

    def yields_to_shortcut(self, event: QKeyEvent) -> bool:
        letter = event.text().isalpha() and not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        return (self.numbers_only and letter) or super().yields_to_shortcut(event)

    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.numbers_only and not self.text() and event.text() in DECLINE_KEYS:
            event.ignore()
        else:
            super().keyPressEvent(event)


class QuestionPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._asked: object = None
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.title = LineLabel()
        self.title.setFixedHeight(px(27))
        self.strike = StrikeSubject(desk)
        self.start = StartSubject(desk)
        self.story = LineLabel(16)
        self.prompt = LineLabel(rows=2)
        self.input = AnswerInput(tr("Answer"))
        self.input.textChanged.connect(lambda: self._show_prompt())
        self.accept_button = Button("", self.accept, primary=True)
        self.decline_button = Button(tr("Take the blow"), lambda: desk.play(Session.decline), "−")
        self.options = [self._option_button(index) for index in range(_OPTION_BUTTONS)]
        self.more = Picker(tr("More options"), self._more_options, self.choose)
        self.more.show_value(None, "…")
        self.react = Button(tr("Allow a reaction"), lambda: desk.amend(allow_reaction=True))
        self.cancel_button = Button(tr("Cancel"), self.cancel, "Esc")
        controls = row(
            (self.input, 10),
            self.accept_button,
            self.decline_button,
            *self.options,
            self.more,
            self.react,
            STRETCH,
            self.cancel_button,
        )
        self.setLayout(column(self.title, self.strike, self.start, self.story, self.prompt, controls, gap=2))
        desk.opened.connect(self._forget)
        desk.changed.connect(self._forget_if_answered)

    @property
    def question(self) -> q.Question | None:
        return self.desk.pending.question if self.desk.pending else None

    def _forget(self) -> None:
        self._asked = None

    def _forget_if_answered(self) -> None:
        if self.desk.pending is None:
            self._forget()

    def refresh(self, pending: Attempt) -> bool:
        """Returns whether the question is a new one, rather than the same one after an edit."""
        question, command = pending.question, pending.command
        assert question is not None
        asked = (
            type(question),
            type(command),
            pending.used,
            getattr(command, "who", None),
            len(pending.state.battle.turns),
        )
        is_new, self._asked = asked != self._asked, asked
        self._wording = word_question(question, pending.state)
        if is_new:
            self.input.clear()
        self.title.setVisible(not isinstance(command, Strike | StartFight))
        self.strike.setVisible(isinstance(command, Strike))
        self.start.setVisible(isinstance(command, StartFight))
        if isinstance(command, Strike):
            self.strike.show_command(command)
        elif isinstance(command, StartFight):
            self.start.show_command(command)
        else:
            self.title.show_line(self._wording.title or strong(terms.capital(name_command(command, self.desk.state))))
        self._show_controls(pending, question)
        self._show_prompt()
        return is_new

    def take_focus(self) -> None:
        (self if self.input.isHidden() else self.input).setFocus()

    def accept(self) -> None:
        question, text = self.question, self.input.text()
        if isinstance(question, q.Choice):
            self.choose(0)
        elif isinstance(question, Stuck):
            self.cancel()
        elif text.strip() or isinstance(question, q.Prompt):
            if not self.desk.play(lambda session: session.enter(text)):
                self.input.selectAll()
                self._show_prompt(with_preview=False)  # The notice now says what the preview said.
        else:
            self.desk.play(Session.roll)

    def choose(self, index: int) -> None:
        question = self.question
        if isinstance(question, q.Choice) and 0 <= index < len(question.options):
            self.desk.play(lambda session: session.choose(question.options[index]))

    def cancel(self) -> None:
        self.desk.play(Session.cancel)

    def type_key(self, text: str) -> None:
        """A key pressed anywhere but in a text field."""
        question = self.question
        if text in DECLINE_KEYS and isinstance(question, q.ParryRoll):
            self.desk.play(Session.decline)
        elif text in DECLINE_KEYS and isinstance(question, q.CounterChoice | q.BodyguardChoice):
            self.choose(len(question.options) - 1)
        elif isinstance(question, q.Choice) and text in "123456789":
            self.choose(int(text) - 1)
        elif not self.input.isHidden() and text in "0123456789=":
            self.input.setFocus()
            self.input.insert(text)

    def _option_button(self, index: int) -> Button:
        return Button("", lambda: self.choose(index), primary=index == 0)

    def _more_options(self) -> list[tuple[str, int]]:
        return [(f"{index + 1}. {text}", index) for index, text in enumerate(self._wording.options)]

    def _roll(self) -> q.Roll | None:
        question = self.question
        return (
            question.blanks[0]
            if isinstance(question, RollSheet)
            else question
            if isinstance(question, q.Roll)
            else None
        )

    def _show_controls(self, pending: Attempt, question: q.Question) -> None:
        roll, labels = self._roll(), self._wording.options
        typing = roll is not None or isinstance(question, q.Prompt)
        if not typing and self.input.hasFocus():
            self.setFocus()
        self.input.setVisible(typing)
        self.accept_button.setVisible(typing)
        self.input.numbers_only = roll is not None
        self.input.setMaximumWidth(px(2000 if isinstance(question, q.TextPrompt) else 250))
        self.input.setPlaceholderText(
            _placeholder(roll) if roll else tr("12, or 2d6+3") if isinstance(question, q.AmountPrompt) else ""
        )
        self.decline_button.setVisible(isinstance(question, q.ParryRoll))
        for index, button in enumerate(self.options):
            if index < len(labels):
                button.set_caption(labels[index], str(index + 1) if labels[1:] else "Enter")
            button.setVisible(index < len(labels))
        self.more.setVisible(len(labels) > _OPTION_BUTTONS)
        command = pending.command
        self.react.setVisible(
            isinstance(command, Strike)
            and isinstance(question, Review | q.DamageRoll | q.CriticalChoice)
            and pending.state.rules.series_and_reactions
            and not command.allow_reaction
            and not pending.reacted
        )
        self.react.setToolTip(
            tooltip(tr("Let the target parry or counterattack, although the rules give no reaction."))
        )

    def _show_prompt(self, *, with_preview: bool = True) -> None:
        pending, text = self.desk.pending, self.input.text()
        if pending is None:
            return
        headline, rest = self._story(pending)
        prompt = self._wording.prompt
        preview = self._preview(text) if text.strip() and with_preview else ()
        if headline or isinstance(pending.question, RollSheet):
            self.story.show_line(headline)
            self.prompt.show_line(join("\n", (prompt, preview) if preview else (rest, prompt)))
        else:
            self.story.show_line(prompt)
            too_long = self.story.is_cut()
            if too_long:
                self.story.show_line()
            self.prompt.show_line(join("\n", (prompt if too_long else (), preview or rest)))
        typed_dice = bool(text.strip()) and self._roll() is not None
        self.accept_button.set_caption(tr("Accept") if typed_dice else self._wording.accept or tr("Roll"), "Enter")

    def _story(self, pending: Attempt) -> tuple[Line, Line]:
        """The latest attack roll, large, and what has happened since."""
        events = list(walk(self.desk.state, pending.events))
        if isinstance(pending.question, q.BodyguardChoice | q.WoundRoll | q.LocationRoll):
            roll = pending.state.battle.turns[-1].rolls[pending.question.who]
            return (), line(
                arithmetic.any_roll(pool(len(roll.faces)).rolled(roll.faces), pending.state.rules),
                "; ",
                word_verdict(roll.verdict),
            )
        if isinstance(pending.question, q.AttackRoll) and pending.question.depth == 0:
            return (), self.strike.odds()
        rolls = [index for index, (event, _, _) in enumerate(events) if isinstance(event, ev.AttackRolled)]
        if rolls and isinstance(latest := events[rolls[-1]][0], ev.AttackRolled):
            counter = muted(f"{terms.capital(tr('counterattack'))}: ") if latest.swing.counter else ""
            return line(counter, attack_arithmetic(latest)), join(
                " ", (told.line for told in sentences(events[rolls[-1] + 1 :])[-2:])
            )
        return (), join(
            " ",
            (
                told.line
                for told in sentences(events[-4:])[-1:]
                if told.layout == "sentence" or not isinstance(pending.command, StartFight)
            ),
        )

    def _preview(self, text: str) -> Line:
        roll = self._roll()
        try:
            if roll:
                rolled = read_typed(text, roll.dice, roll.modifier)
                if isinstance(roll, q.WoundRoll):
                    severity = severity_of(rolled.faces, roll.threat)
                    return line(
                        damage_faces(rolled.faces, roll.threat), f": {tr('Severity').lower()} ", strong(severity)
                    )
                if roll.modifier:
                    return arithmetic.die_plus(rolled.total, (Term("base", roll.modifier),))
                shown = arithmetic.any_roll(rolled, self.desk.state.rules)
                return shown if rolled.faces else line(muted(f"{tr('total')}: "), shown)
            if isinstance(self.question, q.AmountPrompt):
                return line(muted(arithmetic.reading(parse_sum(text))))
        except Refusal as refusal:
            return line(Text(word_refusal(refusal), "muted"))
        return ()


def _placeholder(roll: q.Roll) -> str:
    count = len(roll.dice.sides)
    if roll.dice.is_pool:
        return plural("your {n} d6, or Enter", "your {n} d6s, or Enter", count)
    return tr("your die, =total, or Enter") if count == 1 else tr("your dice, a total, or Enter")
