"""Owns the campaign file and the window, and builds the window anew when its language, look or campaign changes."""

import logging
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QLibraryInfo, QLocale, QTimer, QTranslator
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from druzhina_core.refusal import Refusal
from druzhina_core.storage import backups
from druzhina_core.storage.campaign import Campaign
from druzhina_gui import i18n
from druzhina_gui.examples.starter import install_starter
from druzhina_gui.narration.refusals import word_refusal
from druzhina_gui.preferences import Preferences, data_folder
from druzhina_gui.screens.players import Players
from druzhina_gui.theme import apply_style_sheet, apply_theme
from druzhina_gui.widgets.rows.view import RowView
from druzhina_gui.window.campaign_file import CampaignFile
from druzhina_gui.window.main_window import MainWindow
from druzhina_resources import FOLDER

_FIRST_SIZE = (1366, 700)
_FIRST_BACKUP_MS = 30 * 1000
_BACKUP_EVERY_MS = 10 * 60 * 1000


class Shell:
    def __init__(self, file: CampaignFile, preferences: Preferences, encounter: int | None = None) -> None:
        self.file = file
        self.preferences = preferences
        self._qt_words = QTranslator()
        self.window = self._build(encounter)
        available = self.window.screen().availableSize()
        self.window.resize(min(_FIRST_SIZE[0], available.width()), min(_FIRST_SIZE[1], available.height()))
        self.window.restoreGeometry(preferences.geometry)
        self.window.show()
        self.backup_timer = QTimer(interval=_FIRST_BACKUP_MS)
        self.backup_timer.timeout.connect(self.back_up)
        self.backup_timer.start()

    def restyle(self, **changes: object) -> None:
        for name, value in changes.items():
            setattr(self.preferences, name, value)
        self.preferences.save()
        i18n.set_language(str(changes.get("language", i18n.language())))
        shown, players_watch = self.window.shown, self.window.screens.of(Players).is_open()
        self._replace_window(self.window.desk.encounter)
        self.window.show_screen(shown)
        if players_watch:
            self.window.screens.of(Players).toggle()

    def open_campaign(self, path: Path, *, create: bool = False) -> None:
        """The present campaign stays open if the other cannot be."""
        if path.resolve() != self.file.campaign.path.resolve():
            opened = CampaignFile(Campaign(path, create=create))
            self.back_up()
            old, self.file = self.file, opened
            self.preferences.remember(path)
            self._replace_window(None)
            old.close()

    def restore(self, backup: Path) -> None:
        path = self.file.campaign.path
        Campaign(backup, create=False, upgrade=False).close()
        self.file.close()
        try:
            backups.restore(path, backup)
        except Refusal as refusal:
            message, problem = word_refusal(refusal), True
        else:
            message, problem = i18n.tr("The backup is restored. The file that it replaced is among the backups."), False
        self.file = CampaignFile(Campaign(path, create=False))
        self._replace_window(None)
        self.window.desk.notified.emit(message, problem)

    def back_up(self) -> None:
        self.backup_timer.setInterval(_BACKUP_EVERY_MS)
        self.window.desk.guard(self.file.back_up)

    def report_exception(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        """For sys.excepthook: the GM is told, the details go to a file, and the evening goes on."""
        if isinstance(error, Refusal):
            self.window.desk.notified.emit(word_refusal(error), True)
            return
        path = data_folder() / "errors.log"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            handler = logging.FileHandler(path, encoding="utf-8", errors="backslashreplace")
        except OSError:
            sys.__excepthook__(kind, error, trace)
        else:
            handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            handler.handle(logging.makeLogRecord({"msg": "unexpected error", "exc_info": (kind, error, trace)}))
            handler.close()
        text = i18n.tr("Something unexpected went wrong ({error}). Saved actions are safe. Details: {path}")
        self.window.desk.notified.emit(text.format(error=f"{kind.__name__}: {error}", path=path), True)

    def close(self) -> None:
        self.backup_timer.stop()
        self.preferences.geometry = bytes(self.window.saveGeometry().data())
        self.preferences.panels = self.window.panel_sizes()
        self.preferences.save()
        self.window.close()
        self.back_up()
        self.file.close()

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
        apply_theme(self.preferences.theme, self.preferences.zoom / 100)
        RowView.dragged_widths = self.preferences.columns
        window = MainWindow(self, self.file.campaign)
        desk = window.desk
        window.setWindowIcon(QIcon(str(FOLDER / "icon.svg")))
        desk.guard(lambda: install_starter(desk.campaign))
        desk.campaign_changed.emit()
        if encounter is None:
            desk.open_last()
        else:
            desk.open(encounter)
        apply_style_sheet()
        return window
