"""What the start loads before the first paint."""

import json
import os
import subprocess
import sys

import pytest

from druzhina_core.storage import backups
from druzhina_core.storage.campaign import Campaign
from druzhina_gui.examples.install import demo_encounter

START = """
import json, os, sys
from druzhina_gui.cli import main
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
def report():
    window = next(one for one in QApplication.topLevelWidgets() if one.isVisible())
    window.repaint()
    modules = list(sys.modules)
    for _ in range(100):
        if window.windowIcon().isNull():
            QTest.qWait(50)
    print(json.dumps(dict(shown=window.shown, modules=modules, icon=not window.windowIcon().isNull())))
    sys.stdout.flush()
    os._exit(0)
QApplication.exec = report
main(sys.argv[1:])
"""
HEAVY = (
    *("jinja2", "yaml", "python_calamine", "multiprocessing", "sqlalchemy.orm"),
    *("chardet", "markdown_it", "html.parser"),
    *("PySide6.QtPrintSupport", "PySide6.QtNetwork"),
    *("druzhina_core.importers", "druzhina_core.analysis.forecast", "druzhina_core.analysis.workers"),
    *("druzhina_core.storage.archive", "druzhina_core.storage.chronicle", "druzhina_core.transfer.importing"),
    *("druzhina_gui.reports", "druzhina_gui.examples.install", "druzhina_gui.widgets.messages"),
    *("druzhina_gui.panels.sheet", "druzhina_gui.panels.pasting", "druzhina_gui.panels.strip.add_form"),
)


@pytest.fixture
def started(tmp_path):
    path = tmp_path / "start.druzhina"
    with Campaign(path) as campaign:
        campaign.settings.set("last_opened", demo_encounter(campaign))
    environment = {**os.environ, "DRUZHINA_HOME": str(tmp_path), "QT_QPA_PLATFORM": "offscreen"}
    return json.loads(subprocess.check_output([sys.executable, "-c", START, path], env=environment, timeout=120))


def test_the_start_imports_nothing_heavy_and_no_screen_but_the_one_shown(started):
    modules = started["modules"]
    assert (started["shown"], started["icon"]) == ("fight", True)
    assert [name for name in modules if f"{name}.".startswith(tuple(f"{one}." for one in HEAVY))] == []
    assert [name for name in modules if name.startswith("druzhina_gui.screens.") and name.endswith(".screen")] == [
        "druzhina_gui.screens.fight.screen"
    ]


ORDER = """
import os, sys
from druzhina_gui.cli import main
def heard(event, details):
    if event == "import" and details[0].startswith(("PySide6", "sqlalchemy")):
        print(details[0].partition(".")[0], flush=True)
        os._exit(0)
sys.addaudithook(heard)
main(sys.argv[1:])
"""


@pytest.mark.parametrize(("words", "first"), [(["--lang", "ru", "a.druzhina"], "sqlalchemy"), (["--help"], "PySide6")])
def test_only_the_window_loads_the_database_before_qt(words, first):
    assert subprocess.check_output([sys.executable, "-c", ORDER, *words], text=True, timeout=120).strip() == first


LOGOUT = """
import os, sys
from druzhina_gui.cli import main
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
run = QApplication.exec
def never_returns():
    QTimer.singleShot(0, QApplication.quit)
    run()
    os._exit(0)
QApplication.exec = never_returns
sys.exit(main(sys.argv[1:]))
"""


def run_window(path):
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    words = [sys.executable, "-c", LOGOUT, "--lang", "en", "--file", path]
    return subprocess.run(words, env=environment, capture_output=True, encoding="utf-8", timeout=120)


def test_a_logout_backs_up_and_unlocks_the_campaign(game):
    path = game.campaign.path
    assert run_window(path).returncode == 0
    assert (len(backups.backups_of(path)), list(path.parent.glob("*.lock"))) == (1, [])


def test_a_window_that_cannot_ask_makes_no_mistyped_campaign(tmp_path):
    run = run_window(tmp_path / "gmaes" / "ford.druzhina")
    assert (run.returncode, "There is no file" in run.stderr, (tmp_path / "gmaes").exists()) == (1, True, False)
