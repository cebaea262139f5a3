import pytest

from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Wound
from druzhina_gui import i18n
from druzhina_gui.examples.install import add_examples
from playing import HEROES, OURS, THEIRS


@pytest.fixture
def panel(gm, battle):
    return gm.open()


def set_conduct(gm, text):
    gm.click_cell(gm.view, 0, "conduct")
    gm.pick(text)


def test_worked_example_front_line(panel):
    panel.type("1123445\n")
    assert "3 − 2 = 1 success; 1 one cancelled, 1 wound" in panel.strip
    assert (panel.cells("result"), panel.cells("wounds")) == (["✓ 1"], ["?"])


def test_worked_example_insane_heroism(panel, game):
    panel.desk.edit(game.ids("Gotem"), skill=11)
    set_conduct(panel, "insane heroism")
    panel.type("1145666\n")
    assert "+4K to the army, 2 wounds" in panel.strip
    assert "+4K for heroism" in panel.window.screen_shown.cards[0].strength.text()


def test_worked_example_sir_gotem_with_a_restart_between_the_wounds(panel, game):
    panel.press("K")
    assert "7 + 2 spirit − 2 enemy squads − 2 conduct = 5K" in panel.strip
    panel.type("11335\n")
    assert "Armour 7 against 3 → 6K at 4+, wound up to 4" in panel.strip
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
    guards = panel.window.screen_shown.guards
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
    assert screen.cards[1].details.text() == "squads of 7: −2K · piercing 5 + 1 = 6"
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
def test_six_heroes_fit_without_scrolling(gm, game, language):
    i18n.set_language(language)
    game.id = add_examples(game.campaign).ids["battle"]
    gm.open()
    guards = gm.window.screen_shown.guards
    assert (len(gm.cells("name")), len(gm.cells("name", guards)), gm.window.width()) == (6, 10, 1366)
    assert [table.horizontalScrollBar().maximum() for table in (gm.view, guards)] == [0, 0]
    assert gm.view.verticalScrollBar().maximum() == 0
