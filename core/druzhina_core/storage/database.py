"""Opening the SQLite file, transactions, and naming what went wrong with it."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Executable, NullPool, Row, create_engine, event
from sqlalchemy.exc import DBAPIError

from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.mirror import Mirror, private_copy
from druzhina_core.storage.schema import APPLICATION_ID, metadata

_WAIT_FOR_LOCK_SECONDS = 2
# Any other error is a fault of ours, and must not be blamed on the file.
_REASONS = {
    sqlite3.SQLITE_FULL: Reason.DISK_FULL,
    sqlite3.SQLITE_READONLY: Reason.FILE_READ_ONLY,
    sqlite3.SQLITE_PERM: Reason.FILE_READ_ONLY,
    sqlite3.SQLITE_BUSY: Reason.FILE_BUSY,
    sqlite3.SQLITE_LOCKED: Reason.FILE_BUSY,
    sqlite3.SQLITE_CORRUPT: Reason.FILE_DAMAGED,
    sqlite3.SQLITE_NOTADB: Reason.FILE_FOREIGN,
    sqlite3.SQLITE_IOERR: Reason.FILE_FAILED,
    sqlite3.SQLITE_CANTOPEN: Reason.FILE_FAILED,
    sqlite3.SQLITE_PROTOCOL: Reason.FILE_FAILED,
    sqlite3.SQLITE_NOLFS: Reason.FILE_FAILED,
}


class Database:
    def __init__(self, path: Path, *, create: bool = True) -> None:
        self.path = path
        self.parted: Refusal | None = None  # Set once another program has changed or removed the file.
        self._mirror: Mirror | None = None
        self._writing = False
        self._rollbacks = 0
        if not os.path.exists(path):  # noqa: PTH110  # Path.exists raises where this answers no.
            if not create:
                raise Refusal(Reason.FILE_MISSING, path=str(path))
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise Refusal(Reason.FILE_FAILED, path=str(path), cause=error.strerror or "") from error
        with self._naming_failures():
            self._use(self._connect())
        try:
            self.version = self._read_version()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.connection.close()
        if self._mirror:
            self._mirror.copy.close()

    @contextmanager
    def transaction(self, *, write: bool = True) -> Iterator[Connection]:
        """Transactions nest: the outermost one commits."""
        if self.connection.in_transaction():
            yield self.connection
            return
        if (parted := self.look_at_file()) and write:
            raise Refusal(parted.reason, **parted.details)
        self._writing = write
        try:
            with self._naming_failures(), self.connection.begin():
                yield self.connection
        except BaseException:
            self._rollbacks += write
            if self._mirror:
                self._mirror.pending.clear()
            raise
        if self._mirror and self._mirror.pending:
            self._mirror.commit()

    def read(self, query: Executable) -> Sequence[Row[*tuple[Any, ...]]]:
        """In the transaction that is open, or else in one of its own."""
        with self.transaction(write=False) as connection:
            return connection.execute(query).all()

    def read_column(self, query: Executable) -> list[Any]:
        return [row[0] for row in self.read(query)]

    @property
    def generation(self) -> tuple[int, int]:
        """Changes whenever what was read earlier may be wrong: after a rollback, or another connection's write."""
        with self.transaction(write=False):
            return self._rollbacks, self.raw.execute("PRAGMA data_version").fetchone()[0]

    def watch(self) -> None:
        """From now on, nothing is written over another program's changes."""
        if self._mirror is None:
            with self._naming_failures():
                self._mirror = Mirror(self.path, self.raw)

    def look_at_file(self) -> Refusal | None:
        """Once the file has parted from what we had, reading goes on from the mirror."""
        mirror = self._mirror
        if mirror and not self.parted and not self.connection.in_transaction() and mirror.file_was_touched():
            self.connection.close()
            mirror.take_note()
            gone = not self.path.exists()
            with suppress(sqlite3.Error):
                if not gone:
                    with closing(self._connect()) as fresh:
                        same = mirror.equals(fresh)
                    if same:
                        self._use(self._connect())
                        return None
            self.parted = Refusal(Reason.FILE_GONE if gone else Reason.FILE_CHANGED, path=str(self.path))
            self._use(mirror.copy)
        return self.parted

    def leave_file_alone(self) -> None:
        """Goes on with a private copy."""
        with self._naming_failures():
            copy = private_copy(self.raw)
        self.connection.close()
        self._use(copy)

    def create_tables(self, version: int) -> None:
        with self.transaction() as connection:
            metadata.create_all(connection)
            connection.exec_driver_sql(f"PRAGMA application_id={APPLICATION_ID}")
            connection.exec_driver_sql(f"PRAGMA user_version={version}")
        self.version = version

    def check_tables(self) -> None:
        with self.transaction(write=False):
            for table in metadata.tables.values():
                found = {row[1] for row in self.raw.execute(f"PRAGMA table_info({table.name})")}
                if not found >= set(table.columns.keys()):
                    raise Refusal(Reason.FILE_DAMAGED, path=str(self.path), cause=f"table {table.name}")

    def check_integrity(self) -> None:
        with self.transaction(write=False) as connection:
            verdict = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
        if verdict != "ok":
            raise Refusal(Reason.FILE_DAMAGED, path=str(self.path), cause=verdict)

    def compact(self) -> None:
        """Gives back the room that an upgrade has freed. Outside a transaction, and before `watch`."""
        with suppress(sqlite3.OperationalError):  # With the disk full or the file busy, it waits for the next time.
            free, whole = (self.raw.execute(f"PRAGMA {count}_count").fetchone()[0] for count in ("freelist", "page"))
            if free > whole / 4:
                self.raw.execute("VACUUM")

    def _use(self, raw: sqlite3.Connection) -> None:
        self.raw = raw
        engine = create_engine("sqlite://", creator=lambda: raw, poolclass=NullPool)
        event.listen(engine, "begin", self._begin)
        event.listen(engine, "after_cursor_execute", self._note_write)
        self.connection: Connection = engine.connect()

    def _connect(self) -> sqlite3.Connection:
        # The driver's own transaction handling would leave half of a failed schema change behind.
        connection = sqlite3.connect(self.path, isolation_level=None, timeout=_WAIT_FOR_LOCK_SECONDS)
        connection.text_factory = lambda data: data.decode(errors="replace")  # A bad byte spoils one value only.
        try:
            # The rollback journal stays: with WAL, a file copied after a crash lacks its last commits.
            # Under FULL, a power cut could bring the deleted journal back, and so undo the last commit.
            connection.execute("PRAGMA synchronous=EXTRA")
            connection.execute("PRAGMA fullfsync=ON")  # On macOS a plain sync leaves the data in the drive's cache.
            connection.execute("PRAGMA foreign_keys=ON")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _begin(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if self._writing else "BEGIN")

    def _note_write(
        self, connection: Connection, cursor: Any, statement: str, parameters: Any, context: Any, batch: bool
    ) -> None:
        if self._mirror and context.is_crud:
            self._mirror.pending.append((statement, parameters, batch))

    def _read_version(self) -> int:
        """0 for a file with nothing in it yet."""
        with self.transaction(write=False) as connection:
            owner = connection.exec_driver_sql("PRAGMA application_id").scalar_one()
            version: int = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
            tables = connection.exec_driver_sql("SELECT count(*) FROM sqlite_master").scalar_one()
        if (owner, version, tables) == (0, 0, 0):
            return 0
        if owner != APPLICATION_ID:
            raise Refusal(Reason.FILE_FOREIGN, path=str(self.path))
        if version < 1:
            raise Refusal(Reason.FILE_DAMAGED, path=str(self.path), cause=f"user_version {version}")
        return version

    @contextmanager
    def _naming_failures(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            cause = getattr(error, "orig", error)
            reason = _REASONS.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF)
            if reason is None:
                raise
            raise Refusal(reason, path=str(self.path), cause=str(cause)) from error
