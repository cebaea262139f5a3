"""Setting up armies, and the values that derive from them, and their losses (M1, M6, M12)."""

from msgspec.structs import replace

from druzhina_core.model import commands as cmd
from druzhina_core.model.battle import MAX_STRENGTH, Army
from druzhina_core.model.changes import changed
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.events import ArmiesChanged, ArmyWeakened
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.arguments import named
from druzhina_core.rules.base.table import Table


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


def is_routed(state: Encounter, army: Army) -> bool:
    """M12. Giving it Strength again rallies it."""
    return bool(state.rules.army_loss) and not army.strength


def in_the_field(state: Encounter) -> list[Army]:
    return [one for one in state.battle.armies.values() if not is_routed(state, one)]


def rout_decides(state: Encounter) -> bool:
    """M12: an army has routed, and those that are left have nobody to fight."""
    left = in_the_field(state)
    return len(left) < len(state.battle.armies) and not any(
        state.at_odds(one.side, other.side) for one in left for other in left
    )


def still_fighting(state: Encounter) -> list[Army]:
    """The routed drop out, unless the GM plays on although that leaves no battle."""
    if not state.rules.army_loss or rout_decides(state):
        return list(state.battle.armies.values())
    return in_the_field(state)


def take_losses(table: Table, winner: Army) -> None:
    """M12: each army that is hostile to the turn's winner loses Strength."""
    state = table.state
    for one in state.battle.armies.values():
        loss = min(state.rules.army_loss, one.strength)
        if loss and state.at_odds(one.side, winner.side):
            table.emit(ArmyWeakened(one.id, loss, one.strength - loss))


def give_losses_back(table: Table) -> None:
    """Before the armies roll the same turn again, so that one turn is not lost twice."""
    battle = table.state.battle
    for army_id, loss in battle.turns[-1].losses.items():
        if loss and army_id in battle.armies:
            table.emit(ArmyWeakened(army_id, -loss, min(battle.armies[army_id].strength + loss, MAX_STRENGTH)))


def army_of(state: Encounter, combatant: Combatant) -> Army | None:
    """The army that gets this character's bonus: the chosen one, else their side's, else an ally's."""
    armies = {one.id: one for one in still_fighting(state)}
    own = [one for one in armies.values() if one.side == combatant.side]
    allied = [one for one in armies.values() if not state.at_odds(one.side, combatant.side)]
    return armies.get(combatant.army or 0) or next(iter(own + allied), None)


def enemy_of(state: Encounter, combatant: Combatant) -> Army | None:
    armies = {one.id: one for one in still_fighting(state)}
    # One whose only enemy has routed meets its rearguard.
    candidates = (*armies.values(), *state.battle.armies.values())
    hostile = (one for one in candidates if state.at_odds(one.side, combatant.side))
    return armies.get(combatant.enemy or 0) or next(hostile, None)


def require_enemy(state: Encounter, combatant: Combatant) -> Army:
    enemy = enemy_of(state, combatant)
    if enemy is None:
        raise Refusal(Reason.NO_ENEMY_ARMY, name=combatant.name)
    return enemy


def add_armies(table: Table, command: cmd.AddArmies) -> None:
    state = table.state
    new = [Army(state.next_id + offset, state.side(side).name, side) for offset, side in enumerate(command.sides)]
    table.emit_if_new(ArmiesChanged((*state.battle.armies.values(), *new)))


def edit_army(table: Table, command: cmd.EditArmy) -> None:
    edited = changed(army(table.state, command.army), command.changes)
    table.state.side(edited.side)
    edited = replace(edited, id=command.army, name=named(edited.name))
    table.emit_if_new(ArmiesChanged(tuple({**table.state.battle.armies, edited.id: edited}.values())))


def remove_army(table: Table, command: cmd.RemoveArmy) -> None:
    battle, gone = table.state.battle, army(table.state, command.army)
    if any(gone.id in turn.armies for turn in battle.turns) or (battle.outcome and battle.outcome.winner == gone.id):
        raise Refusal(Reason.ARMY_HAS_FOUGHT, name=gone.name)
    table.emit(ArmiesChanged(tuple(one for one in battle.armies.values() if one is not gone)))


def attack_piercing(army: Army) -> int:
    """M6: an army's blows pierce one more than its average."""
    return piercing(army) + 1


def require_armies(state: Encounter) -> None:
    """For a battle that may not have begun."""
    if not state.rules.mass_battle:
        raise Refusal(Reason.RULE_IS_OFF)
    if state.ending:
        raise Refusal(Reason.ALREADY_ENDED)
    if not state.battle.armies:
        raise Refusal(Reason.NO_ARMIES)


def require_battle(state: Encounter) -> None:
    if not state.battle.under_way:
        raise Refusal(Reason.ALREADY_ENDED if state.ending else Reason.NO_BATTLE)
