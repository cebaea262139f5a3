"""One character inside an encounter."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from druzhina_core.model.condition import Condition
from druzhina_core.model.house_rules import Severity
from druzhina_core.model.numbers import Amount, Signed
from druzhina_core.model.resources import STAMINA, Costs
from druzhina_core.model.sheet import Sheet
from druzhina_core.model.tactics import StandingOrder, Tactics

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
    held: bool = False  # By them (S15).
    binds: bool = False  # Its bearer was summoned, and vanishes with it (S16).

    @property
    def outlasts_the_fight(self) -> bool:
        return self.lasts == "removed" and not (self.duration or self.held)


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


class BaseVitals(Struct, frozen=True, kw_only=True):
    """What a character brings to an encounter and takes home."""

    health: Amount
    status: Status = "active"
    wounds: tuple[Wound, ...] = ()
    effects: tuple[Effect, ...] = ()
    spent: Costs = ()  # Of each resource, since it was last full (S13).
    hidden: bool = False
    alias: str = ""  # What the players call them, until the GM reveals the name (T13).
    standing_order: StandingOrder = "ask"

    def shared(self) -> dict[str, Any]:
        """To make a combatant of a member of the party, or the other way round."""
        return {field: getattr(self, field) for field in BaseVitals.__struct_fields__}


class Combatant(BaseVitals, frozen=True):
    id: int
    name: str  # "Orc 3", while the sheet says "Orc".
    sheet: Sheet
    side: int
    reserve: bool = False
    master: int | None = None
    reaction: Reaction = "ready"
    dropped: tuple[str, ...] = ()  # Names of the attacks whose weapon lies on the ground.
    earned_xp: Signed = 0
    member: str = ""  # Their id in the party.

    # Mass battle. None means the usual for the side; an empty conduct stays out of the battle.
    conduct: str | None = None
    army: int | None = None
    enemy: int | None = None
    bodyguards: tuple[Bodyguard, ...] = ()
    shielded: bool = False  # Took a wound for another, and is out until the battle ends.
    temporary: Amount = 0  # Health (S5).
    loose_end: str = ""  # The chronicle's, if they were brought back from one.
    group: str = ""  # Those of one side who share this name have one place and one turn (G4).
    tactics: Tactics | None = None  # None: their side's.
    by_app: bool | None = None  # Whether the app plays them (G2). None: as it does their side.
    holding: str = ""  # The name of an ability (S15).
    summoned: bool = False  # S16
    raised_from: int | None = None  # The side on which they first died, if they were raised since (S17).

    @property
    def unit(self) -> int | tuple[int, str]:
        """Equal for those who take one turn together."""
        return (self.side, self.group) if self.group else self.id

    @property
    def stamina(self) -> int:
        return self.sheet.left(STAMINA, self.spent)

    @property
    def takes_part(self) -> bool:
        """Standing or not, they are still on the field."""
        return self.status in ("active", "dying") and not self.reserve

    @property
    def standing(self) -> bool:
        return self.status == "active" and not (self.reserve or self.shielded)
