"""Asking for a file."""

import re
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget


def _documents() -> Path:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return folder if folder.is_dir() else Path.home()


def ask_where_to_save(
    parent: QWidget | None, title: str, name: str, suffix: str, *, overwrite: bool = True
) -> Path | None:
    safe_name = re.sub(r'[\\/:*?"<>|]+', " ", name).strip(". ")[:80] or "druzhina"
    dialog = QFileDialog(parent, title, str(_documents() / f"{safe_name}{suffix}"), f"*{suffix}")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not overwrite)
    dialog.setDefaultSuffix(suffix[1:])
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen


def ask_what_to_open(parent: QWidget | None, title: str, patterns: str, folder: Path | None = None) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(folder or _documents()), f"{patterns};;*")
    return Path(name) if name else None
