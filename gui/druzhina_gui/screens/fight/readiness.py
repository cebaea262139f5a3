"""The columns of stamina and of the reaction, which a click spends and restores."""

from collections.abc import Callable
from functools import partial
from typing import cast

from druzhina_core.model.commands import GiveOrder
from druzhina_core.model.resources import STAMINA
from druzhina_core.model.tactics import StandingOrder
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.tactics import ORDERS
from druzhina_gui.narration.pieces import Icon, Part, Pips, Stack, line, muted
from druzhina_gui.panels.tables.fighter_columns import FighterColumns
from druzhina_gui.panels.tables.fighter_view import FighterView, flip_pip
from druzhina_gui.panels.tables.fighters import Fighter
from druzhina_gui.widgets.fields import read_whole
from druzhina_gui.widgets.painting import PIP_WIDTH, Hit
from druzhina_gui.widgets.rows.columns import Column, Picked, Typed

_MOST_PIPS = 8
_ORDERS_MARK = muted("▾")
_ICONS = {"ready": "shield-check", "spent": "shield-off", "lost": "shield-x"}
_SHORT_ORDERS = {
    "parry": later("parries"),
    "counter": later("counters"),
    "first": later("any reaction"),
    "none": later("never"),
}


def stamina_width(maximums: set[int]) -> int:
    return 10 + max((PIP_WIDTH * most if most <= _MOST_PIPS else 44 for most in maximums), default=0)


def stamina_column(shared: FighterColumns) -> Column[Fighter]:
    def text(row: Fighter) -> str:
        return "" if row.one.sheet.max_stamina is None else str(row.one.stamina)

    def cell(row: Fighter) -> Part:
        most = row.one.sheet.max_stamina
        if most is None:
            return ""
        as_pips = 0 < most <= _MOST_PIPS and not row.members  # Each member of a group has their own.
        return Pips(row.one.stamina, most) if as_pips else line(row.one.stamina, muted(f"/{most}"))

    def save(row: Fighter, typed: str) -> bool:
        if typed.strip():
            return shared.edit(row, "stamina", read_whole(typed, "stamina"))
        return shared.edit(row, "max_stamina", None)

    def tip(row: Fighter) -> str:
        return (
            tr("Click a full pip to spend one, or a hollow pip to get one back.") if isinstance(cell(row), Pips) else ""
        )

    return Column("stamina", tr("SP"), 36, cell, Typed(text, save), tip=tip, spare=2)


def reaction_column(shared: FighterColumns) -> Column[Fighter]:
    def save(row: Fighter, value: str) -> bool:
        if value in ORDERS:
            return shared.desk.do(GiveOrder(shared.targets(row), cast(StandingOrder, value)))
        return shared.edit(row, "reaction", value)

    def tip(row: Fighter) -> str:
        words = tr("Reaction: {state}. Click the shield to change that, or ▾ for a standing order.")
        return words.format(state=tr(terms.REACTIONS[row.one.reaction])) if _reaction(row) else ""

    editor: Picked[Fighter] = Picked(
        lambda row: [*terms.options(terms.REACTIONS), ("", None), *terms.options(ORDERS)],
        lambda row: [row.one.reaction, row.one.standing_order],
        save,
    )
    return Column("reaction", tr("Reaction"), 52, _reaction, editor, tip=tip, spare=2)


def _reaction(row: Fighter) -> Part:
    one = row.one
    if not one.sheet.trained or not one.standing:
        return ""
    icon = Icon(_ICONS[one.reaction], "good" if one.reaction == "ready" else "muted", tr(terms.REACTIONS[one.reaction]))
    order = _SHORT_ORDERS.get(one.standing_order)
    return Stack((icon, _ORDERS_MARK), line(muted(tr(order))) if order else ())


def answer_clicks(view: FighterView) -> None:
    desk = view.desk

    def stamina(row: Fighter, hit: Hit) -> Callable[[], object] | None:
        if isinstance(hit.piece, Pips):
            return partial(flip_pip, desk, row.id, STAMINA, hit.piece, hit.pip) if hit.pip else None
        return None

    def reaction(row: Fighter, hit: Hit) -> Callable[[], object]:
        if isinstance(hit.piece, Icon):
            return partial(desk.edit, row.who, reaction="spent" if row.one.reaction == "ready" else "ready")
        return partial(view.activate_cell, row.id, "reaction")

    view.touches |= {"stamina": stamina, "reaction": reaction}
