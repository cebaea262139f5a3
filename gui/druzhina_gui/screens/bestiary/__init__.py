"""The bestiary's page."""

from typing import TYPE_CHECKING

from druzhina_gui.desk.lazy_screen import LazyPage
from druzhina_gui.i18n import later

if TYPE_CHECKING:
    from druzhina_gui.screens.bestiary.screen import BestiaryScreen


class Bestiary(LazyPage["BestiaryScreen"]):
    name, title = "bestiary", later("Bestiary")
    adds, new_text = "new_creature", later("New creature")

    def build(self) -> "BestiaryScreen":
        from druzhina_gui.screens.bestiary.screen import BestiaryScreen

        return BestiaryScreen(self.desk, self.commands)
