"""Announces the last action's highlights, until the next one."""

from msgspec.structs import replace
from PySide6.QtCore import QEasingCurve, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from druzhina_gui import theme
from druzhina_gui.desk.desk import Desk
from druzhina_gui.faults import handler, nothing
from druzhina_gui.narration.log.highlights import highlights
from druzhina_gui.narration.pieces import Pill
from druzhina_gui.theme import GAP, TIGHT, px
from druzhina_gui.widgets.icons import paint_icon
from druzhina_gui.widgets.labels import tooltip
from druzhina_gui.widgets.painting import elided

_SIZE, _HEIGHT, _ICON = 15, 30, 18
_MOTION_MS = 260


class Herald(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.news: tuple[Pill, ...] = ()
        self._told: object = None
        self.setFixedHeight(px(_HEIGHT))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.motion = QVariantAnimation(self)
        self.motion.setStartValue(0.0)
        self.motion.setEndValue(1.0)
        self.motion.setDuration(_MOTION_MS)
        self.motion.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.motion.valueChanged.connect(lambda _: self.repaint())

    def text(self) -> str:
        return " · ".join(one.text for one in self.news)

    def refresh(self) -> None:
        session = self.desk.session
        if session is None or (told := (session.head, id(session.last))) == self._told:
            return
        self._told = told
        last = session.last_run() or range(session.head - 1, session.head)
        news = highlights(list(session.history.events(last.start, last.stop)))
        if news != self.news:
            self.news = news
            self.setAccessibleName(self.text())
            self.setToolTip(tooltip(self.text()))
            self.updateGeometry()
            self.update()
        self.motion.stop()
        if news and theme.motion():
            self.motion.start()

    @handler(QSize)
    def sizeHint(self) -> QSize:
        return QSize(sum(map(_width, self.news)), px(_HEIGHT))

    @handler(QSize)
    def minimumSizeHint(self) -> QSize:
        """The gravest keeps its words, as far as a usual name goes."""
        return QSize(min(sum(map(_width, self._shortened(1))), px(220)), px(_HEIGHT))

    def _shortened(self, worded: int) -> list[Pill]:
        return [one if at < worded else replace(one, text="") for at, one in enumerate(self.news)]

    @handler(nothing)
    def hideEvent(self, event: QHideEvent) -> None:
        self._told = None  # Another page has told what came since.
        self.motion.stop()

    @handler(nothing)
    def paintEvent(self, event: QPaintEvent) -> None:
        forms = [self._shortened(worded) for worded in range(len(self.news), 0, -1)]
        if not forms:
            return
        shown = next((form for form in forms if sum(map(_width, form)) <= self.width()), forms[-1])
        spare = self.width() - sum(map(_width, shown))
        arrived = self.motion.currentValue() if self.motion.state() == QVariantAnimation.State.Running else 1.0
        x = max(0, spare) + px(TIGHT) + px(28) * (1 - arrived)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(0.4 + 0.6 * arrived)
            for at, one in enumerate(shown):
                width = _width(one) + (0 if at else min(0, spare))
                _paint(painter, QRectF(x, 0, width - px(TIGHT), self.height()), one)
                x += width


def _width(one: Pill) -> int:
    words = theme.advance(one.text, _SIZE, True) + px(GAP + 2) if one.text else 0
    return px(TIGHT) + px(2 * GAP + _ICON) + words


def _paint(painter: QPainter, box: QRectF, one: Pill) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(f"pill_{one.tone}"))
    painter.drawRoundedRect(box, px(theme.CONTROL_RADIUS), px(theme.CONTROL_RADIUS))
    paint_icon(painter, QRectF(box.x() + px(GAP), 0, px(_ICON), box.height()), one.icon)
    words = box.adjusted(px(GAP + _ICON + 6), 0, -px(GAP), 0)
    painter.setFont(theme.font(_SIZE, True))
    painter.setPen(theme.colour("plain"))
    text = elided(one.text, theme.metrics(_SIZE, True), round(words.width()))
    painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, text)
