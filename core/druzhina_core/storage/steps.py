"""How an encounter's entries lie in the file: each deflated by itself, so that a damaged byte spoils only one."""

import zlib
from collections.abc import Sequence

from sqlalchemy import Column, Connection, ForeignKey, Integer, LargeBinary, Table, bindparam, delete, insert

from druzhina_core.storage.phrases import PHRASES
from druzhina_core.storage.schema import metadata, seal

journal = Table(
    "journal",
    metadata,
    Column("encounter", Integer, ForeignKey("encounters.id", ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("entry", LargeBinary, nullable=False),
    Column("seal", Integer),  # A checksum of the text. While it matches, the entry needs no deep check.
    sqlite_with_rowid=False,
)

# Built once: these run on every key press.
_DROP_TAIL = delete(journal).where(journal.c.encounter == bindparam("of"), journal.c.position >= bindparam("keep"))
_APPEND = insert(journal)
# In plain SQL, since a damaged value may be of any type.
_READ = "SELECT entry, seal FROM journal WHERE encounter = ? ORDER BY position"
_NO_HEADER = -zlib.MAX_WBITS  # The seal is the checksum.


def read_steps(connection: Connection, encounter: int) -> tuple[list[str], bool]:
    """The entries as JSON, and whether all are as they were written."""
    found = connection.exec_driver_sql(_READ, (encounter,)).all()
    texts = [unpacked(entry) for entry, _ in found]
    return texts, all(seal(texts[position], position) == sealed for position, (_, sealed) in enumerate(found))


def write_steps(connection: Connection, encounter: int, keep: int, texts: Sequence[str]) -> None:
    """In place of all after the first `keep`."""
    connection.execute(_DROP_TAIL, {"of": encounter, "keep": keep})
    rows = [
        {"encounter": encounter, "position": at, "entry": packed(text), "seal": seal(text, at)}
        for at, text in enumerate(texts, keep)
    ]
    if rows:
        connection.execute(_APPEND, rows)


def packed(text: str) -> bytes:
    packer = zlib.compressobj(wbits=_NO_HEADER, zdict=PHRASES)
    return packer.compress(text.encode()) + packer.flush()


def unpacked(entry: object) -> str:
    """Of a damaged one: the text up to the damage, and then all its bytes, for whoever can mend it."""
    if not isinstance(entry, bytes):
        return str(entry)
    unpacker = zlib.decompressobj(_NO_HEADER, PHRASES)
    try:
        text = unpacker.decompress(entry)
        if unpacker.eof and not unpacker.unused_data:
            return text.decode()
    except (zlib.error, UnicodeDecodeError):
        pass
    return f"{_readable_start(entry)} [packed: {entry.hex()}]"


def _readable_start(entry: bytes) -> str:
    unpacker, text = zlib.decompressobj(_NO_HEADER, PHRASES), bytearray()
    for at in range(len(entry)):
        try:
            text += unpacker.decompress(entry[at : at + 1])
        except zlib.error:
            break
    return text.decode(errors="replace")
