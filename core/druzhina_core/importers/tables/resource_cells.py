"""Resources and costs in a cell: "Mana 6 (rest); Deeds 3 (turn)", and "Mana ×2, Deeds ×1"."""

import re
from collections.abc import Iterable

from druzhina_core.importers import values
from druzhina_core.importers.prose.lists import parts_of
from druzhina_core.importers.text import label, one_line, unescape
from druzhina_core.importers.values import Read, Unreadable
from druzhina_core.model.numbers import MAX_AMOUNT
from druzhina_core.model.resources import Cost, Costs, Refill, Resource
from druzhina_core.model.sheet import fold

# The first in each language is written.
_REFILLS: dict[Refill, tuple[str, str]] = {
    "turn": ("turn|per turn|each turn|round", "ход|в ход|каждый ход|раунд"),
    "fight": ("fight|per fight|encounter", "бой|на бой|после боя"),
    "rest": ("rest|per rest|long rest|day|per day", "отдых|до отдыха|после отдыха|день|в день"),
    "never": ("never", "никогда"),
}
_REFILL_BY_WORD = {word: refill for refill, words in _REFILLS.items() for word in "|".join(words).split("|")}
_AMOUNT = r"(.*?\S)(?::? |:| ?× ?)(\d{1,10})"
_RESOURCE = re.compile(rf"{_AMOUNT}(?: ?\(([^(),\d]*)(?:, ?)?(?:([1-6])\+)?\))?")


def write(resources: Iterable[Resource], russian: bool) -> str:
    return "; ".join(
        f"{label(one.name, ',;:()×')} {one.maximum} ({_REFILLS[one.refill][russian].partition('|')[0]}"
        + (f", {one.recharge}+)" if one.recharge else ")")
        for one in resources
    )


def read(text: str) -> Read[tuple[Resource, ...]]:
    """One that names no time refills on a rest."""
    found: dict[str, Resource] = {}
    for part in parts_of(text):
        if not (match := _RESOURCE.fullmatch(one_line(part))):
            raise Unreadable
        name, when, recharge = one_line(unescape(match[1])), fold(match[3] or ""), int(match[4] or 0)
        refill = _REFILL_BY_WORD.get(when or ("turn" if recharge else "rest"))
        if not (name and refill) or fold(name) in found:
            raise Unreadable
        found[fold(name)] = Resource(name, _amount(match[2]), refill, recharge)
    return Read(tuple(found.values()))


def write_costs(costs: Costs) -> str:
    return ", ".join(f"{label(one.name, ',;:×')} ×{one.amount}" for one in costs)


def read_costs(text: str) -> Costs:
    matches = [re.fullmatch(_AMOUNT, part.strip()) for part in text.split(",")]
    if not all(matches):
        raise Unreadable
    return tuple(Cost(unescape(match[1]), _amount(match[2])) for match in matches if match)


def _amount(text: str) -> int:
    return values.whole(text, 0, MAX_AMOUNT).value
