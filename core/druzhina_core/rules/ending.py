"""Noticing that a fight is over (E1 to E4). The GM confirms."""

from druzhina_core.model import events as ev
from druzhina_core.model.commands import EndFight, ResumeFight, Retreat
from druzhina_core.model.encounter import Encounter, Ending
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.table import Table
from druzhina_core.rules.turn_order import require_fight


def proposed_ending(state: Encounter) -> Ending | None:
    if not state.fighting:
        return None
    achievers = tuple(side.id for side in state.sides.values() if side.achieved)
    if achievers:
        return Ending("objective", achievers)

    standing = {combatant.side for combatant in state.combatants.values() if combatant.standing}
    left = [side for side in state.sides.values() if side.id in standing]
    if any(standing.intersection(side.hostile_to) for side in left):
        return None
    if any(standing.intersection(side.made_peace_with) for side in left):
        return Ending("truce")

    beaten = [one for one in state.combatants.values() if not one.reserve and one.side not in standing]
    gone = {one.side for one in beaten}
    winners = tuple(side.id for side in left if any(at_odds(state, side.id, other) for other in gone))
    if not beaten or (left and not winners):
        return Ending("truce")
    return Ending("retreat" if any(one.status == "fled" for one in beaten) else "destroyed", winners)


def at_odds(state: Encounter, side: int, other: int) -> bool:
    return other in state.sides[side].hostile_to or side in state.sides[other].hostile_to


def retreat(table: Table, command: Retreat) -> None:
    require_fight(table.state)
    leaving = [one for one in table.state.members(table.state.side(command.side).id) if one.standing]
    if leaving:
        table.emit(ev.Retreated(command.side))
    for member in leaving:
        table.emit(ev.StatusChanged(member.id, "fled"))


def end_fight(table: Table, command: EndFight) -> None:
    require_fight(table.state)
    for side in command.ending.winners:
        table.state.side(side)
    table.emit(ev.FightEnded(command.ending))


def resume_fight(table: Table, command: ResumeFight) -> None:
    if table.state.ending is None:
        raise Refusal(Reason.NOT_ENDED)
    table.emit(ev.FightResumed())
