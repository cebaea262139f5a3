"""The actions of a mass battle."""

from druzhina_core.model import commands as cmd
from druzhina_core.rules.base.questions import ArmyPoolRoll
from druzhina_core.rules.battle.bodyguards import awaiting_fate
from druzhina_core.rules.battle.mass_battle import awaited, conduct_of, yet_to_roll
from druzhina_gui.desk.action import Action
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr


class BattleActions:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.window = desk, desk.window

    def actions(self) -> list[Action]:
        desk, do = self.desk, self.desk.do

        def battles() -> bool:
            return desk.state.rules.mass_battle

        def guards() -> bool:
            return battles() and desk.state.rules.bodyguards

        def under_way() -> bool:
            return desk.state.battle.under_way

        return [
            Action(
                key="armies",
                group="battle",
                text=tr("Raise the armies"),
                run=self.raise_armies,
                enabled=lambda: not desk.state.battle.armies,
                offered=battles,
            ),
            Action(
                key="battle_turn",
                group="battle",
                text=tr("Next battle turn"),
                run=self.next_turn,
                shortcut="Shift+N",
                offered=battles,
            ),
            Action(
                key="duel",
                group="battle",
                text=tr("Start a duel, or switch between it and the battle"),
                run=self.duel,
                shortcut="M",
                enabled=lambda: under_way() and (desk.state.duel or not desk.state.round),
                offered=battles,
                label=self.duel_label,
            ),
            Action(
                key="roll_one",
                group="rolls",
                text=tr("Enter a character's dice"),
                run=self.roll_one,
                enabled=under_way,
                offered=battles,
            ),
            Action(
                key="roll_all",
                group="rolls",
                text=tr("Roll for all"),
                run=self.roll_all,
                shortcut="R",
                enabled=under_way,
                offered=battles,
            ),
            Action(
                key="roll_armies",
                group="rolls",
                text=tr("The armies roll"),
                run=lambda: do(cmd.RollArmies()),
                enabled=under_way,
                offered=battles,
            ),
            Action(
                key="conduct",
                group="rolls",
                text=tr("Next conduct"),
                run=self.next_conduct,
                shortcut="K",
                enabled=lambda: self.window.shown == "battle",
                offered=battles,
            ),
            Action(
                key="bodyguards",
                group="guards",
                text=tr("Add bodyguards"),
                run=self.add_bodyguards,
                shortcut="G",
                offered=guards,
            ),
            Action(
                key="end_battle",
                group="outcome",
                text=tr("End the battle"),
                run=self.end_battle,
                enabled=under_way,
                offered=battles,
                short=tr("End"),
            ),
            Action(
                key="fates",
                group="outcome",
                text=tr("Roll the bodyguards' fates"),
                run=lambda: do(cmd.RollFates()),
                enabled=lambda: not under_way() and awaiting_fate(desk.state),
            ),
        ]

    def raise_armies(self) -> None:
        if self.desk.do(cmd.AddArmies(tuple(self.desk.state.sides))):
            self.window.show_screen("battle")
            self.window.show_side_page("own")

    def next_turn(self) -> None:
        self.window.show_screen("battle")
        if self.desk.do(cmd.NextBattleTurn()):
            self.window.show_side_page("log")

    def duel_label(self) -> str:
        if not self.desk.state.duel:
            return tr("Duel…")
        return tr("To the battle") if self.window.shown == "fight" else tr("To the duel")

    def duel(self) -> None:
        from druzhina_gui.screens.battle.forms import DuelForm

        if self.desk.state.duel:
            self.window.show_screen("battle" if self.window.shown == "fight" else "fight")
        else:
            self.window.open_form(DuelForm(self.desk))

    def roll_one(self) -> None:
        waiting = [one.id for one in yet_to_roll(self.desk.state)]
        chosen = [who for who in self.desk.selection if who in waiting] or waiting or list(self.desk.selection)
        self.desk.do(cmd.RollInBattle(tuple(chosen[:1])))

    def roll_all(self) -> None:
        """Once every character has rolled, the same key rolls the armies."""
        self.window.show_screen("battle")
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

        self.window.open_form(BodyguardForm(self.desk))

    def end_battle(self) -> None:
        from druzhina_gui.panels.strip.fight_forms import EndForm
        from druzhina_gui.screens.battle.forms import OutcomeForm

        self.window.open_form(EndForm(self.desk, "battle") if self.desk.state.duel else OutcomeForm(self.desk))
