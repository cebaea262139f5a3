from PySide6.QtWidgets import QApplication

from druzhina_core.model.party import Creature
from druzhina_core.model.sheet import Ability, Sheet

GULP = Ability("gulp", 4, "1d6", text="It swallows a small foe.", unread=True)


def card_of(gm, game):
    game.put(Creature("toad", Sheet("Toad", 20, abilities=(GULP,))))
    screen = gm.open().window.screens.all["bestiary"].show()
    screen.show_records(["toad"])
    QApplication.processEvents()
    return screen.editor.abilities.cards[0]


def saved(game):
    return game.campaign.bestiary.all()["toad"].sheet.abilities[0]


def test_an_edit_clears_the_mark(gm, game):
    card = card_of(gm, game)
    assert "see the text" in card.preview.text()
    card.inputs["damage"].widget.setFocus()
    card.inputs["damage"].widget.selectAll()
    gm.type("2d6\n")
    assert saved(game) == Ability("gulp", 4, "2d6", text=GULP.text)
    assert "see the text" not in card.preview.text()


def test_the_menu_clears_the_mark_and_nothing_else(gm, game):
    gm.click(card_of(gm, game).menu)
    gm.pick("Remove the mark “see the text”")
    assert saved(game) == Ability("gulp", 4, "1d6", text=GULP.text)
