"""Keys repaint only what they change, and that must be all that they change."""

from functools import partial

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from druzhina_core.model.sheet import Ability

FROST = Ability("frost", damage="3d6", resolve="check", aim="several", skill="agility")


@pytest.fixture
def skirmish(gm, game):
    game.start(Asta=15, Orc=10, Warg=5)
    game.edit("Asta", abilities=(*game["Asta"].sheet.abilities, FROST))
    game.use_app_dice()
    return gm.open()


def is_up_to_date(window):
    for _ in range(5):  # A change of size climbs one layout in each pass.
        QApplication.processEvents()
    on_screen, afresh = window.screen().grabWindow(window.winId()), window.grab()
    return on_screen.toImage().convertToFormat(QImage.Format.Format_RGB32) == afresh.toImage().convertToFormat(
        QImage.Format.Format_RGB32
    )


def test_no_key_leaves_stale_pixels(skirmish, request):
    request.addfinalizer(partial(QApplication.setCursorFlashTime, QApplication.cursorFlashTime()))
    QApplication.setCursorFlashTime(0)
    skirmish.aim("Orc")
    for key in ("Right", "Right", "A", "Esc", "2", "Esc", "T", "Esc", "N", "Down", "A", "Return", "Ctrl+Z", "Tab"):
        skirmish.press(key)
        assert is_up_to_date(skirmish.window), key


class Paints(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def test_opening_an_attack_does_not_repaint_the_table(skirmish):
    skirmish.aim("Orc")
    paints = Paints()
    skirmish.view.horizontalHeader().viewport().installEventFilter(paints)
    skirmish.press("A")
    QApplication.processEvents()
    assert (skirmish.view.hasFocus(), paints.count) == (False, 0)
