"""Lays out the cards of the players' own, at the foot of the screen. `u` is a pixel of a 1280×720 display."""

from collections.abc import Sequence
from functools import lru_cache

from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.pieces import Bar, Line, line, muted, strong, text_of
from druzhina_gui.narration.players.tableau.model import Card
from druzhina_gui.screens.players.lettering import set_lines, sizes
from druzhina_gui.screens.players.shapes import Box, Emblem, Glyph, Plate, Shape, cells_of
from druzhina_gui.widgets.painting import bar_layers

_MOST_CARDS, _MOST_PIPS = 32, 8
_GAP = 10
# Up to so many cards take so many rows, of this height in all: as a rule, and where there is room to spare.
_GRIDS = ((5, 1, 190, 240), (10, 2, 226, 330), (18, 3, 226, 330), (_MOST_CARDS, 4, 226, 330))


def _grid(count: int) -> tuple[int, int, int, int]:
    return next((grid for grid in _GRIDS if count <= grid[0]), _GRIDS[-1])


def cards_height(count: int, u: float, *, roomy: bool) -> float:
    return _grid(count)[3 if roomy else 2] * u if count else 0


def cards_shapes(cards: Sequence[Card], box: Box, u: float) -> list[Shape]:
    if not cards:
        return []
    shown = cards[: _MOST_CARDS - 1] if cards[_MOST_CARDS:] else cards
    count = min(len(cards), _MOST_CARDS)
    cells = cells_of(box, count, -(-count // _grid(count)[1]), (_GAP if count <= 10 else _GAP / 2) * u, 400 * u)
    shapes = [shape for card, cell in zip(shown, cells, strict=False) for shape in _card(card, cell, u)]
    if len(shown) < len(cards):
        more = muted(tr("and {n} more").format(n=len(cards) - len(shown)))
        shapes.append(set_lines([line(more)], cells[-1], sizes(17 * u, 12 * u), "centre"))
    return shapes


@lru_cache(maxsize=128)
def _card(card: Card, box: Box, u: float) -> list[Shape]:
    """A tall one has a row for stamina, and the lowest ones have only the name and the health."""
    tall, low = box.height >= 180 * u, box.height < 100 * u
    padding, head, gauge = (u * size for size in ((13, 46, 32) if tall else (5, 22, 18) if low else (9, 30, 24)))
    head = 60 * u if box.height > 230 * u else head
    edge = "accent" if card.role == "acts" else "bad" if card.down else "line"
    inner = box.inset(padding + 2 * u, padding)
    health = inner.band(inner.y + head + padding * 0.5, gauge)
    rest = inner.band(health.bottom + padding * 0.45, box.bottom - health.bottom - padding * 0.9)
    shapes = [
        Plate(box, "card", 10 * u, edge, u * (2 if card.role == "acts" else 1)),
        *_head(card, inner.band(inner.y, head)),
    ]
    if card.stamina and not low:
        place = rest.band(rest.y, 26 * u) if tall else health.between(health.x + health.width * 0.56, health.right)
        pips = set_lines([_stamina(card)], place, sizes(19 * u, 13 * u), "left" if tall else "right", wrap=False)
        if pips.cut:
            pips = set_lines([_stamina(card, 0)], place, sizes(19 * u, 11 * u), pips.align, wrap=False)
        shapes.append(pips)
        if tall:
            rest = rest.band(place.bottom, rest.bottom - place.bottom)
        else:
            health = health.between(health.x, place.x - 6 * u)
    if card.health:
        shapes += _bar(card.health, health)
    else:
        shapes.append(set_lines([card.state], health, sizes(gauge * 0.76, gauge * 0.5), wrap=False))
    if rest.height >= 16 * u:
        shapes.append(
            set_lines(
                card.lines, rest, sizes((24 if box.height > 200 * u else 20 if tall else 18) * u, 13 * u), top=True
            )
        )
    return shapes


def _head(card: Card, box: Box) -> list[Shape]:
    side = box.height
    shapes: list[Shape] = [Emblem(box.square(box.x, side), card.token, card.down)]
    rest, largest = box.between(box.x + side * 1.2, box.right), min(side * 0.72, side * 0.22 + box.width * 0.07)
    if card.reaction:
        shapes.append(
            Glyph(box.square(box.right - largest * 1.1, largest * 1.1), card.reaction.name, card.reaction.tone)
        )
        rest = rest.between(rest.x, rest.right - largest * 1.25)
    name = [line(strong(card.name, "accent" if card.role == "acts" else "plain"))]
    words = set_lines(name, rest, sizes(largest, largest * 0.7), wrap=False)
    if words.cut and side * 1.1 >= largest * 0.6 * 2.6:
        words = set_lines(name, rest.inset(0, -side * 0.07), sizes(largest * 0.7, largest * 0.6))
    return [*shapes, words]


def _stamina(card: Card, most_pips: int = _MOST_PIPS) -> Line:
    pips = card.stamina
    assert pips
    left = pips if pips.most <= most_pips else strong(f"{pips.left}/{pips.most}", "accent")
    return line(muted(f"{card.stamina_name} "), left)


def _bar(bar: Bar, box: Box) -> list[Shape]:
    radius, tried = box.height / 6, sizes(box.height * 0.68, box.height * 0.45)
    layers = (
        Plate(box._replace(width=max(2 * radius, box.width * part)), tone, radius) for part, tone in bar_layers(bar)
    )
    shapes: list[Shape] = [*layers, set_lines([line(strong(text_of(bar)))], box, tried, "centre", wrap=False)]
    if bar.change:
        beside = box.between(shapes[-1].box.right + radius, box.right - radius)
        change = set_lines([line(strong(terms.signed(bar.change)))], beside, tried, "right", wrap=False)
        shapes += [] if change.cut else [change]
    return shapes
