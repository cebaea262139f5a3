"""The inside of a worker process, and the messages that it exchanges with the app."""

import os
import signal
import sys
import time
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any, Protocol

from msgspec import Struct

from druzhina_core.analysis.forecast import Arena, Cancelled, Plan
from druzhina_core.analysis.tally import Tally

NICENESS = 10
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


class Line(Protocol):
    """One end of a pipe. Its class differs between systems."""

    def send(self, obj: Any) -> None: ...
    def recv(self) -> Any: ...


class Job(Struct, frozen=True):
    """Replaces the job before it. One without a plan only cancels."""

    serial: int
    plan: Plan | None


class Batch(Struct, frozen=True):
    serial: int
    first: int
    count: int


class Played(Struct, frozen=True):
    serial: int
    tally: Tally
    seconds: float


class Ready(Struct, frozen=True):
    """The worker is listening, so sending it a large plan will not hold the app up."""


def serve(line: Line) -> None:
    """Any error ends the process, which the app sees as a closed pipe."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal reaches every process; the app decides.
    _lower_priority()
    inbox = _Inbox(line)
    _send(line, Ready())
    arena = None
    while True:
        message = inbox.messages.get()
        if message.serial != inbox.newest:
            continue
        if isinstance(message, Job):
            arena = inbox.arena_for(message)
        elif arena:
            started = time.perf_counter()
            with suppress(Cancelled):
                tally = arena.play(message.first, message.count)
                _send(line, Played(message.serial, tally, time.perf_counter() - started))


class _Inbox:
    """Listens in a thread, so that a new job or the app's death is noticed in the middle of a fight."""

    def __init__(self, line: Line) -> None:
        self.messages: SimpleQueue[Job | Batch] = SimpleQueue()
        self.newest = 0
        Thread(target=self._listen, args=(line,), daemon=True).start()

    def arena_for(self, job: Job) -> Arena | None:
        return Arena(job.plan, lambda: self.newest != job.serial) if job.plan else None

    def _listen(self, line: Line) -> None:
        try:
            while True:
                message = line.recv()
                self.newest = message.serial
                self.messages.put(message)
        finally:
            # The system closes the app's end of the pipe however the app dies.
            os._exit(0)


def _send(line: Line, message: Ready | Played) -> None:
    try:
        line.send(message)
    except OSError:
        os._exit(0)


def _lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(NICENESS)
