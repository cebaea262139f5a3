"""From a change, or an encounter's payout, to the entry that records it."""

from collections.abc import Container, Iterable, Iterator, Mapping
from typing import Any, Protocol
from uuid import uuid4

from msgspec.structs import replace

from druzhina_core.campaign import changes as ask
from druzhina_core.campaign.entries import CampaignEntry, Key, Kind, Line, Page, Place
from druzhina_core.campaign.records import (
    DefaultRules,
    Record,
    SavedRoll,
    creation,
    holdings,
    key_of,
    plain_values,
    record_name,
    revision,
)
from druzhina_core.dice.notation import parse
from druzhina_core.model.ability import Condition
from druzhina_core.model.changes import changed
from druzhina_core.model.combatant import DEAD
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.party import Creature, KnownCondition, LootRow, Member, Payout, Stash, counted
from druzhina_core.model.sheet import Item, Sheet, fold
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.arguments import named
from druzhina_core.rules.members import edited_member
from druzhina_core.rules.party import rested
from druzhina_core.rules.roster import new_sheet
from druzhina_core.rules.tidying import tidy_condition, tidy_sheet

_PAGES: dict[Kind, Page] = {
    "party": "party",
    "stash": "party",
    "bestiary": "bestiary",
    "items": "items",
    "conditions": "conditions",
    "rules": "rules",
    "rolls": "",
}
_NAMES_KEPT = 3


class Records(Protocol):
    def get(self, key: Key) -> Record | None:
        """From the trash too."""

    def live(self, kind: Kind) -> Mapping[str, Any]: ...

    def house_rules(self) -> HouseRules: ...


def new_id() -> str:
    """Unique across campaigns, so that an import can tell what it has already."""
    return uuid4().hex


def subject_of(names: Iterable[str]) -> str:
    names = list(filter(None, names))
    return ", ".join(names[:_NAMES_KEPT]) + (f" +{len(names) - _NAMES_KEPT}" if names[_NAMES_KEPT:] else "")


def plan(records: Records, change: ask.Planned) -> CampaignEntry:
    match change:
        case ask.Put():
            return _put(records, change.records)
        case ask.AddStarters():
            return CampaignEntry(what="starter", target=change.batch, lines=tuple(map(creation, change.records)))
        case ask.Edit():
            edited = _edited(records, change)
            entry = _put(records, [edited])
            return replace(entry, lines=entry.lines + _put(records, _followers(records, edited)).lines)
        case ask.SaveToBestiary():
            entry = _put(records, [Creature(new_id(), change.sheet), *unknown_conditions(records, [change.sheet])])
            earlier = namesake(records, change.sheet)
            return (
                replace(entry, lines=(*entry.lines, Line("bestiary", earlier.id, place="trash"))) if earlier else entry
            )
        case ask.Discard():
            page = _PAGES[change.records[0][0]] if change.records else "trash"
            return _placed(records, CampaignEntry(what="discard", page=page), change.records, "trash")
        case ask.BringBack():
            return _placed(records, CampaignEntry(what="bring_back", page="trash"), change.records, "live")
        case ask.Erase():
            return _placed(records, CampaignEntry(what="erase", page="trash"), change.records, "erased")
        case ask.Transfer():
            return _transfer(records, change)
        case ask.WriteOff():
            members = (replace(one, owed={}, earned_xp=max(0, one.earned_xp)) for one in records.live("party").values())
            return replace(_put(records, [*members, replace(_holder(records, ""), owed={})]), what="write_off")
        case ask.Rest():
            return _rest(records)
        case ask.SaveRoll():
            # Also as a change, since the name may have been used and forgotten before.
            start = creation(SavedRoll(change.name, parse(change.dice).text))
            return CampaignEntry(
                what="add", subject=change.name, lines=(start, replace(start, creates=False, place="live"))
            )
        case ask.ForgetRoll():
            return _placed(records, CampaignEntry(what="erase"), [("rolls", change.name)], "erased")


def namesake(records: Records, sheet: Sheet) -> Creature | None:
    return next((one for one in records.live("bestiary").values() if fold(one.sheet.name) == fold(sheet.name)), None)


def payout_lines(payout: Payout, returning: Container[str]) -> tuple[Line, ...]:
    """The `returning` were in the party before. Their copy in the fight may hold XP that no longer counts."""
    lines = []
    for change in payout.changes:
        if change.newcomer and change.member not in returning:
            lines.append(creation(change.newcomer))
        expected, vitals = (plain_values(one) if one else {} for one in (change.expected, change.vitals))
        values = {field: value for field, value in vitals.items() if change.newcomer or value != expected.get(field)}
        place: Place | None = "live" if change.returns or change.newcomer else None
        lines.append(Line("party", change.member, False, values, change.xp, change.items, place))
    return (*lines, Line("stash", "", items=payout.stash)) if payout.stash else tuple(lines)


def _put(records: Records, wanted: Iterable[Record]) -> CampaignEntry:
    lines, names = [], []
    for record in wanted:
        before = records.get(key_of(record))
        if line := revision(before, record) if before else creation(record):
            lines.append(line)
            names += list(line.items) if line.kind == "stash" else [record_name(record)]
    adds = any(line.creates and line.kind != "rules" for line in lines)
    page = _PAGES[lines[0].kind] if lines else ""
    return CampaignEntry(what="add" if adds else "edit", page=page, subject=subject_of(names), lines=tuple(lines))


def _edited(records: Records, edit: ask.Edit) -> Record:
    changes = dict(edit.changes)
    if edit.kind == "rules":
        return DefaultRules(changed(records.house_rules(), changes))
    match records.get((edit.kind, edit.id)):
        case Member() as member:
            return edited_member(member, changes, records.live("party"), records.house_rules())
        case Creature(sheet=sheet) as creature:
            # Health is a number or dice: typing one settles the other.
            if "max_health" in changes:
                changes.setdefault("health_dice", "")
            elif changes.get("health_dice", "").strip():
                changes["max_health"] = new_sheet(sheet.name, changes["health_dice"]).max_health
            return replace(creature, sheet=tidy_sheet(changed(sheet, changes)))
        case KnownCondition(condition=condition) as known:
            return replace(known, condition=tidy_condition(changed(condition, changes)))
        case LootRow() as row:
            row = changed(row, changes)
            return replace(row, name=named(row.name))
        case Stash() as stash:
            items = tuple(Item(named(item.name), item.count) for item in changed(stash, changes).items)
            return Stash("", items, {name: count for name, count in stash.owed.items() if name not in counted(items)})
    raise Refusal(Reason.NO_SUCH_RECORD)


def _followers(records: Records, edited: Record) -> Iterator[Creature | Member]:
    """Sheets hold copies of conditions. Each value that is as the library had it follows the edit."""
    before = records.get(key_of(edited))
    if not (isinstance(before, KnownCondition) and isinstance(edited, KnownCondition)):
        return
    old, new = before.condition, edited.condition

    def following(copy: Condition | None) -> Condition | None:
        if copy is None or fold(copy.name) != fold(old.name):
            return copy
        return replace(
            copy,
            **{
                field: getattr(new, field)
                for field in copy.__struct_fields__
                if getattr(copy, field) == getattr(old, field)
            },
        )

    def renamed(name: str) -> str:
        return new.name if new.name != old.name and fold(name) == fold(old.name) else name

    for holder in (*records.live("bestiary").values(), *records.live("party").values()):
        sheet = holder.sheet
        abilities = tuple(
            replace(one, condition=following(one.condition), cures=renamed(one.cures)) for one in sheet.abilities
        )
        sheet = replace(sheet, abilities=abilities, immune=tuple(map(renamed, sheet.immune)))
        if sheet != holder.sheet:
            yield replace(holder, sheet=sheet)


def unknown_conditions(records: Records, sheets: Iterable[Sheet]) -> list[KnownCondition]:
    """Those that these sheets bring along, and the library lacks."""
    brought = {fold(one.condition.name): one.condition for sheet in sheets for one in sheet.abilities if one.condition}
    known = {fold(one.condition.name) for one in records.live("conditions").values()} if brought else set()
    return [KnownCondition(new_id(), condition) for name, condition in brought.items() if name not in known]


def _placed(records: Records, entry: CampaignEntry, keys: Iterable[Key], place: Place) -> CampaignEntry:
    found = {key: record for key in keys if (record := records.get(key))}
    lines = tuple(Line(*key, place=place) for key in found)
    return replace(entry, subject=subject_of(map(record_name, found.values())), lines=lines)


def _holder(records: Records, holder: str) -> Member | Stash:
    record = records.get(("party" if holder else "stash", holder))
    if not isinstance(record, Member | Stash):
        raise Refusal(Reason.NO_SUCH_RECORD)
    return record


def _transfer(records: Records, change: ask.Transfer) -> CampaignEntry:
    giver, taker = _holder(records, change.giver), _holder(records, change.taker)
    held = holdings(giver).get(change.item, 0)
    if not 1 <= change.count <= held:
        raise Refusal(Reason.OUT_OF_RANGE, field="count", bound=f"1…{max(1, held)}")
    lines = tuple(
        Line(*key_of(holder), items={change.item: count})
        for holder, count in ((giver, -change.count), (taker, change.count))
    )
    return CampaignEntry(what="transfer", page="party", subject=change.item, lines=lines)


def _rest(records: Records) -> CampaignEntry:
    """Health and stamina are set even where they are full, so that an older payout, redone, does not undo the rest."""
    lines = []
    for member in records.live("party").values():
        if member.vitals.status not in DEAD:
            vitals = rested(member, records.house_rules()).vitals
            values: dict[str, Any] = {
                "health": vitals.health,
                "stamina": vitals.stamina,
                "status": vitals.status,
                "used": [],
            }
            lines.append(Line("party", member.id, values=values))
    return CampaignEntry(what="rest", page="party", lines=tuple(lines))
