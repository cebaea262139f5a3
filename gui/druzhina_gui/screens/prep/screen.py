"""The preparation tab: title, notes, sides, the roster and the verdict. It stays usable during the fight."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QSizePolicy

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import Describe
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.base.party import absent, living
from druzhina_gui.desk.action import ActionRow, Actions
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Tab
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import ability_summary
from druzhina_gui.narration.pieces import Tick
from druzhina_gui.panels.tables.fighter_cells import state_cell
from druzhina_gui.panels.tables.fighter_columns import FighterColumns
from druzhina_gui.panels.tables.fighter_view import ROW_HEIGHTS, FighterView
from druzhina_gui.panels.tables.fighters import Fighter, fighters
from druzhina_gui.panels.unapplied import UnappliedBar, unapplied_before
from druzhina_gui.screens.prep.setting import Setting
from druzhina_gui.screens.prep.verdict_bar import VerdictBar
from druzhina_gui.theme import px
from druzhina_gui.widgets.fields import Field
from druzhina_gui.widgets.layouts import column, row
from druzhina_gui.widgets.rows.columns import Clicked, Column, Picked

if TYPE_CHECKING:
    from druzhina_gui.panels.token_button import TokenButton

_GAP, _TITLE = 5, 29
_HEADER, _FEWEST_ROWS = 24, 3
_BESIDE_TOOLS = 400  # For the title, and the buttons' icons and keys.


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
        self.title.setFixedHeight(px(_TITLE))
        self.setting = Setting(desk, self._fit)
        self.sides, self.cues, self.treasure = self.setting.sides, self.setting.cues, self.setting.treasure
        self.notes = self.setting.notes
        shared = FighterColumns(desk)
        self.view = self.main_view = FighterView(shared, self._columns(shared))
        self.view.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.tools = ActionRow(actions)
        self.unapplied = UnappliedBar(desk)
        self.verdict = VerdictBar(desk, actions)
        top = row((self.title, 1), self.tools, gap=_GAP)
        parts = column(self.unapplied, top, self.setting, (self.view, 1), self.verdict, gap=_GAP)
        parts.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)  # `_fit` shares out whatever height it gets.
        self.setLayout(parts)
        desk.opened.connect(lambda: self.title.show_text(desk.state.title, force=True))
        desk.campaign_changed.connect(self.refresh_if_shown)

    def refresh(self) -> None:
        state = self.desk.state
        self.title.show_text(state.title)
        party = ("add_party",) if absent(state, living(self.desk.campaign.party.all().values())) else ()
        self.tools.show_actions((*party, "add_side", "add_cue", "add_treasure", "ambush"))
        self.setting.refresh()
        self.verdict.refresh()
        self.unapplied.show_listings(unapplied_before(self.desk))
        self._fit()
        rows = fighters(state, _by_side(state))
        self.view.show_fighters(rows)
        self.view.show_columns(
            {
                "trained": state.rules.series_and_reactions,
                "attacks": any(row.one.sheet.abilities for row in rows),
                "state": any(map(state_cell, rows)),
            }
        )

    def choose_token(self) -> None:
        """For the selected, beside their row."""
        one, place = self.desk.first_selected(), self.view.visualRect(self.view.currentIndex())
        self._token.show_sheet(one.sheet, 0)
        self._token.move(0, place.bottom() - self._token.height())
        self._token.click()

    def shut_down(self) -> None:
        self.verdict.shut_down()

    @handler(nothing)
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    @cached_property
    def _token(self) -> "TokenButton":
        from druzhina_gui.panels.token_button import TokenButton

        button = TokenButton(self.desk, lambda fields: self.desk.edit(self.desk.selection, **fields))
        button.setParent(self.view.viewport())
        button.hide()
        return button

    def _fit(self) -> None:
        buttons = list(self.tools.buttons.values())
        cramped = sum(one.least_width() + px(_GAP) for one in buttons) > self.width() - px(_BESIDE_TOOLS)
        for button in buttons[1:]:
            button.set_terse(cramped)
        bars = (
            max(one.sizeHint().height(), one.minimumHeight()) + px(_GAP)
            for one in (self.unapplied, self.verdict)
            if not one.isHidden()
        )
        room = self.height() - px(_TITLE + 2 * _GAP) - sum(bars)
        header, height = px(_HEADER), px(ROW_HEIGHTS[-1])
        units = len({one.unit for one in self.desk.state.combatants.values()})
        room -= self.setting.fit(room, header + height * max(units, _FEWEST_ROWS))
        self.view.setMaximumHeight(self.height() if room >= header + height else 0)  # Better none than half a row.

    def _columns(self, shared: FighterColumns) -> list[Column[Fighter]]:
        side: Picked[Fighter] = Picked(
            lambda row: terms.by_name(self.desk.state.sides.values()),
            lambda row: [row.one.side],
            lambda row, value: shared.edit(row, "side", value),
        )
        trained: Clicked[Fighter] = Clicked(lambda row: self.desk.edit(row.who, trained=not row.one.sheet.trained))
        initiative = shared.whole("initiative", lambda row: row.one.sheet.initiative)

        def attacks(row: Fighter) -> str:
            return "; ".join(map(ability_summary, row.one.sheet.abilities))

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
            shared.state(110),
        ]
