"""One character inside an encounter."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from druzhina_core.model.ability import Condition
from druzhina_core.model.house_rules import Severity
from druzhina_core.model.numbers import Amount, Signed
from druzhina_core.model.sheet import Sheet

Status: TypeAlias = Literal["active", "dying", "revivable", "dead", "fled", "captured"]
Reaction: TypeAlias = Literal["ready", "spent", "lost"]
Edge: TypeAlias = Literal["start", "end"]

DEAD: tuple[Status, ...] = ("revivable", "dead")
FALLEN: tuple[Status, ...] = ("dying", *DEAD)


class Duration(Struct, frozen=True):
    """Lasts for `left` more starts or ends of the anchor's turn."""

    anchor: int
    edge: Edge
    left: Annotated[int, Meta(ge=1, le=9999)]


class Effect(Condition, frozen=True):
    """A condition on its bearer. With a `duration`, that says how long it lasts."""

    duration: Duration | None = None
    lost_balance: bool = False  # Made by rule A8, so it is named in the reader's language.
    secret: bool = False  # Never shown to the players.
    id: int = 0
    by: int | None = None  # Whom its damage and healing count for.


class Wound(Struct, frozen=True):
    severity: Severity
    location: str = ""


class Bodyguard(Struct, frozen=True):
    id: int
    name: str
    role: str = ""
    link: int | None = None  # A combatant who serves as this bodyguard.
    hit_in_turn: Amount = 0
    fate: Annotated[int, Meta(ge=0, le=6)] = 0  # The die of B4, once rolled.
    old_wound: Annotated[int, Meta(ge=0, le=4)] = 0  # Brought from an earlier battle.


class Combatant(Struct, frozen=True):
    id: int
    name: str  # "Orc 3", while the sheet says "Orc".
    sheet: Sheet
    side: int
    health: Amount
    stamina: Amount = 0
    status: Status = "active"
    reserve: bool = False
    hidden: bool = False
    master: int | None = None
    reaction: Reaction = "ready"
    effects: tuple[Effect, ...] = ()
    dropped: tuple[str, ...] = ()  # Names of the attacks whose weapon lies on the ground.
    wounds: tuple[Wound, ...] = ()
    earned_xp: Signed = 0
    member: str = ""  # Their id in the party.

    # Mass battle. None means the usual for the side; an empty conduct stays out of the battle.
    conduct: str | None = None
    army: int | None = None
    enemy: int | None = None
    bodyguards: tuple[Bodyguard, ...] = ()
    shielded: bool = False  # Took a wound for another, and is out until the battle ends.
    temporary: Amount = 0  # Health (S5).
    used: tuple[str, ...] = ()  # A limited ability's name for each use of it (S6).
    alias: str = ""  # What the players call them, until the GM reveals the name (T13).
    loose_end: str = ""  # The chronicle's, if they were brought back from one.

    @property
    def takes_part(self) -> bool:
        """Standing or not, they are still on the field."""
        return self.status in ("active", "dying") and not self.reserve

    @property
    def standing(self) -> bool:
        return self.status == "active" and not self.reserve and not self.shielded
