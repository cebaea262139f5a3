"""A campaign as the window holds it: checked, locked against a second window, watched, and backed up as it changes."""

import errno
import os
import tempfile
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QSysInfo

from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage import backups
from druzhina_core.storage.campaign import Campaign


def lock_file(path: Path, *, force: bool = False) -> QLockFile:
    """Qt sees that a lock's process is gone, so a crash blocks nothing. `force` takes another computer's lock."""
    lock = QLockFile(f"{path.resolve()}.lock")
    lock.setStaleLockTime(0)
    if lock.tryLock(0):
        return lock
    if lock.error() != QLockFile.LockError.LockFailedError:
        raise _why_not_writable(path)
    process, host, _ = lock.getLockInfo()
    # On Windows a lock has the computer's short name, which is in capitals.
    if process > 0 and host in ("", QSysInfo.machineHostName(), os.environ.get("COMPUTERNAME")):
        raise Refusal(Reason.FILE_IN_USE, path=str(path))
    if process > 0 and not force:
        raise Refusal(Reason.FILE_OPEN_ELSEWHERE, path=str(path), host=host)
    if not (lock.removeStaleLockFile() and lock.tryLock(0)):  # An empty lock is what a power cut leaves.
        raise Refusal(Reason.FILE_IN_USE, path=str(path))
    return lock


def _why_not_writable(path: Path) -> Refusal:
    """Qt does not say."""
    try:
        with tempfile.TemporaryFile(dir=path.resolve().parent, buffering=0) as probe:
            probe.write(b"?")
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            return Refusal(Reason.DISK_FULL, path=str(path))
    return Refusal(Reason.FILE_LOCKED_FOR_WRITING, path=str(path))


def _watched(campaign: Campaign) -> Campaign:
    try:
        campaign.database.check_integrity()
        campaign.database.watch()
    except Refusal:
        campaign.close()
        raise
    return campaign


class CampaignFile:
    def __init__(self, campaign: Campaign, lock: QLockFile | None = None) -> None:
        self.campaign = _watched(campaign)
        try:
            self._lock = lock or lock_file(campaign.path)
        except Refusal:
            campaign.close()
            raise
        backups.clear_litter(campaign.path)

    @staticmethod
    def open(path: Path, *, create: bool = False, force: bool = False) -> "CampaignFile":
        """The lock comes first, so that a file is never upgraded under another window."""
        if not os.path.exists(path):  # noqa: PTH110  # Path.exists raises where this answers no.
            return CampaignFile(Campaign(path, create=create))
        if not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
            raise Refusal(Reason.FILE_LOCKED_FOR_WRITING, path=str(path))
        lock = lock_file(path, force=force)
        try:
            return CampaignFile(Campaign(path, create=create), lock)
        except BaseException:
            lock.unlock()
            raise

    def reload(self) -> None:
        """What the app had goes among the backups first."""
        fresh = _watched(Campaign(self.campaign.path, create=False))
        self._keep_what_was_here()
        self.campaign.close()
        self.campaign = fresh

    def back_up(self) -> None:
        """Only if the file has changed since the last backup, in this run or an earlier one."""
        if not self.campaign.database.look_at_file() and not backups.is_backed_up(self.campaign.path):
            backups.back_up(self.campaign.path)

    def close(self) -> None:
        self._keep_what_was_here()
        self.campaign.close()
        self._lock.unlock()

    def _keep_what_was_here(self) -> None:
        if self.campaign.database.parted:
            with suppress(Refusal):
                backups.back_up(self.campaign.path, "before-reload", self.campaign.database.raw)
