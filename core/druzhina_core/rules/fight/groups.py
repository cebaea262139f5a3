"""Groups (G4). Each member keeps a place and a turn of their own, and these stand side by side."""

from collections.abc import Collection, Sequence
from itertools import chain, count

from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import NameGroup, SetGroup
from druzhina_core.model.encounter import Encounter, Place
from druzhina_core.model.limits import with_suffix
from druzhina_core.model.sheet import fold
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.arguments import named, selected
from druzhina_core.rules.base.table import Table


def set_group(table: Table, command: SetGroup) -> None:
    chosen = selected(table, command.who)
    if not command.together:
        if leaving := tuple(one.id for one in chosen if one.group):
            table.emit(ev.Grouped(leaving, ""))
        return
    kinds = gathered(table.state, chosen)
    if not kinds:
        raise Refusal(Reason.NO_COPIES)
    for copies in kinds:
        name = next((one.group for one in copies if one.group), "") or free_name(table.state, copies[0])
        newcomers = tuple(one.id for one in copies if one.group != name)
        table.emit(ev.Grouped(newcomers, name))
        close_ranks(table, newcomers)


def gathered(state: Encounter, chosen: Sequence[Combatant]) -> list[list[Combatant]]:
    """The sets of copies that these would bring together. One alone, or one group, gathers all their copies."""
    if len({one.unit for one in chosen}) == 1:
        chosen = [one for one in state.in_order() if _kind(one) == _kind(chosen[0])]
    kinds: dict[object, list[Combatant]] = {}
    for one in chosen:
        kinds.setdefault(_kind(one), []).append(one)
    return [copies for copies in kinds.values() if len({one.unit for one in copies}) > 1]


def _kind(one: Combatant) -> object:
    return one.side, fold(one.sheet.name), one.reserve, one.hidden


def group_for(state: Encounter, newcomer: Combatant, *, alone: bool) -> str:
    """Several are a band of their own. One who is added alone while preparing joins the group of their like."""
    alike = (one.group for one in state.combatants.values() if one.group and _kind(one) == _kind(newcomer))
    return (alone and not state.round and next(alike, "")) or free_name(state, newcomer)


def free_name(state: Encounter, member: Combatant) -> str:
    taken, name = {one.group for one in state.members(member.side)}, member.sheet.name
    return next(one for one in chain([name], (with_suffix(name, f" ({n})") for n in count(2))) if one not in taken)


def name_group(table: Table, command: NameGroup) -> None:
    state, name = table.state, named(command.name)
    members = state.unit_of(command.who)
    if not members[0].group:
        raise Refusal(Reason.NO_COPIES)
    if name != members[0].group and any(one.group == name for one in state.members(members[0].side)):
        raise Refusal(Reason.GROUP_NAME_TAKEN, name=name)
    table.emit_if_new(ev.Grouped(tuple(one.id for one in members), name))


def placed_with(state: Encounter, who: int) -> list[int]:
    """Those of their group who have a place, in order. Without a group, they alone."""
    return [place.who for place in state.order if state.together(place.who, who)]


def span_of(order: Sequence[Place], members: Sequence[int]) -> tuple[int, int]:
    """The index of the first of them, and that past the last."""
    indexes = [index for index, place in enumerate(order) if place.who in members]
    return indexes[0], indexes[-1] + 1


def seat(table: Table, members: Sequence[int], score: int, index: int, *, by_gm: bool = False) -> None:
    """Side by side, at that index of the order of all the others. The first is placed, and the rest follow."""
    others = [place.who for place in table.state.order if place.who not in members]
    without_first = [place.who for place in table.state.order if place.who != members[0]]
    at = without_first.index(others[index - 1]) + 1 if index else 0
    table.emit(ev.Placed(Place(members[0], score), at, by_gm))
    close_ranks(table, members[1:])


def close_ranks(table: Table, moving: Collection[int] = ()) -> None:
    """Each group closes up at the place of its first member who is not `moving`. By T9 no turn is gained or lost."""
    state = table.state
    units: dict[object, list[Place]] = {}
    for place in sorted(state.order, key=lambda place: place.who in moving):
        one = state.combatants.get(place.who)
        units.setdefault(one.unit if one else place.who, []).append(place)
    if len(units) < len(state.order):
        index = {place.who: at for at, place in enumerate(state.order)}
        ranks = sorted(units.values(), key=lambda places: index[places[0].who])
        order = tuple(Place(place.who, places[0].score) for places in ranks for place in places)
        if order != state.order:
            table.emit(ev.OrderSet(order))
