"""The base of the library's pages: a searchable, sortable table with an editor beside it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from druzhina_core.campaign.changes import Discard, Edit, Put
from druzhina_core.model.sheet import fold
from druzhina_core.storage.library import Collection, Held
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Screen
from druzhina_gui.i18n import plural, tr
from druzhina_gui.panels.sheet.inputs import Codec
from druzhina_gui.panels.tables.cell_menu import in_groups
from druzhina_gui.panels.tables.fitting import ColumnFitter
from druzhina_gui.theme import GAP, ROOMY, px
from druzhina_gui.widgets.buttons import Button, IconButton
from druzhina_gui.widgets.fields import Input
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import STRETCH, Item, column, holder, row, scrolled
from druzhina_gui.widgets.rows.columns import Column, Typed
from druzhina_gui.widgets.rows.menu import Choices, attach_menu
from druzhina_gui.widgets.rows.view import RowView


class LibraryScreen(Screen, Generic[Held]):
    dispensable: tuple[str, ...] = ()  # Columns that go, in this order, when the table is too narrow for all.

    def __init__(
        self,
        desk: Desk,
        name: str,
        collection: Collection[Held],
        columns: Sequence[Column[Held]],
        new: str,
        empty: str,
    ) -> None:
        super().__init__(desk)
        self.collection = collection
        self.records: Mapping[str, Held] = {}
        self._words: dict[str, tuple[Held, str]] = {}
        self._sort: tuple[Callable[[Held], Any], bool] | None = None
        self.shown: Held | None = None  # The first of the selected, which the editor shows.
        self._empty = empty

        self.search = Input(tr("Search"), tr("Search…"))
        self.search.textChanged.connect(self.show_rows)
        self.view = self.main_view = RowView(name, columns, desk.guard, row_height=32)
        attach_menu(self.view, self._menu, desk.guard)
        self._fitter = ColumnFitter(self.view, *self.dispensable)
        self.view.on_delete = self.remove
        self.view.selection_changed.connect(self.show_selection)
        self.view.horizontalHeader().setSectionsClickable(True)
        self.view.horizontalHeader().sectionClicked.connect(self._sort_by)
        self.remove_button = IconButton("trash-2", tr("Remove"), self.remove, "Del")
        self.new = Button(new, self.new_record, "Ins", primary=True, icon="plus")
        self.hint = label(tr("Select a row to see and change its sheet."), "muted", wrap=True)
        desk.campaign_changed.connect(self.refresh_if_shown)

    def lay_out(
        self, tools: Sequence[Item], below: QWidget, editor: QWidget | None = None, filters: Sequence[Item] = ()
    ) -> None:
        top = row((self.search, 1), *filters, self.new, *tools, self.remove_button)
        if editor:
            editor = holder(column(scrolled(column(self.hint, editor, STRETCH)), margins=(ROOMY, GAP)), "card")
            editor.setMinimumWidth(px(300))
            editor.setMaximumWidth(px(346))
        middle = row((self.view, 2), *([(editor, 1)] if editor else []), gap=ROOMY)
        self.setLayout(column(top, (middle, 1), below, gap=GAP))

    def searched_text(self, record: Held) -> str:
        raise NotImplementedError

    def admits(self, record: Held) -> bool:
        """Whether it passes the page's own filters."""
        return True

    def choices(self, selected: Sequence[Held]) -> Choices:
        """The page's own part of the context menu of these rows."""
        return []

    def columns_in_use(self) -> dict[str, bool]:
        """For each column that may have nothing in it."""
        return {}

    def _menu(self) -> Choices:
        if selected := self.view.selected():
            return in_groups(self.choices(selected), [(tr("Remove"), self.remove)])
        return [(self.new.caption, self.new_record)]

    def show_editor(self, record: Held | None, /, *, force: bool) -> None:
        """`force` is set when it is another record than before."""

    def show_selection(self) -> None:
        earlier, self.shown = self.shown, next(iter(self.view.selected()), None)
        self.remove_button.setEnabled(self.shown is not None)
        self.hint.setVisible(self.shown is None and self.hint.parent() is not None)
        self.show_editor(self.shown, force=not (earlier and self.shown and earlier.id == self.shown.id))

    def refresh(self) -> None:
        self.records = self.collection.all()
        self.show_rows()

    def edit(self, record: Held | None, **changes: object) -> bool:
        return record is not None and self.desk.change(Edit(self.collection.kind, record.id, changes))

    def typed(self, field: str, codec: Codec, value: Callable[[Held], object]) -> Typed[Held]:
        """The editor of a cell that holds one field of its record."""
        return Typed(
            lambda record: codec.write(value(record)),
            lambda record, text: self.edit(record, **{field: codec.read(text, field)}),
        )

    def add(self, record: Held) -> bool:
        if not self.desk.change(Put((record,))):
            return False
        self.show_records([record.id])
        return True

    def show_records(self, keys: Sequence[str]) -> None:
        self.search.clear()
        self.view.select(keys)
        for key in (*keys[-1:], *keys[:1]):  # As many of them as fit, from the first.
            self.view.reveal(key)
        self.show_selection()

    def remove(self) -> None:
        ids = [record.id for record in self.view.selected()]
        if ids and self.desk.change(Discard(tuple((self.collection.kind, key) for key in ids))):
            self.desk.notified.emit(
                plural("{n} entry is in the trash.", "{n} entries are in the trash.", len(ids)), False
            )

    def _matches(self, record: Held, wanted: list[str]) -> bool:
        known = self._words.get(record.id)
        if known is None or (known[0] is not record and known[0] != record):
            known = self._words[record.id] = (record, fold(self.searched_text(record)))
        return all(word in known[1] for word in wanted)

    def show_rows(self) -> None:
        wanted = fold(self.search.text()).split()
        rows = list(filter(self.admits, self.records.values()))
        if wanted:
            rows = [record for record in rows if self._matches(record, wanted)]
        if self._sort:  # In Python: a sorting proxy is some 25 times slower on a long table.
            rows.sort(key=self._sort[0], reverse=self._sort[1])
        self.view.empty = tr("Nothing matches the search.") if self.records else self._empty
        self.view.set_rows(rows)
        self._fitter.fit(self.columns_in_use())
        self.show_selection()

    def _sort_by(self, section: int) -> None:
        key = self.view.rows.columns[section].order
        if key:
            self._sort = (key, self._sort == (key, False))
            self.show_rows()
        if self._sort:
            header = self.view.horizontalHeader()
            sorted_by = next(at for at, one in enumerate(self.view.rows.columns) if one.order is self._sort[0])
            header.setSortIndicatorShown(True)
            header.setSortIndicator(
                sorted_by, Qt.SortOrder.DescendingOrder if self._sort[1] else Qt.SortOrder.AscendingOrder
            )
