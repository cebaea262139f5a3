"""The forecast's tables: each side's chance and tactics, and each character's fate."""

from msgspec import Struct

from druzhina_core.analysis.forecast import Reserves
from druzhina_core.analysis.repertoire import mattering
from druzhina_core.analysis.tally import Tally
from druzhina_core.model.encounter import Encounter
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.tactics import word_tactics
from druzhina_gui.narration.labels.tokens import token_of
from druzhina_gui.narration.pieces import Bar, Line, Marker, Text, line, muted, strong
from druzhina_gui.narration.prompts.forecasts import word_chance
from druzhina_gui.narration.prompts.questions import percent
from druzhina_gui.panels.strip.tactics_form import TacticsForm
from druzhina_gui.panels.tables.cell_menu import cell_choices
from druzhina_gui.panels.tables.fighters import emblems
from druzhina_gui.panels.tables.fitting import ColumnFitter
from druzhina_gui.widgets.rows.columns import Clicked, Column
from druzhina_gui.widgets.rows.menu import attach_menu
from druzhina_gui.widgets.rows.view import RowView


def _word_wins(wins: int, fights: int, *, exact: bool) -> Line:
    """With `exact`, the interval too."""
    return word_chance(wins, fights) if exact or not fights else line(strong(percent(wins / fights)))


class SideRow(Struct, frozen=True):
    id: int
    name: Line
    chance: Line
    tactics: str


class SidesView(RowView[SideRow]):
    def __init__(self, desk: Desk) -> None:
        columns: list[Column[SideRow]] = [
            Column("name", tr("Side"), 95, lambda row: row.name, stretch=1),
            Column("chance", tr("Wins"), 70, lambda row: row.chance),
            Column(
                "tactics",
                tr("Tactics"),
                300,
                lambda row: line(row.tactics, muted(" ▾")),
                Clicked(lambda row: desk.window.open_form(TacticsForm(desk, row.id))),
                stretch=3,
            ),
        ]
        super().__init__(tr("Sides"), columns, desk.guard, row_height=26)
        attach_menu(self, lambda: cell_choices(self, lambda row: {"tactics": tr("Change the tactics…")}), desk.guard)

    def show_tally(self, state: Encounter, tally: Tally, *, skirmish: bool, exact: bool) -> None:
        self.retitle("chance", tr("Wins (95% interval)") if exact else tr("Wins"))
        self.set_width("chance", 156 if exact else 70)
        rows = []
        for emblem, side in enumerate(state.sides.values()):
            chance = _word_wins(tally.wins.get(side.id, 0), tally.fights, exact=exact)
            tactics = word_tactics(side.tactics, mattering(state, state.members(side.id)))
            rows.append(SideRow(side.id, line(Marker(emblem), side.name), chance, tactics))
        self.set_rows(rows)
        self.fit_rows(2, 4)
        self.show_column("tactics", skirmish)


class FateRow(Struct, frozen=True, kw_only=True):
    id: int
    name: Line
    falls: Text
    health: Bar
    guards: str
    xp: str


class FatesView(RowView[FateRow]):
    def __init__(self, desk: Desk) -> None:
        columns: list[Column[FateRow]] = [
            Column("name", tr("Character"), 130, lambda row: row.name, stretch=1),
            Column("falls", tr("Falls"), 60, lambda row: row.falls),
            Column("health", tr("Health left"), 104, lambda row: row.health),
            Column("guards", tr("Bodyguards lost"), 70, lambda row: row.guards),
            Column("xp", tr("Mean XP"), 90, lambda row: row.xp),
        ]
        super().__init__(tr("Characters"), columns, desk.guard, row_height=28)
        self._fitter = ColumnFitter(self, "xp")

    def show_tally(self, state: Encounter, tally: Tally, skirmish: bool, reserves: Reserves) -> None:
        emblem = emblems(state)
        present = [
            one for one in state.combatants.values() if one.id in tally.health and one.id not in reserves.left_out
        ]
        self.set_rows(
            [
                FateRow(
                    id=one.id,
                    name=line(
                        token_of(one.sheet, emblem[one.side], 22),
                        one.name,
                        muted(f" {tr('by a cue')}") if one.reserve else "",
                    ),
                    falls=Text(percent(tally.fall_chance(one.id)), bold=state.sides[one.side].players),
                    health=Bar(round(tally.mean_health(one.id)), one.sheet.max_health),
                    guards=terms.decimal(tally.mean_bodyguards_lost(one.id), 2) if one.bodyguards else "",
                    xp=terms.decimal(tally.mean_xp(one.id), 0),
                )
                for one in sorted(present, key=lambda one: one.side)
            ]
        )
        guards = not skirmish and any(one.bodyguards for one in present)
        xp = state.rules.rewards and skirmish and any(tally.mean_xp(one.id) for one in present)
        self._fitter.fit({"guards": guards, "xp": xp})
