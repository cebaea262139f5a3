"""SQLAlchemy imports asyncio and importlib.metadata, which take a twentieth of the start. With SQLite it uses neither."""

import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any


class _StandIn(ModuleType):
    """Imports its module when something is first asked of it."""

    def __getattr__(self, name: str) -> Any:
        self.step_aside()
        return getattr(importlib.import_module(self.__name__), name)

    def step_aside(self) -> None:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]


def _iscoroutine(value: object) -> bool:
    return bool(importlib.import_module("asyncio").iscoroutine(value))


@contextmanager
def unused_imports_postponed() -> Iterator[None]:
    """What is imported meanwhile gets stand-ins for the two. Later imports get the modules themselves."""
    asyncio, metadata = _StandIn("asyncio"), _StandIn("importlib.metadata")
    vars(asyncio)["iscoroutine"] = _iscoroutine  # SQLAlchemy takes this one as it loads.
    vars(importlib).setdefault("metadata", metadata)
    for one in (asyncio, metadata):
        sys.modules.setdefault(one.__name__, one)
    try:
        yield
    finally:
        for one in (asyncio, metadata):
            one.step_aside()
