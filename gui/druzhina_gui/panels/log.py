"""The log beside the table. It follows the journal's head, so undone actions leave it."""

from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import groupby, islice

from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QColor, QFont, QMouseEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextBrowser

from druzhina_core.model.apply import Happening
from druzhina_core.model.figure import Figure
from druzhina_core.play.figures import Corrections, correction_of, corrections, figures_of
from druzhina_core.play.journal import Entry
from druzhina_gui import theme
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Screen
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.log.battle_brief import folded
from druzhina_gui.narration.log.cues import with_corrections
from druzhina_gui.narration.log.story import Paragraph, narrate
from druzhina_gui.narration.pieces import Face, Piece, Text, line, muted, plain, text_of
from druzhina_gui.widgets.buttons import Button, popup
from druzhina_gui.widgets.labels import tooltip
from druzhina_gui.widgets.layouts import column

# Only the latest entries are laid out, so a long fight opens and plays as fast as a short one.
_PAGE = 60  # More than a panelful, although passing the turn writes no line.
_MOST_OFFERED = 30


class _Text(QTextBrowser):
    clicked = Signal(int)  # At this position of the document.

    @handler(nothing)
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            self.clicked.emit(self.cursorForPosition(event.position().toPoint()).position())


class Log(Screen):
    def __init__(self, desk: Desk, with_arithmetic: bool) -> None:
        super().__init__(desk)
        self._with_arithmetic = with_arithmetic
        self._corrected: Corrections = {}
        self._wanted = _PAGE
        self.text = _Text()
        self.text.clicked.connect(self._unfold)
        self.text.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.text.customContextMenuRequested.connect(self._offer)
        self.text.setToolTip(
            tooltip(tr("A click shows the dice. A right click corrects the line, or undoes back to it."))
        )
        self.text.setAccessibleName(tr("Log"))
        self.text.setFont(theme.font(12))
        self.text.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.text.setUndoRedoEnabled(False)
        self.text.document().setDocumentMargin(0)
        self.text.setPlaceholderText(tr("Every action will be written here."))
        self.text.verticalScrollBar().rangeChanged.connect(self._keep_to_the_end)
        self.text.verticalScrollBar().valueChanged.connect(self._offer_earlier)
        self.earlier = Button(tr("Show earlier"), self._show_earlier)
        self.setLayout(column(self.earlier, self.text))
        self._start_over()
        desk.opened.connect(self._start_over)

    def refresh(self) -> None:
        session = self.desk.session
        if session is None:
            return
        entries, head = session.history.entries, session.head
        stale = self._first + len(self._shown) < head - self._wanted
        running_out = self._first and head < self._first + _PAGE // 2
        if stale or running_out or head - self._first > 4 * self._wanted:
            self._clear(max(0, head - self._wanted))
        corrected = corrections(entries[self._first : head])
        if corrected != self._corrected:
            self._corrected = corrected
            self._clear(self._first)
        cursor = QTextCursor(self.text.document())
        cursor.beginEditBlock()
        cursor.movePosition(QTextCursor.MoveOperation.End)
        while self._shown and (
            (last := self._first + len(self._shown) - 1) >= head or entries[last] is not self._shown[-1][0]
        ):
            self._unfolded.discard(last)
            cursor.setPosition(self._shown.pop()[1], QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        unwritten = self._first + len(self._shown)
        happenings = session.history.events(unwritten, head) if unwritten < head else iter(())
        for position in range(unwritten, head):
            self._shown.append((entries[position], cursor.position()))
            if step := list(islice(happenings, len(entries[position].events))):
                for paragraph in self._paragraphs(step, position):
                    _write(cursor, paragraph)
        self._following = True
        cursor.endEditBlock()
        self._keep_to_the_end()

    def entry_at(self, at: int) -> int | None:
        """The position in the journal of what is written at this place."""
        index = bisect_left(self._shown, max(at, 1), key=lambda shown: shown[1]) - 1
        return self._first + index if index >= 0 else None

    def _paragraphs(self, step: list[Happening], position: int) -> list[Paragraph]:
        if self._with_arithmetic != (position in self._unfolded):
            return with_corrections(narrate(step), step, position, self._corrected)
        told = with_corrections(folded(step), step, position, self._corrected)
        return [one if one.layout == "heading" else replace(one, line=line(one.line, muted("\u00a0▸"))) for one in told]

    def _offer(self, at: QPoint) -> None:
        desk, session = self.desk, self.desk.session
        position = self.entry_at(self.text.cursorForPosition(at).position())
        if session is None or position is None:
            return
        step = list(session.history.events(position, position + 1))
        options: list[tuple[str, Callable[[], object]]] = []
        for figure in figures_of(step, position, self._corrected)[:_MOST_OFFERED]:
            words = tr("Correct the healing: {name}, {n}") if figure.healing else tr("Correct the damage: {name}, {n}")
            if figure.who in desk.state.combatants:
                text = words.format(name=desk.state.name_of(figure.who), n=figure.amount)
                options.append((text, partial(self._correct, figure)))
        if position + 1 < session.head:
            options.append(
                (tr("Undo all that came after"), partial(desk.play, lambda session: session.undo_to(position + 1)))
            )
        options.append((tr("Copy"), self.text.copy))
        popup(self, self.text.viewport().mapToGlobal(at), options, lambda run: run())

    def _correct(self, figure: Figure) -> None:
        self.desk.play(lambda session: session.do(correction_of(figure, session.history, session.head)))

    def _unfold(self, at: int) -> None:
        if (position := self.entry_at(at)) is not None:
            bar = self.text.verticalScrollBar()
            scrolled, at_the_end = bar.value(), bar.value() == bar.maximum()
            self._unfolded ^= {position}
            self._clear(self._first)
            self.refresh()
            self._following = at_the_end
            bar.setValue(bar.maximum() if at_the_end else scrolled)

    def _start_over(self) -> None:
        self._unfolded: set[int] = set()
        self._wanted = _PAGE
        self._following = True
        self._clear(0)

    def _clear(self, first: int) -> None:
        self._first = first
        self._shown: list[tuple[Entry, int]] = []  # With where each starts in the document.
        self.text.clear()
        # Each coming or going of the bar would wrap the whole page again.
        policy = Qt.ScrollBarPolicy
        self.text.setVerticalScrollBarPolicy(policy.ScrollBarAlwaysOn if first else policy.ScrollBarAsNeeded)
        self._offer_earlier()

    def _show_earlier(self) -> None:
        head = self._first + len(self._shown)
        self._wanted = len(self._shown) + 10 * _PAGE
        self._clear(max(0, head - self._wanted))
        self.refresh()
        self._following = False
        self.text.verticalScrollBar().setValue(0)

    def _keep_to_the_end(self) -> None:
        if self._following:
            bar = self.text.verticalScrollBar()
            bar.setValue(bar.maximum())
        self._offer_earlier()

    def _offer_earlier(self) -> None:
        # The button's own room must not count as scrolling, or it would come and go without end.
        bar, own_room = self.text.verticalScrollBar(), self.text.y()
        self.earlier.setVisible(self._first > 0 and (bar.value() == 0 or bar.maximum() <= own_room))


def _write(cursor: QTextCursor, paragraph: Paragraph) -> None:
    block = QTextBlockFormat()
    block.setTopMargin(theme.px({"heading": 12, "aside": 8}.get(paragraph.layout, 4)))
    if cursor.position():
        cursor.insertBlock(block)
    cursor.block().layout().setCacheEnabled(True)  # Or Qt shapes the text again at each repaint.
    pieces = paragraph.line
    if paragraph.layout in ("heading", "aside"):
        pieces = (Text(plain(pieces), "accent" if paragraph.layout == "heading" else "muted", bold=True),)
    for style, run in groupby(pieces, _style):
        text = "".join(f"\0{text_of(piece)}\1" if isinstance(piece, Face) else text_of(piece) for piece in run)
        # Dice stand in brackets, and a pool's dice share one pair.
        cursor.insertText(text.replace("\1 \0", " ").replace("\0", "[").replace("\1", "]"), style)


def _style(piece: Piece) -> QTextCharFormat:
    tone, bold = (piece.tone, piece.bold) if isinstance(piece, Text) else ("plain", False)
    return _format(theme.colour(tone).name(), bold)


@lru_cache(maxsize=32)
def _format(colour: str, bold: bool) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setForeground(QColor(colour))
    style.setFontWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    return style
