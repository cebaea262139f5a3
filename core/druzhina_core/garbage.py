"""The one owner of the garbage collector. It runs while nobody holds it."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_holders: set[object] = set()


def hold_collector(holder: object) -> None:
    _holders.add(holder)
    gc.disable()


def release_collector(holder: object) -> None:
    _holders.remove(holder)
    if not _holders:
        gc.enable()


@contextmanager
def garbage_collector_paused(*, for_good: bool = False) -> Iterator[None]:
    """For work that builds many objects and keeps them: scanning them takes half the time of opening a long fight.

    `for_good` keeps all that exists by the end out of later scans too.
    """
    hold_collector(holder := object())
    try:
        yield
    finally:
        if for_good:
            gc.freeze()
        release_collector(holder)
