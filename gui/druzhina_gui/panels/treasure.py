"""Preparing treasure, and the table of what is prepared."""

import re
from itertools import chain

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter

from druzhina_core.campaign.changes import DescribeItem
from druzhina_core.model.commands import RemoveTreasure, SetTreasure
from druzhina_core.model.sheet import fold
from druzhina_core.model.treasure import Treasure
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import DeskForm
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.pieces import Icon, Part, muted
from druzhina_gui.narration.prompts.treasure import word_treasure
from druzhina_gui.panels.tables.cell_menu import cell_choices
from druzhina_gui.widgets.fields import Input
from druzhina_gui.widgets.rows.columns import Clicked, Column
from druzhina_gui.widgets.rows.menu import attach_menu
from druzhina_gui.widgets.rows.view import RowView

_COUNT_FIRST = re.compile(r"\s*([0-9]*[dкд]?[0-9][0-9dкдxх×*+-]*)\s+(\S.*)", re.IGNORECASE)


def offer_item_names(field: Input, desk: Desk) -> None:
    """What the party has comes first, so that more of it joins the same stack."""
    campaign = desk.campaign
    held = chain(campaign.stash().items, *(one.sheet.inventory for one in campaign.party.all().values()))
    names = [*(one.name for one in held), *(row.name for row in campaign.loot_table.all().values())]
    completer = QCompleter(list(dict.fromkeys(names)), field)
    completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
    completer.setFilterMode(Qt.MatchFlag.MatchContains)
    field.setCompleter(completer)


def _descriptions(desk: Desk) -> dict[str, str]:
    return {fold(row.name): row.description for row in desk.campaign.loot_table.all().values() if row.description}


class TreasureForm(DeskForm):
    def __init__(self, desk: Desk, treasure: Treasure | None = None) -> None:
        super().__init__(desk, tr("Treasure that nobody carries. It is offered in the results."), tr("Save"))
        last = next(reversed(desk.state.treasure.values()), None)
        self._treasure = treasure or Treasure("", "", last.place if last else "")
        self.item, self.amount = Input(tr("Item"), tr("3d6×10 silver")), Input(tr("How many"), "1", 90)
        self.place, self.description = Input(tr("Where"), tr("chest")), Input(tr("Description"))
        self._described = _descriptions(desk)
        offer_item_names(self.item, desk)
        self.item.textChanged.connect(
            lambda name: self.description.setPlaceholderText(self._described.get(fold(name), ""))
        )
        self.item.setText(self._treasure.name)
        self.amount.setText(terms.dice(self._treasure.amount))
        self.place.setText(self._treasure.place)
        self.lay_out([(self.item, 3), self.amount, (self.place, 2), (self.description, 3)])

    def submit(self) -> bool:
        amount, name = self.amount.text(), self.item.text()
        if not amount.strip() and (spoken := _COUNT_FIRST.fullmatch(name)):
            amount, name = spoken.groups()
        if not self.desk.do(SetTreasure(replace(self._treasure, name=name, amount=amount, place=self.place.text()))):
            return False
        if self.description.text().strip():
            self.desk.change(DescribeItem(name, self.description.text()))
        return True


class TreasureView(RowView[Treasure]):
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._described: dict[str, str] = {}
        change: Clicked[Treasure] = Clicked(lambda one: desk.window.open_form(TreasureForm(desk, one)))
        remove: Clicked[Treasure] = Clicked(lambda one: desk.do(RemoveTreasure(one.id)))
        columns: list[Column[Treasure]] = [
            Column("treasure", tr("Treasure"), 200, word_treasure, change, stretch=2),
            Column("place", tr("Where"), 130, lambda one: one.place or muted("—"), change, stretch=1),
            Column("description", tr("Description"), 130, self._description, change, stretch=2),
            Column("remove", "", 30, lambda one: Icon("x", words=tr("Remove")), remove, tip=lambda one: tr("Remove")),
        ]
        super().__init__(tr("Treasure"), columns, desk.guard, row_height=26)
        self.on_delete = lambda: [remove.save(one) for one in self.selected()]
        texts = {"treasure": tr("Change…"), "remove": tr("Remove")}
        attach_menu(self, lambda: cell_choices(self, lambda one: texts), desk.guard)
        desk.campaign_changed.connect(self._refresh_if_shown)  # Descriptions are the campaign's.

    def _refresh_if_shown(self) -> None:
        if self.isVisible():
            self.refresh()

    def _description(self, one: Treasure) -> Part:
        return muted(self._described.get(fold(one.name), ""))

    def refresh(self) -> None:
        self.set_rows(list(self.desk.state.treasure.values()))
        if self.rows.rows and (described := _descriptions(self.desk)) != self._described:
            self._described = described
            self.rows.reread()
        self.fit_rows(1, 3)
        self.setVisible(bool(self.rows.rows))
