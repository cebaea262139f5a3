"""The preparation tab: title, notes, sides and the roster. It stays usable during the fight."""

from msgspec.structs import replace

from druzhina_core.analysis.forecast import ready_state
from druzhina_core.model.commands import Describe
from druzhina_core.rules.outlook import outlook
from druzhina_gui.desk.action import ActionRow, Actions
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Tab
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration import terms
from druzhina_gui.narration.abilities import ability_summary
from druzhina_gui.narration.pieces import Tick
from druzhina_gui.panels.tables.fighters import Fighter, FighterColumns, FighterView, fighters
from druzhina_gui.panels.treasure import TreasureView
from druzhina_gui.panels.unapplied import UnappliedBar, unapplied_before
from druzhina_gui.screens.prep.cues import CuesView
from druzhina_gui.screens.prep.sides import SidesView
from druzhina_gui.widgets.fields import Field, Notes
from druzhina_gui.widgets.layouts import STRETCH, column, row
from druzhina_gui.widgets.rows.columns import Clicked, Column, Picked

_PROSPECTS = {
    "earns_nothing": later("would earn no XP"),
    "xp_is_lost": later("XP would be lost"),
    "loot_crumbles": later("loot would crumble"),
}


class PrepScreen(Tab):
    beside = "sheet"

    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__(desk)
        self.title = Field(tr("Title"), lambda text: desk.do(Describe(text, desk.state.notes)), tr("Title"))
        self.title.setObjectName("title")
        self.notes = Notes(tr("GM's notes"), lambda text: desk.do(Describe(desk.state.title, text)), 62)
        self.sides = SidesView(desk)
        self.cues, self.treasure = CuesView(desk), TreasureView(desk)
        self.view = self.main_view = FighterView(desk, self._columns())
        self.tools = ActionRow(actions)
        top = row((column(self.title, row(self.tools, STRETCH)), 2), (self.notes, 1), gap=10)
        self.unapplied = UnappliedBar(desk)
        self.setLayout(column(self.unapplied, top, self.sides, self.cues, self.treasure, (self.view, 1), gap=8))
        desk.opened.connect(lambda: self._show_texts(force=True))

    def refresh(self) -> None:
        state = self.desk.state
        self._show_texts(force=False)
        self.tools.show_actions(("add_party", "add_side", "add_cue", "add_treasure", "ambush"))
        self.sides.refresh()
        self.cues.refresh()
        self.treasure.refresh()
        self.unapplied.show_listings(unapplied_before(self.desk))
        rows = fighters(state, sorted(state.combatants.values(), key=lambda one: (one.side, one.id)))
        if self.desk.session and state.stage == "prep":
            prospects = outlook(ready_state(state, self.desk.session.shelf))
            rows = [
                replace(row, prospect=tr(_PROSPECTS[prospects[row.id]])) if row.id in prospects else row for row in rows
            ]
        self.view.show_rows(rows)
        self.view.show_column("trained", state.rules.series_and_reactions)

    def _show_texts(self, force: bool) -> None:
        self.title.show_text(self.desk.state.title, force=force)
        self.notes.show_text(self.desk.state.notes, force=force)

    def _columns(self) -> list[Column[Fighter]]:
        shared = FighterColumns(self.desk)
        side: Picked[Fighter] = Picked(
            lambda row: terms.by_name(self.desk.state.sides.values()),
            lambda row: [row.one.side],
            lambda row, value: shared.edit(row, "side", value),
        )
        trained: Clicked[Fighter] = Clicked(lambda row: self.desk.edit([row.id], trained=not row.one.sheet.trained))
        return [
            shared.name(),
            Column("side", tr("Side"), 64, lambda row: row.side, side, stretch=1),
            shared.level(),
            shared.health(),
            shared.defence(),
            Column(
                "initiative",
                tr("Init."),
                44,
                lambda row: terms.signed(row.one.sheet.initiative),
                shared.whole("initiative", lambda row: row.one.sheet.initiative),
            ),
            Column(
                "attacks",
                tr("Attacks"),
                120,
                lambda row: "; ".join(map(ability_summary, row.one.sheet.abilities)),
                stretch=3,
            ),
            Column("trained", tr("Trained"), 50, lambda row: Tick(row.one.sheet.trained), trained),
            shared.state(96),
        ]
