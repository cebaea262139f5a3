"""How long work reports how far it has come."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[int, int], None]  # Done and total. It may raise to cancel.
PROGRESS_STEP = 200


def no_progress(done: int, total: int) -> None:
    pass


def part_of(progress: Progress, start: float, end: float) -> Progress:
    """For one stage of the work, which takes the bar from `start` to `end`, as shares of the whole."""
    return lambda done, total: progress(round(1000 * (start + (end - start) * done / max(1, total))), 1000)
