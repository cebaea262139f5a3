"""Damage in lowered prose: "7 (1d8 + 3) piercing damage plus 2 (1d4) fire damage", «урон огнём 7 (2к6)»."""

import re
from typing import NamedTuple

from druzhina_core.importers import values
from druzhina_core.importers.prose.words import SCORES
from druzhina_core.model.condition import Damage
from druzhina_core.model.limits import MAX_PARTS
from druzhina_core.rules.base.vocabulary import DAMAGE_TYPES

DIE = r"\d{0,4}[dкдk]\d{1,4}\b"
# After a space, dice are another part, which may have its own type.
_DICE = rf"{DIE}(?:[-+]{DIE}| ?[-+] ?\d{{1,4}}\b(?! ?\({DIE})){{0,6}}"
_BRACKETED = rf"\( ?{DIE}(?: ?[-+] ?(?:{DIE}|\d{{1,4}})){{0,6}} ?\)"
AMOUNT = rf"(?<![\w/])(?:(?:\d{{1,5}} ?)?(?P<inner>{_BRACKETED})|(?P<dice>{_DICE})(?: \(\d+\))?|(?P<flat>\d{{1,5}})\b)"
_TYPE = rf"\b{DAMAGE_TYPES.pattern}\b"
_WORD = r"\b(?:damage|dmg|урон[а-я]{0,2}|повреждени[а-я]{1,2})\b"
_PART = re.compile(
    rf"(?P<before>(?:{_TYPE} )?{_WORD}:? (?:(?:от )?{_TYPE} )?)?{AMOUNT}"
    rf"(?P<after>(?: points? of| ед\.| единиц\w?)?(?: magical| магического)?"
    rf"(?: {_TYPE}(?: {_WORD})?|(?: (?P<own>[a-z]{{3,20}})(?= damage))? {_WORD}(?: (?:от )?{_TYPE})?)?)"
)
_PLUS = re.compile(r",? ?(?:plus|and|плюс|и|\+) ?(?:an additional |an extra |еще |дополнительн\w+ )?")
_OTHERWISE = re.compile(r",? (?:or|или) [^.,]{0,40}?\d[^.,]{0,120}(?:, если[^.,]{0,120})?(?=, (?:plus|плюс) )")
_ENDS = re.compile(
    r"$|[.;)]|,(?! (?:if|when|если|когда)\b)| ?\+| (?:and|or|plus|и|или|плюс|on a fail\w+|при провал\w+|в случае провала)\b"
)
_DICE_NEXT = re.compile(rf"\) ?{DIE}")
UNITS = r"(?:hours?|minutes?|rounds?|days?|feet|ft|hit points|hp|час\w*|минут\w*|раунд\w*|дн\w+|фут\w*|фт|хит\w*)"
# Dice that count something else, or are dealt at another time.
_NOT_NOW = re.compile(
    rf" {SCORES.pattern}\b| ?[x*х] ?\d| on a success| при успе"
    rf"|,? (?:at the (?:start|end)|every|each|per|for every|в (?:начале|конце)|кажд\w+|за кажд\w+|{UNITS})\b"
)
# What comes before dice or a bonus that is given to someone, and is no attack.
GIVEN = re.compile(
    r"\b(?:gains?|gets?|have|grants?|gives?|adds?|receives?|heals?|regains?|calls?|summons?"
    r"|получа\w+|да[ею]т|имеют|лечит|исцеляет|восстанавлива\w+|призыва\w+)(?: (?:an?|additional|extra|them|бонус))* ?$"
)


class Dealt(NamedTuple):
    parts: tuple[Damage, ...]
    spans: tuple[tuple[int, int], ...]


def dice_of(amount: re.Match[str]) -> str:
    """Of a match of AMOUNT. Empty if there are no such dice."""
    try:
        return values.dice((amount["inner"] or amount["dice"] or amount["flat"]).strip("( )")).text
    except values.Unreadable:
        return ""


def damage_in(text: str, start: int, end: int, russian: bool, expected: bool = False) -> Dealt | None:
    """The first damage that is dealt at once, with all that is added to it unconditionally.

    Where damage is `expected`, as after "Hit:", it needs no word to say that it is damage.
    """
    for found in _PART.finditer(text, start, end):
        if text.endswith((" x ", " * ", " х "), 0, found.start()) and found["flat"]:  # The factor of "1d6 x 10".
            return None
        # The mean before its dice, as in "(7) 1d8+3", is not alone.
        alone = (
            found.start() <= start + 1 and _ENDS.match(text, found.end()) and not _DICE_NEXT.match(text, found.end())
        )
        if found["before"] or found["after"] or (expected and (alone or not found["flat"])):
            return None if _NOT_NOW.match(text, found.end()) else _with_additions(text, found, russian)
    return None


def _with_additions(text: str, first: re.Match[str], russian: bool) -> Dealt | None:
    parts: list[Damage] = []
    spans = []
    found, start = first, first.start()
    while len(parts) < MAX_PARTS and (dice := dice_of(found)):
        kind = DAMAGE_TYPES.first_in(found[0])
        parts.append(Damage(dice, kind.said(russian) if kind else found["own"] or ""))
        spans.append((start, found.end()))
        other = _OTHERWISE.match(text, found.end())
        plus = _PLUS.match(text, other.end() if other else found.end())
        more = plus and _PART.match(text, plus.end())
        if not (plus and more and _ENDS.match(text, more.end())) or (more["flat"] == more[0]):
            break
        found, start = more, plus.start()
    return Dealt(tuple(parts), tuple(spans)) if parts else None
