"""The deep check. A journal that may be damaged is read up to its last sound entry, and no other is ever saved."""

import re
from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct

from druzhina_core.dice.expression import Rolled
from druzhina_core.dice.notation import parse, parse_sum
from druzhina_core.dice.typed import check_faces
from druzhina_core.model import events as ev
from druzhina_core.model.apply import apply, apply_all
from druzhina_core.model.combatant import Effect
from druzhina_core.model.commands import ChangeHealth, Command
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.sheet import Sheet
from druzhina_core.model.treasure import Treasure
from druzhina_core.play.history import History
from druzhina_core.play.journal import Entry, decode
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.tidying import tidy_condition, tidy_sheet
from druzhina_core.rules.results.loot import any_die

# The fields of events that name a combatant, wherever they stand.
_PEOPLE = {"who", "attacker", "target", "victim", "initiator", "actor"}
_LARGEST = 10**13
_ONE_DIE = re.compile(r"1d([0-9]{1,12})")


class _Unsound(Exception):
    pass


UNSOUND = (_Unsound, Refusal, msgspec.DecodeError, RecursionError, LookupError, ValueError)


def salvage(texts: Iterable[str | bytes]) -> tuple[History, str]:
    """The sound entries from the start, and what is wrong with the next one, if there is one."""
    entries: list[Entry] = []
    state = Encounter()
    for text in texts:
        try:
            entry = decode(text)
            state = _after(state, entry)
        except UNSOUND as error:
            return History(entries), _cause(error)
        entries.append(entry)
    return History(entries), ""


def state_after(state: Encounter, entry: Entry) -> Encounter:
    """For an entry that is about to be saved. Refuses one that would cut the journal short when it is checked."""
    try:
        return _after(state, entry)
    except UNSOUND as error:
        if _is_sound(state):
            raise Refusal(Reason.UNSOUND_STEP, cause=_cause(error)) from error
    return apply_all(state, entry.events)  # The fault is older than this entry, and must not stop the game.


def _is_sound(state: Encounter) -> bool:
    try:
        _check_state(state)
    except _Unsound:
        return False
    return True


def _cause(error: Exception) -> str:
    return (error.reason.name.lower() if isinstance(error, Refusal) else f"{type(error).__name__}: {error}")[:120]


def _require(condition: object, what: str) -> None:
    if not condition:
        raise _Unsound(what)


def _after(state: Encounter, entry: Entry) -> Encounter:
    check_values(entry)
    _require(entry.move == "step" or not entry.events, "events outside a step")
    for event in entry.events:
        before, state = state, apply(state, event)
        _check_event(event, before, state)
    _require(state.sides, "no sides")
    if entry.events:
        _check_state(state)
    return state


def check_values(value: Any) -> None:
    """Raises one of UNSOUND for a value that no part of the app could have made."""
    if isinstance(value, Command):
        # It is kept as it was typed. Its rule tidies or refuses it whenever it runs, and takes only a roll on trust.
        check_values(value.roll if isinstance(value, ChangeHealth) else None)
    elif isinstance(value, Struct):
        if isinstance(value, Rolled):
            _check_roll(value)
        elif isinstance(value, Sheet):
            tidy_sheet(value)
        elif isinstance(value, Treasure):
            parse_sum(value.amount)
        elif isinstance(value, Effect) and value.name.strip():
            tidy_condition(value)
        for field in value.__struct_fields__:
            check_values(getattr(value, field))
    elif isinstance(value, tuple | list | frozenset | dict):
        for one in value.values() if isinstance(value, dict) else value:
            check_values(one)
    elif isinstance(value, int):
        _require(abs(value) < _LARGEST, "a huge number")


def _check_roll(rolled: Rolled) -> None:
    # The die of a long table of items has more sides than the notation allows.
    dice = any_die(int(one[1])) if (one := _ONE_DIE.fullmatch(rolled.dice)) else parse(rolled.dice)
    if rolled.faces:
        check_faces(rolled.faces, dice)
    _require(dice.is_pool or dice.low <= rolled.total <= dice.high, "a total that its dice cannot make")
    _require(rolled.faces or not dice.is_pool, "a pool without dice")


def _check_event(event: ev.Event, before: Encounter, after: Encounter) -> None:
    for part in (event, getattr(event, "swing", None), getattr(event, "roll", None)):
        for field in _PEOPLE.intersection(getattr(part, "__struct_fields__", ())):
            named = getattr(part, field)
            for who in named if isinstance(named, tuple) else (named,):
                _require(not who or who in before.combatants or who in before.removed, "an unknown combatant")
    match event:
        case ev.Edited() | ev.Arrived():
            _require(event.combatant.id in before.combatants, "an unknown combatant")
            _require(event.combatant.side in after.sides, "an unknown side")
        case ev.Added():
            _require(event.combatant.id not in before.combatants, "a combatant added twice")
        case ev.AttackRolled():
            _require(event.swing.bonus and event.swing.defence, "an attack without its terms")
            _require({event.swing.attacker, event.swing.target} <= before.combatants.keys(), "an unknown combatant")
        case ev.AbilityUsed():
            _require(set(event.targets) <= before.combatants.keys(), "an unknown combatant")
        case ev.Delayed():
            _require(event.who == before.actor, "a delay out of turn")
        case ev.DuelStarted():
            _require(before.duel is None and event.duel.ending is None, "an impossible duel")
        case ev.DuelEnded():
            _require(before.duel and event.duel.ending, "an impossible duel")
        case ev.DuelRewarded():
            _require(0 <= event.index < len(before.duels), "an impossible duel")
            _require(event.bonus.army in before.battle.armies, "an unknown army")
        case ev.TreasureCounted():
            _require(event.treasure in before.treasure, "unknown treasure")
        case ev.Retreated():
            _require(event.side in after.sides, "an unknown side")
        case ev.HeroRolled():
            _require(event.roll.pool and 0 <= event.roll.verdict.wounds <= len(event.roll.faces), "an impossible roll")
        case ev.WoundRolled():
            _require(0 <= event.severity <= 6, "an impossible wound")
        case ev.FateRolled():
            _require(1 <= event.face <= 6, "an impossible fate")
        case ev.ArmiesRolled():
            armies = {*(roll.army for roll in event.rolls), event.winner} - {None}
            _require(armies <= after.battle.armies.keys() and all(roll.pool for roll in event.rolls), "an unknown army")
        case ev.SidesChanged():
            _require(all(foe in after.sides for side in event.sides for foe in side.hostile_to), "an unknown side")


def _check_state(state: Encounter) -> None:
    sides = {one.side for one in state.combatants.values()} | {army.side for army in state.battle.armies.values()}
    _require(sides.union(state.ending.winners if state.ending else ()) <= state.sides.keys(), "an unknown side")
    _require(all(0 <= one.health <= one.sheet.max_health for one in state.combatants.values()), "impossible health")
    _require(len({place.who for place in state.order}) == len(state.order), "two places for one combatant")
    _require(state.round >= 0, "an impossible round")
