"""Lists the files of a folder that an import reads."""

import os
import stat
import unicodedata
from pathlib import Path

from druzhina_core.importers.found import Problem, ProblemKind
from druzhina_core.importers.grid import check_bytes
from druzhina_core.progress import PROGRESS_STEP, Progress
from druzhina_core.refusal import Reason, Refusal

MAX_FILES = 50_000  # Of any kind, folders included.
SUFFIXES = (".md", ".markdown", ".txt", ".json", ".yaml", ".yml")
_TABLES = (".csv", ".tsv", ".xlsx", ".ods")
_TRACKER_SETTINGS = "plugins/initiative-tracker/data.json"  # The one hidden file that is read: it has the players.
_JUNCTION = 0xA0000003  # IO_REPARSE_TAG_MOUNT_POINT, which Python names only on Windows.


def files_in(root: Path, progress: Progress, problems: list[Problem]) -> list[Path]:
    """In the order of their paths. What is hidden is passed over, and what links lead to is taken once."""
    waiting, seen, files = [root], {root.resolve()}, []
    count = size = 0
    while waiting:
        folder = waiting.pop()
        try:
            with os.scandir(folder) as listing:
                entries = [one for _, one in zip(range(MAX_FILES + 1), listing, strict=False)]
        except OSError as error:
            if folder == root:
                raise cannot_read(root, error) from None
            problems.append(skipped(root, folder, cannot_read(folder, error)))
            continue
        real = folder.resolve()
        for entry in sorted(entries, key=lambda one: (one.is_symlink(), one.name)):
            if count % PROGRESS_STEP == 0:
                progress(0, 1)
            if (count := count + 1) > MAX_FILES:
                raise Refusal(Reason.IMPORT_TOO_MANY_FILES, limit=MAX_FILES)
            path = Path(entry.path)
            try:
                if entry.name == ".obsidian" and (players := path / _TRACKER_SETTINGS).is_file():
                    size += players.stat().st_size
                    files.append(players)
                if _is_hidden(entry):
                    continue
                is_link = _is_link(entry)
                target = Path(os.path.realpath(path, strict=True)) if is_link else real / entry.name
                # A link to a folder above would bring in all that lies beside this one.
                if target in seen or (is_link and real.is_relative_to(target)):
                    continue
                seen.add(target)
                if entry.is_dir():
                    waiting.append(path)
                elif entry.is_file() and path.suffix.lower() in SUFFIXES:
                    size += entry.stat().st_size
                    files.append(path)
                elif path.suffix.lower() in _TABLES:
                    problems.append(Problem(ProblemKind.TABLE_IN_FOLDER, part=name_in(root, path)))
            except OSError as error:
                problems.append(skipped(root, path, cannot_read(path, error)))
            check_bytes(size)
    return sorted(files)


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    """Windows hides by an attribute, as it does a drive's recycle bin."""
    if entry.name.startswith("."):
        return True
    return bool(getattr(entry.stat(follow_symlinks=False), "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN)


def _is_link(entry: os.DirEntry[str]) -> bool:
    return entry.is_symlink() or getattr(entry.stat(follow_symlinks=False), "st_reparse_tag", 0) == _JUNCTION


def as_typed(file_name: str) -> str:
    """macOS may spell й and ё in a file's name as a letter and a mark."""
    return unicodedata.normalize("NFC", file_name.encode(errors="replace").decode())


def name_in(root: Path, path: Path) -> str:
    return as_typed(path.relative_to(root).as_posix())


def cannot_read(path: Path, error: OSError) -> Refusal:
    return Refusal(Reason.IMPORT_CANNOT_READ, path=str(path), cause=error.strerror or str(error))


def skipped(root: Path, path: Path, cause: Refusal) -> Problem:
    return Problem(ProblemKind.SKIPPED, part=name_in(root, path), cause=cause)
