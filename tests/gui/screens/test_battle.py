import json

import pytest
from PySide6.QtWidgets import QLabel

from druzhina_core.campaign.changes import Edit
from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Wound
from druzhina_core.model.sheet import Sheet
from druzhina_core.rules.roster.members import new_member
from druzhina_gui import i18n
from druzhina_gui.examples.install import add_examples
from druzhina_gui.window.actions.help import Help
from playing import HEROES, OURS, THEIRS


@pytest.fixture
def panel(gm, battle):
    return gm.open()


def set_conduct(gm, text):
    gm.click_cell(gm.view, 0, "conduct")
    gm.pick(text)


def test_worked_example_front_line(panel):
    panel.type("1123445\n")
    assert "3 − 2 = 1 success; 1 of the ones cancelled, 1 wound" in panel.strip
    assert (panel.cells("result"), panel.cells("wounds")) == (["✓ 1"], ["?"])


def test_worked_example_insane_heroism(panel, game):
    panel.desk.edit(game.ids("Gotem"), skill=9)
    set_conduct(panel, "insane heroism")
    panel.type("1145666\n")
    assert "+4d to the army, 2 wounds" in panel.strip
    assert "+4d for heroism" in panel.window.screen_shown.cards[0].strength.text()


def test_worked_example_sir_gotem_with_a_restart_between_the_wounds(panel, game):
    panel.press("K")
    assert "7 + 2 spirit − 2 enemy squads − 2 conduct = 5d" in panel.strip
    panel.type("11335\n")
    assert "Armour 7 against 3 → 6d at 4+, wound up to 4" in panel.strip
    assert panel.cells("result") == ["failure"]
    panel.type("456666\n6\n")
    panel.restart()
    assert panel.window.strip.asking.title.text() == "Gotem: wound 2 of 2"
    panel.type("444123\n2\n")
    assert (game["Gotem"].wounds, game["Gotem"].status) == ((Wound(4, "head"), Wound(3, "arm")), "dying")
    panel.press("Alt+2")
    assert panel.cells("state") == ["dying head 4 arm 3"]


def test_the_wrong_number_of_dice_is_explained(panel):
    panel.type("11335\n")
    assert panel.notice == "Wrong number of dice: 5 typed, 7 needed."


def test_bodyguards_from_adding_to_their_fates(panel, game):
    guards = panel.window.screen_shown.guards.first
    panel.type("gTim; Fang; Zhdan\tsquire\n")
    panel.type("1122222\n")
    presses = panel.presses
    panel.type("22")
    assert (panel.presses - presses, panel.cells("wounds")) == (2, ["→ Fang → Zhdan"])
    panel.window.commands.trigger("end_battle")
    panel.type("\n4\n6\n")
    assert panel.cells("roll", guards) == ["", "4 lives, critical wound", "6 dead, and the body may be missing"]
    assert game.state.stage == "finished"


def test_the_checkbox_switches_bodyguards_off(panel, game):
    panel.type("gTim\n1222222\n")
    panel.click(panel.window.screen_shown.rule_on)
    assert ("Armour 7" in panel.strip, panel.window.screen_shown.guards.isVisible()) == (True, False)


def test_dice_are_called_in_any_order_and_earlier_turns_stay_readable(gm, battle):
    battle.add("Bor", HEROES, skill=4)
    gm.open()
    gm.press("Down")
    gm.type("66\n2222222\n66622\n22222\n")
    screen = gm.window.screen_shown
    assert (gm.cells("result"), screen.cards[0].tally.text()) == (["failure", "✓ 2"], "turns won: 1")
    gm.press("N")
    assert [cell.split()[0] for cell in gm.cells("result")] == ["falls", "falls"]
    gm.click(screen.turn)
    gm.pick("turn 1")
    assert gm.cells("result") == ["failure", "✓ 2"]


def test_an_army_is_edited_and_derived_values_can_be_typed_over(panel, game):
    screen = panel.window.screen_shown
    panel.click(screen.cards[1])
    piercing = panel.window.screen_shown.army_panel.inputs["piercing"].widget
    assert piercing.placeholderText() == "2"
    piercing.setFocus()
    panel.type("5\n")
    assert screen.cards[1].details.text() == "squads of 7: −2d · piercing 5 + 1 = 6"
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
    board = gm.window.screen_shown.guards
    tables = (gm.view, board.first, board.second)
    assert ([len(gm.cells("name", table)) for table in tables], gm.window.width()) == ([6, 5, 5], 1366)
    assert {bar.maximum() for table in tables for bar in (table.horizontalScrollBar(), table.verticalScrollBar())} == {
        0
    }
    assert [ward for table in tables[1:] for ward in gm.cells("ward", table) if ward] == gm.cells("name")


def test_ten_bodyguards_of_one_ward_are_in_view_among_many_heroes_and_roll_down_one_column(gm, battle):
    battle.add("Spearman", HEROES, count=9)
    battle.do(cmd.AddBodyguards(battle["Gotem"].id, ("Guard",), count=10))
    board = gm.open().window.screen_shown.guards
    assert [gm.cells("ward", table) for table in (board.first, board.second)] == [["Gotem", "", "", "", ""]] * 2
    assert [table.verticalScrollBar().maximum() for table in (board.first, board.second)] == [0, 0]
    gm.type("1222222\n9")
    gm.desk.do(cmd.EndBattle(None))
    assert (gm.cells("name", board.first), board.second.isVisible()) == (["Guard 9"], False)
    gm.type("5\n")
    assert gm.cells("state", board.second)[3] == "5 a mortal wound, dead"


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
    assert ("5 − 3 losses, house rule = 2d" in panel.strip, screen.cards[1].strength.text()) == (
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
    assert (gm.cells("faces")[1], gm.cells("wounds")[1]) == ("has had a turn in the fight", "in a duel")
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
