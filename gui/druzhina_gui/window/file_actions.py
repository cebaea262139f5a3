"""Campaign files, backups, imports and exports. Their modules load on first use."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage import backups
from druzhina_gui.i18n import tr
from druzhina_gui.preferences import CAMPAIGN_SUFFIX
from druzhina_gui.widgets import files
from druzhina_gui.window.action import Action, always
from druzhina_gui.window.menus import RECENT_CAMPAIGNS

if TYPE_CHECKING:
    from druzhina_core.exchange.sources import Source
    from druzhina_core.storage.importing import Imported
    from druzhina_gui.window.main_window import MainWindow


class FileActions:
    def __init__(self, window: "MainWindow") -> None:
        self.window = window
        self.desk = window.desk
        self.shell = window.shell

    def actions(self) -> list[Action]:
        return [
            Action("new_campaign", tr("New campaign…"), self.new_campaign, "", always),
            Action("open_campaign", tr("Open a campaign…"), self.open_campaign, "Ctrl+O", always),
            *map(self.recent, range(RECENT_CAMPAIGNS)),
            Action("save_copy", tr("Save a copy…"), self.save_copy, "", always),
            Action("restore", tr("Restore a backup…"), self.restore, "", always),
            Action("import", tr("Import…"), self.choose_import, "Ctrl+I", always),
            Action("paste", tr("Import pasted rows"), self.paste, "Ctrl+V", always, short=tr("Paste")),
            Action("undo_import", tr("Undo the last import"), self.undo_import, "", self.has_import),
            Action("export", tr("Export the campaign (JSON)…"), partial(self.export, ".json"), "", always),
            Action(
                "export_encounter",
                tr("Export this encounter (JSON)…"),
                lambda: self.export(".json", self.desk.encounter),
            ),
            Action(
                "export_bestiary",
                tr("Export the bestiary (CSV)…"),
                partial(self.export, ".csv"),
                "",
                always,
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
            f"recent{index}",
            text,
            lambda: self.shell.open_campaign(others[index]),
            "",
            always,
            lambda: path is not None,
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
        from druzhina_gui.exchange.dialog import ImportDialog

        dialog = ImportDialog(self.window, self.desk, source, name)
        dialog.imported.connect(self.show_imported)
        dialog.open()

    def show_imported(self, done: "Imported") -> None:
        self.reopen_if_replaced()
        for page in ("bestiary", "party"):
            if arrived := [*done.created[page], *(one.id for one in done.replaced[page])]:
                self.window.go_to(page).show_records(arrived)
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
        from druzhina_gui.exchange.files import export

        name = (
            self.desk.state.title if encounter else tr("Bestiary") if suffix == ".csv" else self.desk.campaign.path.stem
        )
        if path := files.ask_where_to_save(self.window, tr("Export…"), name, suffix):
            omissions = export(self.desk.campaign, path, encounter)
            self.desk.notified.emit(" ".join((tr("Saved: {name}").format(name=path), *omissions)), bool(omissions))


def _unused(path: Path) -> Path:
    if path.exists():
        raise Refusal(Reason.FILE_EXISTS, path=str(path))
    return path
