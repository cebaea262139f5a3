"""Shows one page. It opens nothing by itself: a click on a link is only reported."""

import re
from collections.abc import Sequence
from itertools import product
from pathlib import Path

from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QImage, QPainter, QResizeEvent, QTextBlock, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.manual.book import Book, Place, anchor_of, blocks_of, folded
from druzhina_gui.manual.looks import dress, spans_of
from druzhina_gui.theme import colour, px

_MARGIN = 22
_WIDEST = 860  # Longer lines are hard to read.


def _picture(path: Path) -> QImage:
    return QImage(str(path)).convertToFormat(QImage.Format.Format_RGB32)  # Qt cannot paint on one with a palette.


class PageView(QTextBrowser):
    def __init__(self, book: Book) -> None:
        super().__init__()
        self.book = book
        self.page = ""
        self._pictures: list[tuple[QTextCursor, QImage]] = []
        self.setAccessibleName(tr("Manual"))
        self.setOpenLinks(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        # Or pictures and the bar chase each other.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.document().setUndoRedoEnabled(False)

    def show_place(self, place: Place) -> None:
        if place.page != self.page:
            self._load(place.page)
        headings = (one for one in blocks_of(self.document()) if one.blockFormat().headingLevel())
        heading = next((one for one in headings if anchor_of(one.text()) == place.anchor), None)
        self.verticalScrollBar().setValue(self._top_of(heading) - px(10) if heading else 0)

    def mark(self, words: Sequence[re.Pattern[str]]) -> None:
        marks = []
        for block, word in product(blocks_of(self.document()), words):
            for found in word.finditer(folded(block.text())):
                mark = QTextEdit.ExtraSelection()
                mark.cursor = QTextCursor(block)
                mark.cursor.setPosition(block.position() + found.start())
                mark.cursor.setPosition(block.position() + found.end(), QTextCursor.MoveMode.KeepAnchor)
                mark.format.setBackground(colour("accent_fill"))
                mark.format.setForeground(colour("on_accent"))
                marks.append(mark)
        self.setExtraSelections(marks)

    @handler(nothing)
    def loadResource(self, type: int, name: QUrl | str) -> None:
        """Pictures are handed to the document ready-made, and nothing else is ever fetched."""

    @handler(nothing)
    def resizeEvent(self, event: QResizeEvent) -> None:
        top, scrolled = self.cursorForPosition(QPoint(0, 0)).block(), self.verticalScrollBar().value()
        offset = scrolled - self._top_of(top)
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit()
            self.verticalScrollBar().setValue(self._top_of(top) + offset if scrolled else 0)

    def _load(self, page: str) -> None:
        self.page = page
        self.setExtraSelections([])
        self.document().setLayoutEnabled(False)  # Or each change of a format lays the page out again.
        self.book.fill(self.document(), page)
        dress(self.document())
        self.document().setLayoutEnabled(True)
        self._pictures = [
            (cursor, _picture(self.book.folder / look.toImageFormat().name()))
            for block in blocks_of(self.document())
            for cursor, look in spans_of(block)
            if look.isImageFormat()
        ]
        self._fit()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def _fit(self) -> None:
        document, room = self.document(), self.viewport().width()
        side = max(px(_MARGIN), (room - px(_WIDEST)) // 2)
        frame = document.rootFrame().frameFormat()
        frame.setMargin(px(_MARGIN))
        frame.setLeftMargin(side)
        frame.setRightMargin(side)
        document.rootFrame().setFrameFormat(frame)
        for cursor, picture in self._pictures:
            width = max(1, min(room - 2 * side - 2, px(picture.width())))
            # The document's own scaling would leave the small print ragged.
            dots = round(width * self.devicePixelRatioF())
            scaled = picture.scaledToWidth(dots, Qt.TransformationMode.SmoothTransformation)
            with QPainter(scaled) as painter:  # A dark window would melt into a dark page.
                painter.setPen(colour("border"))
                painter.drawRect(scaled.rect().adjusted(0, 0, -1, -1))
            look = cursor.charFormat().toImageFormat()
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(look.name()), scaled)
            look.setWidth(width)
            look.setHeight(scaled.height() / self.devicePixelRatioF())
            cursor.setCharFormat(look)

    def _top_of(self, block: QTextBlock) -> int:
        layout = self.document().documentLayout()
        layout.documentSize()  # Finishes a lazy layout, and with it the scroll bar's range.
        return round(layout.blockBoundingRect(block).top())
