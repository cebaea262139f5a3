"""Duels inside a battle (M11), and what they give the armies (M16)."""

import re

from druzhina_core.model import events as ev
from druzhina_core.model.battle import Army, DuelBonus
from druzhina_core.model.changes import checked
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import EndDuel, RewardDuel, RollInBattle, StartDuel
from druzhina_core.model.encounter import Duel, Encounter, Ending
from druzhina_core.model.house_rules import CONDUCTS
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.arguments import selected
from druzhina_core.rules.base.questions import DuelBonusPrompt
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.base.winners import concluded
from druzhina_core.rules.battle.armies import army_of, require_battle
from druzhina_core.rules.battle.mass_battle import awaited
from druzhina_core.rules.fight.initiative import open_first_round
from druzhina_core.rules.fight.turn_order import advance


def can_duel(one: Combatant) -> bool:
    """A reserve can, and so can one who takes no part in the battle."""
    return one.status == "active" and not one.shielded


def require_room_for_duel(state: Encounter) -> None:
    require_battle(state)
    if state.round:
        raise Refusal(Reason.NO_ROOM_FOR_DUEL)


def start_duel(table: Table, command: StartDuel) -> None:
    require_room_for_duel(table.state)
    if len(set(command.who)) < 2:
        raise Refusal(Reason.DUEL_NEEDS_TWO)
    fighters = selected(table, command.who)
    if unable := next((one for one in fighters if not can_duel(one)), None):
        raise Refusal(Reason.CANNOT_DUEL, name=unable.name)
    table.emit(ev.DuelStarted(Duel(len(table.state.battle.turns), tuple(one.id for one in fighters))))
    for one in fighters:
        if one.reserve:
            table.emit(ev.Joined(one.id))
    open_first_round(table, fighters)
    advance(table)


def end_duel(table: Table, command: EndDuel) -> RewardDuel | RollInBattle | None:
    if table.state.duel is None:
        raise Refusal(Reason.NO_DUEL)
    for side in command.ending.winners:
        table.state.side(side)
    close_duel(table, command.ending)
    return RewardDuel() if army_to_reward(table.state) else _next_roll(table.state)


def army_to_reward(state: Encounter) -> Army | None:
    """The army of the latest duel's winner, until the next battle turn begins."""
    duel = state.duels[-1] if state.duels and state.battle.under_way else None
    if not (duel and duel.ending) or state.battle.duel_ended_in != len(state.battle.turns):
        return None
    winners = (state.combatants[who] for who in duel.winners if who in state.combatants)
    return next((army for one in winners if one.side in duel.ending.winners and (army := army_of(state, one))), None)


def reward_duel(table: Table, command: RewardDuel) -> RollInBattle | None:
    state = table.state
    army = army_to_reward(state)
    if army is None:
        raise Refusal(Reason.NO_DUEL_TO_REWARD)
    heroism = next(one for one in (*state.rules.conducts, *CONDUCTS) if one.id == "heroism")
    question = DuelBonusPrompt(army.id, len(state.battle.turns) + 1, max(0, heroism.army_bonus))
    table.emit(ev.DuelRewarded(len(state.duels) - 1, read_bonus(table.ask(question), question)))
    return _next_roll(table.state)


def _next_roll(state: Encounter) -> RollInBattle | None:
    """The battle turn that the duel broke off goes on."""
    waiting = awaited(state) if state.battle.under_way and not state.battle.turns[-1].armies else ()
    return RollInBattle((waiting[0].id,)) if waiting else None


def read_bonus(text: str, question: DuelBonusPrompt) -> DuelBonus:
    """ "-" declines, as it does elsewhere."""
    typed = re.fullmatch(r"[-−]|\+?\s*(\d{1,9})\s*[dkдк]?|", text.strip(), re.IGNORECASE)
    if typed is None:
        raise Refusal(Reason.BAD_VALUE, field="dice")
    return checked(DuelBonus(question.army, question.turn, int(typed[1] or 0) if typed[0] else question.usual))


def close_duel(table: Table, ending: Ending) -> None:
    """No more turns come, so what waited for one is settled now rather than in the next duel."""
    duel = concluded(table.state, ending)
    table.emit(ev.DuelEnded(duel))
    for one in table.state.combatants.values():
        if one.id in duel.fighters and one.reaction != "ready":
            table.emit(ev.ReactionChanged(one.id, "ready"))
        for effect in one.effects:
            if effect.duration and effect.duration.anchor in duel.fighters:
                table.emit(ev.EffectEnded(one.id, effect))
