"""The table of the dying, with a button for each thing that may become of them."""

from PySide6.QtGui import QResizeEvent

from druzhina_core.rules.fight.dying import clock_of
from druzhina_gui.desk.desk import Desk
from druzhina_gui.faults import handler, nothing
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

_ROOM_FOR_ICONS = 600


class DyingView(RowView[Fighter]):
    def __init__(self, desk: Desk) -> None:
        self.desk, self._roomy = desk, True
        self._buttons = {
            "active": Choice(terms.capital(tr("pulls through")), "heart-pulse"),
            "revivable": Choice(terms.capital(tr("dies, may return")), "ghost"),
            "dead": Choice(terms.capital(tr("dies")), "skull"),
        }
        super().__init__(tr("The dying"), self._columns(), desk.guard, row_height=40)
        texts = {status: button.text for status, button in self._buttons.items()}
        attach_menu(self, lambda: cell_choices(self, lambda row: texts), desk.guard)

    def _columns(self) -> list[Column[Fighter]]:
        return [Column("name", "", 160, self._who, stretch=1), *map(self._ruling, self._buttons)]

    def _who(self, row: Fighter) -> Part:
        one = row.one
        wounds = (Text(terms.wound(wound), "bad") for wound in one.wounds)
        steadied = Text(tr("steadied"), "good") if clock_of(self.desk.state, one).steadied else ""
        condition = join(" · ", (muted(f"{one.health} / {one.sheet.max_health}"), steadied, *wounds))
        return line(token_of(one.sheet, emblems(self.desk.state)[one.side], 26), Stack(line(one.name), condition))

    def _ruling(self, status: str) -> Column[Fighter]:
        def rule(row: Fighter) -> bool:
            revived = {"health": max(1, row.one.health)} if status == "active" else {}
            return self.desk.edit([row.id], status=status, **revived)

        button = self._buttons[status] if self._roomy else Choice(self._buttons[status].text)
        width = 100 * width_of(button, BASE_SIZE) // px(100) + ROOMY
        return Column(status, "", width, lambda row: button, Clicked(rule))

    @handler(nothing)
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if (roomy := self.width() >= px(_ROOM_FOR_ICONS)) != self._roomy:
            self._roomy = roomy
            self.set_columns(self._columns())
