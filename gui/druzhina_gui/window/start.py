"""Opens the window. If the campaign cannot be opened, says why and offers a way on."""

import gc
import sys
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage import backups
from druzhina_core.storage.campaign import Campaign
from druzhina_gui.i18n import tr
from druzhina_gui.narration.refusals import word_refusal
from druzhina_gui.preferences import CAMPAIGN_SUFFIX, Preferences
from druzhina_gui.theme import apply_style_sheet, apply_theme
from druzhina_gui.window.campaign_file import CampaignFile
from druzhina_gui.window.shell import Shell


def run_window(path: Path, *, create: bool, demo: bool) -> int:
    preferences = Preferences.load()
    file = open_or_ask(path, create, preferences)
    if file is None:
        return 1
    encounter = None
    if demo:
        from druzhina_gui.examples.install import demo_encounter

        encounter = demo_encounter(file.campaign)
    else:
        preferences.remember(file.campaign.path)
    shell = Shell(file, preferences, encounter)
    sys.excepthook = shell.report_exception
    gc.freeze()
    gc.enable()  # The command line turned it off for the start.
    status = QApplication.exec()
    shell.close()
    return status


def open_or_ask(path: Path, create: bool, preferences: Preferences) -> CampaignFile | None:
    backup: Path | None = None
    while True:
        try:
            if backup:
                backups.restore(path, backup)
            return CampaignFile(Campaign(path, create=create))
        except Refusal as refusal:
            print(word_refusal(refusal), file=sys.stderr)
            apply_theme(preferences.theme)
            apply_style_sheet()
            way = _ask(path, refusal)
            if way is None:
                return None
            path, create, backup = way


def _can_ask() -> bool:
    return QGuiApplication.platformName() != "offscreen"


def _ask(path: Path, refusal: Refusal) -> tuple[Path, bool, Path | None] | None:
    """A campaign, whether to create it, and a backup to restore first."""
    from druzhina_gui.widgets import files, messages
    from druzhina_gui.window.restore_dialog import RestoreDialog

    if not _can_ask():
        return None
    restorable = refusal.reason in (Reason.FILE_DAMAGED, Reason.FILE_FOREIGN, Reason.FILE_MISSING) and bool(
        backups.backups_of(path)
    )
    options = [tr("Open a campaign…"), tr("New campaign…"), *([tr("Restore a backup…")] if restorable else [])]
    chosen = messages.choose(None, f"{word_refusal(refusal)}\n\n{tr('The file is left as it was.')}", options)
    if chosen is None:
        return None
    if chosen == 2:
        return path, False, RestoreDialog(None, path).chosen()
    if chosen == 0:
        return files.ask_what_to_open(None, options[0], f"*{CAMPAIGN_SUFFIX}") or path, False, None
    new = files.ask_where_to_save(None, options[1], tr("Campaign"), CAMPAIGN_SUFFIX, overwrite=False)
    return new or path, new is not None, None
