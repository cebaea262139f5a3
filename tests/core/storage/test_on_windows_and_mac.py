"""What Windows and macOS need of the core, as far as another system can show it."""

import sqlite3
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from druzhina_core.analysis import workers
from druzhina_core.analysis.forecast import Plan
from druzhina_core.model.sheet import Sheet
from druzhina_core.storage import backups, files
from staging import FOES, HEROES, stage


def test_a_network_paths_server_moves_into_the_uris_path():
    assert backups.without_host("file://nas/games/a%20b.druzhina") == "file:////nas/games/a%20b.druzhina"
    assert backups.without_host("file:///C:/games/a.druzhina") == "file:///C:/games/a.druzhina"


@pytest.mark.skipif(sys.platform == "win32", reason="there //tmp would be a server")
def test_sqlite_refuses_the_uri_with_a_host_and_takes_ours(game):
    with_host = game.campaign.path.as_uri().replace("///", "//")
    with pytest.raises(sqlite3.OperationalError, match="authority"):
        sqlite3.connect(with_host, uri=True)
    with closing(sqlite3.connect(f"{backups.without_host(with_host)}?mode=rw", uri=True)) as connection:
        assert connection.execute("SELECT count(*) FROM encounters").fetchone() == (1,)


def test_commits_and_exports_ask_a_mac_to_flush_the_drive(game, tmp_path, monkeypatch):
    assert game.campaign.database.raw.execute("PRAGMA fullfsync").fetchone() == (1,)
    asked = []
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, what: asked.append(what)))
    files.write_whole(tmp_path / "a.json", b"{}")
    assert (asked, (tmp_path / "a.json").read_bytes()) == ([51], b"{}")


def test_many_cores_start_eight_workers(monkeypatch):
    started = []

    def unready_worker():
        started.append(SimpleNamespace(ready=False))
        return started[-1]

    monkeypatch.setattr(workers, "_cores", lambda: 32)
    monkeypatch.setattr(workers, "_Worker", unready_worker)
    workers.Forecaster().start(Plan(stage((Sheet("Hero", 9), HEROES), (Sheet("Rat", 1), FOES))), 100)
    assert len(started) == 8
