"""Runs forecasts in worker processes. The app's side has no thread: a timer calls `poll`."""

import os
import pickle
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from multiprocessing.connection import wait
from types import ModuleType

from msgspec import Struct

from druzhina_core.analysis.forecast import Plan, check_plan
from druzhina_core.analysis.orders import Order, Orders
from druzhina_core.analysis.tally import Tally
from druzhina_core.analysis.worker import Batch, Job, Played, Ready, serve
from druzhina_core.refusal import Reason, Refusal

_BATCH_SECONDS = 0.1
_BATCHES_AHEAD = 3  # Keeps a worker busy between two polls.
_FIRST_BATCH_COMBATANTS = 200  # 20 fights of 10, or one large fight.
_MOST_WORKERS = 8  # In a build each takes about 100 MB.


class Progress(Struct, frozen=True):
    """Of a forecast, or of the order that a search is at."""

    tally: Tally = Tally()
    total: int = 0
    finished: bool = True

    @property
    def done(self) -> int:
        return self.tally.fights


class _Worker:
    def __init__(self) -> None:
        context = get_context("spawn")
        self.line, far_end = context.Pipe()
        self.process = context.Process(target=serve, args=(far_end,), name="druzhina-forecast", daemon=True)
        with far_end, _main_module_hidden():
            self.process.start()
        self.ready = False
        self.serial = 0  # Of the job that it holds.
        self.batches = 0

    def stop(self) -> None:
        self.line.close()
        self.process.kill()
        self.process.join()
        self.process.close()


@contextmanager
def _main_module_hidden() -> Iterator[None]:
    """A spawned process imports the main script again, and with it the window and the database."""
    main = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


class _Run:
    """One forecast or search: its orders in turn, each cut into batches."""

    def __init__(self, orders: Orders, first: Order) -> None:
        self.orders = orders
        self.finished = False
        self.seconds_per_fight = 0.0
        self._begin(first)

    def _begin(self, order: Order) -> None:
        self.order = order
        self.tally = Tally()
        self.handed_out = 0

    def next_batch(self, serial: int, workers: int) -> Batch | None:
        left = self.order.count - self.handed_out
        if not left:
            return None
        if self.seconds_per_fight:
            size = int(_BATCH_SECONDS / self.seconds_per_fight)
        else:
            size = _FIRST_BATCH_COMBATANTS // (len(self.order.plan.state.combatants) + 1)
        size = max(1, min(size, left, -(-self.order.count // workers)))
        self.handed_out += size
        return Batch(serial, self.order.first + self.handed_out - size, size)

    def take(self, played: Played) -> bool:
        """Returns whether the workers are done with the plan. While it stays, so does what they have worked out."""
        self.tally += played.tally
        self.seconds_per_fight = played.seconds / played.tally.fights
        if self.tally.fights < self.order.count:
            return False
        plan, self.finished = self.order.plan, True  # It stays so if the search raises.
        with suppress(StopIteration):
            self._begin(self.orders.send(self.tally))
            self.finished = False
        return self.finished or self.order.plan is not plan

    def progress(self) -> Progress:
        return Progress(self.tally, self.order.count, self.finished)


def _one_order(plan: Plan, fights: int) -> Orders:
    yield Order(plan, 0, fights)


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Forecaster:
    """Starting a run cancels the one before it. Workers start with the first run and stay until `close`."""

    def __init__(self, workers: int | None = None, most_workers: int = _MOST_WORKERS) -> None:
        self._size = workers or min(_cores(), most_workers)
        self._workers: list[_Worker] = []
        self._run: _Run | None = None
        self._serial = 1
        self._job = b""  # The current order's plan, pickled once for all workers.

    def __enter__(self) -> "Forecaster":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def pids(self) -> list[int]:
        return [worker.process.pid for worker in self._workers if worker.process.pid]

    def start(self, plan: Plan, fights: int, workers: int | None = None) -> None:
        self.cancel()
        if fights < 1:
            raise Refusal(Reason.OUT_OF_RANGE, field="count", bound="≥ 1")
        check_plan(plan)
        orders = _one_order(plan, fights)
        self._start(_Run(orders, next(orders)), workers or self._size)

    def start_search(self, orders: Orders) -> None:
        """The search keeps its own results. What it raises comes out of this call or of `poll`."""
        self.cancel()
        if first := next(orders, None):
            self._start(_Run(orders, first), self._size)

    def poll(self) -> Progress:
        """Takes in results and hands out work. With no run, the progress is empty and finished."""
        run = self._run
        if run is None:
            return Progress()
        if not run.finished:
            with self._watching():
                self._collect(run)
                self._hand_out(run)
        return run.progress()

    def cancel(self) -> None:
        self._run = None
        self._retire_job()
        for worker in self._workers:
            if worker.ready:
                with suppress(OSError):  # A dead worker is replaced at the next start.
                    worker.line.send(Job(self._serial, None))

    def close(self) -> None:
        self._run = None
        while self._workers:
            self._workers.pop().stop()

    def run(self, plan: Plan, fights: int, workers: int | None = None) -> Tally:
        """Blocks until all the fights are played."""
        self.start(plan, fights, workers)
        return self._finish().tally

    def run_search(self, orders: Orders) -> None:
        """Blocks until it gives no more orders."""
        self.start_search(orders)
        self._finish()

    def _finish(self) -> Progress:
        try:
            while not (progress := self.poll()).finished:
                wait([worker.line for worker in self._workers])
        finally:
            self.cancel()
        return progress

    def _start(self, run: _Run, workers: int) -> None:
        workers = min(max(1, workers), _MOST_WORKERS)
        self._retire_job()
        kept = [worker for worker in self._workers if worker.process.is_alive()][:workers]
        for worker in self._workers:
            if worker not in kept:
                worker.stop()
        self._workers = kept
        with self._watching():
            while len(self._workers) < workers:
                self._workers.append(_Worker())
            self._run = run
            self._hand_out(run)

    @contextmanager
    def _watching(self) -> Iterator[None]:
        """A worker that dies closes its pipe. The next run starts with new ones."""
        try:
            yield
        except (EOFError, OSError) as error:
            self.close()
            raise Refusal(Reason.FORECAST_FAILED) from error

    def _retire_job(self) -> None:
        self._serial += 1
        self._job = b""
        for worker in self._workers:
            worker.batches = 0

    def _collect(self, run: _Run) -> None:
        for worker in self._workers:
            while worker.line.poll():
                message = worker.line.recv()
                if isinstance(message, Ready):
                    worker.ready = True
                elif message.serial == self._serial:
                    worker.batches -= 1
                    if run.take(message):
                        self._retire_job()

    def _hand_out(self, run: _Run) -> None:
        for depth in range(_BATCHES_AHEAD):  # One each in turn, so that a short order is shared.
            for worker in self._workers:
                if run.finished or not worker.ready or worker.batches > depth:
                    continue
                batch = run.next_batch(self._serial, len(self._workers))
                if batch is None:
                    return
                if worker.serial != self._serial:
                    self._job = self._job or pickle.dumps(Job(self._serial, run.order.plan))
                    worker.line.send_bytes(self._job)
                    worker.serial = self._serial
                worker.line.send(batch)
                worker.batches += 1
