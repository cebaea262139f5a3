"""What a double click, a Windows console and a Russian speaker need of the command line."""

import io
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from druzhina_core.storage.campaign import Campaign
from druzhina_gui import __version__, i18n
from druzhina_gui.cli import main, window
from places import RELEASES


def test_version(cli):
    assert cli("--version") == f"Druzhina {__version__}\n"


@pytest.mark.parametrize("words", [["Игра 1.DRUZHINA"], ["--lang", "ru", "Игра 1.DRUZHINA"], ["renamed", "--lang=en"]])
def test_a_lone_path_opens_in_the_window(cli, monkeypatch, tmp_path, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "renamed").touch()
    monkeypatch.setattr(window, "run", lambda arguments: print(arguments.file))
    assert cli(*words).strip() in set(words) & {"Игра 1.DRUZHINA", "renamed"}


def test_a_path_is_the_campaign_only_in_the_subcommands_place(cli, game, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "list").touch()
    assert json.loads(cli(game.campaign.path, "list", "--json"))[0]["title"] == "Ford"
    assert "Ford" in cli("--file", game.campaign.path, "list")
    assert "unrecognized arguments" in cli("list", game.campaign.path, fails=True)
    assert "invalid choice: 'lsit'" in cli("lsit", fails=True)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["report"], "нужно указать ID, --out"),
        (["report", "x", "--out", "a.pdf"], "ID: не подходит значение 'x'"),
        (["list", "--file"], "--file: нужно одно значение"),
        (["list", "--json=1"], "лишнее значение '1'"),
        (["list", "extra"], "непонятно, что значит extra"),
        (["lsit"], "нет варианта 'lsit'"),
    ],
)
def test_argparse_complains_in_the_chosen_language(cli, words, said):
    assert said in cli("--lang", "ru", *words, fails=True)


def test_help_follows_the_language(cli, monkeypatch):
    russian = cli("roll", "--help", "--lang", "ru")
    assert russian.startswith("запуск: druzhina roll")
    assert not any(word in russian for word in ("positional", "options", "show this"))
    assert "команды:" in cli("--help", "--lang", "ru")
    assert cli("--lang", "en", "--help").startswith("usage: druzhina")
    monkeypatch.setattr(i18n, "system_language", lambda: "ru")
    assert "нет варианта 'de'" in cli("--lang", "de", fails=True)


@pytest.mark.parametrize(("asked", "written"), [("", "9 − 1к4".encode()), ("cp1251", b"9 \\u2212 1\xea4")])
def test_redirected_output_is_utf8_unless_another_encoding_was_asked_for(monkeypatch, asked, written):
    monkeypatch.setenv("PYTHONIOENCODING", asked)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding="cp1251"))
    assert main(["--lang", "ru", "roll", "9-1d4"]) == 0
    assert sys.stdout.buffer.getvalue().startswith(written)


def test_a_program_without_a_console_does_not_fail_on_printing(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    assert main(["roll", "1d6", "--json"]) == 0
    sys.stdout.close()


SENDS_FILES = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from druzhina_gui.application import start_qt
from druzhina_gui.cli import main
from druzhina_gui.preferences import Preferences

first, early, late = sys.argv[1:]
application = start_qt(display=False)
application.sendEvent(application, QFileOpenEvent(early))
application.sendEvent(application, QFileOpenEvent(sys.executable))  # Words of the command line come this way too.
QTimer.singleShot(0, lambda: (application.sendEvent(application, QFileOpenEvent(late)), application.exit()))
main([first])
print(*Preferences.load().recent, sep="\\n")
"""


def test_files_that_macos_sends_before_and_after_the_start_are_opened(tmp_path):
    paths = [str((tmp_path / name).resolve()) for name in ("first.druzhina", "early.druzhina", "LATE.DRUZHINA")]
    for path in paths:
        Campaign(Path(path)).close()
    run = subprocess.run(
        [sys.executable, "-c", SENDS_FILES, *paths], capture_output=True, encoding="utf-8", timeout=120
    )
    assert run.stdout.splitlines() == paths[::-1], run.stderr


@pytest.mark.parametrize("words", [["examples"], ["import", "a.csv", "--json"]])
def test_a_command_that_makes_a_campaign_says_so_and_names_it(tmp_path, monkeypatch, capsys, words):
    monkeypatch.chdir(tmp_path)
    Path("a.csv").write_text("name,hp\nYeti,40\n")
    made = f"There was no file {tmp_path / 'gmaes' / 'a.druzhina'}, so a new campaign was created there.\n"
    for said in (made, ""):
        assert main(["--lang", "en", *words, "--file", "gmaes/a.druzhina"]) == 0
        assert capsys.readouterr().err == said


def test_a_command_that_upgrades_says_so_once_and_one_that_reads_tells_only_a_terminal(tmp_path, monkeypatch, capsys):
    path = shutil.copy(RELEASES / "1" / "campaign.druzhina", tmp_path)

    def said(command):
        assert main(["--lang", "en", command, "--file", path]) == 0
        return capsys.readouterr().err

    assert said("list") == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert said("list") == f"Reading {path}, which an earlier Druzhina saved…\n"
    assert (said("examples"), said("examples")) == (f"Upgrading {path} for this version of Druzhina…\n", "")
