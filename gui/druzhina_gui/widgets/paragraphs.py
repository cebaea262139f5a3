"""Lines that wrap and take the height that they need. Each can have a key cap, and be clicked."""

from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest

from msgspec import Struct
from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from druzhina_gui.faults import handler, nothing
from druzhina_gui.narration.pieces import Face, Line, plain
from druzhina_gui.theme import px
from druzhina_gui.widgets.clicks import is_stray
from druzhina_gui.widgets.labels import tooltip
from druzhina_gui.widgets.painting import arrange, is_cut, paint_line, paint_rule

_SIZE = 12
_MOST_ROWS = 12


class Block(Struct, frozen=True):
    line: Line
    key: int = 0  # Shown in a cap on its left; -1 keeps the indent alone.
    ruled: bool = False  # With a line above it.
    rows: int = _MOST_ROWS


class Paragraphs(QWidget):
    def __init__(self, clicked: Callable[[int], object] | None = None) -> None:
        super().__init__()
        self.blocks: Sequence[Block] = ()
        self._clicked = clicked
        self._height = 0
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def text(self) -> str:
        return "\n".join(plain(block.line) for block in self.blocks)

    def show_blocks(self, blocks: Sequence[Block]) -> None:
        if blocks != self.blocks:
            before = list(zip(self.blocks, self.areas(self.width()), strict=True))
            self.blocks = blocks
            self.setAccessibleName(self.text())
            height, self._height = self._height, self.heightForWidth(self.width())
            if height != self._height:  # Laying the window out again costs more than the rest of a turn.
                self.updateGeometry()
            after = list(zip(blocks, self.areas(self.width()), strict=True))
            for old, new in zip_longest(before, after):
                for _, area in filter(None, (old, new)) if old != new else ():
                    self.update(self._band(area))

    def areas(self, width: int) -> Iterator[QRect]:
        top = 0
        for block in self.blocks:
            left, gap = px(24) if block.key else 0, px(5) if block.ruled else 0
            height = len(arrange(block.line, max(1, width - left), _SIZE, block.rows, px(100))[0]) * px(_SIZE + 5)
            yield QRect(left, top + gap, max(1, width - left), height)
            top += gap + height + gap // 2

    def _band(self, area: QRect) -> QRect:
        """With a block's key cap and rule."""
        return QRect(0, area.top() - px(3), self.width(), area.height() + px(4))

    @handler(int)
    def heightForWidth(self, width: int) -> int:
        return max((area.bottom() + 2 for area in self.areas(width)), default=0)

    @handler(QSize)
    def sizeHint(self) -> QSize:
        return QSize(0, self.heightForWidth(self.width()))

    @handler(nothing)
    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index, area in enumerate(self.areas(self.width())):
            if (
                self._clicked
                and event.button() == Qt.MouseButton.LeftButton
                and area.top() <= event.position().y() <= area.bottom()
                and not is_stray(event, self, index)
            ):
                self._clicked(index)

    @handler(bool)
    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            pairs = zip(self.blocks, self.areas(self.width()), strict=True)
            cut = (
                block
                for block, area in pairs
                if area.contains(event.pos()) and is_cut(block.line, area.width(), _SIZE, block.rows)
            )
            self.setToolTip(tooltip("".join(plain(block.line) for block in cut)))
        return super().event(event)

    @handler(nothing)
    def paintEvent(self, event: QPaintEvent) -> None:
        spacing = px(_SIZE + 5)
        with QPainter(self) as painter:
            for block, area in zip(self.blocks, self.areas(self.width()), strict=True):
                if not event.region().intersects(self._band(area)):
                    continue
                if block.ruled:
                    paint_rule(painter, QRect(0, area.top() - px(3), self.width(), 1), "line")
                if block.key > 0:
                    paint_line(
                        painter, QRect(0, area.top(), px(22), spacing), (Face(block.key),), _SIZE - 1, spacing=spacing
                    )
                paint_line(painter, area, block.line, _SIZE, most_rows=block.rows, spacing=spacing)
