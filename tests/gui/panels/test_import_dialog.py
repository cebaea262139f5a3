import gc
import json
from threading import Event

import msgspec
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QProgressDialog

from druzhina_core.campaign.changes import Discard
from druzhina_core.campaign.records import DefaultRules
from druzhina_core.importers.sources import read_pasted
from druzhina_core.model import commands as cmd
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.party import Creature
from druzhina_core.model.sheet import Sheet
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.campaign import Campaign
from druzhina_core.transfer.exporting import archive_of, export
from druzhina_core.transfer.importing import import_archive
from druzhina_core.transfer.planning import Comparison
from druzhina_core.transfer.reading import read
from druzhina_gui.examples.install import add_examples
from druzhina_gui.narration.labels.refusals import word_refusal
from druzhina_gui.narration.labels.terms import blank_encounter
from druzhina_gui.panels.import_dialog import ImportDialog
from druzhina_gui.widgets import messages
from druzhina_gui.widgets.background import in_background
from other_tools import character, exported
from playing import refused

ROWS = "Имя;ОЗ;КД;Урон;Ур.\nЁж;2к6+1;12;1к4+1;1/4\nЛис;9;ловкий;1d6;1\n"


def archive(text=ROWS):
    return read(read_pasted(text), blank_encounter(HouseRules())).archive


def bestiary(campaign):
    return [(one.sheet.name, one.sheet.max_health) for one in campaign.bestiary.all().values()]


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        ("skip", [("Ёж", 8), ("Лис", 9)]),
        ("replace", [("Лис", 9), ("еж", 5)]),
        ("copy", [("Ёж", 8), ("Лис", 9), ("еж", 5)]),
    ],
)
def test_duplicates_are_skipped_replaced_or_copied_and_undone(game, choice, expected):
    import_archive(game.campaign, archive(), "skip")
    done = import_archive(game.campaign, archive("name,hp\nеж,5\nOwl,3"), choice)
    assert (bestiary(game.campaign), done.plan.skipped) == ([*expected, ("Owl", 3)], ["еж"] * (choice == "skip"))
    game.undo_import()
    assert bestiary(game.campaign) == [("Ёж", 8), ("Лис", 9)]


def test_an_import_that_stops_halfway_leaves_the_library_untouched(game):
    def cancel_late(done, total):
        if done >= 400:
            raise Refusal(Reason.CANCELLED)

    with refused(Reason.CANCELLED):
        import_archive(
            game.campaign, archive("name,hp\n" + "".join(f"Rat {n},3\n" for n in range(600))), "skip", cancel_late
        )
    assert bestiary(game.campaign) == []


def test_everything_survives_export_and_import(cli, game, tmp_path):
    campaign, ids = game.campaign, add_examples(game.campaign, pay_out=True).ids
    campaign.open(ids["all_rules"]).do(cmd.ApplyResults())
    campaign.open(ids["skirmish"]).undo()
    campaign.open(ids["prepared"]).do(cmd.StartFight())
    campaign.encounters.update(ids["finished"], archived=True)
    campaign.do(Discard((("bestiary", next(iter(campaign.bestiary.all()))),), (game.id,)))
    game.put(DefaultRules(HouseRules(initiative_die=100)))
    cli("export", tmp_path / "all.json", "--file", campaign.path)
    for _ in range(2):
        cli("import", tmp_path / "all.json", "--file", tmp_path / "new.druzhina")
        with Campaign(tmp_path / "new.druzhina") as copy:
            assert (archive_of(copy), copy.listings()) == (archive_of(campaign), campaign.listings())
    with Campaign(tmp_path / "new.druzhina") as copy:
        copy.open(ids["all_rules"]).undo()
        assert (copy.party.all(), copy.stash().items) == ({}, ())


@pytest.mark.parametrize(("answer", "rounds"), [("ours", [2]), ("theirs", [1]), ("both", [2, 1])])
def test_one_encounter_is_exported_and_brought_back(game, tmp_path, answer, rounds):
    game.start(A=2, B=1)
    saved = archive_of(game.campaign, game.id)
    game.next(2)
    assert import_archive(game.campaign, saved).entry is None  # Ours only continues it.
    with Campaign(tmp_path / "other.druzhina") as other:
        (encounter,) = import_archive(other, saved).encounters
        other.open(encounter).do(cmd.NextTurn())
        saved = archive_of(other, encounter)
    (question,) = Comparison(game.campaign, saved).plan().questions
    import_archive(game.campaign, saved, answers={question.key: answer})
    assert [one.round for one in game.campaign.listings()] == rounds
    if answer != "ours":
        game.undo_import()
    assert [one.round for one in game.campaign.listings()] == [2]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda value: value.update(version=99), "newer Druzhina"),
        (lambda value: value["encounters"][0].update(entries=5), "damaged"),
        (lambda value: value["journal"][0]["lines"][0]["values"].update(max_health=0), "damaged"),
    ],
)
def test_a_spoilt_export_is_refused_whole(cli, game, tmp_path, spoil, cause):
    game.put(Creature("rat", Sheet("Rat", 3)))
    game.start(A=2, B=1)
    game.hurt("A", 1)
    game.next()
    game.session.undo()
    value = msgspec.json.decode(msgspec.json.encode(archive_of(game.campaign)))
    spoil(value)
    (tmp_path / "a.json").write_text(json.dumps(value))
    assert cause in cli("import", tmp_path / "a.json", fails=True)
    assert json.loads(cli("list", "--json")) == []


def test_the_import_command_gives_the_whole_of_a_gms_note(cli, tmp_path):
    (tmp_path / "a.txt").write_text(
        "Ghoul (zombie)\nMaster: Hag\nHP 9, Def 12, SP 2, parry +1, skill 4, armour 3\n2 claws +2 1d4\nFeast: heals 1d6\n"
        "Immune to poison, fear\nCarries: 3 bones"
    )
    (ghoul,) = json.loads(cli("import", tmp_path / "a.txt", "--dry-run", "--json"))["creatures"]
    expected = {"kind": "zombie", "master": "Hag", "stamina": 2, "trained": True, "parry": 1, "skill": 4, "armour": 3}
    expected |= {"inventory": {"bones": 3}, "ignores": ["poison"], "immune": ["frightened"], "routine": ["claws"] * 2}
    assert {key: ghoul[key] for key in expected} == expected
    assert [one["healing"] for one in ghoul["abilities"]] == [None, None, "1d6"]


def test_the_import_command(cli, tmp_path):
    source, campaign = tmp_path / "beasts.csv", tmp_path / "c.druzhina"
    source.write_bytes(ROWS.encode("cp1251"))
    printed = json.loads(cli("import", source, "--file", campaign, "--dry-run", "--json"))
    attacks = [{"name": "", "bonus": 0, "damage": "1d4+1"}]
    assert printed["creatures"][0] == {
        "name": "Ёж",
        "health": 8,
        "defence": 12,
        "initiative": 0,
        "level": 0.25,
        "xp": 0,
        "resources": {},
        "attacks": attacks,
        "abilities": [{**attacks[0], "kind": "attack", "skill": None, "difficulty": None, "healing": None}],
        **{"kind": "other", "trained": False, "inventory": {}, "ignores": [], "immune": [], "routine": []},
        **dict.fromkeys(("master", "stamina", "parry", "skill", "armour")),
    }
    assert any("Row 3, column “КД”" in problem for problem in printed["problems"])
    assert not campaign.exists()
    cli("import", source, "--file", campaign)
    cli("export", tmp_path / "out.csv", "--file", campaign)
    again = json.loads(cli("import", tmp_path / "out.csv", "--file", campaign, "--json"))
    assert (again["creatures"], len(again["problems"])) == (printed["creatures"], 2)
    assert "Skipped" in again["problems"][0]


def test_another_trackers_encounter_arrives_prepared(game):
    block = {"Name": "Orc", "HP": {"Value": 15}, "AC": {"Value": 13}}
    saved = {
        "Name": "Cave",
        "Combatants": [
            {"StatBlock": block, "Alias": "Grum", "CurrentHP": 4, "Hidden": True},
            {"StatBlock": {**block, "Player": "player"}},
        ],
    }
    (encounter,) = import_archive(game.campaign, archive(json.dumps({"SavedEncounters.a": saved})), "skip").encounters
    arrived = game.campaign.open(encounter).state.combatants.values()
    assert [(one.name, one.health, one.hidden, one.side) for one in arrived] == [
        ("Grum", 4, True, 2),
        ("Orc", 15, False, 1),
    ]


def test_pasted_rows_are_previewed_remapped_imported_and_undone(gm, game):
    gm.open().window.show_screen("bestiary")
    QApplication.clipboard().setText("Name\tVigour\nHedgehog\t7\nWolf\t99\n")
    gm.press("Ctrl+V")
    dialog = gm.window.findChild(ImportDialog)
    assert gm.cells("health", dialog.tables.creatures) == ["10", "10"]
    assert (dialog.duplicates.text(), dialog.on_duplicate.value) == ("Same names in the starter bestiary: 1", "replace")
    assert any("Vigour" in text for text in gm.cells("text", dialog.problems))
    dialog.mapping.rows.setData(dialog.mapping.rows.index(1, 2), "health")
    gm.click(dialog.import_button)
    assert (gm.window.shown, bestiary(game.campaign)[-2:]) == ("bestiary", [("Hedgehog", 7), ("Wolf", 99)])
    assert [(one.sheet.name, one.sheet.max_health) for one in gm.view.selected()] == [("Hedgehog", 7), ("Wolf", 99)]

    assert [one.sheet.max_health for one in game.campaign.bestiary.trashed().values()] == [11]
    assert "in the trash: 1" in gm.notice

    gm.window.commands.trigger("paste")
    again = gm.window.findChildren(ImportDialog)[-1]
    assert (again.duplicates.text(), again.on_duplicate.value) == ("Already in the campaign: 2", "skip")
    again.reject()
    gm.window.commands.trigger("undo_import")
    assert (len(gm.cells("name")), ("Wolf", 11) in bestiary(game.campaign)) == (50, True)
    assert 11 not in [one.sheet.max_health for one in game.campaign.bestiary.trashed().values()]


def test_a_dropped_file_opens_the_preview(gm, tmp_path):
    (tmp_path / "a.csv").write_text(ROWS, encoding="utf-16")
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(str(tmp_path / "a.csv"))])
    gm.open().window.dropEvent(
        QDropEvent(
            QPointF(), Qt.DropAction.CopyAction, dropped, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        )
    )
    dialog = gm.window.findChild(ImportDialog)
    assert gm.cells("name", dialog.tables.creatures) == ["Ёж", "Лис"]
    dialog.reject()


def test_an_unreadable_encounter_is_named_and_exported_as_text(game, tmp_path):
    game.new_encounter("Sound")
    game.campaign.database.connection.connection.execute("UPDATE journal SET entry = '{' WHERE encounter = 1")
    (omission,) = export(game.campaign, tmp_path / "all.json")
    assert "Ford" in word_refusal(omission)
    assert [one["set_aside"] for one in json.loads((tmp_path / "all.json").read_bytes())["encounters"]] == [
        ["{", "{"],
        [],
    ]


def test_an_encounter_named_like_a_starter_creature_is_not_replaced_by_default(gm, game, tmp_path):
    game.do(cmd.Describe("Wolf", ""))
    export(game.campaign, tmp_path / "one.json", game.id)
    gm.open().window.files.take_file(tmp_path / "one.json")
    dialog = gm.window.findChild(ImportDialog)
    assert dialog.on_duplicate.value == "skip"
    dialog.reject()


@pytest.mark.parametrize(("answer", "left"), [(None, 1), (0, 0)])
def test_undoing_the_import_of_an_encounter_asks_first(gm, game, monkeypatch, answer, left):
    import_archive(
        game.campaign,
        archive('{"SavedEncounters.a": {"Name": "Cave", "Combatants": [{"StatBlock": {"Name": "Orc"}}]}}'),
        "skip",
    )
    monkeypatch.setattr(messages, "choose", lambda *_: answer)
    gm.open().window.commands.trigger("undo_import")
    assert len(game.campaign.listings()) == 1 + left


def test_an_export_with_one_value_changed_arrives_up_to_its_last_good_step(cli, game, tmp_path):
    game.add("Asta")
    game.add("Bor", damage="1d4+2")
    (tmp_path / "a.json").write_bytes(msgspec.json.encode(archive_of(game.campaign)).replace(b"1d4+2", b"1f4+2"))
    assert "“Ford” is damaged after step 3" in cli("import", tmp_path / "a.json")
    assert json.loads(cli("list", "--json"))[0]["steps"] == 3


def previewed(gm, text):
    QApplication.clipboard().setText(text)
    gm.open().press("Ctrl+V")
    return gm.window.findChild(ImportDialog)


def read_as(dialog, column, field):
    dialog.mapping.rows.setData(dialog.mapping.rows.index(column, 2), field)


def test_another_header_row_is_detected_afresh_and_two_columns_may_be_damage(gm):
    dialog = previewed(gm, "Name,HP,AC,Level\nImp,4,12,1\nHP,Name,Damage,Tail\n9,Bat,1d4,1d6")
    dialog.header.pick(2)
    assert dialog.layouts[0].mapping == ("health", "name", "attack_damage", "notes")
    read_as(dialog, 3, "attack_damage")
    assert [one.damage for one in dialog.reading.sheets()[-1].abilities] == ["1d4", "1d6"]
    dialog.reject()


def test_a_table_with_unknown_headers_waits_to_be_mapped(gm, game):
    dialog = previewed(gm, "Ding;Stufe\nSeil;2\nSalz;3")
    assert not dialog.import_button.isEnabled()
    dialog.header.pick(0)
    dialog.kind.pick(True)
    read_as(dialog, 1, "level")
    assert (gm.cells("level", dialog.tables.items), dialog.tables.creatures.isVisible()) == (["2", "3"], False)
    gm.click(dialog.import_button)
    assert (gm.window.shown, [one.name for one in gm.view.selected()]) == ("items", ["Seil", "Salz"])


def test_a_folder_is_previewed_with_its_encounters(gm, tmp_path):
    (tmp_path / "vault").mkdir()
    (tmp_path / "vault/Imp.md").write_text("```statblock\nname: Imp\nac: 12\nhp: 4\ncr: 1\n```")
    (tmp_path / "vault/Cave.md").write_text("```encounter\nname: Cave\ncreatures:\n  - 3: Imp\n```")
    gm.open().window.files.take_file(tmp_path / "vault")
    dialog = gm.window.findChild(ImportDialog)
    assert gm.cells("name", dialog.tables.creatures) + gm.cells("cast", dialog.tables.encounters) == ["Imp", "Imp ×3"]
    dialog.reject()


def test_work_in_the_background_is_cancelled_while_it_is_stuck(gm, qtbot):
    release, went_on = Event(), []

    def work(progress):
        release.wait(20)
        progress(1, 2)
        went_on.append(True)

    timer = QTimer(interval=10)
    timer.timeout.connect(lambda: [one.cancel() for one in gm.window.findChildren(QProgressDialog) if one.isVisible()])
    timer.start()
    with refused(Reason.CANCELLED):
        in_background(gm.open().window, "", work)
    timer.stop()
    assert not gc.isenabled()
    release.set()
    qtbot.waitUntil(gc.isenabled)
    assert went_on == []


def test_a_pasted_hero_is_shown_as_new_then_as_updated(gm, game):
    fates = []
    for sheet in (character(), character(), character(level=4)):
        QApplication.clipboard().setText(json.dumps(exported(sheet)))
        (gm if gm.shell else gm.open()).window.commands.trigger("paste")
        dialog = gm.window.findChildren(ImportDialog)[-1]
        fates += gm.cells("fate", dialog.tables.heroes)
        gm.click(dialog.import_button)
    assert (fates, [one.sheet.level for one in game.campaign.party.all().values()]) == (
        ["new", "no change", "updated"],
        [4],
    )


def test_duplicates_are_marked_in_the_preview_and_named_when_skipped(gm, game, tmp_path):
    game.put(Creature("imp", Sheet("Imp", 3)))
    blocks = "".join(f"```statblock\nname: {name}\nac: 12\nhp: 4\ncr: 1\n```\n" for name in ("Imp", "Elk"))
    fights = "".join(f"```encounter\nname: {name}\ncreatures:\n  - 3: Imp\n```\n" for name in ("Ford", "Cave"))
    dialog = previewed(gm, blocks + fights)
    assert gm.cells("name", dialog.tables.creatures) == ["duplicate Imp", "Elk"]
    assert gm.cells("title", dialog.tables.encounters) == ["duplicate Ford", "Cave"]
    gm.click(dialog.import_button)
    assert gm.notice.startswith("Imported: 1 creature, 1 encounter. Skipped as duplicates: Imp, Ford.")


def test_many_problems_take_the_room_that_a_short_table_leaves(gm):
    dialog = previewed(gm, "Name,HP,AC,Level,Initiative,XP\n" + "Imp,x,x,x,x,x\n" * 2)
    assert dialog.problems.height() > dialog.tables.height()
    dialog.reject()


def test_a_heros_xp_and_coins_are_previewed_and_the_news_names_her(gm):
    gm.open()
    for xp, news in (("900", "Now in the party: Ярина. File"), ("950", "Updated in the party: Ярина (+50 XP). File")):
        QApplication.clipboard().setText(json.dumps(character(xp=xp)))
        gm.press("Ctrl+V")
        [dialog] = [one for one in gm.window.findChildren(ImportDialog) if one.isVisible()]
        assert [gm.cells(key, dialog.tables.heroes) for key in ("earned_xp", "items")] == [[xp], ["gp ×15"]]
        gm.click(dialog.import_button)
        assert gm.notice.startswith(news)
        gm.settle()


def test_the_news_names_the_conditions_that_came_along(gm):
    gaze = "The target must succeed on a DC 12 Constitution saving throw or be petrified for 1 minute."
    dialog = previewed(gm, f"Name,HP,AC,Actions\nImp,4,12,Gaze. {gaze}\nElk,9,10,\n")
    dialog.place.pick("bestiary")
    gm.click(dialog.import_button)
    assert "New conditions in the campaign: petrified." in gm.notice
