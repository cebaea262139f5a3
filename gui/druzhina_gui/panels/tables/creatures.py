"""The columns of a list of creatures."""

from druzhina_core.model.party import Creature
from druzhina_core.model.sheet import fold
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import ability_summary
from druzhina_gui.narration.pieces import Pill, join, line, muted
from druzhina_gui.widgets.rows.columns import Column


def creature_columns() -> list[Column[Creature]]:
    return [
        Column("name", tr("Name"), 140, lambda one: one.sheet.name, stretch=2, order=lambda one: fold(one.sheet.name)),
        Column("level", tr("Lvl"), 44, lambda one: terms.level(one.sheet.level), order=lambda one: one.sheet.level),
        Column(
            "health",
            tr("Health"),
            124,
            lambda one: line(one.sheet.max_health, muted(f" {terms.dice(one.sheet.health_dice)}")),
            order=lambda one: one.sheet.max_health,
        ),
        Column("defence", tr("Defence"), 66, lambda one: one.sheet.defence, order=lambda one: one.sheet.defence),
        Column("xp", tr("XP"), 56, lambda one: one.sheet.xp_value, order=lambda one: one.sheet.xp_value),
        Column(
            "attacks", tr("Abilities"), 160, lambda one: "; ".join(map(ability_summary, one.sheet.abilities)), stretch=3
        ),
        Column(
            "tags",
            tr("Tags"),
            120,
            lambda one: join(" ", map(Pill, one.sheet.tags)),
            stretch=2,
            order=lambda one: one.sheet.tags,
        ),
    ]
