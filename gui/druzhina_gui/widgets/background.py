"""Work that cannot stop to let the window breathe runs in a thread, unseen or behind a progress bar."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Event, Thread
from typing import Generic, TypeVar

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from druzhina_core.garbage import hold_collector, release_collector
from druzhina_core.progress import Progress
from druzhina_core.refusal import Reason, Refusal
from druzhina_gui.widgets.progress import progress_of

Result = TypeVar("Result")

_QUICK_SECONDS = 0.15
_TICK_MS = 25


class Worker(Generic[Result]):
    """`work` must touch neither Qt nor the open campaign. `then` is called in the main thread, once it has ended."""

    def __init__(
        self, work: Callable[[Progress], Result], then: Callable[["Future[Result]"], object] = lambda _: None
    ) -> None:
        self.outcome: Future[Result] = Future()
        self.reached = (0, 1)
        self._abandoned = Event()
        self._then = then
        self._ended = False
        self._thread = Thread(target=self._run, args=(work,), daemon=True)
        # A collection runs in whichever thread allocates, and a widget that dies outside the main one crashes Qt.
        hold_collector(self)
        self._thread.start()
        QTimer.singleShot(_TICK_MS, lambda: self._look())

    def abandon(self) -> None:
        """It stops at its next report."""
        self._abandoned.set()

    def wait(self, seconds: float | None = None) -> bool:
        """Whether it has ended."""
        self._thread.join(seconds)
        if self._thread.is_alive():
            return False
        if not self._ended:
            self._ended = True
            release_collector(self)
            self._then(self.outcome)
        return True

    def _look(self) -> None:
        if not self.wait(0):
            QTimer.singleShot(_TICK_MS, lambda: self._look())

    def _run(self, work: Callable[[Progress], Result]) -> None:
        try:
            self.outcome.set_result(work(self._report))
        except BaseException as error:
            self.outcome.set_exception(error)

    def _report(self, done: int, total: int) -> None:
        self.reached = done, total
        if self._abandoned.is_set():
            raise Refusal(Reason.CANCELLED)


def in_background(parent: QWidget, text: str, work: Callable[[Progress], Result]) -> Result:
    """Cancelling returns at once."""
    worker = Worker(work)
    try:
        if not worker.wait(_QUICK_SECONDS):
            with progress_of(parent, text) as show:
                while not worker.wait(0):
                    show(*worker.reached)
                    _breathe()
    finally:
        worker.abandon()
    return worker.outcome.result()


def _breathe() -> None:
    """Keys and clicks wait until the progress dialog is there to keep them from the window."""
    flags = QEventLoop.ProcessEventsFlag
    loop = QEventLoop()
    QTimer.singleShot(_TICK_MS, loop.quit)
    loop.exec(flags.AllEvents if QApplication.activeModalWidget() else flags.ExcludeUserInputEvents)
