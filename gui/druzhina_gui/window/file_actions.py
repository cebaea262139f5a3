"""Campaign files, backups, imports and exports. Their modules load on first use."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage import backups
from druzhina_gui.desk.action import Action, always
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import language, tr
from druzhina_gui.narration.refusals import word_omission
from druzhina_gui.preferences import CAMPAIGN_SUFFIX
from druzhina_gui.widgets import files
from druzhina_gui.window.owner import Owner

if TYPE_CHECKING:
    from druzhina_core.exchange.sources import Source
    from druzhina_core.storage.importing import Imported


RECENT_CAMPAIGNS = 5


class FileActions:
    def __init__(self, window: QWidget, desk: Desk, shell: Owner) -> None:
        self.window, self.desk, self.shell = window, desk, shell

    def actions(self) -> list[Action]:
        return [
            Action(
                key="new_campaign", group="campaigns", text=tr("New campaign…"), run=self.new_campaign, enabled=always
            ),
            Action(
                key="open_campaign",
                group="campaigns",
                text=tr("Open a campaign…"),
                run=self.open_campaign,
                shortcut="Ctrl+O",
                enabled=always,
            ),
            *map(self.recent, range(RECENT_CAMPAIGNS)),
            Action(key="save_copy", group="copies", text=tr("Save a copy…"), run=self.save_copy, enabled=always),
            Action(key="restore", group="copies", text=tr("Restore a backup…"), run=self.restore, enabled=always),
            Action(
                key="import",
                group="exchange",
                text=tr("Import…"),
                run=self.choose_import,
                shortcut="Ctrl+I",
                enabled=always,
            ),
            Action(
                key="paste",
                group="exchange",
                text=tr("Import pasted rows"),
                run=self.paste,
                shortcut="Ctrl+V",
                enabled=always,
                short=tr("Paste"),
            ),
            Action(
                key="undo_import",
                group="exchange",
                text=tr("Undo the last import"),
                run=self.undo_import,
                enabled=self.has_import,
            ),
            Action(
                key="export",
                group="exchange",
                text=tr("Export the campaign (JSON)…"),
                run=partial(self.export, ".json"),
                enabled=always,
            ),
            Action(
                key="export_encounter",
                group="exchange",
                text=tr("Export this encounter (JSON)…"),
                run=lambda: self.export(".json", self.desk.encounter),
            ),
            Action(
                key="export_bestiary",
                group="exchange",
                text=tr("Export the bestiary (CSV)…"),
                run=partial(self.export, ".csv"),
                enabled=always,
                short=tr("Export…"),
            ),
        ]

    def recent(self, index: int) -> Action:
        others = [
            Path(name) for name in self.shell.preferences.recent if Path(name) != self.desk.campaign.path.resolve()
        ]
        path = others[index] if index < len(others) else None
        text = tr("Recent: {name}").format(name=f"{path.stem} ({path.parent.name})" if path else "")
        return Action(
            key=f"recent{index}",
            group="campaigns",
            text=text,
            run=lambda: self.shell.open_campaign(others[index]),
            enabled=always,
            offered=lambda: path is not None,
        )

    def new_campaign(self) -> None:
        path = files.ask_where_to_save(
            self.window, tr("New campaign…"), tr("Campaign"), CAMPAIGN_SUFFIX, overwrite=False
        )
        if path:
            self.shell.open_campaign(_unused(path), create=True)

    def open_campaign(self) -> None:
        path = files.ask_what_to_open(
            self.window, tr("Open a campaign…"), f"*{CAMPAIGN_SUFFIX}", self.desk.campaign.path.parent
        )
        if path:
            self.shell.open_campaign(path)

    def save_copy(self) -> None:
        name = tr("{title} (copy)").format(title=self.desk.campaign.path.stem)
        path = files.ask_where_to_save(self.window, tr("Save a copy…"), name, CAMPAIGN_SUFFIX, overwrite=False)
        if path:
            backups.copy_database(self.desk.campaign.path, _unused(path))
            self.desk.notified.emit(tr("Saved: {name}").format(name=path), False)

    def restore(self) -> None:
        from druzhina_gui.window.restore_dialog import RestoreDialog

        if backup := RestoreDialog(self.window, self.desk.campaign.path).chosen():
            self.shell.restore(backup)

    def choose_import(self) -> None:
        if path := files.ask_what_to_open(self.window, tr("Import…"), "*.csv *.tsv *.txt *.xlsx *.ods *.json"):
            self.take_file(path)

    def take_file(self, path: Path) -> None:
        from druzhina_core.exchange.sources import read_source

        if path.suffix == CAMPAIGN_SUFFIX:
            self.shell.open_campaign(path)
            return
        QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            source = read_source(path)
        finally:
            QApplication.restoreOverrideCursor()
        self.preview(source, path.name)

    def paste(self) -> None:
        from druzhina_core.exchange.sources import read_pasted

        self.preview(read_pasted(QApplication.clipboard().text()), tr("pasted rows"))

    def preview(self, source: "Source", name: str) -> None:
        from druzhina_gui.panels.import_dialog import ImportDialog

        dialog = ImportDialog(self.window, self.desk, source, name)
        dialog.imported.connect(self.show_imported)
        dialog.open()

    def show_imported(self, done: "Imported") -> None:
        self.reopen_if_replaced()
        for page in ("bestiary", "party"):
            if arrived := [*done.created[page], *(one.id for one in done.replaced[page])]:
                self.desk.window.show_records(page, arrived)
                return

    def has_import(self) -> bool:
        from druzhina_core.storage.importing import last_import

        return last_import(self.desk.campaign) is not None

    def undo_import(self) -> None:
        from druzhina_core.storage.importing import last_import, undo_import
        from druzhina_gui.widgets import messages

        done = last_import(self.desk.campaign)
        if done and (done.created["party"] or done.replaced["party"] or done.encounters):
            question = tr(
                "The last import brought party members or encounters, which may have been played since. Move them to the trash?"
            )
            if messages.choose(self.window, question, [tr("Undo the last import")]) is None:
                return
        if self.desk.change_campaign(undo_import):
            self.reopen_if_replaced()
            self.desk.notified.emit(tr("The import is undone. What it brought is in the trash."), False)

    def reopen_if_replaced(self) -> None:
        listed = [listing.id for listing in self.desk.campaign.listings()]
        if self.desk.encounter not in listed and (listed or self.desk.encounter):
            self.desk.open_last()

    def export(self, suffix: str, encounter: int | None = None) -> None:
        from druzhina_core.storage.exporting import export

        name = (
            self.desk.state.title if encounter else tr("Bestiary") if suffix == ".csv" else self.desk.campaign.path.stem
        )
        if path := files.ask_where_to_save(self.window, tr("Export…"), name, suffix):
            omissions = list(
                map(word_omission, export(self.desk.campaign, path, encounter, russian=language() == "ru"))
            )
            self.desk.notified.emit(" ".join((tr("Saved: {name}").format(name=path), *omissions)), bool(omissions))


def _unused(path: Path) -> Path:
    if path.exists():
        raise Refusal(Reason.FILE_EXISTS, path=str(path))
    return path
