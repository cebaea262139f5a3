"""The bestiary's page."""

from typing import TYPE_CHECKING

from druzhina_gui.desk.action import Action
from druzhina_gui.desk.lazy_screen import LazyPage
from druzhina_gui.i18n import later, tr

if TYPE_CHECKING:
    from druzhina_gui.desk.printing import Printable
    from druzhina_gui.screens.bestiary.screen import BestiaryScreen


class Bestiary(LazyPage["BestiaryScreen"]):
    name, title = "bestiary", later("Bestiary")
    adds = "new_creature"

    def build(self) -> "BestiaryScreen":
        from druzhina_gui.screens.bestiary.screen import BestiaryScreen

        return BestiaryScreen(self.desk, self.commands)

    def actions(self) -> list[Action]:
        return [self.new_record(tr("New creature"), lambda: self.show().new_record())]

    def printables(self) -> "list[Printable]":
        from druzhina_gui.reports import printables

        return printables.creatures(self.desk.campaign, self.screen.view.selected() or self.screen.view.rows.rows)
