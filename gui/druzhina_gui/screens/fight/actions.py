"""The actions of a skirmish."""

from collections.abc import Callable
from functools import partial

from druzhina_core.model import commands as cmd
from druzhina_core.model.condition import Advantage
from druzhina_core.model.encounter import Ending
from druzhina_core.model.sheet import Ability
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.costs import shortages
from druzhina_core.rules.fight.abilities import ability_of
from druzhina_core.rules.fight.attacks import LONGEST_SERIES
from druzhina_core.rules.fight.ending import proposed_ending
from druzhina_core.rules.fight.initiative import taking_part
from druzhina_core.rules.fight.opponents import is_enemy
from druzhina_core.rules.fight.turn_order import still_to_act
from druzhina_gui.desk import proposing as wishing
from druzhina_gui.desk.action import Action, Actions
from druzhina_gui.desk.aiming import (
    acting,
    advantage_given,
    aim_of,
    blow_at,
    d20s_asked,
    default_source,
    likely_target,
    open_use,
    picked_targets,
    proposing,
    select_someone,
    set_advantage,
    switch_ability,
    use_ability,
)
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import ability_summary
from druzhina_gui.panels.stat_block import KEYED_ABILITIES
from druzhina_gui.panels.strip.effect_form import EffectForm
from druzhina_gui.panels.strip.fight_forms import CheckForm, EndForm, end_duel
from druzhina_gui.widgets.fields import read_whole
from druzhina_gui.widgets.form import Form, LineForm


class FightActions:
    def __init__(self, desk: Desk, commands: Actions) -> None:
        self.desk, self.window, self.commands = desk, desk.window, commands

    def actions(self) -> list[Action]:
        desk, do = self.desk, self.desk.do

        def fighting() -> bool:
            return desk.state.fighting

        def series() -> bool:
            return desk.state.rules.series_and_reactions

        return [
            Action(
                "note",
                "roster",
                tr("Add a note to the log"),
                lambda: do(cmd.Note()),
                shortcut="L",
                short=tr("Note"),
                icon="notebook-pen",
            ),
            Action(
                "next",
                "flow",
                tr("Start the fight"),
                self.next_turn,
                shortcut="N",
                enabled=lambda: not desk.state.ending,
                label=self.next_label,
            ),
            Action(
                "ambush",
                "flow",
                tr("Ambush: the selected strikes first"),
                self.ambush,
                shortcut="B",
                enabled=self.not_started,
                offered=lambda: desk.state.rules.ambush_and_joining,
                short=tr("Ambush"),
                icon="eye-off",
            ),
            Action("attack", "blows", tr("Attack"), self.attack, shortcut="A", icon="sword"),
            *(
                Action(
                    f"series{length}",
                    "blows",
                    plural("{n} attack", "{n} attacks", length),
                    partial(self.series, length),
                    shortcut=f"Ctrl+{length}",
                    enabled=fighting,
                    offered=series,
                )
                for length in range(1, LONGEST_SERIES + 1)
            ),
            Action(
                "weapon",
                "blows",
                tr("Next weapon or ability"),
                self.next_weapon,
                shortcut="W",
                enabled=lambda: open_use(desk) or proposing(desk),
            ),
            *map(self.ability, range(KEYED_ABILITIES)),
            Action("select_side", "blows", tr("Select the next whole side"), self.select_side, shortcut="Q"),
            self.advantage("advantage", tr("Roll with advantage"), "V"),
            self.advantage("disadvantage", tr("Roll with disadvantage"), "Shift+V"),
            Action(
                "attack_with",
                "blows",
                tr("The selected attacks out of turn"),
                self.attack_with,
                shortcut="Shift+A",
                icon="swords",
                enabled=fighting,
            ),
            Action(
                "damage",
                "harm",
                tr("Damage"),
                partial(self.change_health, healing=False),
                shortcut="D",
                icon="heart-crack",
            ),
            Action(
                "heal", "harm", tr("Heal"), partial(self.change_health, healing=True), shortcut="H", icon="heart-plus"
            ),
            Action(
                "effect",
                "harm",
                tr("Add a condition"),
                self.form(EffectForm),
                shortcut="E",
                short=tr("Condition"),
                icon="sparkles",
            ),
            Action(
                "check", "harm", tr("Skill check"), self.form(CheckForm), shortcut="C", short=tr("Check"), icon="dices"
            ),
            Action(
                "join",
                "moves",
                tr("Bring into the fight"),
                lambda: do(cmd.Join(desk.selection)),
                shortcut="J",
                icon="log-in",
            ),
            Action(
                "pick_up",
                "moves",
                tr("Pick up the weapon"),
                lambda: desk.edit(desk.selection, dropped=()),
                shortcut="U",
                enabled=lambda: any(one.dropped for one in desk.selected()),
            ),
            Action(
                "give_turn",
                "moves",
                tr("Give the turn to the selected"),
                lambda: do(cmd.GiveTurn(desk.first_selected().id)),
                enabled=fighting,
            ),
            Action("reroll", "order", tr("Reroll initiative"), lambda: do(cmd.RerollInitiative()), enabled=fighting),
            Action("round", "order", tr("Set the round number"), self.set_round, enabled=fighting),
            Action(
                "retreat",
                "ending",
                tr("The selected combatant's side retreats"),
                lambda: do(cmd.Retreat(desk.first_selected().side)),
                enabled=fighting,
            ),
            Action("truce", "ending", tr("Declare a truce"), self.truce, enabled=fighting),
            self.confirming("confirm_end", tr("End the fight as proposed"), tr("End the fight"), duel=False),
            self.confirming("confirm_duel_end", tr("End the duel as proposed"), tr("End the duel"), duel=True),
            Action(
                "end",
                "ending",
                tr("End the fight…"),
                self.form(EndForm),
                shortcut="Ctrl+E",
                enabled=lambda: desk.state.stage == "running",
            ),
            Action(
                "resume",
                "ending",
                tr("Resume the fight"),
                lambda: do(cmd.ResumeFight()),
                enabled=lambda: desk.state.ending and not desk.state.results.paid,
            ),
        ]

    def form(self, make: Callable[..., Form]) -> Callable[[], None]:
        return lambda: self.window.open_form(make(self.desk))

    def change_health(self, *, healing: bool) -> bool:
        who = select_someone(self.desk)
        return self.desk.do(cmd.ChangeHealth(who, healing=healing, by=default_source(self.desk.state, who)))

    def not_started(self) -> bool:
        return self.desk.session is not None and not self.desk.state.round

    def confirming(self, key: str, title: str, short: str, *, duel: bool) -> Action:
        def proposed() -> object:
            return bool(self.desk.state.duel) == duel and proposed_ending(self.desk.state)

        return Action(key, "ending", title, self.confirm_end, enabled=proposed, short=short, icon="flag")

    def confirm_end(self) -> None:
        if proposal := proposed_ending(self.desk.state):
            if self.desk.state.duel:
                end_duel(self.desk, proposal)
            else:
                self.desk.do(cmd.EndFight(proposal))

    def truce(self) -> bool:
        """Duellists who part make no peace between their sides."""
        return end_duel(self.desk, Ending("truce")) if self.desk.state.duel else self.desk.do(cmd.Truce())

    def next_label(self) -> str:
        if self.window.shown == "battle":
            return tr("Next turn") if self.desk.state.battle.turns else tr("Start the battle")
        return tr("Next turn") if self.desk.state.round else tr("Start the fight")

    def next_turn(self) -> None:
        pending = self.desk.pending
        if self.window.shown == "battle":
            self.commands.trigger("battle_turn")
        elif pending and isinstance(pending.command, cmd.StartFight | cmd.StartDuel | cmd.NextTurn):
            self.window.accept_question()
        else:
            state = self.desk.state
            untouched = bool(state.turns) and state.actor not in state.turns[-1].series  # Then a group passes as one.
            self.desk.do(cmd.NextTurn(untouched and bool(still_to_act(state)[1:])) if state.round else cmd.StartFight())

    def ambush(self) -> None:
        initiator = self.desk.selected_or_first()
        self.desk.do(cmd.StartFight(initiator, likely_target(self.desk.state, initiator), aggressive=True))

    def attack(self, length: int = 1) -> None:
        desk, actor = self.desk, acting(self.desk)
        if not proposing(desk):
            weapon = self.usual_weapon(actor.id)
            desk.do(cmd.Use(actor.id, weapon, (blow_at(desk.state, actor.id, aim_of(desk, actor)),), length))
        elif chosen := picked_targets(desk, actor) or [
            one.id for one in desk.selected() if is_enemy(desk.state, actor, one)
        ]:
            wishing.wish_targets(desk, chosen)
        else:
            desk.notified.emit(tr("Select a row, and A makes it the target. Enter plays the turn."), False)

    def attack_with(self) -> None:
        state, attacker = self.desk.state, self.desk.first_selected()
        against_actor = is_enemy(state, attacker, state.combatants.get(state.actor or 0))
        target = state.actor if against_actor else likely_target(state, attacker.id)
        abilities = attacker.sheet.abilities
        harmful = next((index for index, one in enumerate(abilities) if one.is_harmful), 0)
        index = self.usual_weapon(attacker.id) if any(one.is_blow for one in abilities) else harmful
        aimed = target if ability_of(attacker, index).is_harmful else None
        done = self.desk.do(cmd.Use(attacker.id, index, (aimed or attacker.id,)))
        if done and state.is_outsider(attacker) and not self.desk.pending:
            late = tr("{name} joins, too slow to interrupt, and attacks on their own turn.")
            self.desk.notified.emit(late.format(name=attacker.name), False)

    def usual_weapon(self, who: int) -> int:
        """The one last used, unless it lies on the ground."""
        session, attacker = self.desk.session, self.desk.state.get(who)
        assert session is not None
        recent = (
            session.history.entries[max(0, session.head - 300) : session.head] if attacker.sheet.abilities[1:] else []
        )
        blows = {index: one for index, one in enumerate(attacker.sheet.abilities) if one.is_blow}
        if not blows:
            raise Refusal(Reason.NO_ATTACK, name=attacker.name)
        uses = (entry.command for entry in reversed(recent) if isinstance(entry.command, cmd.Use))
        used = [use.ability for use in uses if use.user == who and use.ability in blows]
        ready = [
            index
            for index, blow in blows.items()
            if blow.name not in attacker.dropped and not shortages(attacker, blow)
        ]
        return next((index for index in (*used[:1], *ready) if index in ready), next(iter(blows)))

    def next_weapon(self) -> None:
        if proposing(self.desk):
            uses, count = wishing.proposal(self.desk).leading, len(acting(self.desk).sheet.abilities)
            self.use_ability((uses[0].ability + 1) % count if uses else 0)
        elif self.window.next_counter_weapon():
            return
        elif using := open_use(self.desk):
            user, index = using.user, using.ability
            count = max(1, len(self.desk.state.get(user).sheet.abilities))
            for step in range(1, count + 1):  # Past any that is refused.
                if self.desk.guard(partial(switch_ability, self.desk, (index + step) % count)):
                    return

    def ability(self, index: int) -> Action:
        def own() -> tuple[Ability, ...]:
            state = self.desk.state
            actor = state.combatants.get(state.actor or 0) if state.fighting else None
            return actor.sheet.abilities[index:] if actor else ()

        return Action(
            f"ability{index + 1}",
            "blows",
            tr("Use an ability"),
            partial(self.use_ability, index),
            hint=str(index + 1),
            offered=lambda: bool(own()),
            label=lambda: terms.capital(ability_summary(own()[0]))[:60],
        )

    def use_ability(self, index: int) -> None:
        (wishing.wish_ability if proposing(self.desk) else use_ability)(self.desk, index)

    def select_side(self) -> None:
        """The actor's foes come first."""
        state = self.desk.state
        actor = state.combatants.get(state.actor or 0)
        sides = sorted(state.sides, key=lambda side: not (actor and state.at_odds(actor.side, side)))
        here = taking_part(state)
        groups = [ids for side in sides if (ids := {one.id for one in here if one.side == side})]
        if groups:
            selected = set(self.desk.selection)
            group = groups[(groups.index(selected) + 1) % len(groups) if selected in groups else 0]
            self.desk.select([one.id for one in state.in_order() if one.id in group])

    def advantage(self, kind: Advantage, title: str, shortcut: str) -> Action:
        def toggle() -> None:
            """The same key again takes it away."""
            if proposing(self.desk):
                wishing.by_hand(self.desk)
            set_advantage(self.desk, None if kind == advantage_given(self.desk) else kind)

        return Action(
            kind,
            "blows",
            title,
            toggle,
            shortcut=shortcut,
            enabled=lambda: d20s_asked(self.desk) or proposing(self.desk),
        )

    def series(self, length: int) -> None:
        if cmd.is_blow(open_use(self.desk), self.desk.state):
            self.desk.amend(length=length)
        elif proposing(self.desk):
            wishing.wish_length(self.desk, length)
        else:
            self.attack(length)

    def set_round(self) -> None:
        def save(text: str) -> bool:
            return self.desk.do(cmd.SetRound(read_whole(text, "number")))

        self.window.open_form(
            LineForm(self.desk.guard, tr("Set the round number"), tr("Round"), str(self.desk.state.round), save)
        )
