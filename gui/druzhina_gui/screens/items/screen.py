"""The weighted table from which victims' random items are drawn."""

from collections import Counter
from collections.abc import Sequence

from druzhina_core.campaign.plans import new_id
from druzhina_core.model.party import LootRow
from druzhina_core.model.sheet import fold
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.printing import Printable
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.pieces import Part, line, muted
from druzhina_gui.panels.library import LibraryScreen
from druzhina_gui.panels.sheet.inputs import LEVEL, TEXT, WHOLE
from druzhina_gui.panels.tables.cell_menu import cell_choices
from druzhina_gui.panels.tables.descriptions import description_columns, description_texts
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.rows.columns import Column
from druzhina_gui.widgets.rows.menu import Choices


class ItemsScreen(LibraryScreen[LootRow]):
    def __init__(self, desk: Desk) -> None:
        name = self.typed("name", TEXT, lambda one: one.name)
        level = self.typed("level", LEVEL, lambda one: one.level)
        weight = self.typed("weight", WHOLE, lambda one: one.weight)
        self._totals: Counter[float] = Counter()
        columns: list[Column[LootRow]] = [
            Column("level", tr("Level"), 90, level.text, level, order=lambda one: one.level),
            Column("weight", tr("Chance"), 110, self._chance, weight, order=lambda one: one.weight),
            Column("name", tr("Item"), 200, name.text, name, stretch=1, order=lambda one: fold(one.name)),
            *description_columns(self._describe, 200, 2),
        ]
        empty = tr("The table is empty, so you will be asked to name each random item.")
        super().__init__(desk, tr("Items"), desk.campaign.loot_table, columns, tr("New item"), empty)
        hint = tr(
            "A victim leaves one item of its level, or of the nearest lower level. Chance 2 comes up twice as often as 1, and 0 never."
        )
        self.lay_out([], label(hint, "muted", wrap=True))

    def searched_text(self, record: LootRow) -> str:
        return f"{record.name} {record.description}"

    def choices(self, selected: Sequence[LootRow]) -> Choices:
        texts = {"name": tr("Rename"), "level": tr("Change the level"), "weight": tr("Change the chance")}
        return cell_choices(self.view, lambda one: texts | description_texts(one))

    def columns_in_use(self) -> dict[str, bool]:
        return {"public": any(one.description for one in self.records.values())}

    def printables(self) -> list[Printable]:
        from druzhina_gui.reports.library import items_report

        listed, whole = self.view.rows.rows, self.collection.all().values()
        return [Printable("items", tr("Items"), lambda _: items_report(listed, whole))]

    def refresh(self) -> None:
        self._totals.clear()
        for one in self.collection.all().values():
            self._totals[one.level] += one.weight
        super().refresh()
        self.view.rows.reread()  # One item's chance changes the others' of its level.

    def _describe(self, one: LootRow, description: str, public: bool) -> bool:
        return self.edit(one, description=description, public=public)

    def _chance(self, one: LootRow) -> Part:
        share = 100 * one.weight / (self._totals[one.level] or 1)
        return line(one.weight, muted(f"  {terms.decimal(share, int(0 < share < 10))}%"))

    def new_record(self) -> None:
        row = LootRow(new_id(), tr("New item"), next((one.level for one in self.view.selected()), 1))
        if self.add(row):
            self.view.edit_cell(row.id, "name")
