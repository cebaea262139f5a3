"""The few shapes that the players' screen is made of. They are values, so only those that change are painted again.

The theme's colours and sizes follow the GM's taste; these are always dark, and in the display's own pixels.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import Struct
from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QRadialGradient

from druzhina_gui.narration.pieces import Token
from druzhina_gui.narration.players.tableau.model import Mood
from druzhina_gui.theme import DARK
from druzhina_gui.widgets.icons import paint_icon
from druzhina_gui.widgets.tokens import outline, paint_token

_GLOWS: dict[Mood, str] = {"": "#262a35", "won": "#3d3320", "lost": "#3b1f1f"}
_NIGHT = "#101115"


@cache
def dark(tone: str) -> QColor:
    return QColor(DARK[tone])


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def band(self, top: float, height: float) -> "Box":
        return Box(self.x, top, self.width, height)

    def between(self, left: float, right: float) -> "Box":
        return Box(left, self.y, right - left, self.height)

    def square(self, left: float, side: float) -> "Box":
        """Halfway down."""
        return Box(round(left), round(self.y + (self.height - side) / 2), round(side), round(side))


@lru_cache(maxsize=16)
def cells_of(box: Box, count: int, columns: int, gap: float, widest: float) -> list[Box]:
    """Row after row, each in the middle."""
    rows = -(-count // columns)
    width = min(widest, (box.width - gap * (columns - 1)) / columns)
    height = (box.height - gap * (rows - 1)) / rows
    found = []
    for row, column in (divmod(index, columns) for index in range(count)):
        across = min(columns, count - row * columns)
        left = box.x + (box.width - across * (width + gap) + gap) / 2 + column * (width + gap)
        found.append(Box(round(left), round(box.y + row * (height + gap)), round(width), round(height)))
    return found


class Shape(Struct, frozen=True, cache_hash=True):
    box: Box

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def reach(self) -> QRect:
        """All that it may touch: a token's corners and a letter's tail pass its box."""
        spill = 3 + min(self.box.width, self.box.height) * 0.12
        return QRectF(*self.box.inset(-spill, -spill)).toAlignedRect()


class Plate(Shape, frozen=True):
    fill: str
    radius: float
    edge: str = ""
    thickness: float = 1

    def paint(self, painter: QPainter) -> None:
        painter.setPen(QPen(dark(self.edge), self.thickness) if self.edge else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(dark(self.fill))
        inset = self.thickness / 2 if self.edge else 0
        painter.drawRoundedRect(QRectF(*self.box.inset(inset, inset)), self.radius, self.radius)

    def reach(self) -> QRect:
        return QRectF(*self.box.inset(-1, -1)).toAlignedRect()


class Emblem(Shape, frozen=True):
    token: Token
    dim: bool = False
    ringed: bool = False

    def paint(self, painter: QPainter) -> None:
        paint_token(painter, QRectF(*self.box), self.token, dim=self.dim, colours=dark)
        if self.ringed:
            painter.setPen(QPen(dark("accent"), self.box.width / 26))
            painter.drawPath(outline(QRectF(*self.box), self.token.side))


class Glyph(Shape, frozen=True):
    icon: str
    tone: str

    def paint(self, painter: QPainter) -> None:
        paint_icon(painter, QRectF(*self.box), self.icon, DARK[self.tone])


@lru_cache(maxsize=1)
def backdrop(width: int, height: int, pixel_ratio: float, mood: Mood) -> QPixmap:
    picture = QPixmap(round(width * pixel_ratio), round(height * pixel_ratio))
    picture.setDevicePixelRatio(pixel_ratio)
    glow = QRadialGradient(QPointF(width / 2, height * 0.46), max(width, height) * 0.55)
    glow.setColorAt(0, QColor(_GLOWS[mood]))
    glow.setColorAt(1, QColor(_NIGHT))
    picture.fill(QColor(_NIGHT))
    with QPainter(picture) as painter:
        painter.fillRect(0, 0, width, height, glow)
    return picture
