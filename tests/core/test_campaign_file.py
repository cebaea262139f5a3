import subprocess
import sys
from datetime import datetime, timedelta
from pathlib import Path

from druzhina_core.campaign.changes import Erase
from druzhina_core.model import commands as cmd
from druzhina_core.refusal import Reason
from druzhina_core.rules.dispatch import RULES
from druzhina_core.storage import backups
from druzhina_core.storage.campaign import Campaign
from playing import refused


def test_no_acknowledged_action_is_lost_to_a_kill():
    script = Path(__file__).parent.parent / "crash_trial.py"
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
    for file, titles in ((path, ["Ford"]), (kept, ["Later"])):
        with Campaign(file) as campaign:
            assert [one.title for one in campaign.listings()] == titles


def test_one_unreadable_encounter_does_not_block_the_rest(game):
    game.new_encounter("Sound")
    game.campaign.database.connection.connection.execute("UPDATE journal SET entry = '{' WHERE encounter = 1")
    with refused(Reason.ENCOUNTER_UNREADABLE, title="Ford"):
        game.campaign.open(1)
    assert game.campaign.open(2).state.title == "Sound"


def spoil(game, old, new):
    game.campaign.database.raw.execute("UPDATE journal SET entry = replace(entry, ?, ?)", (old, new))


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
    monkeypatch.setitem(RULES, cmd.Strike, lambda table, command: 1 / 0)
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
    backup = backups.back_up(path).rename(path.with_name("backup"))
    backups.folder_of(path).rmdir()
    backups.folder_of(path).write_text("a file in the folder's way")
    with refused(Reason.CANNOT_WRITE):
        backups.restore(path, backup)
    assert list(path.parent.glob("*.restored*")) == []
