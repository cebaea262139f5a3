"""The trash's page."""

from druzhina_gui.desk.lazy_screen import LazyPage
from druzhina_gui.desk.screen import Screen
from druzhina_gui.i18n import later


class Trash(LazyPage[Screen]):
    name, title, icon = "trash", later("Trash"), "trash-2"

    def build(self) -> Screen:
        from druzhina_gui.screens.trash.screen import TrashScreen

        return TrashScreen(self.desk)
