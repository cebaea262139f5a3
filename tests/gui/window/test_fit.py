import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QTableView

from druzhina_core.model import commands as cmd
from druzhina_gui import i18n, theme
from druzhina_gui.examples.install import add_examples
from druzhina_gui.narration.pieces import Text
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.widgets.labels import LineLabel
from druzhina_gui.widgets.painting import arrange, elided, width_of
from playing import HEROES

LONG = "Святослав Ярополкович, младший сын князя из Дальнего Заречья"
# The second is what a 1920×1080 display leaves at 150% scale.
SIZES = [(1366, 700), (1280, 660)]


def lay_out():
    for _ in range(3):  # Each pass lays out one more level of nesting.
        QApplication.processEvents()


def visible(gm, *kinds):
    return [one for kind in kinds for one in gm.window.findChildren(kind) if one.isVisible()]


def every_screen(gm, game, size, prepare=lambda: None):
    ids = add_examples(game.campaign).ids
    gm.open().window.resize(*size)
    for name in (*gm.window.screens.tabs, *gm.window.screens.pages):
        gm.desk.open(ids[{"prep": "prepared", "battle": "battle", "results": "all_rules"}.get(name, "skirmish")])
        prepare()
        gm.desk.select(list(gm.desk.state.combatants)[:1])
        gm.window.show_screen(name)
        if name in ("party", "bestiary"):
            gm.view.selectRow(0)
        lay_out()
        assert (gm.window.width(), gm.window.height()) == size, name
        assert [one.accessibleName() for one in visible(gm, QTableView) if one.horizontalScrollBar().maximum()] == [], (
            name
        )
        yield name


def cut_texts(gm):
    labels = [one for one in visible(gm, QLabel) if not one.wordWrap() and one.width() < one.sizeHint().width()]
    return [one.text() for one in labels] + [one.text() for one in visible(gm, Button, LineLabel) if one.is_cut()]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("language", ["ru", "en"])
def test_on_every_screen_controls_are_named_and_nothing_is_clipped(gm, game, language, size):
    i18n.set_language(language)
    cut = {}
    for name in every_screen(gm, game, size):
        cut[name] = cut_texts(gm)
        assert all(one.accessibleName() for one in visible(gm, QLineEdit, QTableView)), name
        assert all(one.accessibleName() or one.text() for one in visible(gm, QAbstractButton)), name
        tabs = gm.window.header.tabs
        assert tabs.isHidden() or tabs.width() >= tabs.sizeHint().width(), name
        icons = [one for one in visible(gm, Button) if not one.caption]
        assert icons
        assert [one.symbol for one in icons if not (one.accessibleName() and one.toolTip())] == [], name
    assert {name: texts for name, texts in cut.items() if texts} == {}


def test_a_60_character_name_shortens_nothing_but_itself(gm, game):
    def rename():
        gm.desk.do(cmd.Describe(LONG, ""))
        gm.desk.edit(list(gm.desk.state.combatants), name=LONG)

    i18n.set_language("ru")
    cut = {
        name: [text for text in cut_texts(gm) if LONG not in text] for name in every_screen(gm, game, SIZES[1], rename)
    }
    assert {name: texts for name, texts in cut.items() if texts} == {}


@pytest.mark.parametrize("language", ["ru", "en"])
def test_the_questions_of_an_attack_are_whole_between_two_long_names(gm, game, language):
    i18n.set_language(language)
    game.add("A", HEROES, trained=True)
    game.add("B", trained=True)
    game.start(A=15, B=5)
    game.strike("A", "B", length=2)
    game.do(cmd.Edit(game.ids("A", "B"), {"name": LONG}))
    gm.open().window.resize(*SIZES[1])
    asking = gm.window.strip.asking
    for answer in ("15", "3", "6", "2"):
        gm.type(f"{answer}\n")
        lay_out()
        assert [one.text() for one in (asking.story, asking.prompt) if one.is_cut()] == []


def test_a_shortened_name_keeps_its_number():
    short = elided(f"{LONG} 12", theme.metrics(), 120)
    assert (short[:4], short[-4:], theme.metrics().horizontalAdvance(short) <= 120) == ("Свят", "… 12", True)


def test_with_larger_text_the_list_gives_way_until_it_is_asked_for(gm, game):
    ids = add_examples(game.campaign).ids
    gm.open().shell.restyle(zoom=120)
    gm.settle()
    gm.desk.open(ids["battle"])
    lay_out()
    assert (gm.window.sidebar.isVisible(), gm.view.horizontalScrollBar().maximum()) == (False, 0)
    gm.press("F9")
    assert gm.window.sidebar.isVisible()


def test_a_text_that_just_fits_is_elided_and_not_dropped_for_what_follows(qapp):
    name = Text("Sir Gotem of the Marches")
    ((kept,),), cut = arrange((name, Text(" hero")), width_of(name, 13) + 1, 13, 1, 100)
    assert (kept[0].text[:9], kept[0].text[-1], cut) == ("Sir Gotem", "…", True)


@pytest.mark.parametrize("language", ["ru", "en"])
def test_with_half_as_large_again_a_text_the_strip_names_who_acts_and_whom_they_go_for(gm, game, language):
    i18n.set_language(language)
    ids = add_examples(game.campaign).ids
    gm.open().shell.restyle(zoom=150)
    gm.settle()
    cut = {}
    for example, keys in (("skirmish", ["N"]), ("boss", []), ("battle", ["Return"]), ("all_rules", [])):
        gm.desk.open(ids[example])
        gm.press(*keys)
        lay_out()
        cut[example] = cut_texts(gm)
    assert {name: texts for name, texts in cut.items() if texts} == {}


def test_in_a_low_window_a_battles_strip_gives_its_empty_rows_to_the_heroes(gm, game):
    ids = add_examples(game.campaign).ids
    gm.open().desk.open(ids["battle"])
    lay_out()
    usual = gm.window.strip.height()
    gm.window.resize(1000, 560)
    lay_out()
    assert gm.window.strip.height() < usual * 2 / 3
    assert gm.window.strip.idle.title.text() == "To roll: Sir Gotem  and 3 more"
    assert gm.window.screen_shown.card.name.text() == "Sir Gotem"
    gm.press("Return")
    assert gm.window.strip.height() == usual


def test_a_bracket_wraps_with_its_number(qapp):
    words = (Text("needs nine "), Text("("), Text("60%"), Text(")"))
    rows, _ = arrange(words, width_of(Text("needs nine (6"), 13), 13, 2, 100)
    assert [[piece.text for piece, _ in row] for row in rows] == [["needs nine "], ["(60%)"]]
