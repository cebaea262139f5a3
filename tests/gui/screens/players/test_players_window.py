"""The players' window beside the GM's."""

from contextlib import contextmanager

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Effect
from druzhina_gui.screens.players import window
from playing import HEROES


@pytest.fixture
def watched(gm, game):
    game.add("Asta", HEROES)
    game.add("Orc")
    game.start(Asta=15, Orc=5)
    gm.open().press("F8")
    gm.settle()
    return gm


def give_it_the_keyboard(gm):
    gm.players.activateWindow()
    QApplication.processEvents()
    assert QApplication.activeWindow() is gm.players


def picture(gm):
    return gm.players.grab().toImage()


def test_the_players_screen_keeps_every_secret(gm, game):
    game.add("Asta", HEROES)
    game.add("Orc", health=873)
    game.add("Sniper")
    game.add("Wave", reserve=True)
    game.edit("Sniper", hidden=True)
    game.do(cmd.AddEffect(game.ids("Asta"), Effect("curse", secret=True)))
    game.do(cmd.AddEffect(game.ids("Asta"), Effect("blessing")))
    gm.open().press("F8")
    assert gm.players_read == ["Party", "Asta, 30 / 30, blessing"]

    game.start(Sniper=20, Asta=15, Orc=5)
    game.strike("Sniper", "Asta", 15, 6)
    gm.desk.changed.emit()
    assert gm.players_read[1:4] == ["Asta, up next", "Orc", "Asta, 6 damage"]
    game.next()
    game.hurt("Orc", 700)
    gm.desk.changed.emit()
    assert gm.players_read == [
        "Ford, Round 1",
        "Asta, acts now",
        "Orc, near death",
        "Orc, 700 damage",
        "Asta, 24 / 30, blessing",
    ]


def test_the_gms_theme_and_zoom_change_no_pixel_of_it(watched):
    before = picture(watched)
    watched.shell.restyle(theme="light", zoom=150)
    assert picture(watched) == before
    assert before.pixelColor(5, 5).lightness() < 40
    watched.shell.restyle(theme="dark", zoom=100)


def test_painting_only_what_changed_leaves_no_trace_of_the_rest(watched):
    for keys in ("a15\n7\n", "n", "a19\n9\n", "n"):
        watched.type(keys)
        QApplication.processEvents()
        painted = watched.players.screen().grabWindow(watched.players.winId()).toImage()
        assert painted.convertToFormat(picture(watched).format()) == picture(watched)
    assert "Asta, 21 / 30" in watched.players_read


def test_one_key_blanks_it_until_it_is_pressed_again(watched):
    lit = picture(watched)
    watched.press("F7")
    black = lit.copy()
    black.fill(QColor("black"))
    assert (picture(watched), watched.players_read) == (black, [])
    assert "F7" in watched.notice
    watched.shell.restyle(language="en")
    watched.settle()
    assert picture(watched) == black
    watched.press("F7")
    assert picture(watched) == lit


def test_a_double_click_anywhere_switches_full_screen_and_the_gms_keys_work_there(watched, game):
    players = watched.players
    give_it_the_keyboard(watched)
    QTest.mouseDClick(players, Qt.MouseButton.LeftButton, pos=QPoint(5, players.height() - 5))
    assert players.isFullScreen()
    QTest.keyClick(players, Qt.Key.Key_N)
    assert game.actor == "Orc"
    QTest.keyClicks(players, "a15\r4\r")
    assert game["Asta"].health == 26
    QTest.keyClick(players, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert game["Asta"].health == 30
    QTest.keyClick(players, Qt.Key.Key_Escape)
    assert not players.isFullScreen()


def test_a_letter_goes_to_the_field_that_the_gm_is_typing_in(watched, game):
    watched.press("Ins")
    give_it_the_keyboard(watched)
    QTest.keyClicks(watched.players, "n")
    assert (game.actor, watched.window.focusWidget().text()) == ("Asta", "n")


def test_the_displays_stay_awake_exactly_while_it_is_shown(gm, monkeypatch):
    requests = []

    @contextmanager
    def awake():
        requests.append("stay")
        yield
        requests.append("sleep")

    monkeypatch.setattr(window, "displays_awake", awake)
    gm.open().press("F8")
    assert requests == ["stay"]
    gm.players.close()
    assert requests == ["stay", "sleep"]
