"""What printouts share of a stat block: boxes to tick, the pool, and the table of conditions."""

from collections.abc import Iterable

from msgspec.structs import replace

from druzhina_core.model.condition import Condition
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.sheet import Ability, Sheet
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import word_condition, word_length
from druzhina_gui.narration.labels.stat_block import word_level
from druzhina_gui.narration.log.battle_events import pool_size, signed_pool
from druzhina_gui.narration.pieces import Line, Part, join, line, muted, strong
from druzhina_gui.reports.model import Block, Grid, Prose, grid, section

BOX = "□"
SPENT = "■"
_MOST_BOXES = 60


def boxes(count: int, spent: int = 0, mark: str = SPENT) -> Line:
    """In fives, the spent ones marked; past sixty, one box stands for several points."""
    total = count + spent
    worth = next(step for step in (1, 5, *(10**power for power in range(1, 10))) if total <= step * _MOST_BOXES)
    row = (mark * (spent // worth)).ljust(-(-total // worth), BOX)
    groups = " ".join("\u2060".join(row[done : done + 5]) for done in range(0, len(row), 5))
    legend = tr("({n} per box)").format(n=worth).replace(" ", "\u00a0")
    return line(groups, muted(f" {legend}") if worth > 1 else "")


def small_print(text: Part) -> Prose:
    return Prose(line(text), small=True)


def kind_and_tags(sheet: Sheet) -> list[str]:
    kind = [tr(terms.KINDS[sheet.kind])] if sheet.kind != "other" else []
    return [word_level(sheet), *kind, *sheet.tags]


def word_pool(sheet: Sheet) -> str:
    skill = "?" if sheet.skill is None else pool_size(sheet.skill)
    return " ".join((skill, *(f"{signed_pool(bonus.dice)} {bonus.name}".rstrip() for bonus in sheet.bonuses)))


def word_wound_rules(rules: HouseRules) -> str:
    """M9, M12 and M14."""
    penalty = tr("In a mass battle, the pool loses a die for each {n} of severity.").format(n=rules.wound_penalty)
    limits = tr("Severities that add up to {total}, or one wound of {worst}, leave a character dying.")
    rolls = tr("Attacks, parries and checks get −1 for each {n} of severity.").format(n=rules.wound_roll_penalty)
    costs = [text for text, points in ((rolls, rules.wound_roll_penalty), (penalty, rules.wound_penalty)) if points]
    cost = " ".join(costs) or tr("Wounds give no penalty to rolls.")
    return f"{cost} {limits.format(total=rules.fatal_total, worst=rules.fatal_wound)}"


def condition_table(conditions: Iterable[Condition]) -> Grid:
    """Those that read alike, or differ only in the difficulty of shaking them off, share a row."""
    versions: dict[tuple[str, str, str, str], list[Condition]] = {}
    for one in conditions:
        reads = one.name or tr("lost balance"), word_condition(one), one.text.strip(), word_length(one, 0)
        versions.setdefault(reads, []).append(one)
    rows = (
        (
            strong(name),
            join(". ", (does, muted(text) if text else "")),
            word_length(alike[0], *sorted({one.difficulty for one in alike})),
        )
        for (name, does, text, _), alike in versions.items()
    )
    return grid([(tr("Condition"), 20), (tr("What it does"), 54), (tr("Lasts"), 26)], rows)


def conditions_met(sheets: Iterable[Sheet], borne: Iterable[Condition] = ()) -> list[Block]:
    """Those that these sheets can cause. Sheets may differ on one, and then it has a row for each version."""
    own = [ability for sheet in sheets for ability in sheet.abilities]
    caused = map(as_caused, (*own, *(each for one in own if one.summon for each in one.summon.sheet.abilities)))
    met = dict.fromkeys(filter(None, (*caused, *borne)))
    return section(tr("Conditions"), condition_table(sorted(met, key=lambda one: one.name)))


def as_caused(ability: Ability) -> Condition | None:
    """The ability's own check is the one that ends its condition."""
    if ability.condition and ability.skill:
        return replace(ability.condition, skill=ability.skill, difficulty=ability.difficulty)
    return ability.condition
