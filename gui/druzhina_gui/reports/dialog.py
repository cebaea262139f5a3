"""Print preview, with every way to take a report away."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrintPreviewWidget
from PySide6.QtWidgets import QApplication, QDialog, QSizePolicy, QWidget

from druzhina_core.refusal import Refusal
from druzhina_gui import i18n
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.refusals import word_refusal
from druzhina_gui.preferences import Preferences
from druzhina_gui.reports.files import write_report
from druzhina_gui.reports.model import Report
from druzhina_gui.reports.pages import PAPERS, paint_pages, set_paper
from druzhina_gui.reports.prep_sheet import prep_sheet
from druzhina_gui.reports.summary import summary
from druzhina_gui.reports.text import to_text
from druzhina_gui.theme import px
from druzhina_gui.widgets import files
from druzhina_gui.widgets.buttons import Button, Options, Picker
from druzhina_gui.widgets.fields import check_box
from druzhina_gui.widgets.labels import label, restyle
from druzhina_gui.widgets.layouts import STRETCH, captioned, column, holder, row


class ReportDialog(QDialog):
    def __init__(self, parent: QWidget, desk: Desk, preferences: Preferences) -> None:
        super().__init__(parent)
        assert desk.session
        self.session = desk.session
        self.preferences = preferences
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Print"))
        self.printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        self.preview = QPrintPreviewWidget(self.printer)
        self.preview.setZoomMode(QPrintPreviewWidget.ZoomMode.FitToWidth)
        self.preview.paintRequested.connect(lambda device: self._attempt(lambda report: paint_pages(report, device)))
        kinds = [(tr("Summary"), "summary"), (tr("Players' copy"), "players"), (tr("Prep sheet"), "prep")]
        self.kind = self._picker(tr("What to print"), kinds, "prep" if desk.state.stage == "prep" else "summary")
        self.language = self._picker(
            tr("Language"), [(name, code) for code, name in i18n.LANGUAGES.items()], i18n.language()
        )
        self.paper = self._picker(tr("Paper"), [(name, name) for name in PAPERS], preferences.paper)
        self.with_log = check_box(tr("With the log"), lambda _: self._update())
        self.message = label("", "notice", wrap=True)
        self.message.hide()
        formats = {".pdf": "PDF", ".html": "HTML", ".md": "Markdown", ".txt": tr("text")}
        self.saves = {
            suffix: Button(tr("Save as {format}…").format(format=name), partial(self._save, suffix))
            for suffix, name in formats.items()
        }
        self.copy = Button(tr("Copy for a chat"), self._copy)
        print_button = Button(tr("Print…"), self._print, "Enter", primary=True)
        print_button.setDefault(True)
        buttons = (print_button, *self.saves.values(), self.copy)
        for button in (*buttons, self.kind, self.language, self.paper):
            button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        pickers = (captioned(picker.accessibleName(), picker) for picker in (self.kind, self.language, self.paper))
        controls = holder(
            column(*pickers, self.with_log, STRETCH, self.message, *buttons, Button(tr("Close"), self.reject, "Esc"))
        )
        controls.setFixedWidth(px(230))
        self.setLayout(row((self.preview, 1), controls, gap=12, margins=(12, 12)))
        self.resize(min(px(1060), parent.width()), parent.height() - px(30))
        self._show_choices()

    def report(self) -> Report:
        if self.kind.value == "prep":
            return prep_sheet(self.session.state)
        return summary(self.session, with_log=self.with_log.isChecked(), for_players=self.kind.value == "players")

    def _picker(self, name: str, options: Options, value: str) -> Picker:
        def picked(new: str) -> None:
            picker.show_value(new)
            self._update()

        picker = Picker(name, lambda: options, picked)
        picker.show_value(value)
        return picker

    def _show_choices(self) -> None:
        self.with_log.setEnabled(self.kind.value != "prep")
        set_paper(self.printer, self.paper.value)

    def _update(self) -> None:
        self.preferences.paper = self.paper.value
        self.preferences.save()
        self._show_choices()
        self.preview.updatePreview()

    def _attempt(self, work: Callable[[Report], object], done: str = "") -> None:
        try:
            with i18n.speaking(self.language.value):
                work(self.report())
            message, calm = done, True
        except Refusal as refusal:
            message, calm = word_refusal(refusal), False
        self.message.setText(message)
        restyle(self.message, "calm", calm)
        self.message.setVisible(bool(message))

    def _save(self, suffix: str) -> None:
        name = f"{self.session.state.title} - {self.kind.caption.lower()}"
        path = files.ask_where_to_save(self, self.saves[suffix].caption, name, suffix)
        if path:
            self._attempt(
                lambda report: write_report(report, path, self.paper.value), tr("Saved: {name}").format(name=path.name)
            )

    def _copy(self) -> None:
        self._attempt(lambda report: QApplication.clipboard().setText(to_text(report)), tr("Copied."))

    def _print(self) -> None:
        printer = self.printer
        if QPrintDialog(printer, self).exec():
            self._attempt(
                lambda report: paint_pages(report, printer, printer.fromPage(), printer.toPage()),
                tr("Sent to the printer."),
            )
