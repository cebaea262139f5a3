"""The actions of a mass battle and of the results."""

from typing import TYPE_CHECKING

from druzhina_core.model import commands as cmd
from druzhina_core.rules.bodyguards import awaiting_fate
from druzhina_core.rules.mass_battle import conduct_of, yet_to_roll
from druzhina_core.rules.questions import ArmyPoolRoll
from druzhina_gui.i18n import tr
from druzhina_gui.window.action import Action

if TYPE_CHECKING:
    from druzhina_gui.window.main_window import MainWindow


class BattleActions:
    def __init__(self, window: "MainWindow") -> None:
        self.window = window
        self.desk = window.desk

    def actions(self) -> list[Action]:
        desk, do = self.desk, self.desk.do

        def battles() -> bool:
            return desk.state.rules.mass_battle

        def guards() -> bool:
            return battles() and desk.state.rules.bodyguards

        def rewards() -> bool:
            return desk.state.rules.rewards

        def under_way() -> bool:
            return desk.state.battle.under_way

        def unpaid() -> bool:
            return desk.state.ending is not None and desk.state.results.paid is None

        return [
            Action(
                "armies", tr("Raise the armies"), self.raise_armies, "", lambda: not desk.state.battle.armies, battles
            ),
            Action("battle_turn", tr("Next battle turn"), self.next_turn, "Shift+N", None, battles),
            Action("roll_one", tr("Enter a character's dice"), self.roll_one, "", under_way, battles),
            Action("roll_all", tr("Roll for all"), self.roll_all, "R", under_way, battles),
            Action("roll_armies", tr("The armies roll"), lambda: do(cmd.RollArmies()), "", under_way, battles),
            Action(
                "conduct", tr("Next conduct"), self.next_conduct, "K", lambda: self.window.shown == "battle", battles
            ),
            Action("bodyguards", tr("Add bodyguards"), self.add_bodyguards, "G", None, guards),
            Action("end_battle", tr("End the battle"), self.end_battle, "", under_way, battles, short=tr("End")),
            Action(
                "fates",
                tr("Roll the bodyguards' fates"),
                lambda: do(cmd.RollFates()),
                "",
                lambda: not under_way() and awaiting_fate(desk.state),
            ),
            Action("draw", tr("Draw the random items"), lambda: do(cmd.DrawItems()), "", unpaid, rewards),
            Action("apply", tr("Apply to the party"), lambda: do(cmd.ApplyResults()), "Ctrl+Return", unpaid),
            Action(
                "take_back",
                tr("Take the results back"),
                lambda: do(cmd.TakeBackResults()),
                "",
                lambda: desk.state.results.paid,
            ),
        ]

    def raise_armies(self) -> None:
        if self.desk.do(cmd.AddArmies(tuple(self.desk.state.sides))):
            self.window.show_screen("battle")
            self.window.side_panel.show_page("army")

    def next_turn(self) -> None:
        self.window.show_screen("battle")
        if self.desk.do(cmd.NextBattleTurn()):
            self.window.side_panel.show_page("log")

    def roll_one(self) -> None:
        waiting = [one.id for one in yet_to_roll(self.desk.state)]
        chosen = [who for who in self.desk.selection if who in waiting] or waiting or list(self.desk.selection)
        self.desk.do(cmd.RollInBattle(tuple(chosen[:1])))

    def roll_all(self) -> None:
        """Once every character has rolled, the same key rolls the armies."""
        self.window.show_screen("battle")
        state, pending = self.desk.state, self.desk.pending
        armies_next = pending is not None and isinstance(pending.question, ArmyPoolRoll)
        if armies_next or not (yet_to_roll(state) or state.battle.turns[-1].armies):
            self.desk.do(cmd.RollArmies(app_dice=True))
        else:
            self.desk.do(cmd.RollInBattle(app_dice=True))

    def next_conduct(self) -> None:
        conducts = self.desk.state.rules.conducts
        now = conduct_of(self.desk.state, self.desk.first_selected())
        following = conducts[(conducts.index(now) + 1) % len(conducts) if now else 0]
        self.desk.edit(self.desk.selection, conduct=following.id)

    def add_bodyguards(self) -> None:
        from druzhina_gui.battle.forms import BodyguardForm

        self.window.open_form(BodyguardForm(self.desk))

    def end_battle(self) -> None:
        from druzhina_gui.battle.forms import OutcomeForm

        self.window.open_form(OutcomeForm(self.desk))
