"""Writes a report in the format that the file's name asks for."""

from pathlib import Path

from druzhina_core.progress import Progress, no_progress
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.files import write_whole
from druzhina_gui.reports.html import to_html
from druzhina_gui.reports.model import Report
from druzhina_gui.reports.text import to_markdown, to_text

_TEXT_FORMATS = {".html": to_html, ".htm": to_html, ".md": to_markdown, ".txt": to_text}


def write_report(report: Report, path: Path, paper: str = "A4", progress: Progress = no_progress) -> None:
    """The file is touched only once its whole content is ready."""
    suffix = path.suffix.lower()
    if suffix in _TEXT_FORMATS:
        write_whole(path, _TEXT_FORMATS[suffix](report, progress).encode())
    elif suffix == ".pdf":
        from druzhina_gui.application import start_qt
        from druzhina_gui.reports.pages import to_pdf

        start_qt(display=False)
        write_whole(path, to_pdf(report, paper, progress))
    else:
        raise Refusal(Reason.UNKNOWN_FORMAT, path=str(path), formats=".pdf, .html, .md, .txt")
