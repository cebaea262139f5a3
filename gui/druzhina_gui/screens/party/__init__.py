"""The party's page."""

from typing import TYPE_CHECKING

from druzhina_gui.desk.action import Action
from druzhina_gui.desk.lazy_screen import LazyPage
from druzhina_gui.i18n import later, tr

if TYPE_CHECKING:
    from druzhina_gui.screens.party.screen import PartyScreen


class Party(LazyPage["PartyScreen"]):
    name, title, icon = "party", later("Party"), "users"
    adds, new_text = "new_hero", later("New hero")

    def build(self) -> "PartyScreen":
        from druzhina_gui.screens.party.screen import PartyScreen

        return PartyScreen(self.desk, self.commands)

    def actions(self) -> list[Action]:
        return [
            *super().actions(),
            Action(
                "rest", "party", tr("Let the party rest"), lambda: self.show().rest(), short=tr("Rest"), icon="tent"
            ),
            Action("award", "party", tr("Award XP"), lambda: self.show().award(), icon="star"),
            Action("gain", "party", tr("Give the party an item"), lambda: self.show().gain()),
            Action("stacks", "party", tr("Hand over, split or spend an item"), lambda: self.show().stacks.setFocus()),
        ]
