"""Opens a file to import. The app's own files have a limit of their own, far above that of other people's."""

import re
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias

import msgspec

from druzhina_core.garbage import garbage_collector_paused
from druzhina_core.importers.folders import cannot_read
from druzhina_core.importers.grid import MAX_BYTES
from druzhina_core.importers.sources import JsonSource, Source, read_source
from druzhina_core.progress import Progress, no_progress
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.archive import is_archive, read_archive
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.files import SQLITE_HEADER
from druzhina_core.transfer.exporting import archive_of
from druzhina_core.transfer.reading import Reading

MAX_OWN_MEGABYTES = 2000
_EXPORT = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*"format"\s*:\s*"druzhina"')
Opened: TypeAlias = Source | Reading  # Our own files need no campaign to be read.


def open_file(path: Path, progress: Progress = no_progress) -> Opened:
    head, size = b"", 0
    with suppress(OSError):  # `read_source` names the cause.
        if path.is_file():
            with path.open("rb") as file:
                head, size = file.read(256), path.stat().st_size
    is_database, is_export = head.startswith(SQLITE_HEADER), _EXPORT.match(head)
    if (is_database or is_export) and size > MAX_OWN_MEGABYTES * 2**20:
        raise Refusal(Reason.IMPORT_TOO_LARGE, limit=MAX_OWN_MEGABYTES)
    try:
        if is_database:
            return _read_campaign(path, progress)
        source = _read_export(path) if is_export and size > MAX_BYTES else read_source(path, progress)
    except OSError as error:
        raise cannot_read(path, error) from None
    if isinstance(source, JsonSource) and is_archive(source.value):
        with garbage_collector_paused():
            return Reading(*read_archive(source.value, progress))
    return source


@garbage_collector_paused()
def _read_export(path: Path) -> JsonSource:
    try:
        return JsonSource(msgspec.json.decode(path.read_text(encoding="utf-8-sig")))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal(Reason.IMPORT_DAMAGED, cause=str(error)[:100]) from None


@garbage_collector_paused()
def _read_campaign(path: Path, progress: Progress) -> Reading:
    """From a copy: even reading would change a file that a crash has left with its journal."""
    with TemporaryDirectory() as folder:
        copy = Path(folder, path.name)
        shutil.copyfile(path, copy)
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{path}-journal", f"{copy}-journal")
        try:
            with Campaign(copy, create=False, upgrade=False, progress=progress) as campaign:
                campaign.database.check_integrity()
                damage = list(campaign.upgrade_damage)
                return Reading(archive_of(campaign, None, damage, progress, trusting=False), damage)
        except Refusal as refusal:
            details = {**refusal.details, "path": str(path)} if "path" in refusal.details else refusal.details
            raise Refusal(refusal.reason, **details) from None
