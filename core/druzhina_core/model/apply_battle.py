"""How the events of a mass battle, and of its duels, change state."""

from typing import Any

from msgspec.structs import replace

from druzhina_core.model import events as ev
from druzhina_core.model.apply import applies, apply, id_after, in_new_round, with_combatant, with_status
from druzhina_core.model.battle import BattleTurn, Blow
from druzhina_core.model.combatant import Wound
from druzhina_core.model.encounter import Encounter


def _with_turn(state: Encounter, **changes: Any) -> Encounter:
    turns = state.battle.turns
    return replace(state, battle=replace(state.battle, turns=(*turns[:-1], replace(turns[-1], **changes))))


def _with_guard(state: Encounter, who: int, guard: int, **changes: Any) -> Encounter:
    guards = tuple(replace(one, **changes) if one.id == guard else one for one in state.combatants[who].bodyguards)
    return with_combatant(state, replace(state.combatants[who], bodyguards=guards))


@applies
def _armies_changed(state: Encounter, event: ev.ArmiesChanged) -> Encounter:
    armies = {army.id: army for army in event.armies}
    return replace(state, battle=replace(state.battle, armies=armies), next_id=id_after(state, armies))


@applies
def _bodyguards_changed(state: Encounter, event: ev.BodyguardsChanged) -> Encounter:
    state = with_combatant(state, replace(state.combatants[event.who], bodyguards=event.bodyguards))
    return replace(state, next_id=id_after(state, (guard.id for guard in event.bodyguards)))


@applies
def _battle_turn_started(state: Encounter, event: ev.BattleTurnStarted) -> Encounter:
    return replace(state, battle=replace(state.battle, turns=(*state.battle.turns, BattleTurn()), outcome=None))


@applies
def _hero_rolled(state: Encounter, event: ev.HeroRolled) -> Encounter:
    state = _with_turn(state, rolls={**state.battle.turns[-1].rolls, event.roll.who: event.roll})
    return replace(state, battled=state.battled | {event.roll.who})


@applies
def _bodyguard_hit(state: Encounter, event: ev.BodyguardHit) -> Encounter:
    guard = event.bodyguard
    state = _with_guard(state, event.who, guard.id, hit_in_turn=len(state.battle.turns))
    if guard.link is not None:
        state = with_combatant(state, replace(state.combatants[guard.link], shielded=True))
    return _with_turn(state, blows=(*state.battle.turns[-1].blows, Blow(event.who, guard.name)))


@applies
def _wound_rolled(state: Encounter, event: ev.WoundRolled) -> Encounter:
    if event.severity:
        wounded = state.combatants[event.who]
        state = with_combatant(state, replace(wounded, wounds=(*wounded.wounds, Wound(event.severity, event.location))))
    return _with_turn(
        state, blows=(*state.battle.turns[-1].blows, Blow(event.who, None, event.severity, event.location))
    )


@applies
def _armies_rolled(state: Encounter, event: ev.ArmiesRolled) -> Encounter:
    return _with_turn(state, armies={roll.army: roll for roll in event.rolls}, winner=event.winner)


@applies
def _army_weakened(state: Encounter, event: ev.ArmyWeakened) -> Encounter:
    battle, losses = state.battle, state.battle.turns[-1].losses
    armies = {**battle.armies, event.army: replace(battle.armies[event.army], strength=event.strength)}
    state = replace(state, battle=replace(battle, armies=armies))
    return _with_turn(state, losses={**losses, event.army: losses.get(event.army, 0) + event.loss})


@applies
def _battle_ended(state: Encounter, event: ev.BattleEnded) -> Encounter:
    combatants = {who: replace(one, shielded=False) if one.shielded else one for who, one in state.combatants.items()}
    return replace(state, combatants=combatants, battle=replace(state.battle, outcome=event.outcome))


@applies
def _fate_rolled(state: Encounter, event: ev.FateRolled) -> Encounter:
    state = _with_guard(state, event.who, event.bodyguard.id, fate=event.face)
    if event.borne is None:
        return state
    linked = state.combatants[event.bodyguard.link or 0]
    if event.borne == "death":
        return with_status(state, replace(linked, status="dead", health=0))
    return with_combatant(state, replace(linked, wounds=(*linked.wounds, Wound(event.face))))


@applies
def _duel_started(state: Encounter, event: ev.DuelStarted) -> Encounter:
    return replace(state, duels=(*state.duels, event.duel))


@applies
def _duel_ended(state: Encounter, event: ev.DuelEnded) -> Encounter:
    """`turns_taken` stays, so that no turn of the next duel inherits a question from this one."""
    cues = {key: replace(cue, last_round=0) for key, cue in state.cues.items()}  # The next duel counts from 1.
    state = replace(state, battle=replace(state.battle, duel_ended_in=len(state.battle.turns)))
    return replace(in_new_round(state, 0), duels=(*state.duels[:-1], event.duel), order=(), turns=(), cues=cues)


@applies
def _duel_amended(state: Encounter, event: ev.DuelAmended) -> Encounter:
    duels = list(state.duels)
    duels[event.index] = replace(duels[event.index], fallen=event.fallen)
    return replace(state, duels=tuple(duels))


@applies
def _duel_rewarded(state: Encounter, event: ev.DuelRewarded) -> Encounter:
    bonuses = {**state.battle.duel_bonuses, event.index: event.bonus}
    return replace(state, battle=replace(state.battle, duel_bonuses=bonuses))


@applies
def _battle_numbers_given(state: Encounter, event: ev.BattleNumbersGiven) -> Encounter:
    """As an edit, so that the results take them home."""
    one = state.combatants[event.who]
    sheet = replace(one.sheet, skill=event.skill, armour=event.armour, unconfirmed=False)
    return apply(state, ev.Edited(replace(one, sheet=sheet)))
