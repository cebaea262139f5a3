"""The columns that the preparation and fight tables share, and what editing them does."""

from collections.abc import Callable

from druzhina_core.model.commands import NameGroup
from druzhina_core.rules.base.modifiers import defence_of
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import ability_summary, effect_details
from druzhina_gui.narration.labels.terms import phrase
from druzhina_gui.narration.log import arithmetic
from druzhina_gui.narration.pieces import (
    plain,
)
from druzhina_gui.panels.tables.fighter_cells import (
    defence_cell,
    health_cell,
    name_cell,
    second_line,
    state_cell,
    word_opponents,
)
from druzhina_gui.panels.tables.fighters import Fighter
from druzhina_gui.panels.tables.health_pad import change_health
from druzhina_gui.widgets.fields import read_level, read_whole
from druzhina_gui.widgets.rows.columns import Column, Picked, Typed

CHANGE_WIDTH = 46  # Beside a bar of health.


def _health_text(row: Fighter) -> str:
    return str(next((each.one for each in row.members if each.id in row.chosen), row.one).health)


def _about(row: Fighter) -> str:
    sheet = row.one.sheet
    return phrase(
        "\n",
        plain(second_line(row)),
        word_opponents(row, None),
        row.side,
        *map(ability_summary, sheet.abilities),
        sheet.notes[:500],
    )


class FighterColumns:
    """An edit applies to all selected rows when the edited row is among them."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.token_size, self.bar_width = 30, 136  # The table sets them by its room.

    def targets(self, row: Fighter) -> tuple[int, ...]:
        return self.desk.selection if row.chosen or row.id in self.desk.selection else row.who

    def edit(self, row: Fighter, field: str, value: object) -> bool:
        return self.desk.edit(self.targets(row), **{field: value})

    def whole(self, field: str, value: Callable[[Fighter], int]) -> Typed[Fighter]:
        return Typed(lambda row: str(value(row)), lambda row, text: self.edit(row, field, read_whole(text, field)))

    def picked(self, field: str, labels: dict[str, str], value: Callable[[Fighter], str]) -> Picked[Fighter]:
        return Picked(
            lambda row: terms.options(labels),
            lambda row: [value(row)],
            lambda row, new: self.edit(row, field, new),
        )

    def name(self, aside: Callable[[Fighter], str] = lambda row: "") -> Column[Fighter]:
        return Column(
            "name",
            tr("Name"),
            176,
            lambda row: name_cell(row, self.token_size, aside(row)),
            Typed(lambda row: row.one.group if row.members else row.one.name, self._rename),
            stretch=1,
            tip=_about,
        )

    def _rename(self, row: Fighter, text: str) -> bool:
        return self.desk.do(NameGroup(row.one.id, text)) if row.members else self.desk.edit([row.id], name=text)

    def level(self) -> Column[Fighter]:
        def text(row: Fighter) -> str:
            return terms.level(row.one.sheet.level)

        editor = Typed(text, lambda row, typed: self.edit(row, "level", read_level(typed)))
        return Column("level", tr("Lvl"), 36, text, editor, spare=3)

    def health(self) -> Column[Fighter]:
        return Column(
            "health",
            tr("Health"),
            self.bar_width + CHANGE_WIDTH,
            lambda row: health_cell(row, self.bar_width),
            Typed(_health_text, self._save_health),
            tip=lambda row: phrase(
                "\n",
                tr("Click to deal damage or heal. A double click edits:"),
                tr("Type 12 to set it, −5 or +5 to change it, 12/20 to set the maximum too."),
            ),
        )

    def _save_health(self, row: Fighter, text: str) -> bool:
        text = text.strip()
        if text[:1] in ("+", "-", "−") and text[1:]:
            return change_health(self.desk, self.targets(row), text[1:], healing=text[0] == "+")
        health, slash, maximum = text.partition("/")
        changes = {"health": read_whole(health, "health")}
        if slash or (self.desk.state.stage == "prep" and changes["health"] > row.one.sheet.max_health):
            changes["max_health"] = read_whole(maximum or health, "max_health")
        return self.desk.edit(self.targets(row), **changes)

    def defence(self) -> Column[Fighter]:
        return Column(
            "defence",
            tr("Defence"),
            52,
            defence_cell,
            self.whole("defence", lambda row: row.one.sheet.defence),
            tip=lambda row: plain(arithmetic.explained(defence_of(row.one))),
            spare=3,
        )

    def state(self, width: int) -> Column[Fighter]:
        def tip(row: Fighter) -> str:
            effects = [one for each in row.members or (row,) for one in each.one.effects]
            return "\n".join(
                dict.fromkeys(f"{terms.effect_name(one)}: {effect_details(one, self.desk.state)}" for one in effects)
            )

        editor = self.picked("status", terms.STATUSES, lambda row: row.one.status)
        return Column("state", tr("State"), width, state_cell, editor, stretch=3, tip=tip, wraps=True)
