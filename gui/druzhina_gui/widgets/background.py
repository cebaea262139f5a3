"""Work that cannot stop to let the window breathe runs in a thread, behind a progress bar."""

import gc
from collections.abc import Callable
from concurrent.futures import Future
from threading import Event, Thread
from typing import TypeVar

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from druzhina_core.progress import Progress
from druzhina_core.refusal import Reason, Refusal
from druzhina_gui.widgets.progress import progress_of

Result = TypeVar("Result")

_QUICK_SECONDS = 0.15
_TICK_MS = 25
_workers: list[Thread] = []


def in_background(parent: QWidget, text: str, work: Callable[[Progress], Result]) -> Result:
    """`work` must touch neither Qt nor the campaign. Cancelling returns at once, and it stops at its next report."""
    outcome: Future[Result] = Future()
    abandoned, reached = Event(), [0, 1]

    def report(done: int, total: int) -> None:
        reached[:] = done, total
        if abandoned.is_set():
            raise Refusal(Reason.CANCELLED)

    def run() -> None:
        try:
            outcome.set_result(work(report))
        except BaseException as error:
            outcome.set_exception(error)

    # A collection runs in whichever thread allocates, and a widget that dies outside the main one crashes Qt.
    gc.disable()
    worker = Thread(target=run, daemon=True)
    _workers.append(worker)
    worker.start()
    try:
        worker.join(_QUICK_SECONDS)
        if worker.is_alive():
            with progress_of(parent, text) as show:
                while worker.is_alive():
                    show(*reached)
                    _breathe()
    finally:
        abandoned.set()
        _collect_when_alone()
    return outcome.result()


def _breathe() -> None:
    """Keys and clicks wait until the progress dialog is there to keep them from the window."""
    flags = QEventLoop.ProcessEventsFlag
    loop = QEventLoop()
    QTimer.singleShot(_TICK_MS, loop.quit)
    loop.exec(flags.AllEvents if QApplication.activeModalWidget() else flags.ExcludeUserInputEvents)


def _collect_when_alone() -> None:
    _workers[:] = filter(Thread.is_alive, _workers)
    if _workers:
        QTimer.singleShot(_TICK_MS, _collect_when_alone)
    else:
        gc.enable()
