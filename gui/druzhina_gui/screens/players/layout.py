"""Shares out a display of any size among the parts of a tableau. Nothing scrolls: what is crowded is set smaller."""

from druzhina_gui.narration.pieces import join, line, muted, strong
from druzhina_gui.narration.players.tableau.model import Tableau
from druzhina_gui.screens.players import order_band
from druzhina_gui.screens.players.card_band import cards_height, cards_shapes
from druzhina_gui.screens.players.lettering import set_lines, sizes
from druzhina_gui.screens.players.news_band import news_shapes
from druzhina_gui.screens.players.shapes import Box, Shape

_WIDTH, _HEIGHT = 1280, 720  # Of the display for which the sizes are written.


def lay_out(shown: Tableau, width: int, height: int) -> list[Shape]:
    """In the order of painting."""
    u = min(width / _WIDTH, height / _HEIGHT)
    page = Box(0, 0, width, height).inset(28 * u, 18 * u)
    header = page.band(page.y, 42 * u if shown.title or shown.stage else 0)
    tall = order_band.hosts_height(u) if shown.hosts else order_band.order_height(len(shown.order), u)
    top = page.band(header.bottom + 6 * u, tall)
    foot = _foot(shown, page, u)
    middle = page.band(top.bottom, foot.y - top.bottom).inset(0, 10 * u)
    return [
        *_header(shown, header, u),
        *(
            order_band.hosts_shapes(shown.hosts, top, u)
            if shown.hosts
            else order_band.order_shapes(shown.order, top, u)
        ),
        *news_shapes(shown.news, middle, u, grand=shown.is_a_scene),
        *cards_shapes(shown.cards, foot, u),
    ]


def _foot(shown: Tableau, page: Box, u: float) -> Box:
    """In a fight the cards keep their size, so that nothing jumps. Elsewhere they grow for what they must hold."""
    roomy = not (shown.order or shown.mood) or (shown.is_a_scene and any(card.lines[1:] for card in shown.cards))
    tall = cards_height(len(shown.cards), u, roomy=roomy)
    if shown.order and roomy:
        tall = min(tall, (220 if len(shown.cards) <= 5 else 270) * u)
    return page.band(page.bottom - tall, tall)


def _header(shown: Tableau, box: Box, u: float) -> list[Shape]:
    """In a crowd it names who acts and who is next, since their chips are small."""
    crowded = len(shown.order) > order_band.MOST_TOKENS
    named = sorted((one for one in shown.order if one.role and crowded), key=lambda one: one.role)
    turns = join(
        "     ",
        (line(muted(f"{one.cue}: "), strong(one.name, "accent" if one.role == "acts" else "plain")) for one in named),
    )
    tried = sizes(28 * u, 18 * u)
    stage = set_lines(
        [line(shown.stage)], box.between(box.right - 440 * u, box.right), tried, "right", serif=True, wrap=False
    )
    between = box.between(box.x + 260 * u, stage.box.x - 24 * u)
    roles = set_lines([turns], between, sizes(26 * u, 14 * u), "centre", wrap=False)
    room = box.between(box.x, (roles if turns else stage).box.x - 24 * u)
    return [set_lines([line(shown.title)], room, tried, serif=True, wrap=False), stage, roles]
