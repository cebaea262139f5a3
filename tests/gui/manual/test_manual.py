"""Help → Manual."""

import re
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from druzhina_gui import i18n, keys
from druzhina_gui.manual.book import KEY, MANUAL, Place, blocks_of
from druzhina_gui.manual.looks import spans_of
from druzhina_gui.manual.window import PAGE_OF, Manual
from druzhina_gui.theme import colour
from druzhina_gui.window.actions.menus import MENUS


def open_manual(gm):
    gm.window.commands.trigger("manual")
    (manual,) = [one for one in gm.window.findChildren(Manual) if one.isVisible()]
    QApplication.processEvents()
    assert QApplication.activeWindow() is manual
    return manual


@pytest.fixture
def manual(gm):
    return open_manual(gm.open())


def spans(manual):
    return [span for block in blocks_of(manual.view.document()) for span in spans_of(block)]


def click_link(manual, href):
    cursor = next(cursor for cursor, look in spans(manual) if look.anchorHref() == href)
    cursor.setPosition(cursor.selectionStart() + 1)
    manual.view.setTextCursor(cursor)
    scrolled = manual.view.verticalScrollBar().value()
    QTest.mouseClick(manual.view.viewport(), Qt.MouseButton.LeftButton, pos=manual.view.cursorRect(cursor).center())
    return scrolled


def at_the_top(manual):
    return manual.view.cursorForPosition(QPoint(60, 18)).block().text()


def test_it_opens_once_at_the_page_about_the_screen_and_blocks_nothing(gm, game):
    gm.open().window.show_screen("party")
    manual = open_manual(gm)
    assert manual.view.toPlainText().startswith("The party")
    assert not manual.isModal()
    assert open_manual(gm) is manual
    assert PAGE_OF.keys() == {*gm.window.screens.tabs, *gm.window.screens.pages}
    assert all(page in manual.book for page in PAGE_OF.values())


def test_its_keys_do_not_reach_the_fight(gm, game):
    game.start(Asta=15, Orc=10)
    manual = open_manual(gm.open())
    before = game.state
    manual.view.setFocus()
    gm.press("N", "Ctrl+Z", "Return")
    assert game.state == before
    gm.russian_layout = True
    gm.press("Ctrl+F")
    assert manual.search.hasFocus()


def test_a_russian_link_lands_on_its_heading_and_back_returns(gm):
    i18n.set_language("ru")
    manual = open_manual(gm.open())
    manual.go(Place("results.md"))
    scrolled = click_link(manual, "battle.md#провести-поединок")
    assert manual.pages.selected()[0].title == "Сражения и поединки"
    assert manual.view.verticalScrollBar().value() > 0
    gm.press("Alt+Left")
    assert (manual.view.page, manual.view.verticalScrollBar().value()) == ("results.md", scrolled)
    assert scrolled > 0
    manual.follow_link(QUrl("battle.md#сыграть-ход"))
    assert at_the_top(manual) == "Сыграть ход"


@pytest.mark.parametrize("link", ["https:keys.md", "file:keys.md", "mailto:keys.md", "../dev/rules.md", "none.md"])
def test_no_link_leaves_the_manual(manual, link):
    assert not manual.view.openLinks()
    page, followed = manual.view.page, []
    manual.view.anchorClicked.connect(followed.append)
    manual.view.setMarkdown(f"[elsewhere]({link})")
    click_link(manual, link)
    assert followed == [QUrl(link)]
    assert (manual.view.page, manual.view.toPlainText()) == (page, "elsewhere")


def test_search_goes_through_all_pages_whatever_the_ending(gm):
    i18n.set_language("ru")
    manual = open_manual(gm.open())
    gm.type("ТЕЛОХРАНИТЕЛИ")
    assert at_the_top(manual) == "Добавить телохранителей"
    marked = {one.cursor.selectedText().lower() for one in manual.view.extraSelections()}
    assert marked == {"телохранитель", "телохранители", "телохранителей", "телохранителя"}
    assert "start.md" not in {one.id.page for one in manual.book.find("клад")}  # It has only «вкладка».
    assert len({one.id.page for one in manual.finds.rows.rows}) > 3
    gm.press("Return")
    assert manual.finds.selected() == [manual.finds.rows.rows[1]]
    gm.type(" (ъ")
    assert (manual.finds.rows.rows, manual.view.extraSelections()) == ([], [])
    gm.press("Esc")
    assert manual.pages.isVisible()
    gm.press("Esc")
    assert not any(one.isVisible() for one in gm.window.findChildren(Manual))


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_page_fits_with_its_pictures_at_any_width(gm, language):
    i18n.set_language(language)
    manual = open_manual(gm.open())
    document, pictures = manual.view.document(), 0
    for page in manual.book.pages:
        manual.go(page.id)
        for width in (900, 1300):
            manual.resize(width, 600)
            QTest.qWait(1)
            assert manual.view.horizontalScrollBar().maximum() == 0, page.title
            for look in (look.toImageFormat() for _, look in spans(manual) if look.isImageFormat()):
                picture = document.resource(QTextDocument.ResourceType.ImageResource, QUrl(look.name()))
                assert 500 < picture.width() == look.width() < manual.view.viewport().width()
                pictures += 1
        assert not re.search(r"\*\*|`|\]\(|\|", manual.view.toPlainText()), page.title
    assert pictures == 2 * len(list((MANUAL / "images").glob(f"*-{language}.png")))


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_links_take_the_themes_colour(gm, theme):
    gm.open().shell.restyle(theme=theme)
    manual = open_manual(gm)
    assert {look.foreground().color().name() for _, look in spans(manual) if look.isAnchor()} == {
        colour("accent").name()
    }


def test_on_a_mac_keys_are_spelled_as_there(gm, monkeypatch):
    monkeypatch.setattr(keys, "ON_MAC", True)
    manual = open_manual(gm.open())
    for page in manual.book.pages:
        manual.go(page.id)
        text = manual.view.toPlainText().partition("On a Mac")[0]
        assert re.findall(r"\b(?:Ctrl|Alt|Shift|Ins|Del|F\d+)\b", text) == [], page.title
    assert {"⌘Z", "⇧⌘Z", "⌥↑", "⌫"} <= set(text.split())
    manual.go(Place("dice.md"))
    assert "8+2" in manual.view.toPlainText()


def test_the_page_of_keys_has_every_shortcut_and_no_other(gm):
    bound = {key for one in gm.open().window.commands.all.values() for key in (one.shortcut, *one.also) if key}
    listed = set(KEY.findall((MANUAL / "en" / "keys.md").read_text(encoding="utf-8")))
    of_widgets = {"Enter", "Esc", "Tab", "Space", "PgUp", "PgDown", "F2", "F11", "Ctrl+S"}
    assert listed - of_widgets == {keys.spell(key) for key in bound if not key.isdecimal()}


def test_every_menu_path_leads_to_its_item(gm):
    actions = gm.open().window.commands.all.values()
    items = {(menu, one.text) for menu, runs in MENUS.items() for one in actions if one.key in " ".join(runs).split()}
    text = " ".join(" ".join(page.read_text(encoding="utf-8").split()) for page in (MANUAL / "en").iterdir())
    paths = set(re.findall(r"\*\*(\w+) → (.+?)\*\*", text))
    assert len(paths) > 10
    assert paths - items == set()


def test_the_start_does_not_load_it():
    code = "import sys, druzhina_gui.window.shell; sys.exit('druzhina_gui.manual' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("russian_layout", [False, True])
def test_on_a_mac_back_is_not_the_search_fields_key_for_a_word_left(gm, monkeypatch, russian_layout):
    monkeypatch.setattr(keys, "ON_MAC", True)
    manual = open_manual(gm.open())
    first = manual.view.page
    manual.go(Place("dice.md"))
    gm.press("Ctrl+Х" if russian_layout else "Ctrl+[")
    assert (manual.view.page, "(⌘[)" in manual.back.toolTip()) == (first, True)
