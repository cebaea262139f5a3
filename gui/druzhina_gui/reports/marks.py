"""Ink on paper: lines of text, rules and charts, in bands that a page takes one after another.

Lengths are in 96ths of an inch on every device, so pages break alike in the preview, in a PDF and on a printer.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout, QTextOption
from PySide6.QtSvg import QSvgRenderer

from druzhina_gui import theme
from druzhina_gui.narration.pieces import Part, Text, line, text_of

INK, GREY, HAIRLINE, SHADE = "#000", "#444", "#aaa", "#eee"
_SLICE = 14
_QUOTES = re.compile("[‘’“”]")
_BREAKS = str.maketrans({"\n": "\u2028", "\r": None, "\t": " "})


class Style(NamedTuple):
    size: int
    bold: bool = False
    serif: bool = False
    colour: str = INK
    leading: float = 1.25


class Words(Struct, frozen=True):
    """One line of a paragraph."""

    x: float
    y: float
    height: float
    paragraph: QTextLayout
    index: int
    colour: str

    def paint(self, painter: QPainter) -> None:
        painter.setPen(QColor(self.colour))  # Whatever the window's theme.
        self.paragraph.lineAt(self.index).draw(painter, QPointF(self.x, self.y))


class Fill(Struct, frozen=True):
    """A rule or a shade."""

    x: float
    y: float
    height: float
    width: float
    colour: str

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(QRectF(self.x, self.y, self.width, self.height), QColor(self.colour))


class Drawing(Struct, frozen=True):
    x: float
    y: float
    height: float
    width: float
    svg: bytes

    def paint(self, painter: QPainter) -> None:
        QSvgRenderer(self.svg).render(painter, QRectF(self.x, self.y, self.width, self.height))


Mark: TypeAlias = Words | Fill | Drawing


class Band(Struct, frozen=True):
    """Marks that stay together, unless they are taller than a page."""

    height: float
    marks: tuple[Mark, ...]
    gap: float = 0  # Above it, except at the top of a page.
    sticks: bool = False  # To the next band.
    flows: bool = False  # Prose, which may go on overleaf.
    header: "Band | None" = None  # Repeated when this one starts a page.

    def at(self, x: float, y: float) -> list[Mark]:
        return [replace(mark, x=mark.x + x, y=mark.y + y) for mark in self.marks]

    def cut(self, room: float) -> tuple["Band", "Band"]:
        """What fits into the room, and the rest."""
        fitting = tuple(mark for mark in self.marks if mark.y + mark.height <= room)
        rest = [mark for mark in self.marks if mark.y + mark.height > room]
        top = min((mark.y for mark in rest), default=self.height)
        moved = tuple(replace(mark, y=mark.y - top) for mark in rest)
        return Band(room, fitting), replace(self, height=self.height - top, marks=moved)


@cache
def font_of(style: Style) -> QFont:
    font = QFont(theme.font(bold=style.bold))
    if style.serif:
        font.setFamilies([theme.paper_family(), font.family()])  # PT Serif has no arrows.
        font.setBold(style.bold)
        font.setFeature(QFont.Tag("liga"), 0)  # A PDF's text would have "ﬁght", which no search finds.
    font.setPixelSize(style.size)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def width_of(text: str, style: Style) -> float:
    return QFontMetricsF(font_of(style)).horizontalAdvance(text)


def words(part: Part, style: Style, width: float, align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft) -> Band:
    """Styles are ranges over plain text, so nothing that a user typed is ever parsed."""
    texts, ranges, start = [], [], 0
    for piece in line(part):
        texts.append(text_of(piece).translate(_BREAKS))
        length = _length(texts[-1])
        if isinstance(piece, Text) and (piece.bold or piece.tone == "muted"):
            ranges.append(_styled(piece, style, start, length))
        start += length
    if not start:
        return Band(0, ())
    paragraph = QTextLayout("".join(texts), font_of(style))
    option = QTextOption(align)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    paragraph.setTextOption(option)
    paragraph.setFormats([*ranges, *_quotes("".join(texts))])
    pitch, marks = style.size * style.leading, list[Mark]()
    paragraph.beginLayout()
    while (row := paragraph.createLine()).isValid():
        row.setLineWidth(width)
        # A fallback font's taller letters must not move the baseline.
        row.setPosition(QPointF(0, pitch / 2 + style.size * 0.35 - row.ascent()))
        marks.append(Words(0, len(marks) * pitch, pitch, paragraph, len(marks), style.colour))
    paragraph.endLayout()
    return Band(len(marks) * pitch, tuple(marks))


def _length(text: str) -> int:
    """As Qt counts."""
    return len(text.encode("utf-16-le", "replace")) // 2


def _quotes(text: str) -> Iterator[QTextLayout.FormatRange]:
    """Inter shares their glyphs with phonetic letters, which are what a PDF's text would then hold."""
    start = 0
    for before in _QUOTES.split(text)[:-1]:
        quote = QTextLayout.FormatRange()
        quote.start, quote.length = start + _length(before), 1
        quote.format.setFontFamilies([theme.paper_family()])
        start = quote.start + 1
        yield quote


def _styled(piece: Text, style: Style, start: int, length: int) -> QTextLayout.FormatRange:
    styled = QTextLayout.FormatRange()
    styled.start, styled.length = start, length
    if piece.bold:
        styled.format.setFont(font_of(style._replace(bold=True)))
    if piece.tone == "muted":
        styled.format.setForeground(QColor(GREY))
    return styled


def rule(width: float, weight: float, colour: str = INK, gap: float = 0) -> Band:
    return Band(weight, (Fill(0, 0, weight, width, colour),), gap)


def stacked(bands: Iterable[Band]) -> Band:
    height, marks = 0.0, list[Mark]()
    for band in bands:
        marks += band.at(0, height + band.gap)
        height += band.gap + band.height
    return Band(height, tuple(marks))


def abreast(columns: Iterable[tuple[float, Band]], padding: float = 0, least: float = 0) -> Band:
    """Each band with its left edge."""
    height, marks = least, list[Mark]()
    for left, band in columns:
        marks += band.at(left, padding)
        height = max(height, band.height)
    return Band(height + 2 * padding, tuple(marks))


def shaded(band: Band, width: float) -> Band:
    """In overlapping slices, so that the shade can go on overleaf with its text."""
    slices = (Fill(0, y, min(_SLICE + 2, band.height - y), width, SHADE) for y in range(0, int(band.height), _SLICE))
    return replace(band, marks=(*slices, *band.marks))
