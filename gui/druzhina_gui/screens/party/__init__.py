"""The party's page."""

from typing import TYPE_CHECKING

from druzhina_gui.desk.action import Action, always
from druzhina_gui.desk.lazy_screen import LazyPage
from druzhina_gui.i18n import later, tr

if TYPE_CHECKING:
    from druzhina_gui.desk.printing import Printable
    from druzhina_gui.screens.party.screen import PartyScreen


class Party(LazyPage["PartyScreen"]):
    name, title = "party", later("Party")
    adds = "new_hero"

    def build(self) -> "PartyScreen":
        from druzhina_gui.screens.party.screen import PartyScreen

        return PartyScreen(self.desk)

    def actions(self) -> list[Action]:
        return [
            self.new_record(tr("New hero"), lambda: self.show().new_record()),
            Action(
                key="rest",
                group="party",
                text=tr("Let the party rest"),
                run=lambda: self.show().rest(),
                enabled=always,
                short=tr("Rest"),
            ),
            Action(key="award", group="party", text=tr("Award XP"), run=lambda: self.show().award(), enabled=always),
            Action(
                key="gain",
                group="party",
                text=tr("Give the party an item"),
                run=lambda: self.show().gain(),
                enabled=always,
            ),
            Action(
                key="stacks",
                group="party",
                text=tr("Hand over, split or spend an item"),
                run=lambda: self.show().stacks.setFocus(),
                enabled=always,
            ),
        ]

    def printables(self) -> "list[Printable]":
        from druzhina_gui.reports import printables

        return printables.party(self.desk.campaign)
