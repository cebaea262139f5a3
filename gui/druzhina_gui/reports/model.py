"""What a report says, apart from its format. All text in it is plain text."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from msgspec import Struct

from druzhina_gui.narration.pieces import Line, Part, line


class Heading(Struct, frozen=True):
    text: str
    minor: bool = False


class Prose(Struct, frozen=True):
    line: Line
    small: bool = False


class Grid(Struct, frozen=True):
    titles: tuple[str, ...]
    widths: tuple[int, ...]  # Relative.
    rows: tuple[tuple[Line, ...], ...]


class Chart(Struct, frozen=True):
    """Named series of equal length, over rounds 0, 1, 2…"""

    series: tuple[tuple[str, tuple[int, ...]], ...]


Block: TypeAlias = Heading | Prose | Grid | Chart


class Report(Struct, frozen=True):
    title: str
    subtitle: str
    blocks: tuple[Block, ...]


def grid(columns: Sequence[tuple[str, int]], rows: Iterable[Sequence[Part]]) -> Grid:
    titles, widths = zip(*columns, strict=True)
    return Grid(titles, widths, tuple(tuple(line(cell) for cell in row) for row in rows))


def section(title: str, *blocks: Block) -> list[Block]:
    """Nothing at all, unless one of the blocks has something to say."""
    filled = [
        block
        for block in blocks
        if not ((isinstance(block, Grid) and not block.rows) or (isinstance(block, Prose) and not block.line))
    ]
    return [Heading(title), *filled] if filled else []
