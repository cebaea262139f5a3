"""Paints a token. Its shape tells the side, as well as its colour."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from druzhina_gui import theme
from druzhina_gui.narration.pieces import Token
from druzhina_gui.theme import colour
from druzhina_gui.widgets.icons import paint_icon

# Corners in a unit square. The first side is a circle, and the second a square.
_SHAPES = (
    ((0.25, 0.03), (0.75, 0.03), (1.02, 0.5), (0.75, 0.97), (0.25, 0.97), (-0.02, 0.5)),
    ((0.5, -0.08), (1.08, 0.5), (0.5, 1.08), (-0.08, 0.5)),
    ((0.03, 0), (0.97, 0), (0.97, 0.68), (0.5, 1.04), (0.03, 0.68)),
    ((0.5, -0.04), (1.03, 0.36), (0.84, 1), (0.16, 1), (-0.03, 0.36)),
)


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


def paint_token(painter: QPainter, box: QRectF, token: Token, *, dim: bool = False) -> None:
    """`box` is a square."""
    edge = colour("border") if dim else side_colour(token.side)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(edge, 1.2))
    painter.setBrush(_mixed(colour("window"), edge, 0.3))
    painter.drawPath(outline(box.adjusted(0.6, 0.6, -0.6, -0.6), token.side))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    inset = box.width() * 0.21
    ink = colour("muted") if dim else _mixed(colour("plain"), edge, 0.35)
    paint_icon(painter, box.adjusted(inset, inset, -inset, -inset), token.icon, ink.name())


def _mixed(ground: QColor, tint: QColor, share: float) -> QColor:
    parts = ((ground.red(), tint.red()), (ground.green(), tint.green()), (ground.blue(), tint.blue()))
    return QColor(*(round(one + (other - one) * share) for one, other in parts))
