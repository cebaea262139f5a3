"""A campaign as the window holds it: checked, locked against a second window, and backed up as it changes."""

import os
from pathlib import Path

from PySide6.QtCore import QLockFile

from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage import backups
from druzhina_core.storage.campaign import Campaign


def lock_file(path: Path) -> QLockFile:
    """Qt sees that a lock's process is gone, so a crash blocks nothing."""
    lock = QLockFile(f"{path.resolve()}.lock")
    lock.setStaleLockTime(0)
    if not lock.tryLock(0):
        held = lock.error() == QLockFile.LockError.LockFailedError
        raise Refusal(Reason.FILE_IN_USE if held else Reason.FILE_LOCKED_FOR_WRITING, path=str(path))
    return lock


class CampaignFile:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        try:
            if not (os.access(campaign.path, os.W_OK) and campaign.path.stat().st_mode & 0o222):
                raise Refusal(Reason.FILE_LOCKED_FOR_WRITING, path=str(campaign.path))
            campaign.database.check_integrity()
            self._lock = lock_file(campaign.path)
        except Refusal:
            campaign.close()
            raise

    def back_up(self) -> None:
        """Only if the file has changed since the last backup, in this run or an earlier one."""
        path = self.campaign.path
        latest = next(iter(backups.backups_of(path)), None)
        if path.exists() and (latest is None or path.stat().st_mtime > latest.made.timestamp()):
            backups.back_up(path)

    def close(self) -> None:
        self.campaign.close()
        self._lock.unlock()
