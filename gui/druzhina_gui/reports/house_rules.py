"""The house rules on paper: what differs from the defaults, or all of them."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from druzhina_core.model.house_rules import Conduct, HouseRules
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.settings import RULE_TEXTS, Setting, in_force, word_setting
from druzhina_gui.narration.log.battle_events import signed_pool
from druzhina_gui.narration.pieces import Part, muted, strong
from druzhina_gui.reports.model import Block, Report, grid, section, without_empty_columns
from druzhina_gui.reports.stat_blocks import small_print

_DEFAULTS = HouseRules()
_Row = tuple[Part, Part, Part]


def differences(rules: HouseRules, *, battle: bool = True, tables: bool = True, party: bool = False) -> list[Block]:
    """`battle` is off where there is none, and `tables` where the battle's tables are printed whole.

    `party` adds the levels and rests, which are no encounter's.
    """
    settings = in_force(rules if battle else replace(rules, mass_battle=False), party=party)
    rows = [_row(one, rules) for one in (*RULE_TEXTS, *settings) if _differs(one, rules)]
    if battle and tables and rules.mass_battle:
        rows += _changed_tables(rules)
    rows += _levels(rules) if party else []
    return section(tr("House rules"), grid([(tr("Rule"), 42), (tr("At this table"), 32), (tr("By default"), 26)], rows))


def all_rules(rules: HouseRules, whose: str) -> Report:
    """`whose` is an encounter's title, or empty for the campaign's own."""
    settings, grouped = (*RULE_TEXTS, *in_force(rules, party=True)), dict[str, list[_Row]]()
    for one in settings:
        row = _row(one, rules) if _differs(one, rules) else (tr(one.label), word_setting(one, rules), "")
        grouped.setdefault(one.group, []).append(row)
    grouped[""] += _levels(rules)
    rows: list[_Row] = []
    for group, own in grouped.items():
        rows += [(strong(tr(group)), "", ""), *own] if group else own
    columns = [(tr("Rule"), 52), (tr("At this table"), 26), (tr("By default, if different"), 22)]
    table = without_empty_columns(grid(columns, rows))
    battle = section(tr("Mass battle"), *battle_tables(rules)) if rules.mass_battle else []
    return Report(tr("House rules"), whose or tr("The campaign's default"), (table, *battle))


def battle_tables(rules: HouseRules) -> list[Block]:
    conducts = [
        (
            terms.conduct_name(one),
            signed_pool(one.dice),
            signed_pool(one.army_bonus),
            one.needed,
            terms.level(one.cancels),
        )
        for one in rules.conducts
    ]
    titles = (tr("Conduct"), tr("Dice"), tr("Army bonus"), tr("Successes needed"), tr("Ones per success"))
    wounds = sorted(rules.wound_table, key=lambda row: row.margin)
    margins = [(tr("Armour − piercing"), 4), *((terms.number(row.margin), 1) for row in wounds)]
    targets = (tr("Target number"), *(f"{row.target}+" for row in wounds))
    worst: tuple[Part, ...] = (tr("Worst wound"), *(row.maximum for row in wounds))
    return [
        grid([(title, 1) for title in titles], conducts),
        grid(margins, [targets, worst]),
        small_print(f"{tr('Location')}: {_locations(rules)}"),
    ]


def _differs(setting: Setting, rules: HouseRules) -> bool:
    return word_setting(setting, rules) != word_setting(setting, _DEFAULTS)


def _row(setting: Setting, rules: HouseRules) -> _Row:
    return tr(setting.label), strong(word_setting(setting, rules)), muted(word_setting(setting, _DEFAULTS))


def _changed_tables(rules: HouseRules) -> Iterator[_Row]:
    tables: list[tuple[str, Callable[[HouseRules], dict[str, str]]]] = [
        (tr("Conduct"), lambda of: {terms.conduct_name(one): _conduct(one) for one in of.conducts}),
        (tr("Armour − piercing"), _wounds),
    ]
    for title, rows_of in tables:
        own, usual = rows_of(rules), rows_of(_DEFAULTS)
        for name in {**usual, **own}:
            if own.get(name) != usual.get(name):
                yield f"{title}: {name}", strong(own.get(name, "–")), muted(usual.get(name, "–"))
    if rules.locations != _DEFAULTS.locations:
        yield tr("Location"), strong(_locations(rules)), muted(_locations(_DEFAULTS))


def _conduct(one: Conduct) -> str:
    return tr("{dice}, army {bonus}, successes {needed}, ones per success {cancels}").format(
        dice=signed_pool(one.dice),
        bonus=signed_pool(one.army_bonus),
        needed=one.needed,
        cancels=terms.level(one.cancels),
    )


def _wounds(rules: HouseRules) -> dict[str, str]:
    worst = tr("Worst wound").lower()
    return {terms.number(row.margin): f"{row.target}+, {worst} {row.maximum}" for row in rules.wound_table}


def _locations(rules: HouseRules) -> str:
    return ", ".join(f"{face} {terms.location(name)}" for face, name in enumerate(rules.locations, 1))


def _levels(rules: HouseRules) -> list[_Row]:
    steps = "; ".join(f"{level}:\u00a0{xp}" for level, xp in enumerate(rules.level_xp, 2))
    return [(tr("XP for each level"), strong(steps), muted(tr("off")))] if steps else []
