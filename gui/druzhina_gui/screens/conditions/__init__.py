"""The page of conditions."""

from druzhina_gui.desk.lazy_screen import LazyPage
from druzhina_gui.desk.screen import Screen
from druzhina_gui.i18n import later


class Conditions(LazyPage[Screen]):
    name, title, icon = "conditions", later("Conditions"), "sparkles"
    adds, new_text = "new_condition", later("New condition")

    def build(self) -> Screen:
        from druzhina_gui.screens.conditions.screen import ConditionsScreen

        return ConditionsScreen(self.desk)
