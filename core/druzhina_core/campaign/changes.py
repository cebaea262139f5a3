"""What the GM can ask of a campaign. Each becomes one entry of its journal."""

from typing import Any, TypeAlias

from msgspec import Struct

from druzhina_core.campaign.entries import Key, Kind
from druzhina_core.campaign.records import Record
from druzhina_core.model.sheet import Sheet


class Put(Struct, frozen=True):
    """Adds the records, or makes those with the same ids equal to them."""

    records: tuple[Record, ...]


class AddStarters(Struct, frozen=True):
    records: tuple[Record, ...]
    batch: str = ""  # Each is offered to a campaign once.


class Edit(Struct, frozen=True):
    """`changes` maps fields of the record, or of its sheet, to new values."""

    kind: Kind
    id: str
    changes: dict[str, Any]


class SaveToBestiary(Struct, frozen=True):
    """A namesake there goes to the trash."""

    sheet: Sheet


class Discard(Struct, frozen=True):
    records: tuple[Key, ...] = ()
    encounters: tuple[int, ...] = ()


class BringBack(Struct, frozen=True):
    records: tuple[Key, ...] = ()
    encounters: tuple[int, ...] = ()


class Erase(Struct, frozen=True):
    records: tuple[Key, ...] = ()
    encounters: tuple[int, ...] = ()


class Transfer(Struct, frozen=True):
    """Between members, by id. An empty id is the stash."""

    giver: str
    taker: str
    item: str
    count: int
    reason: str = ""
    public: bool = False


class Share(Struct, frozen=True):
    """X10: evenly, with the rest to the stash."""

    giver: str
    among: tuple[str, ...]
    item: str
    count: int
    reason: str = ""
    public: bool = False


class Spend(Struct, frozen=True):
    giver: str
    item: str
    count: int
    reason: str = ""
    public: bool = False


class Gain(Struct, frozen=True):
    """Found, bought or earned outside a fight."""

    taker: str
    item: str
    count: int
    reason: str = ""
    public: bool = False


class Award(Struct, frozen=True):
    """XP outside a fight: for each of them, or with `shared`, between them and rounded down."""

    among: tuple[str, ...]
    xp: int
    shared: bool = False
    reason: str = ""
    public: bool = False


class DescribeItem(Struct, frozen=True):
    """One that the item table lacks joins it, with no chance of being drawn."""

    item: str
    description: str
    public: bool = False


class WriteOff(Struct, frozen=True):
    """The GM cancels every shortfall."""


class Rest(Struct, frozen=True):
    """Each wound eases by `healing`, or without one by what the house rules say (M14)."""

    among: tuple[str, ...] | None = None  # The whole party.
    healing: int | None = None


class SaveRoll(Struct, frozen=True):
    name: str
    dice: str


class ForgetRoll(Struct, frozen=True):
    name: str


class Undo(Struct, frozen=True):
    entry: str


class Redo(Struct, frozen=True):
    entry: str


Explained: TypeAlias = Transfer | Share | Spend | Gain | Award  # With `public`, the players may read the reason.
BetweenFights: TypeAlias = Explained | Rest
Planned: TypeAlias = (
    Put
    | AddStarters
    | Edit
    | SaveToBestiary
    | Discard
    | BringBack
    | Erase
    | BetweenFights
    | DescribeItem
    | WriteOff
    | SaveRoll
    | ForgetRoll
)
CampaignChange: TypeAlias = Planned | Undo | Redo
