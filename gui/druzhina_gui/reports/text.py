"""A report as Markdown, and as plain text for a chat."""

import re
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from druzhina_core.progress import Progress, no_progress
from druzhina_gui.i18n import tr
from druzhina_gui.narration.pieces import Line, Text, join, line, plain, strong, text_of
from druzhina_gui.reports.model import (
    DASH,
    Block,
    Cards,
    Chart,
    Figures,
    Grid,
    Heading,
    Lead,
    Outcome,
    Prose,
    Report,
    Story,
    facts,
)

_Simple: TypeAlias = Heading | Prose | Story | Grid | Chart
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


def _simplified(blocks: Iterable[Block]) -> Iterator[_Simple]:
    """Room to write in is left out, and so is a heading that had nothing else under it."""
    heading = None
    for block in blocks:
        if isinstance(block, Heading) and not block.minor:
            heading = block
            continue
        simple: list[_Simple] = []
        if isinstance(block, Cards):
            for card in block.cards:
                simple += [Heading(card.title, minor=True), Prose(line(card.aside)), *card.blocks]
        elif isinstance(block, Figures):
            simple = [Prose(join("; ", (line(f"{name}: ", strong(value)) for name, value in block.named)))]
        elif isinstance(block, Lead):
            simple = [Prose(block.line)]
        elif isinstance(block, Outcome):
            first, *rest = (text for _, text in block.facts)
            simple = [Prose(join(" · ", (strong(first), facts(*rest))))]
        elif isinstance(block, Grid) and not any(block.titles):
            simple = [Prose(line(strong(f"{plain(name)}: "), value)) for name, value in block.rows]
        elif isinstance(block, Heading | Prose | Story | Chart) or (isinstance(block, Grid) and block.rows):
            simple = [block]
        if simple and heading:
            yield heading
            heading = None
        yield from simple


def to_markdown(report: Report, progress: Progress = no_progress) -> str:
    parts = []
    for part, blocks in report.read_out(progress):
        parts += [f"# {escape(part.title)}", escape(part.subtitle)]
        for block in _simplified(blocks):
            if isinstance(block, Heading):
                parts.append(f"{'###' if block.minor else '##'} {escape(block.text)}")
            elif isinstance(block, Prose | Story):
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


def to_text(report: Report, progress: Progress = no_progress) -> str:
    """No aligned columns: a chat's font would break them."""
    return "\n\n".join(_text(part, blocks) for part, blocks in report.read_out(progress))


def _text(part: Report, blocks: Iterable[Block]) -> str:
    lines, under_a_heading = [part.title, part.subtitle], False
    for block in _simplified(blocks):
        if isinstance(block, Heading):
            lines.append(f"\n{block.text}:")
        elif isinstance(block, Story):
            lines.append("\n" * (not under_a_heading) + plain(block.line))
        elif isinstance(block, Prose):
            lines.append(plain(block.line))
        elif isinstance(block, Chart):
            lines += [f"• {name}: {' → '.join(map(str, values))}" for name, values in block.series]
        else:
            for first, *rest in ([plain(cell).replace("\n", ", ") for cell in row] for row in block.rows):
                cells = (
                    f"{title}: {cell}"
                    for title, cell in zip(block.titles[1:], rest, strict=True)
                    if cell not in ("", DASH)
                )
                lines.append(" — ".join(filter(None, (f"• {first}", "; ".join(cells)))))
        under_a_heading = isinstance(block, Heading)
    return "\n".join(filter(None, lines)) + "\n"
