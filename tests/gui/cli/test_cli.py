import json
import os
import subprocess
import sys

import pytest
from pypdf import PdfReader

from druzhina_core.model import commands as cmd
from druzhina_core.model.commands import EndFight
from druzhina_core.model.encounter import Ending
from druzhina_core.storage.campaign import Campaign
from druzhina_gui.cli import main
from druzhina_gui.examples.install import demo_encounter


@pytest.mark.parametrize(
    ("arguments", "result"),
    [
        (("2к6+3", "--dice", "4,2"), {"dice": [4, 2], "total": 9}),
        (("7К", "--dice", "1,1,2,3,4,4,5"), {"dice": [1, 1, 2, 3, 4, 4, 5], "successes": 1, "ones": 2}),
        (("3d1*2",), {"dice": [1, 1, 1], "total": 6}),
    ],
)
def test_roll(cli, arguments, result):
    assert json.loads(cli("roll", *arguments, "--json")) == result


def test_roll_shows_its_arithmetic_in_either_language(cli):
    assert cli("roll", "4d6kh3", "--dice", "1,5,3,5", "--lang", "ru") == "4к6kh3: 5 + 3 + 5 (1) = 13\n"
    assert cli("--lang", "en", "roll", "10-2d4", "--dice", "1,2") == "10 − 2d4: 10 − (1 + 2) = 7\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("roll", "2d6 ^3"), "Position 5: cannot read “^3”."),
        (("roll", "2d6", "--dice", "4"), "1 typed, 2 needed"),
        (("roll", "1d6", "--dice", "7"), "cannot show 7"),
        (("list", "--file", "absent.druzhina"), "There is no file"),
        (("list", "--file", __file__), "is not a Druzhina campaign"),
        (("report", "9" * 30, "--out", "a.pdf"), "There is no encounter"),
        (("report", "1"), "--out"),
        (("roll", "7K", "--file", "x" * 300), "There is no file" if os.name == "nt" else "too long"),
    ],
)
def test_a_failure_is_one_line(cli, arguments, cause):
    assert cause in cli(*arguments, fails=True)


@pytest.mark.parametrize(("language", "title"), [("ru", "Засада у брода"), ("en", "Ambush at the ford")])
def test_examples_are_added_once_and_leave_no_question_open(cli, tmp_path, language, title):
    path = tmp_path / ("my campaign#%41.druzhina" if os.name == "nt" else "my campaign?#%41.druzhina")
    cli("examples", "--file", path, "--lang", language)
    listed = json.loads(cli("list", "--json", "--file", path))
    cli("--file", path, "--lang", language, "examples")
    assert json.loads(cli("list", "--json", "--file", path)) == listed
    assert (listed[0]["title"], {one["status"] for one in listed}) == (title, {"prep", "running", "finished"})
    with Campaign(path) as campaign:
        for one in listed:
            session = campaign.open(one["id"])
            assert (session.drafts, session.history.steps_at(session.head)) == ((), one["steps"])


def test_the_demo_always_opens_on_a_fight_in_progress(game):
    first = demo_encounter(game.campaign)
    assert demo_encounter(game.campaign) == first
    game.campaign.open(first).do(EndFight(Ending("ruling")))
    assert game.campaign.open(demo_encounter(game.campaign)).state.fighting


def test_report_writes_a_pdf_with_selectable_cyrillic(cli, tmp_path):
    cli("examples", "--lang", "ru")
    cli("report", 3, "--out", tmp_path / "a.pdf", "--log", "--lang", "ru")
    text = " ".join(PdfReader(tmp_path / "a.pdf").pages[0].extract_text().split())
    for expected in ("Драка в трактире", "Победа: Герои", "Буян 3", "Трактирщик зовёт стражу", "Страница 1 из"):
        assert expected in text


def test_report_never_damages_a_file(cli, tmp_path):
    campaign = tmp_path / "campaign.pdf"
    cli("examples", "--file", campaign)
    assert "holds a campaign" in cli("report", 1, "--file", campaign, "--out", campaign, fails=True)
    assert "Cannot write" in cli("report", 1, "--file", campaign, "--out", tmp_path / "no" / "a.pdf", fails=True)


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="other systems always have a display")
def test_without_a_display_the_window_says_so_and_reports_still_work(cli, tmp_path):
    cli("examples")
    bare = {
        key: value for key, value in os.environ.items() if key not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    }
    bare["XDG_RUNTIME_DIR"] = str(tmp_path)

    def run(*arguments):
        command = [sys.executable, "-m", "druzhina_gui", "--lang", "en", *arguments]
        return subprocess.run(command, env=bare, capture_output=True, encoding="utf-8", timeout=60)

    window = run()
    assert (window.returncode, len(window.stderr.splitlines())) == (1, 1)
    assert "no display" in window.stderr
    assert run("report", "1", "--out", str(tmp_path / "a.pdf")).returncode == 0


def test_an_export_that_leaves_an_encounter_out_is_written_but_fails(cli, game, tmp_path):
    game.campaign.database.connection.connection.execute("UPDATE journal SET entry = '{'")
    assert "Ford" in cli("export", tmp_path / "all.json", "--file", game.campaign.path, fails=True)
    assert [one["entries"] for one in json.loads((tmp_path / "all.json").read_bytes())["encounters"]] == [[]]


def test_a_pool_is_not_read_by_the_default_rules_when_the_named_campaign_is_missing(cli, tmp_path):
    assert "typo" in cli("roll", "7K", "--file", tmp_path / "typo.druzhina", fails=True)


def test_demo_before_a_subcommand_means_the_demos_campaign(cli):
    cli("--demo", "examples")
    assert (len(json.loads(cli("--demo", "list", "--json"))), json.loads(cli("list", "--json"))) == (6, [])


def test_party_and_check(cli, game):
    game.win("Asta", damage=3).do(cmd.ApplyResults())
    path = game.campaign.path
    asta = {
        "name": "Asta",
        "level": 1,
        "xp": 100,
        "health": 17,
        "max_health": 20,
        "status": "active",
        "items": {"sword": 1, "gold": 10},
    }
    assert json.loads(cli("party", "--json", "--file", path)) == {"members": [asta], "stash": {"ring": 1}}
    assert (
        cli("party", "--file", path) == "Asta: Lvl 1; XP 100; health 17/20; sword, gold ×10\nThe party's stash: ring\n"
    )
    assert json.loads(cli("check", "--json", "--file", path)) == {"problems": []}


def test_check_names_a_problem_fails_and_changes_nothing(game, capsys):
    game.campaign.database.raw.execute("UPDATE journal SET entry = '{' WHERE position = 1")
    before = game.campaign.path.read_bytes()
    assert main(["check", "--json", "--lang", "en", "--file", str(game.campaign.path)]) == 1
    (problem,) = json.loads(capsys.readouterr().out)["problems"]
    assert ("“Ford” is damaged" in problem, game.campaign.path.read_bytes()) == (True, before)


def test_a_bug_goes_to_the_error_log_and_is_not_blamed_on_the_file(cli, game, data_folder, monkeypatch):
    monkeypatch.setattr(
        "druzhina_core.storage.campaign.Campaign.listings", lambda self: self.database.raw.execute("SELECT nonsense")
    )
    assert cli("list", "--file", game.campaign.path, fails=True).startswith("Something unexpected went wrong")
    assert "Traceback" in (data_folder / "errors.log").read_text(encoding="utf-8")
