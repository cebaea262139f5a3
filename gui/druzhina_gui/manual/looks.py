"""Dresses a page in the theme. Qt's Markdown takes no style sheet, so this sets the formats themselves."""

from collections.abc import Iterator

from PySide6.QtGui import (
    QFont,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
)

from druzhina_gui.manual.book import blocks_of
from druzhina_gui.theme import colour, font, px, title_family

TEXT_SIZE = 14
_HEADINGS = {1: (24, 0), 2: (18, 22), 3: (15, 14)}  # The size, and the room above.
_LINE_PERCENT = 122


def spans_of(block: QTextBlock) -> Iterator[tuple[QTextCursor, QTextCharFormat]]:
    """Each run of one format, selected."""
    for span in block.textFormats():
        cursor = QTextCursor(block)
        cursor.setPosition(block.position() + span.start)
        cursor.setPosition(block.position() + span.start + span.length, QTextCursor.MoveMode.KeepAnchor)
        yield cursor, cursor.charFormat()


def dress(document: QTextDocument) -> None:
    document.setDefaultFont(font(TEXT_SIZE))
    document.setIndentWidth(px(26))
    for block in blocks_of(document):
        _space(block)
        for cursor, look in list(spans_of(block)):
            if not look.isImageFormat():
                cursor.setCharFormat(_letters(look, block.blockFormat().headingLevel()))
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _rule(frame)


def _space(block: QTextBlock) -> None:
    cursor, look = QTextCursor(block), block.blockFormat()
    level = look.headingLevel()
    gap = 0 if cursor.currentTable() or not block.text() else 4 if block.textList() else 9
    look.setTopMargin(px(_HEADINGS[level][1] if level else gap))
    look.setBottomMargin(px(gap))
    if not any(span.isImageFormat() for _, span in spans_of(block)):
        look.setLineHeight(_LINE_PERCENT, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
    cursor.setBlockFormat(look)


def _letters(old: QTextCharFormat, level: int) -> QTextCharFormat:
    look = QTextCharFormat()
    look.setProperty(QTextFormat.Property.FontPixelSize, px(_HEADINGS[level][0] if level else TEXT_SIZE))
    look.setFontWeight(QFont.Weight.Bold if level else old.fontWeight())
    if level:
        look.setFontFamilies([title_family()])
    if old.fontFixedPitch():  # Keys, and what to type. The window's own font has the signs of a Mac's keys.
        look.setBackground(colour("pill_plain"))
    if old.isAnchor():
        look.setAnchor(True)
        look.setAnchorHref(old.anchorHref())
        look.setForeground(colour("accent"))
        look.setFontUnderline(True)
    return look


def _rule(table: QTextTable) -> None:
    """As the window's tables: a quiet header, and a line under each row."""
    look = table.format()
    look.setBorder(0)
    look.setBorderCollapse(True)
    look.setCellSpacing(0)
    look.setTopMargin(px(4))
    look.setBottomMargin(px(10))
    look.setWidth(QTextLength(QTextLength.Type.PercentageLength, 99))  # At 100, rounding can overflow the page.
    table.setFormat(look)
    header = QTextCharFormat()
    header.setForeground(colour("muted"))
    header.setFontWeight(QFont.Weight.Normal)
    header.setProperty(QTextFormat.Property.FontPixelSize, px(12))
    for row in range(table.rows()):
        for column in range(table.columns()):
            cell = table.cellAt(row, column)
            edges = cell.format().toTableCellFormat()
            edges.setPadding(px(5))
            edges.setLeftPadding(0)
            edges.setRightPadding(px(14))
            edges.setBottomBorder(1)
            edges.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
            edges.setBottomBorderBrush(colour("line" if row else "border"))
            cell.setFormat(edges)
            if not row:
                cursor = cell.firstCursorPosition()
                cursor.setPosition(cell.lastPosition(), QTextCursor.MoveMode.KeepAnchor)
                cursor.mergeCharFormat(header)
