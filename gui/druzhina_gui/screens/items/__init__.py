"""The item table's page."""

from typing import TYPE_CHECKING

from druzhina_gui.desk.lazy_screen import LazyPage
from druzhina_gui.i18n import later

if TYPE_CHECKING:
    from druzhina_gui.screens.items.screen import ItemsScreen


class Items(LazyPage["ItemsScreen"]):
    name, title = "items", later("Items")
    adds, new_text = "new_item", later("New item")

    def build(self) -> "ItemsScreen":
        from druzhina_gui.screens.items.screen import ItemsScreen

        return ItemsScreen(self.desk)
