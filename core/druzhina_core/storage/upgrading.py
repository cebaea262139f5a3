"""Upgrades a campaign's own file: reads it as an export, and writes that into new tables."""

import sqlite3

from sqlalchemy import update

from druzhina_core.campaign.records import fault_in
from druzhina_core.garbage import garbage_collector_paused
from druzhina_core.progress import Progress, part_of
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.archive import Archive, insert_filed, read_archive
from druzhina_core.storage.encounters import Encounters
from druzhina_core.storage.schema import campaign_entries
from druzhina_core.storage.settings import Settings
from druzhina_core.storage.upgrades import VERSION
from druzhina_core.storage.upgrades.old_files import export_of


@garbage_collector_paused()
def upgrade_file(store: Encounters, settings: Settings, progress: Progress) -> list[Refusal]:
    """In one transaction, so that a failure or a kill leaves the file as it was. Returns what was damaged."""
    database = store.database
    with store.journal.changing():
        raw = database.raw
        if raw.execute("PRAGMA user_version").fetchone() == (VERSION,):  # Another program was quicker.
            return []
        try:
            export = export_of(raw, database.version, part_of(progress, 0, 0.2))
            archive, damage = read_archive(export, part_of(progress, 0.2, 0.7), strict=False)
        except (Refusal, sqlite3.OperationalError) as error:
            if isinstance(error, Refusal) and error.reason is Reason.CANCELLED:
                raise
            cause = error.details.get("cause", "") if isinstance(error, Refusal) else str(error)
            raise Refusal(Reason.FILE_DAMAGED, path=str(database.path), cause=cause) from error
        # Those that others refer to go last.
        tables = raw.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid DESC").fetchall()
        for (table,) in tables:
            if table != "sqlite_sequence":
                raw.execute(f'DROP TABLE "{table}"')
        database.create_tables(VERSION)
        _write(store, archive, export.get("brought_by", {}), part_of(progress, 0.7, 1))
        raw.execute("UPDATE sqlite_sequence SET seq = max(seq, ?)", (export.get("last_id", 0),))
        for key, value in archive.settings.items():
            settings.set(key, value)
    database.compact()
    faulty = [line for entry in archive.journal for line in entry.lines if fault_in(line)]
    names = [str(line.values.get("name", "?")) for line in faulty]
    names += ["?"] * (len(archive.set_aside) > export.get("set_aside_before", 0))
    return damage + [Refusal(Reason.RECORD_DAMAGED, name=name) for name in names]


def _write(store: Encounters, archive: Archive, brought_by: dict[str, str], progress: Progress) -> None:
    journal = store.journal
    numbers = dict(zip((one.id for one in archive.journal), journal.add(archive.journal, sound=False), strict=True))
    for entry, via in brought_by.items():
        if entry in numbers and via in numbers:
            brought = update(campaign_entries).where(campaign_entries.c.number == numbers[entry])
            store.database.connection.execute(brought.values(via=numbers[via]))
    store.put_aside(None, archive.set_aside)
    for done, filed in enumerate(archive.encounters):
        progress(done, len(archive.encounters))
        insert_filed(store, filed)
        if filed.paid and filed.set_aside:  # The step that applied it may be among what is damaged.
            journal.pay_only(filed.uid, filed.paid)
