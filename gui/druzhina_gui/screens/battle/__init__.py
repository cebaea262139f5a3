"""The mass-battle tab."""

from typing import TYPE_CHECKING

from druzhina_core.model import commands as cmd
from druzhina_gui.desk.action import Action
from druzhina_gui.desk.lazy_screen import LazyTab
from druzhina_gui.i18n import later
from druzhina_gui.screens.battle.actions import BattleActions

if TYPE_CHECKING:
    from druzhina_gui.screens.battle.screen import BattleScreen


class Battle(LazyTab["BattleScreen"]):
    name, title = "battle", later("Battle")
    answers = (cmd.RollFates,)

    def build(self) -> "BattleScreen":
        from druzhina_gui.screens.battle.screen import BattleScreen

        return BattleScreen(self.desk, self.commands)

    def offered(self) -> bool:
        return self.desk.state.rules.mass_battle

    def actions(self) -> list[Action]:
        return BattleActions(self.desk).actions()
