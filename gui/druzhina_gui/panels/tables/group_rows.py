"""Gathers the rows of a group's members into one (G4)."""

from collections import Counter
from collections.abc import Collection

from msgspec.structs import replace

from druzhina_core.model.encounter import Encounter
from druzhina_gui.panels.tables.fighters import Fighter


def group_row_ids(state: Encounter) -> dict[int, int]:
    """By member. A group's row has the negated id of its oldest member, so it outlasts deaths and renaming."""
    oldest: dict[object, int] = {}
    return {one.id: oldest.setdefault(one.unit, -one.id) for one in state.combatants.values() if one.group}


def with_groups(
    state: Encounter,
    rows: list[Fighter],
    unfolded: Collection[int],
    asked: Collection[int],
    apart: Collection[int],
    chosen: Collection[int],
) -> list[Fighter]:
    ids = group_row_ids(state)
    if not ids:
        return rows
    units: dict[int, list[Fighter]] = {}
    for row in rows:
        units.setdefault(row.id if row.id in apart else ids.get(row.id, row.id), []).append(row)
    shown: list[Fighter] = []
    sizes = Counter(ids.values())
    for key, members in units.items():
        if key > 0:
            shown += members
            continue
        first = next((row for row in members if row.one.standing), members[0])
        shown.append(
            replace(
                first,
                id=key,
                members=tuple(members),
                were=sizes[key],
                change=sum(row.change for row in members),
                fell=any(row.fell for row in members),
                follows=members[0].follows,
                unfolded=key in unfolded,
                chosen=tuple(row.id for row in members if row.id in chosen),
                acting=any(row.acting for row in members),
                interrupted=any(row.interrupted for row in members),
                series=next((row.series for row in members if row.series), None),
                roll=None if asked else next((row.roll for row in members if row.roll), None),
                opponents=tuple(dict.fromkeys(name for row in members for name in row.opponents)),
                share=None if first.share is None else sum(row.share or 0 for row in members),
            )
        )
        shown += [
            replace(row, within=key, roll=row.roll if asked else None)
            for row in members
            if key in unfolded or row.id in asked
        ]
    return shown
