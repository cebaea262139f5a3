"""Asks the open question: shows the arithmetic so far, and takes typed dice, a choice, or Enter."""

from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from druzhina_core.model.commands import ChangeHealth, GiveOrder, StartFight, Use, is_blow
from druzhina_core.model.tactics import StandingOrder
from druzhina_core.play.attempt import Attempt, Discard, Review, RollSheet, Stuck, advantage_key
from druzhina_core.play.session import Session
from druzhina_core.rules.base import questions as q
from druzhina_gui.desk.aiming import advantage_given, d20s_asked, open_area, set_advantage
from druzhina_gui.desk.desk import INSIST, Desk
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import plural, tr
from druzhina_gui.keys import spell
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import ADVANTAGES
from druzhina_gui.narration.labels.moves import name_command
from druzhina_gui.narration.labels.tactics import ORDERS
from druzhina_gui.narration.pieces import join, line, muted, strong
from druzhina_gui.narration.prompts.questions import Wording, word_question
from druzhina_gui.panels.heading import STRIP_TITLE, STRIP_TOKEN, TokenLabel, token_in
from druzhina_gui.panels.strip.answer_input import DECLINE_KEYS, WAIVE_KEY, AnswerInput
from druzhina_gui.panels.strip.herald import Herald
from druzhina_gui.panels.strip.rolled_so_far import counterattack_under_way, preview_of, roll_of, story_so_far
from druzhina_gui.panels.strip.top_line import HarmLine, StartLine, StrikeLine, UseLine
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Button, IconButton, Options, Picker, fit_row
from druzhina_gui.widgets.labels import LineLabel, tooltip
from druzhina_gui.widgets.layouts import STRETCH, column, row

_OPTION_BUTTONS = 6


class QuestionPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._asked: object = None
        self._wording = Wording(())
        self._enter_is_spare = False
        self._weapon = 0  # Among the options of a counterattack.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.token, self.title, self.herald = TokenLabel(), LineLabel(STRIP_TITLE), Herald(desk)
        self.title.setFixedHeight(px(STRIP_TOKEN))
        self.strike = StrikeLine(desk)
        self.start = StartLine(desk)
        self.use = UseLine(desk)
        self.harm = HarmLine(desk)
        self.advantage = Picker(
            tr("Advantage (V) or disadvantage (Shift+V)"),
            _advantages,
            lambda advantage: set_advantage(desk, advantage or None),
        )
        self.advantage.setFlat(True)
        self.story = LineLabel(16)
        self.prompt = LineLabel(rows=2)
        self.input = AnswerInput(tr("Answer"))
        self.input.textChanged.connect(lambda: self._show_prompt())
        self.pad = IconButton("grid-3x3", tr("Enter it with the mouse"), self._open_pad, side=27)
        self.accept_button = Button("", self._answer, primary=True)
        self.input.setMinimumWidth(px(56))
        self.decline_button = Button(tr("Take the blow"), lambda: desk.play(Session.decline), "−", icon="shield-off")
        self.options = [self._option_button(index) for index in range(_OPTION_BUTTONS)]
        self.more = Picker(tr("More options"), self._more_options, self.choose, "…")
        self.order = Picker(tr("Standing order for the reaction"), _orders, self.give_order, tr("From now on"))
        self.order.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.instead = Button("", self.next_weapon)
        self.more_instead = Picker(tr("Other reactions"), self._reactions, self._react, "…")
        self.react = Button(tr("Allow a reaction"), lambda: desk.amend(allow_reaction=True), icon="shield")
        self.cancel_button = Button(tr("Cancel"), self.cancel, "Esc", icon="x")
        answers = (self.accept_button, self.instead, self.more_instead, self.decline_button, *self.options, self.more)
        self._buttons = (self.pad, *answers, self.order, self.advantage, self.react, self.cancel_button)
        controls = row((self.input, 10), *self._buttons[:-1], STRETCH, self.cancel_button)
        top = row(self.token, self.title, self.strike, self.start, self.use, self.harm, gap=8)
        self.setLayout(column(top, self.story, row((self.prompt, 1), self.herald), controls, gap=2))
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
            [answer for answer in pending.used if not answer.key.startswith(advantage_key(""))],
            None if isinstance(command, ChangeHealth) else getattr(command, "who", None),
            len(pending.state.battle.turns),
            self.desk.state.turns[-1:],  # The app may go from one foe to the next with no rest in between.
            question.owner,
        )
        is_new, self._asked = asked != self._asked, asked
        self._wording = word_question(question, pending.state)
        if is_new:
            self.input.clear()
            self._weapon = 0
            self._enter_is_spare = self._opens_on_players_checks(pending)
        counter = counterattack_under_way(pending)
        self.title.setVisible(bool(counter) or not isinstance(command, StartFight | Use | ChangeHealth))
        blow = is_blow(command, self.desk.state)
        self.use.setVisible(isinstance(command, Use) and not (blow or counter))
        self.harm.setVisible(isinstance(command, ChangeHealth))
        self.strike.setVisible(blow and not counter)
        self.start.setVisible(isinstance(command, StartFight))
        if counter:
            self.title.show_line(counter)
        elif isinstance(command, StartFight):
            self.start.show_command(command)
        elif isinstance(command, Use):
            (self.strike if blow else self.use).show_command(command)
        elif isinstance(command, ChangeHealth):
            self.harm.show_command(command)
        else:
            self.title.show_line(self._wording.title or strong(terms.capital(name_command(command, self.desk.state))))
        self._show_token(pending, question)
        self.herald.refresh()
        self._show_controls(pending, question)
        self._show_prompt()
        return is_new

    @handler(nothing)
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_prompt()  # Where the prompt goes depends on whether it fits.

    def _show_token(self, pending: Attempt, question: q.Question) -> None:
        """Of the one whom the top line names first."""
        command, state = pending.command, pending.state
        who = None if isinstance(question, RollSheet) or isinstance(command, StartFight) else question.owner
        if isinstance(command, Use) and not counterattack_under_way(pending):
            who = command.user
        elif isinstance(command, ChangeHealth):
            who = next(iter(command.who), None)
        one = state.combatants.get(who or 0)
        self.token.show_token(token_in(state, one) if one else None)

    def _open_pad(self) -> None:
        from druzhina_gui.panels.strip.pad import Pad

        roll = roll_of(self.question)
        dice = roll.dice.sides if roll else (20,) if isinstance(self.question, q.CounterChoice) else ()
        Pad(self.pad, self.input, dice, self._answer)

    def take_focus(self) -> None:
        (self if self.input.isHidden() else self.input).setFocus()

    def accept(self, *, insisted: bool = False) -> None:
        """Enter. One that follows the foes' turn, or an ability's key out of habit, must not roll the players' dice."""
        if insisted or self.input.text().strip():
            self._answer()
        elif self._waits():
            self.desk.notified.emit(tr("This is for a player: type the die. Alt+Enter lets the app roll."), False)
        elif self._enter_is_spare:
            self._enter_is_spare = False
            self.desk.notified.emit(
                tr("The players roll this check: type their dice. Enter again lets the app roll."), False
            )
            self._show_prompt()
        else:
            self._answer()

    def _waits(self) -> bool:
        """After the foes' turn, for a question that is not theirs."""
        pending = self.desk.pending
        if self.desk.enter_waits != "after_foes" or pending is None or isinstance(pending.question, Stuck):
            return False
        question = roll_of(pending.question) or pending.question
        owner = pending.state.combatants.get((question and question.owner) or 0)
        return owner is None or not pending.state.app_plays(owner)

    def give_order(self, order: StandingOrder | Literal["not_now"]) -> None:
        """A group has one order."""
        if isinstance(question := self.question, q.ParryRoll | q.CounterChoice):
            command = GiveOrder(tuple(one.id for one in self.desk.state.unit_of(question.who)), order)
            self.desk.play(lambda session: session.give_order(command))

    def _opens_on_players_checks(self, pending: Attempt) -> bool:
        roll, last = roll_of(pending.question), self.desk.session.last if self.desk.session else None
        ability = isinstance(pending.command, Use) and not is_blow(pending.command, self.desk.state)
        if not (ability and isinstance(roll, q.CheckRoll) and roll.side is not None):
            return False
        side = pending.state.sides[roll.side]
        return side.players and side.ask_rolls and last is not None and last.move in ("open", "amend")

    def _answer(self) -> None:
        question, text = self.question, self.input.text()
        if isinstance(question, q.Choice):
            self.choose(self._weapon)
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
            countering = isinstance(question, q.CounterChoice) and index < len(question.options) - 1
            die = self.input.text() if countering else ""
            if not self.desk.play(lambda session: session.choose(question.options[index], die)):
                self.input.selectAll()

    def next_weapon(self) -> bool:
        """For a counterattack, or the ability beside a parry. Returns whether either is being offered."""
        pending = self.desk.pending
        if reactions := self._reactions():
            self._react(reactions[0][1])
            return True
        if not (pending and isinstance(pending.question, q.CounterChoice)):
            return False
        self._weapon = (self._weapon + 1) % (len(pending.question.options) - 1)
        self.refresh(pending)
        return True

    def _reactions(self) -> Options:
        """S14: the abilities that can take the parry's place."""
        pending = self.desk.pending
        if not (pending and isinstance(question := pending.question, q.ParryRoll)):
            return []
        abilities = pending.state.get(question.who).sheet.abilities
        return [(terms.capital(terms.weapon(abilities[index].name)), index) for index in question.instead]

    def _react(self, index: int) -> None:
        self.desk.play(lambda session: session.react(index))

    def cancel(self) -> None:
        self.desk.play(Session.cancel)

    def type_key(self, text: str) -> None:
        """A key pressed anywhere but in a text field."""
        question = self.question
        if isinstance(question, Discard):
            if text.isdigit():  # It is a die for the action beneath.
                self.cancel()
                self.type_key(text)
        elif text == WAIVE_KEY:
            self.give_order("not_now")
        elif text in DECLINE_KEYS and isinstance(question, q.ParryRoll):
            self.desk.play(Session.decline)
        elif text in DECLINE_KEYS and isinstance(question, q.CounterChoice | q.BodyguardChoice):
            self.choose(len(question.options) - 1)
        elif isinstance(question, q.Choice) and self.input.isHidden() and text in "123456789":
            self.choose(int(text) - 1)
        elif not self.input.isHidden() and text in "0123456789=+-−":
            self.input.setFocus()
            self.input.insert(text)

    def _option_button(self, index: int) -> Button:
        button = Button("", lambda: self.choose(index), primary=index == 0)
        button.repeats = False
        return button

    def _more_options(self) -> list[tuple[str, int]]:
        return [(f"{index + 1}. {text}", index) for index, text in enumerate(self._wording.options)]

    def _show_controls(self, pending: Attempt, question: q.Question) -> None:
        roll, labels = roll_of(self.question), self._wording.options
        countering = isinstance(question, q.CounterChoice)  # A number that is called out here is its die.
        typing = roll is not None or countering or isinstance(question, q.Prompt)
        if not typing and self.input.hasFocus():
            self.setFocus()
        self.input.setVisible(typing)
        self.pad.setVisible(typing and not isinstance(question, q.TextPrompt))
        self.accept_button.setVisible(typing and not countering)
        self.input.numbers_only = roll is not None or countering
        self.input.setMaximumWidth(px(2000 if isinstance(question, q.TextPrompt) else 250))
        hint = tr("the counterattack's die") if countering else _placeholder(question, waits=self._waits())
        self.input.set_hint(hint, tr("dice") if self.input.numbers_only else hint.partition(",")[0])
        self.input.declines = isinstance(question, q.ParryRoll) or countering
        self.decline_button.setVisible(isinstance(question, q.ParryRoll))
        self.order.setVisible(isinstance(question, q.ParryRoll) or countering)
        reactions = self._reactions()
        if reactions:
            self.instead.set_caption(reactions[0][0], "W")
        self.instead.setVisible(bool(reactions))
        self.more_instead.setVisible(len(reactions) > 1)
        enter = INSIST if self._waits() else "Enter"
        d20s = d20s_asked(self.desk)
        self.advantage.setVisible(bool(d20s))
        if d20s:
            given = advantage_given(self.desk)
            self.advantage.show_value(
                given, tr(ADVANTAGES[given]) if given else terms.dice(f"d{d20s[0].dice.sides[0]}")
            )
        for index, button in enumerate(self.options):
            button.set_primary(index == self._weapon)
            if index < len(labels):
                key = "−" if index == len(labels) - 1 else enter if index == self._weapon else "W"
                button.set_caption(labels[index], key if countering else str(index + 1) if labels[1:] else enter)
            button.setVisible(index < len(labels))
        self.more.setVisible(len(labels) > _OPTION_BUTTONS)
        command = pending.command
        self.react.setVisible(
            is_blow(command, self.desk.state)
            and isinstance(question, Review | q.DamageRoll | q.CriticalChoice)
            and pending.state.rules.series_and_reactions
            and not command.allow_reaction
            and not pending.reacted
        )
        why = tr("Let the target parry or counterattack, although the rules give no reaction.")
        self.react.setToolTip(tooltip(why))

    def _show_prompt(self, *, with_preview: bool = True) -> None:
        pending, text = self.desk.pending, self.input.text()
        if pending is None:
            return
        headline, rest = story_so_far(pending, self.desk.state, self.strike.asked_odds())
        prompt = self._wording.prompt
        if not rest and open_area(self.desk) and not isinstance(pending.question, RollSheet):
            rest = line(muted(tr("A click on a row adds or removes a target.")))
        preview = preview_of(text, pending.question, self.desk.state) if text.strip() and with_preview else ()
        if headline or isinstance(pending.question, RollSheet):
            self.story.show_line(headline)
            self.prompt.show_line(join("\n", (prompt, preview) if preview else (rest, prompt)))
        else:
            self.story.show_line(prompt)
            too_long = self.story.is_cut()
            if too_long:
                self.story.show_line()
            self.prompt.show_line(join("\n", (prompt if too_long else (), preview or rest)))
        typed_dice = bool(text.strip()) and roll_of(self.question) is not None
        key = "Enter" if typed_dice else INSIST if self._waits() else "" if self._enter_is_spare else "Enter"
        self.accept_button.symbol = "dices" if roll_of(self.question) and not typed_dice else "check"
        accepts = typed_dice and not isinstance(self.question, q.ParryRoll)  # Beside "Take the blow" it would mislead.
        self.accept_button.set_caption(tr("Accept") if accepts else self._wording.accept or tr("Roll"), key)
        fit_row(self._buttons, self.width() - self.input.minimumWidth() * self.input.isVisibleTo(self))


def _orders() -> Options:
    waiving = f"{tr('no more reactions in this turn')}  ({WAIVE_KEY})"
    return [(waiving, "not_now"), *terms.options(ORDERS)]


def _advantages() -> Options:
    return [
        (tr("one die"), ""),
        (f"{tr('advantage')}  (V)", "advantage"),
        (f"{tr('disadvantage')}  ({spell('Shift+V')})", "disadvantage"),
    ]


def _placeholder(question: q.Question, *, waits: bool) -> str:
    roll = roll_of(question)
    if isinstance(question, q.DuelBonusPrompt):
        return str(question.usual)
    if roll is None:
        return tr("12, 2d6+3, or 8 fire") if isinstance(question, q.AmountPrompt) and question.topic == "damage" else ""
    if waits:
        return tr("the player's roll")
    count = len(roll.dice.sides)
    if roll.dice.is_pool:
        return plural("your {n} d6, or Enter", "your {n} d6s, or Enter", count)
    if isinstance(roll, q.D20Roll) and count > 1:
        return tr("both dice, or Enter")
    return tr("your die, =total, or Enter") if count == 1 else tr("your dice, a total, or Enter")
