"""The window's speed, as ratios from one run. Linux only, for its memory figures.

xvfb-run -a -s "-screen 0 1366x768x24" .venv/bin/python tests/benchmarks/window_speed.py [MODE]

MODE is `start`, `soak`, `library`, `players`, or `against CHECKOUT`. For `players`, give Xvfb a screen of 3286x1080x24.
"""

import gc
import os
import statistics
import sys
import tempfile
import time
import tracemalloc
from functools import partial
from pathlib import Path

from campaigns import make_campaign
from checkouts import HERE, OURS, REPORT, Checkout, compile_sources, start
from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTableView

from druzhina_core.campaign.changes import Put, Undo
from druzhina_core.importers.sources import read_pasted
from druzhina_core.model.party import Creature
from druzhina_core.model.sheet import Sheet
from druzhina_core.play.history import History
from druzhina_core.play.journal import decode, encode
from druzhina_core.storage.campaign import Campaign
from druzhina_core.transfer.importing import import_archive
from druzhina_core.transfer.reading import read
from druzhina_gui.narration.labels.terms import blank_encounter
from druzhina_gui.preferences import Preferences
from druzhina_gui.reports.pages import to_pdf
from druzhina_gui.reports.summary import summary
from druzhina_gui.window.files.campaign_file import CampaignFile
from druzhina_gui.window.shell import Shell

BARE = """
from PySide6.QtWidgets import QApplication, QMainWindow
from sqlalchemy import create_engine
import sys
app = QApplication([]); create_engine('sqlite:///' + sys.argv[1]).connect()
window = QMainWindow(); window.resize(1366, 700); window.show()
"""


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def p95(times):
    return statistics.quantiles(times, n=20)[-1]


class PlainModel(QAbstractTableModel):
    def rowCount(self, parent=None):
        return 50

    def columnCount(self, parent=None):
        return 12

    def data(self, index, role=Qt.ItemDataRole.DisplayRole):
        return f"cell {index.row()}" if role == Qt.ItemDataRole.DisplayRole else None


def plain_repaint():
    view, model = QTableView(), PlainModel()
    view.setModel(model)
    view.resize(1366, 700)
    view.show()
    QTest.qWaitForWindowExposed(view)
    took = statistics.median(seconds(view.viewport().repaint) for _ in range(60))
    view.close()
    return took


class Evening:
    def __init__(self, path):
        self.shell = Shell(CampaignFile(Campaign(path)), Preferences())
        self.window, self.desk = self.shell.window, self.shell.window.desk
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)

    def press(self, key, modifiers=Qt.KeyboardModifier.NoModifier):
        def work():
            QTest.keyClick(QApplication.focusWidget(), key, modifiers)
            QApplication.processEvents()

        before = self.desk.session.last
        took = seconds(work)
        assert self.desk.session.last is not before
        return took

    def play(self, turns):
        """Next turn, the keys of an attack, and undo. In every other turn one of the other abilities takes its place."""
        times = []
        for turn in range(turns):
            times.append(self.press(Qt.Key.Key_N))
            state = self.desk.state
            others = state.get(state.actor).sheet.abilities[1:]
            index = turn // 2 % len(others) if others and turn % 2 else None
            targets = 3 if index is not None and others[index].aim == "several" else 1
            self.desk.select([one.id for one in state.in_order() if one.id != state.actor][:targets])
            QApplication.processEvents()
            times.append(self.press(Qt.Key.Key_A if index is None else Qt.Key(Qt.Key.Key_2 + index)))
            while self.desk.pending:
                times.append(self.press(Qt.Key.Key_Return))
            times.append(self.press(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier))
        return times


def key_press(path):
    evening = Evening(path)
    evening.play(5)
    took = p95(evening.play(80))
    evening.shell.close()
    return took


def compare_with_the_players(path):
    """The same keys with their screen open at 1920×1080 and closed, in turns. The GM's window keeps the keyboard."""
    evening = Evening(path)
    players = evening.window.screens.all["players"]
    evening.window.move(0, 0)
    players.screen.resize(1920, 1080)
    players.screen.move(1366, 0)
    players.screen.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
    pairs = []
    for _ in range(10):
        players.screen.show()
        assert QTest.qWaitForWindowExposed(players.screen)
        evening.window.activateWindow()
        assert QTest.qWaitForWindowActive(evening.window)
        watched = evening.play(12)
        players.screen.hide()
        pairs.append((watched, evening.play(12)))
    evening.shell.close()
    for name, measure in (("median", statistics.median), ("p95", p95)):
        measured = [(measure(watched), measure(alone)) for watched, alone in pairs[1:]]
        show(f"key press, {name}: players' screen / none", *median_pair(measured))


class Errands(Evening):
    """Each method returns its seconds."""

    def __init__(self, path, scale):
        super().__init__(path)
        self.rows = "name,hp,ac,damage\n" + "".join(f"Imp {n},2d6+1,12,1d6\n" for n in range(500 * scale))

    def opening(self):
        return seconds(lambda: (self.desk.open(self.desk.encounter), QApplication.processEvents()))

    def report(self):
        return seconds(lambda: to_pdf(summary(self.desk.session, with_log=True)))

    def search(self):
        search = self.window.screens.all["bestiary"].show().search
        return seconds(lambda: [(search.setText(text), QApplication.processEvents()) for text in ("7", "")])

    def importing(self):
        campaign, rules = self.desk.campaign, self.desk.state.rules
        took = seconds(
            lambda: import_archive(campaign, read(read_pasted(self.rows), blank_encounter(rules)).archive, "skip")
        )
        campaign.do(Undo(campaign.journal.last_import().id))
        return took


def median_pair(pairs):
    return sorted(pairs, key=lambda pair: pair[0] / pair[1])[len(pairs) // 2]


def compare_starts(path):
    compile_sources(HERE)
    starts = [[start(script, path) for script in (OURS, BARE + REPORT)] for _ in range(31)]
    show("start / a bare window", *median_pair([(ours[0], bare[0]) for ours, bare in starts]))
    show("memory / a bare window", *median_pair([(ours[1], bare[1]) for ours, bare in starts]), "MB", 1)


def compare_sizes(usual, large):
    """A shared core speeds up and slows down, so one large errand is set against ten usual ones on either side of it."""
    small, big = Errands(usual, 1), Errands(large, 10)
    for errand in (Errands.opening, Errands.report, Errands.search, Errands.importing):
        errand(small), errand(big)
        pairs = []
        for _ in range(7):
            before, took, after = [errand(small) for _ in range(5)], errand(big), [errand(small) for _ in range(5)]
            pairs.append((took, statistics.mean(before + after)))
        show(f"{errand.__name__}: ten times / usual", *median_pair(pairs))
    small.shell.close()
    big.shell.close()


def compare_libraries(folder):
    """5,000 creatures and 50,000 campaign entries against a tenth of each, with the same encounters."""
    paths = [folder / "small.druzhina", folder / "big.druzhina"]
    for path, scale in zip(paths, (1, 10), strict=True):
        make_campaign(path, 1, 5000 * scale)
        with Campaign(path) as campaign:
            campaign.do(Put(tuple(Creature(str(n), Sheet(f"Beast {n}", 10)) for n in range(500, 500 * scale))))
    starts = zip(*([start(OURS, path)[0] for path in paths] for _ in range(11)), strict=True)
    show("start: a library of ten times / usual", *reversed([min(times) for times in starts]))
    evenings = [Evening(path) for path in paths]
    for page, field in (("bestiary", "defence"), ("party", "earned_xp")):
        screens = [evening.window.screens.all[page].show() for evening in evenings]
        times = [[], []]
        for value in range(120):
            screen = screens[value % 2]
            screen.show_records(["1"])
            edit = partial(screen.edit, screen.shown, **{field: value})
            times[value % 2].append(seconds(lambda edit=edit: (edit(), QApplication.processEvents())))
        show(f"an edit of the {page}: ten times / usual", *map(statistics.median, reversed(times)))
    for evening in evenings:
        evening.shell.close()


def compare_checkouts(other, folder):
    """The checkouts take turns, so that a core's slow spells fall on both alike."""
    checkouts = Checkout(HERE, folder / "ours"), Checkout(other, folder / "theirs")
    show("start / theirs", *median_pair([[one.start() for one in checkouts] for _ in range(21)]))
    show("key press, p95 / theirs", *median_pair([[p95(one.key_presses()) for one in checkouts] for _ in range(9)]))


def repaints_during_a_forecast(path):
    evening = Evening(path)
    forecast = evening.window.screens.all["forecast"].screen
    forecast.numbers["fights"] = 1_000_000
    evening.window.show_screen("forecast")

    def repaint():
        return statistics.median((QTest.qWait(20), seconds(evening.window.repaint))[1] for _ in range(30))

    pairs = []
    for _ in range(9):
        forecast.run()
        QTest.qWait(1500)
        busy = repaint()
        assert forecast.timer.isActive()
        forecast.cancel()
        QTest.qWait(500)
        pairs.append((busy, repaint()))
    evening.shell.close()
    return median_pair(pairs)


def history_megabytes(entries):
    """What these entries and their kept states weigh, decoded afresh."""
    tracemalloc.start()
    history = History([decode(encode(entry)) for entry in entries])
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert len(history.entries) == len(entries)
    return size / 2**20


def soak(path):
    """After the bounded caches have filled: presses that undo all they do, and so may add nothing; then ones that stay."""

    def megabytes():
        gc.collect()
        return int(Path("/proc/self/statm").read_text(encoding="utf-8").split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20

    evening = Evening(path)
    session = evening.desk.session
    head = session.head
    for phase, wanted in (("warming up", 10_000), ("all undone", 20_000), ("kept", 20_000)):
        memory, presses = megabytes(), 0
        while presses < wanted:
            presses += len(evening.play(10))
            while phase != "kept" and session.head > head:
                evening.press(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
                presses += 1
        print(f"{presses} presses, {phase}: {megabytes() - memory:+.1f} MB", flush=True)
    entries = session.history.entries
    gained = history_megabytes(entries) - history_megabytes(entries[:head])
    print(f"the history gained {len(entries) - head} entries, which weigh {gained:.1f} MB")
    evening.shell.close()


def show(what, ours, baseline, unit="ms", factor=1000):
    print(f"{what:42} {ours * factor:8.1f} / {baseline * factor:7.1f} {unit} = {ours / baseline:.2f}×", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["DRUZHINA_HOME"] = scratch
        usual, large = Path(scratch) / "usual.druzhina", Path(scratch) / "large.druzhina"
        if sys.argv[1:2] == ["against"]:
            compare_checkouts(Path(sys.argv[2]), Path(scratch))
            sys.exit()
        application = QApplication([])
        make_campaign(usual, 1)
        if sys.argv[1:] == ["soak"]:
            soak(usual)
            sys.exit()
        if sys.argv[1:] == ["library"]:
            compare_libraries(Path(scratch))
            sys.exit()
        if sys.argv[1:] == ["players"]:
            compare_with_the_players(usual)
            sys.exit()
        if sys.argv[1:] == ["start"]:
            compare_starts(usual)
            sys.exit()
        make_campaign(large, 10)
        compare_starts(usual)
        repaint = plain_repaint()
        small, big = key_press(usual), key_press(large)
        show("key press, p95 / a plain table's repaint", small, repaint)
        show("key press, p95: ten times / usual", big, small)
        compare_sizes(usual, large)
        show("repaint during a forecast / at rest", *repaints_during_a_forecast(usual))
