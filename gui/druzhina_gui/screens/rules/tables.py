"""The editors of the mass battle's tables."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import asdict

from druzhina_core.campaign.plans import new_id
from druzhina_core.model.house_rules import CONDUCTS, Conduct, HouseRules
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.settings import CONDUCT_TABLE, LOCATION_TABLE, WOUND_TABLE
from druzhina_gui.panels.sheet import inputs
from druzhina_gui.panels.sheet.editor import LOCATION
from druzhina_gui.panels.sheet.inputs import LEVEL, SIGNED, TEXT, WHOLE, Bound, Cell, ListInput
from druzhina_gui.screens.rules.rows import Change, TableRow
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import captioned, column, holder, row
from druzhina_gui.widgets.rows.model import Guard


def table_rows(guard: Guard, change: Change, rules: Callable[[], HouseRules]) -> list[TableRow]:
    return [_conducts(guard, change), _wounds(guard, change, rules), _locations(guard, change, rules)]


def _conducts(guard: Guard, change: Change) -> TableRow:
    standard = {one.id: terms.conduct_name(one) for one in CONDUCTS}

    def save(rows: list[dict[str, Any]]) -> bool:
        kept = [{**one, "name": "" if one["name"] == standard.get(one["id"]) else one["name"]} for one in rows]
        return change({"conducts": kept})

    def show(conducts: tuple[Conduct, ...], force: bool) -> None:
        table.show_records([{**asdict(one), "name": terms.conduct_name(one)} for one in conducts], force)

    def new() -> dict[str, Any]:
        return {"id": new_id(), "name": tr("conduct"), "dice": 0, "army_bonus": 0, "needed": 1, "cancels": 1}

    cells = [
        Cell("name", TEXT, 5),
        Cell("dice", SIGNED, 2),
        Cell("army_bonus", SIGNED, 2, tr("To army")),
        Cell("needed", WHOLE, 2, tr("Needs")),
        Cell("cancels", LEVEL, 2, tr("Cancels")),
    ]
    table = ListInput(tr("Conduct"), cells, new, guard, save, titled=True)
    about = tr(
        "From the text: heroism's −2 and +2, and what the front line and insane heroism cancel. The rest are house values."
    )
    return TableRow(CONDUCT_TABLE, Bound(table, show), change, about)


def _wounds(guard: Guard, change: Change, rules: Callable[[], HouseRules]) -> TableRow:
    def new() -> dict[str, Any]:
        return {"margin": max(one.margin for one in rules().wound_table) + 1, "target": 6, "maximum": 1}

    cells = [
        Cell("margin", WHOLE, 1, tr("Armour − piercing")),
        Cell("target", WHOLE, 1, tr("Target number")),
        Cell("maximum", WHOLE, 1, tr("Worst wound")),
    ]
    table = ListInput(tr("Wounds"), cells, new, guard, lambda rows: change({"wound_table": rows}), titled=True)
    about = tr("From the text: the row for 4. The outer rows also cover what lies beyond them.")
    return TableRow(WOUND_TABLE, table.bound(), change, about)


def _locations(guard: Guard, change: Change, rules: Callable[[], HouseRules]) -> TableRow:
    def saver(face: int) -> Callable[[str], bool]:
        return lambda name: change(
            {"locations": [name if at == face else old for at, old in enumerate(rules().locations)]}
        )

    def show(names: tuple[str, ...], force: bool) -> None:
        for bound, name in zip(faces, names, strict=True):
            bound.show(name, force)

    faces = [inputs.typed("location", LOCATION, guard, saver(face)) for face in range(6)]
    numbered = row(*(captioned(str(face), bound.widget) for face, bound in enumerate(faces, 1)), gap=3)
    table = holder(column(label(tr("Location"), "heading"), numbered))
    return TableRow(LOCATION_TABLE, Bound(table, show), change)
