"""The dying are not forgotten (A14). The rules only propose a death; the GM rules on it."""

from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import Steady
from druzhina_core.model.encounter import Clock, Encounter
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.health import heal
from druzhina_core.rules.base.modifiers import D20, one_off, outcome_of
from druzhina_core.rules.base.questions import DeathRoll
from druzhina_core.rules.base.table import Table

DECIDING_ROLLS = 3


def clock_of(state: Encounter, one: Combatant) -> Clock:
    return state.clocks.get(one.id, Clock())


def unsteadied(state: Encounter) -> list[Combatant]:
    """Those whose place has passed while they lay dying. First any whose death is proposed, then the latest passed."""
    lying = (one for one in state.in_order() if one.status == "dying" and not one.reserve)
    waiting = [one for one in lying if clock_of(state, one).rounds and not clock_of(state, one).steadied]
    order = [place.who for place in state.order]
    now = order.index(state.actor) if state.actor in order else 0
    ago = {who: (now - at) % len(order) for at, who in enumerate(order)}
    return sorted(waiting, key=lambda one: (not death_is_proposed(state, one), ago.get(one.id, len(order))))


def death_is_proposed(state: Encounter, one: Combatant) -> bool:
    clock, rules = clock_of(state, one), state.rules
    if one.status != "dying" or clock.steadied or not state.sides[one.side].players:
        return False
    if rules.dying_clock == "rounds":
        return clock.rounds >= rules.dying_rounds
    return rules.dying_clock == "rolls" and clock.failures >= DECIDING_ROLLS


def roll_against_death(table: Table, one: Combatant) -> None:
    """At the place of one who is dying."""
    state = table.state
    rolls = state.rules.dying_clock == "rolls" and state.sides[one.side].players and not one.reserve
    if not rolls or clock_of(state, one).steadied or death_is_proposed(state, one):
        return
    difficulty = state.rules.dying_difficulty
    rolled = table.roll(DeathRoll(D20, one.side, one.id, difficulty, state.round))
    outcome = outcome_of(rolled.total, rolled.one_off, difficulty)
    table.emit(ev.DeathRolled(one.id, rolled.total, one_off(rolled), difficulty, outcome, rolled.dropped))
    if outcome == "critical":
        heal(table, one.id, 1)
    if clock_of(table.state, one).passes >= DECIDING_ROLLS:
        table.emit(ev.Steadied(one.id))


def steady(table: Table, command: Steady) -> None:
    one = table.state.get(command.who)
    if one.status != "dying":
        raise Refusal(Reason.NOT_DYING, name=one.name)
    table.emit_if_new(ev.Steadied(one.id))
