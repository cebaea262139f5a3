"""A double click, a key pressed out of habit or a stale selection must not do what the GM never meant."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.condition import Condition
from druzhina_core.model.encounter import Ending
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.resources import own_limit
from druzhina_core.model.sheet import Ability, Item, Sheet
from druzhina_core.rules.roster.members import new_member
from druzhina_gui import i18n
from druzhina_gui.narration.labels.abilities import ability_summary, word_costs
from druzhina_gui.narration.pieces import line
from druzhina_gui.panels.sheet.inputs import ListInput
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.widgets.layouts import scroll_to
from druzhina_gui.widgets.painting import paint_line
from playing import FOES, HEROES

BREATH = Ability(
    "breath",
    0,
    "6d6",
    resolve="check",
    aim="several",
    damage_type="fire",
    skill="Agility",
    difficulty=13,
    limit=own_limit(recharge=6),
)
MEND = Ability("mend", 0, "", resolve="automatic", healing="4")
ROAR = Ability("roar", 0, "", resolve="check", aim="several", difficulty=13, condition=Condition("afraid", attack=-2))
PARTY = ("Asta", "Bor", "Vel")


@pytest.fixture
def lair(gm, game):
    """The wyrm acts. The app rolls for it, and the players roll their own dice."""
    game.add("Wyrm", abilities=(BREATH, MEND, ROAR))
    game.add("Kobold")
    for name in PARTY:
        game.add(name, HEROES, 60, kind="hero", resists=("fire",) if name == "Bor" else ())
    game.start(Wyrm=20, Asta=15, Bor=10, Vel=5, Kobold=1)
    game.do(cmd.EditSide(FOES, {"ask_rolls": False}))
    game.use_app_dice(3)
    return gm.open()


def centre_of(view, row, column):
    return view.visualRect(view.rows.index(row, view.rows.column_of(column))).center()


def drag(view, first, last):
    QTest.mousePress(view.viewport(), Qt.MouseButton.LeftButton, pos=centre_of(view, first, "name"))
    QTest.mouseMove(view.viewport(), centre_of(view, last, "name"))
    QTest.mouseRelease(view.viewport(), Qt.MouseButton.LeftButton, pos=centre_of(view, last, "name"))


def end_with_victory(gm):
    assert gm.desk.do(cmd.EndFight(Ending("ruling", (HEROES,))))
    gm.window.show_screen("results")
    QApplication.processEvents()
    return gm.window.screen_shown


def test_a_double_click_decides_one_fate(lair, game):
    lair.desk.edit(game.ids(*PARTY), status="dying")
    dying = end_with_victory(lair).dying
    lair.double_click(dying.viewport(), centre_of(dying, 0, "active"))
    assert [game[name].status for name in PARTY] == ["active", "dying", "dying"]


def test_a_double_click_does_not_take_back_what_it_applied(lair, game):
    end_with_victory(lair)
    buttons = lair.window.strip.idle.buttons.buttons
    lair.double_click(buttons["apply"], QPoint(buttons["apply"].width() - 3, 10))
    assert (bool(game.state.results.paid), lair.window.shown) == (True, "results")


def test_a_button_that_stays_the_same_takes_both_clicks(lair, game):
    lair.double_click(lair.window.header.buttons.buttons["next"])
    assert game.actor == "Bor"


def test_a_double_click_removes_one_item(lair, game):
    lair.desk.edit(game.ids("Asta"), inventory=(Item("rope"), Item("salt"), Item("flint")))
    lair.aim("Asta")
    lair.press("S")
    QApplication.processEvents()
    [items] = [one for one in lair.window.findChildren(ListInput) if len(one._records) == 3 and one.isVisible()]
    remove = next(one for one in items.findChildren(Button) if one.symbol == "x")
    scroll_to(remove)
    QApplication.processEvents()
    lair.double_click(remove)
    assert [one.name for one in game["Asta"].sheet.inventory] == ["salt", "flint"]


def test_quick_clicks_walk_through_pasted_blocks(lair):
    QApplication.clipboard().setText("\n".join(f"{name}\nArmor Class 12\nHit Points 9\n" for name in PARTY))
    lair.press("Ctrl+V")
    QApplication.processEvents()
    [forth] = [one for one in lair.window.findChildren(Button) if "PgDown" in one.toolTip() and one.isVisible()]
    lair.double_click(forth)
    assert "3 / 3" in [one.text() for one in lair.window.findChildren(QLabel)]


def test_an_actor_whom_the_app_picked_is_not_the_next_turns_target(lair, game):
    lair.type("d5\nnd7\n")
    assert (game["Wyrm"].health, game["Asta"].health) == (25, 53)


def test_two_lines_of_a_cell_stay_inside_its_row(lair):
    picture = QImage(80, 76, QImage.Format.Format_ARGB32)
    picture.fill(0)
    with QPainter(picture) as painter:
        paint_line(painter, QRect(0, 20, 80, 36), line("Young\nguppy"), 12, most_rows=2)
    inked = [y for y in range(76) if any(picture.pixelColor(x, y).alpha() for x in range(80))]
    assert 20 < inked[0] < inked[-1] < 55


@pytest.mark.parametrize(("key", "health"), [("d", 19), ("h", 30)])
def test_with_nobody_selected_an_amount_is_for_the_actor(lair, game, key, health):
    game.hurt("Wyrm", 5 * (key == "h"))
    lair.type(f"{key}11 cold\n" if key == "d" else "h11\n")
    assert (game["Wyrm"].health, game.question) == (health, None)


def test_arrows_move_an_amount_a_condition_and_a_check_to_another(lair, game):
    lair.type("d11")
    lair.press("Down", "Return")
    assert (game["Wyrm"].health, game["Asta"].health) == (30, 49)
    lair.desk.select([])
    lair.press("E", "Down")
    assert lair.window.strip.form.title.text().startswith("Asta")
    lair.type("stun\n")
    assert (game.actor, [one.name for one in game["Asta"].effects]) == ("Wyrm", ["stunned"])
    lair.desk.select([])
    lair.press("C", "Down", "Return")
    assert game.session.pending.command.who == game.ids("Asta")


def test_a_breath_opens_on_a_foe_rather_than_burn_its_user(lair, game):
    lair.aim("Wyrm")
    lair.press("1")
    assert [game.state.get(who).side for who in game.session.pending.command.targets] == [HEROES]


@pytest.mark.parametrize("asked_first", ["damage", "checks"])
def test_clicks_and_drags_pick_an_open_areas_targets(lair, game, asked_first):
    lair.desk.do(cmd.EditSide(FOES, {"ask_rolls": asked_first == "damage"}))
    order = game.state.order
    lair.aim("Asta")
    lair.press("1")
    assert "adds or removes" in lair.strip
    for row, targets in ((3, ("Asta", "Vel")), (1, ("Vel",)), (3, ("Vel",))):
        lair.click_cell(lair.view, row, "name")
        assert game.session.pending.command.targets == game.ids(*targets)
    drag(lair.view, 1, 4)
    assert (game.session.pending.command.targets, game.state.order) == (game.ids(*PARTY, "Kobold"), order)


def test_a_double_click_edits_and_keeps_an_open_areas_targets(lair, game):
    lair.press("Q", "1")
    lair.double_click(lair.view.viewport(), centre_of(lair.view, 4, "health"))
    lair.type("7\n")
    assert (game["Kobold"].health, game.session.pending.command.targets) == (7, game.ids(*PARTY))


def test_a_double_click_on_a_name_picks_an_areas_target(lair, game):
    lair.press("Q", "1")
    lair.double_click(lair.view.viewport(), centre_of(lair.view, 4, "name"))
    assert set(game.session.pending.command.targets) == set(game.ids(*PARTY, "Kobold"))


def test_no_row_is_dragged_while_a_question_is_open(lair, game):
    order = game.state.order
    lair.press("D")
    drag(lair.view, 1, 3)
    assert game.state.order == order


@pytest.mark.parametrize("ability", ["1", "3"])
def test_enter_after_an_abilitys_key_leaves_the_players_their_checks(lair, game, ability):
    lair.press("Q", ability, "Return")
    lair.type("2\n19\n7\n\n")
    assert ([one.face for one in game.events(ev.Checked)], game.question) == ([2, 19, 7], None)


def test_a_second_enter_lets_the_app_roll_the_checks(lair, game):
    lair.press("Q", "1", "Return", "Return")
    assert len(game.events(ev.Checked)) == 3


def test_digits_start_an_edit_outside_the_fight(lair, game):
    xp = end_with_victory(lair).xp
    place = next(at for at in range(xp.rows.rowCount()) if "award" in str(xp.rows.index(at, 1).data()))
    lair.click_cell(xp, place, "xp")
    lair.type("250\n")
    assert (xp.rows.index(place, xp.rows.column_of("xp")).data(), lair.notice) == ("250", "")


def test_the_news_of_a_breath_fits_and_names_the_resistance(lair, game):
    lair.press("Q", "1", "Return")
    lair.type("2\n3\n4\n\n")
    lair.window.resize(1000, 700)
    QApplication.processEvents()
    news = lair.window.strip.idle.news
    assert (news.is_cut(), "damage (fire, resists); Vel: failure" in news.text()) == (False, True)


def test_a_failed_recharge_is_in_the_folded_log(lair, game):
    lair.log_arithmetic = False
    lair.press("Q", "1", "Return", "Return", *"NNNNN")
    lair.restart()
    assert [one.ready for one in game.events(ev.ResourceRefilled)] == [False]
    assert "Wyrm: “breath” is not ready yet" in lair.log


def test_neither_a_captive_nor_the_apps_own_aim_is_offered_flight(lair, game):
    flee = lair.window.commands.all["flee"]
    lair.aim("Kobold")
    lair.press("Shift+F")
    assert flee.label() == "Flees: Wyrm"
    lair.press("N", "A", "Esc")
    assert (lair.desk.selection, flee.label()) == (game.ids("Wyrm"), "Flees: Asta")


def test_healing_oneself_is_not_headed_with_the_selected_foe(lair):
    lair.aim("Asta")
    lair.press("2", "Return")
    assert lair.window.strip.idle.title.text() == "Turn: Wyrm"
    lair.press("Down")
    assert lair.window.strip.idle.title.text() == "Turn: Wyrm → Bor"


def test_new_names_are_heroes_until_the_foes_begin(gm, game):
    game.add("Asta", HEROES)
    gm.open()
    side = gm.window.strip.add_form.side
    assert side.value == HEROES
    game.add("Wyrm")
    gm.desk.changed.emit()
    assert side.value == FOES


def test_new_names_are_foes_once_the_party_is_in(gm, game):
    game.put(new_member("asta", Sheet("Asta", 20, kind="hero")))
    gm.open().window.commands.trigger("add_party")
    assert (game["Asta"].side, gm.window.strip.add_form.side.value) == (HEROES, FOES)


def test_tab_marks_a_cell_and_a_primary_button(lair):
    view = lair.view
    view.setFocus()
    before = view.viewport().grab().toImage()
    view.clearFocus()
    view.setFocus(Qt.FocusReason.TabFocusReason)
    assert view.viewport().grab().toImage() != before
    lair.press("D")
    button = lair.window.strip.asking.accept_button
    inside = button.grab().toImage().pixelColor(button.width() // 2, 3)
    button.setFocus()
    assert button.grab().toImage().pixelColor(button.width() // 2, 3).lightness() < inside.lightness() / 2


def test_the_start_names_its_own_die_and_who_rolls(gm, game):
    game.add("Asta", HEROES)
    game.add("Wyrm")
    game.rules(initiative_die=100)
    for side in (HEROES, FOES):
        game.do(cmd.EditSide(side, {"ask_rolls": False}))
    gm.open().press("N")
    assert (gm.window.strip.asking.advantage.caption, "Enter rolls for everyone" in gm.strip) == ("d100", True)


def test_an_ability_names_its_condition_once_and_counts_its_uses():
    net = Ability(
        "Net",
        0,
        "",
        resolve="check",
        skill="Might",
        difficulty=14,
        condition=Condition("net"),
        limit=own_limit(2, per="rest"),
    )
    assert ability_summary(net) == "Net: Might 14 avoids it"
    i18n.set_language("ru")
    assert word_costs(net, HouseRules()) == "2 раза до отдыха"
