"""How much rolled damage reaches one sheet (S4)."""

from functools import lru_cache, partial
from itertools import accumulate
from operator import add

from msgspec import Struct

from druzhina_core.analysis.chances import Chances, certain, totals
from druzhina_core.dice.notation import parse
from druzhina_core.model.condition import Damage
from druzhina_core.model.sheet import Sheet
from druzhina_core.rules.base.health import scaled, type_percents


class Harm(Struct, frozen=True):
    amounts: list[int]  # Rising.
    ways: list[int]
    ways_under: list[int]  # Of all the amounts before this index; the last is of them all.
    summed: int  # Over all the ways.


def harm_to(sheet: Sheet, parts: tuple[Damage, ...], percents: tuple[int, ...], added: int) -> Harm:
    """`added` goes to the first part."""
    return _harm(tuple([(part.dice, percents + type_percents(sheet, part.type)) for part in parts]), added)


@lru_cache(maxsize=1024)
def _harm(parts: tuple[tuple[str, tuple[int, ...]], ...], added: int) -> Harm:
    dealt = certain(0)
    for number, (dice, percents) in enumerate(parts):
        part = _part(dice, percents, 0 if number else added)
        dealt = dealt.then(partial(_plus, part))
    amounts = sorted(dealt.ways)
    ways = [dealt.ways[amount] for amount in amounts]
    return Harm(amounts, ways, [0, *accumulate(ways)], sum(amount * count for amount, count in dealt.ways.items()))


def _part(dice: str, percents: tuple[int, ...], added: int) -> Chances[int]:
    return totals(parse(dice)).map(lambda rolled: scaled(rolled + added, percents))


def _plus(part: Chances[int], earlier: int) -> Chances[int]:
    return part.map(partial(add, earlier))
