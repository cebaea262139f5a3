"""Owns the campaign file and the window, and builds the window anew when its language, look or campaign changes."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QLibraryInfo, QLocale, QTimer, QTranslator
from PySide6.QtWidgets import QApplication

from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage import backups
from druzhina_core.storage.campaign import Campaign
from druzhina_gui import i18n
from druzhina_gui.examples.starter import install_starter
from druzhina_gui.faults import log_fault
from druzhina_gui.narration.labels.refusals import word_refusal, word_reset_settings
from druzhina_gui.preferences import Preferences, examples_path, holds_examples
from druzhina_gui.screens.players import Players
from druzhina_gui.theme import apply_style_sheet, apply_theme
from druzhina_gui.widgets.rows.view import RowView
from druzhina_gui.window.files.campaign_file import CampaignFile
from druzhina_gui.window.files.upgrading import upgrade_progress
from druzhina_gui.window.main_window import MainWindow, first_place

_SAME_FAULT_MS = 1000
_FIRST_BACKUP_MS = 30 * 1000
_BACKUP_EVERY_MS = 10 * 60 * 1000


class Shell:
    def __init__(
        self, file: CampaignFile, preferences: Preferences, encounter: int | None = None, *, catch_faults: bool = False
    ) -> None:
        self.file = file
        self._last_fault = ""
        self.backup_timer = QTimer(interval=_FIRST_BACKUP_MS)
        if catch_faults:
            sys.excepthook = self.report_exception
        self.preferences = preferences
        self._qt_words = QTranslator()
        self.window = self._build(encounter)
        self.window.setGeometry(first_place(self.window.screen().availableGeometry()))
        self.window.restoreGeometry(preferences.geometry)
        self.window.show()
        self.backup_timer.timeout.connect(self.back_up)
        self.backup_timer.start()

    def restyle(self, **changes: object) -> None:
        for name, value in changes.items():
            setattr(self.preferences, name, value)
        self.preferences.save()
        i18n.set_language(str(changes.get("language", i18n.language())))
        old = self.window
        shown = old.shown
        self._replace_window(old.desk.encounter)
        self.window.show_screen(shown)
        self.window.desk.take_over(old.desk)
        self.window.show_side_page(old.side_panel.page)

    def open_campaign(self, path: Path, *, create: bool = False) -> None:
        """The present campaign stays open if the other cannot be."""
        if path.resolve() == self.file.campaign.path.resolve():
            if self.file.campaign.database.look_at_file():
                self.reload()
            return
        try:
            opened = self._open(path, create=create)
        except Refusal as refusal:
            if refusal.reason is not Reason.FILE_OPEN_ELSEWHERE:
                raise
            from druzhina_gui.widgets import messages

            if messages.choose(self.window, word_refusal(refusal), [i18n.tr("Open anyway")]) is None:
                return
            opened = self._open(path, force=True)
        self.window.desk.guard(self.file.back_up_now)
        old, self.file = self.file, opened
        self.preferences.remember(path)
        self._replace_window(None, same_campaign=False)
        old.close()

    def open_examples(self) -> None:
        from druzhina_gui.examples.install import demo_encounter

        if not holds_examples(self.file.campaign.path):
            self.preferences.remember(self.file.campaign.path)
        self.open_campaign(examples_path(i18n.language()), create=True)
        desk, made = self.window.desk, list[int]()
        if holds_examples(desk.campaign.path) and desk.change_campaign(lambda one: made.append(demo_encounter(one))):
            desk.open(made[0])

    def leave_examples(self) -> None:
        self.open_campaign(self.preferences.campaign(), create=not self.preferences.recent)

    def _open(self, path: Path, *, create: bool = False, force: bool = False) -> CampaignFile:
        with upgrade_progress(self.window, path) as progress:
            return CampaignFile.open(path, create=create, force=force, progress=progress)

    def notify(self, news: str) -> None:
        self.window.desk.notified.emit(news, False)

    def reload(self) -> None:
        shown = self.window.shown
        with self._no_backups(), upgrade_progress(self.window, self.file.campaign.path) as progress:
            self.file.reload(progress)
        self._replace_window(None)
        self.window.stay_on_page(shown)
        self.notify(i18n.tr("The file is reloaded. What the app had is among the backups."))

    def restore(self, backup: Path) -> None:
        """An old backup is upgraded aside, so that nothing is touched until it is known to open."""
        path = self.file.campaign.path
        message, problem = i18n.tr("The backup is restored. The file that it replaced is among the backups."), False
        with self._no_backups(), backups.unpacked(path, backup) as plain:
            with upgrade_progress(self.window, backup) as progress:
                restored = Campaign(plain, create=False, upgrade=False, progress=progress)
            with restored:
                self.file.close()
                try:
                    backups.restore(path, restored.database.raw)
                except Refusal as refusal:
                    message, problem = word_refusal(refusal), True
        if restored.upgrade_damage and not problem:
            message, problem = " ".join((message, *map(word_refusal, restored.upgrade_damage))), True
        self.file = CampaignFile.open(path)
        self._replace_window(None)
        self.window.desk.notified.emit(message, problem)

    @contextmanager
    def _no_backups(self) -> Iterator[None]:
        """Timers go on behind a progress bar."""
        self.backup_timer.stop()
        self.file.stop_backup()
        try:
            yield
        finally:
            self.backup_timer.start(_FIRST_BACKUP_MS)

    def back_up(self) -> None:
        self.backup_timer.setInterval(_BACKUP_EVERY_MS)
        self.window.desk.guard(lambda: self.file.start_backup(lambda ending: self.window.desk.guard(ending)))

    def report_exception(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        """For sys.excepthook: the GM is told, the details go to a file, and the evening goes on."""
        message = word_refusal(error) if isinstance(error, Refusal) else log_fault(error)
        if message != self._last_fault:  # Showing it may repaint whatever failed.
            self._last_fault = message
            QTimer.singleShot(0, self.backup_timer, partial(self._tell_of_fault, message))

    def _tell_of_fault(self, message: str) -> None:
        self.window.desk.notified.emit(message, True)
        QTimer.singleShot(_SAME_FAULT_MS, self.backup_timer, lambda: setattr(self, "_last_fault", ""))

    def close(self) -> None:
        self.backup_timer.stop()
        self.preferences.geometry = bytes(self.window.saveGeometry().data())
        self.preferences.panels = self.window.panel_sizes()
        self.preferences.save()
        self.window.close()
        self.window.desk.guard(self.file.back_up_now)
        self.file.close()

    def _replace_window(self, encounter: int | None, *, same_campaign: bool = True) -> None:
        old = self.window
        self.window = self._build(encounter)
        self.window.restoreGeometry(old.saveGeometry())
        self.window.show()
        if same_campaign:
            self.window.screens.of(Players).take_over(old.screens.of(Players))
        old.close()
        old.deleteLater()

    def _build(self, encounter: int | None) -> MainWindow:
        QLocale.setDefault(QLocale(i18n.language()))
        QApplication.removeTranslator(self._qt_words)
        if i18n.language() == "ru" and self._qt_words.load(
            "qtbase_ru", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        ):
            QApplication.installTranslator(self._qt_words)
        apply_theme(self.preferences.theme, self.preferences.zoom / 100, motion=self.preferences.motion)
        RowView.dragged_widths = self.preferences.columns
        window = MainWindow(self, self.file.campaign)
        desk = window.desk
        desk.guard(lambda: install_starter(desk.campaign))
        try:
            if encounter is None:
                desk.open_last()
            else:
                desk.open(encounter)
        except Exception as error:  # No encounter may keep the window from opening.
            sys.excepthook(type(error), error, error.__traceback__)
            desk.open(None)
        if desk.session is None:  # Otherwise the opening has filled the sidebar.
            desk.campaign_changed.emit()
        if desk.campaign.upgrade_damage:
            desk.notified.emit(" ".join(map(word_refusal, desk.campaign.upgrade_damage)), True)
            desk.campaign.upgrade_damage = []
        elif desk.campaign.settings.damaged:
            desk.notified.emit(word_reset_settings(), True)
            for key in desk.campaign.settings.damaged:
                with suppress(Refusal):
                    desk.campaign.settings.forget(key)
            desk.campaign.settings.damaged = set()
        apply_style_sheet()
        return window
