"""The strip's offers, which never wait for an answer: a boss's deeds between turns, and help for the dying."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import ChangeHealth, Steady
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.fight.deeds import offers
from druzhina_core.rules.fight.dying import DECIDING_ROLLS, clock_of, death_is_proposed, unsteadied
from druzhina_gui.desk.aiming import default_source
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.proposing import DEED_KEY, offered_deed, play_deed
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import ability_summary, word_costs
from druzhina_gui.narration.labels.moves import names_of
from druzhina_gui.narration.pieces import Line, line, muted, strong
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Button, Options, Picker, fit_row
from druzhina_gui.widgets.labels import LineLabel
from druzhina_gui.widgets.layouts import STRETCH, column, row


class Offers(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._dying = 0
        self.deed = Button("", lambda: desk.guard(partial(play_deed, desk)), icon="zap")
        self.deed.setMaximumWidth(px(420))
        self.other_deeds = Picker(
            tr("Between turns"), self._deeds, lambda pair: desk.guard(partial(play_deed, desk, *pair)), "…"
        )
        self.clock = LineLabel(right=True, snug=True)
        self.steady = Button(tr("Steady"), lambda: desk.do(Steady(self._dying)), icon="bandage")
        self.heal = Button(tr("Heal"), self._heal, icon="heart-plus")
        self.let_die = Button(tr("Let die"), lambda: desk.edit([self._dying], status="dead"), icon="skull")
        for button in (self.deed, self.steady, self.let_die):  # The next one stands under the same caption.
            button.repeats = False
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        self._deeds_row = row(STRETCH, self.deed, self.other_deeds, gap=4)
        self._help_row = row(STRETCH, self.steady, self.heal, self.let_die, gap=4)
        self.setLayout(column(self._deeds_row, self._help_row, gap=1))

    def refresh(self, room: int) -> None:
        """It takes no room while it has nothing to offer."""
        state = self.desk.state
        use = offered_deed(self.desk)
        if use:
            ability = state.get(use.user).sheet.abilities[use.ability]
            aim = "" if use.targets == (use.user,) else f" → {names_of(use.targets, state)}"
            self.deed.set_caption(f"{state.name_of(use.user)}: {terms.weapon(ability.name)}{aim}", DEED_KEY)
        self.deed.setVisible(use is not None)
        deeds, lying = self._deeds(), unsteadied(state)
        self.other_deeds.setVisible(len(deeds) > (use is not None))
        # The clock stands above its buttons, unless a deed needs that row.
        (self._help_row if deeds else self._deeds_row).insertWidget(1, self.clock)
        self._dying = lying[0].id if lying else 0
        self.clock.show_line(_word_clock(state, lying) if lying else "")
        for control in (self.clock, self.steady, self.heal, self.let_die):
            control.setVisible(bool(lying))
        fit_row((self.steady, self.heal, self.let_die), room - self.clock.sizeHint().width() * bool(deeds))
        self.setMaximumWidth(room)
        self.setVisible(bool(deeds or lying))

    def _deeds(self) -> Options:
        state = self.desk.state
        found = ((one, at, one.sheet.abilities[at]) for one, deeds in offers(state) for at in deeds)
        return [
            (f"{one.name}: {ability_summary(ability)[:60]} ({word_costs(ability, state.rules)})", (one.id, at))
            for one, at, ability in found
        ]

    def _heal(self) -> None:
        who = (self._dying,)
        self.desk.select(who, by_gm=False)  # Or the next attack would aim at them.
        self.desk.do(ChangeHealth(who, healing=True, by=default_source(self.desk.state, who)))


def _word_clock(state: Encounter, lying: Sequence[Combatant]) -> Line:
    one, clock = lying[0], clock_of(state, lying[0])
    words = plural("dying for {n} round", "dying for {n} rounds", clock.rounds)
    if clock.passes or clock.failures:
        words += f" (✓{clock.passes} ✗{clock.failures}/{DECIDING_ROLLS})"
    proposed = strong(f" {tr('Time has run out.')}", "bad") if death_is_proposed(state, one) else ""
    return line(strong(one.name), f": {words}.", proposed, muted(f" +{len(lying) - 1}") if lying[1:] else "")
