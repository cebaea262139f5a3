"""The library's pages on paper."""

from collections import Counter
from collections.abc import Iterable, Sequence

from druzhina_core.model.condition import Condition
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.party import LootRow
from druzhina_core.model.sheet import Sheet
from druzhina_core.progress import Progress, no_progress
from druzhina_gui.desk.printing import watched
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.pieces import line, strong
from druzhina_gui.reports.cards import stat_card
from druzhina_gui.reports.model import Block, Cards, Prose, Report, grid, is_empty, without_empty_columns
from druzhina_gui.reports.stat_blocks import condition_table


def creatures_report(sheets: Sequence[Sheet], rules: HouseRules, progress: Progress = no_progress) -> Report:
    cards = Cards(tuple(stat_card(sheet, rules) for sheet in watched(sheets, progress)), wide=True)
    count = plural("{n} creature", "{n} creatures", len(sheets))
    return Report(tr("Bestiary"), count, (_or_nothing(cards),))


def items_report(listed: Sequence[LootRow], table: Iterable[LootRow]) -> Report:
    """A chance is among all the table's items of that level, listed or not."""
    weights: Counter[float] = Counter()
    for one in table:
        weights[one.level] += one.weight
    rows = (
        (strong(one.name), terms.level(one.level), _percent(one.weight, weights[one.level]), one.description.strip())
        for one in sorted(listed, key=lambda one: one.level)
    )
    columns = [(tr("Item"), 30), (tr("Lvl"), 6), (tr("Chance"), 9), (tr("Description"), 55)]
    return Report(
        tr("Items"),
        plural("{n} item", "{n} items", len(listed)),
        (_or_nothing(without_empty_columns(grid(columns, rows))),),
    )


def conditions_report(conditions: Sequence[Condition]) -> Report:
    count = plural("{n} condition", "{n} conditions", len(conditions))
    return Report(tr("Conditions"), count, (_or_nothing(condition_table(conditions)),))


def _percent(weight: int, total: int) -> str:
    if not weight:
        return "0%"
    return f"{weight / total:.0%}" if weight / total >= 0.01 else "<1%"


def _or_nothing(block: Block) -> Block:
    return Prose(line(tr("There is nothing to print here."))) if is_empty(block) else block
