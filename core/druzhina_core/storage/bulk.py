"""For work that builds many objects and keeps them all."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

_pauses: list[bool] = []  # For each that is going on, whether the collector was on before them all.
_counting = Lock()


@contextmanager
def garbage_collector_paused() -> Iterator[None]:
    """The garbage collector would scan them again and again, which took half the time of opening a long fight.

    Pauses may overlap in any order: it resumes when the last one ends.
    """
    with _counting:
        was_on = gc.isenabled()
        gc.disable()
        _pauses.append(_pauses[0] if _pauses else was_on)
    try:
        yield
    finally:
        with _counting:
            if _pauses.pop() and not _pauses:
                gc.enable()
