"""The tables of a campaign file. Most of the detail is JSON inside them."""

from collections.abc import Callable

from sqlalchemy import Boolean, Column, Connection, ForeignKey, Integer, MetaData, Table, Text, UniqueConstraint

APPLICATION_ID = int.from_bytes(b"Druz", "big")
FORMAT_VERSION = 1

# Version -> the function that takes a file from it to the next. Foreign keys are off while these run,
# because rebuilding a table with them on would delete its children.
MIGRATIONS: dict[int, Callable[[Connection], None]] = {}

metadata = MetaData()

# Title, notes, status, round and steps repeat what the journal says, so that listing replays nothing.
encounters = Table(
    "encounters",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("uid", Text, nullable=False, unique=True),
    Column("title", Text, nullable=False, default=""),
    Column("status", Text, nullable=False, default="prep"),
    Column("round", Integer, nullable=False, default=0),
    Column("steps", Integer, nullable=False, default=0),
    Column("head", Integer, nullable=False, default=0),
    Column("revision", Integer, nullable=False, default=0),
    Column("archived", Boolean, nullable=False, default=False),
    Column("notes", Text, nullable=False, default=""),
    Column("deleted", Text),
    sqlite_autoincrement=True,
)

journal = Table(
    "journal",
    metadata,
    Column("encounter", Integer, ForeignKey("encounters.id", ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("entry", Text, nullable=False),
    sqlite_with_rowid=False,
)

library = Table(
    "library",
    metadata,
    Column("position", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("id", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("deleted", Text),
    UniqueConstraint("kind", "id"),
)

settings = Table(
    "settings",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
