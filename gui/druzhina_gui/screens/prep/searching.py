"""Runs a search in worker processes, and looks in on it by a timer."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from druzhina_core.analysis.orders import Orders
from druzhina_core.analysis.workers import Forecaster
from druzhina_core.refusal import Refusal

_POLL_MS = 10  # The workers wait between two orders, and a search gives many small ones.


class Searching(QObject):
    """`look` is called after each poll. When the search has failed, `failure` says why."""

    def __init__(self, parent: QObject, look: Callable[[], object], workers: int) -> None:
        super().__init__(parent)
        self.forecaster = Forecaster(most_workers=workers)
        self.failure: Refusal | None = None
        self._look = look
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def start(self, orders: Orders) -> None:
        self.failure = None
        try:
            self.forecaster.start_search(orders)
            self._timer.start()
        except Refusal as refusal:
            self.failure = refusal
            self._timer.stop()

    def cancel(self) -> None:
        self.failure = None
        if self.busy:
            self._timer.stop()
            self.forecaster.cancel()

    def close(self) -> None:
        self._timer.stop()
        self.forecaster.close()

    def _poll(self) -> None:
        try:
            if self.forecaster.poll().finished:
                self._timer.stop()
        except Refusal as refusal:
            self.failure = refusal
            self._timer.stop()
        self._look()
