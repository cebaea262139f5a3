"""Copies of a campaign, made through SQLite's backup API and thinned by day, week and month."""

import sqlite3
from collections.abc import Callable, Hashable, Iterable
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from druzhina_core.refusal import Reason, Refusal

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
    found = []
    for path in folder_of(campaign).glob("*.druzhina"):
        stamp, _, tag = path.stem.partition("_")
        with suppress(ValueError):
            found.append(Backup(datetime.strptime(stamp, _STAMP), path, bool(tag)))
    return sorted(found, reverse=True)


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
    partial = target.with_name(f"{target.name}.part")
    try:
        partial.unlink(missing_ok=True)
        with _opened(source) as old, closing(sqlite3.connect(partial)) as new:
            old.execute("SELECT count(*) FROM sqlite_master")  # A locked file fails here; backup() would wait for ever.
            new.execute("PRAGMA fullfsync=ON")
            old.backup(new)
            (verdict,) = new.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise Refusal(Reason.FILE_DAMAGED, path=str(source if isinstance(source, Path) else target), cause=verdict)
        partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise Refusal(
            Reason.CANNOT_WRITE, path=str(target), cause=getattr(error, "strerror", None) or str(error)
        ) from error
    finally:
        for litter in (partial, Path(f"{partial}-journal")):
            with suppress(OSError):
                litter.unlink()


def without_host(uri: str) -> str:
    """SQLite refuses file://nas/games, the URI of a Windows network path, but takes file:////nas/games."""
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def _opened(source: Path | sqlite3.Connection) -> AbstractContextManager[sqlite3.Connection]:
    if isinstance(source, Path):
        return closing(sqlite3.connect(f"{without_host(source.resolve().as_uri())}?mode=rw", uri=True))
    return nullcontext(source)


def contents_of(backup: Path) -> dict[str, int]:
    """How many encounters it holds, and records of each kind, the trash included. Every version has these columns."""
    try:
        with _opened(backup) as connection:
            counted = (
                "SELECT kind, count(*) FROM library GROUP BY kind UNION SELECT 'encounters', count(*) FROM encounters"
            )
            return dict(connection.execute(counted).fetchall())
    except sqlite3.Error as error:
        raise Refusal(Reason.FILE_DAMAGED, path=str(backup), cause=str(error)) from error


def is_backed_up(campaign: Path) -> bool:
    """A backup stamped in the future was made under a wrong clock, and says nothing."""
    latest = next((one.made for one in backups_of(campaign) if one.made <= datetime.now()), None)
    return latest is not None and campaign.stat().st_mtime <= latest.timestamp()


def clear_litter(campaign: Path) -> None:
    """What a killed backup or restore has left. The campaign must be locked."""
    beside = (campaign.with_name(f"{campaign.name}.restored{end}") for end in ("", ".part", ".part-journal"))
    for path in (*folder_of(campaign).glob("*.part*"), *beside):
        with suppress(OSError):
            path.unlink()


def _new_name(campaign: Path, tag: str) -> Path:
    folder = folder_of(campaign)
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise Refusal(Reason.CANNOT_WRITE, path=str(folder), cause=error.strerror or "") from error
    return folder / f"{datetime.now().strftime(_STAMP)}{tag and '_'}{tag}.druzhina"


def back_up(campaign: Path, tag: str = "", source: sqlite3.Connection | None = None) -> Path:
    target = _new_name(campaign, tag)
    copy_database(source or campaign, target)
    ordinary = [backup for backup in backups_of(campaign) if not backup.pinned]
    now = datetime.now()
    kept = to_keep(backup.made for backup in ordinary if backup.made <= now)
    for backup in ordinary:
        if backup.made <= now and backup.made not in kept:
            with suppress(OSError):
                backup.path.unlink()
    return target


def restore(campaign: Path, backup: Path) -> None:
    """The campaign must be closed. The present file moves in among the backups as it is, even if damaged."""
    ready = campaign.with_name(f"{campaign.name}.restored")
    copy_database(backup, ready)
    try:
        kept = _new_name(campaign, "before-restore")
        for suffix in ("", "-journal"):  # A leftover journal would be played back into the restored file.
            with suppress(FileNotFoundError):
                Path(f"{campaign}{suffix}").replace(f"{kept}{suffix}")
        ready.replace(campaign)
    except OSError as error:
        raise Refusal(Reason.CANNOT_WRITE, path=str(campaign), cause=error.strerror or "") from error
    finally:
        with suppress(OSError):
            ready.unlink()
