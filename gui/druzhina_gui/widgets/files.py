"""Asking for a file."""

import re
from pathlib import Path

from PySide6 import QtCore, QtWidgets  # Naming a class loads it, and the start needs neither dialogs nor folders.
from PySide6.QtWidgets import QWidget

from druzhina_gui.i18n import tr

_last_folder: Path | None = None


def _usual_folder() -> Path:
    paths = QtCore.QStandardPaths
    folder = _last_folder or Path(paths.writableLocation(paths.StandardLocation.DocumentsLocation))
    return folder if folder.is_dir() else Path.home()


def _dialog(parent: QWidget | None, title: str, start: Path, patterns: str) -> "QtWidgets.QFileDialog":
    dialog = QtWidgets.QFileDialog(parent, title, str(start), patterns)
    # Qt's own Russian lacks these two.
    dialog.setLabelText(QtWidgets.QFileDialog.DialogLabel.LookIn, tr("Folder:"))
    dialog.setLabelText(QtWidgets.QFileDialog.DialogLabel.FileType, tr("File type:"))
    return dialog


def _chosen(dialog: "QtWidgets.QFileDialog") -> Path | None:
    global _last_folder
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    _last_folder = chosen.parent if chosen else _last_folder
    return chosen


def ask_where_to_save(
    parent: QWidget | None, title: str, name: str, suffix: str, *, overwrite: bool = True, folder: Path | None = None
) -> Path | None:
    safe_name = re.sub(r'[\\/:*?"<>|]+', " ", name).strip(". ")[:80] or "druzhina"
    start = folder if folder and folder.is_dir() else _usual_folder()
    dialog = _dialog(parent, title, start / f"{safe_name}{suffix}", f"*{suffix}")
    dialog.setAcceptMode(QtWidgets.QFileDialog.AcceptMode.AcceptSave)
    dialog.setOption(QtWidgets.QFileDialog.Option.DontConfirmOverwrite, not overwrite)
    dialog.setDefaultSuffix(suffix[1:])
    return _chosen(dialog)


def ask_which_folder(parent: QWidget | None, title: str) -> Path | None:
    dialog = _dialog(parent, title, _usual_folder(), "")
    dialog.setFileMode(QtWidgets.QFileDialog.FileMode.Directory)
    dialog.setOption(QtWidgets.QFileDialog.Option.ShowDirsOnly)
    return _chosen(dialog)


def ask_what_to_open(parent: QWidget | None, title: str, patterns: str, folder: Path | None = None) -> Path | None:
    dialog = _dialog(parent, title, folder or _usual_folder(), f"{patterns};;*")
    dialog.setFileMode(QtWidgets.QFileDialog.FileMode.ExistingFile)
    return _chosen(dialog)
