"""What a report says, apart from its format. All text in it is plain text."""

from typing import TypeAlias

from msgspec import Struct

from druzhina_gui.narration.pieces import Line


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


Block: TypeAlias = Heading | Prose | Grid


class Report(Struct, frozen=True):
    title: str
    subtitle: str
    blocks: tuple[Block, ...]
