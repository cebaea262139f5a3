"""Game nights (C6), and what the GM writes in the chronicle.

A `when` places something in the chronicle: microseconds, or for undated play the small number of its encounter.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from itertools import pairwise
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.campaign.entries import Tick, Why
from druzhina_core.model.condition import Prose
from druzhina_core.play.journal import Moment
from druzhina_core.play.sittings import NIGHT_GAP

GAP = NIGHT_GAP // timedelta(microseconds=1)
NEVER = 2**61
_SHORTEST_TALK = GAP // 12  # Half an hour. Less, with no encounter, is bookkeeping.


class Note(Struct, frozen=True):
    id: str
    text: Prose = ""
    when: Tick = 0
    at: Moment | None = None
    public: bool = False  # It goes into the players' recap.


class NightMark(Struct, frozen=True):
    """The GM's word on the night that holds `when`, and on whether a night starts there."""

    id: str
    when: Tick = 0
    title: Why = ""
    day: date | None = None
    edge: Literal["", "starts", "joins"] = ""


class Closed(Struct, frozen=True):
    """A captive or a runaway whom the chronicle no longer lists."""

    id: str
    name: str = ""


class Night(Struct, frozen=True, kw_only=True):
    """It holds all from `since` up to `until`, so what the GM does between two nights belongs to one of them."""

    start: int = 0  # Of its play.
    end: int = 0
    since: int = 0
    until: int = NEVER
    number: int = 0  # 0 while it has no date, and for bookkeeping between games.
    title: str = ""
    day: date | None = None  # Only one that the GM gave.
    seconds: int = 0  # Of play.
    marks: tuple[NightMark, ...] = ()

    @property
    def is_timed(self) -> bool:
        return self.start > GAP


def cut_into_nights(
    fights: Sequence[tuple[int, int]], marks: Iterable[NightMark], between: Iterable[int] = ()
) -> list[Night]:
    """From the starts and ends of the encounters' sittings, and the moments of all other play. Oldest first.

    A mark with no play near it is of a night that has been undone, and says nothing of any other.
    """
    waiting = sorted(marks, key=lambda mark: mark.when, reverse=True)
    edges = [mark for mark in waiting if mark.edge]
    runs: list[list[int]] = []  # Start, end, and the time played.
    for start, end in sorted((*fights, *((when, when) for when in between))):
        edge = ""
        while edges and edges[-1].when <= start:
            mark = edges.pop()
            edge = mark.edge if start - mark.when <= GAP else ""
        gap = start - runs[-1][1] if runs else NEVER
        if not runs or edge == "starts" or (gap > GAP and edge != "joins"):
            runs.append([start, end, end - start])
        elif end > (run := runs[-1])[1] or gap > GAP:
            run[1:] = end, run[2] + end - (start if gap > GAP else run[1])
    borders = [0, *(min(new[0], max((old[1] + new[0] + 1) // 2, new[0] - GAP)) for old, new in pairwise(runs)), NEVER]
    nights, number, starts = [], 0, sorted(start for start, _ in fights)
    for (start, end, played), (since, until) in zip(runs, pairwise(borders), strict=False):
        own = []
        while waiting and waiting[-1].when < until:
            if start - GAP <= (mark := waiting.pop()).when <= end + GAP:
                own.append(mark)
        title, day = next((one.title for one in own if one.title), ""), next((one.day for one in own if one.day), None)
        fought = bisect_left(starts, start) < bisect_right(starts, end)
        is_a_game = fought or played >= _SHORTEST_TALK or bool(title) or any(one.edge for one in own)
        counts = day is not None or (start > GAP and is_a_game)
        number += counts
        nights.append(
            Night(
                start=start,
                end=end,
                since=since,
                until=until,
                number=number * counts,
                title=title,
                day=day,
                seconds=played // 1_000_000 if start > GAP else 0,
                marks=tuple(own),
            )
        )
    return nights


def _mark_at(night: Night, when: int) -> NightMark:
    return next((mark for mark in night.marks if mark.when == when), NightMark(str(when), when))


def named(night: Night, title: str, day: date | None) -> Sequence[NightMark]:
    """The marks to save. Names from before a merge go, so that an emptied name stays empty."""
    others = (replace(mark, title="", day=None) for mark in night.marks if mark.when != night.start)
    return (replace(_mark_at(night, night.start), title=" ".join(title.split()), day=day), *others)


def split(night: Night, when: int) -> Sequence[NightMark]:
    return (replace(_mark_at(night, when), edge="starts"),)


def joined(night: Night) -> Sequence[NightMark]:
    """To the one before."""
    return (replace(_mark_at(night, night.start), edge="joins"),)
