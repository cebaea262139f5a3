"""The dialog and the command line show one plan."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtWidgets import QLabel

from druzhina_core.campaign import changes as ask
from druzhina_core.campaign.nights import Note
from druzhina_core.model import commands as cmd
from druzhina_core.model.party import Creature, Member, Vitals
from druzhina_core.model.sheet import Sheet
from druzhina_core.rules.roster.members import new_member
from druzhina_core.storage.campaign import Campaign
from druzhina_core.transfer import files
from druzhina_gui.panels.import_dialog import ImportDialog
from druzhina_gui.widgets import files as file_dialogs
from laptops import Laptop
from other_tools import character, exported
from places import RELEASES


@pytest.fixture
def other(game, tmp_path):
    """It has our fight, which has paid Asta 100 XP and 10 gold."""
    game.put(Member("asta", Sheet("Asta", 20, kind="hero"), Vitals(health=20)))
    game.win().do(cmd.ApplyResults())
    other = Laptop(tmp_path / "other.druzhina")
    other.campaign.do(ask.Erase(encounters=(other.id,)))
    other.take(game)
    yield other.enter()
    other.campaign.close()


def previewed(gm, path, monkeypatch):
    monkeypatch.setattr(file_dialogs, "ask_what_to_open", lambda *_: path)
    gm.open().window.commands.trigger("import")
    return gm.window.findChildren(ImportDialog)[-1]


def test_the_preview_names_what_comes_and_what_goes_and_tells_each_thing_once(gm, other, monkeypatch):
    other.put(Creature("rat", Sheet("Rat", 3)))
    other.put(Creature("slip", Sheet("Slip", 3)))
    other.campaign.do(ask.Discard((("bestiary", "slip"),)))
    other.put(Note("lights", "Lights on the marsh.", 5))
    other.campaign.do(ask.Spend("asta", "gold", 2))
    for name in ("Ilse", "Jan"):
        other.put(new_member(name, Sheet(name, 9)))
    assert previewed(gm, other.campaign.path, monkeypatch).questions.changes.text().splitlines() == [
        "Now in the party: Ilse, Jan.",
        "Asta: gold −2.",
        "Bestiary, new or changed: “Rat”.",
        "Chronicle, new or changed: “Lights on the marsh”.",
        "Bestiary, removed: “Slip”.",
    ]


def test_the_dialog_asks_shows_what_each_answer_comes_to_and_does_that(gm, game, other, monkeypatch):
    other.do(cmd.TakeBackResults())
    other.campaign.do(ask.Award(("asta",), 5))
    other.put(Creature("rat", Sheet("Rat", 3)))
    dialog = previewed(gm, other.campaign.path, monkeypatch)
    (picker,) = dialog.questions.pickers.values()
    rest = ["Between fights: GM's award.", "Bestiary, new or changed: “Rat”."]
    assert "In the file, the results of “Ford” were taken back." in [one.text() for one in dialog.findChildren(QLabel)]
    assert dialog.questions.changes.text().splitlines() == ["Asta: XP 100 → 105.", *rest]
    picker.pick("theirs")
    assert dialog.questions.changes.text().splitlines() == [
        "Brought up to date: Ford.",
        "Asta: XP 100 → 5 · gold −10.",
        "The party's stash: ring −1.",
        *rest,
    ]
    gm.click(dialog.import_button)
    assert (game.wealth(), gm.desk.state.results.paid) == ({"Asta": (5, {}), "": {}}, None)


def test_the_window_offers_to_bring_an_erased_fight_back(gm, game, other, monkeypatch):
    game.campaign.do(ask.Erase(encounters=(game.id,)))
    game.id = 1
    dialog = previewed(gm, other.campaign.path, monkeypatch)
    assert dialog.questions.changes.text() == "Only the campaign's history changes."
    (picker,) = dialog.questions.pickers.values()
    picker.pick("theirs")
    gm.click(dialog.import_button)
    assert ([one.status for one in game.campaign.listings()], game.wealth()["Asta"][0]) == (["prep", "finished"], 100)


def test_the_command_line_unplays_nothing_and_says_what_it_kept(cli, game, other):
    other.session.undo()
    said = cli("import", other.campaign.path, "--file", game.campaign.path).splitlines()
    kept = "In the file, the last steps of “Ford” are undone. It stays as it is here."
    assert said[:2] == [kept, "To decide otherwise, import the file in the window."]
    assert json.loads(cli("import", other.campaign.path, "--file", game.campaign.path, "--json"))["problems"] == [kept]
    assert game.wealth()["Asta"][0] == 100


def test_the_command_line_keeps_both_versions_and_a_dry_run_tells_the_same(cli, game, other):
    game.do(cmd.Note(), "ours")
    other.do(cmd.Note(), "theirs")
    arguments = ("import", other.campaign.path, "--file", game.campaign.path)
    dry, said = cli(*arguments, "--dry-run"), cli(*arguments)
    assert said.splitlines()[0] == (
        "“Ford” went one way here, and another way in the file."
        " Here: finished, 12 steps. In the file: finished, 12 steps. Both versions are kept."
    )
    assert dry == f"{said}A dry run: nothing was imported.\n"
    assert "Ford" not in cli(*arguments)
    assert (len(game.campaign.listings()), game.wealth()["Asta"][0]) == (3, 100)


def test_c11_the_command_line_keeps_what_the_app_paid_and_gives_both_figures(cli, game, other, tmp_path):
    sheet = tmp_path / "asta.json"
    sheet.write_text(json.dumps(exported(character(name="Asta", xp="100", coins=4))))
    problems = json.loads(cli("import", sheet, "--file", game.campaign.path, "--json"))["problems"]
    assert problems[-1].endswith("In the campaign, gold: 10; on the sheet: 4. The campaign's figures stay.")
    assert (game.wealth()["Asta"], game.member("Asta").sheet.level) == ((100, {"gold": 10}), 3)


@pytest.mark.parametrize("version", ["1", "2", "3"])
def test_a_campaign_file_of_any_version_imports_as_it_is_and_is_not_changed(cli, tmp_path, version):
    (tmp_path / "stick").mkdir()
    source = Path(shutil.copy(RELEASES / version / "campaign.druzhina", tmp_path / "stick"))
    cli("import", source, "--file", tmp_path / "new.druzhina")
    assert [one.read_bytes() for one in source.parent.iterdir()] == [(RELEASES / version / source.name).read_bytes()]
    for command in ("party", "list"):
        assert cli(command, "--json", "--file", tmp_path / "new.druzhina") == cli(command, "--json", "--file", source)


def test_a_database_that_is_no_campaign_is_refused_by_its_own_name(cli, tmp_path):
    with closing(sqlite3.connect(tmp_path / "notes.db")) as connection:
        connection.execute("CREATE TABLE notes (text)")
    assert str(tmp_path / "notes.db") in cli("import", tmp_path / "notes.db", fails=True)


@pytest.mark.parametrize("name", ["all.json", "copy.druzhina"])
def test_the_apps_own_files_have_a_limit_of_their_own(cli, game, other, tmp_path, monkeypatch, name):
    cli("export", tmp_path / "all.json", "--file", game.campaign.path)
    game.campaign.save_copy(tmp_path / "copy.druzhina")
    for module in ("importers.grid", "transfer.files"):
        monkeypatch.setattr(f"druzhina_core.{module}.MAX_BYTES", 1000)
    cli("import", tmp_path / name, "--file", tmp_path / "new.druzhina")
    with Campaign(tmp_path / "new.druzhina") as copy:
        assert (copy.party.all(), copy.listings()) == (game.campaign.party.all(), game.campaign.listings())
    monkeypatch.setattr(files, "MAX_OWN_MEGABYTES", 0)
    assert "0 MB" in cli("import", tmp_path / name, fails=True)
