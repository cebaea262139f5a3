"""Paints a report onto pages, for a printer or a PDF."""

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QImage,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextBlockFormat,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtSvg import QSvgRenderer

from druzhina_core.refusal import Reason, Refusal
from druzhina_gui.i18n import tr
from druzhina_gui.reports.html import CHART_SIZE, chart_svg, to_html
from druzhina_gui.reports.model import Chart, Heading, Report

PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}
_MARGIN_MM = 14
# Pages are laid out at this resolution and then scaled, so they break alike on every device.
_LAYOUT_DPI = 96
_FOOTER_HEIGHT = 22
_PICTURE_SCALE = 3
_PROSE_MARGIN = 3
_ROOM_UNDER_A_HEADING = 60


def set_paper(device: QPagedPaintDevice, paper: str) -> None:
    margins = QMarginsF(_MARGIN_MM, _MARGIN_MM, _MARGIN_MM, _MARGIN_MM - 4)
    device.setPageLayout(
        QPageLayout(QPageSize(PAPERS[paper]), QPageLayout.Orientation.Portrait, margins, QPageLayout.Unit.Millimeter)
    )


def to_pdf(report: Report, paper: str = "A4") -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(report.title)
    writer.setCreator("Druzhina")
    set_paper(writer, paper)
    paint_pages(report, writer)
    return bytes(buffer.data().data())


def require_font() -> None:
    """Without one, Qt prints black boxes and reports nothing."""
    if not QFontDatabase.families(QFontDatabase.WritingSystem.Cyrillic):
        raise Refusal(Reason.NO_FONT)


def paint_pages(report: Report, device: QPagedPaintDevice, first: int = 0, last: int = 0) -> None:
    require_font()
    scale = device.logicalDpiX() / _LAYOUT_DPI
    width, height = device.width() / scale, device.height() / scale - _FOOTER_HEIGHT
    ruler = QPdfWriter(QBuffer())
    ruler.setResolution(_LAYOUT_DPI)
    font = QFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).family(), 9)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    document = QTextDocument()
    document.documentLayout().setPaintDevice(ruler)
    document.setUseDesignMetrics(True)
    document.setDefaultFont(font)
    document.setDocumentMargin(0)
    document.setHtml(to_html(report, lambda chart: _add_picture(document, chart)))
    document.setPageSize(QSizeF(width, height))
    _keep_headings_with_their_text(document, {block.text for block in report.blocks if isinstance(block, Heading)})
    count = document.pageCount()
    pages = range(max(first, 1), min(last or count, count) + 1)

    with QPainter(device) as painter:
        if not painter.isActive():
            raise Refusal(Reason.PRINTER_FAILED)
        painter.scale(scale, scale)
        painter.setRenderHints(QPainter.RenderHint.SmoothPixmapTransform | QPainter.RenderHint.LosslessImageRendering)
        for page in pages:
            if page != pages[0]:
                device.newPage()
            _paint_page(painter, document, QRectF(0, (page - 1) * height, width, height))
            footer = QRectF(0, height, width, _FOOTER_HEIGHT)
            font.setPixelSize(10)
            painter.setFont(font)
            painter.setPen(QColor("#444"))
            title = QFontMetricsF(font).elidedText(report.title, Qt.TextElideMode.ElideRight, width * 0.75)
            painter.drawText(footer, Qt.AlignmentFlag.AlignBottom, title)
            painter.drawText(
                footer,
                Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignRight,
                tr("Page {page} of {count}").format(page=page, count=count),
            )


def _add_picture(document: QTextDocument, chart: Chart) -> str:
    image = QImage(CHART_SIZE[0] * _PICTURE_SCALE, CHART_SIZE[1] * _PICTURE_SCALE, QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    with QPainter(image) as painter:
        QSvgRenderer(chart_svg(chart, document.defaultFont().family())).render(painter)
    name = f"chart-{id(chart)}"
    document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), image)
    return name


def _keep_headings_with_their_text(document: QTextDocument, headings: set[str]) -> None:
    """QTextDocument would leave a heading alone at the foot of a page."""
    height, block = document.pageSize().height(), document.begin()
    while block.isValid():
        if block.text() in headings and block.blockFormat().topMargin() > _PROSE_MARGIN:
            top = document.documentLayout().blockBoundingRect(block).top()
            if height - top % height < _ROOM_UNDER_A_HEADING:
                breaking = QTextBlockFormat()
                breaking.setPageBreakPolicy(QTextBlockFormat.PageBreakFlag.PageBreak_AlwaysBefore)
                QTextCursor(block).mergeBlockFormat(breaking)
        block = block.next()


def _paint_page(painter: QPainter, document: QTextDocument, area: QRectF) -> None:
    context = QAbstractTextDocumentLayout.PaintContext()
    context.clip = area
    context.palette.setColor(QPalette.ColorRole.Text, QColor("black"))  # Whatever the window's theme.
    painter.save()
    painter.translate(0, -area.top())
    painter.setClipRect(area)
    document.documentLayout().draw(painter, context)
    painter.restore()
