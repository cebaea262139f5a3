"""Three-way merges of a character whom both an encounter and the party have changed since `base`."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from typing import Any, TypeVar

from druzhina_core.model.limits import LISTS
from druzhina_core.model.numbers import MAX_AMOUNT
from druzhina_core.model.party import counted, spellings
from druzhina_core.model.sheet import Item, fold

Value = TypeVar("Value")
Entry = TypeVar("Entry", bound=Hashable)


def merged(field: str, base: Any, weaker: Any, stronger: Any) -> Any:
    """One field. A list merges entry by entry, and `stronger` wins only what both have changed."""
    if stronger == base:
        return weaker
    if weaker == base or not isinstance(base, tuple):
        return stronger
    if field == "inventory":
        return _summed(base, weaker, stronger)
    entries = _repeated(base, weaker, stronger) if field == "wounds" else _named(base, weaker, stronger)
    return entries if len(entries) <= LISTS.get(field, len(entries)) else stronger


def clashes(field: str, base: Any, one: Any, other: Any) -> bool:
    """Whether it matters which of the two wins."""
    first, second = merged(field, base, one, other), merged(field, base, other, one)
    return bool(Counter(first) != Counter(second) if isinstance(base, tuple) else first != second)


def _summed(base: tuple[Item, ...], weaker: tuple[Item, ...], stronger: tuple[Item, ...]) -> tuple[Item, ...]:
    """C1: gains and losses add up. C10: a stack that both have renamed alike is renamed once."""
    spell = spellings([stronger, weaker])
    ours, theirs = (renamed_stacks(counted(base), counted(side)) for side in (weaker, stronger))
    both = dict(ours.items() & theirs.items())
    base = tuple(Item(both.get(item.name, item.name), item.count) for item in base)
    counts = counted((*stronger, *weaker), spell)
    counts.subtract(counted(base, spell))
    return tuple(Item(name, min(count, MAX_AMOUNT)) for name, count in counts.items() if count > 0)


def renamed_stacks(old: Mapping[str, int], new: Mapping[str, int]) -> dict[str, str]:
    """Whole stacks that went, each with one that came, or grew, by as many."""
    grown = {name: count - old.get(name, 0) for name, count in new.items() if count > old.get(name, 0) >= 0}
    gone = {name: count for name, count in old.items() if count > 0 and name not in new}
    nothing_else = all(new.get(name) == count for name, count in old.items() if name not in gone | grown)
    alike = nothing_else and list(gone.values()) == list(grown.values()) and new.keys() <= old.keys() | grown.keys()
    return dict(zip(gone, grown, strict=True)) if alike else {}


def _repeated(base: tuple[Entry, ...], weaker: tuple[Entry, ...], stronger: tuple[Entry, ...]) -> tuple[Entry, ...]:
    """The same change on both sides is one change."""
    was, own, theirs = Counter(base), Counter(weaker), Counter(stronger)
    return tuple((was - ((was - own) | (was - theirs)) + ((theirs - was) | (own - was))).elements())


def _named(base: Iterable[Value], weaker: Iterable[Value], stronger: Iterable[Value]) -> tuple[Value, ...]:
    was, own, theirs = _by_name(base), _by_name(weaker), _by_name(stronger)
    chosen = ((own if theirs.get(key) == was.get(key) else theirs).get(key) for key in theirs | own)
    return tuple(one for one in chosen if one is not None)


def _by_name(entries: Iterable[Value]) -> dict[tuple[str, int], Value]:
    """Entries of one name are told apart by their order."""
    found, seen = {}, Counter[str]()
    for one in entries:
        name = fold(str(getattr(one, "name", one)))
        found[name, seen[name]] = one
        seen[name] += 1
    return found
