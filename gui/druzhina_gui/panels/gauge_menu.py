"""The menu of a resource, which sets what is left of it."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from druzhina_core.model.commands import SetResource
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.widgets.buttons import popup
from druzhina_gui.widgets.fields import read_whole
from druzhina_gui.widgets.form import LineForm

_NEAR = 6  # Amounts this far from what is left are in the menu. Any other is typed.


def offer_amounts(desk: Desk, parent: QWidget, at: QPoint, who: int, name: str) -> None:
    one = desk.state.get(who)
    left, most = one.sheet.left(name, one.spent), one.sheet.counters[name].maximum
    amounts = sorted({0, most, *range(max(0, left - _NEAR), min(most, left + _NEAR) + 1)}, reverse=True)

    def save(amount: int) -> bool:
        return desk.do(SetResource(who, name, amount))

    def picked(amount: int | None) -> None:
        if amount is None:
            form = LineForm(desk.guard, one.name, name, str(left), lambda text: save(read_whole(text, "amount")))
            desk.window.open_form(form)
        else:
            save(amount)

    options: list[tuple[str, int | None]] = [(f"{name} {amount}/{most}", amount) for amount in amounts]
    popup(parent, at, options + [(tr("Another amount…"), None)] * (len(amounts) <= most), picked, [left])
