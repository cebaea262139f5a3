"""Picks a backup to go back to."""

from pathlib import Path

from msgspec import Struct
from PySide6.QtWidgets import QDialog, QWidget

from druzhina_core.refusal import Refusal
from druzhina_core.storage.backups import Backup, backups_of, contents_of
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.refusals import word_refusal
from druzhina_gui.narration.pieces import Part, Pill, Text, line
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import STRETCH, column, row
from druzhina_gui.widgets.rows.columns import Column
from druzhina_gui.widgets.rows.view import RowView


class BackupRow(Struct, frozen=True):
    id: Path
    backup: Backup


def _contents(row: BackupRow) -> Part:
    try:
        sizes = contents_of(row.id)
    except Refusal as refusal:
        return Text(word_refusal(refusal), "bad")
    counts = tr("encounters: {encounters}, party: {party}, bestiary: {bestiary}")
    counts = counts.format(
        encounters=sizes.get("encounters", 0), party=sizes.get("party", 0), bestiary=sizes.get("bestiary", 0)
    )
    return line(counts, " ", Pill(tr("before a restore, an upgrade or a reload")) if row.backup.pinned else "")


class RestoreDialog(QDialog):
    def __init__(self, parent: QWidget | None, campaign: Path) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Restore a backup"))
        columns: list[Column[BackupRow]] = [
            Column("made", tr("Made"), 160, lambda row: f"{row.backup.made:%Y-%m-%d %H:%M:%S}"),
            Column("contents", tr("Holds"), 300, _contents, stretch=1),
        ]
        empty = tr("There are no backups of this campaign yet.")
        self.view = RowView(tr("Backups"), columns, lambda work: False, empty=empty, one_at_a_time=True)
        self.view.set_rows([BackupRow(backup.path, backup) for backup in backups_of(campaign)])
        self.view.selectRow(0)
        restore = Button(tr("Restore"), self.accept, primary=True)
        restore.setEnabled(bool(self.view.rows.rows))
        about = label(tr("The present file is kept among the backups, so this can be reversed."), "muted", wrap=True)
        cancel = Button(tr("Cancel"), self.reject, "Esc")
        self.setLayout(column(self.view, row((about, 1), STRETCH, restore, cancel), margins=(12, 12)))
        self.resize(px(800), px(440))

    def chosen(self) -> Path | None:
        return next((row.id for row in self.view.selected()), None) if self.exec() else None
