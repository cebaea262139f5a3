import multiprocessing

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from druzhina_core.campaign.changes import Edit
from druzhina_core.model import commands as cmd
from druzhina_core.model.party import Member, Vitals
from druzhina_core.model.sheet import Ability, Sheet
from druzhina_gui import i18n
from druzhina_gui.panels.icon_grid import IconGrid
from playing import FOES, HEROES

ASTA = Member("asta", Sheet("Asta", 20, kind="hero"), Vitals(health=20))


def test_a_prepared_encounter_shows_todays_party_and_keeps_later_edits(gm, game):
    game.put(ASTA)
    game.do(cmd.AddParty(HEROES))
    game.put(replace(ASTA, vitals=Vitals(health=12)))
    gm.open()
    assert gm.cells("health") == ["12 / 20"]
    head = game.session.head
    gm.window.show_screen("party")
    gm.window.show_screen("prep")
    assert game.session.head == head
    gm.window.show_screen("party")
    gm.window.commands.trigger("rest")
    gm.press("Return")
    gm.window.show_screen("prep")
    assert gm.cells("health") == ["20 / 20"]
    game.edit("Asta", defence=18)
    game.start(Asta=15, Orc=5)
    assert game["Asta"].sheet.defence == 18


def test_a_creature_is_picked_from_the_bestiary_by_mouse_and_reserve_does_not_stick(gm, game):
    game.use_app_dice()
    game.do(cmd.EditSide(2, {"ask_rolls": False}))
    form = gm.open().window.strip.add_form
    form.name.setText("2 orc")
    gm.click(form.browse)
    gm.pick("Orc chieftain")
    assert form.defence.placeholderText() == "13"
    form.reserve.setChecked(True)
    gm.click(form.submit_button)
    assert [(one.name, one.reserve) for one in game.state.combatants.values()] == [
        ("Orc chieftain 1", True),
        ("Orc chieftain 2", True),
    ]
    assert not form.reserve.isChecked()


def test_an_ambush_marks_its_target_rather_than_the_last_initiative_row(gm, game):
    game.add("Asta", HEROES)
    game.add("Orc")
    game.add("Warg")
    gm.open().aim("Asta")
    gm.press("B")
    gm.type("10\n9\n8\n")
    assert gm.desk.selection == game.ids("Orc")


def test_p1_the_verdict_follows_each_edit_and_the_party_as_it_is_now(gm, game, qtbot):
    def verdict():
        qtbot.waitUntil(lambda: not bar.busy, timeout=60_000)
        return bar.verdict.text()

    game.put(replace(ASTA, sheet=replace(ASTA.sheet, abilities=(Ability("", 9, "5"),))))
    game.do(cmd.AddParty(HEROES))
    bar = gm.open().window.screen_shown.verdict
    assert verdict() == "The verdict needs heroes and foes."
    gm.desk.do(cmd.Add(Sheet("Rat", 1, initiative=50, abilities=(Ability("", 0, "1", resolve="automatic"),)), FOES))
    assert verdict() == "Easy  win ≈100% · a hero falls: 0%"
    gm.desk.do(cmd.Describe("Cellar", "Dark."))
    assert not bar.busy
    gm.desk.change(Edit("party", "asta", {"health": 1}))
    assert verdict() == "Deadly  win ≈0% · a hero falls: 100%"
    gm.desk.edit(game.ids("Rat"), initiative=-50)
    assert ("Deadly" in bar.verdict.text(), verdict()[:4] in ("Easy", "Fair")) == (False, True)
    gm.desk.edit(game.ids("Rat"), defence=11)
    gm.press("N")
    assert not bar.busy
    gm.close()
    assert multiprocessing.active_children() == []


def test_p2_beside_the_verdict_stands_who_gets_no_xp_and_what_would_crumble(gm, game):
    game.add("Asta", HEROES, kind="hero", level=2)
    game.add("Bor", HEROES, kind="hero", level=5)
    game.add("Orc", level=3, xp_value=50)
    game.do(cmd.Add(Sheet("Rat", 2, level=1, xp_value=5), FOES, 3))
    pay = gm.open().window.screen_shown.verdict.pay
    assert pay.text() == "50 XP · no XP: Bor · loot crumbles: Rat ×3"
    gm.desk.do(cmd.Add(Sheet("Squire", 5), HEROES))
    assert pay.text() == "50 XP · no XP: Bor · XP is lost: Rat ×3"
    gm.desk.do(cmd.SetRules({"rewards": False}))
    assert pay.text() == ""


@pytest.mark.parametrize("language", ["ru", "en"])
def test_with_the_largest_text_the_roster_the_name_and_the_sides_have_their_room(gm, game, qtbot, language):
    i18n.set_language(language)
    game.add("Asta", HEROES)
    game.do(cmd.Add(Sheet("Rat", 2), FOES, 6))
    gm.open().shell.restyle(zoom=150)
    gm.settle()
    screen, form = gm.window.screen_shown, gm.window.strip.add_form
    qtbot.waitUntil(lambda: gm.view.viewport().height() // gm.view.rowHeight(0) >= 4)
    assert (gm.window.height(), form.name.width() > 250) == (700, True)
    form.name.setText("6 rat")
    qtbot.waitUntil(lambda: form.grouping.box.isVisible() and form.hidden.width() >= form.hidden.sizeHint().width())
    gm.settle()
    assert (form.browse.is_cut(), form.submit_button.is_cut(), gm.window.width()) == (False, False, 1366)
    gm.click(screen.setting.heading)
    qtbot.waitUntil(lambda: screen.sides.visibleRegion().boundingRect().size() == screen.sides.size())
    assert (screen.verdict.isVisible(), screen.sides.horizontalScrollBar().maximum()) == (True, 0)


def test_a_heros_menu_changes_their_icon(gm, game):
    game.add("Asta", HEROES, kind="hero")
    gm.open().aim("Asta")
    gm.window.show_row_menu(gm.window.rect().center())
    gm.pick("Icon or portrait")
    search = gm.window.findChild(IconGrid).search
    search.setText("crown")
    QTest.keyClick(search, Qt.Key.Key_Return)
    assert game["Asta"].sheet.icon == "crown"
