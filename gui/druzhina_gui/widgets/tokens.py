"""Paints a token. Its shape tells the side, as well as its colour."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from math import ceil
from typing import Protocol
from weakref import WeakSet

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from druzhina_core.refusal import Refusal
from druzhina_gui import theme
from druzhina_gui.narration.labels.tokens import ANYONE
from druzhina_gui.narration.pieces import Token
from druzhina_gui.theme import colour
from druzhina_gui.widgets.icons import has_icon, paint_icon

# Corners in a unit square. The first side is a circle, and the second a square.
_SHAPES = (
    ((0.25, 0.03), (0.75, 0.03), (1.02, 0.5), (0.75, 0.97), (0.25, 0.97), (-0.02, 0.5)),
    ((0.5, -0.08), (1.08, 0.5), (0.5, 1.08), (-0.08, 0.5)),
    ((0.03, 0), (0.97, 0), (0.97, 0.68), (0.5, 1.04), (0.03, 0.68)),
    ((0.5, -0.04), (1.03, 0.36), (0.84, 1), (0.16, 1), (-0.03, 0.36)),
)
_ABOVE_THE_FACE = 0.2  # The share of a tall picture's excess that is cut from its top.
_DIM_OPACITY = 0.45


class Gallery(Protocol):
    def get(self, digest: str) -> bytes | None: ...


_galleries: WeakSet[Gallery] = WeakSet()


def show_portraits_from(gallery: Gallery) -> None:
    """A digest means the same picture in every campaign, so they can share one cache."""
    _galleries.add(gallery)


def side_colour(side: int) -> QColor:
    return colour(theme.SIDE_COLOURS[side % len(theme.SIDE_COLOURS)])


def outline(box: QRectF, side: int) -> QPainterPath:
    path, shape = QPainterPath(), side % (len(_SHAPES) + 2)
    if shape == 0:
        path.addEllipse(box)
    elif shape == 1:
        path.addRoundedRect(box, box.width() / 5, box.width() / 5)
    else:
        corners = (QPointF(box.x() + x * box.width(), box.y() + y * box.height()) for x, y in _SHAPES[shape - 2])
        path.addPolygon(QPolygonF(list(corners)))
        path.closeSubpath()
    return path


def paint_token(
    painter: QPainter, box: QRectF, token: Token, *, dim: bool = False, colours: Callable[[str], QColor] = colour
) -> None:
    """`box` is a square."""
    edge = colours("border") if dim else side_colour(token.side)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(edge, 1.2))
    painter.setBrush(_mixed(colours("window"), edge, 0.3))
    shape = outline(box.adjusted(0.6, 0.6, -0.6, -0.6), token.side)
    painter.drawPath(shape)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if token.portrait:
        with suppress(LookupError, Refusal):  # The icon stands in. A failure is not cached: an import may mend it.
            ratio = painter.device().devicePixelRatio()
            painter.drawPixmap(box.topLeft(), _cut_out(token.portrait, token.side, round(box.width()), ratio, dim))
            painter.setPen(QPen(edge, 1.6))
            painter.drawPath(shape)
            return
    inset = box.width() * 0.21
    ink = colours("muted") if dim else _mixed(colours("plain"), edge, 0.35)
    icon = token.icon if has_icon(token.icon) else ANYONE  # Another laptop may have a newer set.
    paint_icon(painter, box.adjusted(inset, inset, -inset, -inset), icon, ink.name())


@lru_cache(maxsize=1024)
def _cut_out(digest: str, side: int, size: int, pixel_ratio: float, dim: bool) -> QPixmap:
    """The portrait in the side's shape."""
    from druzhina_gui.widgets.pictures import stored_image

    data = next(filter(None, (gallery.get(digest) for gallery in _galleries)), None)
    pixels = ceil(size * pixel_ratio)
    image = stored_image(data, pixels) if data else None
    if image is None:
        raise LookupError(digest)
    short = min(image.width(), image.height())
    square = image.copy((image.width() - short) // 2, int((image.height() - short) * _ABOVE_THE_FACE), short, short)
    square = square.scaled(pixels, pixels, mode=Qt.TransformationMode.SmoothTransformation)
    picture = QPixmap(pixels, pixels)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(_DIM_OPACITY if dim else 1)
        brush = QBrush(square.convertToFormat(QImage.Format.Format_Grayscale8) if dim else square)
        painter.fillPath(outline(QRectF(0.6, 0.6, pixels - 1.2, pixels - 1.2), side), brush)
    picture.setDevicePixelRatio(pixel_ratio)
    return picture


def _mixed(ground: QColor, tint: QColor, share: float) -> QColor:
    parts = ((ground.red(), tint.red()), (ground.green(), tint.green()), (ground.blue(), tint.blue()))
    return QColor(*(round(one + (other - one) * share) for one, other in parts))
