"""The campaign's journal. Like events, its entries are stored for good."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from druzhina_core.play.journal import Moment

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
    "undo",
    "redo",
]
Tick: TypeAlias = Annotated[int, Meta(ge=0, le=2**60)]
Sum: TypeAlias = Annotated[int, Meta(ge=-(2**50), le=2**50)]
Why: TypeAlias = Annotated[str, Meta(max_length=500)]
Key: TypeAlias = tuple[Kind, str]
IMPORTS: tuple[What, ...] = ("import", "merge")
MARKS: tuple[What, ...] = ("undo", "redo")


class Line(Struct, frozen=True, omit_defaults=True):
    """What an entry does to one record. `values` are set, while `xp` and `items` are postings, which add up."""

    kind: Kind
    id: str
    creates: bool = False  # Then it holds the whole record, and its postings are the opening balance.
    values: dict[str, Any] = {}
    xp: Sum = 0
    items: dict[str, Sum] = {}
    place: Place | None = None

    @property
    def key(self) -> Key:
        return self.kind, self.id


class Standing(Struct, frozen=True):
    trashed: bool
    touched: Tick
    steps: int | None = None


class Shift(Struct, frozen=True):
    """What an entry does to an encounter of this file. It is never exported."""

    encounter: int
    before: Standing
    after: Standing


class CampaignEntry(Struct, frozen=True, kw_only=True, omit_defaults=True):
    what: What
    id: str = ""
    tick: Tick = 0  # Orders entries, even after the clock is set back. Microseconds, unless that would not advance.
    at: Moment | None = None
    page: Page = ""  # Where Ctrl+Z takes it back.
    subject: str = ""  # Whom or what it is about, as they were called then.
    target: str = ""  # For an undo or a redo, the entry; for a payout, the fight; for starters, their batch.
    reason: Why = ""  # In the GM's words.
    public: bool = False  # The players may read the reason.
    lines: tuple[Line, ...] = ()
    shifts: tuple[Shift, ...] = ()


def folded(lines: Iterable[Line]) -> Line | None:
    """C1 and C3: one record's lines that count, in order, as a single line. None if nothing has created it.

    Only the first creation is used, so a record that arrives by two roads does not open its balance twice.
    """
    lines = list(lines)
    start = next((line for line in lines if line.creates), None)
    if start is None and lines and lines[0].kind == "stash":
        start = Line("stash", "", creates=True)
    if start is None:
        return None
    values, xp, items, place = dict(start.values), start.xp, Counter(start.items), start.place
    for line in lines:
        if not line.creates:
            values.update(line.values)
            xp += line.xp
            items.update(line.items)
            place = line.place or place
    return Line(*start.key, True, values, xp, {name: count for name, count in items.items() if count}, place or "live")
