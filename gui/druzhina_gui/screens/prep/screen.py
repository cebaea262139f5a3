"""The preparation tab: title, notes, sides and the roster. It stays usable during the fight."""

from msgspec.structs import replace
from PySide6.QtWidgets import QSizePolicy

from druzhina_core.analysis.forecast import ready_state
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import Describe
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.results.outlook import outlook
from druzhina_gui.desk.action import ActionRow, Actions
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Tab
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import ability_summary
from druzhina_gui.narration.pieces import Tick
from druzhina_gui.panels.tables.fighter_cells import state_cell
from druzhina_gui.panels.tables.fighter_columns import FighterColumns
from druzhina_gui.panels.tables.fighter_view import ROW_HEIGHTS, FighterView
from druzhina_gui.panels.tables.fighters import Fighter, fighters
from druzhina_gui.panels.unapplied import UnappliedBar, unapplied_before
from druzhina_gui.screens.prep.setting import Setting
from druzhina_gui.theme import px
from druzhina_gui.widgets.fields import Field, Notes
from druzhina_gui.widgets.layouts import STRETCH, column, row
from druzhina_gui.widgets.rows.columns import Clicked, Column, Picked

_AROUND = 360  # The window's height that is left to neither the setting nor the roster's rows.
# A mark that fits beside wounds, and its explanation.
_PROSPECTS = {
    "earns_nothing": (later("no XP"), later("Would earn no XP: every foe is of a lower level.")),
    "xp_is_lost": (later("XP lost"), later("The XP would be lost: every hero is of a higher level.")),
    "loot_crumbles": (later("no loot"), later("The loot would crumble: every winner is of a higher level.")),
}


def _by_side(state: Encounter) -> list[Combatant]:
    """Minions come after their master."""

    def place(one: Combatant) -> tuple[int, int, bool, int]:
        master = state.combatants.get(one.master or 0)
        leader = master if master and master.side == one.side else one
        return one.side, leader.id, leader is not one, one.id

    return sorted(state.combatants.values(), key=place)


class PrepScreen(Tab):
    beside = "sheet"

    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__(desk)
        self.title = Field(tr("Title"), lambda text: desk.do(Describe(text, desk.state.notes)), tr("Title"))
        self.title.setObjectName("title")
        self.notes = Notes(tr("GM's notes"), lambda text: desk.do(Describe(desk.state.title, text)), 62)
        self.setting = Setting(desk)
        self.sides, self.cues, self.treasure = self.setting.sides, self.setting.cues, self.setting.treasure
        shared = FighterColumns(desk)
        self.view = self.main_view = FighterView(shared, self._columns(shared))
        self.tools = ActionRow(actions)
        self.tools.setSizePolicy(
            QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed
        )  # The notes give way, not its labels.
        top = row((column(self.title, row(self.tools, STRETCH)), 2), (self.notes, 1), gap=10)
        self.unapplied = UnappliedBar(desk)
        self.setLayout(column(self.unapplied, top, self.setting, (self.view, 1), gap=8))
        desk.opened.connect(lambda: self._show_texts(force=True))

    def refresh(self) -> None:
        state = self.desk.state
        self._show_texts(force=False)
        self.tools.show_actions(("add_party", "add_side", "add_cue", "add_treasure", "ambush"))
        roster = len({one.unit for one in state.combatants.values()}) * px(ROW_HEIGHTS[-1])
        self.setting.refresh(self.window().height() - px(_AROUND) - roster)
        self.unapplied.show_listings(unapplied_before(self.desk))
        rows = fighters(state, _by_side(state))
        if self.desk.session and state.stage == "prep":
            prospects = outlook(ready_state(state, self.desk.session.shelf))
            rows = [
                replace(row, prospect=tr(_PROSPECTS[prospects[row.id]][0])) if row.id in prospects else row
                for row in rows
            ]
        self.view.show_fighters(rows)
        self.view.show_columns(
            {
                "trained": state.rules.series_and_reactions,
                "attacks": any(row.one.sheet.abilities for row in rows),
                "state": any(map(state_cell, rows)),
            }
        )

    def _show_texts(self, force: bool) -> None:
        self.title.show_text(self.desk.state.title, force=force)
        self.notes.show_text(self.desk.state.notes, force=force)

    def _columns(self, shared: FighterColumns) -> list[Column[Fighter]]:
        side: Picked[Fighter] = Picked(
            lambda row: terms.by_name(self.desk.state.sides.values()),
            lambda row: [row.one.side],
            lambda row, value: shared.edit(row, "side", value),
        )
        trained: Clicked[Fighter] = Clicked(lambda row: self.desk.edit(row.who, trained=not row.one.sheet.trained))
        initiative = shared.whole("initiative", lambda row: row.one.sheet.initiative)
        state = shared.state(110)

        def attacks(row: Fighter) -> str:
            return "; ".join(map(ability_summary, row.one.sheet.abilities))

        def explain(row: Fighter) -> str:
            why = (tr(words) for mark, words in _PROSPECTS.values() if tr(mark) == row.prospect)
            return terms.phrase("\n", *why, state.tip(row) if state.tip else "")

        return [
            shared.name(),
            Column("side", tr("Side"), 64, lambda row: row.side, side, stretch=1, spare=4),
            shared.level(),
            shared.health(),
            shared.defence(),
            Column(
                "initiative", tr("Init."), 44, lambda row: terms.signed(row.one.sheet.initiative), initiative, spare=1
            ),
            Column("attacks", tr("Attacks"), 130, attacks, stretch=4, wraps=True),
            Column("trained", tr("Trained"), 50, lambda row: Tick(row.one.sheet.trained), trained, spare=2),
            replace(state, tip=explain),
        ]
