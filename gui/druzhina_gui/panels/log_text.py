"""How the log's paragraphs look, and what in them can be clicked."""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextBrowser

from druzhina_core.model.combatant import Combatant
from druzhina_gui import theme
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.log.highlights import FALL_ICON
from druzhina_gui.narration.log.story import Paragraph
from druzhina_gui.narration.pieces import Face, Piece, Text, plain, text_of
from druzhina_gui.theme import px
from druzhina_gui.widgets.icons import paint_icon
from druzhina_gui.widgets.painting import paint_rule

SIZE = 12
_MARGIN = 10  # Between paragraphs, with a rule in its middle.
_ICON = 15


class LogText(QTextBrowser):
    clicked = Signal(int)  # At this position of the document.
    let_go = Signal(int)  # Of this holder.
    named = Signal(int)  # This one's name was clicked.

    @handler(nothing)
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            at = event.position().toPoint()
            kind, _, who = self.anchorAt(at).partition(":")
            if kind:
                (self.let_go if kind == "hold" else self.named).emit(int(who))
            else:
                self.clicked.emit(self.cursorForPosition(at).position())

    @handler(nothing)
    def paintEvent(self, event: QPaintEvent) -> None:
        """Rules and icons are painted over the document, so that what is copied from it is only words."""
        super().paintEvent(event)
        layout, scrolled = self.document().documentLayout(), self.verticalScrollBar().value()
        block, width = self.cursorForPosition(QPoint(0, 0)).block(), self.viewport().width()
        with QPainter(self.viewport()) as painter:
            while block.isValid():
                top = round(layout.blockBoundingRect(block).top()) - scrolled
                if top - px(_MARGIN) > event.rect().bottom():
                    break
                if block.position():
                    paint_rule(painter, QRect(0, top - px(_MARGIN) // 2, width, 1), "line")
                if block.blockFormat().rightMargin():  # Only a fall leaves room there.
                    paint_icon(painter, QRectF(width - px(_ICON), top, px(_ICON), px(_ICON)), FALL_ICON, "bad")
                block = block.next()


def write(cursor: QTextCursor, paragraph: Paragraph, names: Mapping[str, int], *, indented: bool, fall: bool) -> None:
    block = QTextBlockFormat()
    block.setLeftMargin(px(12) if indented else 0)
    block.setRightMargin(px(_ICON + 4) if fall else 0)
    block.setTopMargin(px(_MARGIN))
    if cursor.position():
        cursor.insertBlock(block)
    else:
        cursor.setBlockFormat(block)
    cursor.block().layout().setCacheEnabled(True)  # Or Qt shapes the text again at each repaint.
    pieces = paragraph.line
    if paragraph.layout in ("heading", "aside"):
        pieces = (Text(plain(pieces), "accent" if paragraph.layout == "heading" else "muted", bold=True),)
    for style, run in groupby(pieces, _style):
        text = "".join(f"\0{text_of(piece)}\1" if isinstance(piece, Face) else text_of(piece) for piece in run)
        # Dice stand in brackets, and a pool's dice share one pair.
        text = text.replace("\1 \0", " ").replace("\0", "[").replace("\1", "]")
        here = sorted((name for name in names if name in text), key=len, reverse=True)
        parts = re.split(rf"(?<!\w)({'|'.join(map(re.escape, here))})(?!\w)", text) if here else [text]
        for at, part in enumerate(parts):
            cursor.insertText(part, _link(style, f"who:{names[part]}") if at % 2 else style)


def write_offer(cursor: QTextCursor, holder: Combatant) -> None:
    link = _link(_style(Text("", "accent")), f"hold:{holder.id}")
    link.setFontUnderline(True)
    cursor.insertText(" ", _style(Text("")))
    cursor.insertText(tr("{name}: let go of “{ability}”").format(name=holder.name, ability=holder.holding), link)


def _link(style: QTextCharFormat, target: str) -> QTextCharFormat:
    link = QTextCharFormat(style)
    link.setAnchor(True)
    link.setAnchorHref(target)
    return link


def _style(piece: Piece) -> QTextCharFormat:
    tone, bold = (piece.tone, piece.bold) if isinstance(piece, Text) else ("plain", False)
    return _format(tone, bold, theme.in_use())


@lru_cache(maxsize=32)
def _format(tone: str, bold: bool, look: object) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setFont(theme.font(SIZE, bold))
    style.setForeground(theme.colour(tone))
    return style
