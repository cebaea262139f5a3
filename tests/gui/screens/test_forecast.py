import json
import multiprocessing

import pytest

from druzhina_core.model import commands as cmd
from druzhina_core.model.sheet import Ability
from playing import FOES, HEROES


@pytest.mark.parametrize(("caught", "told"), [("BCD", "7.0 / 0.0 / 7.0"), ("BCDE", "0.0 … 7.0")])
def test_the_odds_against_many_targets_are_a_range(gm, game, caught, told):
    game.add(
        "A", HEROES, abilities=(Ability("Blast", damage="2d6", damage_type="fire", resolve="automatic", aim="several"),)
    )
    for name in "BCDE":
        game.add(name, health=50, ignores=("fire",) * (name == "C"))
    game.start(A=15, B=5, C=4, D=3, E=2)
    gm.open().desk.do(cmd.Use(game["A"].id, 0, game.ids(*caught)))
    assert gm.window.strip.asking.use.odds.text() == f"mean damage {told}"


def test_the_strip_shows_the_odds_of_each_series_and_of_a_parry(gm, game):
    game.add("A", HEROES, bonus=5, damage="1d8+3", trained=True)
    game.add("B", defence=15, health=11)
    game.start(A=15, B=5)
    gm.open().aim("B")
    gm.press("A")
    assert "needs 10+ on d20 (55%)" in gm.strip
    assert gm.strip.count("%") == 1
    gm.click(gm.window.strip.asking.strike.all_odds)
    assert "mean damage 4.3 / 3.0 / 3.5   fells 9% /" in gm.strip
    assert "loses the reaction 0% / 72% /" in gm.strip
    gm.desk.edit(game.ids("B"), trained=True)
    assert "mean damage 3.9 " in gm.window.strip.asking.strike.lengths[0].explain()
    gm.type("11\n")
    assert "needs 17+ on d20 (20%)" in gm.strip


def test_the_battle_table_shows_odds_that_count_bodyguards(gm, battle):
    gm.open().press("K")
    assert gm.cells("faces") == ["pass 76% · wound 41%"]
    card = gm.window.screen_shown.card
    assert not card.lines()[-1].endswith("falls 0%")
    gm.desk.do(cmd.AddBodyguards(battle["Gotem"].id, ("Guard",), count=5))
    assert card.lines()[-1].endswith("falls 0%")


def test_the_tray_shows_range_mean_and_at_least(gm):
    tray = gm.open().window.side_panel.tray
    gm.type("t2d6+3")
    assert tray.reading.text() == "2d6 + 3\n5…15, mean 10.0\nat least 10: 58%"
    tray.histogram.setFocus()
    gm.press("Right")
    assert tray.reading.text().endswith("at least 11: 42%")
    tray.expression.setText("1000d1000")
    assert ("too large" in tray.reading.text(), tray.histogram.isVisible()) == (True, False)


@pytest.fixture
def forecast(gm, game, qtbot):
    game.add("Hero", HEROES, health=20, bonus=5, kind="hero")
    game.add("Rat", health=5, damage="1d6", xp_value=10)
    gm.open()
    screen = gm.window.screens.all["forecast"].screen
    screen.numbers["fights"] = 200
    screen.wait = lambda: qtbot.waitUntil(lambda: not screen.timer.isActive(), timeout=60_000)
    gm.press("O")
    return screen


def set_tactic(gm, forecast, row, field, words):
    gm.click_cell(forecast.sides, row, "tactics")
    gm.click(gm.window.strip.form.fields[field])
    gm.pick(words)
    gm.click(gm.window.strip.form.submit_button)


def test_one_key_forecasts_an_edit_drops_the_result_and_no_worker_outlives_the_window(gm, game, forecast):
    head = game.session.head
    forecast.wait()
    assert (forecast.verdict.word.text(), forecast.verdict.figure.text()) == ("Easy", "100%")
    assert (forecast.tally.fights, gm.cells("xp")[0], game.session.head) == (200, "10", head)
    gm.desk.edit(game.ids("Rat"), max_health=500)
    assert forecast.tally.fights == 0
    forecast.wait()
    assert forecast.verdict.word.text() == "Deadly"
    assert gm.window.strip.idle.title.text() == "Most at risk: Hero, with a 100% chance to fall."

    set_tactic(gm, forecast, 1, "blows", "best series")
    assert (game.state.sides[FOES].tactics.blows, forecast.timer.isActive()) == ("best", True)
    gm.click(forecast.stop)
    assert not forecast.timer.isActive()
    gm.close()
    assert multiprocessing.active_children() == []


def test_the_seed_the_number_of_fights_and_the_intervals_show_only_on_request(gm, forecast):
    def shown():
        fields = (forecast.fields[key].isVisible() for key in ("seed", "fights"))
        return {*fields, "(" in gm.cells("chance", forecast.sides)[0], "200" in gm.window.strip.idle.news.text()}

    forecast.wait()
    assert shown() == {False}
    gm.click(forecast.details)
    assert shown() == {True}


def test_the_forecast_command(cli):
    cli("examples")
    first, again = (json.loads(cli("forecast", 2, "--fights", 60, "--seed", 5, "--json")) for _ in range(2))
    assert (first, first["fights"], list(first["wins"])) == (again, 60, ["Heroes", "The pack"])
    assert sum(first["wins"].values()) + first["undecided"] == pytest.approx(1)
    assert set(first) == {"fights", "wins", "undecided", "mean_rounds", "left_out"}
    assert json.loads(cli("forecast", 4, "--fights", 20, "--json"))["mean_rounds"] == 3
    assert "The fight is over" in cli("forecast", 3, fails=True)


FIREBALL = Ability("fireball", 0, "9", resolve="automatic", aim="several")
MEND = Ability("mend", damage="", resolve="automatic", healing="1d8")
HOWL = Ability("howl", damage="", resolve="automatic", text="Wakes the camp.")


def test_the_tab_offers_tactics_for_abilities_and_names_those_left_out(gm, game, forecast):
    def shown():
        return [words in gm.cells("tactics", forecast.sides)[0] for words in ("area", "heal")]

    assert (shown(), forecast.left_out.isVisible()) == ([False, False], False)
    for name in ("Mouse", "Vole", "Shrew"):
        game.add(name, health=5, damage="0")
    gm.desk.edit(game.ids("Hero"), abilities=(FIREBALL, MEND, HOWL))
    forecast.wait()
    assert (shown(), min(forecast.tally.rounds)) == ([True, True], 2)
    assert forecast.left_out.text() == "Left out, as they neither damage nor heal: howl (Hero)."
    set_tactic(gm, forecast, 0, "area", "catches 4")
    forecast.wait()
    assert min(forecast.tally.rounds) == 1
