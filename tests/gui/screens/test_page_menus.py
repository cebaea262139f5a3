from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from druzhina_core.campaign.changes import Gain, Put
from druzhina_core.model import commands as cmd
from druzhina_core.model.encounter import Ending
from druzhina_core.model.sheet import Item, Sheet
from druzhina_core.rules.roster.members import new_member
from druzhina_gui.narration.pieces import Choice
from druzhina_gui.widgets.buttons import Button
from playing import HEROES


def page(gm, name):
    gm.window.show_screen(name)
    QApplication.processEvents()
    return gm.window.screen_shown


def menu_of(gm, view, row):
    at = view.visualRect(view.rows.index(row, 0)).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.RightButton, pos=at)
    view.customContextMenuRequested.emit(at)
    return [one.text() for one in QApplication.activePopupWidget().actions() if not one.isSeparator()]


def choose(gm, text):
    """With no window manager, a closed menu does not give the keyboard back by itself."""
    menu = QApplication.activePopupWidget()
    (action,) = [one for one in menu.actions() if text in one.text()]
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
    menu.close()
    QApplication.processEvents()
    gm.settle()
    action.trigger()
    QApplication.processEvents()


def shows(view, column):
    return not view.isColumnHidden(view.rows.column_of(column))


def test_a_creature_is_added_removed_and_brought_back_by_its_menu(gm):
    view = page(gm.open(), "bestiary").view
    name = gm.cells("name")[1]
    assert menu_of(gm, view, 1)[1:] == ["Rename", "Duplicate", "Print…", "Remove"]
    choose(gm, "Add to")
    gm.type("9\n")
    assert [one.name for one in gm.desk.state.combatants.values()] == [name]
    view = page(gm, "bestiary").view
    menu_of(gm, view, 1)
    choose(gm, "Remove")
    assert menu_of(gm, page(gm, "trash").view, 0) == ["Bring back", "Erase for good…"]
    choose(gm, "Bring back")
    assert name in gm.cells("name", page(gm, "bestiary").view)


def test_an_item_is_described_by_its_menu_and_only_then_can_be_shown_to_the_players(gm):
    view = page(gm.open(), "items").view
    assert not shows(view, "public")
    assert not any("players" in text for text in menu_of(gm, view, 2))
    choose(gm, "Add a description")
    gm.type("It hums.\n")
    assert shows(view, "public")
    menu_of(gm, view, 2)
    choose(gm, "Show the description")
    assert (gm.cells("description")[2], gm.cells("public")[2]) == ("It hums.", "✓")


def test_a_members_menu_acts_on_them_alone_and_its_form_has_the_only_primary_button(gm):
    members = tuple(new_member(name, Sheet(name, 10, kind="hero")) for name in ("Asta", "Bor"))
    gm.open().desk.change(Put(members))
    gm.desk.change(Gain("", "rope", 1, ""))
    screen = page(gm, "party")
    menu_of(gm, screen.view, 1)
    choose(gm, "Award XP")
    assert sum(one.primary for one in screen.findChildren(Button) if one.isVisible()) == 1
    gm.type("40\n")
    assert (gm.cells("xp"), screen.new.primary) == (["0", "40"], True)
    assert menu_of(gm, screen.stacks, 0)[:3] == ["Hand over", "Split", "Spend"]
    choose(gm, "Remove")
    assert gm.cells("item", screen.stacks) == []


def test_the_results_offer_a_fate_as_buttons_and_their_rows_have_menus(gm, game):
    game.use_app_dice()
    game.add("Asta", HEROES, kind="hero")
    game.add("Bor", HEROES, kind="hero")
    game.add("Ogre", level=5, xp_value=100, inventory=(Item("coin", 7),))
    game.start(Asta=9, Bor=8, Ogre=6)
    game.do(cmd.ChangeHealth(game.ids("Ogre", "Bor")), 30)
    game.do(cmd.EndFight(Ending("destroyed", (HEROES,))))
    screen = gm.open().window.screen_shown
    assert [type(cell[0]) for cell in screen.dying.rows.cells(0)[1:]] == [Choice] * 3
    menu_of(gm, screen.dying, 0)
    choose(gm, "Pulls through")
    menu_of(gm, screen.loot, 0)
    choose(gm, "Asta")
    assert (game["Bor"].status, gm.cells("takers", screen.loot)[0]) == ("active", "Asta ▾")
    assert not shows(screen.xp, "lost")
    menu_of(gm, screen.xp, 0)
    choose(gm, "Give no XP")
    assert gm.cells("counts", screen.xp)[0] == ""


def test_a_narrow_bestiary_drops_columns_rather_than_scroll(gm):
    view = page(gm.open(), "bestiary").view
    assert shows(view, "attacks")
    gm.window.resize(900, 700)
    QApplication.processEvents()
    assert (shows(view, "attacks"), view.horizontalScrollBar().maximum()) == (False, 0)
