"""The forecast's tables: each side's chance and tactics, and each character's fate."""

from collections.abc import Callable

from msgspec import Struct

from druzhina_core.analysis.forecast import Reserves
from druzhina_core.analysis.repertoire import repertoire_of
from druzhina_core.analysis.tactics import Tactics
from druzhina_core.analysis.tally import Tally
from druzhina_core.model.encounter import Encounter
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.pieces import Line, Marker, Text, line, muted
from druzhina_gui.narration.prompts.forecasts import word_chance
from druzhina_gui.narration.prompts.questions import percent
from druzhina_gui.panels.tables.fighters import emblems
from druzhina_gui.widgets.rows.columns import Column, Picked
from druzhina_gui.widgets.rows.view import RowView

TACTICS = {
    "target": {"spread": later("at random"), "weakest": later("the weakest")},
    "blows": {"single": later("one a turn"), "best": later("the best series")},
    "reactions": {
        "always": later("use any"),
        "parry": later("only parry"),
        "counter": later("only counter"),
        "never": later("never react"),
    },
    "healing": {"low": later("at half health"), "dying": later("only the dying"), "never": later("never heal")},
}
AREAS = (1, 2, 3, 4, 5, 6, 8, 10, 15, 20)


def _choices(field: str) -> dict[str | int, str]:
    if field == "area":
        return {count: tr("up to {n}").format(n=count) for count in AREAS}
    return {value: tr(words) for value, words in TACTICS[field].items()}


class SideRow(Struct, frozen=True):
    id: int
    name: Line
    chance: Line
    tactics: Tactics


class SidesView(RowView[SideRow]):
    def __init__(self, desk: Desk, set_tactic: Callable[[int, str, str | int], None]) -> None:
        def tactic(field: str, title: str, width: int) -> Column[SideRow]:
            def chosen(row: SideRow) -> Line:
                return line(_choices(field)[getattr(row.tactics, field)], muted(" ▾"))

            editor: Picked[SideRow] = Picked(
                lambda row: [(words, value) for value, words in _choices(field).items()],
                lambda row: [getattr(row.tactics, field)],
                lambda row, value: set_tactic(row.id, field, value),
                one_click=True,
            )
            return Column(field, title, width, chosen, editor)

        columns: list[Column[SideRow]] = [
            Column("name", tr("Side"), 95, lambda row: row.name, stretch=1),
            Column("chance", tr("Wins (95% interval)"), 156, lambda row: row.chance),
            tactic("target", tr("Targets"), 108),
            tactic("blows", tr("Blows"), 125),
            tactic("reactions", tr("Reactions"), 158),
            tactic("area", tr("Area"), 85),
            tactic("healing", tr("Healing"), 120),
        ]
        super().__init__(tr("Sides"), columns, desk.guard, row_height=26)

    def show_tally(self, state: Encounter, tally: Tally, tactics: dict[int, Tactics]) -> None:
        rows = []
        for emblem, side in enumerate(state.sides.values()):
            chance = word_chance(tally.wins.get(side.id, 0), tally.fights)
            rows.append(SideRow(side.id, line(Marker(emblem), side.name), chance, tactics.get(side.id, Tactics())))
        self.set_rows(rows)
        self.fit_rows(2, 4)

    def show_tactics_for(self, state: Encounter, *, skirmish: bool) -> None:
        """Only those that can matter in this encounter."""
        known = [repertoire_of(sheet) for sheet in {one.sheet for one in state.combatants.values()}]
        moves = [move for one in known for move in one.moves]
        self.show_column("area", skirmish and any(move.areas or move.ability.aim == "several" for move in moves))
        self.show_column("healing", skirmish and any(one.heals or one.free_heals for one in known))
        self.show_column("target", skirmish)
        for key in ("blows", "reactions"):
            self.show_column(key, skirmish and state.rules.series_and_reactions)


class FateRow(Struct, frozen=True, kw_only=True):
    id: int
    name: Line
    falls: Text
    health: str
    guards: str
    xp: str


class FatesView(RowView[FateRow]):
    def __init__(self, desk: Desk) -> None:
        columns: list[Column[FateRow]] = [
            Column("name", tr("Character"), 130, lambda row: row.name, stretch=1),
            Column("falls", tr("Falls"), 60, lambda row: row.falls),
            Column("health", tr("Health left"), 90, lambda row: row.health),
            Column("guards", tr("Bodyguards lost"), 70, lambda row: row.guards),
            Column("xp", tr("Mean XP"), 60, lambda row: row.xp),
        ]
        super().__init__(tr("Characters"), columns, desk.guard, row_height=24, text_size=12)

    def show_tally(self, state: Encounter, tally: Tally, skirmish: bool, reserves: Reserves) -> None:
        emblem = emblems(state)
        present = [
            one for one in state.combatants.values() if one.id in tally.health and one.id not in reserves.left_out
        ]
        self.set_rows(
            [
                FateRow(
                    id=one.id,
                    name=line(Marker(emblem[one.side]), one.name, muted(f" {tr('by a cue')}") if one.reserve else ""),
                    falls=Text(percent(tally.fall_chance(one.id)), bold=state.sides[one.side].players),
                    health=f"{terms.decimal(tally.mean_health(one.id))} / {one.sheet.max_health}",
                    guards=terms.decimal(tally.mean_bodyguards_lost(one.id), 2) if one.bodyguards else "",
                    xp=terms.decimal(tally.mean_xp(one.id), 0),
                )
                for one in sorted(present, key=lambda one: one.side)
            ]
        )
        self.show_column("guards", not skirmish)
        self.show_column("xp", state.rules.rewards and skirmish)
