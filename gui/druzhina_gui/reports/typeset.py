"""How each block of a report looks on paper. Only black and greys are used."""

from collections.abc import Iterator
from itertools import accumulate

from msgspec.structs import replace
from PySide6.QtCore import Qt

from druzhina_gui.narration.pieces import Part, line
from druzhina_gui.reports.html import CHART_HEIGHT, chart_svg
from druzhina_gui.reports.marks import (
    GREY,
    HAIRLINE,
    INK,
    Band,
    Drawing,
    Style,
    abreast,
    font_of,
    rule,
    shaded,
    stacked,
    width_of,
    words,
)
from druzhina_gui.reports.model import (
    Block,
    Card,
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
)
from druzhina_gui.widgets.icons import icon_svg

_TITLE = Style(27, bold=True, serif=True, leading=1.07)
_SUBTITLE = Style(12, colour=GREY)
_HEADING = Style(15, bold=True, serif=True, leading=1.17)
_MINOR = Style(13, bold=True, serif=True, leading=1.15)
_BODY = Style(12, leading=1.3)
_STORY = Style(14, serif=True, leading=1.4)
_SMALL = Style(11)
_FIGURE = Style(17, bold=True, serif=True)
CAPTION = Style(10, colour=GREY)
_PADDING = 4
_GUTTER = 18
_ICON = 13
_BETWEEN_FACTS = 12
_HANDWRITING = 23  # The height of a line to write on.
_FEWEST_RULED = 2
_LEFT, _CENTRE = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter


def masthead(report: Report, width: float) -> Band:
    title, subtitle = words(report.title, _TITLE, width), words(report.subtitle, _SUBTITLE, width)
    first, second = (subtitle, title) if report.dateline else (title, subtitle)
    return stacked((first, replace(second, gap=1), rule(width, 1.5, gap=5), Band(3, ())))


def bands_of(block: Block, width: float, page_height: float) -> Iterator[Band]:
    if isinstance(block, Heading):
        heading = words(block.text, _MINOR if block.minor else _HEADING, width)
        yield replace(heading, gap=7 if block.minor else 11, sticks=True)
    elif isinstance(block, Lead):
        yield replace(_panel(words(block.line, _BODY, width - 16), width, 8, 6), gap=5, flows=True)
    elif isinstance(block, Story):
        yield replace(words(block.line, _STORY, width), gap=8, flows=True)
    elif isinstance(block, Outcome):
        yield _outcome(block, width)
    elif isinstance(block, Prose | Chart):
        yield _plain(block, width)
    elif isinstance(block, Grid):
        yield from _table(block, width)
    elif isinstance(block, Figures):
        yield _figures(block, width)
    elif isinstance(block, Cards) and block.tight:
        yield from (_tight_card(card, width) for card in block.cards)
    elif isinstance(block, Cards):
        yield from _cards(block, width, page_height)


def count_bands(block: Block) -> int:
    """Roughly, for a progress bar."""
    return len(block.rows) + 1 if isinstance(block, Grid) else len(block.cards) // 2 if isinstance(block, Cards) else 1


def ruled(title: str, width: float, room: float) -> list[Band]:
    (heading,) = bands_of(Heading(title), width, room)
    count = int((room - heading.gap - heading.height - 1) // _HANDWRITING)
    one = stacked([rule(width, 0.5, HAIRLINE, _HANDWRITING - 0.5)])
    return [heading, *[one] * count] if count >= _FEWEST_RULED else []


def _plain(block: Prose | Chart, width: float) -> Band:
    if isinstance(block, Chart):
        svg = chart_svg(block, int(width), font_of(_SMALL).family())
        return Band(CHART_HEIGHT, (Drawing(0, 0, CHART_HEIGHT, int(width), svg),), gap=3)
    return replace(words(block.line, _SMALL if block.small else _BODY, width), gap=3 if block.small else 4, flows=True)


def _outcome(outcome: Outcome, width: float) -> Band:
    """A fact that does not fit starts another row."""
    rows, left = [list[tuple[float, Band]]()], 0.0
    for place, (icon, text) in enumerate(outcome.facts):
        style = _SMALL._replace(bold=not place)
        wide = min(_ICON + _PADDING + width_of(text, style) + 2, width)
        if left + wide > width:
            rows, left = [*rows, []], 0
        picture = Band(_ICON, (Drawing(0, 0, _ICON, _ICON, icon_svg(icon, INK)),))
        rows[-1] += (left, picture), (left + _ICON + _PADDING, words(text, style, wide - _ICON - _PADDING))
        left += wide + _BETWEEN_FACTS
    return stacked((*(abreast(row, 2) for row in rows), rule(width, 0.9, gap=3)))


def _panel(content: Band, width: float, indent: float, padding: float) -> Band:
    return shaded(abreast([(indent, content)], padding), width)


def _column_widths(grid: Grid, width: float) -> list[float]:
    """As the grid asks, except that no word of a title is broken."""
    asked = [width * share / sum(grid.widths) for share in grid.widths]
    least = [
        min(width / len(asked), max((width_of(word, CAPTION) for word in title.split()), default=0) + 2 * _PADDING + 2)
        for title in grid.titles
    ]
    spare = [max(0, wanted - needed) for wanted, needed in zip(asked, least, strict=True)]
    scale = (width - sum(least)) / (sum(spare) or 1)
    return [needed + more * scale for needed, more in zip(least, spare, strict=True)]


def _table(grid: Grid, width: float) -> Iterator[Band]:
    widths = _column_widths(grid, width)
    columns = list(zip(accumulate(widths, initial=0.0), widths, grid.centred(), strict=False))

    def row(cells: tuple[Part, ...], style: Style, least: float = 0) -> Band:
        placed = (
            (left + _PADDING, words(cell, style, wide - 2 * _PADDING, _CENTRE if centred else _LEFT))
            for cell, (left, wide, centred) in zip(cells, columns, strict=False)
        )
        return abreast(placed, 1.5, least)

    hairline = rule(width, 0.5, HAIRLINE)
    header = stacked((row(grid.titles, CAPTION), rule(width, 0.9))) if any(grid.titles) else hairline
    yield replace(header, gap=7, sticks=True)
    for cells in grid.rows:
        yield replace(stacked((row(cells, _SMALL), hairline)), header=header)
    for _ in range(grid.spare):
        yield replace(stacked((row((), _SMALL, _HANDWRITING - 4), hairline)), header=header)


def _figures(figures: Figures, width: float) -> Band:
    """Each box is as wide as its contents need, and they share what is left."""
    gap = 5
    needs = [max(width_of(name, CAPTION), width_of(value, _FIGURE)) + 8 for name, value in figures.named]
    room = width - gap * (len(needs) - 1)
    spare = (room - sum(needs)) / len(needs)
    widths = [need + spare if spare >= 0 else need * room / sum(needs) for need in needs]
    boxes = [
        stacked((words(name, CAPTION, wide, _CENTRE), words(value, _FIGURE, wide, _CENTRE)))
        for (name, value), wide in zip(figures.named, widths, strict=True)
    ]
    height = max(box.height for box in boxes)
    panels = (_panel(replace(box, height=height), wide, 0, 5) for box, wide in zip(boxes, widths, strict=True))
    lefts = accumulate((wide + gap for wide in widths), initial=0.0)
    return replace(abreast(zip(lefts, panels, strict=False)), gap=6)


def _card(card: Card, width: float) -> Band:
    inner = width - 2 * _PADDING
    title = stacked((words(card.title, _MINOR._replace(size=14), inner), words(line(card.aside), CAPTION, inner)))
    body = stacked(_plain(block, inner) for block in card.blocks)
    return stacked((rule(width, 1.2), _panel(title, width, _PADDING, 3), abreast([(_PADDING, body)])))


def _tight_card(card: Card, width: float) -> Band:
    inner = width - 2 * _PADDING
    head = words(card.title, _MINOR._replace(size=12), inner), words(line(card.aside), CAPTION, inner)
    body = (replace(_plain(block, inner), gap=0) for block in card.blocks)
    return replace(stacked((rule(width, 0.5, HAIRLINE), abreast([(_PADDING, stacked((*head, *body)))], 1))), gap=1)


def _cards(cards: Cards, width: float, page_height: float) -> Iterator[Band]:
    """A card that is too long for its column takes the whole width."""
    half = (width - _GUTTER) / 2
    waiting: list[Band] = []

    def row() -> Band:
        band = abreast(zip((0, half + _GUTTER), waiting, strict=False))
        waiting.clear()
        return replace(band, height=band.height + 6, gap=6)

    for card in cards.cards:
        if cards.wide or (band := _card(card, half)).height > page_height * 0.6:
            if waiting:
                yield row()
            waiting.append(_card(card, width))
            yield row()
        else:
            waiting.append(band)
            if len(waiting) == 2:
                yield row()
    if waiting:
        yield row()
