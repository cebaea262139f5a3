"""The results tab."""

from typing import TYPE_CHECKING

from druzhina_core.model import commands as cmd
from druzhina_core.rules.results.sheet_changes import sheet_changes
from druzhina_gui.desk.action import Action
from druzhina_gui.desk.lazy_screen import LazyTab
from druzhina_gui.i18n import later, tr

if TYPE_CHECKING:
    from druzhina_gui.screens.results.screen import ResultsScreen


class Results(LazyTab["ResultsScreen"]):
    name, title = "results", later("Results")
    answers = (cmd.RollFates,)

    def build(self) -> "ResultsScreen":
        from druzhina_gui.screens.results.screen import ResultsScreen

        return ResultsScreen(self.desk)

    def offered(self) -> bool:
        """Without rewards, only while there are changes to sheets to choose from."""
        state, session = self.desk.state, self.desk.session
        return state.rules.rewards or bool(session and state.ending and sheet_changes(state, session.shelf))

    def actions(self) -> list[Action]:
        desk, do = self.desk, self.desk.do

        def unpaid() -> bool:
            return desk.state.ending is not None and desk.state.results.paid is None

        return [
            Action(
                key="draw",
                group="results",
                text=tr("Roll the loot"),
                run=lambda: do(cmd.DrawItems()),
                enabled=unpaid,
                offered=lambda: desk.state.rules.rewards,
            ),
            Action(
                key="apply",
                group="results",
                text=tr("Apply to the party"),
                run=lambda: do(cmd.ApplyResults()),
                shortcut="Ctrl+Return",
                enabled=unpaid,
            ),
            Action(
                key="take_back",
                group="results",
                text=tr("Take the results back"),
                run=lambda: do(cmd.TakeBackResults()),
                enabled=lambda: desk.state.results.paid,
            ),
            Action(
                key="back_to_battle",
                group="outcome",
                text=tr("Go back to the battle"),
                run=self.back_to_battle,
                enabled=lambda: unpaid() and desk.state.battle.outcome,
                offered=lambda: desk.state.rules.mass_battle,
            ),
        ]

    def back_to_battle(self) -> None:
        if self.desk.do(cmd.ResumeFight()):
            self.desk.window.show_screen("battle")
