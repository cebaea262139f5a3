"""For work that builds many objects and keeps them all."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def garbage_collector_paused() -> Iterator[None]:
    """The garbage collector would scan them again and again, which took half the time of opening a long fight."""
    threshold = gc.get_threshold()
    gc.set_threshold(
        0
    )  # Not gc.disable(): the window holds that switch while a thread works, and may throw it meanwhile.
    try:
        yield
    finally:
        if threshold[0]:
            gc.set_threshold(*threshold)
