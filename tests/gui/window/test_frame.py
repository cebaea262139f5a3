import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from druzhina_core.campaign.changes import Erase
from druzhina_core.model import commands as cmd
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.campaign import Campaign
from druzhina_gui.examples.install import add_examples
from druzhina_gui.preferences import Preferences, examples_path
from druzhina_gui.window.actions.row_menu import row_menu
from playing import FOES, HEROES


def tabs(gm):
    bar = gm.window.header.tabs
    return [bar.tabText(index) for index in range(bar.count()) if bar.isTabVisible(index)]


def test_the_list_folds_to_a_rail_during_play(gm, game):
    game.start(Asta=15, Orc=5)
    later, _ = game.campaign.create(cmd.Create("Camp", ("Heroes", "Foes")))
    window = gm.open().window
    assert (window.rail.isVisible(), window.sidebar.isVisible()) == (True, False)
    gm.click(window.rail.pages["party"])
    assert (window.shown, window.rail.pages["party"].isChecked()) == ("party", True)
    gm.click(window.rail.encounters)
    assert (window.shown, window.sidebar.isVisible()) == ("fight", False)
    gm.desk.open(later)
    gm.click_cell(window.sidebar.list, 0, "title")
    assert (window.shown, window.sidebar.isVisible()) == ("fight", True)
    gm.press("N")
    assert not window.sidebar.isVisible()
    gm.click(window.rail.encounters)
    gm.press("N")
    assert (window.rail.isVisible(), window.sidebar.isVisible()) == (False, True)


def test_a_right_click_in_the_list_archives_an_encounter(gm, game):
    gm.open().window.sidebar.list.customContextMenuRequested.emit(QPoint())
    assert "Go to the results" not in [item.text() for item in QApplication.activePopupWidget().actions()]
    gm.pick("Move to the archive")
    assert game.campaign.listings()[0].archived


def test_a_row_is_offered_only_what_fits_it(gm, game):
    game.start(Asta=15, Orc=10, Warg=5)
    game.edit("Orc", health=0, status="dead")
    gm.open()

    def offered(name):
        gm.desk.select(game.ids(name))
        return " ".join(row_menu(gm.window.commands)).split()

    assert offered("Orc") == ["heal", "raise", "sheet", "remove"]
    assert {"attack", "capture", "give_turn", "tactics"} <= set(offered("Warg")) - set(offered("Asta"))


def test_a_tab_shows_once_the_encounter_uses_it(gm, game):
    game.add("Asta", HEROES)
    game.add("Orc", FOES)
    header = gm.open().window.header
    assert (tabs(gm), header.begin.caption) == (["Preparation", "Fight", "Forecast"], "Battle")
    gm.click(header.begin)
    gm.press("Return", "Alt+1")
    assert (tabs(gm), header.begin.caption) == (["Preparation", "Battle", "Forecast"], "Fight")
    assert header.buttons.buttons["battle_turn"].caption == "Start the battle"


def test_the_next_good_action_clears_an_error(gm, game):
    game.start(Asta=15, Orc=5)
    gm.open()
    for action in (lambda: gm.aim("Orc"), lambda: gm.type("td6\n"), lambda: gm.window.show_screen("bestiary")):
        gm.desk.do(cmd.Remove(()))
        assert gm.notice
        action()
        assert gm.notice == ""


def test_an_empty_campaign_opens_the_examples_apart_and_comes_back(gm, game):
    game.campaign.do(Erase(encounters=(game.id,)))
    game.id, own = None, game.campaign.path.resolve()
    gm.open().press("Return")
    assert (gm.desk.state.title, gm.desk.campaign.path) == ("Ambush at the ford", examples_path("en"))
    assert (gm.desk.state.example, Preferences.load().campaign()) == (False, own)
    gm.click(gm.window.examples_bar.back)
    assert (gm.desk.campaign.path, gm.desk.campaign.listings(), gm.window.examples_bar) == (own, [], None)
    gm.click(gm.window.welcome.party)
    assert (gm.window.shown, len(gm.desk.campaign.party.all())) == ("party", 1)


def test_examples_among_the_gms_encounters_leave_the_party_alone(tmp_path):
    with Campaign(tmp_path / "own.druzhina", create=True) as campaign:
        session = campaign.open(add_examples(campaign).ids["finished"])
        session.do(cmd.Describe("Renamed", ""))
        with pytest.raises(Refusal) as refused:
            session.do(cmd.ApplyResults())
        assert refused.value.reason is Reason.ONLY_AN_EXAMPLE
        assert [one.title for one in campaign.listings() if one.unapplied] == []
        assert campaign.create(cmd.RunAgain.of(session.as_prepared(), "Again"))[1].state.example


def test_the_results_offer_to_run_again_only_once_the_fight_is_over(gm, game):
    game.start(Asta=15, Orc=5)
    gm.open().press("Alt+4")
    buttons = gm.window.header.buttons.buttons
    assert (gm.window.shown, "run_again" in buttons) == ("results", False)
    gm.press("Ctrl+E", "Return", "Alt+4")
    assert buttons["run_again"].isVisible()
