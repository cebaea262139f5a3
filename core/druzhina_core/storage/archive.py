"""Our own JSON: a whole campaign or one encounter, with its history."""

from typing import Any, Generic

import msgspec
from msgspec import Struct
from sqlalchemy import select

from druzhina_core.model.party import Creature, LootRow, Member
from druzhina_core.play.journal import Entry
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.library import Collection, Record
from druzhina_core.storage.schema import encounters, settings

FORMAT = "druzhina"
VERSION = 1
LAST_IMPORT = "last_import"


class Filed(Struct, Generic[Record], frozen=True):
    record: Record
    deleted: bool = False


class FiledEncounter(Struct, frozen=True):
    id: int
    uid: str
    title: str
    head: int
    entries: tuple[Entry, ...]
    archived: bool = False
    deleted: bool = False


class Archive(Struct, frozen=True):
    format: str = FORMAT
    version: int = VERSION
    encounters: tuple[FiledEncounter, ...] = ()
    bestiary: tuple[Filed[Creature], ...] = ()
    party: tuple[Filed[Member], ...] = ()
    items: tuple[Filed[LootRow], ...] = ()
    settings: dict[str, Any] = {}


def _filed(collection: Collection[Record]) -> tuple[Filed[Record], ...]:
    live = collection.all()
    return tuple(Filed(record, key not in live) for key, record in collection.all(deleted=None).items())


def archive_of(campaign: Campaign, only: int | None = None, left_out: list[Refusal] | None = None) -> Archive:
    """Given `left_out`, an unreadable encounter is listed there and does not stop the rest."""
    with campaign.database.transaction(write=False) as connection:
        if only is not None:
            campaign.open(only)
        filed = []
        for row in connection.execute(select(encounters).order_by(encounters.c.id)).all():
            if only in (None, row.id):
                try:
                    entries = tuple(campaign.open(row.id).history.entries)
                except Refusal as refusal:
                    if left_out is None or refusal.reason is not Reason.ENCOUNTER_UNREADABLE:
                        raise
                    left_out.append(refusal)
                    continue
                filed.append(
                    FiledEncounter(
                        row.id, row.uid, row.title, row.head, entries, row.archived, bool(row.deleted) and only is None
                    )
                )
        if only is not None:
            return Archive(encounters=tuple(filed))
        stored = connection.execute(
            select(settings).where(settings.c.key != LAST_IMPORT).order_by(settings.c.key)
        ).all()
        return Archive(
            encounters=tuple(filed),
            bestiary=_filed(campaign.bestiary),
            party=_filed(campaign.party),
            items=_filed(campaign.loot_table),
            settings={key: msgspec.json.decode(value) for key, value in stored},
        )


def is_archive(value: Any) -> bool:
    return isinstance(value, dict) and value.get("format") == FORMAT


def read_archive(value: dict[str, Any]) -> Archive:
    version = value.get("version")
    if isinstance(version, int) and version > VERSION:
        raise Refusal(Reason.FILE_TOO_NEW, path="JSON")
    try:
        return msgspec.json.decode(msgspec.json.encode(value), type=Archive)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal(Reason.IMPORT_DAMAGED, cause=str(error)[:200]) from error
