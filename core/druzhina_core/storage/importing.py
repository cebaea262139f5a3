"""Puts an archive into a campaign in one transaction, and takes the last import back."""

from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import delete, update

from druzhina_core.dice.expression import Rolled
from druzhina_core.exchange.found import PROGRESS_STEP, Progress, no_progress
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.sheet import Item
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.roster import tidy_sheet
from druzhina_core.storage.archive import LAST_IMPORT, Archive, Filed, FiledEncounter
from druzhina_core.storage.bulk import garbage_collector_paused
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.ledger import Receipt, receipt_key, receipts
from druzhina_core.storage.library import Collection, new_id
from druzhina_core.storage.relinking import relinked, without
from druzhina_core.storage.schema import encounters, settings
from druzhina_core.storage.twins import arrivals, by_name, name_of, twin_encounters, twins_of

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
    set_aside: dict[str, list[str]] = {}  # Copies of those, in the trash, for when this can no longer be undone.
    encounters: list[int] = []
    displaced: list[tuple[int, str]] = []  # Encounters that went to the trash, with their uids.
    settings: dict[str, tuple[Any, Any]] = {}  # The earlier value, or None, and the imported one.
    skipped: list[str] = []

    @property
    def count(self) -> int:
        return sum(map(len, (*self.created.values(), *self.replaced.values(), self.encounters)))


@garbage_collector_paused()
def import_archive(
    campaign: Campaign, archive: Archive, on_duplicate: OnDuplicate, progress: Progress = no_progress
) -> Imported:
    done = Imported()
    with campaign.database.transaction():
        archive = relinked(archive, _member_ids(campaign, archive, on_duplicate))
        for collection, arriving, likeness in arrivals(campaign, archive):
            _import_records(
                collection, arriving, twins_of(collection, arriving, likeness), on_duplicate, done, progress
            )
        for number, (filed, twin) in enumerate(
            zip(archive.encounters, twin_encounters(campaign, archive), strict=True)
        ):
            progress(number, len(archive.encounters))
            _import_encounter(campaign, filed, twin, on_duplicate, done)
        _import_settings(campaign, archive, on_duplicate, done)
        _trim_receipts(campaign, archive, done)
        if done.count or done.settings:
            campaign.set_setting(LAST_IMPORT, replace(done, skipped=[]))
    return done


def _member_ids(campaign: Campaign, archive: Archive, on_duplicate: OnDuplicate) -> dict[str, str]:
    """The ids that arriving members get here, where those differ from their own."""
    trashed, ids = campaign.party.all(deleted=True), {}
    for filed, twin in zip(archive.party, twins_of(campaign.party, archive.party, by_name), strict=True):
        own = filed.record.id
        if twin and on_duplicate != "copy":
            ids[own] = twin.id
        elif (twin or own in trashed) and not filed.deleted:
            ids[own] = new_id()
    return {own: new for own, new in ids.items() if own != new}


def _trim_receipts(campaign: Campaign, archive: Archive, done: Imported) -> None:
    """A receipt speaks only for the members and the stash that came from the same campaign as itself."""
    replaced = {one.id for one in done.replaced["party"]}
    skipped = {filed.record.id for filed in archive.party} - replaced - set(done.created["party"])
    for key, receipt in receipts(campaign).items():
        arrived = key in done.settings
        trimmed = without(receipt, skipped if arrived else replaced, stash=arrived != ("stash" in done.settings))
        if arrived:  # Taking it back must not erase one who was in this party already.
            members = (replace(paid, joined=paid.joined and paid.after.id not in replaced) for paid in trimmed.members)
            trimmed = replace(trimmed, members=tuple(members))
        if trimmed != receipt:
            earlier = done.settings[key][0] if arrived else campaign.setting(key, object, None)
            campaign.set_setting(key, trimmed)
            done.settings[key] = (earlier, campaign.setting(key, object, None))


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
    set_aside: list[Any] = []
    for filed, twin in zip(arriving, twins, strict=True):
        record = filed.record
        if (twin and on_duplicate == "skip") or (filed.deleted and (twin or record.id in trashed)):
            done.skipped += [] if filed.deleted else [name_of(record)]
            continue
        if twin and on_duplicate == "replace":
            replaced.append(twin)
            record = replace(record, id=twin.id)
            set_aside += [replace(twin, id=new_id())] if record != twin else []
        else:
            id_taken = record.id in trashed or (twin and twin.id == record.id)
            record = replace(record, id=new_id()) if id_taken else record
            created.append(record.id)
        batch.append(
            Filed(
                replace(record, sheet=tidy_sheet(record.sheet)) if hasattr(record, "sheet") else record, filed.deleted
            )
        )
    done.set_aside[collection.kind] = [one.id for one in set_aside]
    batch += [Filed(one, deleted=True) for one in set_aside]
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
            collection.erase(set(done.set_aside.get(collection.kind, [])) - present.keys())
            replaced = [msgspec.convert(one, collection.record_type) for one in done.replaced.get(collection.kind, [])]
            played = [replace(present[one.id], id=new_id()) for one in replaced if present.get(one.id, one) != one]
            collection.put(*played, *replaced)
            collection.set_deleted([*done.created.get(collection.kind, []), *(one.id for one in played)], True)

        for encounter in done.encounters:
            connection.execute(update(encounters).where(encounters.c.id == encounter).values(uid=new_id()))
            campaign.set_deleted(encounter, True)
        for encounter, uid in done.displaced:
            connection.execute(update(encounters).where(encounters.c.id == encounter).values(uid=uid, deleted=None))
        their_receipts = {receipt_key(uid) for _, uid in done.displaced}
        untouched = {
            key: earlier
            for key, (earlier, written) in done.settings.items()
            if key in their_receipts or campaign.setting(key, object, None) == written
        }
        for key, value in {**untouched, LAST_IMPORT: None}.items():
            if value is None:
                connection.execute(delete(settings).where(settings.c.key == key))
            else:
                campaign.set_setting(key, value)
