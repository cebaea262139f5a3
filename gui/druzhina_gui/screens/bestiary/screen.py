"""The bestiary."""

from collections.abc import Sequence

from msgspec.structs import asdict

from druzhina_core.campaign.plans import new_id
from druzhina_core.model.commands import Add
from druzhina_core.model.party import Creature
from druzhina_core.model.sheet import Sheet
from druzhina_gui.desk.action import Actions
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.panels.library import LibraryScreen
from druzhina_gui.panels.sheet.editor import SheetEditor
from druzhina_gui.panels.sheet.panel import unused_fields
from druzhina_gui.panels.tables.creatures import creature_columns
from druzhina_gui.screens.bestiary.copies import CopiesBar
from druzhina_gui.screens.bestiary.filters import Filters
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.widgets.layouts import STRETCH, column, holder, row


class BestiaryScreen(LibraryScreen[Creature]):
    def __init__(self, desk: Desk, actions: Actions) -> None:
        empty = tr("The bestiary is empty. Add a creature, paste a stat block, or drop a file onto this window.")
        super().__init__(desk, tr("Bestiary"), desk.campaign.bestiary, creature_columns(), tr("New creature"), empty)
        self.filters = Filters(lambda: (one.sheet for one in self.records.values()), self._filter)
        self._edited = ""
        self.editor = SheetEditor(desk, lambda field, value: self.edit(self.shown, **{field: value}), lambda field: [])
        self.copy = Button(tr("Duplicate"), lambda: self._new(self.view.selected()[0].sheet))
        self.bring = Button("", self._bring)
        self.bring.setMaximumWidth(px(290))
        self.copies = CopiesBar(desk)
        buttons = row(self.bring, STRETCH, *(actions.button(key) for key in ("import", "paste", "export_bestiary")))
        self.lay_out(
            [self.copy], holder(column(self.copies, buttons)), self.editor, [self.filters.level, self.filters.tag]
        )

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

    def show_records(self, keys: Sequence[str]) -> None:
        self.filters.clear()
        self._filter()
        super().show_records(keys)

    def _filter(self) -> None:
        self._edited = ""
        self.show_rows()

    def new_record(self) -> None:
        self._new(Sheet(tr("New creature"), 10))

    def show_editor(self, creature: Creature | None, *, force: bool) -> None:
        self.editor.setVisible(creature is not None)
        self.copy.setEnabled(creature is not None)
        self.bring.setVisible(creature is not None and self.desk.session is not None)
        self.bring.set_caption(tr("Add to “{title}”").format(title=self.desk.state.title))
        if creature:
            values, hidden = asdict(creature.sheet), unused_fields(self.desk.campaign.house_rules())
            self.editor.show_values({key: values[key] for key in values.keys() - hidden}, force=force)

    def _new(self, sheet: Sheet) -> None:
        if self.add(Creature(new_id(), sheet)):
            self.editor.start_typing_name()

    def _bring(self) -> None:
        chosen = self.view.selected()
        if all(self.desk.do(Add(one.sheet, self.desk.state.foes_side)) for one in chosen):
            self.desk.notified.emit(
                tr("Added: {name}.").format(name=", ".join(one.sheet.name for one in chosen)), False
            )
