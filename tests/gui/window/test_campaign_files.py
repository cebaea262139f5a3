import subprocess
import sys

import pytest

from druzhina_core.refusal import Reason
from druzhina_core.storage import backups
from druzhina_core.storage.campaign import Campaign
from druzhina_gui.preferences import Preferences
from druzhina_gui.widgets import files, messages
from druzhina_gui.window.campaign_file import CampaignFile
from druzhina_gui.window.restore_dialog import RestoreDialog
from druzhina_gui.window.start import open_or_ask
from playing import refused


def test_a_second_window_is_refused_and_a_crash_leaves_no_lock(game):
    path = game.campaign.path
    holder = "import sys, pathlib; from druzhina_gui.window.campaign_file import lock_file as lock"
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
    assert "Traceback" in (data_folder / "errors.log").read_text()
    gm.press("N")
    assert game.actor == "B"
