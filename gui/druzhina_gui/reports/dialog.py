"""Printing and saving the summary from the window."""

from pathlib import Path

from PySide6.QtPrintSupport import QPrinter, QPrintPreviewDialog
from PySide6.QtWidgets import QFileDialog, QWidget

from druzhina_gui.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.reports.files import write_report
from druzhina_gui.reports.pages import paint_pages, require_font, set_paper
from druzhina_gui.reports.summary import summary


def print_summary(parent: QWidget, desk: Desk) -> None:
    assert desk.session
    require_font()
    report = summary(desk.session, with_log=True)
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    set_paper(printer, "A4")
    dialog = QPrintPreviewDialog(printer, parent)
    dialog.paintRequested.connect(lambda device: paint_pages(report, device))
    dialog.exec()


def save_summary(parent: QWidget, desk: Desk) -> None:
    assert desk.session
    name, _ = QFileDialog.getSaveFileName(parent, tr("Save as PDF…"), "summary.pdf", "PDF (*.pdf)")
    if name:
        write_report(summary(desk.session, with_log=True), Path(name))
