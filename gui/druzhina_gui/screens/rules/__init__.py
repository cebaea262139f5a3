"""The house rules' page."""

from typing import TYPE_CHECKING

from druzhina_gui.desk.lazy_screen import LazyPage
from druzhina_gui.i18n import later

if TYPE_CHECKING:
    from druzhina_gui.desk.printing import Printable
    from druzhina_gui.screens.rules.screen import RulesScreen


class Rules(LazyPage["RulesScreen"]):
    name, title = "rules", later("House rules")

    def build(self) -> "RulesScreen":
        from druzhina_gui.screens.rules.screen import RulesScreen

        return RulesScreen(self.desk)

    def printables(self) -> "list[Printable]":
        from druzhina_gui.reports import printables

        return printables.rules(
            self.screen.rules, self.desk.state.title if self.screen.scope.value == "encounter" else ""
        )
