"""A small bar chart in which one bar is chosen, by mouse or by the arrow keys."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from druzhina_gui import theme
from druzhina_gui.faults import handler, nothing
from druzhina_gui.narration.labels import terms
from druzhina_gui.theme import colour, px

_MOST_BARS = 48


class Histogram(QWidget):
    """Bars from the chosen value upwards are marked: they make up "at least"."""

    chosen = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.bars: list[float] = []
        self.low = self.high = self.value = 0
        self._step = 1

    def show_weights(self, weights: Mapping[int, int], value: int) -> None:
        self.low, self.high = min(weights, default=0), max(weights, default=0)
        self._step = (self.high - self.low) // _MOST_BARS + 1
        sums = [0] * ((self.high - self.low) // self._step + 1 if weights else 0)
        for at, weight in weights.items():
            sums[(at - self.low) // self._step] += weight
        self.bars = [weight / max(sums) for weight in sums]
        self.choose(value)

    def choose(self, value: int) -> None:
        self.value = min(max(value, self.low), self.high)
        self.update()
        self.chosen.emit(self.value)

    @handler(nothing)
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.choose(self.low + int(event.position().x() * len(self.bars) / self.width()) * self._step)

    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.choose(self.value + (1 if event.key() == Qt.Key.Key_Right else -1))
        else:
            super().keyPressEvent(event)

    @handler(nothing)
    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.bars:
            return
        floor, width = self.height() - px(12), self.width() / len(self.bars)
        with QPainter(self) as painter:
            for index, share in enumerate(self.bars):
                marked = self.low + (index + 1) * self._step > self.value
                height = max(1.0, share * floor) if share else 0.0
                painter.fillRect(
                    QRectF(index * width, floor - height, max(1.0, width - 1), height),
                    colour("accent_fill" if marked else "border"),
                )
            painter.setFont(theme.font(10))
            painter.setPen(colour("plain" if self.hasFocus() else "muted"))
            for value, side in ((self.low, Qt.AlignmentFlag.AlignLeft), (self.high, Qt.AlignmentFlag.AlignRight)):
                painter.drawText(self.rect(), side | Qt.AlignmentFlag.AlignBottom, terms.number(value))
