"""What the GM changed on a member's sheet in an encounter, and which of it the party keeps."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.merging import clashes, merged
from druzhina_core.model.party import Member, Shelf
from druzhina_core.model.sheet import Sheet
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.results.membership import known_members, paid_to
from druzhina_core.rules.results.rewards import decide

# Items are postings (C1), and a member's health is never rolled. A confirmation (M15) always goes home.
_COMPARED = tuple(
    field for field in Sheet.__struct_fields__ if field not in ("inventory", "health_dice", "unconfirmed")
)


class SheetChange(Struct, frozen=True):
    who: int
    field: str
    before: Any
    after: Any
    kept: bool
    clashes: bool = False  # The party has changed the same thing meanwhile, so by default its own value stays.
    theirs: Any = None  # What the party has now.


def sheet_changes(state: Encounter, shelf: Shelf) -> list[SheetChange]:
    """A newcomer brings the whole sheet, and has none."""
    if state.results.paid:
        return paid_changes(state)
    members = known_members(state, shelf)
    return [change for who, member in members.items() for change in _changes(state, state.combatants[who], member)]


def paid_changes(state: Encounter) -> list[SheetChange]:
    """`kept` is what the payout did, whatever the ticks would say today."""
    return [
        SheetChange(one.id, field, before, after, field in paid.sheet)
        for one in state.combatants.values()
        if (paid := paid_to(state, one)) and not paid.newcomer
        for field, before, after in _differences(state, one)
    ]


def kept_values(state: Encounter, one: Combatant, member: Member) -> dict[str, Any]:
    """For the payout: the fields as they are stored."""
    kept = (change for change in _changes(state, one, member) if change.kept)
    values = {it.field: merged(it.field, it.before, it.theirs, it.after) for it in kept}
    arrived = state.arrived.get(one.id) or state.unedited.get(one.id, one)
    if member.sheet.unconfirmed and arrived.sheet.unconfirmed and not one.sheet.unconfirmed:
        values["unconfirmed"] = False
    plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(values))
    return plain


def keep_change(table: Table, command: cmd.KeepChange) -> None:
    state, results = table.state, table.state.results
    if state.ending is None:
        raise Refusal(Reason.NOT_ENDED)
    if all(field != command.field for field, _, _ in _differences(state, state.get(command.who))):
        raise Refusal(Reason.BAD_VALUE, field=command.field)
    ticks = results.kept.get(command.who, {}) | {command.field: command.keep}
    decide(table, kept=results.kept | {command.who: ticks})


def _changes(state: Encounter, one: Combatant, member: Member) -> Iterator[SheetChange]:
    ticks = state.results.kept.get(one.id, {})
    for field, before, after in _differences(state, one):
        theirs = getattr(member.sheet, field)
        clash = clashes(field, before, after, theirs)
        yield SheetChange(one.id, field, before, after, ticks.get(field, not clash), clash, theirs)


def _differences(state: Encounter, one: Combatant) -> Iterator[tuple[str, Any, Any]]:
    """Since they came from the party. Preparing one who was typed in only fills their sheet in, so theirs are since the start."""
    first = state.unedited.get(one.id, one)
    before = state.arrived[one.id].sheet if one.id in state.arrived else replace(first.sheet, name=first.name)
    after = replace(one.sheet, name=one.name)
    if one.raised_from is not None:  # S17: whether they stay a zombie is a tick of its own.
        after = replace(
            after,
            kind=before.kind,
            max_health=after.max_health if one.id in state.results.zombies else before.max_health,
        )
    for field in _COMPARED if before != after else ():
        if getattr(before, field) != getattr(after, field):
            yield field, getattr(before, field), getattr(after, field)
