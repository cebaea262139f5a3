"""The card beside a fight: the selected row's stat block, or else the actor's, with all that it can do."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt
from PySide6.QtWidgets import QSizePolicy

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import SetResource
from druzhina_core.rules.fight.deeds import offers
from druzhina_gui.desk.aiming import open_use, proposing, switch_ability, use_ability, use_out_of_turn
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.proposing import play_deed, proposal, wish_ability
from druzhina_gui.desk.screen import Screen
from druzhina_gui.faults import handler
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.stat_block import IN_COLUMNS, stats_of
from druzhina_gui.narration.pieces import Gauge, muted
from druzhina_gui.panels.gauge_menu import offer_amounts
from druzhina_gui.panels.stat_block import Track, card_blocks, word_numbers
from druzhina_gui.panels.token_button import TokenButton
from druzhina_gui.theme import GAP, ROOMY
from druzhina_gui.widgets.buttons import IconButton
from druzhina_gui.widgets.labels import LineLabel, TitleLabel
from druzhina_gui.widgets.layouts import STRETCH, column, row, scrolled
from druzhina_gui.widgets.painting import Hit
from druzhina_gui.widgets.paragraphs import Paragraphs

_TOKEN = 44


class Card(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.who = 0
        self._abilities: dict[int, int] = {}
        self._turned_from: tuple[int, ...] = ()  # The selection that stays a target while the actor's card is read.
        self._needs = 0
        self.setObjectName("card")
        self.token = TokenButton(desk, self._save_token, _TOKEN)
        self.name, self.numbers = TitleLabel(17), LineLabel(12)
        self.back = IconButton("undo-2", tr("Show the one who acts"), self._turn_back, side=24)
        self.edit = IconButton("pencil", tr("Edit"), self._edit, "S", side=24)
        self.body = Paragraphs(self._use, self._spend)
        self.body.installEventFilter(self)
        self.area = scrolled(column(self.body, STRETCH, gap=0))
        self.area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.area.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        words = column(row((self.name, 1), self.back, self.edit, gap=0), self.numbers, gap=0)
        self.setLayout(column(row(self.token, (words, 1), gap=GAP), (self.area, 1), gap=4, margins=(ROOMY - 2, GAP)))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        desk.selection_changed.connect(self._follow_selection)
        desk.chosen_anew.connect(self._follow_selection)

    def subject(self) -> Combatant | None:
        """While an ability is being aimed, its user. A row that is still selected from the last turn is not meant."""
        desk, state = self.desk, self.desk.state
        if (using := open_use(desk)) and using.user in state.combatants:
            return state.get(using.user)
        actor = state.combatants.get(state.actor or 0) if state.fighting else None
        picked = [state.get(who) for who in (desk.selected_in_this_turn() if actor else desk.selection)]
        one_row = len({one.unit for one in picked}) == 1
        if not one_row or (actor and (actor.id in desk.selection or desk.selection == self._turned_from)):
            return actor
        return next((one for one in picked if one.standing), picked[0])

    def _save_token(self, fields: Mapping[str, Any]) -> bool:
        """A group has one face."""
        return self.desk.edit([one.id for one in self.desk.state.unit_of(self.who or 0)], **fields)

    def refresh(self) -> None:
        state, one = self.desk.state, self.subject()
        if one is None:
            return
        if one.id != self.who:
            self.who = one.id
            self.body.close_all()
            self.area.verticalScrollBar().setValue(0)
        stats = stats_of(one.sheet, state.rules, one, IN_COLUMNS)
        blocks, self._abilities = card_blocks(one, state, stats, self._in_use(one))
        self.token.show_sheet(one.sheet, list(state.sides).index(one.side))
        self.name.show_text(one.name)
        self.numbers.show_line(muted(word_numbers(one, stats)))
        self.back.setVisible(state.fighting and state.actor not in (None, one.id) and not open_use(self.desk))
        self.body.show_blocks(blocks)
        self._fit()

    @handler(QSize)
    def sizeHint(self) -> QSize:
        return QSize(0, self.minimumSizeHint().height() + self._needs)

    @handler(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.MouseButtonRelease):  # A click may have opened a text.
            self._fit()
        return False

    def _fit(self) -> None:
        needs = self.body.heightForWidth(self.area.width())
        if needs != self._needs:
            self._needs = needs
            self.updateGeometry()

    def _in_use(self, one: Combatant) -> int | None:
        use = proposal(self.desk).main if proposing(self.desk) else open_use(self.desk)
        return use.ability if use and use.user == one.id else None

    def _follow_selection(self) -> None:
        self._turned_from = ()
        self.refresh_if_shown()

    def _turn_back(self) -> None:
        self._turned_from = self.desk.selection
        self.refresh()

    def _use(self, block: int) -> None:
        if self.desk.state.fighting and block in self._abilities:
            self.desk.guard(lambda: self._use_ability(self._abilities[block]))

    def _use_ability(self, index: int) -> None:
        desk, who = self.desk, self.who
        if open_use(desk):
            switch_ability(desk, index)
        elif who == desk.state.actor:
            (wish_ability if proposing(desk) else use_ability)(desk, index)
        elif not desk.pending and any(boss.id == who and index in deeds for boss, deeds in offers(desk.state)):
            play_deed(desk, who, index)
        else:
            use_out_of_turn(desk, desk.state.get(who), index)

    def _spend(self, hit: Hit, at: QPoint) -> bool:
        """A full pip spends one, and a hollow one restores one."""
        piece = hit.piece
        if isinstance(piece, Track):
            self.desk.do(SetResource(self.who, piece.name, piece.left + (-1 if hit.pip <= piece.left else 1)))
        elif isinstance(piece, Gauge):
            offer_amounts(self.desk, self, at, self.who, piece.name)
        return isinstance(piece, Track | Gauge)

    def _edit(self) -> None:
        self.desk.select([self.who])
        self.desk.window.show_side_page("sheet")
