"""Cues: when they fire, and the reserves that they bring (T11)."""

from collections.abc import Iterable

from msgspec.structs import replace

from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import FALLEN
from druzhina_core.model.cue import Cue
from druzhina_core.model.encounter import Encounter
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.fight.initiative import bring_in


def set_cue(table: Table, command: cmd.SetCue) -> None:
    state, cue = table.state, replace(command.cue, text=command.cue.text.strip())
    if not (cue.text or cue.brings):
        raise Refusal(Reason.TEXT_NEEDED)
    if cue.when in ("half", "falls") and cue.who not in state.combatants:
        raise Refusal(Reason.NOBODY_SELECTED)
    if cue.when in ("round", "battle_turn") and cue.number < 1:
        raise Refusal(Reason.OUT_OF_RANGE, field="number", bound="≥ 1")
    for one in map(state.get, cue.brings):
        if state.stage == "prep" and not one.reserve:
            table.emit(ev.Edited(replace(one, reserve=True)))
    old = _cue(state, cue.id) if cue.id else None
    if old and (old.when, old.number, old.who) == (cue.when, cue.number, cue.who):
        cue = replace(cue, fired=old.fired, last_round=old.last_round, open=old.open)
    else:  # A new moment is waited for afresh.
        cue = replace(cue, id=cue.id or state.next_id, fired=0, last_round=max(0, state.round - 1), open=False)
    if cue != old:
        table.emit(ev.CuesChanged(tuple({**state.cues, cue.id: cue}.values())))


def remove_cue(table: Table, command: cmd.RemoveCue) -> None:
    gone = _cue(table.state, command.cue)
    table.emit(ev.CuesChanged(tuple(cue for cue in table.state.cues.values() if cue is not gone)))


def fire_cue(table: Table, command: cmd.FireCue) -> None:
    if table.state.stage != "running":
        raise Refusal(Reason.ALREADY_ENDED if table.state.ending else Reason.NOT_STARTED)
    table.emit(ev.CueFired(_cue(table.state, command.cue).id, table.state.round))


def close_cues(table: Table, command: cmd.CloseCues) -> None:
    cues = [_cue(table.state, cue) for cue in command.cues]
    for cue in cues:
        if not cue.open:
            fire_cue(table, cmd.FireCue(cue.id))
        table.emit(ev.CueClosed(cue.id))
    if not command.bring:
        return
    state = table.state
    # A battle has no order to join, and what its turn brings stays out of a duel.
    for who in waiting_for(
        state, (cue for cue in cues if not state.fighting or (state.duel and cue.when == "battle_turn"))
    ):
        one = state.combatants[who]
        table.emit(ev.Edited(replace(one, reserve=False, hidden=state.stays_hidden(one))))
    bring_in(table, waiting_for(table.state, cues))


def fire_due(table: Table) -> None:
    state = table.state
    for cue in state.cues.values() if state.stage == "running" else ():
        if in_round := _due_in(state, cue):
            table.emit(ev.CueFired(cue.id, in_round))


def _due_in(state: Encounter, cue: Cue) -> int:
    """The round for which it fires now, counting a battle as one; 0 if it does not."""
    if cue.when == "initiative":
        place = state.place_of(state.turns[0].who) if state.turns else None
        reached = state.round if place and place.score <= cue.number else state.round - 1
        return reached if reached > cue.last_round else 0  # One lower than everybody comes up as the round ends.
    watched = state.combatants.get(cue.who or 0)
    due = {
        "round": state.round >= cue.number,
        "battle_turn": len(state.battle.turns) >= cue.number,
        "half": watched and 2 * watched.health <= watched.sheet.max_health,
        "falls": watched and watched.status in FALLEN,
        "hand": False,
    }[cue.when]
    return max(1, state.round) if due and not cue.fired else 0


def waiting_for(state: Encounter, cues: Iterable[Cue]) -> list[int]:
    """Those whom these cues would still bring."""
    named = dict.fromkeys(who for cue in cues for who in cue.brings)
    return [who for who in named if (one := state.combatants.get(who)) and one.reserve and one.status == "active"]


def open_cues(state: Encounter) -> list[Cue]:
    return [cue for cue in state.cues.values() if cue.open and state.stage == "running"]


def reinforcements(state: Encounter) -> list[Cue]:
    """Cues that still have someone to bring. Those of a battle's turns are no part of a duel."""
    cues = (cue for cue in state.cues.values() if not (state.duel and cue.when == "battle_turn"))
    return [cue for cue in cues if (cue.open or not cue.fired) and waiting_for(state, [cue])]


def _cue(state: Encounter, cue: int) -> Cue:
    if cue not in state.cues:
        raise Refusal(Reason.NO_SUCH_CUE)
    return state.cues[cue]
