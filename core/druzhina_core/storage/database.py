"""Opening the SQLite file, transactions, and naming what went wrong with it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, NullPool, create_engine, event
from sqlalchemy.exc import DBAPIError

from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage import schema
from druzhina_core.storage.backups import back_up
from druzhina_core.storage.schema import APPLICATION_ID, metadata

_WAIT_FOR_LOCK_SECONDS = 2
_REASONS = {
    sqlite3.SQLITE_FULL: Reason.DISK_FULL,
    sqlite3.SQLITE_READONLY: Reason.FILE_READ_ONLY,
    sqlite3.SQLITE_PERM: Reason.FILE_READ_ONLY,
    sqlite3.SQLITE_BUSY: Reason.FILE_BUSY,
    sqlite3.SQLITE_LOCKED: Reason.FILE_BUSY,
    sqlite3.SQLITE_CORRUPT: Reason.FILE_DAMAGED,
    sqlite3.SQLITE_NOTADB: Reason.FILE_FOREIGN,
}


class Database:
    def __init__(self, path: Path, *, create: bool = True, upgrade: bool = True) -> None:
        self.path = path
        self._writing = False
        if not os.path.exists(path):  # noqa: PTH110  # Path.exists raises where this answers no.
            if not create:
                raise Refusal(Reason.FILE_MISSING, path=str(path))
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise Refusal(Reason.FILE_FAILED, path=str(path), cause=error.strerror or "") from error
        engine = create_engine("sqlite://", creator=self._connect, poolclass=NullPool)
        event.listen(engine, "begin", self._begin)
        with self._naming_failures():
            self.connection = engine.connect()
        try:
            self._check_format(upgrade)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.connection.close()

    @contextmanager
    def transaction(self, *, write: bool = True) -> Iterator[Connection]:
        """Transactions nest: the outermost one commits."""
        if self.connection.in_transaction():
            yield self.connection
            return
        self._writing = write
        with self._naming_failures(), self.connection.begin():
            yield self.connection

    def _connect(self) -> sqlite3.Connection:
        # The driver's own transaction handling would leave half of a failed schema change behind.
        connection = sqlite3.connect(self.path, isolation_level=None, timeout=_WAIT_FOR_LOCK_SECONDS)
        try:
            # The rollback journal stays: with WAL, a file copied after a crash lacks its last commits.
            connection.execute("PRAGMA synchronous=FULL")
            connection.execute("PRAGMA foreign_keys=ON")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _begin(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if self._writing else "BEGIN")

    def _check_format(self, upgrade: bool) -> None:
        with self.transaction(write=False) as connection:
            owner = connection.exec_driver_sql("PRAGMA application_id").scalar_one()
            version = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
            tables = connection.exec_driver_sql("SELECT count(*) FROM sqlite_master").scalar_one()
        if (owner, version, tables) == (0, 0, 0):
            with self.transaction() as connection:
                metadata.create_all(connection)
                connection.exec_driver_sql(f"PRAGMA application_id={APPLICATION_ID}")
                connection.exec_driver_sql(f"PRAGMA user_version={schema.FORMAT_VERSION}")
        elif owner != APPLICATION_ID:
            raise Refusal(Reason.FILE_FOREIGN, path=str(self.path))
        elif version > schema.FORMAT_VERSION:
            raise Refusal(Reason.FILE_TOO_NEW, path=str(self.path))
        elif version < schema.FORMAT_VERSION and upgrade:
            self._migrate(version)

    def _migrate(self, version: int) -> None:
        if version not in schema.MIGRATIONS:
            raise Refusal(Reason.FILE_DAMAGED, path=str(self.path), cause=f"user_version {version}")
        back_up(self.path, "before-upgrade")
        raw = self.connection.connection.cursor()
        raw.execute("PRAGMA foreign_keys=OFF")
        with self.transaction() as connection:
            for step in range(version, schema.FORMAT_VERSION):
                schema.MIGRATIONS[step](connection)
            connection.exec_driver_sql(f"PRAGMA user_version={schema.FORMAT_VERSION}")
        raw.execute("PRAGMA foreign_keys=ON")

    def check_integrity(self) -> None:
        with self.transaction(write=False) as connection:
            verdict = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
        if verdict != "ok":
            raise Refusal(Reason.FILE_DAMAGED, path=str(self.path), cause=verdict)

    @contextmanager
    def _naming_failures(self) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            primary_code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
            reason = _REASONS.get(primary_code, Reason.FILE_FAILED)
            raise Refusal(reason, path=str(self.path), cause=str(error.orig)) from error
