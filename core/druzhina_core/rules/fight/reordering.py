"""Delaying a turn, and moving a row of the order (T12)."""

from druzhina_core.model import events as ev
from druzhina_core.model.commands import Delay, MoveRow
from druzhina_core.model.encounter import Encounter, Place
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.fight.turn_order import can_act, go_on, require_fight


def yet_to_act(state: Encounter) -> list[int]:
    """Those after whom the actor can delay, soonest first."""
    interrupted = [turn.who for turn in reversed(state.turns[:-1])]
    waiting = [place.who for place in state.order if place.who not in state.passed]
    return [who for who in interrupted + waiting if who != state.actor and can_act(state, who)]


def delay(table: Table, command: Delay) -> None:
    state = table.state
    require_fight(state)
    later = yet_to_act(state)
    if state.actor is None or not later:
        raise Refusal(Reason.NOBODY_ACTS_LATER)
    after = later[0] if command.after is None else state.get(command.after).id
    if after not in later:
        raise Refusal(Reason.HAS_NO_TURN_LEFT, name=state.name_of(after))
    if state.actor in state.turns[-1].series:
        table.warn("delay_after_acting", state.actor)
    others = [place for place in state.order if place.who != state.actor]
    index = [place.who for place in others].index(after)
    table.emit(ev.Delayed(state.actor, after))
    table.emit(ev.Placed(Place(state.actor, others[index].score), index + 1))
    go_on(table)


def move_row(table: Table, command: MoveRow) -> None:
    """It takes the other's score, so that the order stays sorted. By T9 nobody gains or loses a turn."""
    state = table.state
    require_fight(state)
    places = [place.who for place in state.order]
    for who in (command.who, command.to):
        if state.get(who).id not in places:
            raise Refusal(Reason.NOT_IN_ORDER, name=state.name_of(who))
    index = places.index(command.to)
    if command.who != command.to:
        table.emit(ev.Placed(Place(command.who, state.order[index].score), index, by_gm=True))
