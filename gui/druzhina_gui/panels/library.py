"""What the library's screens share: a searchable, sortable table with an editor beside it."""

from collections.abc import Callable, Sequence
from typing import Any, Generic

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from druzhina_core.model import sheet
from druzhina_core.model.sheet import fold
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.library import Collection, Record
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Screen
from druzhina_gui.i18n import plural, tr
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.widgets.fields import Input
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import STRETCH, Item, column, holder, row, scrolled
from druzhina_gui.widgets.rows.columns import Column
from druzhina_gui.widgets.rows.view import RowView


class LibraryScreen(Screen, Generic[Record]):
    def __init__(
        self,
        desk: Desk,
        name: str,
        collection: Collection[Record],
        columns: Sequence[Column[Record]],
        new: str,
        empty: str,
    ) -> None:
        super().__init__(desk)
        self.collection = collection
        self.records: dict[str, Record] = {}
        self._words: dict[str, tuple[Record, str]] = {}
        self._sort: tuple[Callable[[Record], Any], bool] | None = None
        self.shown: Record | None = None  # The first of the selected, which the editor shows.
        self._empty = empty
        self._earlier: list[tuple[dict[str, Record], tuple[sheet.Item, ...]]] = []
        self.search = Input(tr("Search"), tr("Search…"))
        self.search.textChanged.connect(self._show)
        self.view = self.main_view = RowView(name, columns, desk.guard, row_height=28)
        self.view.on_delete = self.remove
        self.view.selection_changed.connect(self.show_selection)
        self.view.horizontalHeader().setSectionsClickable(True)
        self.view.horizontalHeader().sectionClicked.connect(self._sort_by)
        self.remove_button = Button(tr("Remove"), self.remove, "Del")
        self.new = Button(new, self.new_record, "Ins", primary=True)
        self._hint = label(tr("Select a row to see and change its sheet."), "muted", wrap=True)
        desk.campaign_changed.connect(self.refresh_if_shown)

    def lay_out(self, tools: Sequence[Item], below: QWidget, editor: QWidget | None = None) -> None:
        left = column(row((self.search, 1), self.new, *tools, self.remove_button), (self.view, 1), below)
        if editor:
            editor = holder(column(scrolled(column(self._hint, editor, STRETCH)), margins=(10, 8)), "card")
            editor.setFixedWidth(px(346))
        self.setLayout(row((left, 1), *([editor] if editor else []), gap=10))

    def searched_text(self, record: Record) -> str:
        raise NotImplementedError

    def new_record(self) -> None:
        raise NotImplementedError

    def show_editor(self, record: Record | None, /, *, force: bool) -> None:
        """`force` is set when it is another record than before."""

    def show_selection(self) -> None:
        earlier, self.shown = self.shown, next(iter(self.view.selected()), None)
        self.remove_button.setEnabled(self.shown is not None)
        self._hint.setVisible(self.shown is None and self._hint.parent() is not None)
        self.show_editor(self.shown, force=not (earlier and self.shown and earlier.id == self.shown.id))

    def refresh(self) -> None:
        self._earlier = []  # After a change from elsewhere, such as a payout, going back would undo that too.
        self.desk.guard(lambda: setattr(self, "records", self.collection.all()))
        self._show()

    def save(self, *records: Record) -> bool:
        return self.change(lambda campaign: self.collection.put(*records))

    def change(self, work: Callable[[Campaign], object]) -> bool:
        earlier, before = self._earlier, (self.records, self.desk.campaign.stash())
        if not self.desk.change_campaign(work):
            return False
        self._earlier = [*earlier, before]
        return True

    def undo(self) -> Callable[[], object] | None:
        return self._take_back if self._earlier else None

    def _take_back(self) -> None:
        *earlier, (records, stash) = self._earlier

        def restore(campaign: Campaign) -> None:
            with campaign.database.transaction():
                self.collection.erase(self.records.keys() - records.keys())
                self.collection.set_deleted(records.keys() - self.records.keys(), False)
                self.collection.put(*(record for key, record in records.items() if record != self.records.get(key)))
                campaign.set_stash(stash)

        if self.desk.change_campaign(restore):
            self._earlier = earlier

    def add(self, record: Record) -> bool:
        if not self.save(record):
            return False
        self.show_records([record.id])
        return True

    def show_records(self, keys: Sequence[str]) -> None:
        self.search.clear()
        self.view.select(keys)
        if keys:
            self.view.reveal(keys[0])
        self.show_selection()

    def remove(self) -> None:
        ids = [record.id for record in self.view.selected()]
        if ids and self.change(lambda campaign: self.collection.set_deleted(ids, True)):
            self.desk.notified.emit(
                plural("{n} entry is in the trash.", "{n} entries are in the trash.", len(ids)), False
            )

    def _matches(self, record: Record, wanted: list[str]) -> bool:
        known = self._words.get(record.id)
        if known is None or (known[0] is not record and known[0] != record):
            known = self._words[record.id] = (record, fold(self.searched_text(record)))
        return all(word in known[1] for word in wanted)

    def _show(self) -> None:
        wanted = fold(self.search.text()).split()
        rows = [record for record in self.records.values() if not wanted or self._matches(record, wanted)]
        if self._sort:  # In Python: a sorting proxy is some 25 times slower on a long table.
            rows.sort(key=self._sort[0], reverse=self._sort[1])
        self.view.empty = tr("Nothing matches the search.") if self.records else self._empty
        self.view.set_rows(rows)
        self.show_selection()

    def _sort_by(self, section: int) -> None:
        key = self.view.rows.columns[section].order
        if key:
            self._sort = (key, self._sort == (key, False))
            self._show()
        if self._sort:
            header = self.view.horizontalHeader()
            sorted_by = next(at for at, one in enumerate(self.view.rows.columns) if one.order is self._sort[0])
            header.setSortIndicatorShown(True)
            header.setSortIndicator(
                sorted_by, Qt.SortOrder.DescendingOrder if self._sort[1] else Qt.SortOrder.AscendingOrder
            )
