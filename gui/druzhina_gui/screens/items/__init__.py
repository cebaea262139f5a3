"""The item table's page."""

from typing import TYPE_CHECKING

from druzhina_gui.desk.action import Action
from druzhina_gui.desk.lazy_screen import LazyPage
from druzhina_gui.i18n import later, tr

if TYPE_CHECKING:
    from druzhina_gui.desk.printing import Printable
    from druzhina_gui.screens.items.screen import ItemsScreen


class Items(LazyPage["ItemsScreen"]):
    name, title = "items", later("Items")
    adds = "new_item"

    def build(self) -> "ItemsScreen":
        from druzhina_gui.screens.items.screen import ItemsScreen

        return ItemsScreen(self.desk)

    def actions(self) -> list[Action]:
        return [self.new_record(tr("New item"), lambda: self.show().new_record())]

    def printables(self) -> "list[Printable]":
        from druzhina_gui.reports import printables

        return printables.items(self.desk.campaign, self.screen.view.rows.rows)
