"""The page of conditions."""

from typing import TYPE_CHECKING

from druzhina_gui.desk.action import Action
from druzhina_gui.desk.lazy_screen import LazyPage
from druzhina_gui.i18n import later, tr

if TYPE_CHECKING:
    from druzhina_gui.desk.printing import Printable
    from druzhina_gui.screens.conditions.screen import ConditionsScreen


class Conditions(LazyPage["ConditionsScreen"]):
    name, title = "conditions", later("Conditions")
    adds = "new_condition"

    def build(self) -> "ConditionsScreen":
        from druzhina_gui.screens.conditions.screen import ConditionsScreen

        return ConditionsScreen(self.desk)

    def actions(self) -> list[Action]:
        return [self.new_record(tr("New condition"), lambda: self.show().new_record())]

    def printables(self) -> "list[Printable]":
        from druzhina_gui.reports import printables

        return printables.conditions(self.screen.view.rows.rows)
