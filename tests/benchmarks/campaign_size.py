"""A campaign of 500 full fights against one of 50: its file, its backups, the start, an import and a key press.

xvfb-run -a -s "-screen 0 1366x768x24" .venv/bin/python tests/benchmarks/campaign_size.py [FOLDER]

The campaigns are kept in FOLDER, and used again if they are there. It fails if an aim is missed.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from datetime import timedelta
from itertools import cycle
from pathlib import Path

from checkouts import HERE, OURS, compile_sources, start
from long_campaign import FIRST_NIGHT, make_long_campaign, settle
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication
from window_speed import Evening, median_pair, p95, seconds, show

from druzhina_core.model import commands as cmd
from druzhina_core.model.sheet import Sheet
from druzhina_core.storage import backups
from druzhina_core.storage.campaign import Campaign

FEW, MANY = 50, 500
MEGABYTE = 10**6
COMMAND = "import sys; from druzhina_gui.cli import main; sys.exit(main())"


def druzhina(*words):
    """Its seconds."""
    began = time.perf_counter()
    run = subprocess.run([sys.executable, "-c", COMMAND, *words], capture_output=True, text=True)
    if run.returncode:
        sys.exit(run.stderr)
    return time.perf_counter() - began


def campaign_of(fights, folder, scratch):
    kept = folder / f"{fights}.druzhina"
    if not kept.exists():
        make_long_campaign(scratch / "unfinished", fights)
        shutil.move(scratch / "unfinished", kept)
    path = Path(shutil.copy(kept, scratch / f"copy-{fights}.druzhina"))
    Campaign(path).close()  # One that an earlier version made is upgraded here.
    return path


def backups_kept():
    """After those years of evenings, each of three hours with a backup every 10 minutes."""
    evenings = [FIRST_NIGHT + timedelta(weeks=week) for week in range(MANY // 3)]
    return len(backups.to_keep(one + timedelta(minutes=minute) for one in evenings for minute in range(0, 181, 10)))


def importing(path, scratch):
    empty = scratch / "empty.druzhina"
    empty.unlink(missing_ok=True)
    took = druzhina("import", path.with_suffix(".json"), "--file", empty)
    with Campaign(path) as source, Campaign(empty) as copy:
        assert (len(copy.listings()), copy.party.all()) == (len(source.listings()), source.party.all())
    return took


def idle(milliseconds):
    """In an event loop, as the app does."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def key_presses_and_closing(path):
    """Next turn and undo in a new fight, ten times a second: during backups and at rest, in turns."""
    with Campaign(path) as campaign:
        _, session = campaign.create(cmd.Create("Tonight", ("Heroes", "Foes")))
        for command in (cmd.AddParty(1), cmd.Add(Sheet("Orc", 10), 2, 6), cmd.StartFight()):
            session.do(command)
            settle(session)
    evening = Evening(path)
    file, times = evening.shell.file, {True: [], False: []}
    evening.desk.open(file.campaign.listings()[-1].id)
    keys = cycle([(Qt.Key.Key_N,), (Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)])

    def press():
        return evening.press(*next(keys))

    for _ in range(15):
        for _ in range(6):
            idle(100)
            times[False].append(press())
        evening.shell.back_up()
        while not file.wait_for_backup(0):
            times[True].append(press())
            idle(100)
    press()
    return times[True], times[False], seconds(evening.shell.close)


def main(folder, scratch):
    missed = []

    def judge(what, value, most, unit):
        print(f"{what:42} {value:8.2f}{unit}, of at most {most}", flush=True)
        missed.extend([what] * (value > most))

    small, large = paths = [campaign_of(fights, folder, scratch) for fights in (FEW, MANY)]
    judge("the file", large.stat().st_size / MEGABYTE, 35, " MB")
    one, count = backups.back_up(large).stat().st_size / MEGABYTE, backups_kept()
    judge(f"{count} backups, if all were as the last, {one:.1f} MB", count * one, 300, " MB")

    compile_sources(HERE)
    pair = median_pair([(start(OURS, large)[0], start(OURS, small)[0]) for _ in range(15)])
    show("start: 500 / 50", *pair)
    judge("that ratio", pair[0] / pair[1], 1.2, "×")

    busy, resting, closing = key_presses_and_closing(Path(shutil.copy(large, scratch / "tonight.druzhina")))
    show("key press, p95: during a backup / at rest", p95(busy), p95(resting))
    show("the slowest of them", max(busy), max(resting))
    print(f"{'closing, with its backup':42} {closing * 1000:8.1f} ms", flush=True)

    for path in paths:
        druzhina("export", path.with_suffix(".json"), "--file", path)
    print(f"{'the export':42} {large.with_suffix('.json').stat().st_size / MEGABYTE:8.2f} MB", flush=True)
    before, took, after = (importing(path, scratch) for path in (small, large, small))
    show("import: 500 / 50", took, (before + after) / 2, "s", 1)
    judge("that ratio", 2 * took / (before + after), 12, "×")
    return bool(missed)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        os.environ["DRUZHINA_HOME"] = temporary
        kept_in = Path(sys.argv[1] if sys.argv[1:] else temporary)
        kept_in.mkdir(parents=True, exist_ok=True)
        application = QApplication([])
        sys.exit(main(kept_in, Path(temporary)))
