"""Labels that never treat text as HTML."""

from html import escape

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from druzhina_gui import theme
from druzhina_gui.faults import handler, nothing
from druzhina_gui.narration.pieces import Line, Part, line, plain
from druzhina_gui.widgets.painting import elided, is_cut, line_height, paint_line, width_of


def label(text: str = "", style: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text.upper() if style == "heading" else text)
    made.setObjectName(style)
    made.setWordWrap(wrap)
    return made


def tooltip(text: str) -> str:
    """Tooltips guess whether text is HTML, so make it HTML that shows the text as it is."""
    return f"<p style='white-space:pre-wrap'>{escape(text, quote=False)}</p>" if text else ""


def restyle(widget: QWidget, name: str, value: bool) -> None:
    """Set a property that the style sheet selects on."""
    if bool(widget.property(name)) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


class LineLabel(QWidget):
    """Shows pieces in up to `rows` rows. What does not fit is in the tooltip."""

    resized = Signal()  # For one whose words depend on its room.

    def __init__(self, size: int = theme.BASE_SIZE, rows: int = 1, *, right: bool = False, snug: bool = False) -> None:
        super().__init__()
        self.line: Line = ()
        self.hint = ""  # More than it shows, for its tooltip.
        self.text_size = size
        self.rows = rows
        self._right = right
        self._snug = snug
        self.setFixedHeight(line_height(size) * rows)
        self.setSizePolicy(
            QSizePolicy.Policy.Preferred if snug else QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed
        )

    def text(self) -> str:
        return plain(self.line)

    def show_line(self, *parts: Part) -> None:
        shown = line(*parts)
        if shown != self.line:
            self.line = shown
            self.setAccessibleName(self.text())
            if self._snug:
                self.updateGeometry()
            self.update()

    def is_cut(self) -> bool:
        return is_cut(self.line, self.width(), self.text_size, self.rows)

    def rows_needed(self) -> int:
        whole = (rows for rows in range(1, self.rows) if not is_cut(self.line, self.width(), self.text_size, rows))
        return next(whole, self.rows) if self.line else 0

    @handler(QSize)
    def sizeHint(self) -> QSize:
        return QSize(sum(width_of(piece, self.text_size) for piece in self.line) if self._snug else 0, self.height())

    @handler(bool)
    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            self.setToolTip(tooltip(f"{self.text() if self.is_cut() else ''}\n{self.hint}".strip()))
        elif event.type() == QEvent.Type.Resize:
            self.resized.emit()
        return super().event(event)

    @handler(nothing)
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_line(painter, self.rect(), self.line, self.text_size, most_rows=self.rows, right=self._right)


class TitleLabel(QWidget):
    """One line in the face of titles, shortened if it must be."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self._size = size
        self.setFixedHeight(theme.px(size + 7))

    def text(self) -> str:
        return self.accessibleName()

    def show_text(self, text: str) -> None:
        if text != self.text():
            self.setAccessibleName(text)
            self.setToolTip(tooltip(text))
            self.update()

    @handler(nothing)
    def paintEvent(self, event: QPaintEvent) -> None:
        font = theme.title_font(self._size)
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.setPen(theme.colour("plain"))
            text = elided(self.text(), QFontMetrics(font), self.width())
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)
