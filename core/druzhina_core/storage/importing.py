"""Puts an archive into a campaign in one transaction, and takes the last import back."""

from collections.abc import Callable, Hashable, Iterator
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import delete, select, update

from druzhina_core.dice.expression import Rolled
from druzhina_core.exchange.found import PROGRESS_STEP, Found, FoundEncounter, Progress, no_progress
from druzhina_core.model import commands as cmd
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.party import EMPTY_SHELF, Creature
from druzhina_core.model.sheet import Item, fold
from druzhina_core.play.session import Session
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.members import new_member
from druzhina_core.rules.roster import tidy_sheet
from druzhina_core.storage.archive import LAST_IMPORT, Archive, Filed, FiledEncounter
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.ledger import Receipt
from druzhina_core.storage.library import Collection, new_id
from druzhina_core.storage.schema import encounters, settings

OnDuplicate: TypeAlias = Literal["skip", "replace", "copy"]

# What an imported setting must look like, by its key up to a colon. Others are not taken.
_SETTINGS: dict[str, Any] = {
    "house_rules": HouseRules,
    "stash": tuple[Item, ...],
    "receipt": Receipt,
    "starter_library": bool,
    "last_opened": int,
    "examples": dict[str, int],
    "dice_history": tuple[Rolled, ...],
    "saved_rolls": dict[str, str],
}


class Imported(Struct):
    """What an import did, which is also what it takes to undo it."""

    created: dict[str, list[str]] = {}  # By collection.
    replaced: dict[str, list[Any]] = {}  # The records as they were.
    encounters: list[int] = []
    displaced: list[tuple[int, str]] = []  # Encounters that went to the trash, with their uids.
    settings: dict[str, tuple[Any, Any]] = {}  # The earlier value, or None, and the imported one.
    skipped: list[str] = []

    @property
    def count(self) -> int:
        return sum(map(len, (*self.created.values(), *self.replaced.values(), self.encounters)))


def archive_from(found: Found, rules: HouseRules, side_names: tuple[str, str], untitled: str) -> Archive:
    return Archive(
        encounters=tuple(_prepared(one, rules, side_names, untitled) for one in found.encounters),
        bestiary=tuple(Filed(Creature(new_id(), sheet)) for sheet in found.creatures),
        party=tuple(
            Filed(new_member(new_id(), replace(one.sheet, name=one.name or one.sheet.name), one.health))
            for one in found.party
        ),
    )


def _prepared(found: FoundEncounter, rules: HouseRules, side_names: tuple[str, str], untitled: str) -> FiledEncounter:
    session = Session(lambda change: None, EMPTY_SHELF)
    session.do(cmd.Create(found.title.strip() or untitled, side_names, rules))
    players, foes = session.state.sides
    for one in found.combatants:
        names = (one.name,) if one.name.strip() else ()
        session.do(
            cmd.Add(replace(one.sheet, health_dice=""), players if one.player else foes, names=names, hidden=one.hidden)
        )
        session.do(cmd.Edit((max(session.state.combatants),), {"health": max(0, one.health)}))
    return FiledEncounter(0, "", session.state.title, session.head, tuple(session.history.entries))


def _collections(
    campaign: Campaign, archive: Archive
) -> Iterator[tuple[Collection[Any], tuple[Filed[Any], ...], Callable[[Any], Hashable]]]:
    """Each with what arrives for it, and what makes two of its records the same thing."""
    yield campaign.bestiary, archive.bestiary, lambda one: fold(one.sheet.name)
    yield campaign.party, archive.party, lambda one: fold(one.sheet.name)
    yield campaign.loot_table, archive.items, lambda one: (fold(one.name), one.level)


def _name(record: Any) -> str:
    return str(getattr(record, "sheet", record).name)


def _twins(
    collection: Collection[Any], arriving: tuple[Filed[Any], ...], likeness: Callable[[Any], Hashable]
) -> list[Any]:
    """For each arriving record, the one that it duplicates, or None. Namesakes are paired off in order."""
    present = collection.all()
    claimed = {filed.record.id for filed in arriving}
    alike: dict[Hashable, list[Any]] = {}
    for record in present.values():
        if record.id not in claimed:
            alike.setdefault(likeness(record), []).append(record)
    twins = []
    for filed in arriving:
        namesakes = [] if filed.deleted else alike.get(likeness(filed.record), [])
        twins.append(present.get(filed.record.id) or (namesakes.pop(0) if namesakes else None))
    return twins


def _twin_encounters(campaign: Campaign, archive: Archive) -> list[Any]:
    """Ours are known by their uid; another tool's have none, and are known by their title."""
    with campaign.database.transaction(write=False) as connection:
        rows = connection.execute(select(encounters)).all()
    by_uid, by_title = {row.uid: row for row in rows}, {fold(row.title): row for row in rows if not row.deleted}
    return [by_uid.get(one.uid) if one.uid else by_title.get(fold(one.title)) for one in archive.encounters]


def duplicates(campaign: Campaign, archive: Archive) -> list[str]:
    names = [
        _name(twin)
        for collection, arriving, likeness in _collections(campaign, archive)
        for twin in _twins(collection, arriving, likeness)
        if twin
    ]
    return names + [twin.title for twin in _twin_encounters(campaign, archive) if twin and not twin.deleted]


def import_archive(
    campaign: Campaign, archive: Archive, on_duplicate: OnDuplicate, progress: Progress = no_progress
) -> Imported:
    done = Imported()
    with campaign.database.transaction():
        for collection, arriving, likeness in _collections(campaign, archive):
            _import_records(collection, arriving, _twins(collection, arriving, likeness), on_duplicate, done, progress)
        for number, (filed, twin) in enumerate(
            zip(archive.encounters, _twin_encounters(campaign, archive), strict=True)
        ):
            progress(number, len(archive.encounters))
            _import_encounter(campaign, filed, twin, on_duplicate, done)
        _import_settings(campaign, archive, on_duplicate, done)
        if done.count or done.settings:
            campaign.set_setting(LAST_IMPORT, replace(done, skipped=[]))
    return done


def _import_records(
    collection: Collection[Any],
    arriving: tuple[Filed[Any], ...],
    twins: list[Any],
    on_duplicate: OnDuplicate,
    done: Imported,
    progress: Progress,
) -> None:
    trashed = collection.all(deleted=True)
    created, replaced = done.created.setdefault(collection.kind, []), done.replaced.setdefault(collection.kind, [])
    batch: list[Filed[Any]] = []
    for filed, twin in zip(arriving, twins, strict=True):
        record = filed.record
        if (twin and on_duplicate == "skip") or (filed.deleted and (twin or record.id in trashed)):
            done.skipped += [] if filed.deleted else [_name(record)]
            continue
        if twin and on_duplicate == "replace":
            replaced.append(twin)
            record = replace(record, id=twin.id)
        else:
            record = replace(record, id=new_id()) if twin or record.id in trashed else record
            created.append(record.id)
        batch.append(
            Filed(
                replace(record, sheet=tidy_sheet(record.sheet)) if hasattr(record, "sheet") else record, filed.deleted
            )
        )
    for start in range(0, len(batch), PROGRESS_STEP):
        progress(start, len(batch))
        collection.put(*(filed.record for filed in batch[start : start + PROGRESS_STEP]))
    collection.set_deleted([filed.record.id for filed in batch if filed.deleted], True)


def _import_encounter(
    campaign: Campaign, filed: FiledEncounter, twin: Any, on_duplicate: OnDuplicate, done: Imported
) -> None:
    uid = filed.uid or new_id()
    if twin and (filed.deleted or (on_duplicate == "skip" and not twin.deleted)):
        done.skipped += [] if filed.deleted else [filed.title]
        return
    if twin and (on_duplicate == "replace" or twin.deleted):
        campaign.database.connection.execute(update(encounters).where(encounters.c.id == twin.id).values(uid=new_id()))
        campaign.set_deleted(twin.id, True)
        done.displaced += [] if twin.deleted else [(twin.id, twin.uid)]
    elif twin:
        uid = new_id()
    encounter = campaign.insert(uid, filed.entries, filed.head, filed.id)
    campaign.set_archived(encounter, filed.archived)
    campaign.set_deleted(encounter, filed.deleted)
    done.encounters.append(encounter)


def _import_settings(campaign: Campaign, archive: Archive, on_duplicate: OnDuplicate, done: Imported) -> None:
    kept_ids = [one.id for one in archive.encounters] == done.encounters
    for key, value in archive.settings.items():
        kind = key.partition(":")[0]
        if kind not in _SETTINGS or (kind in ("examples", "last_opened") and not kept_ids):
            continue
        try:
            value = msgspec.to_builtins(msgspec.json.decode(msgspec.json.encode(value), type=_SETTINGS[kind]))
        except msgspec.DecodeError as error:
            raise Refusal(Reason.IMPORT_DAMAGED, cause=f"{key}: {error}"[:200]) from error
        earlier = campaign.setting(key, object, None)
        if earlier is None or on_duplicate == "replace":
            done.settings[key] = (earlier, value)
            campaign.set_setting(key, value)
        elif kind in ("house_rules", "stash", "saved_rolls") and msgspec.json.encode(earlier) != msgspec.json.encode(
            value
        ):
            done.skipped.append(key)


def last_import(campaign: Campaign) -> Imported | None:
    done = campaign.setting(LAST_IMPORT, Imported, Imported())
    return done if done.count or done.settings else None


def undo_import(campaign: Campaign) -> None:
    """What was imported goes to the trash rather than away, since it may have been played with."""
    done = last_import(campaign)
    if done is None:
        return
    with campaign.database.transaction() as connection:
        for collection in campaign.collections.values():
            present = collection.all()
            replaced = [msgspec.convert(one, collection.record_type) for one in done.replaced.get(collection.kind, [])]
            set_aside = [replace(present[one.id], id=new_id()) for one in replaced if present.get(one.id, one) != one]
            collection.put(*set_aside, *replaced)
            collection.set_deleted([*done.created.get(collection.kind, []), *(one.id for one in set_aside)], True)

        for encounter in done.encounters:
            connection.execute(update(encounters).where(encounters.c.id == encounter).values(uid=new_id()))
            campaign.set_deleted(encounter, True)
        for encounter, uid in done.displaced:
            connection.execute(update(encounters).where(encounters.c.id == encounter).values(uid=uid, deleted=None))
        untouched = {
            key: earlier
            for key, (earlier, written) in done.settings.items()
            if campaign.setting(key, object, None) == written
        }
        for key, value in {**untouched, LAST_IMPORT: None}.items():
            if value is None:
                connection.execute(delete(settings).where(settings.c.key == key))
            else:
                campaign.set_setting(key, value)
