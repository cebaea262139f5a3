"""Drives the real window by keys and clicks, and counts the key presses."""

from random import Random

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from druzhina_gui.narration.players.tableau.model import in_words
from druzhina_gui.narration.players.tableau.scenes import Director
from druzhina_gui.preferences import Preferences
from druzhina_gui.widgets.search_picker import SearchPopup
from druzhina_gui.window.files.campaign_file import CampaignFile
from druzhina_gui.window.shell import Shell

RUSSIAN_LAYOUT = dict(zip("qwertyuiopasdfghjklzxcvbnm", "йцукенгшщзфывапролдячсмить", strict=True))


def players_read(game):
    """All that the players' screen says now, from the top down."""
    return in_words(Director().tableau(game.campaign, game.session))


class Gm:
    """Shares a Game with the window, so a test can set the scene by commands and read the result."""

    def __init__(self, game):
        self.game = game
        self.russian_layout = False
        self.log_arithmetic = True
        self.presses = 0
        self.shell = None

    def open(self):
        self.shell = Shell(
            CampaignFile(self.game.campaign), Preferences(log_arithmetic=self.log_arithmetic), self.game.id
        )
        self.settle()
        return self

    def settle(self):
        self.window.resize(1366, 700)
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        if self.desk.session:
            self.game.id, self.game.session = self.desk.encounter, self.desk.session
            self.game.session.generator = self.game.generator
        self.window.side_panel.tray.generator = Random(1)
        QApplication.processEvents()

    def close(self):
        if self.shell:
            self.shell.close()
            self.window.deleteLater()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self.shell = None

    def restart(self):
        self.close()
        self.game.restart()
        self.open()

    @property
    def window(self):
        return self.shell.window

    @property
    def desk(self):
        return self.window.desk

    @property
    def view(self):
        return self.window.screen_shown.view

    @property
    def strip(self):
        """All the words of the open question."""
        asking = self.window.strip.asking
        assert self.window.strip.page is asking
        return f"{asking.story.text()}\n{asking.prompt.text()}"

    @property
    def players(self):
        return self.window.screens.all["players"].screen

    @property
    def players_read(self):
        return self.players.accessibleDescription().splitlines()

    @property
    def notice(self):
        return self.window.notice.text()

    @property
    def log(self):
        return self.window.side_panel.log.text.toPlainText()

    def press(self, *keys):
        for name in keys:
            combination = QKeySequence(name)[0]
            key, modifiers = combination.key(), combination.keyboardModifiers()
            text = chr(key).lower() if key < 128 else ""
            if self.russian_layout and text in RUSSIAN_LAYOUT:
                text = RUSSIAN_LAYOUT[text]
                key = Qt.Key(ord(text.upper()))
            self._send(key, "" if modifiers & Qt.KeyboardModifier.ControlModifier else text, modifiers)
            if name == "Ctrl+V" and not QApplication.activeWindow():
                # On a busy machine a paste shows its progress, and no window manager hands the keyboard back.
                self.window.activateWindow()
                QApplication.processEvents()

    def type(self, text):
        """ "\\n" is Enter and "\\t" is Tab. qtbot.keyClicks would abort on Cyrillic."""
        for letter in text:
            if letter in "\n\t":
                self.press("Return" if letter == "\n" else "Tab")
            else:
                self._send(Qt.Key(ord(letter.upper())), letter, Qt.KeyboardModifier.NoModifier)

    def pause(self):
        """Long enough for the next digit to be no part of the last one's number."""
        self.window.strip.stray.timer.timeout.emit()

    def aim(self, name):
        """Selects a row with the arrow keys."""
        wanted = (self.game[name].id,)
        for key in ("Up", "Down"):
            for _ in range(len(self.game.state.combatants) + 1):
                if self.desk.selection == wanted:
                    return
                self.press(key)
        raise AssertionError(f"could not reach {name}: {self.desk.selection}, {QApplication.focusWidget()}")

    def click(self, widget):
        assert widget.isVisible()
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)
        QApplication.processEvents()

    def click_cell(self, view, row, column, modifiers=Qt.KeyboardModifier.NoModifier):
        index = view.rows.index(row, view.rows.column_of(column))
        view.scrollTo(index)
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, modifiers, view.visualRect(index).center())
        QApplication.processEvents()

    def double_click(self, widget, at=None):
        """Through the window, so that the second click goes to whatever is under the pointer by then."""
        at = widget.mapTo(self.window, at or widget.rect().center())
        for delay in (QApplication.doubleClickInterval() + 1, 1):
            for send in (QTest.mousePress, QTest.mouseRelease):
                wait = delay if send is QTest.mousePress else 1
                send(self.window.windowHandle(), Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, at, wait)
            QApplication.processEvents()

    def pick(self, text):
        """Chooses from the menu that has just popped up."""
        menu = QApplication.activePopupWidget()
        if isinstance(menu, SearchPopup):
            menu.search.setText(text)
            place = menu.view.visualRect(menu.view.currentIndex()).center()
            QTest.mouseClick(menu.view.viewport(), Qt.MouseButton.LeftButton, pos=place)
        else:
            (action,) = [action for action in menu.actions() if text in action.text()]
            QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
        self.window.activateWindow()
        QApplication.processEvents()

    def cells(self, column, view=None):
        model = (view or self.view).rows
        return [model.index(row, model.column_of(column)).data() for row in range(model.rowCount())]

    def _send(self, key, text, modifiers):
        self.presses += 1
        target = QApplication.activePopupWidget() or QApplication.focusWidget() or self.window
        QTest.sendKeyEvent(QTest.KeyAction.Click, target, key, text, modifiers)
        QApplication.processEvents()
