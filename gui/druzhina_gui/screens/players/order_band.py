"""Lays out the top of the screen: the order, or the armies. `u` is a pixel of a 1280×720 display."""

from collections.abc import Sequence
from functools import lru_cache

from druzhina_gui.i18n import tr
from druzhina_gui.narration.pieces import Line, Text, join, line, muted, strong
from druzhina_gui.narration.players.tableau.model import Figure, Host
from druzhina_gui.screens.players.lettering import set_lines, sizes
from druzhina_gui.screens.players.shapes import Box, Emblem, Glyph, Plate, Shape, cells_of

MOST_TOKENS = 11  # More take the form of chips, in rows.
_MOST_CHIPS, _MOST_ACROSS = 56, 8
_TOKENS_HEIGHT, _CHIPS_HEIGHT, _CHIP_HEIGHT, _HOSTS_HEIGHT = 172, 192, 50, 132


def order_height(count: int, u: float) -> float:
    if count <= MOST_TOKENS:
        return _TOKENS_HEIGHT * u if count else 0
    return min(_CHIPS_HEIGHT, _CHIP_HEIGHT * -(-count // _across(count))) * u


def _across(count: int) -> int:
    return next((across for across, most in ((6, 18), (7, 28)) if count <= most), _MOST_ACROSS)


def order_shapes(order: Sequence[Figure], box: Box, u: float) -> list[Shape]:
    if len(order) <= MOST_TOKENS:
        cells = cells_of(box, len(order), len(order), 10 * u, 176 * u) if order else []
        return [shape for one, cell in zip(order, cells, strict=True) for shape in _token(one, cell, u)]
    shown = _in_view(order)
    across, count = _across(len(order)), min(len(order), _MOST_CHIPS)
    cells = cells_of(box, -(-count // across) * across, across, 3 * u, box.width)
    shapes = [shape for one, cell in zip(shown, cells, strict=False) for shape in _chip(one, cell, u)]
    if len(shown) < len(order):
        more = muted(tr("and {n} more").format(n=len(order) - len(shown)))
        shapes.append(set_lines([line(more)], cells[len(shown)], sizes(17 * u, 12 * u), "centre"))
    return shapes


def _in_view(order: Sequence[Figure]) -> Sequence[Figure]:
    """Of too many, the page that has the actor."""
    if len(order) <= _MOST_CHIPS:
        return order
    page = _MOST_CHIPS - 1
    acting = next((index for index, one in enumerate(order) if one.role == "acts"), 0)
    start = min(acting // page * page, len(order) - page)
    return order[start : start + page]


def _cue(figure: Figure) -> Line:
    return line(Text(figure.cue, "accent", figure.role == "acts")) if figure.cue else ()


@lru_cache(maxsize=64)
def _token(figure: Figure, box: Box, u: float) -> list[Shape]:
    acts = figure.role == "acts"
    side = (92 if acts else 66) * u
    picture = box.band(box.y + (46 * u if acts else 50 * u) - side / 2, side).square(
        box.x + (box.width - side) / 2, side
    )
    below = box.band(picture.bottom + 4 * u, box.bottom - picture.bottom - 4 * u)
    called = [line(Text(figure.name, "muted" if figure.down else "plain", acts))]
    name = set_lines(called, below, sizes(21 * u, 17 * u), "centre", top=True, wrap=False)
    if name.cut:
        name = set_lines(called, below.band(below.y, 42 * u), sizes(16 * u, 14 * u), "centre", top=True)
    rest = box.band(name.box.bottom, box.bottom - name.box.bottom)
    notes = set_lines([_cue(figure), figure.state], rest, sizes(17 * u, 14 * u), "centre", top=True)
    if notes.cut:
        brief = join(" ", (_cue(figure), line(*figure.badges)))
        notes = set_lines([brief], rest, sizes(17 * u, 14 * u), "centre", top=True, wrap=False)
    return [Emblem(picture, figure.token, figure.down, acts), name, notes]


@lru_cache(maxsize=256)
def _chip(figure: Figure, box: Box, u: float) -> list[Shape]:
    acts = figure.role == "acts"
    shapes: list[Shape] = []
    if figure.role:
        shapes.append(Plate(box, "current" if acts else "card", 8 * u, "accent" if acts else "muted", (1 + acts) * u))
    picture = box.square(box.x + 4 * u, min(box.height - 5 * u, 38 * u))
    shapes.append(Emblem(picture, figure.token, figure.down))
    rest, note = box.between(picture.right + 6 * u, box.right - 3 * u), _cue(figure) or figure.state
    name = line(Text(figure.name, "accent" if acts else "muted" if figure.down else "plain", acts))
    if box.height >= 42 * u and note:
        words = set_lines([note], rest.band(box.y + box.height * 0.52, 18 * u), sizes(14 * u, 13 * u), wrap=False)
        if not words.cut:
            above = rest.band(box.y, box.height * 0.6)
            return [*shapes, set_lines([name], above, sizes(18 * u, 14 * u), wrap=False), words]
    for badge in reversed(figure.badges[:2]):
        shapes.append(Glyph(rest.square(rest.right - 17 * u, 16 * u), badge.name, badge.tone))
        rest = rest.between(rest.x, rest.right - 18 * u)
    words = set_lines([name], rest, sizes((18 if box.height >= 42 * u else 15) * u, 14 * u), wrap=False)
    return [*shapes, set_lines([name], rest.inset(0, -2 * u), sizes(13 * u, 12 * u)) if words.cut else words]


def hosts_height(u: float) -> float:
    return _HOSTS_HEIGHT * u


def hosts_shapes(hosts: Sequence[Host], box: Box, u: float) -> list[Shape]:
    """Two armies face each other across their score."""
    if len(hosts) != 2:
        cells = cells_of(box, len(hosts), min(len(hosts), 4), 10 * u, 420 * u)
        return [shape for one, cell in zip(hosts, cells, strict=True) for shape in _host(one, cell, u, mirrored=False)]
    middle = box.x + box.width / 2
    return [
        *_host(hosts[0], box.between(box.x, middle - 20 * u), u, mirrored=False),
        set_lines([line(muted(":"))], box.inset(0, 12 * u), sizes(56 * u, 56 * u), "centre", serif=True),
        *_host(hosts[1], box.between(middle + 20 * u, box.right), u, mirrored=True),
    ]


def _host(host: Host, box: Box, u: float, *, mirrored: bool) -> list[Shape]:
    box = box.inset(0, min(10 * u, box.height / 12))
    u = min(u, box.width / 480, box.height / 100)
    side, score = 72 * u, 104 * u
    picture = box.square(box.right - 18 * u - side if mirrored else box.x + 18 * u, side)
    tally = box.between(box.x, box.x + score) if mirrored else box.between(box.right - score, box.right)
    rest = box.between(tally.right, picture.x - 16 * u) if mirrored else box.between(picture.right + 16 * u, tally.x)
    turns = join(" ", host.turns)
    upper = rest.band(rest.y + 8 * u, rest.height * 0.48) if turns else rest
    lower = rest.band(upper.bottom, rest.bottom - upper.bottom - 12 * u)
    return [
        Plate(box, "card", 12 * u, "line"),
        Emblem(picture, host.token),
        set_lines([line(strong(host.name))], upper, sizes(30 * u, 16 * u), "right" if mirrored else "left"),
        set_lines([turns], lower, sizes(21 * u, 12 * u), "right" if mirrored else "left", wrap=False),
        set_lines([line(Text(str(host.won), "accent"))], tally, sizes(76 * u, 30 * u), "centre", serif=True),
    ]
