"""The fight tab."""

from typing import TYPE_CHECKING

from druzhina_core.model import commands as cmd
from druzhina_gui.desk.action import Action
from druzhina_gui.desk.lazy_screen import LazyTab
from druzhina_gui.i18n import later, tr
from druzhina_gui.screens.fight.actions import FightActions
from druzhina_gui.screens.fight.foe_actions import foe_actions
from druzhina_gui.screens.fight.minion_actions import minion_actions
from druzhina_gui.screens.fight.order_actions import order_actions

if TYPE_CHECKING:
    from druzhina_gui.screens.fight.screen import FightScreen


class Fight(LazyTab["FightScreen"]):
    name, title = "fight", later("Fight")
    answers = (cmd.StartFight, cmd.StartDuel, cmd.RerollInitiative)

    def build(self) -> "FightScreen":
        from druzhina_gui.screens.fight.screen import FightScreen

        return FightScreen(self.desk)

    def in_use(self) -> bool:
        state = self.desk.state
        return bool(state.round) or not (state.battle.armies and state.rules.mass_battle)

    def actions(self) -> list[Action]:
        return [
            *FightActions(self.desk, self.commands).actions(),
            *foe_actions(self.desk),
            *minion_actions(self.desk),
            *order_actions(self.desk),
            Action(
                "unfold_out",
                "panels",
                tr("Unfold or fold those who are out"),
                lambda: self.show().folding.toggle(),
                shortcut="Shift+U",
                enabled=lambda: self.desk.state.round,
            ),
        ]
