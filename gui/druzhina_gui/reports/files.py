"""Writes a report in the format that the file's name asks for."""

from pathlib import Path

from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.files import write_whole
from druzhina_gui.application import start_qt
from druzhina_gui.reports.model import Report
from druzhina_gui.reports.pages import to_pdf


def write_report(report: Report, path: Path, paper: str = "A4") -> None:
    if path.suffix.lower() != ".pdf":
        raise Refusal(Reason.UNKNOWN_FORMAT, path=str(path), formats=".pdf")
    start_qt(display=False)
    write_whole(path, to_pdf(report, paper))
