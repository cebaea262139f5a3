"""The lock that keeps a second window from a campaign."""

import errno
import os
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import QLockFile, QSysInfo

from druzhina_core.refusal import Reason, Refusal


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
    if host in ("", QSysInfo.machineHostName(), os.environ.get("COMPUTERNAME")) and _is_held(Path(lock.fileName())):
        raise Refusal(Reason.FILE_IN_USE, path=str(path))
    if process > 0 and not force:
        raise Refusal(Reason.FILE_OPEN_ELSEWHERE, path=str(path), host=host or "?")
    if not (lock.removeStaleLockFile() and lock.tryLock(0)):  # An empty lock is what a power cut leaves.
        raise Refusal(Reason.FILE_IN_USE, path=str(path))
    return lock


def _is_held(lock: Path) -> bool:
    """Two computers may share a name. But a running window also holds its lock file, and no cloud folder copies that."""
    try:
        if sys.platform == "win32":
            lock.open("r+b").close()
        else:
            import fcntl

            with lock.open("rb") as file:
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError | PermissionError)
    return False


def _why_not_writable(path: Path) -> Refusal:
    """Qt does not say."""
    try:
        with tempfile.TemporaryFile(dir=path.resolve().parent, buffering=0) as probe:
            probe.write(b"?")
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            return Refusal(Reason.DISK_FULL, path=str(path))
    return Refusal(Reason.FILE_LOCKED_FOR_WRITING, path=str(path))
