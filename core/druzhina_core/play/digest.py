"""An encounter in brief. The file keeps these beside the journal, so the chronicle and the search replay nothing."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.model.combatant import Combatant, Status, Wound
from druzhina_core.model.encounter import Encounter, EndReason
from druzhina_core.model.sheet import fold
from druzhina_core.rules.base.winners import winners
from druzhina_core.rules.results.membership import lasts
from druzhina_core.rules.results.rewards import for_the_record
from druzhina_core.rules.results.treasure import is_taken

AT_LARGE: tuple[Status, ...] = ("captured", "fled")
_NUMBER = re.compile(r" [0-9]+$")


class Fate(Struct, frozen=True):
    """Of one character, or of identical copies."""

    name: str
    status: Status
    count: int = 1


class Hurt(Struct, frozen=True):
    """What the encounter did to one of the players' own."""

    name: str
    status: Status
    wounds: tuple[Wound, ...]
    guards: tuple[tuple[str, int], ...]  # Each that was hit, with the die of their fate.


class DuelTold(Struct, frozen=True):
    sides: tuple[tuple[str, ...], ...]
    winners: tuple[str, ...]


class Digest(Struct, frozen=True, kw_only=True):
    rounds: int
    battle_turns: int
    reason: EndReason
    victors: tuple[str, ...]  # Sides, or an army.
    note: str
    duels: tuple[DuelTold, ...]
    foes: tuple[Fate, ...]
    ours: tuple[Hurt, ...]
    settles: tuple[str, ...] = ()  # Loose ends of earlier encounters, whose people took part in this one.


def digest_of(
    state: Encounter, sees: Callable[[int], bool] = lambda who: True, saw_in_duel: Sequence[Callable[[int], bool]] = ()
) -> Digest | None:
    """None until it is over. For the players, `sees` and `saw_in_duel` say who may be named."""
    ending, outcome = state.ending, state.battle.outcome
    if ending is None:
        return None
    in_sight = [one for one in state.combatants.values() if sees(one.id)]
    seen = for_the_record(state, in_sight)
    known = {one.side for one in in_sight} | {army.side for army in state.battle.armies.values() if state.battle.turns}
    army = state.battle.armies.get(outcome.winner or 0) if outcome else None
    duels = (_duel(state, index, saw_in_duel[index] if saw_in_duel else sees) for index in range(len(state.duels)))
    hurts = (_hurt(state, one) for one in seen if state.is_ours(one))
    return Digest(
        rounds=state.round,
        battle_turns=len(state.battle.turns),
        reason=ending.reason,
        victors=(army.name,) if army else tuple(state.sides[side].name for side in ending.winners if side in known),
        note=ending.note or (outcome.note if outcome else ""),
        duels=tuple(one for one in duels if one.sides),
        foes=_fates(one for one in seen if not state.is_ours(one) and one.status != "active"),
        ours=tuple(one for one in hurts if one.status != "active" or one.wounds or one.guards),
        settles=tuple(dict.fromkeys(one.loose_end for one in seen if one.loose_end and not one.reserve)),
    )


def _kind(one: Combatant) -> str:
    """Numbered copies go by their group's name, or else by their sheet's."""
    return (one.group or one.sheet.name) if _NUMBER.sub("", one.name) == one.sheet.name else one.name


def _fates(characters: Iterable[Combatant]) -> tuple[Fate, ...]:
    counts = Counter((_kind(one), one.status) for one in characters)
    return tuple(Fate(name, status, count) for (name, status), count in counts.items())


def new_wounds(state: Encounter, one: Combatant) -> tuple[Wound, ...]:
    brought = state.arrived[one.id].vitals.wounds if one.id in state.arrived else ()
    return tuple((Counter(one.wounds) - Counter(brought)).elements())


def _hurt(state: Encounter, one: Combatant) -> Hurt:
    before = state.arrived[one.id].vitals if one.id in state.arrived else None
    guards = tuple((guard.name, guard.fate) for guard in one.bodyguards if guard.fate and guard.link is None)
    status = "active" if before and before.status == one.status else one.status
    return Hurt(one.name, status, new_wounds(state, one), guards)


def _duel(state: Encounter, index: int, sees: Callable[[int], bool]) -> DuelTold:
    duel = state.duels[index]
    sides: dict[int, tuple[str, ...]] = {}
    for one in (state.combatants[who] for who in duel.fighters if who in state.combatants and sees(who)):
        sides[one.side] = (*sides.get(one.side, ()), one.name)
    won = winners(state, index) if (duel.ending and duel.ending.winners) or index in state.results.duel_winners else []
    return DuelTold(tuple(sides.values()), tuple(one.name for one in won if sees(one.id)))


def _at_large(state: Encounter) -> list[Combatant]:
    """The party's own are on its page instead."""
    everyone = for_the_record(state, state.combatants.values()) if state.ending else []
    return [one for one in everyone if one.status in AT_LARGE and not lasts(state, one)]


def loose_ends(state: Encounter) -> tuple[Fate, ...]:
    return _fates(_at_large(state))


def as_left(state: Encounter, fate: Fate) -> tuple[Combatant, ...]:
    """Without what the winners took from a captive."""
    found = (one for one in _at_large(state) if (fold(_kind(one)), one.status) == (fold(fate.name), fate.status))
    stripped = fate.status == "captured" and state.rules.rewards
    return tuple(
        replace(one, sheet=replace(one.sheet, inventory=())) if stripped and is_taken(state, one.id) else one
        for one in found
    )


def mentions(state: Encounter) -> list[str]:
    """All that a search should find in it, besides its title and notes."""
    found = [
        state.story,
        *state.remarks,
        *(cue.text for cue in state.cues.values()),
        state.ending.note if state.ending else "",
    ]
    for one in state.combatants.values():
        found += _kind(one), one.sheet.name, one.group, one.alias, *(guard.name for guard in one.bodyguards)
        if not one.member:  # The party's own items are found on its page.
            found += (item.name for item in one.sheet.inventory)
    found += (text for one in state.treasure.values() for text in (one.name, one.place))
    return [text for text in dict.fromkeys((*found, *state.results.drops.values())) if text]
