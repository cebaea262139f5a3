"""Sets lines in the largest type that fits a box. Pills, dice and pips grow with the type, unlike those of a table."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPen, QPolygonF

from druzhina_gui import theme
from druzhina_gui.narration.pieces import Face, Icon, Line, Piece, Pill, Pips, Text, text_of
from druzhina_gui.screens.players.shapes import Box, Glyph, Shape, dark
from druzhina_gui.widgets.painting import elided

Row = tuple[tuple[Piece, float], ...]
Align = Literal["left", "centre", "right"]

# In sizes of the type.
_LEADING, _TALL_LEADING = 1.3, 1.62
_PILL_TYPE, _PILL_PADDING, _PILL_HEIGHT = 0.92, 0.5, 1.42
_ICON, _PIP, _DIE = 1.35, 0.95, 1.42
_WORDS = re.compile(r"[^ ]+ *| +")
_MORE = Text("…", "muted")
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip


class Type(NamedTuple):
    size: int
    serif: bool = False

    def in_a_pill(self) -> "Type":
        return Type(max(1, round(self.size * _PILL_TYPE)))


@lru_cache(maxsize=256)
def _font(kind: Type, bold: bool) -> QFont:
    made = QFont(theme.title_font(theme.BASE_SIZE) if kind.serif else theme.font(bold=bold))
    made.setPixelSize(kind.size)
    return made


@lru_cache(maxsize=4096)
def _advance(text: str, kind: Type, bold: bool = False) -> int:
    return QFontMetrics(_font(kind, bold)).horizontalAdvance(text)


def width_of(piece: Piece, kind: Type) -> float:
    match piece:
        case Text():
            return _advance(piece.text, kind, piece.bold)
        case Pill():
            return _advance(piece.text, kind.in_a_pill()) + kind.size * (2 * _PILL_PADDING + 1.15 * bool(piece.icon))
        case Pips():
            return kind.size * _PIP * piece.most
    return kind.size * (_DIE if isinstance(piece, Face) else _ICON)


def _width(row: Row) -> float:
    return sum(width for _, width in row)


def _height(row: Row, kind: Type) -> float:
    return kind.size * (_TALL_LEADING if any(isinstance(piece, Pill | Face) for piece, _ in row) else _LEADING)


class Words(Shape, frozen=True):
    """Its box is no larger than its rows."""

    rows: tuple[Row, ...]
    kind: Type
    align: Align
    cut: bool  # Something is left out.

    def paint(self, painter: QPainter) -> None:
        y = self.box.y
        for row in self.rows:
            x, height = _placed(self.box, _width(row), self.align), _height(row, self.kind)
            for piece, width in row:
                _paint(painter, Box(x, y, width, height), piece, self.kind)
                x += width
            y += height

    def reach(self) -> QRect:
        return QRectF(*self.box.inset(-self.kind.size / 5 - 1, -self.kind.size / 8 - 1)).toAlignedRect()


def _placed(box: Box, width: float, align: Align) -> float:
    return box.x + (box.width - width) * {"left": 0, "centre": 0.5, "right": 1}[align]


def sizes(largest: float, least: float) -> list[int]:
    """Down by a tenth at a time."""
    found = [max(1, round(largest))]
    while found[-1] > max(1, round(least)):
        found.append(max(1, round(least), min(found[-1] - 1, round(found[-1] * 0.9))))
    return found


def set_lines(
    lines: Iterable[Line],
    box: Box,
    tried: Sequence[int],
    align: Align = "left",
    *,
    serif: bool = False,
    top: bool = False,
    wrap: bool = True,
) -> Words:
    """In the first of the sizes that leaves nothing out, or else in the last."""
    lines = tuple(filter(None, lines))
    for size in tried:
        kind = Type(size, serif)
        rows, cut = _fit(lines, box.width, box.height, kind, wrap)
        if not cut:
            break
    width, height = max(map(_width, rows), default=0), sum(_height(row, kind) for row in rows)
    y = box.y if top else box.y + (box.height - height) / 2
    return Words(Box(_placed(box, width, align), y, width, height), rows, kind, align, cut)


@lru_cache(maxsize=2048)
def _fit(lines: tuple[Line, ...], width: float, height: float, kind: Type, wrap: bool) -> tuple[tuple[Row, ...], bool]:
    rows: list[Row] = []
    cut, used = False, 0.0
    for index, line in enumerate(lines):
        wrapped, shortened = _wrap(line, width, kind) if wrap else _one_row(line, width, kind)
        cut |= shortened
        for at, row in enumerate(wrapped):
            used += _height(row, kind)
            if used > height + 1 and rows:
                rest = [piece for later in wrapped[at:] for piece, _ in later]
                rest += [piece for later in lines[index + 1 :] for piece in later]
                return (*rows[:-1], _closed(rows[-1], rest, width, kind)), True
            rows.append(row)
    return tuple(rows), cut or used > height + 1


def _closed(row: Row, rest: list[Piece], width: float, kind: Type) -> Row:
    """The last row counts the pills that are left out, or trails off."""
    pieces = [piece for piece, _ in row]
    if not isinstance(pieces[-1], Pill):
        gap = Text("" if text_of(pieces[-1]).endswith(" ") else " ")
        room = width - width_of(_MORE, kind)
        shown = _one_row((*pieces, gap, *rest), room, kind)[0][0]
        return shown if text_of(shown[-1][0]).endswith("…") else (*shown, (_MORE, width_of(_MORE, kind)))
    more = Text(f" +{sum(isinstance(piece, Pill) for piece in rest)}", "muted")
    room = width - width_of(more, kind)
    if _width(row) > room and pieces[1:]:
        return _closed(_trimmed(row[:-1]), [pieces[-1], *rest], width, kind)
    return *_one_row(tuple(pieces), room, kind)[0][0], (more, width_of(more, kind))


def _trimmed(row: Row) -> Row:
    while row[1:] and isinstance(row[-1][0], Text) and not row[-1][0].text.strip():
        row = row[:-1]
    return row


def _one_row(line: Line, width: float, kind: Type) -> tuple[list[Row], bool]:
    row: Row = ()
    for piece in map(_unbroken, line):
        needed, room = width_of(piece, kind), width - _width(row)
        if needed > room:
            short = _shortened(piece, room, kind)
            return [(*row, (short, width_of(short, kind)))], True
        row = (*row, (piece, needed))
    return [row], False


def _unbroken(piece: Piece) -> Piece:
    has_breaks = isinstance(piece, Text | Pill) and "\n" in piece.text
    return replace(piece, text=text_of(piece).replace("\n", " ")) if has_breaks else piece


def _shortened(piece: Piece, room: float, kind: Type) -> Piece:
    if isinstance(piece, Pill) and room > kind.size * 4:
        room -= width_of(replace(piece, text=""), kind)
        return replace(piece, text=elided(piece.text, QFontMetrics(_font(kind.in_a_pill(), False)), int(room)))
    if isinstance(piece, Text):
        return replace(piece, text=elided(piece.text, QFontMetrics(_font(kind, piece.bold)), int(room)))
    return Text("…" if room > kind.size else "", "muted")


def _wrap(line: Line, width: float, kind: Type) -> tuple[list[Row], bool]:
    rows: list[Row] = [()]
    waiting, cut = [_unbroken(piece) for piece in reversed(line)], False
    while waiting:
        piece = waiting.pop()
        needed = width_of(piece, kind)
        if _width(rows[-1]) + needed <= width:
            if rows[-1] or not isinstance(piece, Text) or piece.text.strip(" ·"):
                rows[-1] = (*rows[-1], (piece, needed))
        elif isinstance(piece, Text) and (words := _WORDS.findall(piece.text))[1:]:
            waiting += (replace(piece, text=word) for word in reversed(words))
        elif rows[-1]:
            # An icon stays with the words that it stands before.
            carried = [rows[-1][-1][0]] if rows[-1][1:] and isinstance(rows[-1][-1][0], Icon) else []
            rows[-1] = _trimmed(rows[-1][: len(rows[-1]) - len(carried)])
            rows.append(())
            waiting += (piece, *carried)
        else:
            (rows[-1],), _ = _one_row((piece,), width, kind)
            cut = True
    return [row for row in rows if row], cut


def _paint(painter: QPainter, box: Box, piece: Piece, kind: Type) -> None:
    match piece:
        case Text():
            painter.setFont(_font(kind, piece.bold))
            painter.setPen(dark(piece.tone))
            painter.drawText(QRectF(*box), _LEFT, piece.text)
        case Icon():
            Glyph(box.square(box.x, kind.size * 1.08), piece.name, piece.tone).paint(painter)
        case Pill():
            _paint_pill(painter, box.inset(0, (box.height - kind.size * _PILL_HEIGHT) / 2), piece, kind)
        case Face():
            Die(box.square(box.x, box.width * 0.96), piece).paint(painter)
        case Pips():
            _paint_pips(painter, box, piece, kind.size)


def _paint_pill(painter: QPainter, box: Box, pill: Pill, kind: Type) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(dark(f"pill_{pill.tone}"))
    painter.drawRoundedRect(QRectF(*box), box.height / 2, box.height / 2)
    box = box.inset(kind.size * _PILL_PADDING, 0)
    if pill.icon:
        Glyph(box.square(box.x, kind.size * 0.92), pill.icon, "plain").paint(painter)
        box = box.between(box.x + kind.size * 1.15, box.right)
    _paint(painter, box, Text(pill.text), kind.in_a_pill())
    if pill.struck:
        painter.setPen(QPen(dark("plain"), kind.size / 14))
        painter.drawLine(QPointF(box.x, box.y + box.height * 0.53), QPointF(box.right, box.y + box.height * 0.53))


def _paint_pips(painter: QPainter, box: Box, pips: Pips, size: int) -> None:
    """A spent one is hollow, so that colour is not all that tells."""
    for number in range(pips.most):
        left = number < pips.left
        painter.setPen(QPen(dark("accent_fill" if left else "disabled"), size / 12))
        painter.setBrush(dark("accent_fill") if left else Qt.BrushStyle.NoBrush)
        centre = QPointF(box.x + size * _PIP * (number + 0.5), box.y + box.height / 2)
        painter.drawEllipse(centre, size * 0.33, size * 0.33)


class Die(Shape, frozen=True):
    """Successes and ones differ in shape, as in the GM's window."""

    face: Face
    fill: str = "pill_plain"

    def paint(self, painter: QPainter) -> None:
        box, face = self.box, self.face
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(dark({"success": "die_success", "one": "die_one"}.get(face.mark, self.fill)))
        if face.mark == "success":
            painter.drawEllipse(QRectF(*box))
        elif face.mark == "one":
            corners = ((0.5, -0.04), (1.04, 0.5), (0.5, 1.04), (-0.04, 0.5))
            painter.drawPolygon(QPolygonF([QPointF(box.x + x * box.width, box.y + y * box.height) for x, y in corners]))
        else:
            painter.drawRoundedRect(QRectF(*box), box.width / 5, box.width / 5)
        painter.setFont(_font(Type(max(1, round(box.height * (0.56 if face.value > 9 else 0.66)))), True))
        painter.setPen(dark("on_accent" if self.fill == "accent_fill" else "on_die"))
        painter.drawText(QRectF(*box), _CENTRED, str(face.value))
