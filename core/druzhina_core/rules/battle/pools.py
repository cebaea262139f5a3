"""How a pool of d6 is read (M2)."""

from collections.abc import Sequence

from msgspec import Struct

from druzhina_core.model.house_rules import HouseRules


class PoolReading(Struct, frozen=True):
    high: int
    ones: int
    successes: int


def read_pool(faces: Sequence[int], rules: HouseRules) -> PoolReading:
    high = sum(face >= rules.success_from for face in faces)
    ones = faces.count(1)
    return PoolReading(high, ones, max(0, high - ones) if rules.ones_subtract else high)
