"""The columns of a list of creatures."""

from collections.abc import Sequence

from druzhina_core.model.party import Creature
from druzhina_core.model.sheet import Sheet, fold
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import ability_summary
from druzhina_gui.narration.labels.tokens import token_of
from druzhina_gui.narration.pieces import Line, Pill, join, line, muted
from druzhina_gui.widgets.rows.columns import Column

PARTY_SIDE, FOES_SIDE = 0, 1  # Outside a fight, tokens take the shapes of its two usual sides.


def with_token(sheet: Sheet, side: int, size: int = 24) -> Line:
    return line(token_of(sheet, side, size), sheet.name)


def _named(one: Creature) -> Line:
    return with_token(one.sheet, FOES_SIDE)


def columns_in_use(sheets: Sequence[Sheet]) -> dict[str, bool]:
    return {
        "tags": any(one.tags for one in sheets),
        "xp": any(one.xp_value for one in sheets),
        "attacks": any(one.abilities for one in sheets),
    }


def creature_columns() -> list[Column[Creature]]:
    return [
        Column("name", tr("Name"), 170, _named, stretch=2, order=lambda one: fold(one.sheet.name)),
        Column("level", tr("Lvl"), 44, lambda one: terms.level(one.sheet.level), order=lambda one: one.sheet.level),
        Column(
            "health",
            tr("Health"),
            104,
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
