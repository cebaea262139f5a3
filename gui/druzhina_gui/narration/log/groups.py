"""G4: within one step, a group has one turn, and members to whom the same things happen are told of as one.

So are all who are added in one step.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence

from msgspec.structs import replace

from druzhina_core.model import events as ev
from druzhina_core.model.apply import Happening
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_gui.narration.labels.copies import alike, group_name
from druzhina_gui.narration.pieces import plain

# An event to tell, and all that it stands for if it stands for several.
Merged = tuple[Happening, Sequence[Happening]]


def subject_of(happening: Happening) -> Combatant | None:
    event, before, after = happening
    if isinstance(event, ev.Added | ev.Edited):
        return event.combatant
    who = getattr(event, "who", None)
    return (after.combatants.get(who) or before.combatants.get(who)) if isinstance(who, int) else None


def place_name(who: int, state: Encounter) -> str:
    """A place in the order is a whole group's."""
    one = state.combatants.get(who)
    return (one.group if one else "") or state.name_of(who)


def place_names(who: Iterable[int], state: Encounter) -> str:
    """Of those who share a roll for initiative."""
    units = alike(map(state.get, who), lambda one: one.unit)
    return ", ".join(plain(group_name(members, numbers=False)) for members in units)


def as_one(happenings: Iterable[Happening], *, worked: bool) -> list[Merged]:
    """The first of several speaks for all, under their common name. With `worked`, their dice must be the same too."""
    step = list(_turns_as_one(happenings))
    swings = (event.swing for event, _, _ in step if isinstance(event, ev.AttackRolled))
    apart = {who for swing in swings for who in (swing.attacker, swing.target)}
    apart |= {event.who for event, _, _ in step if isinstance(event, ev.AbilityUsed)}
    stories: dict[tuple[Hashable, bool, int], list[tuple[int, Hashable]]] = {}
    added = {event.combatant.id for event, _, _ in step if isinstance(event, ev.Added)}
    for index, happening in enumerate(step):
        one, arrives = subject_of(happening), isinstance(happening[0], ev.Added | ev.Joined)
        in_company = one and (one.group or (arrives and one.id in added))
        if one and in_company and one.id not in apart and (gist := _gist(happening, worked)):
            stories.setdefault((one.unit if one.group else one.side, arrives, one.id), []).append((index, gist))
    bands: dict[Hashable, list[list[int]]] = {}
    for (unit, _, _), story in stories.items():
        bands.setdefault((unit, *(gist for _, gist in story)), []).append([index for index, _ in story])
    merged: dict[int, Merged] = {index: (happening, ()) for index, happening in enumerate(step)}
    for band in (band for band in bands.values() if band[1:]):
        members = [one for story in band if (one := subject_of(step[story[0]]))]
        name = _name_of(members, step[band[0][0]])
        for first, *others in zip(*band, strict=True):
            merged[first] = _called(step[first], members[0].id, name), [step[index] for index in (first, *others)]
            for index in others:
                del merged[index]
    return list(merged.values())


def _turns_as_one(happenings: Iterable[Happening]) -> Iterator[Happening]:
    acting: Hashable = None
    for index, happening in enumerate(happenings):
        event, before, _ = happening
        if not index and before.actor in before.combatants:
            acting = before.combatants[before.actor].unit
        if isinstance(event, ev.RoundStarted):
            acting = None
        elif isinstance(event, ev.TurnStarted | ev.TurnResumed) and (one := subject_of(happening)):
            goes_on, acting = one.unit == acting, one.unit
            if one.group and goes_on:
                continue
            happening = _called(happening, one.id, one.group) if one.group else happening
        yield happening


def _gist(happening: Happening, worked: bool) -> Hashable:
    """Equal for events that read the same but for the name. None for those that are never merged."""
    event, before, _ = happening
    match event:
        case ev.Added():
            return ev.Added
        case ev.Edited():
            old, new = before.combatants.get(event.combatant.id), event.combatant
            if old and (old.name, old.alias) != (new.name, new.alias):
                return None
            return ev.Edited, *(_differences(old, new) if old else ())
        case ev.Damaged():
            parts = event.parts if worked else tuple((one.type, one.percents) for one in event.parts)
            return replace(event, who=0, health=0, parts=(), absorbed=event.absorbed * worked), parts
        case ev.Healed():
            return replace(event, who=0, health=0, roll=event.roll if worked else None)
        case ev.Checked():
            return replace(event, who=0, effect=0) if worked else (ev.Checked, event.skill, event.outcome)
        case ev.EffectAdded() | ev.EffectEnded() | ev.TurnSkipped():
            lasts = event.effect.duration
            lasts = replace(lasts, anchor=0) if lasts and lasts.anchor == event.who else lasts
            return type(event), replace(event.effect, id=0, duration=lasts)
        case ev.Delayed() | ev.Vanished():
            return type(event)
        case ev.Joined() | ev.Removed() | ev.StatusChanged() | ev.EffectIgnored() | ev.TemporaryGained():
            return replace(event, who=0)
    return None


def _differences(old: Combatant, new: Combatant) -> Iterator[Hashable]:
    for one, other in ((old, new), (old.sheet, new.sheet)):
        for field in one.__struct_fields__:
            if field != "sheet" and (was := getattr(one, field)) != (now := getattr(other, field)):
                yield field, was, now


def _name_of(members: Sequence[Combatant], first: Happening) -> str:
    """With their numbers, unless they are all of the group who were still in it."""
    event, before, _ = first
    if not members[0].group:  # They were only added together.
        return ", ".join(plain(group_name(copies)) for copies in alike(members, lambda one: None))
    told = {one.id for one in members}
    others = (one for one in before.combatants.values() if one.unit == members[0].unit and one.id not in told)
    some = not isinstance(event, ev.Added) and any(one.status == "active" for one in others)
    return plain(group_name(members, numbers=some))


def _called(happening: Happening, who: int, name: str) -> Happening:
    def renamed(state: Encounter) -> Encounter:
        if one := state.combatants.get(who):
            return replace(state, combatants={**state.combatants, who: replace(one, name=name)})
        return replace(state, removed={**state.removed, who: name})

    event, before, after = happening
    if isinstance(event, ev.Added | ev.Edited):
        event = replace(event, combatant=replace(event.combatant, name=name))
    return event, renamed(before), renamed(after)
