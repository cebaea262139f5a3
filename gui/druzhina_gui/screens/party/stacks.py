"""The table of the items that each member and the stash hold."""

from msgspec import Struct

from druzhina_core.campaign.changes import DescribeItem, Edit
from druzhina_core.model.party import counted
from druzhina_core.model.sheet import Item, fold
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.pieces import Icon, Line, line, plain
from druzhina_gui.panels.tables.cell_menu import cell_choices
from druzhina_gui.panels.tables.creatures import PARTY_SIDE, with_token
from druzhina_gui.panels.tables.descriptions import description_columns, description_texts
from druzhina_gui.panels.tables.fitting import ColumnFitter
from druzhina_gui.widgets.fields import read_whole
from druzhina_gui.widgets.rows.columns import Column, Typed
from druzhina_gui.widgets.rows.menu import Choices
from druzhina_gui.widgets.rows.view import RowView


class Held(Struct, frozen=True):
    id: tuple[str, str]  # The holder and the item.
    holder: Line
    count: int
    description: str
    public: bool

    @property
    def item(self) -> str:
        return self.id[1]


class StacksView(RowView[Held]):
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        name: Typed[Held] = Typed(lambda row: row.item, lambda row, text: self._correct(row, text, row.count))
        count: Typed[Held] = Typed(
            lambda row: str(row.count), lambda row, text: self._correct(row, row.item, read_whole(text, "count"))
        )
        columns: list[Column[Held]] = [
            Column("holder", tr("Who has it"), 140, lambda row: row.holder, stretch=1),
            Column("item", tr("Item"), 170, name.text, name, stretch=2),
            Column("count", tr("Count"), 64, count.text, count),
            *description_columns(self._describe, 150, 3),
        ]
        empty = tr("Nobody has anything yet. Loot arrives with the results of a fight, or add an item here.")
        super().__init__(tr("Items"), columns, desk.guard, row_height=28, empty=empty)
        self._fitter = ColumnFitter(self, "public", "description")
        self.on_delete = self.remove

    def remove(self) -> None:
        for row in self.selected():
            self._correct(row, row.item, 0)

    def corrections(self) -> Choices:
        texts = {"item": tr("Rename"), "count": tr("Correct the count")}
        return cell_choices(self, lambda row: texts | description_texts(row))

    def show_holders(self, wanted: list[str]) -> None:
        """Those stacks that have all the `wanted` words in their name or their holder's."""
        campaign = self.desk.campaign
        about = {
            fold(row.name): (row.description, row.public)
            for row in campaign.loot_table.all().values()
            if row.description
        }
        holders = [("", line(Icon("backpack"), terms.capital(tr("the party's stash"))), campaign.stash().items)]
        holders += [
            (one.id, with_token(one.sheet, PARTY_SIDE, 20), one.sheet.inventory)
            for one in campaign.party.all().values()
        ]
        self.set_rows(
            [
                Held((key, item), name, count, *about.get(fold(item), ("", False)))
                for key, name, items in holders
                for item, count in counted(items).items()
                if all(word in fold(f"{plain(name)} {item}") for word in wanted)
            ]
        )
        self._fitter.fit({"public": any(row.description for row in self.rows.rows)})

    def _describe(self, row: Held, description: str, public: bool) -> bool:
        return self.desk.change(DescribeItem(row.item, description, public))

    def _correct(self, row: Held, name: str, count: int) -> bool:
        holder, campaign = row.id[0], self.desk.campaign
        items = campaign.party.all()[holder].sheet.inventory if holder else campaign.stash().items
        kept = [*(one for one in items if one.name != row.item), *([Item(name, count)] if count else [])]
        return self.desk.change(
            Edit("party", holder, {"inventory": kept}) if holder else Edit("stash", "", {"items": kept})
        )
