"""How a search asks for fights. It reads each order only when it is complete, so it goes the same way on any machine."""

from collections.abc import Generator
from typing import TypeAlias

from msgspec import Struct

from druzhina_core.analysis.forecast import Plan
from druzhina_core.analysis.tally import Tally


class Order(Struct, frozen=True):
    """Fights to be played."""

    plan: Plan
    first: int
    count: int


Orders: TypeAlias = Generator[Order, Tally, None]
