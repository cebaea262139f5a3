"""The item table's page."""

from druzhina_gui.desk.lazy_screen import LazyPage
from druzhina_gui.desk.screen import Screen
from druzhina_gui.i18n import later


class Items(LazyPage[Screen]):
    name, title, icon = "items", later("Items"), "backpack"
    adds, new_text = "new_item", later("New item")

    def build(self) -> Screen:
        from druzhina_gui.screens.items.screen import ItemsScreen

        return ItemsScreen(self.desk)
