"""Opens the window. If the campaign cannot be opened, says why and offers a way on."""

import gc
import sys
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage import backups
from druzhina_gui.application import Application
from druzhina_gui.i18n import tr
from druzhina_gui.narration.refusals import word_refusal, word_reset_settings
from druzhina_gui.preferences import CAMPAIGN_SUFFIX, Preferences
from druzhina_gui.theme import apply_style_sheet, apply_theme
from druzhina_gui.window.campaign_file import CampaignFile
from druzhina_gui.window.shell import Shell
from druzhina_resources import FOLDER

_ICON_AFTER_MS = 100  # Drawing it loads the SVG library, which the first paint need not wait for.


def run_window(path: Path, *, create: bool, demo: bool) -> int:
    preferences, damaged = Preferences.read()
    file = open_or_ask(path, create, preferences)
    if file is None:
        return 1
    encounter = None
    if demo:
        from druzhina_gui.examples.install import demo_encounter

        encounter = demo_encounter(file.campaign)
    else:
        preferences.remember(file.campaign.path)
    shell = Shell(file, preferences, encounter, catch_faults=True)
    if damaged:
        shell.window.desk.notified.emit(word_reset_settings(), True)
    if isinstance(application := QApplication.instance(), Application):
        application.send_files_to(lambda sent: shell.window.desk.guard(lambda: shell.window.files.take_file(sent)))
    QTimer.singleShot(_ICON_AFTER_MS, _set_icon)
    gc.freeze()
    gc.enable()  # The command line turned it off for the start.
    status = QApplication.exec()
    shell.close()
    return status


def _set_icon() -> None:
    from PySide6.QtGui import QIcon

    QApplication.setWindowIcon(QIcon(str(FOLDER / "icon.svg")))


class _Way(NamedTuple):
    path: Path
    create: bool = False
    backup: Path | None = None  # To restore first.
    force: bool = False


def open_or_ask(path: Path, create: bool, preferences: Preferences) -> CampaignFile | None:
    way: _Way | None = _Way(path, create)
    while way:
        try:
            if way.backup:
                backups.restore(way.path, way.backup)
            return CampaignFile.open(way.path, create=way.create, force=way.force)
        except Refusal as refusal:
            print(word_refusal(refusal), file=sys.stderr)
            apply_theme(preferences.theme)
            apply_style_sheet()
            way = _ask(way.path, refusal)
    return None


def _can_ask() -> bool:
    return QGuiApplication.platformName() != "offscreen"


def _ask(path: Path, refusal: Refusal) -> _Way | None:
    from druzhina_gui.widgets import files, messages
    from druzhina_gui.window.restore_dialog import RestoreDialog

    if not _can_ask():
        return None
    restorable = refusal.reason in (Reason.FILE_DAMAGED, Reason.FILE_FOREIGN, Reason.FILE_MISSING) and bool(
        backups.backups_of(path)
    )
    options = [tr("Open a campaign…"), tr("New campaign…"), *([tr("Restore a backup…")] if restorable else [])]
    options += [tr("Open anyway")] if refusal.reason is Reason.FILE_OPEN_ELSEWHERE else []
    chosen = messages.choose(None, f"{word_refusal(refusal)}\n\n{tr('The file is left as it was.')}", options)
    if chosen is None:
        return None
    if chosen == 2:
        return _Way(path, backup=RestoreDialog(None, path).chosen()) if restorable else _Way(path, force=True)
    if chosen == 0:
        return _Way(files.ask_what_to_open(None, options[0], f"*{CAMPAIGN_SUFFIX}") or path)
    new = files.ask_where_to_save(None, options[1], tr("Campaign"), CAMPAIGN_SUFFIX, overwrite=False)
    return _Way(new or path, create=new is not None)
