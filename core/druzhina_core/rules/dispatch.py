"""Which rule runs which command: the function that is named as the command's tag."""

from collections.abc import Callable
from typing import Any

from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.encounter import Encounter
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base import bonds, costs, effects, health, party, supplies
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.battle import armies, bodyguards, closing, duels, mass_battle
from druzhina_core.rules.fight import (
    abilities,
    corrections,
    criticals,
    cues,
    dying,
    ending,
    groups,
    initiative,
    minions,
    reactions,
    reordering,
    turn_order,
)
from druzhina_core.rules.results import loot, payout, rewards, sheet_changes, treasure
from druzhina_core.rules.roster import combatants, rerunning, setup

_RULEBOOK = (
    *(bonds, costs, effects, health, party, supplies),
    *(
        abilities,
        corrections,
        criticals,
        cues,
        dying,
        ending,
        groups,
        initiative,
        minions,
        reactions,
        reordering,
        turn_order,
    ),
    *(armies, bodyguards, closing, duels, mass_battle),
    *(loot, payout, rewards, sheet_changes, treasure),
    *(combatants, rerunning, setup),
)
_NAMED = {name: value for module in _RULEBOOK for name, value in vars(module).items()}
RULES: dict[type[cmd.Command], Callable[[Table, Any], cmd.Command | None]] = {
    kind: _NAMED[str(kind.__struct_config__.tag)] for kind in cmd.Command.__subclasses__()
}

_REORDERING = (ev.Grouped, ev.Edited, ev.Placed, ev.OrderSet)
_AFTER_PAYING = (cmd.Describe, cmd.Note, cmd.Retell, cmd.TakeBackResults)
_DISPLACING = (
    *(cmd.NextTurn, cmd.Delay, cmd.StartFight, cmd.RerollInitiative, cmd.EndFight),
    *(cmd.NextBattleTurn, cmd.RollInBattle, cmd.RollArmies, cmd.EndBattle, cmd.RollFates),
    *(cmd.StartDuel, cmd.EndDuel, cmd.RewardDuel),
)


def run_rule(table: Table, command: cmd.Command) -> cmd.Command | None:
    """Returns the command that naturally follows, such as the next blow of a series."""
    if table.state.results.paid and not isinstance(command, _AFTER_PAYING):
        raise Refusal(Reason.ALREADY_APPLIED)
    follow_up = RULES[type(command)](table, command)
    actor = table.state.actor
    bonds.loosen(table)
    while table.state.fighting and actor is not None and actor not in table.state.combatants:  # They have vanished.
        turn_order.pass_turn(table)
        actor = table.state.actor
        bonds.loosen(table)
    if isinstance(follow_up, cmd.Use) and not {follow_up.user, *follow_up.targets} <= table.state.combatants.keys():
        follow_up = None
    if any(isinstance(event, _REORDERING) for event in table.events):
        groups.close_ranks(table)
    cues.fire_due(table)
    return follow_up


def displaces_question(state: Encounter, command: cmd.Command) -> bool:
    """Whether the command takes the place of an open question. All others commit beneath it."""
    if isinstance(command, cmd.Use):
        ability = cmd.ability_in(state, command)
        joins = ability is None or state.is_outsider(state.combatants[command.user])  # An outsider's attack is a join.
        return bool(ability and not joins and ability.when == "turn" and (ability.is_blow or not ability.free))
    return isinstance(command, _DISPLACING)
