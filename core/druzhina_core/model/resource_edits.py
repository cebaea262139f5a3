"""Costs know a resource by its name, so they follow when it is renamed, and go when it is removed (S13)."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from druzhina_core.model.changes import changed
from druzhina_core.model.resources import Cost, Costs, Resource
from druzhina_core.model.sheet import Sheet


def successors(old: Sequence[Resource], new: Sequence[Resource]) -> dict[str, str | None]:
    """For each name that is gone, the new one that stands in its place, or None."""
    before, after = ([" ".join(one.name.split()) for one in resources] for resources in (old, new))
    in_place = dict(zip(before, after, strict=True)) if len(before) == len(after) else {}
    gone = (name for name in before if name not in after)
    return {name: None if in_place.get(name) in before else in_place.get(name) for name in gone}


def following(costs: Costs, names: Mapping[str, str | None]) -> Costs:
    return tuple(Cost(name, cost.amount) for cost in costs if (name := names.get(cost.name, cost.name)) is not None)


def changed_sheet(sheet: Sheet, changes: Mapping[str, Any]) -> Sheet:
    """Abilities that come with the changes are taken as they are."""
    new = changed(sheet, changes)
    if "abilities" in changes or not (names := successors(sheet.resources, new.resources)):
        return new
    return replace(new, abilities=tuple(replace(one, costs=following(one.costs, names)) for one in new.abilities))
