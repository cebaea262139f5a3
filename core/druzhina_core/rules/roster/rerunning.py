"""A copy of an encounter, to be run again with the party as it is today."""

from msgspec.structs import replace

from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.party import Member, Shelf
from druzhina_core.model.sheet import fold
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.party import refresh, vitals_of
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.battle.bodyguards import MORTAL
from druzhina_core.rules.results.membership import known_members, lasts, paid_to


def with_members(prepared: Encounter, played: Encounter, shelf: Shelf) -> Encounter:
    """The `prepared` state, in which those who have joined the party since are its members."""
    ids = _member_ids(prepared, played, shelf)
    combatants, arrived = dict(prepared.combatants), dict(prepared.arrived)
    for who, member_id in ids.items():
        one = combatants[who]
        if who not in arrived:  # As they were typed in, so that the party's version of all else replaces it.
            sheet, vitals = replace(one.sheet, name=one.name), vitals_of(prepared, one, ids, MORTAL)
            arrived[who] = Member(member_id, sheet, vitals, one.earned_xp, ids.get(one.master or 0, ""))
        elif played.results.paid:  # What they were given while preparing has reached the party by now.
            start = arrived[who]
            one = replace(one, sheet=replace(one.sheet, inventory=start.sheet.inventory), earned_xp=start.earned_xp)
        combatants[who], arrived[who] = replace(one, member=member_id), replace(arrived[who], id=member_id)
    return replace(prepared, combatants=combatants, arrived=arrived)


def _member_ids(prepared: Encounter, played: Encounter, shelf: Shelf) -> dict[int, str]:
    """The payout knows them whatever they have been called since. One who began as a foe is a foe again."""
    ours = [one for one in prepared.combatants.values() if lasts(prepared, one)]
    there = shelf.party().keys() | shelf.trashed_members().keys()
    ids = {one.id: paid.member for one in ours if (paid := paid_to(played, one)) and paid.member in there}
    for state in (played, prepared):
        known = known_members(state, shelf)
        for who in (one.id for one in ours if one.id in known):
            if known[who].id not in ids.values():
                ids.setdefault(who, known[who].id)
    return ids


def run_again(table: Table, command: cmd.RunAgain) -> None:
    """Lays a prepared encounter out in a new journal."""
    if table.state.sides:
        raise Refusal(Reason.ALREADY_STARTED)
    table.emit(ev.Described(command.title, command.notes, command.example))
    table.emit(ev.RulesChanged(command.rules))
    table.emit(ev.SidesChanged(command.sides))
    table.emit(ev.ArmiesChanged(command.armies))
    for one in command.combatants:
        table.emit(ev.Added(one, command.copies.get(fold(one.sheet.name), 0)))
        if one.id in command.arrived:
            table.emit(ev.Arrived(one, command.arrived[one.id]))
    if command.cues:
        table.emit(ev.CuesChanged(command.cues))
    if command.treasure:
        table.emit(ev.TreasureChanged(command.treasure))
    refresh(table)
