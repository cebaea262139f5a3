"""How the party enters an encounter, and what it takes away."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.model import events as ev
from druzhina_core.model.combatant import DEAD, BaseVitals, Bodyguard, Combatant
from druzhina_core.model.commands import UpdateParty
from druzhina_core.model.encounter import Encounter, check_headcount
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.merging import merged
from druzhina_core.model.numbers import MAX_AMOUNT
from druzhina_core.model.party import Member, Retainer, Shelf, Vitals, closes_a_circle
from druzhina_core.model.resources import STAMINA, with_amount
from druzhina_core.model.sheet import Sheet, fold
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.costs import still_spent
from druzhina_core.rules.base.health import wounds_are_fatal
from druzhina_core.rules.base.table import Table

Values = TypeVar("Values", bound=Struct)
_AS_THEY_ARE = tuple(field for field in BaseVitals.__struct_fields__ if field != "effects")  # Those need ids.


def rested(member: Member, rules: HouseRules, healing: int = 0) -> Member:
    """Health and resources return. Each wound, their bodyguards' too, eases by `healing`."""
    vitals = member.vitals
    if vitals.status in DEAD:
        return member
    wounds = tuple(replace(one, severity=one.severity - healing) for one in vitals.wounds if one.severity > healing)
    recovers = vitals.status == "dying" and not wounds_are_fatal(wounds, rules)
    full = replace(
        vitals,
        health=member.sheet.max_health,
        spent=still_spent(member.sheet, vitals.spent, ("turn", "fight", "rest")),
        wounds=wounds,
        bodyguards=tuple(replace(guard, wound=max(0, guard.wound - healing)) for guard in vitals.bodyguards),
    )
    return replace(member, vitals=replace(full, status="active") if recovers else full)


def living(members: Iterable[Member]) -> list[Member]:
    """Those whom "the party" means, when it is added whole."""
    return [member for member in members if member.vitals.status != "dead"]


def absent(state: Encounter, members: Iterable[Member]) -> list[Member]:
    present = {one.member for one in state.combatants.values()}
    return [member for member in members if member.id not in present]


def enlist(table: Table, members: list[Member], side: int) -> list[int]:
    """Adds those who are not in the encounter yet, and returns their ids."""
    state = table.state
    newcomers = absent(state, members)
    if not newcomers:
        raise Refusal(Reason.PARTY_IS_HERE if members else Reason.PARTY_IS_EMPTY)
    check_headcount(len(state.combatants) + len(newcomers))
    added = {}
    for member in newcomers:
        who = table.state.next_id
        vitals = member.vitals
        one = Combatant(who, member.sheet.name, member.sheet, side, health=vitals.health, member=member.id)
        table.emit(ev.Added(replace(one, hidden=vitals.hidden, alias=vitals.alias), 0))
        added[who] = member
    for who, member in added.items():  # Afterwards, so that links between them can be made.
        _take_state(table, table.state.combatants[who], member)
    for one in state.combatants.values():
        if one.id in state.arrived:
            _link_to_newcomers(table, one, state.arrived[one.id], {member.id: who for who, member in added.items()})
    return list(added)


def _link_to_newcomers(table: Table, one: Combatant, member: Member, newcomers: dict[str, int]) -> None:
    master = newcomers.get(member.master)
    if one.master is None and master and not closes_a_circle(one.id, master, table.state.master_of):
        table.emit(ev.Edited(replace(one, master=master)))
    linked = (retainer for retainer in member.vitals.bodyguards if retainer.link in newcomers)
    guards = [
        Bodyguard(who, retainer.name, retainer.role, newcomers[retainer.link])
        for who, retainer in enumerate(linked, table.state.next_id)
    ]
    if guards:
        table.emit(ev.BodyguardsChanged(one.id, (*one.bodyguards, *guards)))


def outdated(state: Encounter, shelf: Shelf) -> list[tuple[Combatant, Member]]:
    """Before the start: those whom the party has changed since they came in, with their present record."""
    linked = [one for one in state.combatants.values() if one.member] if state.stage == "prep" else []
    party = shelf.party() if linked else {}
    return [
        (one, party[one.member])
        for one in linked
        if one.member in party and party[one.member] != state.arrived.get(one.id)
    ]


def update_party(table: Table, command: UpdateParty) -> None:
    refresh(table)


def refresh(table: Table) -> None:
    """The members become what the party is today."""
    changed = outdated(table.state, table.shelf)
    # The freed go first, so that a master and a minion can change places.
    for one, member in sorted(changed, key=lambda pair: bool(pair[1].master)):
        _take_state(table, one, member)


def _with_changes(own: Values, earlier: Struct | None, today: Struct, fields: Iterable[str]) -> Values:
    """What the party has not changed keeps what the GM made of it while preparing, down to each entry of a list."""
    values = {field: getattr(today, field) for field in fields}
    if earlier:
        values = {field: merged(field, getattr(earlier, field), getattr(own, field), values[field]) for field in values}
    return replace(own, **values)


def _take_state(table: Table, one: Combatant, member: Member) -> None:
    state, vitals = table.state, member.vitals
    ids = {other.member: other.id for other in state.combatants.values() if other.member}
    earlier = state.arrived.get(one.id)
    were = earlier.vitals.bodyguards if earlier else ()
    renewed = {retainer.name for retainer in set(were) ^ set(vitals.bodyguards)}  # The rest stay as prepared.
    guards = [
        Bodyguard(
            state.next_id + offset, retainer.name, retainer.role, ids.get(retainer.link), old_wound=retainer.wound
        )
        for offset, retainer in enumerate(vitals.bodyguards)
        if retainer.name in renewed and (not retainer.link or retainer.link in ids)
    ]
    master = one.master if earlier and earlier.master == member.master else ids.get(member.master)
    sheet = _with_changes(one.sheet, earlier and earlier.sheet, member.sheet, Sheet.__struct_fields__)
    one = _with_changes(one, earlier and earlier.sheet, member.sheet, ["name"])
    xp = member.earned_xp + (one.earned_xp - earlier.earned_xp if earlier else 0)  # C1: both gains count.
    stamina = one.stamina if earlier and earlier.stamina == member.stamina else member.stamina
    one = _with_changes(one, earlier and earlier.vitals, vitals, _AS_THEY_ARE)
    had = earlier.vitals.effects if earlier else ()
    changed = {fold(effect.name) for effect in set(had) ^ set(vitals.effects)}
    lasting = [effect for effect in vitals.effects if fold(effect.name) in changed]
    effects = [replace(effect, id=at) for at, effect in enumerate(lasting, state.next_id + len(vitals.bodyguards))]
    fresh = replace(
        one,
        sheet=sheet,
        earned_xp=max(-MAX_AMOUNT, min(xp, MAX_AMOUNT)),
        effects=(*effects, *(effect for effect in one.effects if fold(effect.name) not in changed)),
        health=min(one.health, sheet.max_health),
        spent=still_spent(sheet, with_amount(one.spent, STAMINA, (sheet.max_stamina or 0) - stamina)),
        master=None if closes_a_circle(one.id, master, state.master_of) else master,
        bodyguards=(*guards, *(guard for guard in one.bodyguards if guard.name not in renewed)),
    )
    table.emit(ev.Arrived(fresh, member))


def vitals_of(state: Encounter, one: Combatant, member_ids: dict[int, str], mortal: int) -> Vitals:
    """What the combatant takes home. Dead bodyguards stay behind, and one who fled is simply back."""
    if one.raised_from is not None and one.id not in state.results.zombies:  # S17: they lie down again.
        one = replace(one, status="dead", health=0)
    earlier = state.arrived.get(one.id)
    here = set(member_ids.values())
    absent = [guard for guard in earlier.vitals.bodyguards if guard.link and guard.link not in here] if earlier else []
    retainers = [
        Retainer(
            guard.name,
            guard.role,
            member_ids.get(guard.link or 0, ""),
            0 if guard.link else max(guard.fate, guard.old_wound),
        )
        for guard in one.bodyguards
        if guard.fate < mortal and (guard.link is None or guard.link in member_ids)
    ]
    lasting = (effect for effect in one.effects if effect.outlasts_the_fight)
    return replace(
        Vitals((*retainers, *absent), **one.shared()),
        status="active" if one.status == "fled" else one.status,
        effects=tuple(replace(effect, id=0, by=None) for effect in lasting),
        spent=still_spent(one.sheet, one.spent, ("turn", "fight")),
    )
