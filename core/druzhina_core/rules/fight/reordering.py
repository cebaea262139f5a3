"""Delaying a turn, and moving a row of the order (T12)."""

from druzhina_core.model import events as ev
from druzhina_core.model.commands import Delay, MoveRow
from druzhina_core.model.encounter import Encounter
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.fight.groups import placed_with, seat, span_of
from druzhina_core.rules.fight.turn_order import can_act, go_on, require_fight


def yet_to_act(state: Encounter) -> list[int]:
    """Those after whom the actor can delay, soonest first."""
    interrupted = [turn.who for turn in reversed(state.turns[:-1])]
    waiting = [place.who for place in state.order if place.who not in state.passed]
    return [who for who in interrupted + waiting if not state.together(who, state.actor) and can_act(state, who)]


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
    members = placed_with(state, state.actor) or [state.actor]
    others = [place for place in state.order if place.who not in members]
    _, end = span_of(others, placed_with(state, after))
    while (actor := table.state.actor) in members:  # A group that has interrupted has all its turns begun.
        table.emit(ev.Delayed(actor, after))
    seat(table, members, others[end - 1].score, end)
    go_on(table)


def move_row(table: Table, command: MoveRow) -> None:
    """It takes the other's score, so that the order stays sorted. By T9 nobody gains or loses a turn."""
    state = table.state
    require_fight(state)
    places = [place.who for place in state.order]
    for who in (command.who, command.to):
        if state.get(who).id not in places:
            raise Refusal(Reason.NOT_IN_ORDER, name=state.name_of(who))
    if not state.together(command.who, command.to):
        members = placed_with(state, command.who)
        others = [place for place in state.order if place.who not in members]
        start, end = span_of(others, placed_with(state, command.to))
        down = places.index(command.who) < places.index(command.to)
        seat(table, members, others[start].score, end if down else start, by_gm=True)
