"""Format 1 kept a stash as a balance, so two exports of one campaign must not add theirs up. See `to_2`."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol


class _Line(Protocol):
    @property
    def items(self) -> Mapping[str, int]: ...


class _Opening(Protocol):
    @property
    def target(self) -> str: ...
    @property
    def lines(self) -> Sequence[_Line]: ...


def beyond_ours(theirs: _Opening, ours: Iterable[_Opening]) -> dict[str, int] | None:
    """How their stash differs from our openings of the same one. None if it is another campaign's."""
    same = [one for one in ours if set(one.target.split()) & set(theirs.target.split())]
    counts: Counter[str] = Counter()
    for opening in (theirs, *same):
        for line in opening.lines:
            (counts.update if opening is theirs else counts.subtract)(line.items)
    return {name: count for name, count in counts.items() if count} if same else None
