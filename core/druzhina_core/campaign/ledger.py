"""What one record's lines come to (C1, C3, C10). Some lines store what the GM meant, and become sums only here."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from druzhina_core.campaign.entries import Line, Tally
from druzhina_core.model.sheet import fold


class Ledger:
    """From the lines that count, in order."""

    def __init__(self, lines: Iterable[Line]) -> None:
        lines = list(lines)
        self._items: dict[str, tuple[str, int]] = {}  # By folded name: its spelling, and how many.
        self._renamed: dict[str, str] = {}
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
        return replace(posting, tally=tally, xp=before.xp + posting.xp, items=summed(before.items, posting.items))

    def _summed(self, start: Line, changes: Sequence[Line]) -> Line:
        values, place = dict(start.values), start.place
        for line in changes:
            values.update(line.values)
            place = line.place or place
        xp = start.xp + sum(line.xp for line in changes)
        return Line(*start.key, True, values, xp, dict(self._items.values()), place or "live")

    def _posted(self, line: Line) -> Line:
        if line.tally:
            line = self._untallied(line, line.tally)
        if not (line.items or line.renames):
            return line
        posted: Counter[str] = Counter()
        for old, new in line.renames.items():
            self._rename(old, new, -line.items.get(old, 0), posted)
        for name, count in () if line.renames else line.items.items():
            # What is used up under its old name, by one who had not heard of the new, comes from the renamed stack.
            lacking = max(count, count + max(0, self._held(name))) if fold(name) in self._renamed else 0
            if lacking < 0:
                self._post(self._renamed[fold(name)], lacking, posted)
            self._post(name, count - min(lacking, 0), posted)
        return replace(line, items={name: count for name, count in posted.items() if count}, renames={})

    def _untallied(self, line: Line, tally: Tally) -> Line:
        """The later sheet stands in for the earlier. Of two write-offs, the larger."""
        before = self._tallies.get(tally, Line(*line.key))
        if tally == "write_offs":
            most = Counter(summed(before.items)) | Counter(summed(before.items, line.items, negated(before.items)))
            line = replace(line, xp=max(line.xp, before.xp), items=dict(most))
        self._tallies[tally] = line
        return replace(line, tally=None, xp=line.xp - before.xp, items=summed(line.items, negated(before.items)))

    def _held(self, name: str) -> int:
        return self._items.get(fold(name), ("", 0))[1]

    def _rename(self, old: str, new: str, most: int, posted: Counter[str]) -> None:
        """As many as are still there, of those that the GM saw."""
        if (held := min(self._held(old), most)) > 0:
            self._post(old, -held, posted)
            self._post(new, held, posted)
        self._renamed = {key: new if fold(name) == fold(old) else name for key, name in self._renamed.items()}
        self._renamed[fold(old)] = new
        self._renamed.pop(fold(new), None)

    def _post(self, name: str, count: int, posted: Counter[str]) -> None:
        """A stack keeps the spelling that it has."""
        spelling, held = self._items.get(fold(name), (name, 0))
        posted[spelling] += count
        if held + count:
            self._items[fold(name)] = spelling, held + count
        else:
            self._items.pop(fold(name), None)


def summed(*postings: dict[str, int]) -> dict[str, int]:
    """ "Gold" and "gold" are one stack, under the first spelling."""
    spellings: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for items in postings:
        for name, count in items.items():
            counts[spellings.setdefault(fold(name), name)] += count
    return {name: count for name, count in counts.items() if count}


def negated(items: dict[str, int]) -> dict[str, int]:
    return {name: -count for name, count in items.items()}
