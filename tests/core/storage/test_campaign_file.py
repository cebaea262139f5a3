import json
import shutil
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path
from zipfile import ZipFile

import pytest

from druzhina_core.campaign.changes import Erase
from druzhina_core.model import commands as cmd
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.dispatch import RULES
from druzhina_core.storage import backups
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.phrases import PHRASES
from druzhina_core.storage.steps import packed, read_steps, unpacked
from places import RELEASES, ROOT
from playing import refused

OLD_FILE = RELEASES / "1" / "campaign.druzhina"


def titles(path):
    with backups.unpacked(path, path) as plain, Campaign(plain, upgrade=False) as campaign:
        return [one.title for one in campaign.listings()]


def test_no_acknowledged_action_is_lost_to_a_kill():
    script = ROOT / "tests" / "crash_trial.py"
    run = subprocess.run([sys.executable, script, "6"], capture_output=True, text=True, timeout=120)
    assert (run.returncode, run.stdout.endswith(", 0 lost\n")) == (0, True), run.stderr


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
    game.campaign.do(Erase(encounters=(game.id,)))
    game.new_encounter("Later")
    game.campaign.close()
    backups.restore(path, backup)
    kept = next(one.path for one in backups.backups_of(path) if one.pinned)
    assert (titles(path), titles(kept)) == (["Ford"], ["Later"])


def test_one_unreadable_encounter_does_not_block_the_rest(game):
    game.new_encounter("Sound")
    game.campaign.database.connection.connection.execute("UPDATE journal SET entry = '{' WHERE encounter = 1")
    with refused(Reason.ENCOUNTER_UNREADABLE, title="Ford"):
        game.campaign.open(1)
    assert game.campaign.open(2).state.title == "Sound"


def spoil(game, old, new):
    raw = game.campaign.database.raw
    raw.create_function("spoilt", 1, lambda entry: packed(unpacked(entry).replace(old, new)))
    raw.execute("UPDATE journal SET entry = spoilt(entry)")


def test_a_damaged_encounter_opens_up_to_its_last_good_step_and_keeps_the_rest_aside(game):
    game.add("Asta", damage="1d4+2")
    game.add("Bor", damage="1d6+2")
    game.add("Orc")
    spoil(game, "1d6+2", "1f6+2")
    game.restart()
    assert [one.name for one in game.state.combatants.values()] == ["Asta"]
    assert (game.session.damage.reason, game.session.damage.details["lost"]) == (Reason.ENCOUNTER_DAMAGED, 2)
    game.add("Wolf")
    game.restart()
    assert ([one.name for one in game.state.combatants.values()], game.session.damage) == (["Asta", "Wolf"], None)
    (kept,) = game.exported().encounters
    assert ["1f6+2" in text for text in kept.set_aside] == [True, False]


def test_opening_and_export_run_no_rule_and_a_faulty_one_costs_only_its_question(game, monkeypatch, caplog):
    game.start(A=15, B=5)
    game.strike("A", "B")
    monkeypatch.setitem(RULES, cmd.Use, lambda table, command: 1 / 0)
    game.restart()
    assert (len(game.exported().encounters[0].entries), caplog.text) == (game.session.head, "")
    assert (game.question.refusal.reason, "ZeroDivisionError" in caplog.text) == (Reason.RULE_FAILED, True)
    game.session.cancel()
    assert (game.question, game.next()) == (None, ["B"])


def test_backups_go_on_after_one_is_stamped_in_the_future(game):
    path = game.campaign.path
    future = backups.back_up(path)
    future.rename(future.with_name(f"2999{future.name[4:]}"))
    assert not backups.is_backed_up(path)
    backups.back_up(path)
    assert (backups.is_backed_up(path), len(backups.backups_of(path))) == (True, 2)


def test_a_refused_restore_leaves_no_litter(game):
    path = game.campaign.path
    backup = backups.back_up(path).rename(path.with_name("backup.zip"))
    backups.folder_of(path).rmdir()
    backups.folder_of(path).write_text("a file in the folder's way")
    with refused(Reason.CANNOT_WRITE):
        backups.restore(path, backup)
    assert list(path.parent.glob("*.druzhina.*")) == [backups.folder_of(path)]


def test_a_commit_outlives_a_power_cut_that_follows_it(game):
    assert game.campaign.database.raw.execute("PRAGMA synchronous").fetchone() == (3,)  # EXTRA


def test_the_dictionary_that_files_are_packed_with_never_changes():
    assert zlib.crc32(PHRASES) == 927453055


def test_a_fight_takes_a_fraction_of_its_text(game):
    game.win("Asta", "Бор")
    texts, intact = read_steps(game.campaign.database.connection, game.id)
    (stored,) = game.campaign.database.raw.execute("SELECT sum(length(entry)) FROM journal WHERE encounter = 2")
    assert (intact, stored[0] < len("".join(texts)) / 5) == (True, True)


def test_any_damaged_byte_costs_at_most_its_encounters_tail_and_the_rest_is_readable(game):
    for name in ("Asta", "Бор", "Orc"):
        game.add(name)
    database, where = game.campaign.database, "WHERE encounter = 1 AND position = 3"
    sound, _ = read_steps(database.connection, 1)
    (entry,) = database.raw.execute(f"SELECT entry FROM journal {where}").fetchone()
    flipped = [entry[:at] + bytes([entry[at] ^ 0x55]) + entry[at + 1 :] for at in range(len(entry))]
    for damaged in (*flipped, b"", 7, entry[:-9]):
        database.connection.rollback()
        database.raw.execute(f"UPDATE journal SET entry = ? {where}", (damaged,))
        texts, intact = read_steps(database.connection, 1)
        assert (texts[:3], texts[4:], intact) == (sound[:3], sound[4:], texts[3] == sound[3])
        assert game.campaign.open(1).head >= 3
    game.restart()
    game.add("Wolf")
    cut, whole = game.campaign.encounters.set_aside(1)
    assert ("Бор" in cut, entry[:-9].hex() in cut, json.loads(whole)["command"]["sheet"]["name"]) == (True, True, "Orc")


def test_the_room_that_was_freed_is_given_back(game):
    database, size = game.campaign.database, game.campaign.path.stat().st_size
    database.raw.executescript("CREATE TABLE old AS SELECT zeroblob(1000000); DROP TABLE old")
    database.compact()
    assert game.campaign.path.stat().st_size <= size


def test_a_backup_is_a_small_zip_of_a_campaign_file(game, tmp_path):
    path = game.campaign.path
    backup = backups.back_up(path)
    assert list(backups.folder_of(path).iterdir()) == [backup]
    assert (backup.stat().st_size < path.stat().st_size / 5, backups.contents_of(backup)) == (True, {"encounters": 1})
    with ZipFile(backup) as archive:
        assert titles(Path(archive.extract(archive.namelist()[0], tmp_path / "by hand"))) == ["Ford"]


def test_play_is_saved_at_every_moment_of_a_backup_and_the_backup_is_whole(game):
    path, moments = game.campaign.path, []
    game.do(cmd.Describe("Ford", ""))
    game.campaign.database.raw.executescript("CREATE TABLE bulk AS SELECT zeroblob(1000000); PRAGMA busy_timeout=0")

    def play(done, total):
        moments.append(done / total)
        if len(moments) % 3 == 0 and len(moments) < 10:
            game.do(cmd.Describe(f"Ford {len(moments)}", ""))
        game.campaign.database.raw.executescript("BEGIN EXCLUSIVE; ROLLBACK")

    assert (titles(backups.back_up(path, progress=play)), moments[-1]) == (["Ford 9"], 1)


def test_a_backup_gives_up_on_a_locked_file(game):
    with closing(sqlite3.connect(game.campaign.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        game.campaign.database.raw.execute("PRAGMA busy_timeout=0")
        with refused(Reason.FILE_BUSY):
            backups.back_up(game.campaign.path, source=game.campaign.database.raw)
    assert list(backups.folder_of(game.campaign.path).iterdir()) == []


def test_a_damaged_file_is_not_backed_up_over_the_good_ones(game):
    path = game.campaign.path
    game.campaign.close()
    path.write_bytes(path.read_bytes()[:8192] + b"\xff" * 4096 + path.read_bytes()[12288:])
    with pytest.raises(Refusal):
        backups.back_up(path)
    assert backups.backups_of(path) == []


def lay_old_backup(path, name="2024-03-01 20-00-00.000000"):
    backups.folder_of(path).mkdir(exist_ok=True)
    return Path(shutil.copy(OLD_FILE, backups.folder_of(path) / f"{name}.druzhina"))


@pytest.mark.parametrize("packing", [False, True])
def test_a_backup_of_an_earlier_release_lists_and_restores_before_and_after_it_is_packed(game, packing):
    path = game.campaign.path
    game.campaign.close()
    old = lay_old_backup(path, "2024-03-01 20-00-00.000000_before-upgrade")
    if packing:
        backups.pack_the_rest(path)
    (listed,) = backups.backups_of(path)
    assert (listed.made.year, listed.pinned, old.exists()) == (2024, True, not packing)
    assert backups.contents_of(old)["encounters"] == 7  # By the name that it had when the dialog listed it.
    backups.restore(path, old)
    assert titles(path) == titles(OLD_FILE)


def test_packing_keeps_a_damaged_backups_bytes_and_leaves_an_open_one(game):
    path = game.campaign.path
    damaged, opened = lay_old_backup(path), lay_old_backup(path, "2024-03-02 20-00-00.000000")
    damaged.write_bytes(b"junk" * 500)
    Path(f"{opened}.lock").touch()
    backups.pack_the_rest(path)
    with backups.unpacked(path, damaged) as plain:
        assert (plain.read_bytes(), damaged.exists(), opened.exists()) == (b"junk" * 500, False, True)
    with refused(Reason.FILE_DAMAGED, path=str(damaged.with_suffix(".zip"))):
        backups.contents_of(damaged)


@pytest.mark.parametrize("spoil", [lambda whole: whole[:-40], lambda whole: whole[:300] + b"junk" + whole[304:]])
def test_a_damaged_zip_is_named_and_restores_nothing(game, spoil):
    path = game.campaign.path
    backup, before = backups.back_up(path), path.read_bytes()
    backup.write_bytes(spoil(backup.read_bytes()))
    with refused(Reason.FILE_DAMAGED, path=str(backup)):
        backups.restore(path, backup)
    assert (path.read_bytes(), list(path.parent.glob("*.druzhina.*"))) == (before, [backups.folder_of(path)])


KILLED = """
import pathlib, sys
from druzhina_core.storage import backups
from druzhina_core.storage.campaign import Campaign
def progress(done, total):
    if done >= float(sys.argv[2]) * total:
        print(flush=True)
        sys.stdin.read()
path = pathlib.Path(sys.argv[1])
"""


def kill_in(call, path, share):
    """Kills a process whose work has come so far."""
    words = [sys.executable, "-c", KILLED + call, path, str(share)]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        assert child.stdout.readline()
        child.kill()


@pytest.mark.parametrize("share", [0, 0.9])
@pytest.mark.parametrize("work", ["back_up", "pack_the_rest"])
def test_a_kill_leaves_no_broken_backup(game, work, share):
    path = game.campaign.path
    old = lay_old_backup(path)
    kill_in(f"backups.{work}(path, progress=progress)", path, share)
    assert [one.path for one in backups.backups_of(path)] == [old]
    backups.clear_litter(path)
    assert (list(backups.folder_of(path).iterdir()), old.read_bytes()) == ([old], OLD_FILE.read_bytes())


@pytest.mark.parametrize("share", [0, 0.4, 0.8])
def test_a_kill_during_an_upgrade_loses_nothing(tmp_path, share):
    path = Path(shutil.copy(OLD_FILE, tmp_path))
    kill_in("Campaign(path, progress=progress)", path, share)
    with closing(sqlite3.connect(path)) as killed:
        killed.execute("SELECT count(*) FROM sqlite_master")  # Plays the journal back.
    assert path.read_bytes() == OLD_FILE.read_bytes()
    with Campaign(path) as campaign:
        assert [one.title for one in campaign.listings()] == titles(OLD_FILE)
