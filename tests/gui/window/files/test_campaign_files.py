import errno
import gc
import os
import shutil
import subprocess
import sys
from pathlib import Path
from threading import Event

import pytest
from PySide6.QtCore import QLockFile, QSysInfo
from PySide6.QtWidgets import QApplication, QProgressDialog

from druzhina_core.model import commands as cmd
from druzhina_core.refusal import Reason
from druzhina_core.storage import backups
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.checking import problems_of
from druzhina_gui.preferences import Preferences
from druzhina_gui.widgets import files, messages, progress
from druzhina_gui.window.files.campaign_file import CampaignFile
from druzhina_gui.window.files.restore_dialog import RestoreDialog
from druzhina_gui.window.shell import Shell
from druzhina_gui.window.start import open_or_ask
from places import RELEASES
from playing import refused

OLD_FILE = RELEASES / "1" / "campaign.druzhina"
MOVES_AN_OPEN_FILE = pytest.mark.skipif(os.name == "nt", reason="Windows lets nobody move or delete an open file")


def test_a_second_window_is_refused_and_a_crash_leaves_no_lock(game):
    path = game.campaign.path
    holder = "import sys, pathlib; from druzhina_gui.window.files.lock import lock_file as lock"
    holder += "; held = lock(pathlib.Path(sys.argv[1])); print(flush=True); sys.stdin.read()"
    with subprocess.Popen([sys.executable, "-c", holder, path], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        with refused(Reason.FILE_IN_USE):
            CampaignFile(Campaign(path))
        other.kill()
    CampaignFile(Campaign(path)).close()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "is damaged"),
        (
            lambda path: path.write_bytes(path.read_bytes()[:8192] + b"\xff" * 4096 + path.read_bytes()[12288:]),
            "is damaged",
        ),
        (
            lambda path: path.write_text("not a database, but long enough to look like one" * 9),
            "not a Druzhina campaign",
        ),
        (lambda path: path.chmod(0o444), "read-only"),
    ],
)
def test_a_file_that_cannot_be_opened_is_named_and_left_alone(gm, game, tmp_path, monkeypatch, spoil, cause):
    other = tmp_path / "other.druzhina"
    backups.copy_database(game.campaign.path, other)
    spoil(other)
    before = other.read_bytes()
    monkeypatch.setattr(files, "ask_what_to_open", lambda *_: other)
    gm.open().press("Ctrl+O")
    assert cause in gm.notice
    assert (other.read_bytes(), gm.desk.state.title) == (before, "Ford")


def test_a_damaged_campaign_is_restored_at_the_start(gm, game, monkeypatch):
    path = game.campaign.path
    gm.open().close()
    path.write_bytes(b"junk" * 500)
    monkeypatch.setattr("druzhina_gui.window.start._can_ask", lambda: True)
    monkeypatch.setattr(messages, "choose", lambda parent, text, options: 2)
    monkeypatch.setattr(RestoreDialog, "exec", lambda self: True)
    file = open_or_ask(path, False, Preferences())
    assert [one.title for one in file.campaign.listings()] == ["Ford"]
    file.close()


def test_backups_follow_changes_and_restore_from_the_window(gm, game, monkeypatch):
    gm.open()
    for _ in range(2):
        gm.shell.backup_timer.timeout.emit()
        gm.shell.file.wait_for_backup()
    assert len(backups.backups_of(game.campaign.path)) == 1
    gm.press("Ctrl+N")
    monkeypatch.setattr(RestoreDialog, "exec", lambda self: True)
    gm.window.commands.trigger("restore")
    assert [one.title for one in gm.desk.campaign.listings()] == ["Ford"]


def test_new_copy_and_recent_campaigns(gm, game, tmp_path, monkeypatch):
    gm.open()
    for action, name in (
        ("save_copy", "copy"),
        ("new_campaign", "copy"),
        ("new_campaign", "second"),
        ("new_campaign", "third"),
    ):
        monkeypatch.setattr(files, "ask_where_to_save", lambda *_, name=name, **__: tmp_path / f"{name}.druzhina")
        gm.window.commands.trigger(action)
        assert ("already exists" in gm.notice) == ((action, name) == ("new_campaign", "copy"))
    gm.window.commands.trigger("recent0")
    assert gm.desk.campaign.path.name == "second.druzhina"
    with Campaign(tmp_path / "copy.druzhina") as copy:
        assert copy.open(game.id).state == game.state


def test_an_unexpected_exception_is_shown_and_logged_and_the_app_goes_on(gm, game, data_folder, monkeypatch):
    game.start(A=15, B=5)
    gm.open()
    monkeypatch.setattr(sys, "excepthook", gm.shell.report_exception)
    with monkeypatch.context() as broken:
        broken.setattr(game.session, "do", lambda command: 1 / 0)
        gm.press("N")
    assert "ZeroDivisionError" in gm.notice
    assert "Traceback" in (data_folder / "errors.log").read_text(encoding="utf-8")
    gm.press("N")
    assert game.actor == "B"


def titles(path):
    with backups.unpacked(path, path) as plain, Campaign(plain, upgrade=False) as campaign:
        return [one.title for one in campaign.listings()]


@pytest.fixture
def synced(gm, game, tmp_path):
    """The window and a copy of its file have each taken one step."""
    gm.open()
    other = tmp_path / "other.druzhina"
    shutil.copy(game.campaign.path, other)
    with Campaign(other) as campaign:
        campaign.open(game.id).do(cmd.Describe("Theirs", ""))
    gm.desk.do(cmd.Describe("Ours", ""))
    return other


@pytest.mark.parametrize("overwrite", [shutil.copy2, pytest.param(os.replace, marks=MOVES_AN_OPEN_FILE)])
def test_another_programs_change_is_noticed_before_anything_is_written(gm, game, synced, overwrite):
    path, theirs = game.campaign.path, synced.read_bytes()
    overwrite(synced, path)
    assert not gm.desk.do(cmd.AddSide("Wolves"))
    assert ("Another program" in gm.window.alert.text.text(), path.read_bytes()) == (True, theirs)
    gm.click(gm.window.alert.reload)
    assert (gm.desk.state.title, gm.desk.do(cmd.AddSide("Wolves"))) == ("Theirs", True)
    assert [titles(one.path) for one in backups.backups_of(path) if one.pinned] == [["Ours"]]


@pytest.mark.parametrize(
    "happens",
    [
        pytest.param(lambda path, other: path.unlink(), marks=MOVES_AN_OPEN_FILE),
        pytest.param(lambda path, other: path.rename(f"{path}2"), marks=MOVES_AN_OPEN_FILE),
        lambda path, other: shutil.copy(other, path),
    ],
)
def test_what_the_app_has_can_be_saved_elsewhere_and_played_on(gm, game, synced, tmp_path, monkeypatch, happens):
    path = game.campaign.path
    happens(path, synced)
    gm.window.alert.timer.timeout.emit()
    assert ("renamed, moved or deleted" in gm.window.alert.text.text()) != path.exists()
    assert gm.window.alert.reload.isVisible() == path.exists()
    monkeypatch.setattr(files, "ask_where_to_save", lambda *_, **__: tmp_path / "mine.druzhina")
    gm.click(gm.window.alert.save)
    assert (gm.desk.state.title, gm.desk.do(cmd.AddSide("Wolves")), gm.window.alert.isVisible()) == (
        "Ours",
        True,
        False,
    )
    assert problems_of(gm.desk.campaign) == []


@MOVES_AN_OPEN_FILE
def test_a_file_swapped_for_its_twin_is_no_alarm(gm, game, synced):
    path = game.campaign.path
    shutil.copy(path, synced)
    synced.replace(path)
    assert (gm.desk.do(cmd.Describe("Later", "")), titles(path)) == (True, ["Later"])


def test_undo_after_an_import_by_the_command_line_takes_back_only_the_edit(gm, game, cli, tmp_path):
    gm.open().window.show_screen("bestiary")
    (tmp_path / "a.csv").write_text("name,hp\nYeti,40\n")
    cli("import", tmp_path / "a.csv", "--file", game.campaign.path)
    gm.window.alert.look()
    gm.click(gm.window.alert.reload)
    gm.settle()
    before, screen = gm.desk.campaign.bestiary.all(), gm.window.screen_shown
    assert screen.edit(next(iter(before.values())), defence=1)
    gm.press("Ctrl+Z")
    assert (gm.desk.campaign.bestiary.all(), gm.cells("name")[-1]) == (before, "Yeti")


def test_an_empty_lock_is_cleared_and_another_computers_is_named(game, monkeypatch):
    path, lock = game.campaign.path, Path(f"{game.campaign.path}.lock")
    lock.write_text("")
    CampaignFile.open(path).close()
    lock.write_text("77\npython\nattic-pc\n")
    asked = []
    monkeypatch.setattr("druzhina_gui.window.start._can_ask", lambda: True)
    monkeypatch.setattr(
        messages, "choose", lambda parent, text, options: asked.append(text) or options.index("Open anyway")
    )
    open_or_ask(path, False, Preferences()).close()
    assert (len(asked), "“attic-pc”" in asked[0], lock.exists()) == (1, True, False)


def test_a_full_disk_is_named_and_litter_is_cleared(game, monkeypatch):
    def full(**_):
        raise OSError(errno.ENOSPC, "")

    path = game.campaign.path
    litter = [Path(f"{path}.restored"), Path(f"{backups.back_up(path)}.part")]
    for one in litter:
        one.write_text("half")
    with monkeypatch.context() as broken, refused(Reason.DISK_FULL):
        broken.setattr(QLockFile, "tryLock", lambda *_: False)
        broken.setattr("tempfile.TemporaryFile", full)
        CampaignFile.open(path)
    CampaignFile.open(path).close()
    assert [one.exists() for one in litter] == [False, False]


@pytest.mark.parametrize("value", ["{", '[{"dice": "1f4", "faces": [1], "total": 1}]'])
def test_a_damaged_setting_gives_its_default_and_one_notice(gm, game, value):
    game.campaign.database.raw.execute("INSERT INTO settings VALUES ('dice_history', ?)", (value,))
    assert ("back to its default" in gm.open().notice, gm.window.side_panel.tray.rolls) == (True, ())
    gm.restart()
    assert gm.notice == ""


@pytest.mark.parametrize(
    "bad", ['"panels": [1, 99999999999, 3]', '"columns": {"a": 1e99}', '"zoom": 9000', '"panels": [1]']
)
def test_a_damaged_preference_costs_only_itself(data_folder, bad):
    data_folder.mkdir()
    (data_folder / "preferences.json").write_text(f'{{"theme": "light", {bad}}}')
    assert Preferences.read() == (Preferences(theme="light"), True)


def test_a_screen_that_fails_as_it_is_shown_does_not_stop_the_start(game, data_folder, qtbot, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr("druzhina_gui.screens.prep.screen.PrepScreen.refresh", lambda self: 1 / 0)
    shell = Shell(CampaignFile(game.campaign), Preferences(), catch_faults=True)
    qtbot.waitUntil(lambda: "ZeroDivisionError" in shell.window.notice.text())
    shell.close()


def test_a_lock_under_the_computers_windows_name_is_this_computers(game, monkeypatch):
    monkeypatch.setenv("COMPUTERNAME", "ATTIC-PC")
    monkeypatch.setattr(QLockFile, "getLockInfo", lambda _: (77, "ATTIC-PC", "druzhina"))
    first = CampaignFile.open(game.campaign.path)
    with refused(Reason.FILE_IN_USE):
        CampaignFile.open(game.campaign.path)
    first.close()


@pytest.fixture
def answers(monkeypatch):
    """Put in the buttons to press; the questions are gathered after them."""
    presses, asked = [], []

    def choose(parent, text, options):
        asked.append(text)
        return options.index(presses.pop(0)) if presses else None

    monkeypatch.setattr("druzhina_gui.window.start._can_ask", lambda: True)
    monkeypatch.setattr(messages, "choose", choose)
    return presses, asked


@pytest.mark.parametrize("machine", ["another-machine\nanother-boot\n", ""])
def test_the_lock_of_a_computer_with_the_same_name_can_be_taken(gm, game, tmp_path, answers, machine):
    """Even if a process of its number and name happens to run here."""
    other = tmp_path / "other.druzhina"
    held = CampaignFile.open(other, create=True)
    process, program, *_ = Path(f"{other}.lock").read_text().splitlines()
    held.close()
    presses, asked = answers
    for way in (lambda: open_or_ask(other, False, Preferences()).close(), lambda: gm.open().shell.open_campaign(other)):
        Path(f"{other}.lock").write_text(f"{process}\n{program}\n{QSysInfo.machineHostName()}\n{machine}")
        presses.append("Open anyway")
        way()
    assert (len(asked), gm.desk.campaign.path) == (2, other)
    with refused(Reason.FILE_IN_USE):
        CampaignFile.open(other, force=True)


def test_the_window_asks_before_it_makes_a_mistyped_campaign(qapp, tmp_path, answers):
    path, (presses, asked) = tmp_path / "gmaes" / "ford.druzhina", answers
    assert (open_or_ask(path, False, Preferences()), path.parent.exists(), str(path) in asked[0]) == (None, False, True)
    presses.append("Create it")
    open_or_ask(path, False, Preferences()).close()
    assert titles(path) == []


@pytest.fixture
def stuck_backup(gm, monkeypatch):
    """A backup that has begun, and goes on only when it is let go or abandoned."""
    let_go, back_up = Event(), backups.back_up

    def slow(path, progress):
        while not let_go.wait(0.005):
            progress(0, 1)
        back_up(path, progress=progress)

    gm.open()
    with monkeypatch.context() as patch:
        began = Event()
        patch.setattr(backups, "back_up", lambda *a, **k: (began.set(), slow(*a, **k)))
        gm.shell.backup_timer.timeout.emit()
        assert began.wait(20)
    yield let_go
    let_go.set()


def test_keys_work_while_a_backup_is_going_on(gm, game, stuck_backup):
    gm.press("Ctrl+N")
    gm.shell.backup_timer.timeout.emit()
    assert (len(gm.desk.campaign.listings()), gm.shell.file.wait_for_backup(0), gc.isenabled()) == (2, False, False)
    stuck_backup.set()
    gm.shell.file.wait_for_backup()
    assert ([len(titles(one.path)) for one in backups.backups_of(game.campaign.path)], gc.isenabled()) == ([2], True)


def test_closing_does_not_wait_for_a_backup_but_makes_its_own(gm, game, stuck_backup):
    gm.desk.do(cmd.Describe("Last", ""))
    gm.close()
    assert [titles(path) for path in backups.folder_of(game.campaign.path).iterdir()] == [["Last"]]


def test_a_backup_that_fails_is_reported(gm, game, qtbot):
    backups.folder_of(game.campaign.path).write_text("a file in the folder's way")
    gm.open().shell.backup_timer.timeout.emit()
    qtbot.waitUntil(lambda: "Cannot write" in gm.notice)


def test_the_window_packs_an_earlier_releases_backup_and_restores_it(gm, game):
    path = game.campaign.path
    backups.folder_of(path).mkdir()
    old = Path(shutil.copy(OLD_FILE, backups.folder_of(path) / "2024-03-01 20-00-00.000000.druzhina"))
    gm.open().shell.backup_timer.timeout.emit()
    gm.shell.file.wait_for_backup()
    assert [one.path.suffix for one in backups.backups_of(path)] == [".zip", ".zip"]
    gm.shell.restore(old.with_suffix(".zip"))
    assert ([one.title for one in gm.desk.campaign.listings()], "is restored" in gm.notice) == (titles(OLD_FILE), True)
    assert sorted(one.suffix for one in path.parent.glob("*.druzhina.*")) == [".backups", ".lock"]


@pytest.mark.parametrize("cancelled", [False, True])
@pytest.mark.parametrize("way", ["start", "open", "restore"])
def test_an_upgrade_shows_its_progress_and_can_be_cancelled(gm, tmp_path, monkeypatch, capsys, way, cancelled):
    old, shown, set_value = Path(shutil.copy(OLD_FILE, tmp_path / "old.druzhina")), [], QProgressDialog.setValue

    class Watched(QProgressDialog):
        def setValue(self, value):
            set_value(self, value)
            shown.extend([value] * self.isVisible())
            if cancelled and value > 50:
                self.cancel()

    monkeypatch.setattr(progress, "_QUICK_MS", 0)
    monkeypatch.setattr(progress, "QProgressDialog", Watched)
    gm.open()
    if way == "start":
        if file := open_or_ask(old, False, Preferences()):
            file.close()
        assert bool(file) != cancelled
    else:
        gm.desk.guard(lambda: (gm.shell.open_campaign if way == "open" else gm.shell.restore)(old))
        assert (gm.desk.state.title == "Ford", gm.desk.do(cmd.AddSide("Wolves")) or not cancelled) == (cancelled, True)
    assert (len(set(shown)) > 2, capsys.readouterr().err.count(f"Upgrading {old}")) == (True, 1)
    assert (old.read_bytes() == OLD_FILE.read_bytes()) == (cancelled or way == "restore")
    assert QApplication.activeModalWidget() is None
