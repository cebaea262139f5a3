import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from druzhina_core.analysis.forecast import Plan
from druzhina_core.analysis.orders import Order
from druzhina_core.analysis.workers import Forecaster, Progress
from druzhina_core.model.sheet import Ability, Sheet
from druzhina_core.refusal import Reason, Refusal
from playing import refused
from staging import FOES, HEROES, play_batch, stage

HERO = Sheet("Hero", 9, kind="hero", abilities=(Ability("", 8, "1d6"),))
RAT = Sheet("Rat", 1, abilities=(Ability("", 0, "1d4"),))
WALL = Sheet("Wall", 1_000_000)
SMALL = Plan(stage((HERO, HEROES), (RAT, FOES), (RAT, FOES)), seed=7)
ENDLESS = Plan(stage(*[(WALL, HEROES), (WALL, FOES)] * 500))

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


@pytest.fixture(scope="module")
def forecaster():
    with Forecaster(2) as forecaster:
        yield forecaster


def until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return result


def finish(forecaster):
    until(lambda: forecaster.poll().finished)
    return forecaster.poll()


def process_state(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text(encoding="utf-8").rpartition(")")[2].split()[0]
    except OSError:
        return "X"


def test_nothing_starts_before_it_is_needed():
    forecaster = Forecaster()
    with refused(Reason.NO_HOSTILE_PAIR):
        forecaster.start(Plan(stage()), 10)
    with refused(Reason.OUT_OF_RANGE):
        forecaster.start(SMALL, 0)
    assert (forecaster.poll(), forecaster.pids) == (Progress(), [])


def test_the_result_does_not_depend_on_the_workers(forecaster):
    expected = play_batch(SMALL, 0, 300)
    assert forecaster.run(SMALL, 300, workers=1) == expected
    assert forecaster.run(SMALL, 300) == expected


def test_the_estimate_is_refined_without_a_thread(forecaster):
    threads = threading.active_count()
    forecaster.start(SMALL, 1_000_000)
    first = until(lambda: forecaster.poll().done)
    until(lambda: forecaster.poll().done > first)
    progress = forecaster.poll()
    assert (progress.tally.fights, progress.total, progress.finished) == (progress.done, 1_000_000, False)
    assert threading.active_count() == threads
    forecaster.cancel()
    assert forecaster.poll() == Progress()


def test_a_new_run_drops_stale_results_and_reuses_the_workers(forecaster):
    forecaster.start(Plan(SMALL.state, seed=8), 1_000_000)
    until(lambda: forecaster.poll().done)
    pids = forecaster.pids
    forecaster.start(SMALL, 200)
    assert finish(forecaster).tally == play_batch(SMALL, 0, 200)
    assert forecaster.pids == pids


def test_a_huge_fight_is_cancelled_in_the_middle(forecaster):
    forecaster.run(SMALL, 10)
    forecaster.start(ENDLESS, 1000)
    time.sleep(0.2)
    started = time.monotonic()
    assert forecaster.run(SMALL, 10).fights == 10
    assert time.monotonic() - started < 5  # The fights already handed out take several times as long.


def test_a_search_gets_each_order_whole_whether_its_plan_stays_or_changes(forecaster):
    other, got = Plan(SMALL.state, seed=8), []
    orders = [Order(SMALL, 0, 30), Order(SMALL, 30, 7), Order(other, 0, 30)]

    def search():
        for order in orders:
            got.append((yield order))
        raise Refusal(Reason.FOES_TOO_STRONG)

    with refused(Reason.FOES_TOO_STRONG):
        forecaster.run_search(search())
    assert got == [play_batch(one.plan, one.first, one.count) for one in orders]


def test_a_crashed_worker_is_a_refusal_and_the_next_run_works(forecaster):
    forecaster.start(SMALL, 1_000_000)
    os.kill(forecaster.pids[0], signal.SIGTERM)
    with refused(Reason.FORECAST_FAILED):
        finish(forecaster)
    assert forecaster.run(SMALL, 5, workers=1).fights == 5


APP = """
import sqlite3, sys, time
from druzhina_core.analysis.forecast import Plan
from druzhina_core.analysis.workers import Forecaster
from druzhina_core.model.sheet import Sheet
from staging import stage

forecaster = Forecaster(1)
forecaster.run(Plan(stage((Sheet("A", 1), 1), (Sheet("B", 1), 2))), 1)
forecaster.start(Plan(stage(*[(Sheet("A", 10**6), 1), (Sheet("B", 10**6), 2)] * 500)), 1000)
print(*forecaster.pids, flush=True)
sys.stdin.read()
"""


@linux_only
def test_a_worker_is_light_and_polite_and_dies_with_a_killed_app(tmp_path):
    script = tmp_path / "app.py"
    script.write_text(APP)
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(
        [sys.executable, script], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment
    ) as app:
        worker = int(app.stdout.readline())
        libraries = Path(f"/proc/{worker}/maps").read_text(encoding="utf-8").lower()
        assert not [name for name in ("sqlite", "sqlalchemy", "pyside") if name in libraries]
        assert os.getpriority(os.PRIO_PROCESS, worker) > min(18, os.getpriority(os.PRIO_PROCESS, app.pid))
        until(lambda: process_state(worker) == "R")
        app.kill()
        killed = time.monotonic()
    until(lambda: process_state(worker) in "XZ")
    assert time.monotonic() - killed < 3
