"""Lays out the middle of the screen: what has just happened. `u` is a pixel of a 1280×720 display."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from druzhina_gui.narration.pieces import line
from druzhina_gui.narration.players.tableau.model import News, Telling
from druzhina_gui.screens.players.lettering import Die, Words, set_lines, sizes
from druzhina_gui.screens.players.shapes import Box, Glyph, Shape

_LEAD, _HEADLINE, _DETAIL = 44, 88, 44  # Their heights where there is room.
_LARGEST, _AMPLE, _READABLE, _LEAST = 30, 26, 20, 14  # Sizes of the details.
_FILLS = {"accent": "accent_fill", "bad": "die_one"}


@lru_cache(maxsize=8)
def news_shapes(news: News, box: Box, u: float, *, grand: bool = False) -> list[Shape]:
    """The details come first: the verdict shrinks for them, and over a list it gives way altogether."""
    scales = (0.7, 0) if news.is_list else (1.35, 1, 0.7) if grand else (1, 0.75, 0.55)
    heads = [(k, u * k * (_LEAD * bool(news.lead) + _HEADLINE * bool(news.verdict.text))) for k in scales]
    tellings = [telling for telling in news.tellings if telling] or [()]
    attempts = [(telling, _AMPLE if head[0] > 1 else _READABLE, head) for telling in tellings for head in heads]
    for attempt in (*attempts, (tellings[-1], _LEAST, heads[-1])):
        telling, least, (scale, head) = attempt
        room = box.band(box.y + head, box.height - head)
        details = _details(telling, room, sizes(_LARGEST * u, least * u), news.is_list)
        if room.height >= 0 and not any(one.cut for one in details):
            break
    top = box.y + (room.height - max(one.box.height for one in details)) / 2
    shapes: list[Shape] = [replace(one, box=one.box._replace(y=top + head)) for one in details]
    u *= scale
    if news.lead and scale:
        lead = box.band(top, _LEAD * u)
        shapes.append(set_lines([news.lead], lead, sizes(min(30 * u, 32 * u / scale), 20 * u), "centre", wrap=False))
        top = lead.bottom
    if news.verdict.text and scale:
        shapes += _headline(news, box.band(top, _HEADLINE * u), u)
    return shapes


def _details(telling: Telling, box: Box, tried: Sequence[int], is_list: bool) -> list[Words]:
    """In one column, or in two if that lets the type be larger."""
    whole = set_lines(telling, box, tried, "left" if is_list and telling[1:] else "centre")
    whole = replace(whole, box=whole.box._replace(x=box.x + (box.width - whole.box.width) / 2))
    if len(telling) < 4:
        return [whole]
    half, gap = (len(telling) + 1) // 2, tried[0] * 1.4
    narrow = box._replace(width=(box.width - gap) / 2)
    size = min(set_lines(part, narrow, tried).kind.size for part in (telling[:half], telling[half:]))
    left, right = (set_lines(part, narrow, [size]) for part in (telling[:half], telling[half:]))
    if not whole.cut and (left.cut or right.cut or whole.kind.size >= size * 0.85):
        return [whole]
    x = box.x + (box.width - left.box.width - right.box.width - gap) / 2
    return [
        replace(left, box=left.box._replace(x=x)),
        replace(right, box=right.box._replace(x=x + left.box.width + gap)),
    ]


def _headline(news: News, box: Box, u: float) -> list[Shape]:
    count = len(news.dice) or bool(news.icon)
    side = (76 if 0 < len(news.dice) <= 3 else 58) * u
    before = count * (side + 8 * u) + 14 * u if count else 0
    room = box.between(box.x + before, box.right)
    verdict = set_lines([line(news.verdict)], room, sizes(54 * u, 28 * u), serif=True, wrap=False)
    left = box.x + (box.width - before - verdict.box.width) / 2
    shapes: list[Shape] = [replace(verdict, box=verdict.box._replace(x=left + before))]
    fill = _FILLS.get(news.verdict.tone, "hover") if len(news.dice) == 1 else "hover"
    shapes += (Die(box.square(left + at * (side + 8 * u), side), face, fill) for at, face in enumerate(news.dice))
    if news.icon and not news.dice:
        shapes.append(Glyph(box.square(left, side), news.icon, news.verdict.tone))
    return shapes
