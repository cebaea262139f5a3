import pytest
from PySide6.QtWidgets import QLabel

from druzhina_core.model import commands as cmd
from druzhina_core.model.sheet import Ability, Item
from druzhina_gui import i18n
from druzhina_gui.examples.install import add_examples
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.widgets.labels import LineLabel
from playing import FOES, HEROES


@pytest.fixture
def skirmish(gm, game):
    game.start(Asta=15, Orc=10, Warg=5)
    return gm.open()


def edit(gm, row, column, text):
    gm.click_cell(gm.view, row, column)
    gm.press("F2")
    gm.type(text + "\n")


@pytest.mark.parametrize(
    ("typed", "shown"), [("12", "12 / 30 −18"), ("-5", "25 / 30 −5"), ("9/12", "9 / 12 −21"), ("99", "30 / 30")]
)
def test_health_is_edited_in_place(skirmish, typed, shown):
    edit(skirmish, 1, "health", typed)
    assert skirmish.cells("health")[1] == shown


def test_a_refused_edit_names_the_cause_and_keeps_the_text(skirmish, game):
    edit(skirmish, 1, "defence", "high")
    assert skirmish.notice == "Defence: a number is needed, not “high”."
    assert skirmish.window.focusWidget().text() == "high"
    skirmish.type("14\n")
    assert (game["Orc"].sheet.defence, skirmish.notice) == (14, "")


def test_the_selection_follows_a_row_that_moves(skirmish, game):
    edit(skirmish, 2, "initiative", "20")
    assert (skirmish.cells("name"), [row.one.name for row in skirmish.view.selected()]) == (
        ["Warg", "Asta", "Orc"],
        ["Warg"],
    )
    skirmish.press("Ctrl+Z")
    assert [row.one.name for row in skirmish.view.selected()] == ["Warg"]
    assert "Undone: change of initiative: Warg" in skirmish.window.header.status.text()


def test_the_sheet_is_one_key_away_and_saves_as_it_is_left(skirmish, game):
    skirmish.aim("Orc")
    skirmish.press("S")
    inputs = skirmish.window.side_panel.sheet.editor.inputs
    skirmish.click(inputs["abilities"].widget.add_button)
    skirmish.pick("Attack")
    skirmish.type("bow\t+4\t1к8+1\n")
    skirmish.click(inputs["inventory"].widget.add_button)
    skirmish.type("rope")
    skirmish.click_cell(skirmish.view, 2, "name")
    assert (game["Orc"].sheet.abilities[1], game["Orc"].sheet.inventory) == (
        Ability("bow", 4, "1d8+1"),
        (Item("rope"),),
    )
    assert len(game["Warg"].sheet.abilities) == 1


def test_notes_being_typed_survive_closing_the_window(skirmish, game):
    skirmish.press("Alt+1")
    skirmish.window.screens.all["prep"].screen.notes.setFocus()
    skirmish.type("wolves at dawn")
    skirmish.restart()
    assert game.state.notes == "wolves at dawn"


def test_sides_objectives_and_hostility_by_mouse(skirmish, game):
    skirmish.press("Alt+1")
    sides = skirmish.window.screens.all["prep"].screen.sides
    skirmish.click_cell(sides, 0, "hostile")
    skirmish.pick("one-way")
    assert (game.state.sides[HEROES].hostile_to, game.state.sides[FOES].hostile_to) == ((), (HEROES,))
    skirmish.click_cell(sides, 1, "achieved")
    skirmish.press("Alt+2")
    skirmish.click(skirmish.window.strip.idle.buttons.buttons["confirm_end"])
    assert (game.state.ending.reason, game.state.ending.winners) == ("objective", (FOES,))


def test_a_failed_write_is_reported_and_not_shown(skirmish, game):
    game.campaign.database.connection.connection.execute("PRAGMA query_only=ON")
    skirmish.press("N")
    assert skirmish.notice.startswith("Not saved")
    assert "Not saved" in skirmish.window.header.status.text()
    assert skirmish.cells("turn") == ["▶", "", ""]
    game.campaign.database.connection.connection.execute("PRAGMA query_only=OFF")
    skirmish.press("N")
    assert (skirmish.cells("turn"), skirmish.notice) == (["", "▶", ""], "")


def test_the_tray_rolls_applies_saves_and_remembers(skirmish, game):
    skirmish.aim("Orc")
    skirmish.type("t2К6 − 1\t4 2\n")
    tray = skirmish.window.side_panel.tray
    assert (tray.reading.text()[:7], tray.shown.text()) == ("2d6 − 1", "4 + 2 − 1 = 5")
    skirmish.click(tray.damage)
    assert game["Orc"].health == 25
    skirmish.click(tray.saved)
    skirmish.pick("Save")
    skirmish.type("fire & ice\n")
    skirmish.restart()
    tray = skirmish.window.side_panel.tray
    skirmish.click(tray.toggle)
    skirmish.click(tray.saved)
    skirmish.pick("fire && ice:")
    assert [rolled.dice for rolled in tray.rolls] == ["2d6-1", "2d6-1"]


def test_the_tray_reads_pools_and_explains_errors(skirmish):
    tray = skirmish.window.side_panel.tray
    skirmish.type("t7К+2\n")
    assert tray.reading.text() == "Position 4: a pool adds only dice. Did you mean 7К+2К?"
    tray.expression.clear()
    skirmish.type("7К+2К−4К\t11456\n")
    assert (tray.shown.text(), tray.damage.isEnabled()) == ("1 1 4 5 6: 3 − 2 = 1 success", False)


def test_the_log_follows_undo_and_a_long_fight(skirmish):
    before = skirmish.log
    skirmish.press(*["N"] * 100)
    assert skirmish.log.endswith("Round 34\nTurn: Asta\nTurn: Orc")
    skirmish.restart()
    assert "The fight begins" not in skirmish.log
    skirmish.press(*["Ctrl+Z"] * 100)
    assert skirmish.log == before


def test_users_text_stays_text(gm, game):
    name = "<b>HP<max</b> <img src=x> & {co}"
    game.add(name, HEROES)
    game.start(**{name: 15, "Orc": 5})
    gm.open()
    gm.desk.do(cmd.Join(game.ids(name)))
    assert name in gm.log
    assert name in gm.notice
    assert all(label.textFormat().name == "PlainText" for label in gm.window.findChildren(QLabel) if label.text())


def test_language_and_theme_change_in_place(skirmish, game):
    skirmish.aim("Orc")
    skirmish.type("a15\n")
    skirmish.window.commands.trigger("language_ru")
    skirmish.window.commands.trigger("theme_light")
    skirmish.settle()
    assert "15 против 10: попадание" in skirmish.strip
    assert skirmish.window.palette().window().color().lightness() > 200


@pytest.mark.parametrize("language", ["ru", "en"])
def test_twelve_rows_the_strip_the_tray_and_the_log_fit(gm, game, language):
    i18n.set_language(language)
    game.id = add_examples(game.campaign).ids["skirmish"]
    gm.open().desk.do(cmd.SetGroup(tuple(gm.desk.state.combatants), together=False))
    gm.press("Shift+U")
    gm.click_cell(gm.view, 0, "name")
    for keys in ("", "a", "1\n"):
        gm.type(keys)
        gm.settle()
        assert (gm.window.width(), gm.window.height()) == (1366, 700)
        assert (
            len(gm.cells("name")),
            gm.view.verticalScrollBar().maximum(),
            gm.view.horizontalScrollBar().maximum(),
        ) == (12, 0, 0)
        assert gm.window.side_panel.log.height() > 300
        texts = [*gm.window.findChildren(Button), *gm.window.findChildren(LineLabel)]
        assert [one.text() for one in texts if one.isVisible() and one.is_cut()] == []


@pytest.mark.parametrize("tab", ["fight", "battle"])
def test_letters_are_still_commands_after_a_change_of_look(skirmish, tab):
    skirmish.window.show_screen(tab)
    skirmish.shell.restyle(theme="light")
    skirmish.settle()
    skirmish.type("lhello\n")
    assert skirmish.log.endswith("Note: hello")
