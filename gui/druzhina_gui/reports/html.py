"""A report as HTML, and a chart as SVG. Templates escape everything."""

from base64 import b64encode
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from druzhina_core.progress import Progress, no_progress
from druzhina_gui.i18n import language
from druzhina_gui.narration.pieces import text_of
from druzhina_gui.reports.model import Chart, Report
from druzhina_gui.widgets.icons import icon_svg
from druzhina_resources import FOLDER

CHART_HEIGHT = 96
_LABEL_HEIGHT = 0.18  # Of the chart's.


@cache
def _environment() -> Environment:
    loader = FileSystemLoader(FOLDER / "templates")
    environment = Environment(
        loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=StrictUndefined
    )
    environment.filters.update(text=text_of, kind=lambda value: type(value).__name__)
    environment.filters.update(icon=lambda name: _picture(icon_svg(name, "#000")))
    return environment


def chart_svg(chart: Chart, width: int, font: str = "sans-serif") -> bytes:
    shares = [
        [value / whole for value in values] for (_, values), whole in zip(chart.series, chart.wholes, strict=True)
    ]
    ends = [f"{values[-1]} / {whole}" for (_, values), whole in zip(chart.series, chart.wholes, strict=True)]
    lines = zip(
        (name for name, _ in chart.series), shares, ends, _label_heights([one[-1] for one in shares]), strict=True
    )
    template = _environment().get_template("chart.svg")
    return template.render(lines=list(lines), size=(width, CHART_HEIGHT), font=font).encode()


def _label_heights(ends: list[float]) -> list[float]:
    """Each at the end of its line, as far as that keeps them apart and within the chart."""
    apart = min(_LABEL_HEIGHT, 1 / len(ends))
    heights, floor = list(ends), 0.0
    for rank, at in enumerate(sorted(range(len(ends)), key=ends.__getitem__)):
        heights[at] = min(max(ends[at], floor), 1 - apart * (len(ends) - 1 - rank))
        floor = heights[at] + apart
    return heights


def _picture(svg: bytes) -> str:
    return f"data:image/svg+xml;base64,{b64encode(svg).decode()}"


def _embedded(chart: Chart, width: int) -> str:
    return _picture(chart_svg(chart, width))


def to_html(report: Report, progress: Progress = no_progress) -> str:
    template = _environment().get_template("report.html")
    return template.render(title=report.title, parts=report.read_out(progress), language=language(), picture=_embedded)
