"""Duels inside a battle (M11)."""

from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import EndDuel, StartDuel
from druzhina_core.model.encounter import Duel, Encounter, Ending
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.arguments import selected
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.base.winners import concluded
from druzhina_core.rules.battle.armies import require_battle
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


def end_duel(table: Table, command: EndDuel) -> None:
    if table.state.duel is None:
        raise Refusal(Reason.NO_DUEL)
    for side in command.ending.winners:
        table.state.side(side)
    close_duel(table, command.ending)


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
