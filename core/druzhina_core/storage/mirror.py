"""A private copy of the open file, which notices another program's changes and outlives them."""

import os
import sqlite3
from contextlib import closing
from itertools import zip_longest
from pathlib import Path
from typing import Any


def private_copy(source: sqlite3.Connection) -> sqlite3.Connection:
    """With no name, SQLite keeps it in memory or in a temporary file, and removes that itself."""
    copy = sqlite3.connect("", isolation_level=None)
    source.execute("SELECT count(*) FROM sqlite_master")  # A locked file fails here; backup() would wait for ever.
    copy.execute("PRAGMA cache_size=-8000")  # KB. Spilling to that file midway would triple the time.
    source.backup(copy)
    copy.text_factory = source.text_factory
    copy.executescript("PRAGMA cache_size=-2000; PRAGMA journal_mode=MEMORY; PRAGMA foreign_keys=ON")
    return copy


class Mirror:
    def __init__(self, path: Path, source: sqlite3.Connection) -> None:
        self.path = path
        self.copy = private_copy(source)
        self.pending: list[tuple[str, Any, bool]] = []  # The open transaction's writes, and whether each is a batch.
        self.take_note()

    def take_note(self) -> None:
        self._seen = self._fingerprint()

    def commit(self) -> None:
        self.take_note()
        self.copy.execute("BEGIN")
        for statement, parameters, batch in self.pending:
            (self.copy.executemany if batch else self.copy.execute)(statement, parameters)
        self.copy.execute("COMMIT")
        self.pending.clear()

    def file_was_touched(self) -> bool:
        return self._fingerprint() != self._seen

    def equals(self, other: sqlite3.Connection) -> bool:
        """Sync tools also touch a file, or swap it for its twin."""
        for (table,) in self.copy.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            query = f'SELECT * FROM "{table}"'
            with closing(self.copy.execute(query)) as ours, closing(other.execute(query)) as theirs:
                if any(one != two for one, two in zip_longest(ours, theirs)):
                    return False
        return True

    def _fingerprint(self) -> tuple[int, ...] | None:
        try:
            facts = os.stat(self.path)  # noqa: PTH116  # This runs at every key press.
        except OSError:
            return None
        return facts.st_ino, facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns
