"""The page of conditions."""

from typing import TYPE_CHECKING

from druzhina_gui.desk.lazy_screen import LazyPage
from druzhina_gui.i18n import later

if TYPE_CHECKING:
    from druzhina_gui.screens.conditions.screen import ConditionsScreen


class Conditions(LazyPage["ConditionsScreen"]):
    name, title = "conditions", later("Conditions")
    adds, new_text = "new_condition", later("New condition")

    def build(self) -> "ConditionsScreen":
        from druzhina_gui.screens.conditions.screen import ConditionsScreen

        return ConditionsScreen(self.desk)
