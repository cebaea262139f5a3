"""Named actions in prose as abilities."""

import re

from druzhina_core.exchange import values
from druzhina_core.exchange.found import ProblemKind
from druzhina_core.exchange.values import DICE, Read
from druzhina_core.model.ability import Ability

_BONUS = re.compile(r"([+-]\d{1,3}) (?:to hit|к попаданию)|(?:roll|атаки): ([+-]\d{1,3})", re.IGNORECASE)


def sounds_like_actions(text: str) -> bool:
    """Whether a cell is worded as a stat block words an attack roll or a saving throw."""
    return bool(_BONUS.search(text))


def abilities_in(text: str, name: str = "") -> Read[tuple[Ability, ...]]:
    """A cell or a line with one or several named actions. `name` is for an action that the text does not name.

    It raises nothing and invents nothing: what it cannot read is an ability with only its text, marked `unread`.
    The doubt is PARTLY_READ if any is marked, and KEPT_AS_NOTES if nothing at all was read.
    """
    if (bonus := _BONUS.search(text)) and (dice := DICE.search(text, bonus.end())):
        return Read((Ability(name, int(bonus[1] or bonus[2]), values.dice(dice[0]).text, text=text),))
    kept = Ability(name, 0, "", text=text, resolve="automatic", aim="self", unread=True)
    return Read((kept,), ProblemKind.KEPT_AS_NOTES)
