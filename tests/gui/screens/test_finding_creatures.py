from PySide6.QtWidgets import QApplication

from druzhina_core.model.party import Creature
from druzhina_core.model.sheet import Sheet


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
