"""A list of wrapped lines, gathered into cards under headings."""

from collections.abc import Hashable, Sequence

from msgspec import Struct
from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from druzhina_gui import theme
from druzhina_gui.faults import handler, nothing
from druzhina_gui.narration.pieces import Line, Text, plain
from druzhina_gui.theme import colour, px
from druzhina_gui.widgets.buttons import ENTER_KEYS
from druzhina_gui.widgets.painting import arrange, elided, paint_line

_GAP, _INSET, _PADDING, _RADIUS = theme.GAP, theme.ROOMY, 6, theme.CARD_RADIUS
_SIZE, _HEADING_SIZE, _SPACING, _HEADING_HEIGHT = 13, 17, 19, 42
_MOST_ROWS = 400
_FIRST_PRESS: dict[int, int] = {Qt.Key.Key_Up: 0, Qt.Key.Key_Down: 0, Qt.Key.Key_Home: 0, Qt.Key.Key_End: -1}


class CardLine(Struct, frozen=True):
    id: Hashable
    line: Line
    heading: bool = False  # It starts a card.
    button: str = ""  # On a heading's right.
    is_a_link: bool = False  # One click opens it.
    ruled: bool = True  # With a line above it.
    marked: bool = False  # With a bar in the margin.


class Cards(QListView):
    opened = Signal(int)  # By a double click or Enter.
    pressed_button = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self._second_click = False
        self.lines: Sequence[CardLine] = ()
        self.empty = ""
        self._texts = QStringListModel(self)
        self.setViewport(QWidget())  # To wrap the one that Qt made, PySide would first load every widget class.
        self.setObjectName("scrolled")
        self.setAccessibleName(name)
        self.setModel(self._texts)
        self.setItemDelegate(_Delegate(self))
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # So that lines wrap alike either way.
        bar = self.verticalScrollBar()
        bar.setEnabled(False)  # The style sheet then hides its handle.
        bar.rangeChanged.connect(lambda least, most: bar.setEnabled(most > least))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTabKeyNavigation(False)

    @property
    def place(self) -> int | None:
        """Of the selected line."""
        return next((index.row() for index in self.selectedIndexes()), None)

    def show_lines(self, lines: Sequence[CardLine]) -> None:
        if lines != self.lines:
            selected = None if self.place is None else self.lines[self.place].id
            scrolled = self.verticalScrollBar().value()
            self.lines = lines
            self._texts.setStringList([plain(one.line) for one in lines])
            self.doItemsLayout()
            self.select(selected)
            self.verticalScrollBar().setValue(scrolled)

    def select(self, key: Hashable) -> None:
        for place, one in enumerate(self.lines):
            if one.id == key:
                self.setCurrentIndex(self._texts.index(place))
                return

    def ends_a_card(self, place: int) -> bool:
        return place + 1 == len(self.lines) or self.lines[place + 1].heading

    def button_area(self, place: int) -> QRect:
        area, text = self.visualRect(self._texts.index(place)), self.lines[place].button
        width = theme.metrics().horizontalAdvance(text) + px(20) if text else 0
        return QRect(area.right() - px(_INSET) - width, area.top() + px(8), width, px(27))

    @handler(nothing)
    def resizeEvent(self, event: QResizeEvent) -> None:
        """Qt's own adjusting does not know that a line's height follows the width."""
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.doItemsLayout()

    @handler(nothing)
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._second_click = False
        super().mousePressEvent(event)

    @handler(nothing)
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._second_click:
            return
        super().mouseReleaseEvent(event)
        at = event.position().toPoint()
        if event.button() == Qt.MouseButton.LeftButton and (place := self.indexAt(at).row()) >= 0:
            if self.button_area(place).contains(at):
                self.pressed_button.emit(place)
            elif self.lines[place].is_a_link:
                self.opened.emit(place)

    @handler(nothing)
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._second_click = True  # On a link or a button, the first has done the work, and may have moved the lines.
        at = event.position().toPoint()
        place = self.indexAt(at).row()
        if place == self.place and not (self.lines[place].is_a_link or self.button_area(place).contains(at)):
            self.opened.emit(place)

    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.place is not None:
            self.opened.emit(self.place)
        elif event.text().strip():
            event.ignore()  # Letters are commands.
        elif event.key() in _FIRST_PRESS and self.lines and self.place is None:
            self.select(self.lines[_FIRST_PRESS[event.key()]].id)
        else:
            super().keyPressEvent(event)

    @handler(nothing)
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.lines:
            with QPainter(self.viewport()) as painter:
                painter.setFont(theme.font())
                painter.setPen(colour("muted"))
                area = self.viewport().rect().adjusted(px(60), 0, -px(60), 0)
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.empty)


class _Delegate(QStyledItemDelegate):
    def __init__(self, cards: Cards) -> None:
        super().__init__(cards)
        self.cards = cards

    @handler(QSize)
    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        one, width = self.cards.lines[index.row()], self.cards.viewport().width()
        if one.heading:
            height = px(_HEADING_HEIGHT)
        else:
            rows = arrange(one.line, max(1, width - 2 * px(_INSET)), _SIZE, _MOST_ROWS, px(100))[0]
            height = len(rows) * px(_SPACING) + px(_PADDING) * (2 if one.ruled else 1)
        return QSize(width, height + px(_GAP) * self.cards.ends_a_card(index.row()))

    @handler(nothing)
    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        place = index.row()
        one, last = self.cards.lines[place], self.cards.ends_a_card(place)
        area = option.rect.adjusted(0, 0, 0, -px(_GAP) * last)
        painter.save()
        painter.setClipRect(area)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        # The card's corners show only on its first line and its last.
        card = QRectF(area).adjusted(0.5, 0.5 if one.heading else -20, -0.5, -0.5 if last else 20)
        painter.setBrush(colour("current" if option.state & QStyle.StateFlag.State_Selected else "card"))
        painter.setPen(colour("line"))
        painter.drawRoundedRect(card, _RADIUS, _RADIUS)
        inner = area.adjusted(px(_INSET), 0, -px(_INSET), 0)
        if one.heading:
            button = self.cards.button_area(place)
            _paint_heading(painter, inner.adjusted(0, 0, -button.width() - px(_GAP), 0), one.line)
            _paint_button(painter, button, one.button)
        else:
            if one.ruled:
                painter.fillRect(inner.left(), inner.top(), inner.width(), 1, colour("line"))
            if one.marked:
                bar = QRect(area.left() + px(4), inner.top() + px(_PADDING), px(3), inner.height() - 2 * px(_PADDING))
                painter.fillRect(bar, colour("accent"))
            inner.adjust(0, 0, 0, 0 if one.ruled else -px(_PADDING))
            paint_line(painter, inner, one.line, _SIZE, most_rows=_MOST_ROWS, spacing=px(_SPACING))
        painter.restore()


def _paint_heading(painter: QPainter, area: QRect, heading: Line) -> None:
    """What is bold at its start is the title."""
    if heading and isinstance(first := heading[0], Text) and first.bold:
        painter.setFont(theme.title_font(_HEADING_SIZE))
        painter.setPen(colour(first.tone))
        title = elided(first.text, painter.fontMetrics(), area.width())
        painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, title)
        area, heading = area.adjusted(painter.fontMetrics().horizontalAdvance(title), 0, 0, 0), heading[1:]
    paint_line(painter, area, heading, _SIZE)


def _paint_button(painter: QPainter, area: QRect, text: str) -> None:
    if text:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour("button"))
        painter.drawRoundedRect(area, px(theme.CONTROL_RADIUS), px(theme.CONTROL_RADIUS))
        painter.setFont(theme.font())
        painter.setPen(colour("plain"))
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)
