"""The mass-battle tab: the armies' banner, and a row for each character."""

from functools import cached_property, partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from druzhina_core.model.battle import BattleTurn
from druzhina_core.model.commands import RollInBattle, SetRules
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.base.questions import BodyguardChoice, Caution, HeroPoolRoll, LocationRoll, WoundRoll
from druzhina_core.rules.battle.armies import rout_decides
from druzhina_core.rules.battle.bodyguards import awaiting_fate
from druzhina_core.rules.battle.mass_battle import USUAL_CONDUCT, awaited, conduct_of, yet_to_roll
from druzhina_gui.desk.action import Actions
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Resting, Tab
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.log.battle_events import word_outcome, word_rout
from druzhina_gui.narration.pieces import line, muted, strong
from druzhina_gui.panels.cue_bar import CueBar
from druzhina_gui.panels.heading import token_in
from druzhina_gui.panels.strip.idle import last_news, settling
from druzhina_gui.screens.battle.armies import ArmyPanel
from druzhina_gui.screens.battle.banner import Banner
from druzhina_gui.screens.battle.card import HeroCard
from druzhina_gui.screens.battle.hero_rows import hero_rows
from druzhina_gui.screens.battle.heroes import HeroesView
from druzhina_gui.screens.battle.marks import Marks
from druzhina_gui.theme import GAP, ROOMY, px
from druzhina_gui.widgets.buttons import IconButton, Options, Picker, drop_down
from druzhina_gui.widgets.fields import check_box
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import STRETCH, column, holder, row

_HeroQuestion = HeroPoolRoll | BodyguardChoice | WoundRoll | LocationRoll
_ROOMY_SIZE = (700, 330)  # With less, the banner says less and the tools fold into a menu.


class BattleScreen(Tab):
    own_page_title = later("Army")
    header_buttons = ("end_battle", "roll_all", "next")

    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__(desk)
        self._earlier_turn: int | None = None
        self._asked: int | None = None
        self._marks = Marks()
        self.banner = Banner()
        self.banner.chosen.connect(self._show_army)
        self.card = HeroCard(desk)
        self._card_place = holder(column(self.card))  # The side panel shows the place, and this tab the card.
        hint = tr("A battle needs armies. Each side gets one, which you can then name and arm.")
        words = column(label(tr("No armies yet"), "title"), label(hint, "caption", wrap=True), gap=2)
        self.no_armies = holder(row((words, 1), margins=(ROOMY, ROOMY)), "card")
        self.turn = Picker(tr("Battle turn"), self._turns, self._look_at)
        self.take_part = Picker(tr("Take part"), self._outsiders, lambda who: desk.edit(who, conduct=USUAL_CONDUCT))
        self.take_part.show_value(None, tr("Take part"))
        self.view = self.main_view = HeroesView(desk, self.refresh)
        self.rule_on = check_box(tr("Bodyguards"), self._switch_rule)
        self.start_duel = actions.button("duel")
        self.start_duel.set_caption(tr("Duel…"), "M")
        self.tools = holder(row(self.rule_on, STRETCH, self.start_duel, self.take_part, self.turn, gap=GAP))
        self._actions = actions
        self.more = IconButton("ellipsis-vertical", tr("More"), self._offer_tools, side=22)
        self.cues = CueBar(desk, with_notes=False)
        self.setLayout(
            column(
                self.cues,
                row((self.no_armies, 1), (self.banner, 1), self.more, gap=2),
                (self.view, 1),
                self.tools,
                gap=2,
            )
        )
        desk.changed.connect(self._back_to_the_present)
        desk.selection_changed.connect(self._ask_the_selected)
        desk.selection_changed.connect(self._show_card)

    @cached_property
    def army_panel(self) -> ArmyPanel:
        return ArmyPanel(self.desk)

    def own_page(self) -> ArmyPanel:
        return self.army_panel

    def own_card(self) -> QFrame:
        return self._card_place

    def _show_card(self) -> None:
        if not self.isVisible():
            return
        rows = {row.id: row for row in self.view.rows.rows}
        waiting = [one.id for one in awaited(self.desk.state)] if self.desk.state.battle.under_way else []
        hero = next((rows[who] for who in (*self.desk.selection, self._asked, *waiting) if who in rows), None)
        if hero:
            self.card.show_hero(self.desk.state, hero)
        self.card.setVisible(hero is not None)

    @handler(nothing)
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_banner()

    def _show_banner(self) -> None:
        state = self._shown_state()
        self.no_armies.setVisible(not state.battle.armies)
        self.banner.setVisible(bool(state.battle.armies))
        compact = self.width() < px(_ROOMY_SIZE[0]) or self.height() < px(_ROOMY_SIZE[1])
        self.more.setVisible(compact)
        self.tools.setVisible(not compact or 0 < (self._earlier_turn or 0) < len(state.battle.turns))
        for tool in (self.rule_on, self.take_part):  # The folded tools show only to say which earlier turn this is.
            tool.setVisible(not compact)
        if state.battle.armies:
            self.banner.show_armies(state, self._shown_turn(state), compact=compact)

    def _offer_tools(self) -> None:
        actions, guarded = self._actions, self.desk.state.rules.bodyguards
        usable = [one for key in ("roll_all", "duel", "end_battle") if actions.is_enabled(one := actions.all[key])]
        pickers = [one for one in (self.take_part, self.turn) if one.options()]
        switch = partial(self._switch_rule, not guarded)
        options = [
            *((actions.text_of(one), partial(actions.trigger, one.key)) for one in usable),
            *((f"{one.accessibleName()}…", partial(drop_down, self.more, one.options(), one.pick)) for one in pickers),
            (tr("Bodyguards"), switch),
        ]
        drop_down(self.more, options, self.desk.guard, [switch] if guarded else [])

    def _shown_state(self) -> Encounter:
        """The dice of an unfinished roll are saved in its draft, so they can be shown."""
        pending = self.desk.pending
        return pending.state if pending and isinstance(pending.command, RollInBattle) else self.desk.state

    def _shown_turn(self, state: Encounter) -> BattleTurn | None:
        turns = state.battle.turns[: self._earlier_turn]
        return turns[-1] if turns else None

    def _show_army(self, army: int) -> None:
        self.desk.window.show_side_page("own")
        self.army_panel.show_army(army)

    def refresh(self) -> None:
        self.cues.refresh()
        pending, state = self.desk.pending, self._shown_state()
        question = pending.question if pending else None
        asked = question.who if isinstance(question, _HeroQuestion) else None
        if isinstance(question, Caution) and question.breach == "tiny_pool":
            asked = question.who  # So that K changes their conduct.
        turns = state.battle.turns
        number = self._earlier_turn or len(turns)
        self._show_banner()
        self.start_duel.setVisible(state.battle.under_way and not state.round)
        self.take_part.setEnabled(bool(self._outsiders()))
        self.turn.setVisible(bool(turns))
        self.turn.show_value(number)
        self.rule_on.setChecked(state.rules.bodyguards)
        self.view.fates.read()
        marks = self._marks.follow(self.desk.session, state)
        rows = hero_rows(
            state,
            self._shown_turn(state),
            asked=asked,
            past=number if number < len(turns) else None,
            offered=question.options if isinstance(question, BodyguardChoice) else (),
            fates=self.view.fates,
            marks=marks,
        )
        news = [row.id for row in rows if row.mark and row not in self.view.rows.rows]
        self.view.show_heroes(rows)
        for who in reversed(news):
            self.view.reveal(who)
        if asked != self._asked:
            self._asked = asked
            if asked is not None:
                self.view.reveal(asked)
                self.desk.select([asked])
        self.view.fates.start_if_new()
        self._show_card()

    def resting(self) -> Resting:
        state = self.desk.state
        battle = state.battle
        if battle.outcome:
            title = line(strong(tr("The battle is over.")), " ", word_outcome(battle.outcome, state))
            first = "fates" if awaiting_fate(state) else "tab_results" if state.ending and state.rules.rewards else ""
            after = (*settling(state), "print") if state.ending else ("end",)
            return Resting(title, last_news(self.desk), ("fates", *after), first)
        if not battle.armies:
            return Resting(line(strong(tr("The battle has not started yet."))), (), ("armies",), "armies")
        if not battle.turns:
            hint = tr("Click an army to set its Strength and units, and choose each character's conduct.")
            title = line(strong(tr("The battle has not started yet.")))
            return Resting(title, line(muted(hint)), ("next", "add", "add_party", "bodyguards"), "next")
        if rout_decides(state):
            return Resting(line(strong(word_rout(state))), last_news(self.desk), ("end_battle", "next"), "end_battle")
        default = "next" if battle.turns[-1].armies else "roll_one" if awaited(state) else "roll_armies"
        buttons = (default, *(("roll_one",) if yet_to_roll(state) else ()), "note", "reopen")
        title = line(strong(tr("The turn is played.") if battle.turns[-1].armies else tr("The armies roll next.")))
        if default == "roll_one":
            hero, *others = awaited(state)
            more = muted("  " + tr("and {n} more").format(n=len(others))) if others else ""
            title = line(token_in(state, hero), strong(tr("To roll: {name}").format(name=hero.name)), more)
        return Resting(title, last_news(self.desk), tuple(dict.fromkeys(buttons)), default)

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
        return [
            (one.name, (one.id,))
            for one in state.combatants.values()
            if one.status == "active" and conduct_of(state, one) is None
        ]

    def _ask_the_selected(self) -> None:
        """Players call out their dice in any order."""
        pending, selection = self.desk.pending, self.desk.selection
        if pending and isinstance(pending.question, HeroPoolRoll) and not pending.known and self.isVisible():
            waiting = {one.id for one in yet_to_roll(self.desk.state)}
            if len(selection) == 1 and selection[0] != pending.question.who and selection[0] in waiting:
                self.desk.play(lambda session: session.amend(RollInBattle(selection)))
