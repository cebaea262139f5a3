"""Noticing that a fight is over (E1 to E4). The GM confirms."""

from collections.abc import Collection

from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import ResumeFight, Retreat
from druzhina_core.model.encounter import Encounter, Ending
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.fight.turn_order import require_fight


def in_the_fight(state: Encounter) -> Collection[Combatant]:
    """M11: those who stayed in the battle neither keep a duel going nor lose it."""
    if duel := state.duel:
        return [one for one in state.combatants.values() if one.id in duel.fighters]
    return state.combatants.values()


def proposed_ending(state: Encounter) -> Ending | None:
    """During a duel it is the duel's. Objectives belong to the whole encounter, and end no duel."""
    if not state.fighting:
        return None
    achievers = tuple(side.id for side in state.sides.values() if side.achieved)
    if achievers and not state.duel:
        return Ending("objective", achievers)

    fighters = in_the_fight(state)
    standing = {combatant.side for combatant in fighters if combatant.standing}
    left = [side for side in state.sides.values() if side.id in standing]
    if any(standing.intersection(side.hostile_to) for side in left):
        return None
    if any(standing.intersection(side.made_peace_with) for side in left):
        return Ending("truce")

    beaten = [one for one in fighters if not one.reserve and one.side not in standing]
    gone = {one.side for one in beaten}
    winners = tuple(side.id for side in left if any(state.at_odds(side.id, other) for other in gone))
    if not beaten or (left and not winners):
        return Ending("truce")
    return Ending("retreat" if any(one.status == "fled" for one in beaten) else "destroyed", winners)


def retreat(table: Table, command: Retreat) -> None:
    require_fight(table.state)
    side = table.state.side(command.side).id
    leaving = [one for one in in_the_fight(table.state) if one.side == side and one.standing]
    if leaving:
        table.emit(ev.Retreated(command.side))
    for member in leaving:
        table.emit(ev.StatusChanged(member.id, "fled"))


def resume_fight(table: Table, command: ResumeFight) -> None:
    if table.state.ending is None:
        raise Refusal(Reason.NOT_ENDED)
    table.emit(ev.FightResumed())
