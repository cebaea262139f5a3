"""The bestiary's page."""

from druzhina_gui.desk.lazy_screen import LazyPage
from druzhina_gui.desk.screen import Screen
from druzhina_gui.i18n import later


class Bestiary(LazyPage[Screen]):
    name, title, icon = "bestiary", later("Bestiary"), "book-open"
    adds, new_text = "new_creature", later("New creature")

    def build(self) -> Screen:
        from druzhina_gui.screens.bestiary.screen import BestiaryScreen

        return BestiaryScreen(self.desk, self.commands)
