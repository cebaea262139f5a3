"""What lasts between encounters: the party, the bestiary, the item table, and what a payout changes."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Annotated

from msgspec import Meta, Struct

from druzhina_core.model.combatant import Status, Wound
from druzhina_core.model.sheet import MAX_AMOUNT, Amount, Item, Level, Sheet


class Retainer(Struct, frozen=True):
    """A bodyguard between battles."""

    name: str
    role: str = ""
    link: str = ""  # The member who serves as this bodyguard, if one does.
    wound: Annotated[int, Meta(ge=0, le=4)] = 0


class Condition(Struct, frozen=True):
    """The values that a payout sets outright, unlike XP and items, which it adds."""

    health: Amount
    stamina: Amount = 0
    status: Status = "active"
    wounds: tuple[Wound, ...] = ()
    bodyguards: tuple[Retainer, ...] = ()


class Member(Struct, frozen=True):
    id: str
    sheet: Sheet
    condition: Condition
    earned_xp: Amount = 0
    master: str = ""


class Creature(Struct, frozen=True):
    id: str
    sheet: Sheet


class LootRow(Struct, frozen=True):
    id: str
    name: str
    level: Level = 1
    weight: Annotated[int, Meta(ge=1, le=1000)] = 1


class MemberChange(Struct, frozen=True):
    """`newcomer` is set for one who joins the party with this payout, and holds their state before it."""

    member: str
    condition: Condition | None
    xp: int
    items: dict[str, int]
    expected: Condition | None = None  # What the party held when this was decided.
    newcomer: Member | None = None


class Payout(Struct, frozen=True):
    changes: tuple[MemberChange, ...]
    stash: dict[str, int]


class Shelf:
    """What a rule may read outside its encounter. This one is empty; a campaign supplies its own."""

    def party(self) -> Mapping[str, Member]:
        return {}

    def loot_table(self) -> list[LootRow]:
        return []

    def member_id(self, who: int) -> str:
        """The id that this encounter's combatant gets on joining the party."""
        return str(who)


EMPTY_SHELF = Shelf()


def counted(items: Iterable[Item]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for item in items:
        counts[item.name] += item.count
    return counts


def difference(after: Iterable[Item], before: Iterable[Item]) -> dict[str, int]:
    counts = counted(after)
    counts.subtract(counted(before))
    return {name: count for name, count in counts.items() if count}


def with_items(items: tuple[Item, ...], changes: Mapping[str, int]) -> tuple[Item, ...]:
    """No stack goes below nothing."""
    if not changes:
        return items
    counts = counted(items)
    counts.update(changes)
    return tuple(Item(name, min(count, MAX_AMOUNT)) for name, count in counts.items() if count > 0)
