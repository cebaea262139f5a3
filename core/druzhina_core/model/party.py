"""What lasts between encounters: the party, the bestiary, the item table, and what a payout changes."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct

from druzhina_core.model.combatant import BaseVitals
from druzhina_core.model.condition import Condition, Prose
from druzhina_core.model.numbers import MAX_AMOUNT, Amount, Level, Signed
from druzhina_core.model.resources import STAMINA
from druzhina_core.model.sheet import Item, Sheet, fold

Key = TypeVar("Key", int, str)


class Retainer(Struct, frozen=True):
    """A bodyguard between battles."""

    name: str
    role: str = ""
    link: str = ""  # The member who serves as this bodyguard, if one does.
    wound: Annotated[int, Meta(ge=0, le=4)] = 0


class Vitals(BaseVitals, frozen=True):
    """The values that a payout sets outright, unlike XP and items, which it adds."""

    bodyguards: tuple[Retainer, ...] = ()


class Member(Struct, frozen=True):
    id: str
    sheet: Sheet
    vitals: Vitals
    earned_xp: Signed = 0
    master: str = ""
    owed: dict[str, int] = {}  # C2: items that were spent, and then taken back.
    public_notes: bool = False  # The players' copy of the sheet has the notes.

    @property
    def stamina(self) -> int:
        return self.sheet.left(STAMINA, self.vitals.spent)


class Creature(Struct, frozen=True):
    id: str
    sheet: Sheet


class KnownCondition(Struct, frozen=True):
    id: str
    condition: Condition


class LootRow(Struct, frozen=True):
    id: str
    name: str
    level: Level = 1
    weight: Annotated[int, Meta(ge=0, le=1000)] = 1  # Its chance, against the others of its level. 0 is never.
    description: Prose = ""
    public: bool = False  # The players may read the description.


class Stash(Struct, frozen=True):
    id: str = ""
    items: tuple[Item, ...] = ()
    owed: dict[str, int] = {}


class MemberChange(Struct, frozen=True, kw_only=True):
    """`newcomer` is set for one who joins the party with this payout, and holds their state before it."""

    member: str
    vitals: Vitals | None
    xp: int
    items: dict[str, int]
    expected: Vitals | None = None  # What the party held when this was decided.
    newcomer: Member | None = None
    stamina: Amount | None = None  # What is left, where that changes.
    returns: bool = False  # From the trash.
    sheet: dict[str, Any] = {}  # What the GM changed on the sheet in the encounter, as it is stored.
    who: int = 0  # The combatant.


class Payout(Struct, frozen=True):
    changes: tuple[MemberChange, ...]
    stash: dict[str, int]


class Shelf:
    """What a rule may read outside its encounter. This one is empty; a campaign supplies its own."""

    encounter_uid = ""

    def party(self) -> Mapping[str, Member]:
        return {}

    def trashed_members(self) -> Mapping[str, Member]:
        return {}

    def stash(self) -> Stash:
        return Stash()

    def loot_table(self) -> list[LootRow]:
        return []

    def bestiary(self) -> list[Creature]:
        return []

    def member_id(self, who: int) -> str:
        """The id that this encounter's combatant gets on joining the party."""
        return str(who)


EMPTY_SHELF = Shelf()


def counted(items: Iterable[Item], spell: Callable[[str], str] | None = None) -> Counter[str]:
    """ "Gold" and "gold" are one stack: under the first spelling, or under that of `spell`."""
    spell = spell or spellings(())
    counts: Counter[str] = Counter()
    for item in items:
        counts[spell(item.name)] += item.count
    return counts


def stacked(items: Iterable[Item]) -> tuple[Item, ...]:
    return tuple(Item(name, min(count, MAX_AMOUNT)) for name, count in counted(items).items())


def closes_a_circle(minion: Key, master: Key | None, master_of: Callable[[Key], Key | None]) -> bool:
    """Whether following masters up from `master` comes back to the minion, or goes round for ever."""
    seen = {minion}
    while master:
        if master in seen:
            return True
        seen.add(master)
        master = master_of(master)
    return False


def spellings(holdings: Iterable[Iterable[Item]]) -> Callable[[str], str]:
    """So that "Gold" joins the party's "gold". The first holder's spelling wins, and then the first that is asked."""
    known = {fold(item.name): item.name for item in reversed([item for items in holdings for item in items])}
    return lambda name: known.setdefault(fold(name), name)
