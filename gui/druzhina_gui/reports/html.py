"""A report as HTML, for browsers and for QTextDocument. Templates escape everything."""

from base64 import b64encode
from collections.abc import Callable
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from druzhina_gui.i18n import language
from druzhina_gui.narration.pieces import text_of
from druzhina_gui.reports.model import Chart, Report
from druzhina_resources import FOLDER

CHART_SIZE = (660, 96)


@cache
def _environment() -> Environment:
    loader = FileSystemLoader(FOLDER / "templates")
    environment = Environment(
        loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=StrictUndefined
    )
    environment.filters.update(text=text_of, kind=lambda value: type(value).__name__)
    return environment


def chart_svg(chart: Chart, font: str = "sans-serif") -> bytes:
    top = max(max(values) for _, values in chart.series)
    return (
        _environment()
        .get_template("chart.svg")
        .render(series=chart.series, top=top, size=CHART_SIZE, font=font)
        .encode()
    )


def _embedded(chart: Chart) -> str:
    return f"data:image/svg+xml;base64,{b64encode(chart_svg(chart)).decode()}"


def to_html(report: Report, picture: Callable[[Chart], str] = _embedded) -> str:
    return (
        _environment()
        .get_template("report.html")
        .render(report=report, language=language(), picture=picture, browser=picture is _embedded, size=CHART_SIZE)
    )
