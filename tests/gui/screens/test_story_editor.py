import pytest

from druzhina_core.model import commands as cmd
from druzhina_gui.narration.pieces import plain
from druzhina_gui.narration.players.encounter import SeenEncounter


@pytest.fixture
def editor(gm, game):
    game.win("Asta")
    game.edit("Orc", alias="Stranger")
    game.do(cmd.ApplyResults())
    gm.open()

    def opened():
        gm.window.commands.trigger("story")
        return gm.window.strip.form

    return opened


def test_c12_the_editor_says_who_reads_it_and_starts_from_the_players_story(gm, editor):
    form = editor()
    assert "The players will read this" in form.title.text()
    assert form.text.toPlainText() == plain(SeenEncounter(gm.desk.session).story())
    assert ("Stranger" in form.text.toPlainText(), "Orc" in form.text.toPlainText()) == (True, False)
    head = gm.desk.session.head
    gm.press("Return")
    assert (gm.window.strip.form, gm.desk.session.head) == (None, head)


def test_a_rewrite_is_saved_undone_and_given_back_to_the_app(gm, editor):
    editor().text.selectAll()
    gm.type("We won.")
    gm.press("Shift+Return")
    gm.type("Barely.")
    gm.press("Return")
    assert gm.desk.state.story == "We won.\nBarely."
    gm.press("Ctrl+Z")
    assert (gm.desk.state.story, gm.desk.state.results.paid is not None) == ("", True)
    gm.press("Ctrl+Y")
    form = editor()
    assert form.text.toPlainText() == "We won.\nBarely."
    gm.click(form.again)
    gm.press("Return")
    assert gm.desk.state.story == ""


def test_a_story_that_is_held_back_says_so_and_is_saved_again_as_it_is(gm, editor):
    gm.desk.do(cmd.TakeBackResults())
    gm.desk.do(cmd.Retell("Asta wins."))
    head = gm.desk.session.head
    assert editor().held_back.isHidden()
    gm.press("Return")
    assert gm.desk.session.head == head
    (asta,) = (one.id for one in gm.desk.state.combatants.values() if one.name == "Asta")
    gm.desk.do(cmd.Edit((asta,), {"alias": "Mask"}))
    assert editor().held_back.isVisible()
    gm.press("Return")
    assert plain(SeenEncounter(gm.desk.session).story()) == "Asta wins."


def test_unsaved_words_outlast_a_look_elsewhere_but_not_a_cancel(gm, editor):
    editor().text.selectAll()
    gm.type("Half a tale")
    gm.window.show_screen("party")
    gm.desk.open(gm.desk.encounter)
    gm.window.show_screen("results")
    assert (editor().text.toPlainText(), gm.desk.state.story) == ("Half a tale", "")
    gm.press("Escape")
    assert "Stranger" in editor().text.toPlainText()


@pytest.mark.parametrize("applied", [True, False])
def test_ctrl_enter_in_the_editor_saves_the_story_and_pays_nothing(gm, editor, applied):
    if not applied:
        gm.desk.do(cmd.TakeBackResults())
    editor().text.selectAll()
    gm.type("We won.")
    gm.press("Ctrl+Return")
    assert (gm.desk.state.story, gm.desk.state.results.paid is not None) == ("We won.", applied)
