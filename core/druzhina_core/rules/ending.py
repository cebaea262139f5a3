"""Noticing that a fight is over (E1 to E4). The GM confirms."""

from druzhina_core.model import events as ev
from druzhina_core.model.battle import BattleOutcome
from druzhina_core.model.commands import EndFight, ResumeFight, Retreat, RollFates
from druzhina_core.model.encounter import Encounter, Ending
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.bodyguards import fates_due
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
    winners = tuple(side.id for side in left if any(state.at_odds(side.id, other) for other in gone))
    if not beaten or (left and not winners):
        return Ending("truce")
    return Ending("retreat" if any(one.status == "fled" for one in beaten) else "destroyed", winners)


def retreat(table: Table, command: Retreat) -> None:
    require_fight(table.state)
    leaving = [one for one in table.state.members(table.state.side(command.side).id) if one.standing]
    if leaving:
        table.emit(ev.Retreated(command.side))
    for member in leaving:
        table.emit(ev.StatusChanged(member.id, "fled"))


def end_fight(table: Table, command: EndFight) -> RollFates | None:
    """It ends the whole encounter, so a battle that is still under way ends with it."""
    state = table.state
    if state.stage != "running":
        raise Refusal(Reason.ALREADY_ENDED if state.ending else Reason.NOT_STARTED)
    winners = [state.side(side).id for side in command.ending.winners]
    if state.battle.under_way:
        army = next((army.id for army in state.battle.armies.values() if army.side in winners), None)
        table.emit(ev.BattleEnded(BattleOutcome(army)))
    table.emit(ev.FightEnded(command.ending))
    return fates_due(table.state)


def resume_fight(table: Table, command: ResumeFight) -> None:
    if table.state.ending is None:
        raise Refusal(Reason.NOT_ENDED)
    table.emit(ev.FightResumed())
