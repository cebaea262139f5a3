"""An ability's costs and limit, as people spell them."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict

from druzhina_core.model.changes import changed
from druzhina_core.model.numbers import DiceCount
from druzhina_core.model.resources import STAMINA, Resource, amount_of, own_limit, with_amount
from druzhina_core.model.sheet import Ability


class Usage(Struct, frozen=True):
    """An ability's stamina and own limit, as the editor, a table's cell and the starter library spell them."""

    cost: DiceCount = 0
    uses: DiceCount = 0  # 0 is no limit.
    per: Literal["fight", "rest"] = "fight"
    recharge: int = 0


def usage_of(ability: Ability) -> Usage:
    limit = ability.limit or Resource("", 0, "fight")
    uses = 0 if limit.refill == "turn" else limit.maximum
    return Usage(amount_of(ability.costs, STAMINA), uses, "rest" if limit.refill == "rest" else "fight", limit.recharge)


def spelt_out(ability: Ability) -> dict[str, Any]:
    """Its fields in their order, with those of its `Usage` for its costs and its limit."""
    cost, *limit = asdict(usage_of(ability)).items()
    instead = {"costs": [cost], "limit": limit}
    return dict(pair for field, value in asdict(ability).items() for pair in instead.get(field, [(field, value)]))


def with_usage(ability: Ability, values: Mapping[str, Any]) -> Ability:
    """With new values for any of the fields that `spelt_out` gives."""
    spelt = {field: value for field, value in values.items() if field in Usage.__struct_fields__}
    own = {field: value for field, value in values.items() if field not in spelt}
    if spelt:
        usage = changed(usage_of(ability), spelt)
        if "cost" in spelt:
            own["costs"] = with_amount(changed(ability, own).costs, STAMINA, usage.cost)
        own["limit"] = own_limit(usage.uses, usage.per, usage.recharge)
    return changed(ability, own)
