"""The trash's page."""

from typing import TYPE_CHECKING

from druzhina_gui.desk.slot import PageSlot
from druzhina_gui.i18n import later

if TYPE_CHECKING:
    from druzhina_gui.screens.trash.screen import TrashScreen


class Trash(PageSlot["TrashScreen"]):
    name, title = "trash", later("Trash")

    def build(self) -> "TrashScreen":
        from druzhina_gui.screens.trash.screen import TrashScreen

        return TrashScreen(self.desk)
