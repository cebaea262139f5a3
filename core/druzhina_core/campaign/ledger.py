"""What one record's lines come to (C1, C3, C10). Some lines store what the GM meant, and become sums only here."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from druzhina_core.campaign.entries import SPENT_OF, Key, Line, Tally
from druzhina_core.model.sheet import fold


class Ledger:
    """From the lines that count, in order."""

    def __init__(self, lines: Iterable[Line]) -> None:
        lines = list(lines)
        self._items: dict[str, tuple[str, int]] = {}  # By folded name: its spelling, and how many.
        self._tallies: dict[Tally, Line] = {}
        # Only the first creation is used, so a record that arrives by two roads does not open its balance twice.
        start = next((line for line in lines if line.creates), None)
        opening = start and self._posted(start)
        # In step with `lines`: each as plain postings, or None for a creation that is not used.
        self.postings = [opening if line is start else None if line.creates else self._posted(line) for line in lines]
        if start is None and lines and lines[0].kind == "stash":
            start = Line("stash", "", creates=True)
        self.whole = start and self._summed(start, [line for line in self.postings if line and not line.creates])

    def tallied(self, tally: Tally, posting: Line) -> Line:
        """`posting` as the next line of that tally."""
        before = self._tallies.get(tally, Line(*posting.key))
        return replace(posting, tally=tally, seen_xp=before.xp, seen_items=before.items)

    def _summed(self, start: Line, changes: Sequence[Line]) -> Line:
        values, place = dict(start.values), start.place
        for line in changes:
            if "spent" in line.values:
                values = {field: value for field, value in values.items() if not field.startswith(SPENT_OF)}
            values.update(line.values)
            place = line.place or place
        xp = start.xp + sum(line.xp for line in changes)
        return Line(*start.key, True, values, xp, dict(self._items.values()), place or "live")

    def _posted(self, line: Line) -> Line:
        if line.tally:
            line = self._less_the_unseen(line, line.tally)
        if not line.items:
            return line
        posted: Counter[str] = Counter()
        for name, count in self._moved(line) if line.renames else line.items.items():
            spelling, held = self._items.get(fold(name), (name, 0))  # A stack keeps the spelling that it has.
            posted[spelling] += count
            self._items[fold(name)] = spelling, held + count
            if not held + count:
                del self._items[fold(name)]
        return replace(line, items={name: count for name, count in posted.items() if count}, renames={})

    def _moved(self, line: Line) -> Iterable[tuple[str, int]]:
        """As much as is still there, of the stack or the shortfall that was renamed."""
        for old, new in line.renames.items():
            held, seen = self._items.get(fold(old), ("", 0))[1], -line.items.get(old, 0)
            count = sorted((0, held, seen))[1]
            yield from ((old, -count), (new, count))

    def _less_the_unseen(self, line: Line, tally: Tally) -> Line:
        """The later sheet stands in for those that it had not seen. A write-off adds only what they left."""
        before = self._tallies.get(tally, Line(*line.key))
        xp = line.xp + line.seen_xp - before.xp
        items = summed(line.items, line.seen_items, negated(before.items))
        if tally == "write_offs":
            xp = sorted((0, xp, line.xp))[1]
            items = {name: sorted((0, items.get(name, 0), count))[1] for name, count in line.items.items()}
        self._tallies[tally] = Line(*line.key, xp=before.xp + xp, items=summed(before.items, items))
        return replace(line, xp=xp, items=items)


def stands_alone(line: Line) -> bool:
    """It is plain postings already, whatever came before it."""
    return not (line.creates or line.tally or line.renames)


def summed(*postings: dict[str, int]) -> dict[str, int]:
    """Names that differ only in capitals are one stack, under the first spelling."""
    spellings: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for items in postings:
        for name, count in items.items():
            counts[spellings.setdefault(fold(name), name)] += count
    return {name: count for name, count in counts.items() if count}


def total(key: Key, *lines: Line) -> Line:
    """Of their postings alone."""
    return Line(*key, xp=sum(line.xp for line in lines), items=summed(*(line.items for line in lines)))


def negated(items: dict[str, int]) -> dict[str, int]:
    return {name: -count for name, count in items.items()}
