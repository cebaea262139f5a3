"""Lays out and paints lines of pieces."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, groupby
from math import ceil

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPen, QPolygonF

from druzhina_gui import theme
from druzhina_gui.narration.pieces import (
    Bar,
    Cell,
    Cells,
    Chip,
    Choice,
    Face,
    Gauge,
    Icon,
    Line,
    Marker,
    Piece,
    Pill,
    Pips,
    Stack,
    Steps,
    Text,
    Tick,
    Token,
    Tone,
    text_of,
)
from druzhina_gui.theme import colour, px
from druzhina_gui.widgets.icons import paint_icon
from druzhina_gui.widgets.tokens import outline, paint_token, side_colour

Row = list[tuple[Piece, int]]

PIP_WIDTH = 12
_CELL_WIDTH, _LEAST_CELL_WIDTH = 24, 17
_CROSS_WIDTH = 12
_STEP_WIDTH = 18
_SMALLER = 2  # A stack's lower line, and a pill's text.
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
_CENTRE = Qt.AlignmentFlag.AlignCenter
_NO_PEN = Qt.PenStyle.NoPen
_WORDS = re.compile(r"\n|[^\s]+ *|[^\S\n]+")


def line_height(size: int) -> int:
    return px(size + (9 if size > 11 else 6))


def width_of(piece: Piece, size: int) -> int:
    if isinstance(piece, Text):
        return theme.advance(piece.text, size, piece.bold)
    if isinstance(piece, Pill):
        trimmings = px(size + 1) + px(_CROSS_WIDTH) * isinstance(piece, Chip) + px(size + 1) * bool(piece.icon)
        return theme.advance(piece.text, size - _SMALLER) + trimmings + _gauge_pips_width(piece)
    if isinstance(piece, Token):
        return px(piece.size + theme.GAP)
    if isinstance(piece, Icon):
        return px(size + 6)
    if isinstance(piece, Pips):
        return px(_STEP_WIDTH if isinstance(piece, Steps) else PIP_WIDTH) * piece.most
    if isinstance(piece, Stack):
        return max(sum(width_of(one, own) for one in part) for part, own in _tiers(piece, size))
    if isinstance(piece, Cells):
        return px(min(piece.width, _CELL_WIDTH * _across(piece)))
    if isinstance(piece, Choice):
        return theme.advance(piece.text, size) + px(20) + px(size + 8) * bool(piece.icon)
    if isinstance(piece, Face):
        return max(px(size + 8), theme.advance(str(piece.value), size, True) + px(8))
    if isinstance(piece, Bar):
        return max(px(piece.width or size * 7), theme.advance(text_of(piece), size - 1, True) + px(8))
    return px(size + 3)


def _gauge_pips_width(pill: Pill) -> int:
    return px(PIP_WIDTH) * pill.pips.most if isinstance(pill, Gauge) and pill.pips else 0


def _gauge_pips_box(box: QRectF, gauge: Gauge) -> QRectF:
    width = _gauge_pips_width(gauge)
    return QRectF(box.right() - width - px(4), box.y(), width, box.height())


def _tiers(stack: Stack, size: int) -> tuple[tuple[Line, int], ...]:
    return ((stack.top, size), (stack.bottom, size - _SMALLER)) if stack.bottom else ((stack.top, size),)


def _tier_areas(box: QRectF, stack: Stack, size: int) -> list[tuple[QRect, Line, int]]:
    tiers = _tiers(stack, size)
    heights = [px(own + 3) for _, own in tiers] if tiers[1:] else [round(box.height())]
    tops = accumulate(heights, initial=round(box.center().y() - sum(heights) / 2))
    areas = (QRect(round(box.x()), top, ceil(box.width()), height) for top, height in zip(tops, heights, strict=False))
    return [(area, *tier) for area, tier in zip(areas, tiers, strict=True)]


@lru_cache(maxsize=512)  # A few screenfuls; an entry can weigh 10 KB.
def arrange(line: Line, width: int, size: int, most_rows: int, zoom: int) -> tuple[list[Row], bool]:
    """Rows of pieces with their widths, and whether anything was cut. `zoom` only keys the cache."""
    rows, cut = _wrap(line, width, size, most_rows)
    return [_joined(row, size) for row in rows], cut


def _joined(row: Row, size: int) -> Row:
    """Painting costs by the piece, so neighbouring words of one style become one."""
    joined: Row = []
    for style, run in groupby(row, lambda placed: _style(placed[0])):
        pieces = list(run)
        if style and pieces[1:]:
            whole = Text("".join(text_of(piece) for piece, _ in pieces), *style)
            pieces = [(whole, width_of(whole, size))]
        joined += pieces
    return joined


def _wrap(line: Line, width: int, size: int, most_rows: int) -> tuple[list[Row], bool]:
    """QTextLayout holds no dice or pills, and takes as long to find the breaks alone: see widgets_speed.py."""
    rows: list[Row] = [[]]
    used = 0
    for piece in _one_row(line) if most_rows == 1 else _words(line):
        breaks = isinstance(piece, Text) and piece.text == "\n"
        needed = 0 if breaks else width_of(piece, size)
        if breaks or (used + needed > width and used and len(rows) < most_rows):
            if len(rows) == most_rows:
                return rows, True
            rows.append([])
            used = 0
            if breaks or not text_of(piece).strip(" "):
                continue
        if used + needed > width:
            if len(rows) == most_rows:
                _cut(rows[-1], piece, width - used, size)
                return rows, True
            _cut(rows[-1], piece, width, size)
            needed = width
        else:
            rows[-1].append((piece, needed))
        used += needed
    return rows, False


def _one_row(line: Line) -> list[Piece]:
    return [
        Text(piece.text.replace("\n", " "), piece.tone, piece.bold) if isinstance(piece, Text) else piece
        for piece in line
    ]


def _words(line: Line) -> list[Piece]:
    """Neighbours of one style are read together, so that a bracket stays with its number."""
    words: list[Piece] = []
    for style, run in groupby(line, _style):
        words += [Text(word, *style) for word in _WORDS.findall("".join(map(text_of, run)))] if style else run
    return words


def _style(piece: Piece) -> tuple[Tone, bool] | None:
    return (piece.tone, piece.bold) if isinstance(piece, Text) else None


def elided(text: str, metrics: QFontMetrics, room: int) -> str:
    """A closing number stays, since it is all that tells copies with a long name apart, or counts them."""
    if metrics.horizontalAdvance(text) <= room:
        return text
    number = found[0] if (found := re.search(r" (×?\d{1,4}|\(\d{1,4}\))$", text)) else ""
    start = metrics.elidedText(
        text.removesuffix(number), Qt.TextElideMode.ElideRight, room - metrics.horizontalAdvance(number)
    )
    return start + number if start else ""


def _cut(row: Row, piece: Piece, room: int, size: int) -> None:
    if isinstance(piece, Stack) and room > px(size * 2):  # Each of its lines is cut as it is painted.
        row.append((piece, room))
        return
    short: Piece = Text("…", "muted")
    if isinstance(piece, Text):
        text = elided(piece.text, theme.metrics(size, piece.bold), room)
        short = Text(text, piece.tone, piece.bold) if text.strip() else short
    elif isinstance(piece, Pill) and room > px(size * 4):
        trimmings = width_of(replace(piece, text=""), size)
        short = replace(piece, text=elided(piece.text, theme.metrics(size - 2), room - trimmings))
    needed = width_of(short, size)
    if row and needed > room:  # Not even "…" fits, so the piece before it is cut instead.
        before, width = row.pop()
        longer = replace(before, text=f"{before.text}…") if isinstance(before, Text) else short
        _cut(row, longer, room + width, size)
        return
    row.append((short, needed))


def is_cut(line: Line, width: int, size: int = theme.BASE_SIZE, most_rows: int = 1) -> bool:
    return arrange(line, width, size, most_rows, px(100))[1]


def paint_line(
    painter: QPainter,
    area: QRect,
    line: Line,
    size: int = theme.BASE_SIZE,
    *,
    most_rows: int = 1,
    dim: bool = False,
    right: bool = False,
    spacing: int = 0,
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for piece, box in _placed(area, line, size, most_rows, right=right, spacing=spacing):
        _paint(painter, box, piece, size, dim)


def _placed(
    area: QRect, line: Line, size: int, most_rows: int, *, right: bool = False, spacing: int = 0
) -> Iterator[tuple[Piece, QRectF]]:
    rows = arrange(line, area.width(), size, most_rows, px(100))[0]
    height = spacing or line_height(size)
    if len(rows) > 1:
        height = min(height, area.height() // len(rows))
    y = area.y() + (area.height() - height * len(rows)) // 2
    for row in rows:
        x = area.x() + (area.width() - sum(width for _, width in row) if right else 0)
        for piece, width in row:
            yield piece, QRectF(x, y, width, height)
            x += width
        y += height


class Hit(Struct, frozen=True):
    piece: Piece | Cell | None = None
    on_cross: bool = False
    pip: int = 0  # Which of some pips, from 1.


def piece_at(area: QRect, line: Line, size: int, at: QPoint, most_rows: int = 1) -> Hit:
    """Of the pieces above and below the point, the nearest."""
    placed = list(_placed(area, line, size, most_rows))
    middle = min((box.center().y() for _, box in placed), key=lambda y: abs(y - at.y()), default=0)
    for piece, box in placed:
        if box.center().y() != middle or not box.left() <= at.x() < box.right():
            continue
        if isinstance(piece, Stack):
            tiers = _tier_areas(box, piece, size)
            return piece_at(*next((tier for tier in tiers if at.y() <= tier[0].bottom()), tiers[-1]), at)
        if isinstance(piece, Cells):
            return Hit(next((cell for cell, place in _cell_boxes(box, piece) if place.contains(QPointF(at))), None))
        if isinstance(piece, Pips | Gauge):
            pips = _gauge_pips_box(box, piece) if isinstance(piece, Gauge) else box
            return Hit(piece, pip=int(at.x() - pips.x()) // px(PIP_WIDTH) + 1 if pips.contains(QPointF(at)) else 0)
        return Hit(piece, isinstance(piece, Chip) and at.x() >= box.right() - px(_CROSS_WIDTH + 5))
    return Hit()


def _across(piece: Cells) -> int:
    """More than fit in one row take two."""
    count = len(piece.cells)
    return count if count * _LEAST_CELL_WIDTH <= piece.width else (count + 1) // 2


def _cell_boxes(box: QRectF, piece: Cells) -> list[tuple[Cell, QRectF]]:
    across = _across(piece)
    tiers = 1 if across == len(piece.cells) else 2
    box = box.adjusted(0, -px(3), 0, px(3)) if tiers == 2 else box
    width, height = box.width() / across, box.height() / tiers
    return [
        (cell, QRectF(box.x() + at % across * width, box.y() + at // across * height, width, height))
        for at, cell in enumerate(piece.cells)
    ]


def _paint_cell(painter: QPainter, box: QRectF, cell: Cell, size: int) -> None:
    """It drains from the top, so one that is too small for its number still shows how hurt it is."""
    painter.setPen(_NO_PEN)
    for part, tone in bar_layers(cell.health, not cell.standing):
        painter.setBrush(colour(tone))
        painter.drawRoundedRect(box.adjusted(0, min(box.height() * (1 - part), box.height() - 2), 0, 0), 3, 3)
    text, size = str(cell.health.value) if cell.standing else "×", size - (2 if box.height() > px(14) else 4)
    if theme.advance(text, size, True) <= box.width():
        _caption(painter, box, text, size, "plain" if cell.standing else "muted", bold=True)
    if cell.chosen or cell.health.change:
        painter.setPen(QPen(colour("plain" if cell.chosen else "bad" if cell.health.change < 0 else "good"), 1.5))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box, 3, 3)


def bar_layers(bar: Bar, dim: bool = False) -> list[tuple[float, str]]:
    """From the back: the track, what the last action took or gave, and the rest. Each is a share and a colour."""
    share = bar.value / bar.maximum
    before = min(max(0, bar.value - bar.change), bar.maximum) / bar.maximum
    changed = (max(share, before) if bar.change else 0, "bar_lost" if bar.change < 0 else "bar_gained")
    return [layer for layer in ((1, "bar_track"), changed, (min(share, before), _bar_tone(share, dim))) if layer[0]]


def _bar_tone(share: float, dim: bool) -> str:
    return "pill_plain" if dim else "bar_high" if share > 0.5 else "bar_middle" if share > 0.25 else "bar_low"


def paint_rule(painter: QPainter, area: QRect, tone: str) -> None:
    """For `fillRect`, PySide would first load all of Qt's gradients."""
    painter.setPen(_NO_PEN)
    painter.setBrush(colour(tone))
    painter.drawRect(area)


def _paint(painter: QPainter, box: QRectF, piece: Piece, size: int, dim: bool) -> None:
    if isinstance(piece, Text):
        painter.setFont(theme.font(size, piece.bold))
        painter.setPen(colour("muted" if dim else piece.tone))
        painter.drawText(box, _LEFT, piece.text)
        return
    painter.setPen(_NO_PEN)
    if isinstance(piece, Pill):
        inset = 2 if box.height() >= line_height(size) else 1
        box = box.adjusted(0, inset, 0, -inset)
        painter.setBrush(colour(f"pill_{piece.tone}"))
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
        if isinstance(piece, Chip):
            box = box.adjusted(0, 0, -px(_CROSS_WIDTH), 0)
            _caption(painter, QRectF(box.right() - px(4), box.y(), px(_CROSS_WIDTH), box.height()), "×", size, "plain")
        if isinstance(piece, Gauge) and piece.pips:
            _paint_pips(painter, _gauge_pips_box(box, piece), piece.pips, dim)
            box = box.adjusted(0, 0, -_gauge_pips_width(piece), 0)
        if piece.icon:
            paint_icon(painter, QRectF(box.x() + px(6), box.y(), px(size - 1), box.height()), piece.icon)
            box = box.adjusted(px(size + 1), 0, 0, 0)
        _caption(painter, box, piece.text, size - _SMALLER, "plain")
        if piece.struck and piece.text:
            half = QPointF(theme.advance(piece.text, size - _SMALLER) / 2, 0)
            painter.drawLine(box.center() - half, box.center() + half)
    elif isinstance(piece, Token):
        side = px(piece.size)
        paint_token(painter, QRectF(box.x(), round(box.center().y() - side / 2), side, side), piece, dim=dim)
    elif isinstance(piece, Icon):
        paint_icon(
            painter, QRectF(box.x(), box.y(), px(size + 2), box.height()), piece.name, "muted" if dim else piece.tone
        )
    elif isinstance(piece, Steps):
        step = box.width() / max(1, piece.most)
        for at in range(piece.most):
            painter.setBrush(colour("pill_plain" if at >= piece.left else "muted" if dim else "accent_fill"))
            painter.drawRoundedRect(QRectF(box.x() + at * step, box.center().y() - px(3), step - 2, px(6)), 3, 3)
    elif isinstance(piece, Pips):
        _paint_pips(painter, box, piece, dim)
    elif isinstance(piece, Stack):
        for area, tier, own in _tier_areas(box, piece, size):
            paint_line(painter, area, tier, own, dim=dim)
    elif isinstance(piece, Cells):
        for cell, place in _cell_boxes(box, piece):
            _paint_cell(painter, place.adjusted(0.5, 1, -2, -1), cell, size)
    elif isinstance(piece, Choice):
        _paint_choice(painter, box.adjusted(0, -px(3), 0, px(3)), piece, size)
    elif isinstance(piece, Face):
        _paint_face(painter, box.adjusted(0, 0.5, 0, -0.5), piece, size)
    elif isinstance(piece, Bar):
        _paint_bar(painter, box.adjusted(0, 1, 0, -1), piece, size, dim)
    elif isinstance(piece, Marker):
        side = px(size - 4)
        box = QRectF(box.x() + 1, box.center().y() - side / 2, side, side)
        painter.setBrush(side_colour(piece.index))
        painter.drawPath(outline(box, piece.index))
    else:
        _paint_tick(painter, box, piece, size)


def _polygon(box: QRectF, corners: tuple[tuple[float, float], ...]) -> QPolygonF:
    return QPolygonF([QPointF(box.x() + x * box.width(), box.y() + y * box.height()) for x, y in corners])


def _caption(painter: QPainter, box: QRectF, text: str, size: int, tone: str, bold: bool = False) -> None:
    painter.setFont(theme.font(size, bold))
    painter.setPen(colour(tone))
    painter.drawText(box, _CENTRE, text)


def _paint_choice(painter: QPainter, box: QRectF, choice: Choice, size: int) -> None:
    painter.setPen(colour("border"))
    painter.setBrush(colour("button"))
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), px(theme.CONTROL_RADIUS), px(theme.CONTROL_RADIUS))
    if choice.icon:
        paint_icon(painter, QRectF(box.x() + px(10), box.y(), px(size + 2), box.height()), choice.icon)
        box = box.adjusted(px(size + 8), 0, 0, 0)
    _caption(painter, box, choice.text, size, "plain")


def _paint_face(painter: QPainter, box: QRectF, face: Face, size: int) -> None:
    tone = "on_die"
    if face.mark == "success":
        painter.setBrush(colour("die_success"))
        painter.drawEllipse(box)
    elif face.mark == "one":
        painter.setBrush(colour("die_one"))
        painter.drawPolygon(_polygon(box, ((0.5, -0.05), (1.05, 0.5), (0.5, 1.05), (-0.05, 0.5))))
    else:
        tone = "plain" if face.mark == "plain" else "muted"
        painter.setBrush(colour("pill_plain"))
        painter.drawRoundedRect(box, 4, 4)
    _caption(painter, box, str(face.value), size, tone, face.mark != "dropped")
    if face.mark == "dropped":
        painter.drawLine(box.bottomLeft() + QPointF(2, -2), box.topRight() + QPointF(-2, 2))


def _paint_pips(painter: QPainter, box: QRectF, pips: Pips, dim: bool) -> None:
    """A spent one is hollow, so that colour is not all that tells."""
    step, radius = px(PIP_WIDTH), px(4)
    for number in range(pips.most):
        tone = colour("muted" if dim or number >= pips.left else "accent_fill" if pips.tone == "accent" else pips.tone)
        painter.setPen(tone)
        painter.setBrush(tone if number < pips.left else Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(box.x() + step * (number + 0.5), box.center().y()), radius, radius)


def _paint_bar(painter: QPainter, box: QRectF, bar: Bar, size: int, dim: bool) -> None:
    for part, tone in bar_layers(bar, dim):
        painter.setBrush(colour(tone))
        painter.drawRoundedRect(QRectF(box.x(), box.y(), max(4.0, box.width() * part), box.height()), 4, 4)
    _caption(painter, box, text_of(bar), size - 1, "muted" if dim else "plain", bold=not dim)


def _paint_tick(painter: QPainter, box: QRectF, tick: Tick, size: int) -> None:
    side = px(size + 1)
    box = QRectF(box.x() + 0.5, box.center().y() - side / 2, side, side)
    painter.setPen(colour("accent_fill" if tick.checked else "border"))
    painter.setBrush(colour("accent_fill" if tick.checked else "field"))
    painter.drawRoundedRect(box, 3, 3)
    if tick.checked:
        painter.setPen(QPen(colour("on_accent"), 2))
        painter.drawPolyline(_polygon(box, ((0.22, 0.54), (0.43, 0.75), (0.78, 0.29))))
