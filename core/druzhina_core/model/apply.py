"""How an event changes state. No rule is consulted, so old fights replay the same under new code."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeAlias, TypeVar

from msgspec.structs import replace

from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Clock, Encounter, Series, Turn
from druzhina_core.model.sheet import fold

Happening: TypeAlias = tuple[ev.Event, Encounter, Encounter]  # With the states before and after it.
Applier = TypeVar("Applier", bound=Callable[[Encounter, Any], Encounter])

# These events carry new values, under the same names, for fields of the encounter.
_SET_ON_ENCOUNTER: dict[type[ev.Event], tuple[str, ...]] = {
    ev.Described: ("title", "notes", "example"),
    ev.Retold: ("story",),
    ev.RulesChanged: ("rules",),
    ev.OrderSet: ("order",),
    ev.FightEnded: ("ending",),
    ev.ResultsDecided: ("results",),
}
_APPLIERS: dict[type[ev.Event], Callable[[Encounter, Any], Encounter]] = {}


def apply(state: Encounter, event: ev.Event) -> Encounter:
    """Events without an applier only explain the others."""
    applier = _APPLIERS.get(type(event))
    return applier(state, event) if applier else state


def apply_all(state: Encounter, events: Iterable[ev.Event]) -> Encounter:
    for event in events:
        state = apply(state, event)
    return state


def walk(state: Encounter, events: Iterable[ev.Event]) -> Iterator[Happening]:
    for event in events:
        before, state = state, apply(state, event)
        yield event, before, state


def applies(applier: Applier) -> Applier:
    _APPLIERS[applier.__annotations__["event"]] = applier
    return applier


def with_combatant(state: Encounter, combatant: Combatant) -> Encounter:
    return replace(state, combatants={**state.combatants, combatant.id: combatant})


def with_status(state: Encounter, one: Combatant) -> Encounter:
    """As `with_combatant`, for one whose status may have changed."""
    if one.status != state.combatants[one.id].status:
        deaths = latest_first(state.deaths, one.id) if one.status == "dead" else state.deaths
        state = replace(
            state, deaths=deaths, clocks={who: clock for who, clock in state.clocks.items() if who != one.id}
        )
    return with_combatant(state, one)


def id_after(state: Encounter, ids: Iterable[int]) -> int:
    """The next id, once these are taken."""
    return max(state.next_id, max(ids, default=0) + 1)


def in_new_round(state: Encounter, number: int) -> Encounter:
    nobody: frozenset[int] = frozenset()
    return replace(state, round=number, passed=nobody, acted=nobody, battled=nobody, delayed=nobody)


def _with_newcomer(state: Encounter, one: Combatant, **changes: Any) -> Encounter:
    ids = [one.id, *(effect.id for effect in one.effects), *(guard.id for guard in one.bodyguards)]
    secret = state.secret_effects | {effect.id for effect in one.effects if effect.secret}
    return replace(with_combatant(state, one), next_id=id_after(state, ids), secret_effects=secret, **changes)


def _with_series(state: Encounter, who: int, series: Series, stealthy: bool) -> Encounter:
    turn = state.turns[-1]
    turn = replace(turn, series={**turn.series, who: series}, stealthy=stealthy)
    return replace(state, turns=(*state.turns[:-1], turn))


def _with_free_use(state: Encounter, who: int, name: str) -> Encounter:
    turn = state.turns[-1]
    return (
        replace(state, turns=(*state.turns[:-1], replace(turn, used=turn.used | {name}))) if turn.who == who else state
    )


def latest_first(targets: tuple[int, ...], target: int) -> tuple[int, ...]:
    return (target, *([other for other in targets if other != target] if target in targets else targets))


def with_aim(state: Encounter, who: int, target: int) -> Encounter:
    aimers = dict(state.aimed_by.get(target, {}))
    aimers[who] = aimers.pop(who, None)
    aimed_at = {**state.aimed_at, who: latest_first(state.aimed_at.get(who, ()), target)}
    return replace(state, aimed_at=aimed_at, aimed_by={**state.aimed_by, target: aimers})


def _set_on_encounter(state: Encounter, event: ev.Event) -> Encounter:
    return replace(state, **{field: getattr(event, field) for field in _SET_ON_ENCOUNTER[type(event)]})


_APPLIERS |= dict.fromkeys(_SET_ON_ENCOUNTER, _set_on_encounter)


@applies
def _sides_changed(state: Encounter, event: ev.SidesChanged) -> Encounter:
    sides = {side.id: side for side in event.sides}
    return replace(state, sides=sides, next_id=id_after(state, sides))


@applies
def _added(state: Encounter, event: ev.Added) -> Encounter:
    added = event.combatant
    copies = {**state.copies, fold(added.sheet.name): event.number} if event.number else state.copies
    return _with_newcomer(state, added, copies=copies)


@applies
def _arrived(state: Encounter, event: ev.Arrived) -> Encounter:
    return _with_newcomer(state, event.combatant, arrived={**state.arrived, event.combatant.id: event.member})


@applies
def _removed(state: Encounter, event: ev.Removed) -> Encounter:
    combatants = dict(state.combatants)
    gone = combatants.pop(event.who)
    if gone.id in state.traders:
        state = replace(state, departed={**state.departed, gone.id: gone.sheet.inventory})
    if gone.summoned and state.duels:  # S16: no duel's record lists them.
        lists = ("fighters", "winners", "fallen")
        duels = (
            replace(one, **{key: tuple(who for who in getattr(one, key) if who != gone.id) for key in lists})
            for one in state.duels
        )
        state = replace(state, duels=tuple(duels))
    return replace(state, combatants=combatants, removed={**state.removed, gone.id: gone.name})


@applies
def _edited(state: Encounter, event: ev.Edited) -> Encounter:
    who = event.combatant.id
    if state.stage != "prep" and who not in state.arrived and who not in state.unedited:
        state = replace(state, unedited={**state.unedited, who: state.combatants[who]})
    return with_status(state, event.combatant)


def _with_each(state: Encounter, who: Iterable[int], **changes: Any) -> Encounter:
    return replace(state, combatants=state.combatants | {one: replace(state.combatants[one], **changes) for one in who})


@applies
def _grouped(state: Encounter, event: ev.Grouped) -> Encounter:
    return _with_each(state, event.who, group=event.name)


@applies
def _order_given(state: Encounter, event: ev.OrderGiven) -> Encounter:
    if event.order == "not_now":
        return replace(state, waived=state.waived | dict.fromkeys(event.who, (state.round, state.actor or 0)))
    waived = {who: turn for who, turn in state.waived.items() if who not in event.who}
    return replace(_with_each(state, event.who, standing_order=event.order), waived=waived)


@applies
def _noted(state: Encounter, event: ev.Noted) -> Encounter:
    return replace(state, remarks=(*state.remarks, event.text))


@applies
def _placed(state: Encounter, event: ev.Placed) -> Encounter:
    order = [place for place in state.order if place.who != event.place.who]
    order.insert(event.index, event.place)
    return replace(state, order=tuple(order))


@applies
def _joined(state: Encounter, event: ev.Joined) -> Encounter:
    joiner = state.combatants[event.who]
    if (duel := state.duel) and joiner.id not in duel.fighters:
        state = replace(state, duels=(*state.duels[:-1], replace(duel, fighters=(*duel.fighters, joiner.id))))
    return with_combatant(state, replace(joiner, reserve=False, hidden=state.stays_hidden(joiner)))


@applies
def _round_started(state: Encounter, event: ev.RoundStarted) -> Encounter:
    return in_new_round(state, event.number)


@applies
def _round_corrected(state: Encounter, event: ev.RoundCorrected) -> Encounter:
    shift = event.number - state.round
    cues = {key: replace(cue, last_round=max(0, cue.last_round + shift)) for key, cue in state.cues.items()}
    return replace(state, round=event.number, cues=cues)


@applies
def _place_passed(state: Encounter, event: ev.PlacePassed) -> Encounter:
    holder = state.combatants.get(event.who)
    if holder and holder.status == "dying":
        clock = state.clocks.get(holder.id, Clock())
        state = replace(state, clocks={**state.clocks, holder.id: replace(clock, rounds=clock.rounds + 1)})
    return replace(state, passed=state.passed | {event.who}, delayed=state.delayed - {event.who})


@applies
def _turn_started(state: Encounter, event: ev.TurnStarted) -> Encounter:
    serial = state.turns_taken + 1
    turns = (*state.turns, Turn(event.who, serial, event.stealthy))
    return replace(
        state,
        turns=turns,
        turns_taken=serial,
        passed=state.passed | {event.who},
        acted=state.acted | {event.who},
        delayed=state.delayed - {event.who},
    )


@applies
def _turn_ended(state: Encounter, event: ev.TurnEnded) -> Encounter:
    unit = one.unit if (one := state.combatants.get(event.who)) else event.who
    return replace(state, turns=state.turns[:-1], ended=state.turns[-1] if state.turns else None, ended_unit=unit)


@applies
def _attack_rolled(state: Encounter, event: ev.AttackRolled) -> Encounter:
    swing = event.swing
    if swing.counter:
        return state
    return after_swing(state if swing.area else with_aim(state, swing.attacker, swing.target), swing)


def after_swing(state: Encounter, swing: ev.Swing) -> Encounter:
    """What it leaves of the turn."""
    stealthy = state.turns[-1].stealthy and not swing.stealthy
    if swing.free:
        if swing.part is None:
            state = _with_free_use(state, swing.attacker, swing.weapon)
        return replace(state, turns=(*state.turns[:-1], replace(state.turns[-1], stealthy=stealthy)))
    return _with_series(state, swing.attacker, Series(swing.length, swing.blow), stealthy)


@applies
def _series_broken(state: Encounter, event: ev.SeriesBroken) -> Encounter:
    turn = state.turns[-1]
    return _with_series(state, event.who, replace(turn.series[event.who], broken=True), turn.stealthy)


@applies
def _reaction_changed(state: Encounter, event: ev.ReactionChanged) -> Encounter:
    return with_combatant(state, replace(state.combatants[event.who], reaction=event.reaction))


@applies
def _fumbled(state: Encounter, event: ev.Fumbled) -> Encounter:
    fumbler = state.combatants[event.who]
    if event.mishap != "dropped_weapon" or event.text in fumbler.dropped:
        return state
    return with_combatant(state, replace(fumbler, dropped=(*fumbler.dropped, event.text)))


@applies
def _damaged(state: Encounter, event: ev.Damaged) -> Encounter:
    hurt = state.combatants[event.who]
    return with_combatant(state, replace(hurt, health=event.health, temporary=max(0, hurt.temporary - event.absorbed)))


@applies
def _healed(state: Encounter, event: ev.Healed) -> Encounter:
    return with_combatant(state, replace(state.combatants[event.who], health=event.health))


@applies
def _status_changed(state: Encounter, event: ev.StatusChanged) -> Encounter:
    return with_status(state, replace(state.combatants[event.who], status=event.status))


@applies
def _effect_added(state: Encounter, event: ev.EffectAdded) -> Encounter:
    bearer = state.combatants[event.who]
    effects = {effect.id: effect for effect in (*bearer.effects, event.effect)}
    state = with_combatant(state, replace(bearer, effects=tuple(effects.values())))
    own = {event.effect.id}
    secret = state.secret_effects | own if event.effect.secret else state.secret_effects - own
    return replace(state, next_id=max(state.next_id, event.effect.id + 1), secret_effects=secret)


@applies
def _effect_ticked(state: Encounter, event: ev.EffectTicked) -> Encounter:
    bearer = state.combatants[event.who]
    effects = tuple(
        replace(effect, duration=replace(effect.duration, left=event.left))
        if effect.id == event.effect and effect.duration
        else effect
        for effect in bearer.effects
    )
    return with_combatant(state, replace(bearer, effects=effects))


@applies
def _effect_ended(state: Encounter, event: ev.EffectEnded) -> Encounter:
    bearer = state.combatants[event.who]
    effects = tuple(effect for effect in bearer.effects if effect.id != event.effect.id)
    return with_combatant(state, replace(bearer, effects=effects))


@applies
def _fight_resumed(state: Encounter, event: ev.FightResumed) -> Encounter:
    return replace(state, ending=None)


@applies
def _ability_used(state: Encounter, event: ev.AbilityUsed) -> Encounter:
    if event.opponent is not None:
        state = with_aim(state, event.who, event.opponent)
    if not state.turns:
        return state
    state = replace(state, tried=state.tried.union((event.who, event.name, who) for who in event.targets))
    if event.free:
        return _with_free_use(state, event.who, event.name)
    return _with_series(state, event.who, Series(1, 1), state.turns[-1].stealthy)


@applies
def _temporary_gained(state: Encounter, event: ev.TemporaryGained) -> Encounter:
    return with_combatant(state, replace(state.combatants[event.who], temporary=event.temporary))


@applies
def _delayed(state: Encounter, event: ev.Delayed) -> Encounter:
    who = {event.who}
    return replace(state, turns=state.turns[:-1], passed=state.passed - who, delayed=state.delayed | who)


@applies
def _corrected(state: Encounter, event: ev.Corrected) -> Encounter:
    return with_combatant(state, replace(state.combatants[event.who], health=event.health, temporary=event.temporary))


@applies
def _cues_changed(state: Encounter, event: ev.CuesChanged) -> Encounter:
    cues = {cue.id: cue for cue in event.cues}
    return replace(state, cues=cues, next_id=id_after(state, cues))


@applies
def _cue_fired(state: Encounter, event: ev.CueFired) -> Encounter:
    cue = state.cues[event.cue]
    fired = replace(cue, fired=cue.fired + 1, last_round=event.round, open=True)
    return replace(state, cues={**state.cues, cue.id: fired})


@applies
def _cue_closed(state: Encounter, event: ev.CueClosed) -> Encounter:
    return replace(state, cues={**state.cues, event.cue: replace(state.cues[event.cue], open=False)})
