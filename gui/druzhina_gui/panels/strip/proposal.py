"""The strip on a foe's turn: what the app would do, and the keys that play it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from druzhina_core.analysis.proposal import Proposal, in_a_row
from druzhina_core.model.commands import Use
from druzhina_core.play.running import dice_words, planned_swings
from druzhina_core.rules.base.modifiers import with_advantages
from druzhina_core.rules.fight.attacks import LONGEST_SERIES, series_of
from druzhina_gui.desk import proposing
from druzhina_gui.desk.action import Actions
from druzhina_gui.desk.aiming import acting
from druzhina_gui.desk.aiming import proposing as is_proposing
from druzhina_gui.desk.desk import INSIST
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import ability_summary
from druzhina_gui.narration.labels.moves import names_of
from druzhina_gui.narration.pieces import Line, Pill, join, line, muted, strong
from druzhina_gui.panels.heading import StripTitle, token_in
from druzhina_gui.panels.strip.answer_input import AnswerInput
from druzhina_gui.panels.strip.herald import Herald
from druzhina_gui.panels.strip.idle import own_abilities, show_news
from druzhina_gui.panels.strip.share import Share
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Button, Options, Picker, fit_row
from druzhina_gui.widgets.labels import LineLabel, tooltip
from druzhina_gui.widgets.layouts import STRETCH, column, row

_MOST_SHARES = 6
_SHARES_GAP = 14
_LEAST_FIELD = 110
_TARGET = 22  # A token's size.


class ProposalPage(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.desk = desk = actions.desk
        self._turn = 0
        self._targets: list[int] = []
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.dice = AnswerInput(tr("Your own dice"))
        self.dice.numbers_only = True
        self.dice.setMaximumWidth(px(250))
        self.dice.setMinimumWidth(px(_LEAST_FIELD))
        self.dice.setToolTip(tooltip(tr("The attack dice in a row, and then those of the damage: 11 10 20 1 3 4.")))
        self.title, self.mean = StripTitle(), LineLabel(12, right=True, snug=True)
        self.herald = Herald(desk)
        self.ability = Picker(
            tr("Ability"), partial(own_abilities, desk), lambda index: proposing.wish_ability(desk, index)
        )
        self.ability.setMaximumWidth(px(200))
        self.length = Picker(tr("Series"), _lengths, lambda length: proposing.wish_length(desk, length))
        self.shares = [Share(partial(self._change_share, place)) for place in range(_MOST_SHARES)]
        self.aim = LineLabel(14)
        self.aim.setFixedHeight(px(27))
        self.news = LineLabel(rows=2)
        self.news.resized.connect(self._show_news)
        self.dice.textChanged.connect(lambda: self._show_news())
        self.play_button = Button("", partial(self.play, on=False), primary=True, icon="play")
        self.on_button = Button(tr("Play on"), partial(self.play, on=True), "Shift+Return", icon="fast-forward")
        self.on_button.setToolTip(tooltip(tr("Turn after turn, until a player must decide.")))
        self.hand_button = actions.button("by_hand")
        self.tactics_button = actions.button("tactics")
        for fixed in (self.play_button, self.length):
            fixed.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        for button in (self.hand_button, self.tactics_button):
            button.setFlat(True)
        buttons = (self.play_button, self.on_button, (self.dice, 10), STRETCH, self.hand_button, self.tactics_button)
        top = row(self.title, self.ability, self.length, STRETCH, self.herald, gap=8)
        aims = row(*self.shares, (self.aim, 1), self.mean, gap=_SHARES_GAP)
        self.middle = row((self.news, 1))  # The offers stand on its right.
        self.setLayout(column(top, aims, (self.middle, 1), row(*buttons), gap=2))
        steps = (button for share in self.shares for button in (share.fewer, share.more))
        stops = (self.dice, self.play_button, self.on_button, self.ability, self.length, *steps)
        for before, after in zip(stops, (*stops[1:], self.hand_button), strict=True):
            QWidget.setTabOrder(before, after)
        QWidget.setTabOrder(self.hand_button, self.tactics_button)
        desk.opened.connect(self.dice.clear)

    def refresh(self) -> None:
        state, proposal, actor = self.desk.state, proposing.proposal(self.desk), acting(self.desk)
        if self._turn != state.turns[-1].serial:
            self._turn = state.turns[-1].serial
            self.dice.clear()
        uses = proposal.uses
        whose = strong(tr("Turn: {name}").format(name=names_of(proposal.actors, state)))
        self.title.show_line(token_in(state, actor), whose, line(" ", Pill(tr("hidden"))) if actor.hidden else "")
        self.herald.refresh()
        first = proposal.main
        used = state.get(first.user).sheet.abilities[first.ability] if first else None
        words = (ability_summary(used), terms.weapon(used.name)) if used else (tr("Ability"),)
        self.ability.show_value(first and first.ability, *map(terms.capital, words))
        self.ability.setVisible(bool(actor.sheet.abilities))
        self.length.show_value(first and first.length)
        fresh = not series_of(state, first.user) if first else False
        self.length.setVisible(
            bool(used and used.is_blow and not used.free and fresh) and state.rules.series_and_reactions
        )
        mean = tr("{n} damage on average").format(n=terms.decimal(proposal.mean_damage))
        self.mean.show_line(muted(mean) if proposal.mean_damage else "")
        self._show_aims(proposal)
        self._show_news()
        rolls = len(planned_swings(state, uses))
        own = plural("your {n} d20, then damage", "your {n} d20s, then damage", rolls) if rolls else tr("your own dice")
        self.dice.set_hint(f"Tab: {own}", f"Tab: {tr('dice')}")
        for control in (self.dice, self.hand_button):
            control.setVisible(bool(uses))
        waits = self.desk.enter_waits == "after_player"
        self.play_button.set_caption(tr("Play") if uses else tr("Pass the turn"), INSIST if waits else "Enter")
        self._fit()

    @handler(nothing)
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        taken = px(_LEAST_FIELD) + self.play_button.sizeHint().width()
        fit_row((self.on_button, self.hand_button, self.tactics_button), self.width() - taken)
        shares = [one for one in self.shares if not one.isHidden()]
        for share in shares:
            share.set_terse(False)
        spare = self.width() - sum(one.needs() + px(_SHARES_GAP) for one in shares)
        self.mean.setVisible(self.mean.sizeHint().width() + px(_SHARES_GAP) <= spare)  # The targets' names come first.
        for share in shares:
            share.set_terse(spare < 0)

    def accept(self, *, insisted: bool = False) -> None:
        if self.desk.enter_waits == "after_player" and not (insisted or self.dice.text().strip()):
            self.desk.notified.emit(tr("So that a stray Enter plays no foe, this takes Alt+Enter."), False)
        else:
            self.play(on=False)

    def play(self, *, on: bool) -> None:
        wishes, dice = self.desk.wishes, self.dice.text() if self.dice.isVisible() else ""
        if self.desk.play(lambda session: session.play(wishes, dice, on=on)):
            self.dice.clear()
        else:
            self.dice.selectAll()

    def _show_news(self) -> None:
        """While dice are typed, whom each goes to: the blows fall in the members' order, not in that of the shares."""
        state, typed = self.desk.state, dice_words(self.dice.text().partition(";")[0])
        if not (typed and is_proposing(self.desk)):
            show_news(self.news, self.desk)
            return
        pairs = []
        for swing in planned_swings(state, proposing.proposal(self.desk).uses):
            count = len(with_advantages(swing.advantages).sides)
            faces, typed = " ".join(typed[:count]), typed[count:]
            pairs.append(line(strong(faces) if faces else muted("…"), f" → {state.name_of(swing.target)}"))
        damage = line(muted(f"{tr('damage')}: "), strong(" ".join(typed))) if typed else ""
        self.news.show_line(join(" · ", (*pairs, damage)))

    def _show_aims(self, proposal: Proposal) -> None:
        state, shares = self.desk.state, proposal.shares
        countable = proposal.actors[1:] and all(len(use.targets) == 1 for use in proposal.leading)
        self._targets = list(shares) if countable and len(shares) <= _MOST_SHARES else []
        self._targets.sort(key=[one.id for one in state.in_order()].index)  # So that a number changes in its place.
        for share, one in zip(self.shares, map(state.get, self._targets), strict=False):
            share.show_share(shares[one.id], token_in(state, one, _TARGET), one.name, alone=not self._targets[1:])
        for place, share in enumerate(self.shares):
            share.setVisible(place < len(self._targets))
        self.aim.show_line(self._word_aim(proposal))

    def _word_aim(self, proposal: Proposal) -> Line:
        state, actor = self.desk.state, acting(self.desk)
        if not proposal.uses:
            acted = series_of(state, actor.id)
            why = tr("The weapon is on the ground.") if actor.dropped else tr("The app has nothing to propose.")
            self.aim.hint = ""
            return line(muted(tr("The turn is played.") if acted else why))
        self.aim.hint, hint = tr("A aims at the selected rows."), line()
        if self._targets:
            return ()
        if proposal.actors[1:]:
            return self._word_targets(tuple(proposal.shares))
        first = proposal.leading[0]
        later = [use for use in proposal.uses if use is not first]
        copies = len(in_a_row(state)) - 1 if self.desk.wishes.targets else 0
        if copies:
            shared = plural("Playing on, {n} more shares: {names}.", "Playing on, {n} more share: {names}.", copies)
            hint = line(muted("   " + shared.replace("{names}", names_of(self.desk.wishes.targets, state))))
        then = [line(muted(f"{tr('also')} "), self._word_use(use)) for use in later]
        return line(join("; ", (self._word_targets(first.targets), *then)), hint)

    def _word_use(self, use: Use) -> str:
        state = self.desk.state
        return f"{terms.weapon(state.get(use.user).sheet.abilities[use.ability].name)} → {names_of(use.targets, state)}"

    def _word_targets(self, targets: tuple[int, ...]) -> Line:
        state = self.desk.state
        token = token_in(state, state.get(targets[0]), _TARGET) if len(targets) == 1 else ""
        return line(muted("→ "), token, names_of(targets, state))

    def _change_share(self, place: int, by: int) -> None:
        who = self._targets[place]
        proposing.wish_share(self.desk, who, proposing.proposal(self.desk).shares[who] + by)


def _lengths() -> Options:
    return [(plural("{n} attack", "{n} attacks", length), length) for length in range(1, LONGEST_SERIES + 1)]
