"""A party as GMs write it down comes in whole: names, levels, XP, damage, training and things."""

import pytest
from PySide6.QtWidgets import QApplication

from druzhina_core.importers.prose.text_blocks import read_blocks
from druzhina_gui.narration.pieces import plain
from druzhina_gui.panels.import_dialog import ImportDialog
from druzhina_gui.panels.pasting.panel import PastePanel

NOTES = """The party

Brenna - level 2 fighter (Tom)
HP 22, AC 17, stamina 3, parry +4, XP 340
Battleaxe +5, 1d8+3
Gear: shield, 12 gp

Fenwick, halfling rogue 3
hp 13/16, ac 14
sling +5 1d4+3

Ilyas the Grey (Wizard 2)
HP: 12, AC: 12, 410 xp, untrained
Burning Hands: 3d6 fire, 15 ft cone, DC 13 Dex save for half, 2/day
"""
WHOLE = {"Brenna": (2, 22, 340, True), "Fenwick": (3, 13, 0, True), "Ilyas the Grey": (2, 12, 410, False)}


def shown(gm):
    return next(one for kind in (PastePanel, ImportDialog) for one in gm.window.findChildren(kind) if one.isVisible())


def paste(gm, text, page="party"):
    gm.open().window.show_screen(page)
    QApplication.clipboard().setText(text)
    gm.window.commands.trigger("paste")
    return shown(gm)


def party(game):
    members = game.campaign.party.all().values()
    return {one.sheet.name: (one.sheet.level, one.vitals.health, one.earned_xp, one.sheet.trained) for one in members}


def test_one_by_one_they_keep_their_xp_damage_and_training(gm, game):
    panel = paste(gm, NOTES)
    for _ in WHOLE:
        panel.accept()
    assert party(game) == WHOLE


def test_all_at_once_gives_the_same_party_and_no_remark(gm, game):
    gm.click(paste(gm, NOTES).all)
    dialog = shown(gm)
    assert dialog.problems.rows.rows == []
    gm.click(dialog.import_button)
    assert party(game) == WHOLE
    hands = game.member("Ilyas the Grey").sheet.abilities[0]
    assert (hands.aim, hands.resolve, hands.difficulty, hands.on_pass) == ("several", "check", 13, "half")


def test_the_preview_shows_all_that_was_read(gm):
    panel = paste(gm, NOTES)
    lines = [plain(one.line) for one in panel.block.blocks]
    assert (lines[0], lines[-1]) == ("Health 22 · initiative +0 · SP 3 · XP 340 · hero", "Items: shield, gp ×12")
    gm.click(panel.forth)
    assert plain(panel.block.blocks[0].line).startswith("Health 13/16 ")
    assert panel.source.extraSelections() == []


@pytest.mark.parametrize(
    ("text", "page", "lands"),
    [
        (NOTES, "chronicle", "party"),
        (NOTES, "bestiary", "bestiary"),
        ("Mara (hero), hp 9, ac 12", "chronicle", "party"),
        ("Отряд гоблинов\n\nГоблин, хп 7, защита 12", "chronicle", "bestiary"),
    ],
)
def test_a_paste_with_no_place_of_its_own_takes_heroes_to_the_party(gm, text, page, lands):
    paste(gm, text, page)
    assert gm.window.shown == lands


def test_elsewhere_the_preview_says_that_the_damage_is_dropped(gm):
    panel = paste(gm, "Troll, hp 13/16, ac 14, level 2, XP 50, claw +3 1d6", "bestiary")
    assert plain(panel.block.blocks[0].line) == "! hp: “13/16” is taken as full health, 16."


def test_a_tables_xp_is_earned(gm, game):
    gm.click(paste(gm, "Name\tLevel\tHealth\tXP\nIlya\t3\t30\t950\nMara\t2\t18\t\n").import_button)
    assert [one[2] for one in party(game).values()] == [950, 0]


def test_the_worth_of_a_monster_is_not_earned(gm, game):
    paste(gm, "Ogre, hp 59, ac 11, CR 2, XP 450, club +6 2d8+4").accept()
    assert game.member("Ogre").earned_xp == 0


@pytest.mark.parametrize(
    ("head", "name", "level", "notes"),
    [
        ("Ратибор — воин 3 ур., играет Саша", "Ратибор", 3, "воин\nиграет Саша"),
        ("Велеслава, жрица, 3 уровень", "Велеслава", 3, "жрица"),
        ("Шнырь (плут 3)", "Шнырь", 3, "плут"),
        ("Тари — эльф-следопыт 4", "Тари", 4, "эльф-следопыт"),
        ("Maud (cleric, lvl 2)", "Maud", 2, "cleric"),
        ("Goblin warrior 2", "Goblin warrior 2", 1, ""),
        ("Гоблин (маг)", "Гоблин (маг)", 1, ""),
    ],
)
def test_a_class_beside_the_name_is_no_part_of_it_and_no_doubt(head, name, level, notes):
    found = read_blocks(f"{head}\nhp 20, ac 14\nknife +3 1d4")
    assert [(one.name, one.level, one.notes) for one in found.creatures] == [(name, level, notes)]
    assert [one for one in found.problems if one.field == "notes"] == []
