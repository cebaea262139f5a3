"""How an encounter's entries lie in the file."""

from collections.abc import Sequence

from sqlalchemy import Column, Connection, ForeignKey, Integer, Table, Text, bindparam, delete, insert, select

from druzhina_core.storage.schema import metadata, seal

journal = Table(
    "journal",
    metadata,
    Column("encounter", Integer, ForeignKey("encounters.id", ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("entry", Text, nullable=False),
    Column("seal", Integer),  # A checksum. While it matches, the entry needs no deep check.
    sqlite_with_rowid=False,
)

# Built once: these run on every key press.
_DROP_TAIL = delete(journal).where(journal.c.encounter == bindparam("of"), journal.c.position >= bindparam("keep"))
_APPEND = insert(journal)


def read_steps(connection: Connection, encounter: int) -> tuple[list[str], bool]:
    """The entries as JSON, and whether all are as they were written."""
    query = select(journal.c.entry, journal.c.seal).where(journal.c.encounter == encounter)
    found = connection.execute(query.order_by(journal.c.position)).all()
    intact = all(seal(text, position) == sealed for position, (text, sealed) in enumerate(found))
    return [str(text) for text, _ in found], intact


def write_steps(connection: Connection, encounter: int, keep: int, texts: Sequence[str]) -> None:
    """In place of all after the first `keep`."""
    connection.execute(_DROP_TAIL, {"of": encounter, "keep": keep})
    rows = [
        {"encounter": encounter, "position": at, "entry": text, "seal": seal(text, at)}
        for at, text in enumerate(texts, keep)
    ]
    if rows:
        connection.execute(_APPEND, rows)
