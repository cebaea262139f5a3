"""The mass-battle tab: the armies, a row for each character, and the bodyguards."""

from functools import cached_property

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter

from druzhina_core.model.commands import RollInBattle, SetRules
from druzhina_core.rules.base.questions import BodyguardChoice, Caution, HeroPoolRoll, LocationRoll, WoundRoll
from druzhina_core.rules.battle.armies import rout_decides
from druzhina_core.rules.battle.bodyguards import awaiting_fate
from druzhina_core.rules.battle.mass_battle import USUAL_CONDUCT, awaited, conduct_of, yet_to_roll
from druzhina_gui.desk.action import Actions
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Resting, Tab
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.log.battle_events import word_outcome, word_rout
from druzhina_gui.narration.pieces import line, muted, strong
from druzhina_gui.panels.cue_bar import CueBar
from druzhina_gui.panels.strip.idle import last_news, settling
from druzhina_gui.panels.tables.guards import GuardsBoard
from druzhina_gui.screens.battle.armies import ArmyCard, ArmyPanel
from druzhina_gui.screens.battle.heroes import HeroesView, hero_rows
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Options, Picker
from druzhina_gui.widgets.fields import check_box
from druzhina_gui.widgets.layouts import STRETCH, column, holder, row

_HeroQuestion = HeroPoolRoll | BodyguardChoice | WoundRoll | LocationRoll


class BattleScreen(Tab):
    own_page_title = later("Army")
    header_buttons = ("end_battle", "roll_all", "next")

    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__(desk)
        self._earlier_turn: int | None = None
        self._asked: int | None = None
        self.cards: list[ArmyCard] = []
        self._cards = row()
        self.raise_armies = actions.button("armies", primary=True)
        self.turn = Picker(tr("Battle turn"), self._turns, self._look_at)
        self.take_part = Picker(tr("Take part"), self._outsiders, lambda who: desk.edit(who, conduct=USUAL_CONDUCT))
        self.take_part.show_value(None, tr("Take part"))
        self.view = self.main_view = HeroesView(desk)
        self.guards = GuardsBoard(desk)
        self.rule_on = check_box(tr("Bodyguards"), self._switch_rule)
        self.rule_on.setObjectName("heading")
        self.add_guards = actions.button("bodyguards")
        self.add_guards.set_caption(tr("Add"), "G")
        self.start_duel = actions.button("duel")
        self.start_duel.set_caption(tr("Duel…"), "M")
        self._splitter = QSplitter(Qt.Orientation.Vertical)
        self._splitter.setChildrenCollapsible(False)
        self._splitter.setHandleWidth(1)
        self._splitter.addWidget(self.view)
        tools = row(
            self.rule_on, self.add_guards, STRETCH, self.start_duel, self.take_part, self.turn, gap=8, margins=(0, 2)
        )
        self._splitter.addWidget(holder(column(tools, (self.guards, 1), gap=0)))
        self._sized_for: object = None
        self.cues = CueBar(desk, with_notes=False)
        self.setLayout(column(self.cues, row(self.raise_armies, (self._cards, 1)), (self._splitter, 1), gap=2))
        desk.changed.connect(self._back_to_the_present)
        desk.selection_changed.connect(self._ask_the_selected)

    @cached_property
    def army_panel(self) -> ArmyPanel:
        return ArmyPanel(self.desk)

    def own_page(self) -> ArmyPanel:
        return self.army_panel

    def _show_army(self, army: int) -> None:
        self.desk.window.show_side_page("own")
        self.army_panel.show_army(army)

    def refresh(self) -> None:
        self.cues.refresh()
        pending = self.desk.pending
        # The dice of an unfinished roll are saved in its draft, so they can be shown.
        state = pending.state if pending and isinstance(pending.command, RollInBattle) else self.desk.state
        question = pending.question if pending else None
        asked = question.who if isinstance(question, _HeroQuestion) else None
        if isinstance(question, Caution) and question.breach == "tiny_pool":
            asked = question.who  # So that K changes their conduct.
        turns = state.battle.turns
        number = self._earlier_turn or len(turns)
        turn = turns[number - 1] if turns else None

        self.raise_armies.setVisible(not state.battle.armies)
        while len(self.cards) < len(state.battle.armies):
            self.cards.append(ArmyCard())
            self.cards[-1].chosen.connect(self._show_army)
            self._cards.addWidget(self.cards[-1], 1)
        for index, card in enumerate(self.cards):
            card.setVisible(index < len(state.battle.armies))
        for card, army in zip(self.cards, state.battle.armies.values(), strict=False):
            card.show_army(state, army, turn)

        self.start_duel.setVisible(state.battle.under_way and not state.round)
        self.turn.setVisible(bool(turns))
        self.turn.show_value(number)
        self.view.show_rows(hero_rows(state, turn, asked, number < len(turns)))
        self.rule_on.setChecked(state.rules.bodyguards)
        self.add_guards.setVisible(state.rules.bodyguards)
        self.guards.show_guards(state, offered=question.options if isinstance(question, BodyguardChoice) else ())
        self.guards.setVisible(state.rules.bodyguards or bool(self.guards.fates.rolls))
        self._share_height()
        if asked != self._asked:
            self._asked = asked
            if asked is not None:
                self.view.reveal(asked)
                self.desk.select([asked])

    def resting(self) -> Resting:
        state = self.desk.state
        battle = state.battle
        if battle.outcome:
            title = line(strong(tr("The battle is over.")), " ", word_outcome(battle.outcome, state))
            first = "fates" if awaiting_fate(state) else "tab_results" if state.ending and state.rules.rewards else ""
            after = (*settling(state), "print") if state.ending else ("end",)
            return Resting(title, last_news(self.desk), ("fates", *after), first)
        if not battle.armies:
            hint = tr("A battle needs armies. Each side gets one, which you can then name and arm.")
            return Resting(line(strong(tr("No armies yet"))), line(muted(hint)), ("armies",), "armies")
        if not battle.turns:
            hint = tr("Click an army to set its Strength and units, and choose each character's conduct.")
            title = line(strong(tr("The battle has not started yet.")))
            return Resting(title, line(muted(hint)), ("next", "add", "add_party", "bodyguards"), "next")
        if rout_decides(state):
            return Resting(line(strong(word_rout(state))), last_news(self.desk), ("end_battle", "next"), "end_battle")
        default = "next" if battle.turns[-1].armies else "roll_one" if awaited(state) else "roll_armies"
        buttons = (default, "next", *(("roll_one",) if yet_to_roll(state) else ()), "note", "reopen")
        title = line(strong(tr("Battle turn {n}").format(n=len(battle.turns))))
        return Resting(title, last_news(self.desk), tuple(dict.fromkeys(buttons)), default)

    def _share_height(self) -> None:
        """The characters get what they need, and the bodyguards the rest, until the GM drags the divider."""
        height = self.height() - (0 if self.cues.isHidden() else self.cues.sizeHint().height())
        wanted = (self.view.rows.rowCount(), self.guards.isHidden(), height, self.guards.least_height())
        if wanted != self._sized_for:
            self._sized_for = wanted
            room = height - px(70)
            needed = px(25) + max(3, wanted[0]) * self.view.verticalHeader().defaultSectionSize()
            top = room - px(32) if self.guards.isHidden() else min(needed, room - px(32) - wanted[3])
            self._splitter.setSizes([top, room - top])

    def _switch_rule(self, on: bool) -> None:
        if not self.desk.do(SetRules({"bodyguards": on})):
            self.rule_on.setChecked(not on)

    def _turns(self) -> Options:
        return [(tr("Battle turn {n}").format(n=n), n) for n in range(1, len(self.desk.state.battle.turns) + 1)]

    def _look_at(self, number: int) -> None:
        self._earlier_turn = number
        self.refresh()

    def _back_to_the_present(self) -> None:
        if self._earlier_turn:
            self._earlier_turn = None
            self.refresh_if_shown()

    def _outsiders(self) -> Options:
        state = self.desk.state
        outsiders = [
            (one.name, (one.id,))
            for one in state.combatants.values()
            if one.status == "active" and conduct_of(state, one) is None
        ]
        return outsiders or [(tr("Everyone takes part already"), tuple(self.desk.selection))]

    def _ask_the_selected(self) -> None:
        """Players call out their dice in any order."""
        pending, selection = self.desk.pending, self.desk.selection
        if pending and isinstance(pending.question, HeroPoolRoll) and not pending.known and self.isVisible():
            waiting = {one.id for one in yet_to_roll(self.desk.state)}
            if len(selection) == 1 and selection[0] != pending.question.who and selection[0] in waiting:
                self.desk.play(lambda session: session.amend(RollInBattle(selection)))
