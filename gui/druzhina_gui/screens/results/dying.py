"""The table of the dying, with a button for each thing that may become of them."""

from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.tokens import token_of
from druzhina_gui.narration.pieces import Choice, Part, Stack, Text, join, line, muted
from druzhina_gui.panels.tables.cell_menu import cell_choices
from druzhina_gui.panels.tables.fighters import Fighter, emblems
from druzhina_gui.theme import BASE_SIZE, ROOMY, px
from druzhina_gui.widgets.painting import width_of
from druzhina_gui.widgets.rows.columns import Clicked, Column
from druzhina_gui.widgets.rows.menu import attach_menu
from druzhina_gui.widgets.rows.view import RowView


def dying_view(desk: Desk) -> RowView[Fighter]:
    def who(row: Fighter) -> Part:
        one = row.one
        wounds = (Text(terms.wound(wound), "bad") for wound in one.wounds)
        condition = join(" · ", (muted(f"{one.health} / {one.sheet.max_health}"), *wounds))
        return line(token_of(one.sheet, emblems(desk.state)[one.side], 26), Stack(line(one.name), condition))

    def ruling(status: str, button: Choice) -> Column[Fighter]:
        def rule(row: Fighter) -> bool:
            revived = {"health": max(1, row.one.health)} if status == "active" else {}
            return desk.edit([row.id], status=status, **revived)

        width = 100 * width_of(button, BASE_SIZE) // px(100) + ROOMY
        return Column(status, "", width, lambda row: button, Clicked(rule))

    buttons = {
        "active": Choice(terms.capital(tr("pulls through")), "heart-pulse"),
        "revivable": Choice(terms.capital(tr("dies, may return")), "ghost"),
        "dead": Choice(terms.capital(tr("dies")), "skull"),
    }
    columns: list[Column[Fighter]] = [Column("name", "", 160, who, stretch=1), *map(ruling, buttons, buttons.values())]
    view = RowView(tr("The dying"), columns, desk.guard, row_height=40)
    texts = {status: button.text for status, button in buttons.items()}
    attach_menu(view, lambda: cell_choices(view, lambda row: texts), desk.guard)
    return view
