"""Opens the import preview that suits a file, a folder or the clipboard. It loads on first use."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from druzhina_core.importers.sources import Spreadsheet, read_pasted
from druzhina_core.transfer.files import Opened, open_file
from druzhina_core.transfer.importing import Imported
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Screen
from druzhina_gui.i18n import tr
from druzhina_gui.panels.arrivals import Arrivals
from druzhina_gui.panels.import_dialog import ImportDialog
from druzhina_gui.panels.import_news import notify_at_once
from druzhina_gui.panels.pasting.clips import as_reading, clips_in, read_for
from druzhina_gui.panels.pasting.panel import PastePanel
from druzhina_gui.panels.pasting.places import Place, is_of_the_party
from druzhina_gui.panels.token_button import set_portrait
from druzhina_gui.widgets.background import in_background
from druzhina_gui.widgets.progress import progress_of


class Importer:
    def __init__(self, window: QWidget, desk: Desk, paste_target: Callable[[], Screen]) -> None:
        self.window, self.desk, self._paste_target = window, desk, paste_target
        self._arrivals = Arrivals(window, desk)

    def take_file(self, path: Path) -> None:
        """A file is a library's, unless it is a table that is brought to the party's page."""
        opened = in_background(self.window, tr("Opening…"), partial(open_file, path))
        is_the_partys = isinstance(opened, Spreadsheet) and self.desk.window.shown == "party"
        self._preview(opened, path.name, "party" if is_the_partys else "bestiary")

    def paste(self) -> None:
        text = QApplication.clipboard().text()
        offer, who = QApplication.clipboard().mimeData(), self.desk.selection
        if not text.strip() and offer and offer.hasImage() and who and self._place() == "encounter":
            set_portrait(self.desk, offer, lambda fields: self.desk.edit(who, **fields))
            return
        if not text.strip():
            self.desk.notified.emit(tr("The clipboard has no text. Copy a stat block or a table first."), True)
            return
        source = in_background(self.window, tr("Reading…"), lambda progress: read_pasted(text))
        with progress_of(self.window, tr("Reading…")) as progress:
            reading = read_for(self.desk.campaign, source, progress)
        has_no_place = self._place() == "bestiary" and self.desk.window.shown != "bestiary"
        if has_no_place and not isinstance(reading, Spreadsheet) and is_of_the_party(text, reading):
            self.desk.window.show_screen("party")
        place, name = self._place(), tr("pasted text")
        if clips := clips_in(text, reading, self.desk.campaign):
            self.desk.notified.emit("", False)
            PastePanel(self._paste_target(), place, clips, lambda left: self._preview(as_reading(left), name, place))
        else:
            self._preview(reading, name, place)

    def _place(self) -> Place:
        """A paste lands where the GM is."""
        window = self.desk.window
        return "encounter" if window.shows_a_tab else "party" if window.shown == "party" else "bestiary"

    def _preview(self, source: Opened, name: str, place: Place) -> None:
        dialog = ImportDialog(self.window, self.desk, source, name, place)
        if refusal := dialog.hopeless:
            dialog.deleteLater()
            raise refusal
        self.desk.notified.emit("", False)
        dialog.imported.connect(self._show_imported)
        dialog.arriving.connect(self._arrivals.start)
        dialog.open()

    def _show_imported(self, done: Imported, message: str) -> None:
        plan = done.plan
        shows_records = plan.records and not (plan.archive.is_ours and done.encounters)
        if done.entry and done.entry.shifts:
            self.desk.reopen()
        if shows_records:
            self.desk.window.show_screen(plan.page)
        notify_at_once(self.desk, message)
        if shows_records:
            self.desk.window.show_records(plan.page, [key for kind, key in plan.records if kind == plan.page])
