"""Runs the window of any checkout in a child process, through that checkout's own benchmark."""

import compileall
import json
import os
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).parents[2]
SOURCES = ("core", "gui", "resources")

# Each child reports its memory once its window has been painted.
REPORT = """
from PySide6.QtTest import QTest
QTest.qWaitForWindowExposed(window); app.processEvents()
print([row.split()[1] for row in open('/proc/self/status') if row.startswith('VmRSS')][0], flush=True)
import os; os._exit(0)
"""
OURS = f"""
import sys
from PySide6.QtWidgets import QApplication
from druzhina_gui.cli import main
def report():
    window = next(one for one in QApplication.topLevelWidgets() if one.isVisible())
    exec({REPORT!r}, dict(app=QApplication.instance(), window=window))
QApplication.exec = report
main(['--file', sys.argv[1]])
"""
# Release 1's only campaign is the plain one.
MAKE = """
import sys, pathlib, window_speed
getattr(window_speed, sys.argv[2], window_speed.make_campaign)(pathlib.Path(sys.argv[1]), 1)
"""
KEYS = """
import sys, pathlib, window_speed
from PySide6.QtWidgets import QApplication
app = QApplication([])
evening = window_speed.Evening(pathlib.Path(sys.argv[1]))
evening.play(5)
print(evening.play(20))
evening.shell.close()
"""


def start(script, path, environment=None):
    """Seconds and megabytes."""
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", script, path], stdout=subprocess.PIPE, env=environment) as child:
        memory = int(child.stdout.readline())
        return time.perf_counter() - began, memory / 1024


def compile_sources(checkout):
    """As an install would."""
    for source in SOURCES:
        compileall.compile_dir(checkout / source, quiet=1)


class Checkout:
    def __init__(self, root, home, maker):
        if not (root / "tests/benchmarks/window_speed.py").is_file():
            sys.exit(f"{root} is not a checkout of Druzhina")
        compile_sources(root)
        home.mkdir()
        folders = os.pathsep.join(str(root.resolve() / one) for one in (*SOURCES, "tests/benchmarks"))
        self.environment = {**os.environ, "PYTHONPATH": folders, "DRUZHINA_HOME": str(home)}
        self.campaign = home / "usual.druzhina"
        self._run(MAKE, maker)

    def start(self):
        return start(OURS, self.campaign, self.environment)[0]

    def key_presses(self):
        return json.loads(self._run(KEYS))

    def _run(self, script, *arguments):
        return subprocess.check_output([sys.executable, "-c", script, self.campaign, *arguments], env=self.environment)
