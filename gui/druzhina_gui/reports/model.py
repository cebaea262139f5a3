"""What a report says, apart from its format. All text in it is plain text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.progress import Progress
from druzhina_gui.desk.printing import phase, watched
from druzhina_gui.narration.pieces import Line, Part, line, plain

_FIGURE = re.compile(r"[\d×\s_/–−+<%✓dК]+")
_LONGEST_FIGURE = 16
DASH = "–"  # In a cell, for none.


def _are_figures(cells: list[str]) -> bool:
    """Most of them are, or they are the reasons for a total of 0."""
    figures = [bool(_FIGURE.fullmatch(cell)) for cell in cells]
    chiefly = 0 < 2 * sum(figures) >= sum(map(bool, cells)) or (bool(cells) and cells[-1] == "0")
    return chiefly and all(len(cell) <= _LONGEST_FIGURE for cell in cells)


class Heading(Struct, frozen=True):
    text: str
    minor: bool = False


class Prose(Struct, frozen=True):
    line: Line
    small: bool = False


class Lead(Struct, frozen=True):
    """What the reader should see first."""

    line: Line


class Story(Struct, frozen=True):
    """Text to read aloud."""

    line: Line


class Outcome(Struct, frozen=True):
    """A few facts in a row, each with one of Lucide's icons. The first is the chief one."""

    facts: tuple[tuple[str, str], ...]


class Grid(Struct, frozen=True):
    titles: tuple[str, ...]  # All empty, for a list of names and values.
    widths: tuple[int, ...]  # Relative.
    rows: tuple[tuple[Line, ...], ...]
    spare: int = 0  # Empty rows to write in, on paper only.

    def centred(self) -> list[bool]:
        """The columns of figures. A word or two may stand in for some."""
        columns = ([plain(row[at]) for row in self.rows] for at in range(1, len(self.titles)))
        return [False, *map(_are_figures, columns)]


class Chart(Struct, frozen=True):
    """Named series of equal length, over rounds 0, 1, 2… Each is drawn as a share of its whole."""

    series: tuple[tuple[str, tuple[int, ...]], ...]
    wholes: tuple[int, ...]


class Figures(Struct, frozen=True):
    """A row of large numbers, each under its name."""

    named: tuple[tuple[str, str], ...]


class Card(Struct, frozen=True):
    title: str
    aside: str
    blocks: tuple[Prose | Chart, ...]


class Cards(Struct, frozen=True):
    """Two to a row, and each whole on its page."""

    cards: tuple[Card, ...]
    wide: bool = False  # One to a row: text that is copied from a PDF would mix two columns.
    tight: bool = False  # Set as closely as the rows of a table.


class Ruled(Struct, frozen=True):
    """Lines to write on, down to the foot of the page. It never starts a page of its own."""

    title: str


Block: TypeAlias = Heading | Prose | Lead | Story | Outcome | Grid | Chart | Figures | Cards | Ruled


class Report(Struct, frozen=True):
    title: str
    subtitle: str
    blocks: tuple[Block, ...]
    parts: tuple["Report", ...] = ()  # Each starts a page, and is named in the footer.
    handout: bool = False  # It leaves the GM's hands, so no other part may be on its back.
    dateline: bool = False  # On paper, its subtitle stands above the title.

    def flattened(self) -> list["Report"]:
        """In reading order. One that only gathers others takes no page."""
        own = [self] if self.blocks or not self.parts else []
        return own + [one for part in self.parts for one in part.flattened()]

    def read_out(self, progress: Progress) -> Iterator[tuple["Report", Iterator[Block]]]:
        """Each part with those of its blocks that say something. Reading them moves the progress bar."""
        parts = self.flattened()
        for number, part in enumerate(parts):
            share = phase(progress, 100 * number // len(parts), 100 * (number + 1) // len(parts))
            yield part, (block for block in watched(part.blocks, share) if not is_empty(block))


def grid(columns: Sequence[tuple[str, int]], rows: Iterable[Sequence[Part]], spare: int = 0) -> Grid:
    titles, widths = zip(*columns, strict=True)
    return Grid(titles, widths, tuple(tuple(line(cell) for cell in row) for row in rows), spare)


def without_empty_columns(table: Grid) -> Grid:
    kept = [at for at in range(len(table.titles)) if any(plain(row[at]).strip(DASH) for row in table.rows)] or [0]
    titles, widths = tuple(table.titles[at] for at in kept), tuple(table.widths[at] for at in kept)
    return replace(table, titles=titles, widths=widths, rows=tuple(tuple(row[at] for at in kept) for row in table.rows))


def facts(*parts: str) -> str:
    """For a subtitle."""
    return " · ".join(filter(None, parts))


def is_empty(block: Block) -> bool:
    if isinstance(block, Grid):
        return not (block.rows or block.spare)
    if isinstance(block, Cards):
        return not block.cards
    return isinstance(block, Prose | Lead | Story) and not block.line


def section(title: str, *blocks: Block) -> list[Block]:
    """Nothing at all, unless one of the blocks has something to say."""
    filled = [block for block in blocks if not is_empty(block)]
    return [Heading(title), *filled] if filled else []
