"""Lines that wrap and take the height that they need. Each can have a key cap, be clicked, and open to a longer one."""

from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from druzhina_gui.faults import handler, nothing
from druzhina_gui.narration.pieces import Face, Line, plain
from druzhina_gui.theme import px
from druzhina_gui.widgets.clicks import is_stray
from druzhina_gui.widgets.icons import paint_icon
from druzhina_gui.widgets.labels import tooltip
from druzhina_gui.widgets.painting import Hit, arrange, is_cut, paint_line, paint_rule, piece_at, width_of

_SIZE = 12
_MOST_ROWS = 12
_OPEN_ROWS = 400
_ARROW = 20


class Block(Struct, frozen=True):
    line: Line
    key: int = 0  # Shown in a cap on its left; -1 keeps the indent alone.
    ruled: bool = False  # With a line above it.
    rows: int = _MOST_ROWS
    tail: Line = ()  # On the right of its first row.
    whole: Line = ()  # What an arrow on its right opens it to, if that is more than it shows.
    live: bool = False  # It lights up under the pointer, since a click does something.


class Paragraphs(QWidget):
    def __init__(
        self, clicked: Callable[[int], object] | None = None, touched: Callable[[Hit, QPoint], bool] | None = None
    ) -> None:
        """`touched` hears of a click first, with the piece and the place on the screen, and says if it took it."""
        super().__init__()
        self.blocks: Sequence[Block] = ()
        self._clicked, self._touched = clicked, touched
        self._height = 0
        self._opened: set[int] = set()
        self._hovered: int | None = None
        self.setMouseTracking(clicked is not None)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def text(self) -> str:
        return "\n".join(plain(block.line) for block in self._shown())

    def show_blocks(self, blocks: Sequence[Block]) -> None:
        if blocks != self.blocks:
            self._change(blocks, self._opened)

    def close_all(self) -> None:
        if self._opened:
            self._change(self.blocks, set())

    def _change(self, blocks: Sequence[Block], opened: set[int]) -> None:
        before = list(self._placed(self.width()))
        self.blocks, self._opened = blocks, opened
        self.setAccessibleName(self.text())
        height, self._height = self._height, self.heightForWidth(self.width())
        if height != self._height:  # Laying the window out again costs more than the rest of a turn.
            self.updateGeometry()
        for old, new in zip_longest(before, self._placed(self.width())):
            for _, area in filter(None, (old, new)) if old != new else ():
                self.update(self._band(area))

    def _shown(self) -> Iterator[Block]:
        for index, block in enumerate(self.blocks):
            yield replace(block, line=block.whole, rows=_OPEN_ROWS) if block.whole and index in self._opened else block

    def _placed(self, width: int) -> Iterator[tuple[Block, QRect]]:
        """A block keeps its `whole` only where it has an arrow."""
        top = 0
        for block in self._shown():
            left, gap = px(24) if block.key else 0, px(5) if block.ruled else 0
            room = max(1, width - left - _width(block.tail))
            if block.whole and block.rows != _OPEN_ROWS and block.whole == block.line:
                block = block if is_cut(block.line, room, _SIZE, block.rows) else replace(block, whole=())
            room = max(1, room - px(_ARROW) * bool(block.whole))
            height = len(arrange(block.line, room, _SIZE, block.rows, px(100))[0]) * px(_SIZE + 5)
            yield block, QRect(left, top + gap, room, height)
            top += gap + height + gap // 2

    def areas(self, width: int) -> Iterator[QRect]:
        return (area for _, area in self._placed(width))

    def _band(self, area: QRect) -> QRect:
        """With a block's key cap and rule."""
        return QRect(0, area.top() - px(3), self.width(), area.height() + px(5))

    def _under(self, at: QPoint) -> tuple[int, Block, QRect] | None:
        found = [
            (index, *one) for index, one in enumerate(self._placed(self.width())) if self._band(one[1]).contains(at)
        ]
        return found[-1] if found else None

    def hit(self, at: QPoint) -> Hit:
        if (under := self._under(at)) is None:
            return Hit()
        _, block, area = under
        first = _first_row(area)
        if at.x() > area.right():
            return piece_at(_tail_area(block, area), block.tail, _SIZE, at) if at.y() <= first.bottom() else Hit()
        rows = arrange(block.line, area.width(), _SIZE, block.rows, px(100))[0]
        number = max(0, min(len(rows) - 1, (at.y() - area.top()) // first.height()))
        return piece_at(first.translated(0, number * first.height()), tuple(one for one, _ in rows[number]), _SIZE, at)

    @handler(int)
    def heightForWidth(self, width: int) -> int:
        return max((area.bottom() + 2 for area in self.areas(width)), default=0)

    @handler(QSize)
    def sizeHint(self) -> QSize:
        return QSize(0, self.heightForWidth(self.width()))

    @handler(nothing)
    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        under = self._under(at)
        if under is None or event.button() != Qt.MouseButton.LeftButton:
            return
        index, block, _ = under
        if is_stray(event, self, index, block.line):
            return
        if self._touched and self._touched(self.hit(at), event.globalPosition().toPoint()):
            return
        if block.whole and (not block.live or at.x() >= self.width() - px(_ARROW)):
            self._change(self.blocks, self._opened ^ {index})
        elif self._clicked:
            self._clicked(index)

    @handler(nothing)
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        under = self._under(event.position().toPoint())
        self._hover(under[0] if under and under[1].live else None)

    @handler(nothing)
    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def _hover(self, index: int | None) -> None:
        if index != self._hovered:
            self._hovered = index
            self.update()

    @handler(bool)
    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            _, block, area = self._under(event.pos()) or (0, Block(()), self.rect())
            cut = block.line if is_cut(block.line, area.width(), _SIZE, block.rows) else ()
            self.setToolTip(tooltip(plain(block.whole or cut)))
        return super().event(event)

    @handler(nothing)
    def paintEvent(self, event: QPaintEvent) -> None:
        spacing = px(_SIZE + 5)
        with QPainter(self) as painter:
            for index, (block, area) in enumerate(self._placed(self.width())):
                if not event.region().intersects(self._band(area)):
                    continue
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
                if index == self._hovered and block.live:
                    paint_rule(painter, self._band(area), "button")
                if block.ruled:
                    paint_rule(painter, QRect(0, area.top() - px(3), self.width(), 1), "line")
                if block.key > 0:
                    paint_line(
                        painter, QRect(0, area.top(), px(22), spacing), (Face(block.key),), _SIZE - 1, spacing=spacing
                    )
                paint_line(painter, area, block.line, _SIZE, most_rows=block.rows, spacing=spacing)
                if block.tail:
                    paint_line(painter, _tail_area(block, area), block.tail, _SIZE, spacing=spacing)
                if block.whole:
                    arrow = "chevron-up" if index in self._opened else "chevron-down"
                    paint_icon(painter, QRectF(self.width() - px(15), area.top(), px(14), spacing), arrow, "muted")


def _width(pieces: Line) -> int:
    return sum(width_of(piece, _SIZE) for piece in pieces)


def _first_row(area: QRect) -> QRect:
    return QRect(area.x(), area.y(), area.width(), px(_SIZE + 5))


def _tail_area(block: Block, area: QRect) -> QRect:
    return QRect(area.right() + 1, area.y(), _width(block.tail), px(_SIZE + 5))
