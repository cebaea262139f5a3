"""Breaks a report into pages and paints them, for a printer or a PDF.

QTextDocument would split rows and stat blocks between pages, and cannot be stopped while it lays out.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, Qt
from PySide6.QtGui import (
    QFontMetricsF,
    QPagedPaintDevice,
    QPageLayout,
    QPageRanges,
    QPageSize,
    QPainter,
    QPdfWriter,
)

from druzhina_core.progress import Progress, no_progress
from druzhina_core.refusal import Reason, Refusal
from druzhina_gui.desk.printing import phase, watched
from druzhina_gui.i18n import tr
from druzhina_gui.reports import typeset
from druzhina_gui.reports.marks import Band, Mark, font_of, words
from druzhina_gui.reports.model import Report, Ruled, facts, is_empty

PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}
MOST_PAGES = 2000
_MARGIN_MM = 14
_LAYOUT_DPI = 96
_FOOTER_HEIGHT = 24
_UNDER_A_HEADING = 3
_FEW_LINES = 48  # The least of a split band that stays at the foot of a page.


class Page(Struct):
    part: str
    leaf: int = 0  # Only pages that agree in this may share a sheet of paper.
    marks: list[Mark] = []


def paper_layout(paper: str) -> QPageLayout:
    margins = QMarginsF(_MARGIN_MM, _MARGIN_MM, _MARGIN_MM, _MARGIN_MM - 4)
    return QPageLayout(QPageSize(PAPERS[paper]), QPageLayout.Orientation.Portrait, margins, QPageLayout.Unit.Millimeter)


class _Flow:
    """Puts bands one under another, and turns the page where one does not fit."""

    def __init__(self, height: float) -> None:
        self.height = height
        self.pages: list[Page] = []
        self._y = 0.0
        self._held: list[Band] = []  # They wait for the band that they stick to.

    @property
    def room(self) -> float:
        return self.height - self._y

    def start_page(self, part: str, leaf: int) -> None:
        if len(self.pages) == MOST_PAGES:
            raise Refusal(Reason.TOO_MANY_PAGES, limit=MOST_PAGES)
        self.pages.append(Page(part, leaf))
        self._y = 0

    def add(self, band: Band) -> None:
        if self._held:
            band = replace(band, gap=min(band.gap, _UNDER_A_HEADING))
        if band.sticks and len(self._held) < 3:
            self._held.append(band)
            return
        above = sum(one.gap + one.height for one in self._held) + band.gap
        too_tall = above + band.height + (band.header.height if band.header else 0) > self.height
        splits = too_tall or (band.flows and band.height > 2 * _FEW_LINES)
        if above + (_FEW_LINES if splits else band.height) > self.room:
            self._turn((self._held[0] if self._held else band).header)
        self.finish()
        self._put(band)

    def fill_the_back(self, width: float) -> None:
        self._turn(None)
        for band in typeset.ruled(tr("Notes"), width, self.room):
            self.add(band)

    def finish(self) -> None:
        for band in self._held:
            self._put(band)
        self._held.clear()

    def _turn(self, header: Band | None) -> None:
        self.start_page(self.pages[-1].part, self.pages[-1].leaf)
        if header and header.height < self.height / 4:
            self._put(header)

    def _put(self, band: Band) -> None:
        self._y += band.gap if self._y else 0
        while band.height > self.room and band.marks:
            fitting, band = band.cut(self.room)
            self.pages[-1].marks += fitting.at(0, self._y)
            if band.marks:
                self._turn(band.header)
        self.pages[-1].marks += band.at(0, self._y)
        self._y += band.height


def lay_out(report: Report, layout: QPageLayout, progress: Progress = no_progress) -> list[Page]:
    area = layout.paintRectPixels(_LAYOUT_DPI)
    width, flow, parts = area.width(), _Flow(area.height() - _FOOTER_HEIGHT), report.flattened()
    done, total = 0, sum(typeset.count_bands(block) for part in parts for block in part.blocks)
    for number, part in enumerate(parts, 1):
        leaf = number if part.handout else 0
        if _would_share_a_sheet(flow.pages, leaf):
            flow.fill_the_back(width)
        flow.start_page(part.title if part is report else facts(report.title, part.title), leaf)
        flow.add(typeset.masthead(part, width))
        for block in (block for block in part.blocks if not is_empty(block)):
            for band in (
                typeset.ruled(block.title, width, flow.room)
                if isinstance(block, Ruled)
                else typeset.bands_of(block, width, flow.height)
            ):
                flow.add(band)
                done += 1
                progress(min(done, total), total)
        flow.finish()
    for number, page in enumerate(flow.pages, 1):
        count = tr("Page {page} of {count}").format(page=number, count=len(flow.pages))
        metrics = QFontMetricsF(font_of(typeset.CAPTION))
        name = metrics.elidedText(" ".join(page.part.split()), Qt.TextElideMode.ElideRight, width * 0.75)
        for text, align in ((name, Qt.AlignmentFlag.AlignLeft), (count, Qt.AlignmentFlag.AlignRight)):
            footer = words(text, typeset.CAPTION, width, align)
            page.marks += footer.at(0, area.height() - footer.height - 1)
    return flow.pages


def _would_share_a_sheet(pages: Sequence[Page], leaf: int) -> bool:
    return len(pages) % 2 == 1 and pages[-1].leaf != leaf


def as_asked(pages: Sequence[Page], ranges: QPageRanges, *, last_first: bool) -> list[Page]:
    """Qt leaves both to the program. Either can change which pages fall back to back."""
    chosen = [page for number, page in enumerate(pages, 1) if ranges.isEmpty() or ranges.contains(number)]
    printed: list[Page] = []
    for page in chosen[::-1] if last_first else chosen:
        printed += [Page(""), page] if _would_share_a_sheet(printed, page.leaf) else [page]
    return printed


def paint_pages(pages: Sequence[Page], device: QPagedPaintDevice, progress: Progress = no_progress) -> None:
    with QPainter(device) as painter:
        if not painter.isActive():
            raise Refusal(Reason.PRINTER_FAILED)
        scale = device.logicalDpiX() / _LAYOUT_DPI
        painter.scale(scale, scale)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for page in watched(pages, progress):
            if page is not pages[0]:
                device.newPage()
            for mark in page.marks:
                mark.paint(painter)


def pdf_of(pages: Sequence[Page], title: str, layout: QPageLayout, progress: Progress = no_progress) -> bytes:
    """In memory, so that a cancelled one leaves nothing behind."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Druzhina")
    writer.setPageLayout(layout)
    paint_pages(pages, writer, progress)
    return bytes(buffer.data().data())


def to_pdf(report: Report, paper: str = "A4", progress: Progress = no_progress) -> bytes:
    layout = paper_layout(paper)
    return pdf_of(lay_out(report, layout, phase(progress, 0, 60)), report.title, layout, phase(progress, 60, 100))
