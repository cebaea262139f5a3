import pytest
from PySide6.QtWidgets import QApplication

from druzhina_core.model import commands as cmd
from druzhina_core.model.party import Creature
from druzhina_core.model.sheet import Sheet
from playing import FOES


def test_the_bestiarys_picker_is_searched_by_typing(gm, game):
    game.put(Creature("a", Sheet("Старый ёж", 3)), Creature("b", Sheet("Ёж", 2)))
    form = gm.open().window.strip.add_form
    gm.click(form.browse)
    popup = QApplication.activePopupWidget()
    popup.search.setText("еж")
    assert [text.partition(" (")[0] for text in popup.texts.stringList()] == ["Ёж", "Старый ёж"]
    gm.press("Down", "Return")
    assert (form.name.text(), QApplication.activePopupWidget()) == ("Старый ёж", None)


def test_the_bestiary_filters_by_level_and_tag(gm, game):
    sheets = [Sheet("A", 1, level=40, tags=("Bog",)), Sheet("B", 1, level=40), Sheet("C", 1, level=41, tags=("bog",))]
    game.put(*(Creature(sheet.name, sheet) for sheet in sheets))
    gm.open().window.show_screen("bestiary")
    screen = gm.window.screen_shown
    screen.filters.tag.pick("bog")
    assert gm.cells("name") == ["A", "C"]
    screen.filters.level.pick(40)
    assert gm.cells("name") == ["A"]
    screen.edit(screen.records["A"], level=2)
    assert gm.cells("name") == ["A"]
    screen.show_records(["B"])
    assert (screen.filters.tag.value, [one.id for one in gm.view.selected()]) == (None, ["B"])


def bestiary_with_imps(gm, game, count):
    game.put(*(Creature(str(n), Sheet(f"Imp {'ABCDE'[n]}", 3)) for n in range(count)))
    gm.open().window.show_screen("bestiary")
    return gm.window.screen_shown


@pytest.mark.parametrize("key", ["Down", "Return"])
def test_the_search_counts_what_it_found_and_hands_over_the_first(gm, game, key):
    screen = bestiary_with_imps(gm, game, 2)
    screen.search.setFocus()
    screen.search.setText("imp")
    gm.press(key)
    assert (screen.tally.text(), screen.shown.id, screen.view.hasFocus()) == ("3 of 52", "0", True)


def test_several_creatures_are_brought_to_the_encounter_and_counted(gm, game):
    screen = bestiary_with_imps(gm, game, 5)
    screen.show_records(list("01234"))
    assert screen.bring.caption == "Add 5 to “Ford”"
    gm.click(screen.bring)
    assert (gm.window.shown, len(game.state.combatants)) == ("bestiary", 5)
    assert gm.notice == "Added: Imp A, Imp B, Imp C and 2 others."


@pytest.mark.parametrize(("keys", "arrived"), [("1\n2\n3\n", 3), ("1\n", 1)])
def test_each_brought_creature_is_asked_about_in_turn_until_one_is_cancelled(gm, game, keys, arrived):
    game.start(Asta=15, Orc=5)
    game.do(cmd.EditSide(FOES, {"ask_rolls": True}))
    screen = bestiary_with_imps(gm, game, 3)
    screen.show_records(list("012"))
    gm.click(screen.bring)
    assert gm.window.shown == "fight"
    gm.type(keys)
    gm.press("Esc")
    desk = gm.window.desk
    assert [one.name for one in desk.state.combatants.values()][2:] == ["Imp A", "Imp B", "Imp C"][:arrived]
    assert desk.pending is None
