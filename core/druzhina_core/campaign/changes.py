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


class WriteOff(Struct, frozen=True):
    """The GM cancels every shortfall."""


class Rest(Struct, frozen=True):
    pass


class SaveRoll(Struct, frozen=True):
    name: str
    dice: str


class ForgetRoll(Struct, frozen=True):
    name: str


class Undo(Struct, frozen=True):
    entry: str


class Redo(Struct, frozen=True):
    entry: str


Planned: TypeAlias = (
    Put
    | AddStarters
    | Edit
    | SaveToBestiary
    | Discard
    | BringBack
    | Erase
    | Transfer
    | WriteOff
    | Rest
    | SaveRoll
    | ForgetRoll
)
CampaignChange: TypeAlias = Planned | Undo | Redo
