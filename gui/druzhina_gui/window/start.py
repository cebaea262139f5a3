"""Opens the window. If the campaign cannot be opened, says why and offers a way on."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage import backups
from druzhina_gui.application import Application
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.refusals import word_refusal, word_reset_settings
from druzhina_gui.preferences import CAMPAIGN_SUFFIX, Preferences
from druzhina_gui.theme import apply_style_sheet, apply_theme
from druzhina_gui.window.files.campaign_file import CampaignFile
from druzhina_gui.window.files.upgrading import upgrade_progress
from druzhina_gui.window.shell import Shell
from druzhina_resources import FOLDER

_ICON_AFTER_MS = 100  # Drawing it loads the SVG library, which the first paint need not wait for.


def open_window(path: Path, *, create: bool, demo: bool) -> Shell | None:
    preferences, damaged = Preferences.read()
    file = open_or_ask(path, create, preferences)
    if file is None:
        return None
    encounter = None
    if demo:
        from druzhina_gui.examples.install import demo_encounter

        encounter = demo_encounter(file.campaign)
    else:
        preferences.remember(file.campaign.path)
    shell = Shell(file, preferences, encounter, catch_faults=True)
    if damaged:
        shell.window.desk.notified.emit(word_reset_settings(), True)
    application = QApplication.instance()
    assert application
    application.aboutToQuit.connect(shell.close)  # When the user logs out, exec() may never return.
    if isinstance(application, Application):
        application.send_files_to(lambda sent: shell.window.desk.guard(lambda: shell.window.files.take_file(sent)))
    QTimer.singleShot(_ICON_AFTER_MS, _set_icon)
    return shell


def _set_icon() -> None:
    from PySide6.QtGui import QIcon

    QApplication.setWindowIcon(QIcon(str(FOLDER / "icon.svg")))


class _Way(NamedTuple):
    path: Path
    create: bool = False
    backup: Path | None = None  # To restore first.
    force: bool = False


def open_or_ask(path: Path, create: bool, preferences: Preferences) -> CampaignFile | None:
    def take_the_look() -> None:
        apply_theme(preferences.theme, preferences.zoom / 100)
        apply_style_sheet()

    way: _Way | None = _Way(path, create)
    while way:
        try:
            if way.backup:
                backups.restore(way.path, way.backup)
            with upgrade_progress(None, way.path, take_the_look) as progress:
                return CampaignFile.open(way.path, create=way.create, force=way.force, progress=progress)
        except Refusal as refusal:
            print(word_refusal(refusal), file=sys.stderr)
            take_the_look()
            way = _ask(way.path, refusal) if _can_ask() and refusal.reason is not Reason.CANCELLED else None
    return None


def _can_ask() -> bool:
    return QGuiApplication.platformName() != "offscreen"


def _ask(path: Path, refusal: Refusal) -> _Way | None:
    from druzhina_gui.widgets import files, messages
    from druzhina_gui.window.files.restore_dialog import RestoreDialog

    open_one, new_one = tr("Open a campaign…"), tr("New campaign…")

    def new() -> _Way:
        chosen = files.ask_where_to_save(None, new_one, tr("Campaign"), CAMPAIGN_SUFFIX, overwrite=False)
        return _Way(chosen or path, create=chosen is not None)

    ways: dict[str, Callable[[], _Way]] = {
        open_one: lambda: _Way(files.ask_what_to_open(None, open_one, f"*{CAMPAIGN_SUFFIX}") or path)
    }
    text = f"{word_refusal(refusal)}\n\n{tr('The file is left as it was.')}"
    if refusal.reason is Reason.FILE_MISSING:
        text = word_refusal(Refusal(Reason.FILE_MISSING, path=str(path.absolute())))
        text += f"\n\n{tr('Create a new, empty campaign there?')}"
        ways = {tr("Create it"): lambda: _Way(path, create=True), **ways}
    ways[new_one] = new
    if refusal.reason in (Reason.FILE_DAMAGED, Reason.FILE_FOREIGN, Reason.FILE_MISSING) and backups.backups_of(path):
        ways[tr("Restore a backup…")] = lambda: _Way(path, backup=RestoreDialog(None, path).chosen())
    if refusal.reason is Reason.FILE_OPEN_ELSEWHERE:
        ways[tr("Open anyway")] = lambda: _Way(path, force=True)
    chosen = messages.choose(None, text, list(ways))
    return None if chosen is None else list(ways.values())[chosen]()
