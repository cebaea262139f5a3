"""Free rolls: buttons, an expression, history and saved rolls. A result can be applied to the selection."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QFrame, QSizePolicy

from druzhina_core.analysis.pool_odds import pool_successes
from druzhina_core.campaign.changes import ForgetRoll, SaveRoll
from druzhina_core.dice.distribution import Distribution, distribution
from druzhina_core.dice.expression import Rolled
from druzhina_core.dice.notation import parse
from druzhina_core.dice.rolling import roll
from druzhina_core.dice.typed import read_typed
from druzhina_core.model.commands import ChangeHealth
from druzhina_core.refusal import Refusal
from druzhina_gui.desk.aiming import default_source
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.refusals import word_refusal
from druzhina_gui.narration.log import arithmetic
from druzhina_gui.narration.pieces import Face, Line, Text, line, muted, plain, strong
from druzhina_gui.narration.prompts.questions import percent
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Button, Options, Picker
from druzhina_gui.widgets.fields import Input
from druzhina_gui.widgets.form import LineForm
from druzhina_gui.widgets.histogram import Histogram
from druzhina_gui.widgets.labels import LineLabel, tooltip
from druzhina_gui.widgets.layouts import STRETCH, column, holder, row

_SIDES = (4, 6, 8, 10, 12, 20, 100)
_HISTORY_LENGTH = 30


class DiceTray(QFrame):
    rolled = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.generator = Random()
        self.rolls = desk.campaign.settings.get("dice_history", tuple[Rolled, ...], ())  # The latest first.
        self.result: Rolled | None = None
        self.expression = Input(tr("Dice expression"), tr("2d6+3, 4d6kh3, 7d"))
        self.faces = Input(tr("Your own dice"), tr("own dice"))
        self.faces.setToolTip(tooltip(tr("To read physical dice, type what they show here.")))
        self.expression.textChanged.connect(self._show_reading)
        for field in (self.expression, self.faces):
            field.returnPressed.connect(self.roll)
        self.reading = LineLabel(11, rows=3)
        self.histogram = Histogram(tr("Chances"))
        self.histogram.setFixedSize(px(100), px(46))
        self.histogram.chosen.connect(self._show_chance)
        self._odds: tuple[Line, Distribution] | None = None
        self.shown = LineLabel(14, rows=2)
        self.dice = [self._die_button(sides) for sides in _SIDES]
        self.damage = Button(tr("Damage"), lambda: self._apply(healing=False))
        self.heal = Button(tr("Heal"), lambda: self._apply(healing=True))
        for button in (self.damage, self.heal):
            button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.history = self._menu(tr("History"), self._history)
        self.saved = self._menu(tr("Saved"), self._saved)
        self.more = holder(
            column(
                row(*self.dice, STRETCH, gap=3),
                row((self.faces, 1), self.history, self.saved, gap=4),
                row((self.reading, 1), self.histogram),
                row((self.shown, 1), column(self.damage, self.heal, gap=2)),
                gap=4,
            )
        )
        self.toggle = Button(tr("Dice"), lambda: self.unfold(not self.is_open()), "T", icon="dices")
        self.toggle.setCheckable(True)
        self.unfold(False)
        self.expression.textChanged.connect(lambda: self.unfold(True))
        desk.changed.connect(self._fold_if_idle)
        self.setLayout(column(row((self.expression, 1), self.toggle, gap=4), self.more, gap=4))
        self.setTabOrder(self.expression, self.faces)
        self._show_reading()
        self.show_result(self.rolls[0] if self.rolls else None)

    def unfold(self, unfolded: bool) -> None:
        self.more.setVisible(unfolded)
        self.toggle.setChecked(unfolded)

    def is_open(self) -> bool:
        return not self.more.isHidden()

    def _fold_if_idle(self) -> None:
        """The fight has gone on without it."""
        if not self.isAncestorOf(self.window().focusWidget() or self.window()):
            self.unfold(False)

    def take_focus(self) -> None:
        self.unfold(True)
        self.expression.setFocus()
        self.expression.selectAll()

    def roll(self) -> None:
        self.unfold(True)
        try:
            expression = parse(self.expression.text())
            typed = self.faces.text()
            rolled = read_typed(typed, expression) if typed.strip() else roll(expression, self.generator)
        except Refusal as refusal:
            self.histogram.hide()
            self.reading.show_line(Text(word_refusal(refusal), "bad"))
            if "position" in refusal.details:
                end = len(self.expression.text())
                self.expression.setSelection(min(int(refusal.details["position"]) - 1, end), end)
            return
        self.rolls = (rolled, *self.rolls)[:_HISTORY_LENGTH]
        self.desk.remember("dice_history", self.rolls)
        self.faces.clear()
        self._show_reading()
        self.show_result(rolled)
        self.rolled.emit()
        if not expression.is_pool:
            self.histogram.choose(rolled.total)

    def show_result(self, rolled: Rolled | None) -> None:
        self.result = rolled
        is_sum = rolled is not None and not parse(rolled.dice).is_pool
        for button in (self.damage, self.heal):
            button.setEnabled(is_sum)
        if rolled is None:
            return
        rules = self.desk.state.rules
        shown = arithmetic.any_roll(rolled, rules)
        self.shown.show_line(shown)
        if len(rolled.faces) > 6:  # The answer goes first, where many dice cannot push it out of sight.
            answer = line(strong(terms.number(rolled.total))) if is_sum else arithmetic.pool_result(rolled.faces, rules)
            self.shown.show_line(answer, ": ", *(line(piece, " ") for piece in shown if isinstance(piece, Face)))

    def _show_reading(self) -> None:
        text = self.expression.text()
        self._odds = None
        self.histogram.hide()
        if not text.strip():
            self.reading.show_line(muted(tr("Click a die to roll it; Shift+click adds it to the expression.")))
            return
        try:
            expression = parse(text)
        except Refusal as refusal:
            self.reading.show_line(muted(word_refusal(refusal)))
            return
        rules, reading = self.desk.state.rules, arithmetic.reading(expression)
        odds = pool_successes(len(expression.sides), rules) if expression.is_pool else distribution(expression)
        span = (
            tr("successes") if expression.is_pool else f"{terms.number(expression.low)}…{terms.number(expression.high)}"
        )
        if odds is None:
            self.reading.show_line(reading, muted(f"\n{span}; {tr('too large for exact odds')}"))
            return
        mean = tr("mean {mean}").format(mean=terms.decimal(odds.mean))
        self._odds = line(reading, muted(f"\n{span}, {mean}\n")), odds
        self.histogram.show()
        self.histogram.show_weights(odds.ways, 1 if expression.is_pool else round(odds.mean))

    def _show_chance(self, value: int) -> None:
        if self._odds:
            about, odds = self._odds
            chance = percent(odds.at_least(value))
            self.reading.show_line(about, tr("at least {n}: {chance}").format(n=terms.number(value), chance=chance))

    def _die_button(self, sides: int) -> Button:
        name = terms.dice(f"d{sides}")

        def clicked() -> None:
            adding = QApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier
            if adding:
                self.expression.setText(terms.phrase("+", self.expression.text().strip(), name))
                self.expression.setFocus()
            else:
                self._roll_text(name)

        return Button(name, clicked, compact=True)

    def _roll_text(self, text: str) -> None:
        self.expression.setText(text)
        self.roll()

    def _apply(self, healing: bool) -> None:
        self.desk.do(
            ChangeHealth(
                self.desk.selection, healing, self.result, by=default_source(self.desk.state, self.desk.selection)
            )
        )

    @staticmethod
    def _menu(name: str, options: Callable[[], Options]) -> Picker:
        picker = Picker(name, options, lambda run: run(), name)
        picker.setFixedHeight(picker.sizeHint().height() - 4)
        return picker

    def _history(self) -> Options:
        options: list[tuple[str, Callable[[], None]]] = []
        for rolled in self.rolls:
            working = plain(arithmetic.any_roll(rolled, self.desk.state.rules))
            ending = working if len(working) < 60 else f"…{working[-50:]}"
            options.append((f"{terms.dice(rolled.dice)[:30]}:  {ending}", partial(self._recall, rolled)))
        return options or [(tr("No rolls yet"), self.take_focus)]

    def _recall(self, rolled: Rolled) -> None:
        self.expression.setText(terms.dice(rolled.dice))
        self.show_result(rolled)

    def _saved(self) -> Options:
        saved = {one.id: one.dice for one in self.desk.campaign.library.live("rolls").values()}
        options: list[tuple[str, Callable[[], object]]] = []
        for name, text in saved.items():
            options.append((f"{name}:  {terms.dice(text)}", partial(self._roll_text, terms.dice(text))))
        options.append((tr("Save this expression…"), lambda: self.desk.guard(self._ask_name)))
        for name in saved:
            options.append((tr("Forget “{name}”").format(name=name), partial(self.desk.change, ForgetRoll(name))))
        return options

    def _ask_name(self) -> None:
        text = parse(self.expression.text()).text

        def save(name: str) -> bool:
            return self.desk.change(SaveRoll(name.strip() or terms.dice(text), text))

        title = tr("Save {dice}").format(dice=terms.dice(text))
        self.desk.window.open_form(LineForm(self.desk.guard, title, tr("Name"), "", save))
