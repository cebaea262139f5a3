"""Ending a battle or an encounter, with the duel and the bodyguards' fates that it may leave open."""

from druzhina_core.model import events as ev
from druzhina_core.model.battle import BattleOutcome
from druzhina_core.model.commands import EndBattle, EndFight, RollFates
from druzhina_core.model.encounter import Ending
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.battle import armies
from druzhina_core.rules.battle.bodyguards import fates_due
from druzhina_core.rules.battle.duels import close_duel
from druzhina_core.rules.fight.ending import in_the_fight, proposed_ending


def cut_duel_short(table: Table, victors: tuple[int, ...]) -> None:
    """Something larger ends. A duel that is decided keeps its result; any other goes to the victors of the day."""
    if table.state.duel:
        sides = {one.side for one in in_the_fight(table.state) if one.takes_part}
        undecided = Ending("battle", tuple(side for side in victors if side in sides))
        close_duel(table, proposed_ending(table.state) or undecided)


def end_fight(table: Table, command: EndFight) -> RollFates | None:
    """It ends the whole encounter, so a duel or a battle that is still under way ends with it."""
    state = table.state
    if state.stage != "running":
        raise Refusal(Reason.ALREADY_ENDED if state.ending else Reason.NOT_STARTED)
    winners = [state.side(side).id for side in command.ending.winners]
    cut_duel_short(table, tuple(winners))
    if state.battle.under_way:
        army = next((army.id for army in state.battle.armies.values() if army.side in winners), None)
        table.emit(ev.BattleEnded(BattleOutcome(army)))
    table.emit(ev.FightEnded(command.ending))
    return fates_due(table.state)


def end_battle(table: Table, command: EndBattle) -> RollFates | None:
    armies.require_battle(table.state)
    winner = None if command.winner is None else armies.army(table.state, command.winner)
    cut_duel_short(table, (winner.side,) if winner else ())
    table.emit(ev.BattleEnded(BattleOutcome(command.winner, command.note)))
    if command.ends_encounter:
        table.emit(ev.FightEnded(Ending("battle", (winner.side,) if winner else ())))
    return fates_due(table.state)
