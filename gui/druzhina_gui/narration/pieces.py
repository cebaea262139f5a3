"""Styled text as data. Tables, the strip, the log and reports all draw these, so users' text is never markup."""

from collections.abc import Iterable
from string import Formatter
from typing import Literal, TypeAlias

from msgspec import Struct

Tone: TypeAlias = Literal["plain", "muted", "accent", "good", "bad"]
PillTone: TypeAlias = Literal["plain", "accent", "good", "bad", "effect"]


class Text(Struct, frozen=True):
    text: str
    tone: Tone = "plain"
    bold: bool = False


class _WithIcon(Struct, frozen=True, kw_only=True):
    icon: str = ""  # One of Lucide's, before the text.
    struck: bool = False


class Pill(_WithIcon, frozen=True):
    text: str
    tone: PillTone = "plain"


class Chip(Pill, frozen=True):
    """A condition in a table, with a cross that removes it."""

    effects: tuple[tuple[int, int], ...] = ()  # Each bearer, and their effect.


class Gauge(Pill, frozen=True):
    """A resource in a table, which a click changes."""

    who: int = 0
    name: str = ""
    pips: "Pips | None" = None  # After the text.


class Hold(Chip, frozen=True):
    """What someone holds, with a cross that lets go."""

    who: int = 0


class Choice(Struct, frozen=True):
    """A button in a table's cell."""

    text: str
    icon: str = ""


class Face(Struct, frozen=True):
    """A die. Successes, ones and dropped dice differ in shape, not only in colour."""

    value: int
    mark: Literal["plain", "success", "one", "dropped"] = "plain"


class Marker(Struct, frozen=True):
    """A side's emblem, by the side's position."""

    index: int


class Icon(Struct, frozen=True):
    name: str  # One of Lucide's.
    tone: Tone = "muted"
    words: str = ""  # What it says, for a screen reader, a tooltip and paper.


class Token(Struct, frozen=True):
    """A creature's icon or portrait. It may be taller than its line."""

    icon: str
    side: int  # By the side's position.
    size: int = 28
    portrait: str = ""


class Pips(Struct, frozen=True):
    left: int
    most: int
    tone: Tone = "accent"


class Steps(Pips, frozen=True):
    """A place on a scale, drawn as bars, so that it is not taken for a store of something."""


class Stack(Struct, frozen=True):
    """A line with a smaller one beneath it. It takes the height of two."""

    top: "Line"
    bottom: "Line"


class Bar(Struct, frozen=True):
    value: int
    maximum: int
    change: int = 0  # What the last action did to the value.
    width: int = 0  # With 0, as wide as its text needs.


class Cell(Struct, frozen=True):
    who: int
    health: Bar
    standing: bool = True
    chosen: bool = False


class Cells(Struct, frozen=True):
    """The health of each member of a group."""

    cells: tuple[Cell, ...]
    width: int = 160  # They take no more.


class Tick(Struct, frozen=True):
    checked: bool


Piece: TypeAlias = Text | Pill | Choice | Face | Marker | Icon | Token | Pips | Stack | Bar | Cells | Tick
Line: TypeAlias = tuple[Piece, ...]
Part: TypeAlias = Line | Piece | str | int


def line(*parts: Part) -> Line:
    pieces: list[Piece] = []
    for part in parts:
        if isinstance(part, tuple):
            pieces += part
        elif part != "":
            pieces.append(Text(str(part)) if isinstance(part, str | int) else part)
    return tuple(pieces)


def fill(template: str, **parts: Part) -> Line:
    """str.format for lines, so that translators see whole sentences."""
    chunks = Formatter().parse(template)
    return line(*(part for text, name, _, _ in chunks for part in (text, parts[name] if name else "")))


def join(separator: str, parts: Iterable[Part]) -> Line:
    lines = [made for part in parts if (made := line(part))]
    return line(*(part for made in lines for part in (separator, made)))[1 if separator else 0 :]


def strong(text: str | int, tone: Tone = "plain") -> Text:
    return Text(str(text), tone, bold=True)


def muted(text: str | int) -> Text:
    return Text(str(text), "muted")


def text_of(piece: Piece) -> str:
    if isinstance(piece, Gauge) and piece.pips:
        return f"{piece.text} {text_of(piece.pips)}"
    if isinstance(piece, Text | Pill | Choice):
        return piece.text
    if isinstance(piece, Icon):
        return piece.words
    if isinstance(piece, Pips):
        return "●" * piece.left + "○" * (piece.most - piece.left)
    if isinstance(piece, Stack):
        return "\n".join(filter(None, (plain(piece.top), plain(piece.bottom))))
    if isinstance(piece, Face):
        return f"({piece.value})" if piece.mark == "dropped" else str(piece.value)
    if isinstance(piece, Bar):
        return f"{piece.value} / {piece.maximum}"
    if isinstance(piece, Cells):
        return " ".join(str(cell.health.value) for cell in piece.cells)
    return "✓" if isinstance(piece, Tick) and piece.checked else ""


def plain(pieces: Line) -> str:
    return "".join(map(text_of, pieces)).strip()
