"""The mass-battle tab, and the actions of a battle."""

from msgspec.structs import replace

from druzhina_core.model import commands as cmd
from druzhina_core.rules.base.questions import ArmyPoolRoll
from druzhina_core.rules.battle.bodyguards import awaiting_fate
from druzhina_core.rules.battle.duels import army_to_reward
from druzhina_core.rules.battle.mass_battle import awaited, conduct_of, yet_to_roll
from druzhina_gui.desk.action import Action
from druzhina_gui.desk.lazy_screen import LazyTab
from druzhina_gui.desk.screen import Screen
from druzhina_gui.i18n import later, tr


class Battle(LazyTab[Screen]):
    name, title = "battle", later("Battle")
    answers = (cmd.RollFates, cmd.NextBattleTurn, cmd.RewardDuel)

    def build(self) -> Screen:
        from druzhina_gui.screens.battle.screen import BattleScreen

        return BattleScreen(self.desk, self.commands)

    def offered(self) -> bool:
        return self.desk.state.rules.mass_battle

    def in_use(self) -> bool:
        return bool(self.desk.state.battle.armies)

    def actions(self) -> list[Action]:
        desk, do = self.desk, self.desk.do

        def under_way() -> bool:
            return desk.state.battle.under_way

        def no_armies() -> bool:
            return not desk.state.battle.armies

        def on_the_tab() -> bool:
            return desk.window.shown == "battle"

        def guarded() -> bool:
            return self.offered() and desk.state.rules.bodyguards

        of_a_battle = [
            Action("armies", "battle", tr("Raise the armies"), self.raise_armies, enabled=no_armies, icon="flag"),
            Action(
                "battle_turn",
                "battle",
                tr("Next battle turn"),
                self.next_turn,
                shortcut="Shift+N",
                label=self.turn_label,
            ),
            Action(
                "duel",
                "battle",
                tr("Start a duel, or switch between it and the battle"),
                self.duel,
                shortcut="M",
                enabled=lambda: under_way() and (desk.state.duel or not desk.state.round),
                label=self.duel_label,
            ),
            Action(
                "duel_bonus",
                "battle",
                tr("Bonus for the duel…"),
                lambda: do(cmd.RewardDuel()),
                enabled=lambda: army_to_reward(desk.state),
            ),
            Action("roll_one", "rolls", tr("Enter a character's dice"), self.roll_one, enabled=under_way),
            Action(
                "roll_all", "rolls", tr("Roll for all"), self.roll_all, shortcut="R", enabled=under_way, icon="dices"
            ),
            Action("roll_armies", "rolls", tr("The armies roll"), lambda: do(cmd.RollArmies()), enabled=under_way),
            Action("conduct", "rolls", tr("Next conduct"), self.next_conduct, shortcut="K", enabled=on_the_tab),
            Action("end_battle", "outcome", tr("End the battle"), self.end_battle, enabled=under_way, short=tr("End")),
        ]
        return [
            *(replace(action, offered=self.offered) for action in of_a_battle),
            Action("bodyguards", "guards", tr("Add bodyguards"), self.add_bodyguards, shortcut="G", offered=guarded),
            Action(
                "fates",
                "outcome",
                tr("Roll the bodyguards' fates"),
                lambda: do(cmd.RollFates()),
                enabled=lambda: not under_way() and awaiting_fate(desk.state),
            ),
        ]

    def raise_armies(self) -> None:
        if self.desk.do(cmd.AddArmies(tuple(self.desk.state.sides))):
            self.desk.window.show_screen("battle")
            self.desk.window.show_side_page("own")

    def next_turn(self) -> None:
        self.desk.window.show_screen("battle")
        if self.desk.do(cmd.NextBattleTurn()):
            self.desk.window.show_side_page("log")

    def turn_label(self) -> str:
        return tr("Next battle turn") if self.desk.state.battle.turns else tr("Start the battle")

    def duel_label(self) -> str:
        if not self.desk.state.duel:
            return tr("Duel…")
        return tr("To the battle") if self.desk.window.shown == "fight" else tr("To the duel")

    def duel(self) -> None:
        from druzhina_gui.screens.battle.forms import DuelForm

        if self.desk.state.duel:
            self.desk.window.show_screen("battle" if self.desk.window.shown == "fight" else "fight")
        else:
            self.desk.window.open_form(DuelForm(self.desk))

    def roll_one(self) -> None:
        waiting = [one.id for one in yet_to_roll(self.desk.state)]
        chosen = [who for who in self.desk.selection if who in waiting] or waiting or list(self.desk.selection)
        self.desk.do(cmd.RollInBattle(tuple(chosen[:1])))

    def roll_all(self) -> None:
        """Once every character has rolled, the same key rolls the armies."""
        self.desk.window.show_screen("battle")
        state, pending = self.desk.state, self.desk.pending
        armies_next = pending is not None and isinstance(pending.question, ArmyPoolRoll)
        if armies_next or not (awaited(state) or state.battle.turns[-1].armies):
            self.desk.do(cmd.RollArmies(app_dice=True))
        else:
            self.desk.do(cmd.RollInBattle(app_dice=True))

    def next_conduct(self) -> None:
        conducts = self.desk.state.rules.conducts
        now = conduct_of(self.desk.state, self.desk.first_selected())
        following = conducts[(conducts.index(now) + 1) % len(conducts) if now else 0]
        self.desk.edit(self.desk.selection, conduct=following.id)

    def add_bodyguards(self) -> None:
        from druzhina_gui.screens.battle.forms import BodyguardForm

        self.desk.window.open_form(BodyguardForm(self.desk))

    def end_battle(self) -> None:
        from druzhina_gui.panels.strip.fight_forms import EndForm
        from druzhina_gui.screens.battle.forms import OutcomeForm

        self.desk.window.open_form(EndForm(self.desk, "battle") if self.desk.state.duel else OutcomeForm(self.desk))
