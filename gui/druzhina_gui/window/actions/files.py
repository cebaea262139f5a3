"""Campaign files, backups, imports and exports. Their modules load on first use."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from druzhina_core.campaign.changes import Undo
from druzhina_core.refusal import Reason, Refusal
from druzhina_gui.desk.action import Action
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Screen
from druzhina_gui.i18n import language, tr
from druzhina_gui.narration.labels.files import campaign_name
from druzhina_gui.narration.labels.refusals import word_refusal
from druzhina_gui.preferences import CAMPAIGN_SUFFIX, holds_examples, names_a_campaign
from druzhina_gui.widgets import files
from druzhina_gui.window.owner import Owner

if TYPE_CHECKING:
    from druzhina_gui.window.files.importer import Importer


RECENT_CAMPAIGNS = 5


class FileActions:
    def __init__(self, window: QWidget, desk: Desk, shell: Owner, paste_target: Callable[[], Screen]) -> None:
        self.window, self.desk, self.shell = window, desk, shell
        self._paste_target = paste_target

    def actions(self) -> list[Action]:
        return [
            Action("new_campaign", "campaigns", tr("New campaign…"), self.new_campaign),
            Action("open_campaign", "campaigns", tr("Open a campaign…"), self.open_campaign, shortcut="Ctrl+O"),
            *self.recent(),
            Action("examples", "campaigns", tr("Open the examples"), self.shell.open_examples),
            Action(
                "leave_examples",
                "campaigns",
                tr("Back to my campaign"),
                self.shell.leave_examples,
                offered=lambda: holds_examples(self.desk.campaign.path),
                icon="arrow-left",
            ),
            Action("save_copy", "copies", tr("Save a copy…"), self.save_copy),
            Action("restore", "copies", tr("Restore a backup…"), self.restore),
            Action("import", "exchange", tr("Import…"), self.choose_import, shortcut="Ctrl+I"),
            Action("import_folder", "exchange", tr("Import a folder of notes…"), self.choose_folder),
            Action(
                "paste",
                "exchange",
                tr("Paste a stat block or a table"),
                lambda: self.importer.paste(),
                shortcut="Ctrl+V",
                short=tr("Paste"),
                icon="clipboard-paste",
            ),
            Action(
                "undo_import",
                "exchange",
                tr("Undo the last import"),
                self.undo_import,
                enabled=self.desk.campaign.journal.last_import,
            ),
            Action("export", "exchange", tr("Export the campaign (JSON)…"), partial(self.export, ".json")),
            Action(
                "export_encounter",
                "exchange",
                tr("Export this encounter (JSON)…"),
                lambda: self.export(".json", self.desk.encounter),
                enabled=self.desk.has_encounter,
            ),
            Action(
                "export_bestiary",
                "exchange",
                tr("Export the bestiary (CSV)…"),
                partial(self.export, ".csv"),
                short=tr("Export…"),
            ),
        ]

    def recent(self) -> Iterator[Action]:
        present = self.desk.campaign.path.resolve()
        others = [path for path in map(Path, self.shell.preferences.recent) if path != present]
        for index, path in enumerate(others[:RECENT_CAMPAIGNS]):
            text = tr("Recent: {name}").format(name=f"{path.stem} ({path.parent.name})")
            yield Action(f"recent{index}", "campaigns", text, partial(self.shell.open_campaign, path))

    def _ask_for_new_file(self, title: str, name: str, folder: Path | None = None) -> Path | None:
        """A campaign is never written over."""
        path = files.ask_where_to_save(self.window, title, name, CAMPAIGN_SUFFIX, overwrite=False, folder=folder)
        if path and path.exists():
            raise Refusal(Reason.FILE_EXISTS, path=str(path))
        return path

    def new_campaign(self) -> None:
        if path := self._ask_for_new_file(tr("New campaign…"), tr("Campaign")):
            self.shell.open_campaign(path, create=True)

    def open_campaign(self) -> None:
        folder = self.desk.campaign.path.parent
        if path := files.ask_what_to_open(self.window, tr("Open a campaign…"), f"*{CAMPAIGN_SUFFIX}", folder):
            self.shell.open_campaign(path)

    def save_copy(self) -> None:
        name = tr("{title} (copy)").format(title=campaign_name(self.desk.campaign.path))
        if path := self._ask_for_new_file(tr("Save a copy…"), name):
            self.desk.campaign.save_copy(path)
            self.desk.notified.emit(tr("Saved: {name}").format(name=path), False)

    def save_elsewhere(self) -> None:
        """The work goes on in the copy."""
        present = self.desk.campaign.path
        name = tr("{title} (copy)").format(title=present.stem) if present.exists() else present.stem
        if path := self._ask_for_new_file(tr("Save mine elsewhere…"), name, present.parent):
            self.desk.campaign.save_copy(path)
            self.shell.open_campaign(path)
            self.shell.notify(tr("Saved as {name}. You are now working in that file.").format(name=path))

    def restore(self) -> None:
        from druzhina_gui.window.files.restore_dialog import RestoreDialog

        if backup := RestoreDialog(self.window, self.desk.campaign.path).chosen():
            self.shell.restore(backup)

    @cached_property
    def importer(self) -> "Importer":
        from druzhina_gui.window.files.importer import Importer

        return Importer(self.window, self.desk, self._paste_target)

    def choose_import(self) -> None:
        patterns = f"*.csv *.tsv *.txt *.md *.html *.yaml *.yml *.xlsx *.ods *.json *{CAMPAIGN_SUFFIX}"
        if path := files.ask_what_to_open(self.window, tr("Import…"), patterns):
            self.importer.take_file(path)

    def choose_folder(self) -> None:
        if path := files.ask_which_folder(self.window, tr("Import a folder of notes…")):
            self.importer.take_file(path)

    def take_file(self, path: Path) -> None:
        if names_a_campaign(path):
            self.shell.open_campaign(path)
        else:
            self.importer.take_file(path)

    def undo_import(self) -> None:
        from druzhina_gui.widgets import messages

        entry = self.desk.campaign.journal.last_import()
        assert entry
        question = tr(
            "Undo the import of {name}? Encounters that it brought go too; nothing that you have played since is lost."
        )
        if (
            entry.shifts
            and messages.choose(self.window, question.format(name=entry.subject), [tr("Undo the last import")]) is None
        ):
            return
        if self.desk.change(Undo(entry.id)):
            self.desk.notified.emit(tr("The import is undone."), False)

    def export(self, suffix: str, encounter: int | None = None) -> None:
        from druzhina_core.transfer.exporting import export
        from druzhina_gui.region import system_region

        name = (
            self.desk.state.title if encounter else tr("Bestiary") if suffix == ".csv" else self.desk.campaign.path.stem
        )
        if path := files.ask_where_to_save(self.window, tr("Export…"), name, suffix):
            damaged = export(self.desk.campaign, path, encounter, russian=language() == "ru", region=system_region())
            omissions = list(map(word_refusal, damaged))
            self.desk.notified.emit(" ".join((tr("Saved: {name}").format(name=path), *omissions)), bool(omissions))
