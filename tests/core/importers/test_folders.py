import json
import os
import stat
from contextlib import nullcontext
from types import SimpleNamespace
from unicodedata import normalize

import pytest
from msgspec.structs import replace

import other_tools as tools
from druzhina_core.campaign import changes as ask
from druzhina_core.importers import folders
from druzhina_core.model.party import Creature
from druzhina_core.model.sheet import Sheet
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.campaign import Campaign
from druzhina_core.transfer.importing import import_archive
from druzhina_gui.cli import main
from druzhina_gui.examples.starter import awaited_conditions, install_starter
from druzhina_gui.narration.labels.import_problems import word_problem
from other_tools import YAML, combatants, fenced, folder, kinds, reading

LURKER = fenced("statblock", YAML)


@pytest.fixture
def vault(tmp_path):
    return folder(tmp_path / "vault", {"beasts/fen-thing.md": LURKER, "diary.md": "It rained.\nWe slept."})


def fight(vault, *lines, campaign=None):
    listed = "".join(f"  - {line}\n" for line in lines)
    read = reading(folder(vault, {"Ambush.md": fenced("encounter", f"creatures:\n{listed}")}), campaign)
    [filed] = read.archive.encounters
    assert filed.title == "Ambush"
    return combatants(filed), read


@pytest.mark.parametrize(
    ("line", "count", "figures"),
    [
        ("Bog Lurker", 1, ("Bog Lurker", 22, 13, 2, 100)),
        ("3: bog lurker", 3, ("Bog Lurker", 22, 13, 2, 100)),
        ("2 Bog Lurker", 2, ("Bog Lurker", 22, 13, 2, 100)),
        ("2: [[beasts/fen-thing|it]], 30", 2, ("Bog Lurker", 30, 13, 2, 100)),
        ("2: Bog Lurker, 30, 15, -1, 250", 2, ("Bog Lurker", 30, 15, -1, 250)),
        ("Bog Lurker, , 15", 1, ("Bog Lurker", 22, 15, 2, 100)),
        ("[[Bog Lurker, Granny]]", 1, ("Granny", 22, 13, 2, 100)),
        ("2: [[Bog Lurker, Granny], 9]", 2, ("Granny", 9, 13, 2, 100)),
        ("2: {creature: Bog Lurker, name: Cub, hp: 5}", 2, ("Cub", 5, 13, 2, 100)),
        ("4: Reed Man, 7, 12, 1, 25", 4, ("Reed Man", 7, 12, 1, 25)),
        ("2d4: Bog Lurker", 5, ("Bog Lurker", 22, 13, 2, 100)),
    ],
)
def test_an_encounter_names_the_creatures_of_other_notes(vault, line, count, figures):
    found, _ = fight(vault, line)
    sheets = [one.sheet for one in found]
    assert [(one.name, one.max_health, one.defence, one.initiative, one.xp_value) for one in sheets] == [
        figures
    ] * count
    assert len({one.name for one in found}) == count


def test_sides_the_bestiary_and_strangers(vault, game):
    game.campaign.do(ask.Put((Creature("r", Sheet("Rat, Giant", 6)), Creature("b", Sheet("Bog Lurker", 99)))))
    found, read = fight(vault, "Bog Lurker, hidden", "Rat, Giant, ally", "2: Nobody", campaign=game.campaign)
    assert [(one.health, one.hidden, one.side) for one in found] == [(22, True, 2), (6, False, 1)]
    assert [(one.kind.name, one.part, one.value) for one in read.problems] == [
        ("UNKNOWN_CREATURE", "Ambush.md", "Nobody")
    ]


@pytest.mark.parametrize(
    "line", ["Bog Lurker, friend", "Bog Lurker, 22, Friendly", "{creature: Bog Lurker, friend: true}"]
)
def test_a_friend_joins_the_players(vault, line):
    found, _ = fight(vault, line)
    assert [(one.name, one.side) for one in found] == [("Bog Lurker", 1)]


def test_encounters_inside_sentences(vault):
    note = (
        "By day `encounter: 2: [[Bog Lurker]], 1: Reed Man, 7, 12, ally`,\nand by night `encounter: 1d4: Bog Lurker`."
    )
    read = reading(folder(vault, {"Causeway.md": note}))
    assert {
        filed.title: [(one.sheet.name, one.health, one.side) for one in combatants(filed)]
        for filed in read.archive.encounters
    } == {
        "Causeway": [("Bog Lurker", 22, 2), ("Bog Lurker", 22, 2), ("Reed Man", 7, 1)],
        "Causeway 2": [("Bog Lurker", 22, 2)] * 2,
    }
    assert len(reading(f"They meet `encounter: 2: Bog Lurker`.\n{LURKER}").archive.encounters) == 1


def test_the_players_in_the_trackers_settings_join_the_party(vault):
    player = {"name": "Vesna", "hp": 31, "ac": 16, "modifier": -1, "level": 4}
    settings = {"players": [player], "parties": [], "encounters": {"Old brawl": {}}}
    own = ".obsidian/plugins/initiative-tracker/data.json"
    folder(vault, {own: settings, ".obsidian/plugins/other/data.json": settings, ".obsidian/app.json": {}})
    for read in (reading(vault), reading(vault / own)):
        [sheet] = [filed.record.sheet for filed in read.archive.party]
        assert (sheet.name, sheet.kind, sheet.max_health, sheet.defence) == ("Vesna", "hero", 31, 16)
        assert (sheet.initiative, sheet.level, len(sheet.abilities)) == (-1, 4, 1)
        assert [(one.kind.name, one.value) for one in read.problems] == [("EMPTY", ""), ("LEFT_OUT", "Old brawl")]


def test_a_table_of_encounters_and_a_compendiums_button(vault):
    table = "name: Dawn\ncreatures: [Bog Lurker]\n---\nname: Crowd\ncreatures:\n - 1001: Bog Lurker\n---\nname: Dusk\ncreatures: Bog Lurker"
    button = fenced("encounter-table", "name: Bog Lurker\ncreatures:\n - 1: Bog Lurker")
    read = reading(
        folder(vault, {"plans.md": fenced("encounter-table", table), "beasts/fen-thing.md": LURKER + button})
    )
    assert [one.title for one in read.archive.encounters] == ["Dawn", "Dusk"]
    assert sorted(kinds(read)) == ["LONE_CREATURES", "SKIPPED"]


def test_a_creature_based_on_another_and_one_in_markdown(vault):
    files = {
        "a.md": fenced("statblock", "monster: Bog Lurker\nname: Elder\nhp: 60\nactions-:\n  - name: Bite."),
        "b.md": "---\ntags: [beast]\n---\n> ## Reed Man\n> **Armor Class** 12\n> **Hit Points** 7 (2d6)\n",
        "c.md": fenced("statblock", "monster: Nobody"),
    }
    read = reading(folder(vault, files))
    sheets = {sheet.name: sheet for sheet in read.sheets()}
    assert sheets.keys() == {"Bog Lurker", "Elder", "Reed Man"}
    elder = sheets["Elder"]
    assert (elder.max_health, elder.health_dice, [one.name for one in elder.abilities]) == (60, "", ["Fumes"])
    assert "NO_ORIGINAL" in kinds(read)


def test_bad_files_are_named_and_the_rest_is_imported(vault):
    files = {
        "bad.md": "Intro\n\n" + fenced("statblock", "name: Wolf\nac: 13\ndesc: Hit: hard"),
        "canvas.json": {"nodes": []},
        "loot.csv": "Item\nTorch",
        "template.md": "---\ndate: <% now: %>: [\n---\nText",
        ".trash/old.md": LURKER,
    }
    (folder(vault, files) / "picture.md").write_bytes(b"\x00\x01\x02" * 50 + b"\xff")
    read = reading(vault)
    assert [sheet.name for sheet in read.sheets()] == ["Bog Lurker"]
    said = {one.part: word_problem(one) for one in read.problems}
    assert said.keys() == {"bad.md", "canvas.json", "loot.csv", "picture.md"}
    assert said["bad.md"].startswith("bad.md: skipped. The YAML is broken at line 6.")


def test_links_are_followed_once_and_never_upwards(vault, tmp_path):
    folder(tmp_path, {"shared/elder.md": LURKER.replace("Bog Lurker", "Elder"), "private/no.md": LURKER})
    try:
        for name, target in {"loop": vault, "up": tmp_path, "again": vault / "beasts", "self": vault / "self"}.items():
            (vault / name).symlink_to(target)
        (vault / "more").symlink_to(tmp_path / "shared")
    except OSError:
        pytest.skip("no links here")
    if not (vault / "more").exists():
        pytest.skip("Wine only pretends to make links")
    assert [sheet.name for sheet in reading(vault).sheets()] == ["Bog Lurker", "Elder"]


def test_limits_and_an_empty_folder(vault, monkeypatch):
    def reason(path):
        with pytest.raises(Refusal) as caught:
            reading(path)
        return caught.value.reason

    assert reason(folder(vault / "plain", {"a.md": "It rained."})) is Reason.IMPORT_NOTHING_IN_FOLDER
    for name in "ab":
        with (vault / f"{name}.md").open("wb") as file:
            file.truncate(26 * 2**20)
    assert reason(vault) is Reason.IMPORT_TOO_LARGE
    monkeypatch.setattr(folders, "MAX_FILES", 1)
    assert reason(vault) is Reason.IMPORT_TOO_MANY_FILES


def test_every_step_can_be_cancelled(vault):
    files = {
        "a.json": [tools.DATABASE],
        "b.json": {"Name": "Fox", "HP": 3},
        "c.md": fenced("encounter", "creatures: Fox"),
    }
    steps = []
    reading(folder(vault, files), progress=lambda done, total: steps.append(done))
    assert len(steps) > 10
    for last in range(len(steps)):
        left = iter(range(last))

        def cancel_once(done, total, left=left, cancelled=[]):  # noqa: B006
            if next(left, None) is None and not cancelled:
                cancelled.append(True)
                raise Refusal(Reason.CANCELLED)

        with pytest.raises(Refusal, match="CANCELLED"):
            reading(vault, progress=cancel_once)


def test_a_folder_is_one_import(vault, game):
    _, read = fight(vault, "2: Bog Lurker")
    before = len(game.campaign.listings())
    done = import_archive(game.campaign, read.archive, "skip")
    assert (len(done.plan.records), len(done.encounters)) == (1, 1)
    game.campaign.do(ask.Undo(game.campaign.journal.last_import().id))
    assert (len(game.campaign.listings()), game.campaign.library.live("bestiary")) == (before, {})


def test_the_command_line(vault, tmp_path, capsys, qapp):
    def imported(path):
        assert not main(["--file", str(tmp_path / "new.druzhina"), "--lang", "en", "import", str(path), "--json"])
        return json.loads(capsys.readouterr().out)

    [lurker] = imported(vault)["creatures"]
    assert lurker["attacks"] == [{"name": "Bite", "bonus": 5, "damage": "1d8+3"}]
    assert [one.pop("healing") for one in lurker["abilities"]] == [None, None]
    assert lurker["abilities"] == [
        {"name": "Bite", "kind": "attack", "bonus": 5, "damage": "1d8+3", "skill": None, "difficulty": None},
        {"name": "Fumes", "kind": "check", "bonus": None, "damage": "3d6", "skill": "Fortitude", "difficulty": 13},
    ]
    folder(tmp_path, {"loot.csv": "Item,Level\nTorch,2", "fight.md": fenced("encounter", "creatures: [Bog Lurker]")})
    assert imported(tmp_path / "loot.csv")["items"] == [{"name": "Torch", "level": 2}]
    assert imported(tmp_path / "fight.md") == {"creatures": [], "encounters": ["fight"], "items": [], "problems": []}


def test_a_campaign_that_the_window_never_opened_gives_a_condition_its_effect(tmp_path, capsys, qapp):
    sting = "Sting. +3 to hit. Hit: 1d4 piercing damage, and the target is poisoned for 2 rounds.\nHum. It hums."
    folder(tmp_path, {"wasp.txt": f"Wasp\nAC 12\nHP 5\nActions\n{sting}"})
    assert not main(["--file", str(tmp_path / "new.druzhina"), "--lang", "en", "import", str(tmp_path / "wasp.txt")])
    assert "Hum: cannot read “It hums.”. It stays as the ability's text." in capsys.readouterr().out
    with Campaign(tmp_path / "empty.druzhina") as empty:
        [usual] = [one for one in awaited_conditions(empty) if one.name == "poisoned"]
    with Campaign(tmp_path / "new.druzhina") as campaign:
        [wasp] = campaign.bestiary.all().values()
        stung = wasp.sheet.abilities[0].condition
        assert stung == replace(usual, lasts="rounds", rounds=2, skill="", difficulty=10)
        assert stung.only_hinders
        install_starter(campaign)
        assert [one.condition for one in campaign.conditions.all().values()].count(usual) == 1
        assert len(campaign.bestiary.all()) > 1


class WindowsEntry:
    """As os.scandir gives it there: a junction is no symlink, and a name that starts with $ is marked hidden."""

    def __init__(self, entry):
        self.entry = entry

    def __getattr__(self, name):
        return getattr(self.entry, name)

    def is_symlink(self):
        return False

    def stat(self, follow_symlinks=True):
        return SimpleNamespace(
            st_size=self.entry.stat().st_size,
            st_reparse_tag=0xA0000003 * self.entry.is_symlink(),
            st_file_attributes=stat.FILE_ATTRIBUTE_HIDDEN * self.name.startswith("$"),
        )


@pytest.mark.skipif(os.name == "nt", reason="symlinks stand in for junctions")
def test_on_windows_a_junction_is_a_link_and_the_recycle_bin_is_hidden(vault, tmp_path, monkeypatch):
    folder(tmp_path, {"shared/elder.md": LURKER, "private/no.md": LURKER, "vault/$RECYCLE.BIN/old.md": LURKER})
    for name, target in {"loop": vault, "up": tmp_path, "more": tmp_path / "shared"}.items():
        (vault / name).symlink_to(target)
    monkeypatch.setattr(os, "scandir", lambda path, real=os.scandir: nullcontext(map(WindowsEntry, list(real(path)))))
    found = folders.files_in(vault, lambda *_: None, [])
    assert [folders.name_in(vault, path) for path in found] == ["beasts/fen-thing.md", "diary.md", "more/elder.md"]


def test_a_macs_decomposed_file_names_match_what_the_notes_call_them(vault):
    folder(vault, {normalize("NFD", "Леший.md"): LURKER.replace("Bog Lurker", "Elder")})
    found, _ = fight(vault, "2: [[Леший]]")
    assert [one.sheet.name for one in found] == ["Elder", "Elder"]
    lone = normalize("NFD", "Тёмный бой.md")
    read = reading(folder(vault, {lone: fenced("encounter", "creatures:\n  - Rat, 7, 12\n")}) / lone)
    assert [one.title for one in read.archive.encounters] == ["Тёмный бой"]
