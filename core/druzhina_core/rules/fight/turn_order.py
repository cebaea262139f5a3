"""Whose turn it is (T8, T9) and what a turn's start and end bring (T10, R1)."""

from itertools import takewhile

from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant, Effect
from druzhina_core.model.commands import GiveTurn, NextTurn, SetRound
from druzhina_core.model.encounter import Encounter
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base import effects
from druzhina_core.rules.base.costs import refill
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.fight.dying import roll_against_death


def require_fight(state: Encounter) -> None:
    if state.ending:
        raise Refusal(Reason.ALREADY_ENDED)
    if not state.round:
        raise Refusal(Reason.NOT_STARTED)


def can_act(state: Encounter, who: int) -> bool:
    combatant = state.combatants.get(who)
    return combatant is not None and combatant.standing


def up_next(state: Encounter) -> int | None:
    """Who acts after this turn, which is the whole group's, unless an effect fells them first."""
    waiting = [turn.who for turn in reversed(state.turns[:-1]) if not state.together(turn.who, state.actor)]
    unpassed = (place.who for place in state.order if place.who not in state.passed)
    this_round = [who for who in unpassed if not state.together(who, state.actor)]
    next_round = [place.who for place in state.order]
    able = [who for who in waiting if can_act(state, who)] or (
        who for who in this_round + next_round if can_act(state, who) and not _hindrance(state, state.combatants[who])
    )
    return next(iter(able), None)


def app_acts(state: Encounter) -> bool:
    """G2: it is the turn of someone whom the app plays."""
    actor = state.combatants.get(state.actor or 0)
    return state.fighting and actor is not None and state.app_plays(actor)


def can_play_on(state: Encounter) -> bool:
    """G3: from a foe's turn, or from the end of anyone else's. A key too many must not skip a player."""
    actor = state.combatants.get(state.actor or 0)
    if not state.fighting or actor is None:
        return False
    series = state.turns[-1].series.get(actor.id)
    return state.app_plays(actor) or not actor.standing or bool(series and not series.goes_on)


def still_to_act(state: Encounter) -> list[Combatant]:
    """The actor, and those of their group who follow in this turn."""
    if state.actor not in state.combatants:
        return []
    waiting = [turn.who for turn in reversed(state.turns)]
    waiting += [place.who for place in state.order if place.who not in state.passed]
    able = (who for who in waiting if who == state.actor or can_act(state, who))
    members = [state.combatants[who] for who in takewhile(lambda who: state.together(who, state.actor), able)]
    return [one for one in members if one.standing and (one.id == state.actor or not _hindrance(state, one))]


def next_turn(table: Table, command: NextTurn) -> None:
    require_fight(table.state)
    if not table.state.turns and up_next(table.state) is None:
        raise Refusal(Reason.NOBODY_CAN_ACT)
    actor, begun = table.state.actor, table.state.round
    pass_turn(table)
    while (
        command.whole_group and actor and table.state.round == begun and table.state.together(table.state.actor, actor)
    ):
        pass_turn(table)


def pass_turn(table: Table) -> None:
    if table.state.turns:
        _end_turn(table)
    (go_on if table.state.turns else advance)(table)


def go_on(table: Table) -> None:
    """Back to an interrupted turn, or else on to the next place."""
    while table.state.turns:
        interrupted = table.state.turns[-1].who
        if can_act(table.state, interrupted):
            table.emit(ev.TurnResumed(interrupted))
            return
        _end_turn(table)
    advance(table)


def advance(table: Table, sneaking: int | None = None) -> None:
    """Visit places until someone acts. A set, not an index, tracks the round, so edits cost no turns."""
    while True:
        state = table.state
        who = _next_place(state)
        holder = None if who is None else state.combatants.get(who)
        if not (holder and holder.standing) and not _anyone_can_act(state):
            return
        if who is None:
            effects.tick_placeless(table)
            _start_round(table)
        elif visit(table, who, who == sneaking):
            return


def _anyone_can_act(state: Encounter) -> bool:
    for place in state.order:  # noqa: SIM110
        if can_act(state, place.who):
            return True
    return False


def _next_place(state: Encounter) -> int | None:
    passed = state.passed
    for place in state.order:  # A forecast comes here at every turn, and a generator takes three times as long.
        if place.who not in passed:
            return place.who
    return None


def visit(table: Table, who: int, stealthy: bool = False, *, ruled: bool = False) -> bool:
    """The place comes up. Returns whether its holder is now acting."""
    state = table.state
    if who in state.delayed:
        return _take_up(table, who)
    holder = state.combatants.get(who)
    able = acting = holder is not None and holder.standing
    if able and who in state.battled:
        acting = table.warn_or_skip("turn_and_battle", who)
    hindrance = _hindrance(table.state, holder) if acting and holder and holder.effects and not ruled else None
    if hindrance:
        acting = False
        table.emit(ev.TurnSkipped(who, hindrance))
    table.emit(ev.TurnStarted(who, stealthy) if acting else ev.PlacePassed(who))
    if able and holder and holder.spent and holder.sheet.returning:
        refill(table, holder)
    if holder is not None and holder.reaction != "ready":
        _return_reaction(table, holder)
    still_able = able
    if who in table.affected:
        if holder and holder.effects:
            effects.act_on_bearer(table, who)
        effects.tick(table, who, "start")
        if table.state.combatants.get(who) is not holder:
            still_able = can_act(table.state, who)
    if not able and (lying := table.state.combatants.get(who)) and lying.status == "dying":
        roll_against_death(table, lying)
        still_able = can_act(table.state, who)
    if still_able and not able:  # Healed back to their feet by an effect, or by a natural 20.
        table.emit(ev.TurnStarted(who))
        return True
    if not acting:
        effects.end_of_turn(table, who)
    elif not still_able:
        _end_turn(table)
        return False
    return acting


def _take_up(table: Table, who: int) -> bool:
    """T12: a delayed turn has had its start, so nothing ticks or returns again."""
    holder = table.state.combatants.get(who)
    hindrance = _hindrance(table.state, holder) if holder and holder.standing else None
    if hindrance:
        table.emit(ev.TurnSkipped(who, hindrance))
    acting = can_act(table.state, who) and not hindrance
    table.emit(ev.TurnStarted(who) if acting else ev.PlacePassed(who))
    if not acting:
        effects.end_of_turn(table, who)
    return acting


def _hindrance(state: Encounter, holder: Combatant) -> Effect | None:
    """S10: what makes them skip this turn. If everyone would, nobody does, or the rounds would never stop."""
    effect = effects.skipping(holder)
    able = (state.combatants[place.who] for place in state.order if can_act(state, place.who))
    return effect if effect and not all(map(effects.skipping, able)) else None


def give_turn(table: Table, command: GiveTurn) -> None:
    """The GM lets someone act now. The current turn waits, as in an interruption."""
    require_fight(table.state)
    who = table.state.get(command.who)
    if table.state.place_of(who.id) is None:
        raise Refusal(Reason.NOT_IN_ORDER, name=who.name)
    if not who.standing:
        raise Refusal(Reason.NOBODY_CAN_ACT)
    if table.state.actor != who.id:
        table.warn("out_of_turn", who.id)
        visit(table, who.id, ruled=True)


def set_round(table: Table, command: SetRound) -> None:
    require_fight(table.state)
    table.emit(ev.RoundCorrected(command.number))


def _end_turn(table: Table) -> None:
    who = table.state.turns[-1].who
    table.emit(ev.TurnEnded(who))
    if who in table.affected:
        effects.end_of_turn(table, who)


def _start_round(table: Table) -> None:
    table.emit(ev.RoundStarted(table.state.round + 1))
    if table.state.rules.reaction_returns == "round":
        for combatant in table.state.combatants.values():
            if combatant.reaction == "spent":
                table.emit(ev.ReactionChanged(combatant.id, "ready"))


def _return_reaction(table: Table, combatant: Combatant) -> None:
    """A lost reaction (A6) always waits for its owner's turn, whenever spent ones return."""
    if combatant.reaction == "lost" or table.state.rules.reaction_returns == "turn":
        table.emit(ev.ReactionChanged(combatant.id, "ready"))
