import pytest

from druzhina_core.analysis.forecast import Plan, Reserves, reserves_in
from druzhina_core.model import commands as cmd
from druzhina_core.model.cue import Cue
from druzhina_core.model.treasure import Treasure
from playing import FOES, HEROES


@pytest.fixture
def den(game):
    game.add("Asta", HEROES)
    game.add("Wyrm")
    game.add("Hound", count=2)
    return game


@pytest.fixture
def cued(den):
    den.add("Spy", reserve=True)
    den.do(cmd.SetCue(Cue("", "round", 2, brings=den.ids("Hound 1", "Hound 2"))))
    den.do(cmd.SetCue(Cue("", "hand", brings=den.ids("Spy"))))
    return den


def test_the_forecast_has_rows_for_those_whom_a_cue_brings(gm, cued, qtbot):
    gm.open().press("O")
    qtbot.waitUntil(lambda: gm.window.screen_shown.tally.fights > 0, timeout=60_000)
    assert gm.cells("name") == ["Asta", "Wyrm", "Hound 1 by a cue", "Hound 2 by a cue"]
    assert "Brought by a cue: Hound 1, Hound 2; left out, in reserve: Spy" in gm.window.strip.idle.news.text()


def test_the_command_line_names_both_kinds_of_reserve(cli, cued):
    printed = cli("forecast", cued.id, "--file", cued.campaign.path, "--fights", 10)
    assert "Brought by a cue: Hound 1, Hound 2.\nLeft out, in reserve: Spy." in printed


@pytest.mark.parametrize(("turns", "coming"), [(0, ("Hound 1", "Hound 2")), (2, ()), (3, ("Spy",))])
def test_a_cue_counts_only_in_the_forecast_that_reaches_it(cued, turns, coming):
    cued.do(cmd.SetCue(Cue("", "battle_turn", 3, brings=cued.ids("Spy"))))
    rest = [name for name in ("Hound 1", "Hound 2", "Spy") if name not in coming]
    assert reserves_in(Plan(cued.state, battle_turns=turns)) == Reserves(cued.ids(*coming), cued.ids(*rest))


def test_one_key_puts_the_selected_in_reserve_and_takes_them_out(gm, den):
    gm.open().aim("Wyrm")
    gm.press("Shift+I")
    assert den["Wyrm"].reserve
    gm.press("Shift+I")
    assert not den["Wyrm"].reserve


@pytest.mark.parametrize(
    ("selected", "when", "brought"),
    [
        (("Hound 1", "Hound 2"), "round", ("Hound 1", "Hound 2")),
        (("Wyrm",), "half", ()),
        (("Asta",), "round", ()),
        (("Wyrm", "Hound 1", "Hound 2"), "round", ()),
    ],
)
def test_a_new_cue_takes_the_selected_foes(gm, den, selected, when, brought):
    gm.open().desk.select(den.ids(*selected))
    gm.press("I")
    if when == "half":
        gm.click(gm.window.strip.page.when)
        gm.pick("half health")
        gm.window.strip.page.text.setFocus()
    gm.type("a howl\n")
    (cue,) = den.state.cues.values()
    assert (cue.when, cue.brings) == (when, den.ids(*brought))
    assert tuple(one.name for one in den.state.combatants.values() if one.reserve) == brought
    assert ("In reserve until the cue: Hound 1, Hound 2." in gm.notice) == bool(brought)


def test_cues_and_treasure_fold_when_the_roster_needs_their_room(gm, den, qtbot):
    den.do(cmd.SetCue(Cue("a howl", "round", 2)))
    den.do(cmd.SetTreasure(Treasure("gold", "80", "")))
    screen = gm.open().window.screen_shown
    assert (screen.cues.isVisible(), screen.setting.heading.isVisible()) == (True, False)
    gm.desk.do(cmd.Add(den["Wyrm"].sheet, FOES, 8))
    gm.settle()
    assert screen.setting.heading.accessibleDescription() == "Round 2: a howl · gold ×80"
    qtbot.waitUntil(lambda: gm.view.viewport().height() // gm.view.rowHeight(0) >= 10)
    gm.click(screen.setting.heading)
    gm.desk.edit(den.ids("Asta"), level=2)
    assert screen.cues.isVisible()


def test_a_new_encounter_rolls_as_the_gm_last_chose(gm, game):
    gm.click_cell(gm.open().window.screen_shown.sides, 0, "dice")
    gm.restart()
    gm.press("Ctrl+N")
    assert [side.ask_rolls for side in gm.desk.state.sides.values()] == [False, False]
