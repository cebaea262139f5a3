"""The bestiary."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import asdict
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

from druzhina_core.campaign.plans import new_id
from druzhina_core.model.commands import Add
from druzhina_core.model.party import Creature
from druzhina_core.model.sheet import Sheet
from druzhina_gui.desk.action import Actions
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.printing import Printable
from druzhina_gui.faults import handler
from druzhina_gui.i18n import tr
from druzhina_gui.panels.arrivals import Arrival, Arrivals
from druzhina_gui.panels.library import LibraryScreen
from druzhina_gui.panels.sheet.editor import SheetEditor
from druzhina_gui.panels.sheet.panel import unused_fields
from druzhina_gui.panels.tables.creatures import columns_in_use, creature_columns
from druzhina_gui.screens.bestiary.copies import CopiesBar
from druzhina_gui.screens.bestiary.filters import Filters
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import ENTER_KEYS, Button, IconButton
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import STRETCH, column, holder, row
from druzhina_gui.widgets.rows.menu import Choices


class BestiaryScreen(LibraryScreen[Creature]):
    dispensable = ("tags", "xp", "attacks")

    def __init__(self, desk: Desk, actions: Actions) -> None:
        empty = tr("The bestiary is empty. Add a creature, paste a stat block, or drop a file onto this window.")
        super().__init__(desk, tr("Bestiary"), desk.campaign.bestiary, creature_columns(), tr("New creature"), empty)
        self.filters = Filters(lambda: (one.sheet for one in self.records.values()), self._filter)
        self._edited = ""
        self.editor = SheetEditor(desk, lambda changes: self.edit(self.shown, **changes), lambda field: [])
        self.copy = IconButton("copy", tr("Duplicate"), self._duplicate)
        self._adding = Arrivals(self, desk)
        self.bring = Button("", self._bring, icon="swords")
        self.tally = label(style="muted")
        self.search.installEventFilter(self)
        self.bring.setMaximumWidth(px(290))
        self.copies = CopiesBar(desk)
        export = IconButton("share", actions.all["export_bestiary"].text, partial(actions.trigger, "export_bestiary"))
        buttons = row(self.bring, self.tally, STRETCH, *map(actions.button, ("import", "paste")), export)
        filters = [self.filters.level, self.filters.tag]
        self.lay_out([self.copy], holder(column(self.copies, buttons)), self.editor, filters)

    def refresh(self) -> None:
        super().refresh()
        self.copies.refresh()

    def edit(self, record: Creature | None, **changes: object) -> bool:
        if record:
            self.copies.note(record)
            self._edited = record.id
        return super().edit(record, **changes)

    def searched_text(self, record: Creature) -> str:
        return " ".join((record.sheet.name, *record.sheet.tags, *(one.name for one in record.sheet.abilities)))

    def admits(self, record: Creature) -> bool:
        """The one being edited stays, though its new level or tags no longer pass."""
        return self.filters.admit(record.sheet) or (record.id == self._edited)

    def columns_in_use(self) -> dict[str, bool]:
        return columns_in_use([one.sheet for one in self.records.values()])

    def choices(self, selected: Sequence[Creature]) -> Choices:
        own = [(tr("Rename"), self.editor.start_typing_name), (tr("Duplicate"), self._duplicate)]
        return [
            *([(self.bring.caption, self._bring)] if self.desk.session else []),
            *([] if selected[1:] else own),
            (tr("Print…"), partial(self.desk.window.open_print, "bestiary")),
        ]

    def _bring(self) -> None:
        self._adding.start([Arrival(Add(one.sheet, self.desk.state.foes_side)) for one in self.view.selected()])

    def _duplicate(self) -> None:
        self._new(self.view.selected()[0].sheet)

    def printables(self) -> list[Printable]:
        from druzhina_gui.reports.library import creatures_report

        sheets = [one.sheet for one in self.view.selected() or self.view.rows.rows]
        rules = self.desk.campaign.house_rules()
        return [Printable("creatures", tr("Bestiary"), lambda order: creatures_report(sheets, rules, order.progress))]

    def show_records(self, keys: Sequence[str]) -> None:
        self.filters.clear()
        self._filter()
        super().show_records(keys)

    def show_rows(self) -> None:
        super().show_rows()
        shown, total = self.view.rows.rowCount(), len(self.records)
        self.tally.setText(tr("{shown} of {total}").format(shown=shown, total=total) if shown < total else "")

    @handler(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Down or Enter goes from the search to the first that it found."""
        pressed = event.key() if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress else None
        if watched is self.search and pressed in (Qt.Key.Key_Down, *ENTER_KEYS) and (rows := self.view.rows.rows):
            self.view.setFocus()
            self.view.select([rows[0].id])
            self.view.reveal(rows[0].id)
            self.show_selection()
            return True
        return False

    def _filter(self) -> None:
        self._edited = ""
        self.show_rows()

    def new_record(self) -> None:
        self._new(Sheet(tr("New creature"), 10))

    def show_editor(self, creature: Creature | None, *, force: bool) -> None:
        self.editor.setVisible(creature is not None)
        self.copy.setEnabled(creature is not None)
        self.bring.setVisible(creature is not None and self.desk.session is not None and not self.desk.state.ending)
        count = len(self.view.selected())
        caption = tr("Add {n} to “{title}”") if count > 1 else tr("Add to “{title}”")
        self.bring.set_caption(caption.format(n=count, title=self.desk.state.title))
        if creature:
            values, hidden = asdict(creature.sheet), unused_fields(self.desk.campaign.house_rules())
            self.editor.show_values({key: values[key] for key in values.keys() - hidden}, force=force)

    def _new(self, sheet: Sheet) -> None:
        if self.add(Creature(new_id(), sheet)):
            self.editor.start_typing_name()
