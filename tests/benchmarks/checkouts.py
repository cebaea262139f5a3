"""Runs any checkout in a child process, through that checkout's own benchmark."""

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
# The order of imports counts, so this leaves Qt for the app to load, and steps in when the window's code is asked for.
OURS = f"""
import sys
from druzhina_gui.cli import main
def report():
    app = sys.modules['PySide6.QtWidgets'].QApplication.instance()
    exec({REPORT!r}, dict(app=app, window=next(one for one in app.topLevelWidgets() if one.isVisible())))
class Watcher:
    def find_spec(name, *_):
        if name == 'druzhina_gui.window.start':
            sys.modules['PySide6.QtWidgets'].QApplication.exec = report
sys.meta_path.insert(0, Watcher)
main(['--file', sys.argv[1]])
"""
MAKE = """
import sys, pathlib, window_speed
window_speed.make_campaign(pathlib.Path(sys.argv[1]), 1)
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


def environment_of(root):
    """In which a child imports that checkout's source and benchmarks. It writes nothing into the checkout."""
    if not (root / "tests/benchmarks/window_speed.py").is_file():
        sys.exit(f"{root} is not a checkout of Druzhina")
    folders = os.pathsep.join(str(root.resolve() / one) for one in (*SOURCES, "tests/benchmarks"))
    return {**os.environ, "PYTHONPATH": folders, "PYTHONDONTWRITEBYTECODE": "1"}


class Checkout:
    def __init__(self, root, home):
        home.mkdir()
        self.environment = {**environment_of(root), "DRUZHINA_HOME": str(home)}
        # Both checkouts start from compiled files, as an install would, and keep them here.
        self.environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(home / "compiled")}
        self.campaign = home / "usual.druzhina"
        self._run(MAKE)
        self.start()

    def start(self):
        return start(OURS, self.campaign, self.environment)[0]

    def key_presses(self):
        return json.loads(self._run(KEYS))

    def _run(self, script):
        return subprocess.check_output([sys.executable, "-c", script, self.campaign], env=self.environment)
