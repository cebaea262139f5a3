"""The results tab, in the order in which a GM settles things."""

from typing import Any

from PySide6.QtWidgets import QWidget

from druzhina_core.model.commands import DrawItems
from druzhina_core.rules.bodyguards import awaiting_fate
from druzhina_core.rules.loot import undrawn
from druzhina_core.rules.rewards import xp_shares
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Resting, Tab
from druzhina_gui.i18n import tr
from druzhina_gui.narration import terms
from druzhina_gui.narration.duel_events import word_headline
from druzhina_gui.narration.pieces import Part, Pill, join, line, muted, strong
from druzhina_gui.narration.result_events import word_balance
from druzhina_gui.panels.tables.fighters import Fighter, fighters
from druzhina_gui.panels.tables.guards import GuardsView
from druzhina_gui.screens.results.duels import DuelsView
from druzhina_gui.screens.results.loot import LootView
from druzhina_gui.screens.results.xp import GiftsView, WinnersView, XpGrid
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import STRETCH, column, holder, scroll_to, scrolled
from druzhina_gui.widgets.rows.columns import Clicked, Column
from druzhina_gui.widgets.rows.view import RowView

_MOST_ROWS = 14


def dying_view(desk: Desk) -> RowView[Fighter]:
    def condition(row: Fighter) -> Part:
        one = row.one
        return join(
            " ", (f"{one.health} / {one.sheet.max_health}", *(Pill(terms.wound(wound), "bad") for wound in one.wounds))
        )

    def ruling(status: str, text: str, width: int) -> Column[Fighter]:
        def rule(row: Fighter) -> bool:
            return desk.edit(
                [row.id], status=status, **({"health": max(1, row.one.health)} if status == "active" else {})
            )

        return Column(status, "", width, lambda row: Pill(text, "good" if status == "active" else "bad"), Clicked(rule))

    columns: list[Column[Fighter]] = [
        Column("name", "", 160, lambda row: row.one.name),
        Column("condition", "", 160, condition, stretch=1),
        ruling("active", tr("pulls through"), 110),
        ruling("revivable", tr("dies, may return"), 200),
        ruling("dead", tr("dies"), 90),
    ]
    table = RowView(tr("The dying"), columns, desk.guard, row_height=27)
    table.horizontalHeader().hide()
    return table


class ResultsScreen(Tab):
    header_buttons = ("run_again", "print")

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.fates, self.dying = GuardsView(desk), dying_view(desk)
        self.view, self.xp = WinnersView(desk), XpGrid(desk)
        self.duels = DuelsView(desk)
        self.main_view = self.view
        self.gifts, self.loot = GiftsView(desk), LootView(desk)
        self.not_yet = label(tr("Experience and loot appear here when the fight is over."), "muted", wrap=True)
        titled: list[tuple[str, RowView[Any]]] = [
            (tr("Bodyguards' fates"), self.fates),
            (tr("The dying: click what becomes of each"), self.dying),
            (tr("Duels"), self.duels),
            (tr("Winners"), self.view),
            (tr("Experience"), self.xp),
            (tr("Gifts to minions"), self.gifts),
            (tr("Loot"), self.loot),
        ]
        self._sections: list[tuple[QWidget, RowView[Any]]] = [
            (holder(column(label(title, "heading"), table, gap=0)), table) for title, table in titled
        ]
        self.area = scrolled(column(self.not_yet, *(section for section, _ in self._sections), STRETCH, gap=12))
        self.setLayout(column(self.area))

    def refresh(self) -> None:
        state = self.desk.state
        over = state.ending is not None
        self.not_yet.setVisible(not over)
        if over:
            xp = xp_shares(state)
            self.dying.set_rows(fighters(state, [one for one in state.combatants.values() if one.status == "dying"]))
            self.duels.show_state(state)
            self.view.show_state(state)
            self.xp.show_state(state, xp)
            self.gifts.show_state(state, xp)
            self.loot.show_state(state)
            self._sections[0][0].show()  # Its editor can take the keyboard only while it is visible.
            self.fates.show_guards(state, only_hit=True)
        for section, table in self._sections:
            table.fit_rows(0, _MOST_ROWS)
            section.setVisible(over and bool(table.rows.rows))
        last = self.desk.session.last if self.desk.session else None
        if last and isinstance(last.command, DrawItems) and not last.command.victims:
            scroll_to(self.loot)

    def resting(self) -> Resting:
        state = self.desk.state
        if state.ending is None:
            return Resting(line(strong(tr("The fight is not over."))), (), ("end",))
        title = line(strong(word_balance(xp_shares(state))))
        if state.results.paid:
            news = line(
                strong(tr("The results are applied to the party."), "good"),
                " ",
                muted(tr("Take them back to change anything here.")),
            )
            return Resting(title, news, ("print", "page_party", "take_back"))
        hint = tr("Applying gives the party its XP and items, and records health and wounds. It can be taken back.")
        buttons = (*(("fates",) if awaiting_fate(state) else ()), *(("draw",) if undrawn(state) else ()), "apply")
        return Resting(
            title,
            line(word_headline(state), "\n", muted(hint)),
            (*buttons, "resume"),
            buttons[0] if buttons[1:] else "",
        )
