"""The house rules' page."""

from typing import TYPE_CHECKING

from druzhina_gui.desk.lazy_screen import LazyPage
from druzhina_gui.i18n import later

if TYPE_CHECKING:
    from druzhina_gui.screens.rules.screen import RulesScreen


class Rules(LazyPage["RulesScreen"]):
    name, title = "rules", later("House rules")

    def build(self) -> "RulesScreen":
        from druzhina_gui.screens.rules.screen import RulesScreen

        return RulesScreen(self.desk)
