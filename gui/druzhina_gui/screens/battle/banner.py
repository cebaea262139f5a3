"""The armies face each other, with the tally and their pools between them."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from druzhina_core.model.battle import Army, BattleTurn
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.terms import Term
from druzhina_core.rules.battle import armies
from druzhina_core.rules.battle.mass_battle import dice_in, strength_of
from druzhina_gui import theme
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.tokens import ANYONE, icon_of_name
from druzhina_gui.narration.log import arithmetic
from druzhina_gui.narration.log.battle_events import pool_size, signed_pool
from druzhina_gui.narration.pieces import Line, Pill, Text, Token, fill, line, muted, strong
from druzhina_gui.panels.tables.fighters import emblems
from druzhina_gui.theme import GAP, ROOMY, TIGHT, colour, px
from druzhina_gui.widgets.clicks import is_stray
from druzhina_gui.widgets.labels import LineLabel, TitleLabel, tooltip
from druzhina_gui.widgets.layouts import STRETCH, column, row
from druzhina_gui.widgets.painting import is_cut
from druzhina_gui.widgets.tokens import side_colour

_NAME_SIZE = 17
_TOKEN, _SMALL_TOKEN = 50, 34


def _pool(state: Encounter, army: Army, turn: BattleTurn | None) -> tuple[Term, ...]:
    roll = turn.armies.get(army.id) if turn else None
    return roll.pool if roll else strength_of(state, army)


class _Fitting(LineLabel):
    """Shows the first of its wordings that fits."""

    def __init__(self, size: int, right: bool) -> None:
        super().__init__(size, right=right)
        self._wordings: tuple[Line, ...] = ()
        self.resized.connect(self._fit)

    def show_best(self, *wordings: Line) -> None:
        if wordings != self._wordings:
            self._wordings = wordings
            self._fit()

    def _fit(self) -> None:
        fitting = (one for one in self._wordings if not is_cut(one, self.width(), self.text_size))
        self.show_line(next(fitting, self._wordings[-1] if self._wordings else ()))


class ArmyCard(QFrame):
    chosen = Signal(int)

    def __init__(self, *, right: bool) -> None:
        super().__init__()
        self.army = self.needs = 0
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.token, self.name = LineLabel(right=right), TitleLabel(_NAME_SIZE)
        self.strength, self.details = _Fitting(13, right), _Fitting(11, right)
        self._metrics = QFontMetrics(theme.title_font(_NAME_SIZE))
        name = row(STRETCH, (self.name, 1000), gap=0) if right else row((self.name, 1000), STRETCH, gap=0)
        words = column(name, self.strength, self.details, gap=0)
        self.setLayout(row((words, 1), self.token, gap=GAP) if right else row(self.token, (words, 1), gap=0))

    def show_army(self, state: Encounter, army: Army, turn: BattleTurn | None, *, compact: bool) -> None:
        self.army = army.id
        self.setAccessibleName(army.name)
        size, icon = _SMALL_TOKEN if compact else _TOKEN, icon_of_name(army.name)
        self.token.setFixedSize(px(size + GAP), px(size + 2))
        self.token.show_line(Token("flag" if icon == ANYONE else icon, emblems(state)[army.side], size))
        self.name.show_text(army.name)
        self.name.setMaximumWidth(self._metrics.horizontalAdvance(army.name) + 2)
        self.needs = max(self.name.maximumWidth(), px(100)) + px(size + GAP)

        roll, pool = turn.armies.get(army.id) if turn else None, _pool(state, army, turn)
        bonus, duels, losses = (
            sum(term.value for term in pool if term.source == source) for source in ("hero", "duel", "losses")
        )
        own = fill(tr("Strength {pool}"), pool=strong(pool_size(pool[0].value + losses)))
        working = terms.bracketed(f"{pool[0].value}{arithmetic.addend(losses)}") if losses else ""
        reasons = ((tr("{bonus} for the duel"), duels), (tr("{bonus} for heroism"), bonus))
        added = [(words, strong(signed_pool(dice), "accent")) for words, dice in reasons if dice]
        routed = line(" ", Pill(tr("routed"), "bad")) if armies.is_routed(state, army) else ""
        successes = strong(f" → {roll.successes}") if roll else ""
        end = line(successes if compact else "", routed)
        self.strength.show_best(
            line(own, working, *(line(" ", fill(words, bonus=dice)) for words, dice in added), end),
            line(own, *(line(" ", dice) for _, dice in added), end),
        )

        details = tr("squads of {size}: {penalty} · piercing {average} + 1 = {piercing}").format(
            size=army.squad_size,
            penalty=signed_pool(-armies.penalty(army)),
            average=armies.piercing(army),
            piercing=armies.attack_piercing(army),
        )
        loss = turn.losses.get(army.id) if turn else 0
        lost = Text(f" · {tr('losses {dice}').format(dice=signed_pool(-loss))}", "bad") if loss else ""
        if roll:
            rolled = (arithmetic.tight_faces(roll.faces, state.rules, most) for most in (len(roll.faces), 0))
            self.details.show_best(
                *(line(dice, successes, lost) for dice in rolled), line(arithmetic.successes(roll.successes), lost)
            )
        else:
            squads = tr("squads of {size}").format(size=army.squad_size)
            telling = armies.penalty(army) or armies.piercing(army)  # Sums of zeros are left to the tooltip.
            self.details.show_best(line(muted(details if telling else squads)), line(muted(squads)))
        self.details.setHidden(compact)
        hint = f"{details}\n{tr('5d is a pool of five six-sided dice. Click to edit this army.')}"
        self.strength.hint = self.details.hint = self.token.hint = hint
        self.setToolTip(tooltip(hint))

    @handler(nothing)
    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                painter.setPen(colour("accent"))
                painter.drawRoundedRect(self.rect().adjusted(0, 0, -1, -1), 4, 4)

    @handler(nothing)
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not is_stray(event, self, self.army):
            self.chosen.emit(self.army)

    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.chosen.emit(self.army)
        else:
            super().keyPressEvent(event)


class Balance(QWidget):
    """The turns that each army has won, over a bar of their pools."""

    def __init__(self) -> None:
        super().__init__()
        self.tally = self.pools = ""
        self._shares: list[tuple[int, int]] = []  # Each army's side, by its position, and its dice.
        self.setMinimumWidth(px(84))

    def show_balance(self, won: list[int], shares: list[tuple[int, int]], details: str) -> None:
        if details != self.accessibleName() or shares != self._shares:
            sizes = [pool_size(dice) if dice else "—" for _, dice in shares]
            facing = len(sizes) == 2
            self.pools = (
                tr("{ours} against {theirs}").format(ours=sizes[0], theirs=sizes[1]) if facing else " · ".join(sizes)
            )
            self.tally, self._shares = " : ".join(map(str, won)), shares
            self.setAccessibleName(details)
            self.setToolTip(tooltip(details))
            self.update()

    @handler(nothing)
    def paintEvent(self, event: QPaintEvent) -> None:
        width, roomy = self.width(), self.height() >= px(58)
        top = (self.height() - px(58 if roomy else 38)) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colour("plain"))
            size = next((one for one in (24, 18) if theme.advance(self.tally, one, True) <= width), 12)
            painter.setFont(theme.font(size, True))
            painter.drawText(QRectF(0, top, width, px(28)), Qt.AlignmentFlag.AlignCenter, self.tally)
            if roomy and theme.advance(self.pools, 11) <= width:
                painter.setPen(colour("muted"))
                painter.setFont(theme.font(11))
                painter.drawText(QRectF(0, top + px(42), width, px(16)), Qt.AlignmentFlag.AlignCenter, self.pools)
            painter.setPen(Qt.PenStyle.NoPen)
            left, whole = 0.0, sum(dice for _, dice in self._shares)
            for side, dice in self._shares:
                if dice:
                    painter.setBrush(side_colour(side))
                    painter.drawRoundedRect(
                        QRectF(left + 1, top + px(30), width * dice / whole - 2, px(8)), px(4), px(4)
                    )
                    left += width * dice / whole


class Banner(QFrame):
    """The first army and its allies stand on the left."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self.cards: list[ArmyCard] = []  # Those in use, from left to right.
        self.balance = Balance()
        self._wings = [(column(gap=TIGHT), list[ArmyCard]()) for _ in range(2)]
        (left, _), (right, _) = self._wings
        self._row = row((left, 5), (self.balance, 4), (right, 5), gap=GAP)
        self.setLayout(self._row)

    def show_armies(self, state: Encounter, turn: BattleTurn | None, *, compact: bool) -> None:
        everyone = sorted(state.battle.armies.values(), key=lambda army: not state.sides[army.side].players)
        wings = [[one for one in everyone if state.at_odds(everyone[0].side, one.side) == foe] for foe in (False, True)]
        edge = px(2 if compact else GAP)
        self._row.setContentsMargins(px(ROOMY), edge, px(ROOMY - GAP), edge)  # A token ends in a gap.
        self.cards = []
        for right, (wing, (layout, cards)) in enumerate(zip(wings, self._wings, strict=True)):
            while len(cards) < len(wing):
                cards.append(ArmyCard(right=bool(right)))
                cards[-1].chosen.connect(self.chosen)
                layout.addWidget(cards[-1])
            for at, card in enumerate(cards):
                card.setVisible(at < len(wing))
            for card, army in zip(cards, wing, strict=False):
                card.show_army(state, army, turn, compact=compact or len(wing) > 1)
                self.cards.append(card)
        # With little room, the longer name gets more of it.
        needs = [
            max((card.needs for card in cards[: len(wing)]), default=1)
            for wing, (_, cards) in zip(wings, self._wings, strict=True)
        ]
        for at, share in enumerate((needs[0], self.balance.minimumWidth(), needs[1]) if compact else (5, 4, 5)):
            self._row.setStretch(at, share)
        ordered, sides = [*wings[0], *wings[1]], emblems(state)
        won = [state.battle.turns_won(army.id) for army in ordered]
        fighting = [army for army in ordered if not armies.is_routed(state, army) or (turn and army.id in turn.armies)]
        self.balance.show_balance(
            won,
            [(sides[army.side], dice_in(_pool(state, army, turn)) * (army in fighting)) for army in ordered],
            "\n".join(f"{army.name}, {tr('turns won: {n}').format(n=n)}" for army, n in zip(ordered, won, strict=True)),
        )
