"""Resources and costs in words. A resource's name is the GM's own, so it comes first and is never declined."""

from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.resources import STAMINA, Cost, Refill, Resource
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.labels import terms

_REFILLS: dict[Refill, str] = {
    "turn": later("refills each turn"),
    "fight": later("refills after a fight"),
    "rest": later("refills on a rest"),
    "never": later("never refills"),
}
_MOST_PIPS = 6


def word_cost(cost: Cost, rules: HouseRules) -> str:
    if cost.name == STAMINA:
        return f"{cost.amount} {terms.stamina(rules)}"
    if any(map(str.isdigit, cost.name)):  # "Slot 3 1" would be a riddle.
        return cost.name if cost.amount == 1 else f"{cost.name} ×{cost.amount}"
    return f"{cost.name} {cost.amount}"


def word_left(left: int, most: int) -> str:
    return "●" * left + "○" * (most - left) if 0 < most <= _MOST_PIPS else f"{left}/{most}"


def word_faces(lowest: int) -> str:
    return f"{lowest}–6" if lowest < 6 else "6"


def word_refill(resource: Resource, *, exactly: bool = False) -> str:
    rolled = tr("refills on a d6 of {faces}").format(faces=word_faces(resource.recharge)) if resource.recharge else ""
    implied = rolled and resource.refill in (("turn",) if exactly else ("turn", "never"))
    return terms.phrase(", ", rolled, "" if implied else tr(_REFILLS[resource.refill]))
