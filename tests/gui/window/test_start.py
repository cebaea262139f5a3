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
import builtins, json, os, sys
from druzhina_gui.cli import main
hooked = builtins.__import__ is not getattr(builtins, "__orig_import__", builtins.__import__)
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
def report():
    window = next(one for one in QApplication.topLevelWidgets() if one.isVisible())
    window.repaint()
    modules = list(sys.modules)
    import asyncio, importlib.metadata, sqlalchemy.util.compat
    assert sqlalchemy.util.compat.importlib_metadata.version is importlib.metadata.version and asyncio.run
    for _ in range(100):
        if window.windowIcon().isNull():
            QTest.qWait(50)
    print(json.dumps(dict(shown=window.shown, modules=modules, hooked=hooked, icon=not window.windowIcon().isNull())))
    sys.stdout.flush()
    os._exit(0)
QApplication.exec = report
main(sys.argv[1:])
"""
HEAVY = (
    *("jinja2", "yaml", "python_calamine", "multiprocessing", "html.entities", "sqlalchemy.orm"),
    *("asyncio", "ssl", "importlib.metadata"),
    *("PySide6.QtPrintSupport", "PySide6.QtSvg", "PySide6.QtNetwork"),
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
    assert (started["shown"], started["hooked"], started["icon"]) == ("fight", False, True)
    assert [name for name in modules if f"{name}.".startswith(tuple(f"{one}." for one in HEAVY))] == []
    assert [name for name in modules if name.startswith("druzhina_gui.screens.") and name.endswith(".screen")] == [
        "druzhina_gui.screens.fight.screen"
    ]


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
    return subprocess.run(words, env=environment, capture_output=True, text=True, timeout=120)


def test_a_logout_backs_up_and_unlocks_the_campaign(game):
    path = game.campaign.path
    assert run_window(path).returncode == 0
    assert (len(backups.backups_of(path)), list(path.parent.glob("*.lock"))) == (1, [])


def test_a_window_that_cannot_ask_makes_no_mistyped_campaign(tmp_path):
    run = run_window(tmp_path / "gmaes" / "ford.druzhina")
    assert (run.returncode, "There is no file" in run.stderr, (tmp_path / "gmaes").exists()) == (1, True, False)
