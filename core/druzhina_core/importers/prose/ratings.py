"""The XP that goes with a challenge rating. Tools and notes leave it out, since it follows from the rating."""

import re
from contextlib import suppress

from druzhina_core.importers import values

# From a rating of 1 up.
_XP = (
    *(200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500, 13_000, 15_000, 18_000),
    *(20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000),
)
_XP_BY_RATING = {0: 10, 0.125: 25, 0.25: 50, 0.5: 100} | {float(at): xp for at, xp in enumerate(_XP, 1)}
_LABEL = re.compile(r"challenge|опасно|^(?:cr|по|ко)$", re.IGNORECASE)


def names_a_rating(label: str) -> bool:
    """A level is no rating, and has no usual XP."""
    return bool(_LABEL.search(label))


def xp_for(rating: str) -> str:
    """Empty where the text says more than a rating."""
    with suppress(values.Unreadable):
        level, doubt = values.level(re.sub(r" ?\((?:PB|БМ|БВ)[^()]*\)", "", rating).rstrip(",;."))
        return "" if doubt else str(_XP_BY_RATING.get(level, ""))
    return ""
