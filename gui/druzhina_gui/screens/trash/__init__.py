"""The trash's page."""

from typing import TYPE_CHECKING

from druzhina_gui.desk.lazy_screen import LazyPage
from druzhina_gui.i18n import later

if TYPE_CHECKING:
    from druzhina_gui.screens.trash.screen import TrashScreen


class Trash(LazyPage["TrashScreen"]):
    name, title = "trash", later("Trash")

    def build(self) -> "TrashScreen":
        from druzhina_gui.screens.trash.screen import TrashScreen

        return TrashScreen(self.desk)
