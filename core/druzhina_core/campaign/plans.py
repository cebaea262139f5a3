"""From a change, or an encounter's payout, to the entry that records it."""

from collections.abc import Container, Iterable, Iterator
from uuid import uuid4

from msgspec.structs import replace

from druzhina_core.campaign import changes as ask
from druzhina_core.campaign.admitting import admitted
from druzhina_core.campaign.between_fights import holder, plan_between_fights
from druzhina_core.campaign.entries import CampaignEntry, Key, Kind, Line, Page, Place, What
from druzhina_core.campaign.records import (
    DefaultRules,
    Record,
    Records,
    SavedRoll,
    creation,
    differing,
    key_of,
    record_name,
    revision,
    vitals_values,
)
from druzhina_core.dice.notation import parse
from druzhina_core.model.changes import changed
from druzhina_core.model.condition import Condition
from druzhina_core.model.party import Creature, KnownCondition, LootRow, Member, Payout, Stash, counted
from druzhina_core.model.resource_edits import changed_sheet
from druzhina_core.model.sheet import Item, Sheet, fold
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.arguments import named
from druzhina_core.rules.base.tidying import tidy_condition, tidy_sheet
from druzhina_core.rules.roster.combatants import new_sheet
from druzhina_core.rules.roster.members import edited_member

_PAGES: dict[Kind, Page] = {
    "party": "party",
    "stash": "party",
    "bestiary": "bestiary",
    "items": "items",
    "conditions": "conditions",
    "rules": "rules",
    "rolls": "",
    "notes": "chronicle",
    "nights": "chronicle",
    "closed": "chronicle",
}
_OWN_NAMES: dict[Kind, What] = {"notes": "note", "nights": "night", "closed": "close"}
_NAMES_KEPT = 3


def new_id() -> str:
    """Unique across campaigns, so that an import can tell what it has already."""
    return uuid4().hex


def subject_of(names: Iterable[str]) -> str:
    names = list(filter(None, names))
    return ", ".join(names[:_NAMES_KEPT]) + (f" +{len(names) - _NAMES_KEPT}" if names[_NAMES_KEPT:] else "")


def plan(records: Records, change: ask.Planned) -> CampaignEntry:
    return admitted(records, _planned(records, change))


def _planned(records: Records, change: ask.Planned) -> CampaignEntry:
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
            if earlier := namesake(records, change.sheet):
                entry = replace(entry, lines=(*entry.lines, Line("bestiary", earlier.id, place="trash")))
            return entry
        case ask.Discard():
            page = _PAGES[change.records[0][0]] if change.records else "trash"
            return _placed(records, CampaignEntry(what="discard", page=page), change.records, "trash")
        case ask.BringBack():
            return _placed(records, CampaignEntry(what="bring_back", page="trash"), change.records, "live")
        case ask.Erase():
            return _placed(records, CampaignEntry(what="erase", page="trash"), change.records, "erased")
        case ask.DescribeItem():
            rows = [row for row in records.live("items").values() if fold(row.name) == fold(change.item)]
            if not rows and change.description.strip():
                rows = [LootRow(new_id(), named(change.item), weight=0)]
            described = {"description": change.description.strip(), "public": change.public}
            entry = _put(records, (changed(row, described) for row in rows))
            return replace(entry, what="edit", page="party")
        case ask.WriteOff():
            return _written_off(records)
        case ask.SaveRoll():
            # Also as a change, since the name may have been used and forgotten before.
            start = creation(SavedRoll(change.name, parse(change.dice).text))
            return CampaignEntry(
                what="add", subject=change.name, lines=(start, replace(start, creates=False, place="live"))
            )
        case ask.ForgetRoll():
            return _placed(records, CampaignEntry(what="erase"), [("rolls", change.name)], "erased")
        case _:
            return plan_between_fights(records, change)


def namesake(records: Records, sheet: Sheet) -> Creature | None:
    return next((one for one in records.live("bestiary").values() if fold(one.sheet.name) == fold(sheet.name)), None)


def payout_lines(payout: Payout, returning: Container[str]) -> tuple[Line, ...]:
    """The `returning` were in the party before. Their copy in the fight may hold XP that no longer counts."""
    lines = []
    for change in payout.changes:
        if change.newcomer and change.member not in returning:
            lines.append(creation(change.newcomer))
        expected, vitals = (vitals_values(one) if one else {} for one in (change.expected, change.vitals))
        values = vitals if change.newcomer else differing(expected, vitals)
        values |= change.sheet | ({} if change.stamina is None else {"stamina": change.stamina})
        place: Place | None = "live" if change.returns or change.newcomer else None
        lines.append(Line("party", change.member, False, values, change.xp, change.items, place))
    return (*lines, Line("stash", "", items=payout.stash)) if payout.stash else tuple(lines)


def _put(records: Records, wanted: Iterable[Record]) -> CampaignEntry:
    lines, names = [], []
    for record in wanted:
        before = records.get(key_of(record))
        if line := revision(before, record) if before else creation(record):
            lines.append(line)
            if line.creates and line.kind == "nights":  # Also as a change: another laptop may have marked this night.
                lines.append(Line(*line.key, values={field: value for field, value in line.values.items() if value}))
            names += list(line.items) if line.kind == "stash" else [record_name(record)]
    adds = any(line.creates and line.kind != "rules" for line in lines)
    kind = lines[0].kind if lines else "rolls"
    what = _OWN_NAMES.get(kind, "add" if adds else "edit")
    return CampaignEntry(what=what, page=_PAGES[kind], subject=subject_of(names), lines=tuple(lines))


def _written_off(records: Records) -> CampaignEntry:
    lines, names = [], list[str]()
    for one in (*records.live("party").values(), holder(records, "")):
        short = Line(*key_of(one), xp=max(0, -one.earned_xp) if isinstance(one, Member) else 0, items=one.owed)
        if short.xp or short.items:
            lines.append(records.ledger(short.key).tallied("write_offs", short))
            names += [record_name(one)] if isinstance(one, Member) else list(one.owed)
    return CampaignEntry(what="write_off", page="party", subject=subject_of(names), lines=tuple(lines))


def _edited(records: Records, edit: ask.Edit) -> Record:
    changes = dict(edit.changes)
    if edit.kind == "rules":
        rules = changed(records.house_rules(), changes)
        if list(rules.level_xp) != sorted(set(rules.level_xp)):
            raise Refusal(Reason.LEVELS_OUT_OF_ORDER)
        return DefaultRules(rules)
    match records.get((edit.kind, edit.id)):
        case Member() as member:
            return edited_member(member, changes, records.live("party"), records.house_rules())
        case Creature(sheet=sheet) as creature:
            # Health is a number or dice: typing one settles the other.
            if "max_health" in changes:
                changes.setdefault("health_dice", "")
            elif changes.get("health_dice", "").strip():
                changes["max_health"] = new_sheet(sheet.name, changes["health_dice"]).max_health
            return replace(creature, sheet=tidy_sheet(changed_sheet(sheet, changes)))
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
        untouched = (field for field in copy.__struct_fields__ if getattr(copy, field) == getattr(old, field))
        return replace(copy, **{field: getattr(new, field) for field in untouched})

    def renamed(name: str) -> str:
        return new.name if new.name != old.name and fold(name) == fold(old.name) else name

    for owner in (*records.live("bestiary").values(), *records.live("party").values()):
        sheet = owner.sheet
        abilities = tuple(
            replace(one, condition=following(one.condition), cures=renamed(one.cures)) for one in sheet.abilities
        )
        sheet = replace(sheet, abilities=abilities, immune=tuple(map(renamed, sheet.immune)))
        if sheet != owner.sheet:
            yield replace(owner, sheet=sheet)


def unknown_conditions(records: Records, sheets: Iterable[Sheet]) -> list[KnownCondition]:
    """Those that these sheets bring along, and the library lacks."""
    brought = {fold(one.condition.name): one.condition for sheet in sheets for one in sheet.abilities if one.condition}
    known = {fold(one.condition.name) for one in records.live("conditions").values()} if brought else set()
    return [KnownCondition(new_id(), condition) for name, condition in brought.items() if name not in known]


def _placed(records: Records, entry: CampaignEntry, keys: Iterable[Key], place: Place) -> CampaignEntry:
    found = {key: record for key in keys if (record := records.get(key))}
    lines = tuple(Line(*key, place=place) for key in found)
    return replace(entry, subject=subject_of(map(record_name, found.values())), lines=lines)
