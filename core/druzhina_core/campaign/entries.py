"""The campaign's journal. Like events, its entries are stored for good."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from druzhina_core.play.journal import Entry, Moment
from druzhina_core.play.versions import Past, Undos

Kind: TypeAlias = Literal[
    "party", "stash", "bestiary", "items", "conditions", "rules", "rolls", "notes", "nights", "closed"
]
Place: TypeAlias = Literal["live", "trash", "erased"]
Page: TypeAlias = Literal["", "chronicle", "party", "bestiary", "items", "conditions", "rules", "trash"]
What: TypeAlias = Literal[
    "add",
    "edit",
    "discard",
    "bring_back",
    "erase",
    "transfer",
    "spend",
    "gain",
    "award",
    "note",
    "night",
    "close",
    "rest",
    "write_off",
    "payout",
    "import",  # From another tool's file.
    "merge",  # From our own export.
    "starter",
    "opening",  # What a campaign held before it had a journal.
    "stay",  # C5: keeps a member whose joining no longer counts.
    "erasure",  # Of one version of a fight.
    "undo",
    "redo",
]
Tick: TypeAlias = Annotated[int, Meta(ge=0, le=2**60)]
Sum: TypeAlias = Annotated[int, Meta(ge=-(2**50), le=2**50)]
Why: TypeAlias = Annotated[str, Meta(max_length=500)]
Tally: TypeAlias = Literal["sheets", "write_offs"]
Key: TypeAlias = tuple[Kind, str]
# A value under this prefix and a resource's name is what is spent of that one, so that two laptops can each spend
# their own. The value "spent" is the whole list, and starts afresh.
SPENT_OF = "spent:"
IMPORTS: tuple[What, ...] = ("import", "merge")
MARKS: tuple[What, ...] = ("undo", "redo")
# These are play, unlike the GM's edits: they make a night, and an import asks before it takes one back.
PLAYED: tuple[What, ...] = ("transfer", "spend", "gain", "award", "rest", "payout")


class Line(Struct, frozen=True, omit_defaults=True):
    """What an entry does to one record. `values` are set, while `xp` and `items` are postings, which add up."""

    kind: Kind
    id: str
    creates: bool = False  # Then it holds the whole record, and its postings are the opening balance.
    values: dict[str, Any] = {}
    xp: Sum = 0
    items: dict[str, Sum] = {}
    place: Place | None = None
    # C10: what is done on two laptops counts once, because these say what was meant.
    renames: dict[str, str] = {}  # Then `items` are what it came to where it was made.
    tally: Tally | None = None
    seen_xp: Sum = 0  # What the earlier lines of that tally had come to, where this one was made.
    seen_items: dict[str, Sum] = {}

    @property
    def key(self) -> Key:
        return self.kind, self.id


class Standing(Struct, frozen=True, omit_defaults=True):
    """Where an encounter is. Each tick is above that of the move before it, so the later move wins on every laptop."""

    trashed: bool = False
    touched: Tick = 0  # When it last went to the trash, or left it.
    archived: bool = False
    archived_at: Tick = 0
    stray: bool = False  # The import that brought it is undone.
    shelved: bool = False  # It is not there, and is kept only for undo and redo.


class Course(Struct, frozen=True):
    """How an encounter's journal went on after its first `keep` entries."""

    keep: int
    entries: tuple[Entry, ...]
    head: int
    undos: Undos = {}


class Shift(Struct, frozen=True, omit_defaults=True):
    """What an entry does to an encounter of this file. It is never exported."""

    encounter: int
    before: Standing
    after: Standing
    course: Course | None = None  # What an import replaced.
    last_step: str = ""  # As an import left it. Another one means that the GM has played on.


class CampaignEntry(Struct, frozen=True, kw_only=True, omit_defaults=True):
    what: What
    id: str = ""
    tick: Tick = 0  # C9: above that of every entry that the campaign had seen. Otherwise the time, in microseconds.
    at: Moment | None = None
    page: Page = ""  # Where Ctrl+Z takes it back.
    subject: str = ""  # Whom or what it is about, as they were called then.
    # For an undo or a redo, the entry; for a payout or an erasure, the fight; for starters, their batch.
    target: str = ""
    reason: Why = ""  # In the GM's words.
    public: bool = False  # The players may read the reason.
    lines: tuple[Line, ...] = ()
    shifts: tuple[Shift, ...] = ()
    erased: Past | None = None  # What the erased version had played.
