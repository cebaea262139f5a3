"""A campaign as the window holds it: checked, locked against a second window, watched, and backed up as it changes."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile

from druzhina_core.progress import Progress, no_progress
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage import backups
from druzhina_core.storage.campaign import Campaign
from druzhina_gui.window.files.lock import lock_file

if TYPE_CHECKING:
    from druzhina_gui.widgets.background import Worker


def _watched(campaign: Campaign) -> Campaign:
    try:
        campaign.database.check_integrity()
        campaign.database.compact()  # An upgrade may have been killed just before it did so.
        campaign.database.watch()
    except Refusal:
        campaign.close()
        raise
    return campaign


class CampaignFile:
    def __init__(self, campaign: Campaign, lock: QLockFile | None = None) -> None:
        self._worker: Worker[None] | None = None
        try:
            self._lock = lock or lock_file(campaign.path)
        except Refusal:
            campaign.close()
            raise
        try:
            self.campaign = _watched(campaign)
        except Refusal:
            self._lock.unlock()
            raise
        backups.clear_litter(campaign.path)

    @staticmethod
    def open(
        path: Path, *, create: bool = False, force: bool = False, progress: Progress = no_progress
    ) -> "CampaignFile":
        """The lock comes first, so that a file is never upgraded under another window."""
        if not os.path.exists(path):  # noqa: PTH110  # Path.exists raises where this answers no.
            return CampaignFile(Campaign(path, create=create))
        if not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
            raise Refusal(Reason.FILE_LOCKED_FOR_WRITING, path=str(path))
        lock = lock_file(path, force=force)
        try:
            return CampaignFile(Campaign(path, create=create, progress=progress), lock)
        except BaseException:
            lock.unlock()
            raise

    def reload(self, progress: Progress = no_progress) -> None:
        """What the app had goes among the backups first."""
        fresh = _watched(Campaign(self.campaign.path, create=False, progress=progress))
        self._keep_what_was_here()
        self.campaign.close()
        self.campaign = fresh

    def start_backup(self, guard: Callable[[Callable[[], object]], object]) -> None:
        """In a thread, which also packs the backups that are not packed. `guard` reports a failure."""
        from druzhina_gui.widgets.background import Worker

        path, due = self.campaign.path, self._backup_is_due()

        def work(progress: Progress) -> None:
            try:
                try:
                    if due:
                        backups.back_up(path, progress=progress)
                finally:
                    backups.pack_the_rest(path, progress)  # Also with the disk full, since this frees it.
            except Refusal as refusal:
                if refusal.reason not in (Reason.CANCELLED, Reason.FILE_BUSY):  # The next one will do.
                    raise

        if self.wait_for_backup(0) and (due or backups.not_packed(path)):
            self._worker = Worker(work, lambda outcome: guard(outcome.result))

    def wait_for_backup(self, seconds: float | None = None) -> bool:
        """Whether none is going on."""
        return self._worker is None or self._worker.wait(seconds)

    def stop_backup(self) -> None:
        if self._worker:
            self._worker.abandon()
            self._worker.wait()

    def back_up_now(self) -> None:
        self.stop_backup()
        if self._backup_is_due():
            backups.back_up(self.campaign.path)

    def close(self) -> None:
        self.stop_backup()
        self._keep_what_was_here()
        self.campaign.close()
        self._lock.unlock()

    def _backup_is_due(self) -> bool:
        """If the file has changed since the last backup, in this run or an earlier one."""
        return not self.campaign.database.look_at_file() and not backups.is_backed_up(self.campaign.path)

    def _keep_what_was_here(self) -> None:
        if self.campaign.database.parted:
            with suppress(Refusal):
                backups.back_up(self.campaign.path, "before-reload", self.campaign.database.raw)
