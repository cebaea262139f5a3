"""Owns the window, and builds it anew when the language or the theme changes."""

from typing import Any

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from druzhina_core.storage.campaign import Campaign
from druzhina_gui import i18n
from druzhina_gui.desk import Desk
from druzhina_gui.library.starter import install_starter
from druzhina_gui.preferences import Preferences
from druzhina_gui.theme import apply_theme
from druzhina_gui.window.main_window import MainWindow
from druzhina_resources import FOLDER

_FIRST_SIZE = (1366, 700)


class Shell:
    def __init__(self, campaign: Campaign, preferences: Preferences, encounter: int | None = None) -> None:
        self.campaign = campaign
        self.preferences = preferences
        self._qt_words = QTranslator()
        self.window = self._build(encounter)
        available = self.window.screen().availableSize()
        self.window.resize(min(_FIRST_SIZE[0], available.width()), min(_FIRST_SIZE[1], available.height()))
        self.window.show()

    def restyle(self, **changes: Any) -> None:
        for name, value in changes.items():
            setattr(self.preferences, name, value)
        self.preferences.save()
        i18n.set_language(changes.get("language", i18n.language()))
        self._replace_window(self.window.desk.encounter)

    def close(self) -> None:
        self.window.close()
        self.campaign.close()

    def _replace_window(self, encounter: int | None) -> None:
        old = self.window
        self.window = self._build(encounter)
        self.window.restoreGeometry(old.saveGeometry())
        self.window.show()
        old.close()
        old.deleteLater()

    def _build(self, encounter: int | None) -> MainWindow:
        QLocale.setDefault(QLocale(i18n.language()))
        QApplication.removeTranslator(self._qt_words)
        if i18n.language() == "ru" and self._qt_words.load(
            "qtbase_ru", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        ):
            QApplication.installTranslator(self._qt_words)
        apply_theme(self.preferences.theme)
        desk = Desk(self.campaign)
        window = MainWindow(self, desk)
        window.setWindowIcon(QIcon(str(FOLDER / "icon.svg")))
        desk.change_campaign(install_starter)
        if encounter is None:
            desk.open_last()
        else:
            desk.open(encounter)
        return window
