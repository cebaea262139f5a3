"""Counters that abilities spend (S13): stamina, an ability's own uses, or a pool that several share."""

from functools import lru_cache
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from druzhina_core.model.numbers import Amount

Refill: TypeAlias = Literal["turn", "fight", "rest", "never"]

STAMINA = "@stamina"  # It is shown under the name that the house rules give it.


class Resource(Struct, frozen=True):
    name: str
    maximum: Amount
    refill: Refill = "rest"
    # The lowest face of a d6 that refills it as its owner's turn starts. One that lasts longer rolls only when empty.
    recharge: Annotated[int, Meta(ge=0, le=6)] = 0


class Cost(Struct, frozen=True, cache_hash=True):
    name: str  # Of a resource.
    amount: Amount = 1


Costs: TypeAlias = tuple[Cost, ...]


def amount_of(costs: Costs, name: str) -> int:
    for cost in costs:
        if cost.name == name:
            return cost.amount
    return 0


@lru_cache(maxsize=4096)  # A forecast makes the same few changes in every fight.
def with_amount(costs: Costs, name: str, amount: int) -> Costs:
    """In the order of names and with no zeros, so that equal amounts compare equal."""
    amounts = {cost.name: cost.amount for cost in costs} | {name: amount}
    return tuple(Cost(*pair) for pair in sorted(amounts.items()) if pair[1] > 0)


def own_limit(uses: int = 0, per: Refill = "fight", recharge: int = 0) -> Resource | None:
    """As a stat block says it. An ability that only recharges has a single use."""
    return Resource("", uses or 1, per if uses else "turn", recharge) if uses or recharge else None
