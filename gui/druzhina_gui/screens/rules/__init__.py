"""The house rules' page."""

from druzhina_gui.desk.lazy_screen import LazyPage
from druzhina_gui.desk.screen import Screen
from druzhina_gui.i18n import later


class Rules(LazyPage[Screen]):
    name, title, icon = "rules", later("House rules"), "scale"

    def build(self) -> Screen:
        from druzhina_gui.screens.rules.screen import RulesScreen

        return RulesScreen(self.desk)
