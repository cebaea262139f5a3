"""A report as HTML, for browsers and for QTextDocument."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from druzhina_gui.i18n import language
from druzhina_gui.narration.pieces import text_of
from druzhina_gui.reports.model import Report
from druzhina_resources import FOLDER


@cache
def _template() -> Template:
    loader = FileSystemLoader(FOLDER / "templates")
    environment = Environment(
        loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=StrictUndefined
    )
    environment.filters.update(text=text_of, kind=lambda value: type(value).__name__)
    return environment.get_template("report.html")


def to_html(report: Report) -> str:
    return _template().render(report=report, language=language())
