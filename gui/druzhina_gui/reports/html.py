"""A report as HTML, and a chart as SVG. Templates escape everything."""

from base64 import b64encode
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from druzhina_core.progress import Progress, no_progress
from druzhina_gui.i18n import language
from druzhina_gui.narration.pieces import text_of
from druzhina_gui.reports.model import Chart, Report
from druzhina_resources import FOLDER

CHART_HEIGHT = 92


@cache
def _environment() -> Environment:
    loader = FileSystemLoader(FOLDER / "templates")
    environment = Environment(
        loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=StrictUndefined
    )
    environment.filters.update(text=text_of, kind=lambda value: type(value).__name__)
    return environment


def chart_svg(chart: Chart, width: int, font: str = "sans-serif") -> bytes:
    top = max(max(values) for _, values in chart.series)
    template = _environment().get_template("chart.svg")
    return template.render(series=chart.series, top=top, size=(width, CHART_HEIGHT), font=font).encode()


def _embedded(chart: Chart, width: int) -> str:
    return f"data:image/svg+xml;base64,{b64encode(chart_svg(chart, width)).decode()}"


def to_html(report: Report, progress: Progress = no_progress) -> str:
    template = _environment().get_template("report.html")
    return template.render(title=report.title, parts=report.read_out(progress), language=language(), picture=_embedded)
