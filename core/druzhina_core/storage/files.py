"""Writing a file so that a failure never damages the one that was there."""

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path

from druzhina_core.refusal import Reason, Refusal

SQLITE_HEADER = b"SQLite format 3\0"


def flush_to_drive(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There fsync stops at the drive's cache.
        import fcntl

        with suppress(OSError):  # A network folder may not offer it.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def flush_folder(folder: Path) -> None:
    """So that a new name in it outlives a power cut. Windows has no such call, nor has every network folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            flush_to_drive(descriptor)
        finally:
            os.close(descriptor)


def write_whole(path: Path, content: bytes) -> None:
    target = Path(os.path.realpath(path))
    partial = target.parent / f".druzhina-{os.getpid()}.part"
    try:
        if target.is_file():
            if not os.access(target, os.W_OK):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
            with target.open("rb") as existing:
                if existing.read(len(SQLITE_HEADER)) == SQLITE_HEADER:
                    raise Refusal(Reason.WOULD_OVERWRITE_CAMPAIGN, path=str(path))
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            flush_to_drive(file.fileno())
        partial.replace(target)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise Refusal(Reason.CANNOT_WRITE, path=str(path), cause=error.strerror or str(error)) from error
