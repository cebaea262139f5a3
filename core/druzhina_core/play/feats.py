"""What each of the party did and suffered in one encounter, and what that adds up to over many."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeAlias

from msgspec import Struct

from druzhina_core.model import events as ev
from druzhina_core.model.apply import Happening, walk
from druzhina_core.model.combatant import DEAD, FALLEN, Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.play.digest import new_wounds
from druzhina_core.play.figures import Corrections, corrections
from druzhina_core.play.journal import Entry
from druzhina_core.play.statistics import statistics
from druzhina_core.rules.battle.bodyguards import MORTAL, name_of

Witness: TypeAlias = Callable[[Sequence[Happening]], Sequence[Happening]]


class BestBlow(Struct, frozen=True):
    amount: int
    target: str
    weapon: str | None  # None for damage that the GM typed in.


class Feats(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Of one member in one encounter."""

    battle: bool = False
    felled: int = 0
    blow: BestBlow | None = None
    falls: int = 0
    wounds: int = 0
    guards: tuple[str, ...] = ()  # Who died for them.


class Career(Struct, frozen=True, kw_only=True):
    """A hero's record. Each title is that of an encounter."""

    fights: int
    battles: int
    felled: int
    blow: tuple[BestBlow, str] | None
    falls: int
    wounds: int
    guards: tuple[tuple[str, str], ...]


def careers_from(encounters: Iterable[tuple[str, Mapping[str, Feats]]]) -> dict[str, Career]:
    """From titles and feats, oldest first: of two equal blows, the first stays the best."""
    titled: dict[str, list[tuple[Feats, str]]] = {}
    for title, feats in encounters:
        for member, own in feats.items():
            titled.setdefault(member, []).append((own, title))
    return {member: _career(own) for member, own in titled.items()}


def _career(titled: Sequence[tuple[Feats, str]]) -> Career:
    feats = [one for one, _ in titled]
    blows = ((one.blow, title) for one, title in titled if one.blow)
    return Career(
        fights=sum(not one.battle for one in feats),
        battles=sum(one.battle for one in feats),
        felled=sum(one.felled for one in feats),
        blow=max(blows, key=lambda pair: pair[0].amount, default=None),
        falls=sum(one.falls for one in feats),
        wounds=sum(one.wounds for one in feats),
        guards=tuple((name, title) for one, title in titled for name in one.guards),
    )


def feats_of(state: Encounter, entries: Sequence[Entry], witnessed: Witness = lambda step: step) -> dict[str, Feats]:
    """By member, once the results are applied: only the payout knows who is who.

    For the players, `state` has the names that they know, and `witnessed` is what they saw of a step.
    """
    if not state.results.paid:
        return {}
    seen: list[Happening] = []
    best: dict[int | None, BestBlow] = {}
    then, corrected = Encounter(), corrections(entries)
    for position, entry in enumerate(entries):
        if step := list(walk(then, entry.events)):
            then, known = step[-1][2], witnessed(step)
            seen += known
            for by, blow in _blows(state, step, _hits(known), position, corrected):
                if blow.amount > (best[by].amount if by in best else 0):
                    best[by] = blow
    foes, falls = {who for who, _ in _hits(seen)}, _falls(seen)
    felled = Counter(by for victim, by in statistics(seen).felled_by.items() if victim in foes)
    paid = ((change.member, state.combatants.get(change.who)) for change in state.results.paid.changes)
    return {
        member: Feats(
            battle=bool(state.battle.turns),
            felled=felled[one.id],
            blow=best.get(one.id),
            falls=max(falls[one.id], int(one.status in FALLEN and not _came(state, one, FALLEN))),
            wounds=len(new_wounds(state, one)),
            guards=tuple(name_of(state, guard) for guard in one.bodyguards if guard.fate >= MORTAL),
        )
        for member, one in paid
        if one and not (one.reserve or (one.status in DEAD and _came(state, one, DEAD)))
    }


def _came(state: Encounter, one: Combatant, statuses: Sequence[str]) -> bool:
    return one.id in state.arrived and state.arrived[one.id].vitals.status in statuses


def _hits(happenings: Iterable[Happening]) -> set[tuple[int, int | None]]:
    """Each foe who was hurt, and by whom."""
    hurt = ((event, then) for event, then, _ in happenings if isinstance(event, ev.Damaged) and then.stage != "prep")
    return {(event.who, event.by) for event, then in hurt if _is_of_a_foe(event, then)}


def _is_of_a_foe(event: ev.Damaged, then: Encounter) -> bool:
    """Hurting one of the players' own, or of their allies, is no feat."""
    side, by = then.combatants[event.who].side, then.combatants.get(event.by or 0)
    return not then.sides[side].players and (by is None or then.at_odds(by.side, side))


def _blows(
    state: Encounter,
    step: Sequence[Happening],
    hits: set[tuple[int, int | None]],
    position: int,
    corrected: Corrections,
) -> Iterator[tuple[int | None, BestBlow]]:
    """What a condition deals is no blow."""
    weapons: dict[int | None, str] = {}
    for index, (event, _, _) in enumerate(step):
        if isinstance(event, ev.AttackRolled):
            weapons[event.swing.attacker] = event.swing.weapon
        elif isinstance(event, ev.AbilityUsed):
            weapons[event.who] = event.name
        elif isinstance(event, ev.Damaged) and not event.effect and (event.who, event.by) in hits:
            amount = corrected.get((position, index), event.amount)
            yield event.by, BestBlow(amount, state.name_of(event.who), weapons.get(event.by))


def _falls(happenings: Iterable[Happening]) -> Counter[int]:
    """One that a correction has taken back never was."""
    falls = Counter[int]()
    for event, before, _ in happenings:
        if isinstance(event, ev.StatusChanged) and before.stage != "prep":
            falls[event.who] += event.status in FALLEN and before.combatants[event.who].status not in FALLEN
        elif isinstance(event, ev.Corrected) and before.combatants[event.who].health == 0 < event.health:
            falls[event.who] = max(0, falls[event.who] - 1)
    return falls
