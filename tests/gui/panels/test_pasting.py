import pytest
from PySide6.QtWidgets import QApplication

from druzhina_core.model import commands as cmd
from druzhina_core.model.sheet import Sheet
from druzhina_core.rules.roster.members import new_member
from druzhina_gui.panels.import_dialog import ImportDialog
from druzhina_gui.panels.pasting.panel import PastePanel
from druzhina_gui.reports.chronicle import chronicle_report
from druzhina_gui.reports.text import to_text
from playing import FOES, HEROES

BOG = """Болотник
Класс Доспеха 13
Хиты 22
Опасность 1/2 (100 опыта)
Действия
Коготь. Рукопашная атака оружием: +4 к попаданию, досягаемость 5 фт. Попадание: 6 (1к8 + 2) рубящего урона.
"""
WOLF = "Wolf\nArmor Class 12\nHit Points 40\nChallenge 1 (200 XP)\n"


@pytest.fixture
def fight(gm, game):
    game.start(Asta=15, Orc=5)
    game.use_app_dice()
    game.do(cmd.EditSide(FOES, {"ask_rolls": False}))
    return gm.open()


def paste(gm, text):
    QApplication.clipboard().setText(text)
    gm.press("Ctrl+V")
    return panel_of(gm)


def panel_of(gm):
    return next((one for one in gm.window.findChildren(PastePanel) if one.isVisible()), None)


def kept(game, name):
    return [one.sheet.max_health for one in game.campaign.bestiary.all().values() if one.sheet.name == name]


@pytest.mark.parametrize("russian_layout", [False, True])
def test_two_keys_bring_a_stat_block_into_the_fight_and_one_takes_it_back(fight, game, russian_layout):
    fight.russian_layout, before = russian_layout, game.state
    panel = paste(fight, BOG)
    assert (panel.source.toPlainText(), QApplication.activeModalWidget()) == (BOG, None)
    assert "1d8" in panel.block.text()
    fight.press("Return")
    added = game["Болотник"]
    assert (fight.presses, added.side, added.sheet.defence, added.health) == (2, FOES, 13, 22)
    assert ("Болотник" in game.order, game.actor, kept(game, "Болотник")) == (True, "Asta", [])
    assert (panel_of(fight), QApplication.focusWidget()) == (None, fight.view)
    fight.press("Ctrl+Z")
    assert game.state == before


def test_escape_cancels_and_letters_are_no_commands_meanwhile(fight, game):
    head = game.session.head
    paste(fight, BOG).add_button.setFocus()
    fight.press("N", "D", "Esc")
    assert (panel_of(fight), game.session.head, fight.window.strip.form) == (None, head, None)


def test_count_side_and_keeping_are_chosen_for_each_block(fight, game):
    panel = paste(fight, f"{BOG}\n{WOLF}")
    fight.press("PgDown")
    assert (panel.title.text(), panel.place.text()) == ("Wolf", "2 / 2")
    panel.side.pick(HEROES)
    fight.type("\n12\n")  # The players roll their own initiative.
    panel.side.pick(FOES)
    panel.keep.setChecked(True)
    fight.type("2\n")
    assert [(one.name, one.side) for one in game.state.combatants.values()][2:] == [
        ("Wolf", HEROES),
        ("Болотник 1", FOES),
        ("Болотник 2", FOES),
    ]
    assert (kept(game, "Болотник"), kept(game, "Wolf"), panel_of(fight)) == ([22], [11], None)


def test_all_the_blocks_that_are_left_go_to_the_preview_as_corrected(fight):
    panel = paste(fight, f"{BOG}\n{WOLF}")
    panel.source.setPlainText(BOG.replace("22", "30"))
    fight.click(panel.all)
    dialog = fight.window.findChild(ImportDialog)
    assert (fight.cells("health", dialog.tables.creatures), panel_of(fight)) == (["30", "40"], None)
    dialog.reject()


def test_a_doubt_is_marked_and_a_correction_is_read_again(fight, game):
    panel = paste(fight, BOG.replace("Хиты 22", "Хиты 0"))
    assert panel.block.text().startswith("! ")
    assert [one.cursor.selectedText() for one in panel.source.extraSelections()] == ["0"]
    panel.source.setFocus()
    panel.source.setPlainText("Just a remark.")
    fight.press("Ctrl+Return")
    assert (len(game.state.combatants), panel.add_button.isEnabled()) == (2, False)
    panel.source.setPlainText(BOG.replace("22", "30"))
    fight.press("Ctrl+Return")
    assert game["Болотник"].health == 30


def test_in_the_bestiary_it_replaces_only_a_starter_unasked_and_is_undone(gm, game):
    gm.open().window.show_screen("items")
    paste(gm, WOLF)
    gm.press("Return")
    assert (gm.window.shown, kept(game, "Wolf"), gm.view.selected()[0].sheet.max_health) == ("bestiary", [40], 40)
    paste(gm, WOLF.replace("40", "41"))
    gm.press("Return")
    assert kept(game, "Wolf") == [40, 41]
    gm.press("Ctrl+Z", "Ctrl+Z")
    assert kept(game, "Wolf") == [11]


def test_a_field_takes_one_line_and_leaves_a_stat_block_to_the_window(gm):
    name = gm.open().window.strip.add_form.name
    name.setFocus()
    assert (paste(gm, "Hob"), name.text()) == (None, "Hob")
    name.clear()
    assert paste(gm, BOG).title.text() == "Болотник"


def test_junk_is_refused_with_what_to_do(fight):
    assert paste(fight, "We came to the river.\nThe bridge was gone, so we made camp.") is None
    assert "Paste a whole stat block" in fight.notice
    assert fight.window.findChild(ImportDialog) is None


def test_arrows_and_page_keys_scroll_a_long_block_and_enter_still_adds_it(gm, game):
    gm.open().window.show_screen("bestiary")
    panel = paste(gm, BOG + "".join(BOG.splitlines()[-1].replace("Коготь", f"Лапа {n}") + "\n" for n in range(30)))
    bar = panel.area.verticalScrollBar()
    gm.press("Down", "Right")
    step = bar.value()
    gm.press("PgDown")
    assert 0 < step < bar.value()
    gm.press("Return")
    assert kept(game, "Болотник") == [22]


def test_a_block_whose_question_is_open_is_not_overwritten_and_returns_when_cancelled(fight, game):
    panel = paste(fight, f"{BOG}\n{WOLF}")
    panel.side.pick(HEROES)
    fight.press("Return")
    fight.click(panel.add_button)
    assert (fight.window.desk.pending.command.sheet.name, panel.title.text()) == ("Болотник", "Wolf")
    fight.press("Esc")
    assert (panel.title.text(), panel.place.text(), len(game.state.combatants)) == ("Болотник", "1 / 2", 2)


def test_the_preview_says_what_is_rolled_and_names_marked_abilities_once(fight):
    vague = "".join(f"{name}. Цель получает 2к6 потом, Сл зависит от луны.\n" for name in ("Вой", "Стон"))
    panel = paste(fight, BOG.replace("22", "22 (4к8 + 4)") + vague)
    fight.type("2")
    text = panel.block.text()
    assert (text.count("! "), "go by the text: Вой, Стон." in text, "each rolls 4d8+4" in text) == (1, True, True)
    assert "file" not in paste(fight, "Imp\nAC 12\nHP 4").block.text()


def test_the_new_row_is_not_hidden_by_the_notice(gm):
    gm.open().window.show_screen("bestiary")
    gm.window.resize(1366, 700)
    paste(gm, BOG)
    gm.press("Return")
    assert gm.notice == "Now in the bestiary: Болотник."
    view = gm.view
    assert view.viewport().rect().contains(view.visualRect(view.rows.index(view.rows.rowCount() - 1, 0)))


@pytest.mark.parametrize("hero", [True, False])
def test_on_the_players_side_it_is_a_hero_unless_unticked(gm, game, hero):
    panel = paste(gm.open(), BOG)
    assert not panel.hero.isVisible()
    panel.side.pick(HEROES)
    assert (panel.hero.isVisible(), panel.hero.isChecked()) == (True, True)
    if not hero:
        panel.hero.click()
    panel.keep.click()
    gm.press("Return")
    sheet = game["Болотник"].sheet
    assert (sheet.kind, sheet.trained, sheet.xp_value) == (("hero", True, 0) if hero else ("other", False, 100))
    assert [one.sheet.kind for one in game.campaign.bestiary.all().values() if one.sheet.name == "Болотник"] == [
        "other"
    ]


def test_on_the_partys_page_it_joins_the_party_and_may_replace_its_namesake(gm, game):
    gm.open().window.show_screen("party")
    assert "!" not in paste(gm, BOG.replace(" (100 опыта)", "")).block.text()
    gm.press("Return")
    [(key, member)] = game.campaign.party.all().items()
    assert (gm.window.shown, gm.notice, member.sheet.kind) == ("party", "Now in the party: Болотник.", "hero")
    paste(gm, BOG.replace("22", "30")).replaces.click()
    gm.press("Return")
    assert {key: one.sheet.max_health for key, one in game.campaign.party.all().items()} == {key: 30}
    gm.press("Ctrl+Z", "Ctrl+Z")
    assert (game.campaign.party.all(), kept(game, "Болотник")) == ({}, [])


@pytest.mark.parametrize(("count", "flip", "rolled"), [("", 0, False), ("", 1, True), ("2", 0, True), ("2", 1, False)])
def test_one_creature_has_its_printed_health_and_copies_roll(gm, game, count, flip, rolled):
    game.use_app_dice()
    game.do(cmd.EditSide(FOES, {"ask_rolls": False}))
    panel = paste(gm.open(), BOG.replace("22", "68 (2к4 + 4)"))
    gm.type(count)
    if flip:
        panel.rolls.click()
    assert ("each rolls" in panel.block.text()) == rolled
    gm.press("Return")
    assert {one.health == 68 for one in game.state.members(FOES)} == {not rolled}


@pytest.mark.parametrize(("health", "after"), [(0, (0, "dying")), (7, (7, "active")), (20, (40, "active"))])
def test_replacing_a_member_neither_heals_them_nor_resets_their_battle_dice(gm, game, health, after):
    game.put(new_member("wolf", Sheet("Wolf", 20, skill=8, armour=2, defence=1), health))
    gm.open().window.show_screen("party")
    paste(gm, WOLF).replaces.click()
    gm.press("Return")
    member = game.member("Wolf")
    assert (member.sheet.max_health, member.vitals.health, member.vitals.status) == (40, *after)
    assert (member.sheet.skill, member.sheet.armour, member.sheet.defence > 1) == (8, 2, True)


def test_heroes_pasted_in_show_their_things_and_join_in_one_line(gm, game):
    game.win("Asta")
    gm.open().window.show_screen("party")
    panel = paste(gm, "Ilse, hp 9, AC 12, sword +3 1d8, items: 30 gold, rope\nJan, hp 8, AC 11, bow +3 1d6")
    assert "Items: gold ×30, rope" in panel.block.text()
    gm.click(panel.add_button)
    gm.click(panel.add_button)
    assert "New in the party: Ilse, Jan" in to_text(chronicle_report(game.campaign))
    assert "Ilse and Jan join the party." in to_text(chronicle_report(game.campaign, for_players=True))
