import json

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from druzhina_core.campaign.changes import Edit
from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Wound
from druzhina_core.model.sheet import Sheet
from druzhina_core.rules.roster.members import new_member
from druzhina_gui import i18n
from druzhina_gui.examples.install import add_examples
from druzhina_gui.screens.battle.bodyguards import ADD, GuardChip
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.widgets.labels import LineLabel
from druzhina_gui.widgets.painting import is_cut
from druzhina_gui.widgets.rows.painter import text_area
from druzhina_gui.window.actions.help import Help
from playing import HEROES, OURS, THEIRS


@pytest.fixture
def panel(gm, battle):
    return gm.open()


def set_conduct(gm, text):
    gm.click_cell(gm.view, 0, "conduct")
    gm.pick(text)


def chips(gm, row=0):
    return [one for one in gm.view.rows.cell(row, gm.view.rows.column_of("guards")) if isinstance(one, GuardChip)]


def click_chip(gm, chip, row=0):
    cell = gm.view.visualRect(gm.view.rows.index(row, gm.view.rows.column_of("guards")))
    points = (QPoint(x, y) for y in (cell.top() + 8, cell.bottom() - 8) for x in range(cell.left(), cell.right(), 8))
    at = next(at for at in points if gm.view.chip_at(at) == chip)
    QTest.mouseClick(gm.view.viewport(), Qt.MouseButton.LeftButton, pos=at)
    gm.settle()


def cut_cells(view):
    return [
        view.rows.index(row, at).data()
        for row in range(view.rows.rowCount())
        for at, column in enumerate(view.rows.columns)
        if not view.isColumnHidden(at)
        and is_cut(
            view.rows.cell(row, at),
            text_area(view.visualRect(view.rows.index(row, at))).width(),
            most_rows=1 + column.wraps,
        )
    ]


def test_worked_example_front_line(panel):
    panel.type("1123445\n")
    assert "3 − 2 = 1 success; 1 of the ones cancelled, 1 wound" in panel.strip
    assert panel.cells("result") == ["success\n1 wound"]


def test_worked_example_insane_heroism(panel, game):
    panel.desk.edit(game.ids("Gotem"), skill=9)
    set_conduct(panel, "insane heroism")
    panel.type("1145666\n")
    assert "+4d to the army, 2 wounds" in panel.strip
    assert "+4d for heroism" in panel.window.screen_shown.banner.cards[0].strength.text()


def test_worked_example_sir_gotem_with_a_restart_between_the_wounds(panel, game):
    panel.press("K")
    assert "7 + 2 spirit − 2 enemy squads − 2 heroism = 5d" in panel.strip
    panel.type("11335\n")
    assert "Armour 7 against 3 → 6d at 4+, wound up to 4" in panel.strip
    assert panel.cells("result") == ["failure\n2 wounds"]
    panel.type("456666\n")
    assert "1 leg, 2 arm, 3–5 torso, 6 head" in panel.strip
    panel.type("6\n")
    panel.restart()
    assert panel.window.strip.asking.title.text() == "Gotem: wound 2 of 2"
    panel.type("444123\n2\n")
    assert (game["Gotem"].wounds, game["Gotem"].status) == ((Wound(4, "head"), Wound(3, "arm")), "dying")
    panel.press("Alt+2")
    assert (panel.cells("state"), panel.cells("name")) == (["dying"], ["Gotem\nwounds: head 4, arm 3"])


def test_the_wrong_number_of_dice_is_explained(panel):
    panel.type("11335\n")
    assert panel.notice == "Wrong number of dice: 5 typed, 7 needed."


def test_bodyguards_from_adding_to_their_fates(panel, game):
    panel.type("gTim; Fang; Zhdan\tsquire\n")
    panel.type("1122222\n")
    presses = panel.presses
    panel.type("22")
    assert (panel.presses - presses, panel.window.screen_shown.card.lines()[-2:]) == (
        2,
        ["This turn → Fang", "→ Zhdan"],
    )
    assert [chip.struck for chip in chips(panel)] == [False, True, True]
    panel.window.commands.trigger("end_battle")
    panel.type("\n4\n6\n")
    assert panel.cells("guards") == ["Tim Fang: wound 4 Zhdan: dead +"]
    assert game.state.stage == "finished"


def test_the_checkbox_switches_bodyguards_off(panel, game):
    panel.type("gTim\n1222222\n")
    panel.click(panel.window.screen_shown.rule_on)
    assert ("Armour 7" in panel.strip, panel.view.isColumnHidden(panel.view.rows.column_of("guards"))) == (True, True)


def test_dice_are_called_in_any_order_and_earlier_turns_stay_readable(gm, battle):
    battle.add("Bor", HEROES, skill=4)
    gm.open()
    gm.press("Down")
    gm.type("66\n2222222\n66622\n22222\n")
    screen = gm.window.screen_shown
    assert (gm.cells("result"), screen.banner.balance.tally) == (["failure", "success"], "1 : 0")
    gm.press("N")
    assert [cell.split()[0] for cell in gm.cells("faces")] == ["pass", "pass"]
    gm.click(screen.turn)
    gm.pick("turn 1")
    assert gm.cells("result") == ["failure", "success"]


def test_an_army_is_edited_and_derived_values_can_be_typed_over(panel, game):
    screen = panel.window.screen_shown
    panel.click(screen.banner.cards[1])
    piercing = panel.window.screen_shown.army_panel.inputs["piercing"].widget
    assert piercing.placeholderText() == "2"
    piercing.setFocus()
    panel.type("5\n")
    assert screen.banner.cards[1].details.text() == "squads of 7: −2d · piercing 5 + 1 = 6"
    assert panel.view.hasFocus()
    piercing.setFocus()
    piercing.selectAll()
    panel.press("Del", "Return")
    assert (game.state.battle.armies[THEIRS].piercing, game.state.battle.armies[OURS].piercing) == (None, None)


def test_a_battle_from_nothing(gm, game):
    game.add("Asta", HEROES)
    game.use_app_dice()
    gm.open()
    gm.press("Alt+3", "Return", "N", "R")
    assert list(game.state.battle.turns[0].rolls) == list(game.ids("Asta"))
    gm.desk.do(cmd.SetRules({"mass_battle": False}))
    assert (gm.window.shown, gm.window.header.tabs.isTabVisible(2)) == ("fight", False)


@pytest.mark.parametrize("language", ["ru", "en"])
def test_six_heroes_and_ten_bodyguards_fit_without_scrolling(gm, game, language):
    i18n.set_language(language)
    game.id = add_examples(game.campaign).ids["battle"]
    gm.open()
    view = gm.view
    assert (len(gm.cells("name")), sum(len(chips(gm, row)) for row in range(6)), gm.window.width()) == (6, 10, 1366)
    assert (view.horizontalScrollBar().maximum(), view.verticalScrollBar().maximum(), cut_cells(view)) == (0, 0, [])


def test_large_russian_text_keeps_labels_whole_and_three_heroes_in_view(gm, game):
    i18n.set_language("ru")
    game.id = add_examples(game.campaign).ids["battle"]
    gm.open().shell.restyle(zoom=150)
    gm.settle()
    gm.window.resize(1366, 700)
    gm.settle()
    view, screen = gm.view, gm.window.screen_shown
    assert (gm.window.width(), gm.window.height(), view.horizontalScrollBar().maximum()) == (1366, 700, 0)
    assert view.viewport().height() // view.rowHeight(0) >= 3
    labels = [*screen.findChildren(LineLabel), *screen.findChildren(Button), *screen.card.findChildren(LineLabel)]
    assert (cut_cells(view), [one.text() for one in labels if one.isVisible() and one.is_cut()]) == ([], [])
    assert all(card.name.width() == card.name.maximumWidth() for card in screen.banner.cards)
    gm.click(screen.more)
    gm.pick("Телохранители")
    assert not gm.desk.state.rules.bodyguards


def test_each_of_ten_bodyguards_has_a_chip_that_takes_the_wound_at_a_click(gm, battle):
    battle.do(cmd.AddBodyguards(battle["Gotem"].id, ("Guard",), count=10))
    gm.open().type("1222222\n")
    assert (len(chips(gm)), cut_cells(gm.view)) == (10, [])
    click_chip(gm, chips(gm)[8])
    assert [guard.name for guard in battle["Gotem"].bodyguards if guard.hit_in_turn] == ["Guard 9"]


def test_a_bodyguard_is_renamed_moved_and_removed_from_the_row_by_keys_or_mouse(panel, game):
    panel.desk.do(cmd.Add(Sheet("Asta", 20, skill=5, armour=5), HEROES))
    panel.desk.do(cmd.AddBodyguards(game["Gotem"].id, ("Tim",)))
    panel.view.setFocus()
    panel.view.setCurrentIndex(panel.view.rows.index(0, panel.view.rows.column_of("guards")))
    panel.press("Space")
    panel.pick("Tim: on guard")
    panel.pick("Rename")
    panel.type("Tom\tsquire\ta\n")
    assert (panel.cells("guards"), game["Asta"].bodyguards[0].role) == (["+", "Tom +"], "squire")
    click_chip(panel, chips(panel, 1)[0], 1)
    panel.pick("Remove")
    assert game["Asta"].bodyguards == ()


def test_b4_a_skipped_fate_leaves_the_row_to_the_next_bodyguard(panel, game):
    panel.type("gTim; Fang\n1122222\n11")
    panel.desk.do(cmd.EndBattle(None))
    panel.press("Down")
    panel.type("5\n2\n")
    assert [guard.fate for guard in game["Gotem"].bodyguards] == [2, 5]


def test_all_whom_one_action_wounds_or_fells_are_marked_until_the_next(gm, field):
    gm.open()
    rolls = {"Asta": "11223", "Bor": "12223", "Vera": "22334", "Gotem": "11223"}
    gm.desk.edit(field.ids(*rolls), skill=5, bonuses=())
    gm.desk.play(
        lambda _: field.do(cmd.RollInBattle(), *rolls.values(), *("666666", 2) * 2, "611111", 2, *("666666", 2) * 2)
    )
    assert gm.cells("name") == ["Asta\nfalls!", "Bor\na new wound", "Vera", "Gotem\nfalls!"]
    assert (gm.cells("faces")[0], gm.cells("pool")[0]) == ("dying", "")
    gm.press("N")
    assert (gm.cells("name"), gm.cells("faces")[3]) == (list(rolls), "dying")


def test_the_card_shows_the_working_of_the_pool(panel):
    panel.press("K")
    card = panel.window.screen_shown.card
    assert (card.isVisible(), card.armour.text()) == (True, "armour 7 against piercing 3")
    assert card.lines()[:5] == ["Skill 7d", "Spirit +2d", "Enemy squads −2d", "Heroism −2d", "Pool 5d"]
    panel.window.show_screen("prep")
    assert not card.isVisible()


def test_a_third_army_stands_with_its_allies_and_opens_at_a_click(panel, game):
    panel.desk.do(cmd.AddArmies((HEROES,)))
    screen, third = panel.window.screen_shown, max(game.state.battle.armies)
    assert ([card.army for card in screen.banner.cards], screen.banner.balance.tally) == (
        [OURS, third, THEIRS],
        "0 : 0 : 0",
    )
    panel.click(screen.banner.cards[1])
    assert screen.army_panel.army == third


def test_a_whole_battle_is_run_with_no_key(gm, game):
    def press(caption):
        gm.click(
            next(one for one in gm.window.findChildren(Button)[::-1] if one.isVisible() and one.caption == caption)
        )

    game.add("Asta", HEROES, kind="hero", skill=5, armour=5)
    game.use_app_dice()
    gm.open().window.show_screen("battle")
    press("Raise the armies")
    click_chip(gm, ADD)
    gm.click(gm.window.strip.form.submit_button)
    set_conduct(gm, "rear")
    click_chip(gm, chips(gm)[0])
    gm.pick("Took a wound")
    press("Start the battle")
    gm.view.customContextMenuRequested.emit(gm.view.visualRect(gm.view.rows.index(0, 0)).center())
    gm.pick("Roll")
    press("Roll for all")
    press("End")
    gm.click(gm.window.strip.form.submit_button)
    click_chip(gm, chips(gm)[0])
    gm.pick("3:")
    (turn,) = game.state.battle.turns
    assert ([roll.conduct for roll in turn.rolls.values()], len(turn.armies)) == (["rear"], 2)
    assert (game["Asta"].bodyguards[0].fate, game.state.stage, gm.presses) == (3, "finished", 0)


def test_m1_the_next_conduct_answers_the_warning_of_a_tiny_pool(panel, game):
    panel.desk.edit(game.ids("Gotem"), skill=4, conduct="insane")
    assert "so few dice" in panel.strip
    panel.press("K")
    assert "= 4d" in panel.strip


def test_m12_losses_and_wounds_show_in_the_arithmetic_and_a_rout_proposes_the_outcome(panel, game):
    screen = panel.window.screen_shown
    panel.desk.do(cmd.SetRules({"army_loss": 3, "wound_penalty": 2}))
    panel.desk.edit(game.ids("Gotem"), wounds=(Wound(3),))
    assert "− 1 wounds, house rule" in panel.strip
    panel.type("222222\n66666\n22222\n")
    assert "Foes: losses (house rule), Strength 5 − 3 = 2d." in panel.log
    panel.type("n222222\n66666\n")
    assert ("5 − 3 losses, house rule = 2d" in panel.strip, screen.banner.cards[1].strength.text()) == (
        True,
        "Strength 2d (5 − 3)",
    )
    panel.type("22\n")
    assert panel.window.strip.page.title.text() == "Routed: Foes. Declare the winner: Heroes?"
    panel.type("\n\n")
    assert game.state.battle.outcome.winner == OURS


def test_b1_a_member_is_linked_as_a_bodyguard_on_the_party_page(gm, game):
    game.put(new_member("bor", Sheet("Bor", 9)), new_member("tim", Sheet("Tim", 9)))
    screen = gm.open().window.screens.all["party"].show()
    screen.open_editor("bor")
    gm.click(screen.retainers.from_party)
    gm.pick("Tim")
    assert gm.cells("state") == ["bodyguards: Tim", "guards: Bor"]
    gm.desk.change(Edit("party", "tim", {"name": "Timofey", "status": "dead"}))
    assert gm.cells("state") == ["bodyguards: Timofey (dead)", "dead"]
    gm.click(screen.retainers.lines[0].remove)
    assert game.member("Bor").vitals.bodyguards == ()


@pytest.mark.parametrize("typed", ["3d", "3К"])
@pytest.mark.parametrize(("language", "read"), [("en", "3d"), ("ru", "3К")])
def test_a_pool_is_typed_in_either_spelling_and_read_in_the_readers(gm, cli, typed, language, read):
    assert cli("roll", typed, "--dice", "1,4,6", "--lang", language).startswith(f"{read}: 1 4 6")
    assert json.loads(cli("roll", typed, "--dice", "1,4,6", "--json")) == {"dice": [1, 4, 6], "successes": 1, "ones": 1}
    i18n.set_language(language)
    tray = gm.open().window.side_panel.tray
    tray.take_focus()
    gm.type(f"{typed}\n")
    assert (len(tray.result.faces), tray.reading.text().split()[0]) == (3, read)


def test_ones_are_cancelled_only_by_the_successes_that_they_leave(panel, game):
    panel.desk.edit(game.ids("Gotem"), skill=8)
    panel.type("11122334\n")
    assert "0 successes; failure, 3 wounds" in panel.strip


def test_the_folded_log_has_a_line_for_each_character(gm, field):
    rolls = {"Asta": "11223", "Bor": "14456", "Vera": "22334", "Gotem": "22233"}
    field.do(cmd.Edit(field.ids(*rolls), {"skill": 5, "bonuses": ()}))
    field.do(cmd.RollInBattle(), *rolls.values(), "111666", 6, "666666", 2)
    gm.log_arithmetic = False
    assert [line.removesuffix(" ▸") for line in gm.open().log.splitlines()[-4:]] == [
        "Asta: failure, 2 wounds: severe wound to the head (3); critical wound to the arm (4). Dying.",
        "Bor: success, no wounds.",
        "Vera: success, no wounds.",
        "Gotem: failure, no wounds.",
    ]


def test_a_lost_battle_says_so_and_leads_back_to_the_battle(panel, game):
    panel.desk.do(cmd.EndBattle(THEIRS, ends_encounter=True))
    panel.window.show_screen("results")
    idle = panel.window.strip.idle
    assert idle.news.text().startswith("The battle is lost. Victory: ")
    assert "resume" not in idle.buttons.buttons
    panel.click(idle.buttons.buttons["back_to_battle"])
    assert (panel.window.shown, game.state.ending) == ("battle", None)


@pytest.mark.parametrize(("tab", "topic"), [("battle", "THE BATTLE ROLL"), ("results", "XP AND LOOT")])
def test_f1_opens_at_the_rules_of_the_tab(panel, tab, topic):
    panel.press("Escape")
    panel.window.show_screen(tab)
    panel.press("F1")
    dialog = panel.window.findChild(Help)
    assert dialog.cards[0].findChild(QLabel).text() == topic
    dialog.close()


def test_a_duellist_is_marked_and_the_battle_does_not_wait_for_him(gm, field):
    field.do(cmd.StartDuel(field.ids("Bor", "Chief")), 15, 5)
    field.do(cmd.RollInBattle(), "22334", "skip", "22334", "22334", "44444", "22222")
    gm.open().window.show_screen("battle")
    assert (gm.cells("faces")[1], gm.cells("name")[1]) == ("has had a turn in the fight", "Bor\nin a duel")
    assert gm.window.screen_shown.resting().default == "next"


def test_a_hero_without_numbers_is_asked_for_them_and_the_strip_announces_who_fell(panel, game):
    panel.desk.do(cmd.Add(Sheet("Asta", 20), HEROES))
    assert panel.cells("faces")[1] == "no skill or armour"
    panel.type("1122222\n456666\n6\n456666\n6\n")
    assert "−2d to each pool, piercing 3. Armour → the worst wound: 0+ → 5, 7+ → 4" in panel.strip
    panel.type("7 8")
    assert "Asta: 5d, wound up to 3, falls" in panel.strip
    panel.type("\n")
    assert "Gotem: dying" in panel.window.strip.asking.title.text()


def row_menu_of(gm, row=0):
    gm.click_cell(gm.view, row, "name")
    gm.view.customContextMenuRequested.emit(gm.view.visualRect(gm.view.rows.index(row, 0)).center())
    return [item.text() for item in QApplication.activePopupWidget().actions() if item.text()]


def test_a_heros_menu_has_what_any_row_has_and_no_conduct_once_the_battle_is_over(panel, game):
    panel.desk.edit(game.ids("Gotem"), hidden=True)
    offered = row_menu_of(panel)
    assert ("Conduct…" in offered, len(offered)) == (True, len(set(offered)))
    panel.pick("Show to the players")
    assert not game["Gotem"].hidden
    panel.desk.do(cmd.EndBattle(OURS, "", False))
    assert "Conduct…" not in row_menu_of(panel)
    panel.pick("Remove")
    assert not game.state.combatants


def test_take_part_waits_for_an_outsider_and_changes_nobodys_conduct(panel, game):
    take_part = panel.window.screen_shown.take_part
    panel.desk.select(game.ids("Gotem"))
    panel.press("K")
    conduct = game["Gotem"].conduct
    take_part.setFocus()
    take_part.step(1)
    assert (game["Gotem"].conduct, take_part.isEnabled()) == (conduct, False)
    panel.desk.edit(game.ids("Gotem"), conduct="")
    panel.click(take_part)
    panel.pick("Gotem")
    assert panel.cells("name") == ["Gotem"]


def test_a_plain_armys_banner_has_no_sum_of_zeros(panel):
    assert panel.window.screen_shown.banner.cards[0].details.text() == "squads of 1"
