"""The tables of a campaign file. Most of the detail is JSON inside them."""

import zlib
from typing import Any, TypeVar

import msgspec
from sqlalchemy import Boolean, Column, ForeignKey, Index, Integer, LargeBinary, MetaData, Table, Text, UniqueConstraint

APPLICATION_ID = int.from_bytes(b"Druz", "big")

metadata = MetaData()

encounters = Table(
    "encounters",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("uid", Text, nullable=False, index=True),  # The fight. Versions of it that have diverged share this.
    Column("head", Integer, nullable=False, default=0),
    Column("revision", Integer, nullable=False, default=0),
    # Its `Standing`.
    Column("touched", Integer, nullable=False, default=0),
    Column("trashed", Boolean, nullable=False, default=False),
    Column("archived_at", Integer, nullable=False, default=0),
    Column("archived", Boolean, nullable=False, default=False),
    Column("stray", Boolean, nullable=False, default=False),
    Column("shelved", Boolean, nullable=False, default=False),
    Column("undos", Text, nullable=False, default=""),  # JSON, for play/versions.py, or empty.
    # The rest repeats what the journal says at its head, so that listing replays nothing.
    Column("title", Text, nullable=False, default=""),
    Column("notes", Text, nullable=False, default=""),
    Column("status", Text, nullable=False, default="prep"),
    Column("round", Integer, nullable=False, default=0),
    Column("steps", Integer, nullable=False, default=0),
    Column("members", Text, nullable=False, default=""),  # Their ids in the party, one on a line.
    Column("heroes", Text, nullable=False, default=""),  # Once it is over: the players' folded names, likewise.
    Column("paid", Text, nullable=False, default=""),  # The campaign entry of its payout, while that is applied.
    # JSON, from play/digest.py and play/feats.py, or empty.
    *(Column(name, Text, nullable=False, default="") for name in ("sittings", "digest", "loose", "mentions", "feats")),
    sqlite_autoincrement=True,
)

IS_LIVE = ~encounters.c.shelved & ~encounters.c.trashed

# What could not be read, kept for whoever can mend it.
set_aside = Table(
    "set_aside",
    metadata,
    Column("position", Integer, primary_key=True),
    Column("encounter", Integer, ForeignKey("encounters.id", ondelete="CASCADE")),
    Column("text", Text, nullable=False),
)

campaign_entries = Table(
    "campaign_entries",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("what", Text, nullable=False, index=True),
    Column("tick", Integer, nullable=False, index=True),
    Column("page", Text, nullable=False),
    Column("target", Text, nullable=False, index=True),
    Column("body", Text, nullable=False),  # The entry without its lines.
    Column("via", Integer),  # The import that brought it.
    Column("shelved", Boolean, nullable=False, default=False),  # That import, or this one, is undone.
    Column("counts", Boolean, nullable=False),  # Derived from undos, redos, imports and the encounters' heads.
    Index("entries_by_page", "page", "via"),
)

campaign_lines = Table(
    "campaign_lines",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("entry", Integer, ForeignKey("campaign_entries.number"), nullable=False, index=True),
    Column("kind", Text, nullable=False),
    Column("record", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("seal", Integer),
    Index("lines_by_record", "kind", "record"),
)

# A cache: each record's lines, folded into one.
library = Table(
    "library",
    metadata,
    Column("position", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("id", Text, nullable=False),
    Column("trashed", Boolean, nullable=False),
    Column("body", Text, nullable=False),
    Column("seal", Integer),
    UniqueConstraint("kind", "id"),
    Index("library_sizes", "trashed", "kind"),
)

portraits = Table(
    "portraits",
    metadata,
    Column("digest", Text, primary_key=True),  # SHA-256 of the picture, by which sheets name it.
    Column("picture", LargeBinary, nullable=False),
)

# Only conveniences, whose loss is harmless.
settings = Table(
    "settings",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)


def seal(text: object, position: int = 0) -> int:
    return zlib.crc32(str(text).encode(errors="replace"), position)


Cached = TypeVar("Cached")


def cached(text: object, kind: Any, default: Cached) -> Cached:
    """A damaged cache says nothing, until the encounter's next change writes it anew."""
    try:
        found: Cached = msgspec.json.decode(text, type=kind) if isinstance(text, str) and text else default
    except msgspec.DecodeError:
        return default
    return found
