"""Which rule runs which command."""

from collections.abc import Callable
from typing import Any

from druzhina_core.model import commands as cmd
from druzhina_core.model.encounter import Encounter
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base import effects, health, party
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.battle import armies, bodyguards, closing, duels, mass_battle
from druzhina_core.rules.fight import (
    abilities,
    corrections,
    criticals,
    cues,
    ending,
    initiative,
    reordering,
    turn_order,
)
from druzhina_core.rules.results import loot, payout, rewards, sheet_changes, treasure
from druzhina_core.rules.roster import combatants, rerunning, setup

RULES: dict[type[cmd.Command], Callable[[Table, Any], cmd.Command | None]] = {
    cmd.Create: setup.create,
    cmd.Describe: setup.describe,
    cmd.SetRules: setup.set_rules,
    cmd.AddSide: setup.add_side,
    cmd.EditSide: setup.edit_side,
    cmd.RemoveSide: setup.remove_side,
    cmd.SetHostility: setup.set_hostility,
    cmd.Truce: setup.truce,
    cmd.Note: setup.note,
    cmd.Add: combatants.add,
    cmd.AddAsLeft: combatants.add_as_left,
    cmd.Remove: combatants.remove,
    cmd.Edit: combatants.edit,
    cmd.StartFight: initiative.start_fight,
    cmd.RerollInitiative: initiative.reroll_initiative,
    cmd.SetInitiative: initiative.set_initiative,
    cmd.Join: initiative.join,
    cmd.SetRound: turn_order.set_round,
    cmd.NextTurn: turn_order.next_turn,
    cmd.GiveTurn: turn_order.give_turn,
    cmd.Delay: reordering.delay,
    cmd.MoveRow: reordering.move_row,
    cmd.Correct: corrections.correct,
    cmd.SetCue: cues.set_cue,
    cmd.RemoveCue: cues.remove_cue,
    cmd.FireCue: cues.fire_cue,
    cmd.CloseCues: cues.close_cues,
    cmd.Use: abilities.use,
    cmd.Check: criticals.check,
    cmd.ChangeHealth: health.change_health,
    cmd.AddEffect: effects.add_effect,
    cmd.RemoveEffect: effects.remove_effect,
    cmd.Retreat: ending.retreat,
    cmd.EndFight: closing.end_fight,
    cmd.ResumeFight: ending.resume_fight,
    cmd.AddArmies: armies.add_armies,
    cmd.EditArmy: armies.edit_army,
    cmd.RemoveArmy: armies.remove_army,
    cmd.AddBodyguards: bodyguards.add_bodyguards,
    cmd.EditBodyguard: bodyguards.edit_bodyguard,
    cmd.RemoveBodyguards: bodyguards.remove_bodyguards,
    cmd.RollFates: bodyguards.roll_fates,
    cmd.NextBattleTurn: mass_battle.next_battle_turn,
    cmd.RollInBattle: mass_battle.roll_in_battle,
    cmd.RollArmies: mass_battle.roll_armies,
    cmd.EndBattle: mass_battle.end_battle,
    cmd.StartDuel: duels.start_duel,
    cmd.EndDuel: duels.end_duel,
    cmd.AddParty: combatants.add_party,
    cmd.UpdateParty: lambda table, command: party.refresh(table),
    cmd.RunAgain: rerunning.run_again,
    cmd.SetWinner: rewards.set_winner,
    cmd.SetVictim: rewards.set_victim,
    cmd.SetAward: rewards.set_award,
    cmd.GiveXp: rewards.give_xp,
    cmd.DrawItems: loot.draw_items,
    cmd.PickItem: loot.pick_item,
    cmd.SetTreasure: treasure.set_treasure,
    cmd.RemoveTreasure: treasure.remove_treasure,
    cmd.SetTaken: treasure.set_taken,
    cmd.HandOut: loot.hand_out,
    cmd.KeepChange: sheet_changes.keep_change,
    cmd.ApplyResults: payout.apply_results,
    cmd.TakeBackResults: payout.take_back_results,
}


_DISPLACING = (
    *(cmd.NextTurn, cmd.Delay, cmd.StartFight, cmd.RerollInitiative, cmd.EndFight),
    *(cmd.NextBattleTurn, cmd.RollInBattle, cmd.RollArmies, cmd.EndBattle, cmd.RollFates),
    *(cmd.StartDuel, cmd.EndDuel),
)


def run_rule(table: Table, command: cmd.Command) -> cmd.Command | None:
    """Returns the command that naturally follows, such as the next blow of a series."""
    if table.state.results.paid and not isinstance(command, cmd.Describe | cmd.Note | cmd.TakeBackResults):
        raise Refusal(Reason.ALREADY_APPLIED)
    follow_up = RULES[type(command)](table, command)
    cues.fire_due(table)
    return follow_up


def displaces_question(state: Encounter, command: cmd.Command) -> bool:
    """Whether the command takes the place of an open question. All others commit beneath it."""
    if isinstance(command, cmd.Use):
        ability = cmd.ability_in(state, command)
        joins = ability is None or state.is_outsider(state.combatants[command.user])  # An outsider's attack is a join.
        return bool(ability and not joins and (ability.is_blow or not ability.free))
    return isinstance(command, _DISPLACING)
