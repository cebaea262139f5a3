"""Zipped copies of a campaign, made through SQLite's backup API and thinned by day, week and month."""

import sqlite3
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from druzhina_core.progress import Progress, no_progress
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage import zips
from druzhina_core.storage.files import flush_folder

_PLAIN, _PACKED = ".druzhina", ".zip"
_PAGES_AT_ONCE = 32  # The campaign is locked only while so many are read.
_STAMP = "%Y-%m-%d %H-%M-%S.%f"
_ALWAYS_KEPT = 10
# How many periods keep their latest backup, and what makes a period.
_PERIODS: tuple[tuple[int, Callable[[datetime], Hashable]], ...] = (
    (14, lambda when: when.date()),
    (8, lambda when: when.isocalendar()[:2]),
    (24, lambda when: (when.year, when.month)),
)


class Backup(NamedTuple):
    made: datetime
    path: Path
    pinned: bool  # Made before a restore, an upgrade or a reload, and never thinned out.


def folder_of(campaign: Path) -> Path:
    return campaign.with_name(f"{campaign.name}.backups")


def backups_of(campaign: Path) -> list[Backup]:
    """The latest first."""
    found = {}
    for suffix in (_PACKED, _PLAIN):  # A kill may leave both of one backup.
        for path in folder_of(campaign).glob(f"*{suffix}"):
            stamp, _, tag = path.stem.partition("_")
            with suppress(ValueError):
                found[path.stem] = Backup(datetime.strptime(stamp, _STAMP), path, bool(tag))
    return sorted(found.values(), reverse=True)


def to_keep(times: Iterable[datetime]) -> set[datetime]:
    """Periods count only if they have a backup, so a long pause in play thins nothing."""
    latest_first = sorted(times, reverse=True)
    kept = set(latest_first[:_ALWAYS_KEPT])
    for count, period in _PERIODS:
        latest: dict[Hashable, datetime] = {}
        for when in latest_first:
            latest.setdefault(period(when), when)
        kept.update(list(latest.values())[:count])
    return kept


def copy_database(source: Path | sqlite3.Connection, target: Path) -> None:
    """The target is replaced only by a whole and sound copy."""
    with _writing(target), _scratch(target, ".part") as partial:
        with _opened(source) as old, closing(sqlite3.connect(partial)) as new:
            old.execute("SELECT count(*) FROM sqlite_master")  # A locked file fails here; backup() would wait for ever.
            new.execute("PRAGMA fullfsync=ON")
            old.backup(new)
            _require_sound(new, source if isinstance(source, Path) else target)
        partial.replace(target)


def _require_sound(copy: sqlite3.Connection, of: Path) -> None:
    (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise Refusal(Reason.FILE_DAMAGED, path=str(of), cause=verdict)


@contextmanager
def _writing(target: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise Refusal(Reason.CANNOT_WRITE, path=str(target), cause=cause) from error


@contextmanager
def _scratch(beside: Path, end: str) -> Iterator[Path]:
    path = beside.with_name(f"{beside.name}{end}")
    try:
        path.unlink(missing_ok=True)
        yield path
    finally:
        for litter in (path, Path(f"{path}-journal")):
            with suppress(OSError):
                litter.unlink()


def without_host(uri: str) -> str:
    """SQLite refuses file://nas/games, the URI of a Windows network path, but takes file:////nas/games."""
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def _opened(source: Path | sqlite3.Connection) -> AbstractContextManager[sqlite3.Connection]:
    if isinstance(source, Path):
        return closing(sqlite3.connect(f"{without_host(source.resolve().as_uri())}?mode=rw", uri=True))
    return nullcontext(source)


def _as_it_lies_now(backup: Path) -> Path:
    """It may have been packed since it was listed."""
    return backup if backup.exists() else backup.with_suffix(_PACKED)


def contents_of(backup: Path) -> dict[str, int]:
    """How many encounters it holds, and records of each kind, the trash included."""
    backup = _as_it_lies_now(backup)
    if backup.suffix == _PACKED and (label := zips.label_of(backup)):
        return label
    try:
        with unpacked(backup, backup) as plain, _opened(plain) as connection:
            return _counted(connection)
    except sqlite3.Error as error:
        raise Refusal(Reason.FILE_DAMAGED, path=str(backup), cause=str(error)) from error


def _counted(connection: sqlite3.Connection) -> dict[str, int]:
    """Every version has these columns."""
    query = "SELECT kind, count(*) FROM library GROUP BY kind UNION SELECT 'encounters', count(*) FROM encounters"
    return {str(kind): count for kind, count in connection.execute(query)}


def is_backed_up(campaign: Path) -> bool:
    """A backup stamped in the future was made under a wrong clock, and says nothing."""
    latest = next((one.made for one in backups_of(campaign) if one.made <= datetime.now()), None)
    return latest is not None and campaign.stat().st_mtime <= latest.timestamp()


def clear_litter(campaign: Path) -> None:
    """What a killed backup or restore has left. The campaign must be locked."""
    ends = (".restored", ".restored.part", ".restored.part-journal", ".part.unpacked", ".part.unpacked-journal")
    for path in (*folder_of(campaign).glob("*.part*"), *(Path(f"{campaign}{end}") for end in ends)):
        with suppress(OSError):
            path.unlink()


def _new_name(campaign: Path, tag: str) -> Path:
    folder = folder_of(campaign)
    with _writing(folder):
        folder.mkdir(exist_ok=True)
    return folder / f"{datetime.now().strftime(_STAMP)}{tag and '_'}{tag}{_PLAIN}"


def back_up(
    campaign: Path, tag: str = "", source: sqlite3.Connection | None = None, progress: Progress = no_progress
) -> Path:
    """Without `source`, it may run in another thread while the campaign is played."""
    target = _new_name(campaign, tag).with_suffix(_PACKED)
    with _writing(target), _scratch(target, ".plain.part") as plain:
        with closing(sqlite3.connect(":memory:")) as snapshot, closing(sqlite3.connect(plain)) as file:
            _read_in_steps(campaign, source, snapshot, lambda done, total: progress(done, 5 * total))
            _require_sound(snapshot, campaign)
            contents: dict[str, int] = {}
            with suppress(sqlite3.Error):
                contents = _counted(snapshot)
            file.execute("PRAGMA synchronous=OFF")
            snapshot.backup(file)
        _pack(plain, target, campaign, contents, lambda done, total: progress(total + 4 * done, 5 * total))
    _thin(campaign)
    return target


def _read_in_steps(
    campaign: Path, source: sqlite3.Connection | None, snapshot: sqlite3.Connection, progress: Progress
) -> None:
    """A commit gets in between two steps, and SQLite then starts the copy again."""

    def after_a_step(status: int, left: int, total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):  # backup() would wait for ever.
            raise Refusal(Reason.FILE_BUSY, path=str(campaign))
        progress(total - left, total)

    with _opened(source or campaign) as connection:
        connection.backup(snapshot, pages=_PAGES_AT_ONCE, progress=after_a_step)


def _pack(plain: Path, target: Path, campaign: Path, contents: dict[str, int], progress: Progress) -> None:
    with _scratch(target, ".part") as partial:
        zips.pack(plain, partial, f"{campaign.stem} {target.stem}{_PLAIN}", contents, progress)
        partial.replace(target)
    flush_folder(target.parent)  # Before anything is deleted on the strength of it.


def _thin(campaign: Path) -> None:
    now = datetime.now()
    ordinary = [backup for backup in backups_of(campaign) if not backup.pinned and backup.made <= now]
    kept = to_keep(backup.made for backup in ordinary)
    for backup in ordinary:
        if backup.made not in kept:
            with suppress(OSError):
                backup.path.unlink()


def not_packed(campaign: Path) -> list[Path]:
    """The files that restores have moved in, and the backups of earlier releases. Not one that is open in a window."""
    plain = (backup.path for backup in backups_of(campaign) if backup.path.suffix == _PLAIN)
    return [path for path in plain if not Path(f"{path}.lock").exists()]


def pack_the_rest(campaign: Path, progress: Progress = no_progress) -> None:
    """Byte for byte, even if damaged. One that cannot be packed now stays as it is."""
    for plain in not_packed(campaign):
        contents: dict[str, int] = {}
        with suppress(Refusal):
            contents = contents_of(plain)  # This also plays back a journal that a crash has left beside it.
        if not Path(f"{plain}-journal").exists():
            with suppress(OSError):
                _pack(plain, plain.with_suffix(_PACKED), campaign, contents, progress)
                plain.unlink()


@contextmanager
def unpacked(campaign: Path, backup: Path) -> Iterator[Path]:
    """The backup as a campaign file, for the while."""
    backup = _as_it_lies_now(backup)
    if backup.suffix != _PACKED:
        yield backup
        return
    with _scratch(campaign, ".part.unpacked") as plain:
        try:
            with _writing(plain):
                zips.unpack(backup, plain)
            yield plain
        except Refusal as refusal:
            if refusal.details.get("path") == str(plain):  # The GM knows it by the backup's name.
                refusal.details["path"] = str(campaign if refusal.reason is Reason.CANNOT_WRITE else backup)
            raise


def restore(campaign: Path, backup: Path | sqlite3.Connection) -> None:
    """The campaign must be closed. The present file moves in among the backups as it is, even if damaged."""
    with _writing(campaign), _scratch(campaign, ".restored") as ready:
        with unpacked(campaign, backup) if isinstance(backup, Path) else nullcontext(backup) as source:
            copy_database(source, ready)
        kept = _new_name(campaign, "before-restore")
        for suffix in ("", "-journal"):  # A leftover journal would be played back into the restored file.
            with suppress(FileNotFoundError):
                Path(f"{campaign}{suffix}").replace(f"{kept}{suffix}")
        ready.replace(campaign)
