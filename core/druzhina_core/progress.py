"""How long work reports how far it has come."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[int, int], None]  # Done and total. It may raise to cancel.
PROGRESS_STEP = 200


def no_progress(done: int, total: int) -> None:
    pass
