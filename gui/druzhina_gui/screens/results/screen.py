"""The results tab, in the order in which a GM settles things."""

from collections.abc import Iterable
from functools import partial
from itertools import islice
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from druzhina_core.model.commands import DrawItems
from druzhina_core.rules.base.winners import all_winners
from druzhina_core.rules.battle.bodyguards import awaiting_fate
from druzhina_core.rules.results.loot import undrawn
from druzhina_core.rules.results.payout import leaving_with_loot
from druzhina_core.rules.results.rewards import XpShares, party_takes_leftovers, xp_shares
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Resting, Tab
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.few_names import few_names
from druzhina_gui.narration.log.battle_events import word_fate
from druzhina_gui.narration.log.duel_events import word_headline
from druzhina_gui.narration.log.result_events import word_balance, word_sheet_change
from druzhina_gui.narration.pieces import Part, Text, join, line, muted, strong
from druzhina_gui.panels.tables.fighters import fighters
from druzhina_gui.panels.tables.guards import GuardsView
from druzhina_gui.screens.results.duels import DuelsView
from druzhina_gui.screens.results.dying import DyingView
from druzhina_gui.screens.results.loot import LootView
from druzhina_gui.screens.results.section import Section
from druzhina_gui.screens.results.sheets import SheetChangesView
from druzhina_gui.screens.results.supplies import SuppliesView
from druzhina_gui.screens.results.xp import GiftsView, WinnersView, XpGrid
from druzhina_gui.screens.results.zombies import ZombiesView
from druzhina_gui.theme import TIGHT, px
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import STRETCH, column, scroll_to, scrolled
from druzhina_gui.widgets.rows.view import RowView

_LAYOUT_MS = 20
_AROUND = 260  # The window's height above and below the tables.
_LOOT_IN_SIGHT = 3  # Rows.
_MOST_NAMED = 20


class ResultsScreen(Tab):
    header_buttons = ("story", "run_again")

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.fates, self.dying = GuardsView(desk), DyingView(desk)
        self.view, self.xp = WinnersView(desk, self.refresh), XpGrid(desk, self.refresh)
        self.duels, self.sheets = DuelsView(desk), SheetChangesView(desk)
        self.gifts, self.loot = GiftsView(desk), LootView(desk, self.refresh)
        self.zombies, self.supplies = ZombiesView(desk), SuppliesView(desk)
        self.not_yet = label(tr("Experience and loot appear here when the fight is over."), "muted", wrap=True)
        titled: list[tuple[str, RowView[Any]]] = [
            (tr("Bodyguards' fates"), self.fates),
            (tr("What becomes of the dying?"), self.dying),
            (tr("Changes to sheets: the party keeps those that are ticked"), self.sheets),
            (tr("Zombies: the party keeps those that are ticked"), self.zombies),
            (tr("Taken from the stash"), self.supplies),
            (tr("Duels"), self.duels),
            (tr("Winners"), self.view),
            (tr("Experience"), self.xp),
            (tr("Gifts to minions"), self.gifts),
            (tr("Loot"), self.loot),
        ]
        self.sections = {table: Section(title, table) for title, table in titled}
        self._fitted: tuple[int | None, bool] | None = None  # The encounter, and whether fates were awaited.
        self._seen: object = None  # The last entry, so that a draw scrolls once.
        self.main_view = self.view
        self.area = scrolled(column(self.not_yet, *self.sections.values(), STRETCH, gap=TIGHT))
        self.setLayout(column(self.area))
        for section in self.sections.values():
            section.heading.clicked.connect(partial(self._toggled, section))
            section.table.selection_changed.connect(partial(self._reveal_row, section.table))

    def refresh(self) -> None:
        state = self.desk.state
        self.not_yet.setVisible(state.ending is None)
        if state.ending is None:
            self._fitted = None
            for section in self.sections.values():
                section.hide()
            return
        xp = xp_shares(state)
        self.dying.set_rows(fighters(state, [one for one in state.combatants.values() if one.status == "dying"]))
        self.sheets.refresh()
        self.zombies.show_state(state)
        self.supplies.refresh()
        self.duels.show_state(state)
        self.view.show_state(state)
        self.xp.show_state(state, xp)
        self.gifts.show_state(state, xp)
        self.loot.show_state(state)
        self.sections[self.fates].show()  # Its editor can take the keyboard only while it is visible.
        if self.desk.session and self.desk.session.question and awaiting_fate(state):
            self.sections[self.fates].fold(False)
        self.fates.show_those_hit(state)
        for table, gist in self._gists(xp).items():
            self.sections[table].show_rows(join(", ", islice(gist, _MOST_NAMED)))
        for table in () if state.rules.rewards else (self.duels, self.view, self.xp, self.gifts, self.loot):
            self.sections[table].hide()
        last, opened = self.desk.session.last if self.desk.session else None, self._is_another()
        self._fit(bool(awaiting_fate(state)))
        if opened:
            self.area.verticalScrollBar().setValue(0)
        elif last and last is not self._seen and isinstance(last.command, DrawItems) and not last.command.victims:
            self.sections[self.loot].fold(False)
            self._bring_up(self.sections[self.loot])
        self._seen = last
        self._choose_main_view()
        self._leave_folded()

    def _is_another(self) -> bool:
        return self._fitted is None or self._fitted[0] != self.desk.encounter

    def _gists(self, xp: XpShares) -> dict[RowView[Any], Iterable[Part]]:
        name_of = self.desk.state.name_of
        earned = [line(f"{name_of(who)} ", strong(terms.signed(total))) for who, total in xp.totals.items() if total]
        return {
            self.fates: (f"{row.name} ({word_fate(row.fate) if row.fate else '?'})" for row in self.fates.rows.rows),
            self.dying: (row.one.name for row in self.dying.rows.rows),
            self.sheets: (
                f"{row.name} ({word_sheet_change(row.change)})" for row in self.sheets.rows.rows if row.change.kept
            ),
            self.zombies: (row.one.name for row in self.zombies.rows.rows if row.kept),
            self.supplies: (row.words for row in self.supplies.rows.rows),
            self.duels: (row.fighters for row in self.duels.rows.rows),
            self.view: self.view.gist(),
            self.xp: earned or [muted(tr("nobody gets any"))],
            self.gifts: (line(f"{row.pair} ", strong(row.xp)) for row in self.gifts.rows.rows),
            self.loot: self.loot.gist(),
        }

    def _fit(self, fates_awaited: bool) -> None:
        """Folds what seldom needs a change until the loot is in sight. Only once, so that nothing moves under the mouse."""
        if self._fitted == (self.desk.encounter, fates_awaited):
            return
        for section in self.sections.values():
            section.chosen &= not self._is_another()
            section.fold(section.folded and section.chosen)
        self._fitted = self.desk.encounter, fates_awaited
        shown = [one for one in self.sections.values() if not one.isHidden()]
        settled_fates = () if fates_awaited else (self.fates,)
        for table in (self.view, *settled_fates, self.supplies, self.duels, self.gifts, self.xp, self.sheets):
            heights = (
                one.height_with(_LOOT_IN_SIGHT) if one.table is self.loot else one.height_with() for one in shown
            )
            if sum(heights) + px(TIGHT) * (len(shown) - 1) <= self.window().height() - px(_AROUND):
                return
            if not self.sections[table].chosen:
                self.sections[table].fold(True)

    def _toggled(self, section: Section) -> None:
        self._choose_main_view()
        if section.folded:
            self._leave_folded()
        else:
            section.table.setFocus()
            self._bring_up(section)

    def _bring_up(self, section: Section) -> None:
        """One that is taller than the page is shown from its top."""
        if section.height_with() < self.area.height():
            scroll_to(section)
        else:
            QTimer.singleShot(_LAYOUT_MS, self, lambda: self.area.verticalScrollBar().setValue(section.y()))

    def _leave_folded(self) -> None:
        """A table that folds would leave the keyboard on a heading, where Enter does not reach the strip."""
        focused = self.window().focusWidget()
        if any(focused is one.heading or (one.folded and focused is one.table) for one in self.sections.values()):
            self.take_focus()

    def _reveal_row(self, table: RowView[Any]) -> None:
        """For the arrow keys: a table may be taller than the page."""
        if (page := self.area.widget()) and not QApplication.mouseButtons():
            cell = table.visualRect(table.currentIndex())
            self.area.ensureVisible(0, table.viewport().mapTo(page, cell.center()).y(), 0, cell.height())

    def _choose_main_view(self) -> None:
        tables: tuple[RowView[Any], ...] = (self.view, self.xp, self.loot, self.sheets, self.zombies)
        self.main_view = next((one for one in tables if one.isVisibleTo(self)), None)

    def resting(self) -> Resting:
        state = self.desk.state
        if state.ending is None:
            return Resting(line(strong(tr("The fight is not over."))), (), ("end",))
        rewards = state.rules.rewards
        title = line(strong(word_balance(xp_shares(state)) if rewards else tr("The fight is over.")))
        if state.results.paid:
            applied = strong(tr("The results are applied to the party."), "good")
            news = line(applied, " ", muted(tr("Take them back to change anything here.")))
            return Resting(title, news, ("print", "page_party", "take_back"))
        lost = not any(party_takes_leftovers(state, won) for won in all_winners(state).values())
        gains = tr("The party gets its XP, items and wounds. This can be taken back.")
        hint = tr("The party keeps its wounds and losses. This can be taken back.") if lost else gains
        news = line(word_headline(state), "\n", muted(hint) if rewards else "")
        # First, so that a long headline cannot push it out of sight.
        if rewards and (leaving := leaving_with_loot(state)):
            warning = tr("Will not stay in the party, and their share of the loot goes with them: {names}.")
            names = few_names([state.name_of(who) for who in leaving])
            news = line(Text(warning.format(names=names), "accent"), "\n", word_headline(state))
        to_settle = ["fates"] if awaiting_fate(state) else []
        if rewards and undrawn(state) and not lost:
            to_settle.append("draw")
        back = "back_to_battle" if state.battle.outcome and not state.round else "resume"
        return Resting(title, news, (*to_settle, "apply", back), to_settle[0] if to_settle else "")
