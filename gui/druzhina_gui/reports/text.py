"""A report as Markdown, and as plain text for a chat."""

import re

from druzhina_gui.i18n import tr
from druzhina_gui.narration.pieces import Line, Text, line, plain, text_of
from druzhina_gui.reports.model import Chart, Grid, Heading, Prose, Report

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$!]")
_LIST_OR_RULE = re.compile(r"^(\s*\d*)([-+=.)])")


def _as_grid(chart: Chart) -> Grid:
    rounds = range(len(chart.series[0][1]))
    rows = tuple((line(name), *map(line, values)) for name, values in chart.series)
    return Grid((tr("Round"), *map(str, rounds)), (1,) * (len(rounds) + 1), rows)


def escape(text: str) -> str:
    return "<br/>".join(_MARKUP.sub(r"\\\g<0>", text).replace("\r", "").split("\n"))


def _markdown(pieces: Line) -> str:
    parts = []
    for piece in pieces:
        text = escape(text_of(piece))
        core = text.strip()
        parts.append(text.replace(core, f"**{core}**", 1) if core and isinstance(piece, Text) and piece.bold else text)
    return "".join(parts).replace("****", "").strip()


def to_markdown(report: Report) -> str:
    parts = [f"# {escape(report.title)}", escape(report.subtitle)]
    for block in report.blocks:
        if isinstance(block, Heading):
            parts.append(f"{'###' if block.minor else '##'} {escape(block.text)}")
        elif isinstance(block, Prose):
            parts.append(_LIST_OR_RULE.sub(r"\1\\\2", _markdown(block.line)))
        else:
            grid = _as_grid(block) if isinstance(block, Chart) else block
            rows = [
                [escape(title) for title in grid.titles],
                ["---"] * len(grid.titles),
                *([_markdown(cell) for cell in row] for row in grid.rows),
            ]
            parts.append("\n".join(f"| {' | '.join(row)} |" for row in rows))
    return "\n\n".join(filter(None, parts)) + "\n"


def to_text(report: Report) -> str:
    """No aligned columns: a chat's font would break them."""
    lines = [report.title, report.subtitle]
    for block in report.blocks:
        if isinstance(block, Heading):
            lines.append(f"\n{block.text}:")
        elif isinstance(block, Prose):
            lines.append(plain(block.line))
        elif isinstance(block, Chart):
            lines += [f"• {name}: {' → '.join(map(str, values))}" for name, values in block.series]
        else:
            for first, *rest in ([plain(cell).replace("\n", ", ") for cell in row] for row in block.rows):
                cells = (
                    f"{title}: {cell}"
                    for title, cell in zip(block.titles[1:], rest, strict=True)
                    if cell not in ("", "–")
                )
                lines.append(f"• {first} — {'; '.join(cells)}")
    return "\n".join(filter(None, lines)) + "\n"
