"""Setting up armies, and the values that derive from them (M1, M6)."""

from collections.abc import Iterable

from msgspec.structs import replace

from druzhina_core.model import commands as cmd
from druzhina_core.model.battle import Army
from druzhina_core.model.changes import changed
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.events import ArmiesChanged
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.arguments import named
from druzhina_core.rules.table import Table


def derived_piercing(army: Army) -> int:
    """The average over all fighters, rounded half up."""
    heads = sum(unit.count for unit in army.units)
    return (2 * sum(unit.count * unit.piercing for unit in army.units) + heads) // (2 * heads) if heads else 0


def derived_penalty(army: Army) -> int:
    return (army.squad_size - 1) // 3


def piercing(army: Army) -> int:
    return derived_piercing(army) if army.piercing is None else army.piercing


def penalty(army: Army) -> int:
    return derived_penalty(army) if army.penalty is None else army.penalty


def army(state: Encounter, army_id: int) -> Army:
    if army_id not in state.battle.armies:
        raise Refusal(Reason.NO_SUCH_ARMY)
    return state.battle.armies[army_id]


def army_of(state: Encounter, combatant: Combatant) -> Army | None:
    """The army that gets this character's bonus: the chosen one, else their side's, else an ally's."""
    armies = state.battle.armies
    own = [one for one in armies.values() if one.side == combatant.side]
    allied = [one for one in armies.values() if not state.at_odds(one.side, combatant.side)]
    return armies.get(combatant.army or 0) or next(iter(own + allied), None)


def enemy_of(state: Encounter, combatant: Combatant) -> Army | None:
    armies = state.battle.armies
    hostile = (one for one in armies.values() if state.at_odds(one.side, combatant.side))
    return armies.get(combatant.enemy or 0) or next(hostile, None)


def require_enemy(state: Encounter, combatant: Combatant) -> Army:
    enemy = enemy_of(state, combatant)
    if enemy is None:
        raise Refusal(Reason.NO_ENEMY_ARMY, name=combatant.name)
    return enemy


def add_armies(table: Table, command: cmd.AddArmies) -> None:
    state = table.state
    new = [Army(state.next_id + offset, state.side(side).name, side) for offset, side in enumerate(command.sides)]
    _set_armies(table, [*state.battle.armies.values(), *new])


def edit_army(table: Table, command: cmd.EditArmy) -> None:
    edited = changed(army(table.state, command.army), command.changes)
    table.state.side(edited.side)
    edited = replace(edited, id=command.army, name=named(edited.name))
    _set_armies(table, {**table.state.battle.armies, edited.id: edited}.values())


def remove_army(table: Table, command: cmd.RemoveArmy) -> None:
    battle, gone = table.state.battle, army(table.state, command.army)
    if any(gone.id in turn.armies for turn in battle.turns) or (battle.outcome and battle.outcome.winner == gone.id):
        raise Refusal(Reason.ARMY_HAS_FOUGHT, name=gone.name)
    _set_armies(table, [one for one in battle.armies.values() if one is not gone])


def _set_armies(table: Table, armies: Iterable[Army]) -> None:
    new = tuple(armies)
    if new != tuple(table.state.battle.armies.values()):
        table.emit(ArmiesChanged(new))


def attack_piercing(army: Army) -> int:
    """M6: an army's blows pierce one more than its average."""
    return piercing(army) + 1
