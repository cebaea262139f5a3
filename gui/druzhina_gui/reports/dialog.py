"""The print dialog: a preview, and buttons that print, save or copy the report."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo, QPrintPreviewWidget
from PySide6.QtWidgets import QApplication, QCheckBox, QDialog, QGraphicsView, QSizePolicy, QWidget

from druzhina_core.progress import Progress
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.files import write_whole
from druzhina_gui import i18n
from druzhina_gui.desk.action import bind
from druzhina_gui.desk.printing import Order, Printable, phase
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.refusals import word_refusal
from druzhina_gui.preferences import Preferences
from druzhina_gui.reports.files import write_report
from druzhina_gui.reports.model import Report
from druzhina_gui.reports.pages import PAPERS, Page, as_asked, lay_out, paint_pages, paper_layout, pdf_of
from druzhina_gui.reports.text import to_text
from druzhina_gui.theme import px
from druzhina_gui.widgets import files, messages
from druzhina_gui.widgets.buttons import Button, Options, Picker, menu_text
from druzhina_gui.widgets.fields import check_box
from druzhina_gui.widgets.labels import label, restyle, tooltip
from druzhina_gui.widgets.layouts import STRETCH, captioned, column, holder, row, scrolled
from druzhina_gui.widgets.progress import progress_of

MOST_PREVIEWED = 30  # Qt paints all of a preview's pages at once, with no way to stop.
_CONTROLS_WIDTH = 250
_PDF_KEY = "Ctrl+S"
_DRIVERS_FILE = "FILE:"  # "Print to file" on Windows, which then asks for the name itself.


class ReportDialog(QDialog):
    def __init__(self, parent: QWidget, printables: Sequence[Printable], key: str, preferences: Preferences) -> None:
        """It opens on the printable of this key, or else on the first."""
        super().__init__(parent)
        self.printables = {one.key: one for one in printables}
        self.preferences = preferences
        self.boxes: dict[str, QCheckBox] = {}
        self._ticks = {option.key: option.ticked for one in printables for option in one.options}
        self._previewed: list[Page] = []
        self._name = ""
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Print"))
        self.printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        self.preview = QPrintPreviewWidget(self.printer)
        self.preview.setZoomMode(QPrintPreviewWidget.ZoomMode.FitToWidth)
        # A bar that came and went would change the width to fit, and that the need for the bar, without end.
        for view in self.preview.findChildren(QGraphicsView):
            view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
            view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.preview.paintRequested.connect(lambda device: paint_pages(self._previewed, device))
        kinds = [(one.title, one.key) for one in printables]
        self.kind = self._picker(tr("What to print"), kinds, key if key in self.printables else printables[0].key)
        languages = [(name, code) for code, name in i18n.LANGUAGES.items()]
        self.language = self._picker(tr("Language"), languages, i18n.language())
        self.paper = self._picker(tr("Paper"), [(name, name) for name in PAPERS], preferences.paper)
        self.message = label("", "notice", wrap=True)
        formats = {".html": "HTML", ".md": "Markdown", ".txt": tr("text")}
        self._saving = {
            suffix: tr("Save as {format}…").format(format=name) for suffix, name in {".pdf": "PDF", **formats}.items()
        }
        self.saves = {".pdf": Button(self._saving[".pdf"], partial(self._save, ".pdf"), _PDF_KEY, icon="download")}
        for suffix, name in formats.items():
            button = self.saves[suffix] = Button(terms.capital(name), partial(self._save, suffix))
            button.setAccessibleName(self._saving[suffix])
            button.setToolTip(tooltip(self._saving[suffix]))
        bind(self, [_PDF_KEY], self.saves[".pdf"].click)
        self.copy = Button(tr("Copy for a chat"), self._copy, icon="copy")
        self.print_button = Button(tr("Print…"), self._print, "Enter", primary=True, icon="printer")
        self.print_button.setDefault(True)
        self._lay_out()
        self.resize(min(px(1080), parent.width()), parent.height() - px(30))
        self._update()

    def _lay_out(self) -> None:
        buttons = (self.print_button, *self.saves.values(), self.copy)
        for button in (*buttons, self.kind, self.language, self.paper):
            button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        kind, language, paper = (captioned(one.accessibleName(), one) for one in (self.kind, self.language, self.paper))
        self._options = column(STRETCH, gap=4)
        options = scrolled(self._options)
        options.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        close = Button(tr("Close"), self.reject, "Esc")
        pdf, *others = self.saves.values()
        ways = (self.print_button, pdf, row(*others), self.copy, close)
        controls = holder(column(kind, row((language, 1), (paper, 1)), (options, 1), self.message, *ways))
        controls.setFixedWidth(px(_CONTROLS_WIDTH))
        self.setLayout(row((self.preview, 1), controls, gap=12, margins=(12, 12)))
        self._show_options()
        self.kind.setFocus()

    def _picker(self, name: str, options: Options, value: str) -> Picker:
        def picked(new: Any) -> None:
            picker.show_value(new)
            if picker is self.kind:
                self._show_options()
            if picker is self.paper:
                self.preferences.paper = new
                self.preferences.save()
            self._update()

        picker = Picker(name, lambda: options, picked)
        picker.show_value(value)
        return picker

    def _show_options(self) -> None:
        for box in self.boxes.values():
            box.hide()
            box.deleteLater()
        self.boxes = {}
        before: QWidget = self.paper
        for at, option in enumerate(self.printables[self.kind.value].options):
            text = self._wrapped(option.text)
            box = self.boxes[option.key] = check_box("", partial(self._tick, option.key))
            box.setText("\n".join(map(menu_text, text.split("\n"))))
            box.setToolTip(tooltip(option.text) if text.split() != option.text.split() else "")
            box.setChecked(self._ticks[option.key])
            self._options.insertWidget(at, box)
            QWidget.setTabOrder(before, box)
            before = box

    def _wrapped(self, text: str) -> str:
        """In at most two lines, since a tick box does not wrap."""
        metrics, width, words = self.fontMetrics(), px(_CONTROLS_WIDTH - 50), text.split()
        fitting = (n for n in range(len(words), 0, -1) if metrics.horizontalAdvance(" ".join(words[:n])) <= width)
        count = next(fitting, 1)
        lines = filter(None, (" ".join(words[:count]), " ".join(words[count:])))
        return "\n".join(metrics.elidedText(one, Qt.TextElideMode.ElideRight, width) for one in lines)

    def _tick(self, key: str, ticked: bool) -> None:
        self._ticks[key] = ticked
        self._update()

    def _update(self) -> None:
        pages: list[Page] = []
        layout = paper_layout(self.paper.value)
        self.printer.setPageLayout(layout)
        self._attempt(lambda report, progress: pages.extend(lay_out(report, layout, progress)))
        if len(pages) > MOST_PREVIEWED:
            shown = tr("The preview shows pages 1–{shown} of {count}.")
            self._say(shown.format(shown=MOST_PREVIEWED, count=len(pages)), calm=True)
        self._previewed = pages[:MOST_PREVIEWED]
        self.preview.updatePreview()

    def _attempt(self, work: Callable[[Report, Progress], object], done: str = "", *, shared: bool = False) -> None:
        printable, own_language = self.printables[self.kind.value], i18n.language()
        build = (shared and printable.for_players) or printable.build
        ticked = frozenset(key for key in self.boxes if self._ticks[key])
        parent = self if self.isVisible() else self.parentWidget() or self
        try:
            with progress_of(parent, tr("Preparing the pages…")) as bar:

                def progress(done: int, total: int) -> None:
                    with i18n.speaking(own_language):  # The window repaints meanwhile.
                        bar(done, total)

                with i18n.speaking(self.language.value):
                    report = build(Order(ticked, phase(progress, 0, 30)))
                    assert isinstance(report, Report)
                    self._name = self._name if shared else report.title
                    work(report, phase(progress, 30, 100))
        except Refusal as refusal:
            self._say(word_refusal(refusal), calm=False)
        else:
            self._say(done, calm=True)

    def _say(self, message: str, *, calm: bool) -> None:
        self.message.setText(message)
        restyle(self.message, "calm", calm)
        self.message.setVisible(bool(message))

    def _save(self, suffix: str) -> None:
        kind = self.printables[self.kind.value].title
        name = self._name if kind in self._name else terms.phrase(" - ", self._name, kind.lower())
        if path := files.ask_where_to_save(self, self._saving[suffix], name, suffix):
            saved = tr("Saved: {name}").format(name=path.name)
            self._attempt(lambda report, progress: write_report(report, path, self.paper.value, progress), saved)

    def _copy(self) -> None:
        """The players read the chat, whichever copy is in the preview."""
        swapped = self.printables[self.kind.value].for_players
        done = tr("Copied for the players, without your secrets.") if swapped else tr("Copied.")
        clipboard = QApplication.clipboard()
        self._attempt(lambda report, progress: clipboard.setText(to_text(report, progress)), done, shared=True)

    def _print(self) -> None:
        if not QPrinterInfo.availablePrinterNames():
            offer = tr("No printer is installed. You can save a PDF and print it elsewhere.")
            if messages.choose(self, offer, [self.saves[".pdf"].caption]) is not None:
                self._save(".pdf")
        elif QPrintDialog(self.printer, self).exec():
            self._attempt(self._send, tr("Sent to the printer."))

    def _send(self, report: Report, progress: Progress) -> None:
        printer, layout = self.printer, self.printer.pageLayout()
        last_first = printer.pageOrder() == QPrinter.PageOrder.LastPageFirst
        pages = as_asked(lay_out(report, layout, phase(progress, 0, 60)), printer.pageRanges(), last_first=last_first)
        if not pages:
            raise Refusal(Reason.PRINTER_FAILED)
        name = printer.outputFileName()
        if name and name != _DRIVERS_FILE:  # Qt would write straight into it, and a cancel would leave half.
            write_whole(Path(name), pdf_of(pages, report.title, layout, phase(progress, 60, 100)))
        else:
            paint_pages(pages, printer, partial(self._abort_if_cancelled, phase(progress, 60, 100)))

    def _abort_if_cancelled(self, progress: Progress, done: int, total: int) -> None:
        try:
            progress(done, total)
        except Refusal:
            self.printer.abort()
            raise
