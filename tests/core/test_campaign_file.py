import sqlite3
import subprocess
import sys
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from druzhina_core.model import commands as cmd
from druzhina_core.refusal import Reason
from druzhina_core.storage import backups, schema
from druzhina_core.storage.campaign import Campaign
from playing import refused


def test_no_acknowledged_action_is_lost_to_a_kill():
    script = Path(__file__).parent.parent / "crash_trial.py"
    run = subprocess.run([sys.executable, script, "6"], capture_output=True, text=True, timeout=120)
    assert (run.returncode, run.stdout.endswith(" 0 lost\n")) == (0, True), run.stderr


def test_backups_are_thinned_by_day_week_and_month():
    now = datetime(2030, 6, 30, 23)
    kept = backups.to_keep(now - timedelta(hours=6 * n) for n in range(4 * 1000))
    ages = sorted((now - when).days for when in kept)
    assert ages[:10] == [0, 0, 0, 0, 1, 1, 1, 1, 2, 2]
    assert set(range(14)) | {14, 21, 49} <= set(ages)
    assert (len(kept) < 55, 690 < ages[-1] < 730) == (True, True)


def test_a_backup_brings_back_what_was_erased_and_keeps_the_present_file(game):
    path = game.campaign.path
    backup = backups.back_up(path)
    game.campaign.erase(game.id)
    game.new_encounter("Later")
    game.campaign.close()
    backups.restore(path, backup)
    kept = next(one.path for one in backups.backups_of(path) if one.pinned)
    for file, titles in ((path, ["Ford"]), (kept, ["Later"])):
        with Campaign(file) as campaign:
            assert [one.title for one in campaign.listings()] == titles


def test_one_unreadable_encounter_does_not_block_the_rest(game):
    game.new_encounter("Sound")
    game.campaign.database.connection.connection.execute("UPDATE journal SET entry = '{' WHERE encounter = 1")
    with refused(Reason.ENCOUNTER_UNREADABLE, title="Ford"):
        game.campaign.open(1)
    assert game.campaign.open(2).state.title == "Sound"


@pytest.mark.parametrize("fails", [False, True])
def test_a_migration_is_backed_up_and_all_or_nothing(game, monkeypatch, fails):
    def migrate(connection):
        connection.exec_driver_sql("CREATE TABLE added (x)")
        if fails:
            connection.exec_driver_sql("SELECT nothing FROM nowhere")

    path, version = game.campaign.path, schema.FORMAT_VERSION
    game.do(cmd.Note(), "kept")
    monkeypatch.setattr(schema, "FORMAT_VERSION", version + 1)
    monkeypatch.setitem(schema.MIGRATIONS, version, migrate)
    if fails:
        with refused(Reason.FILE_FAILED):
            Campaign(path)
    else:
        with Campaign(path) as campaign:
            assert campaign.open(game.id).state == game.state
    (backup,) = backups.backups_of(path)
    for file, migrated in ((path, not fails), (backup.path, False)):
        connection = sqlite3.connect(file)
        added = connection.execute("SELECT count(*) FROM sqlite_master WHERE name = 'added'").fetchone()[0]
        assert (added, connection.execute("PRAGMA user_version").fetchone()[0]) == (migrated, version + migrated)
        connection.close()
