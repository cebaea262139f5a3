"""The preview of an import: how the columns are read, what comes of it, and each problem."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget

from druzhina_core.importers.sources import Source, Spreadsheet
from druzhina_core.importers.tables.headers import FIELDS, REPEATABLE
from druzhina_core.importers.tables.item_headers import ITEM_FIELDS
from druzhina_core.importers.tables.kinds import layout_by_header
from druzhina_core.importers.tables.layout import column_titles
from druzhina_core.progress import Progress, no_progress
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.archive import Archive
from druzhina_core.transfer.importing import import_archive
from druzhina_core.transfer.namesakes import OnConflict
from druzhina_core.transfer.placing import as_the_players, party_of
from druzhina_core.transfer.planning import Comparison
from druzhina_core.transfer.reading import Reading, detect_layouts, read
from druzhina_gui.desk.desk import Desk
from druzhina_gui.examples.starter import untouched_starters
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.import_plans import word_figures, word_left_out
from druzhina_gui.narration.labels.import_problems import column_name, word_problem
from druzhina_gui.narration.labels.refusals import word_refusal
from druzhina_gui.narration.labels.terms import phrase
from druzhina_gui.narration.pieces import line, muted
from druzhina_gui.panels.arrivals import Arrival
from druzhina_gui.panels.import_news import word_import
from druzhina_gui.panels.import_questions import ImportQuestions
from druzhina_gui.panels.import_tables import ImportTables
from druzhina_gui.panels.pasting.places import (
    MOST_PLACED,
    Place,
    arrivals_of,
    drops_damage,
    has_only_creatures,
    lacks_a_worth,
    newcomers_in,
)
from druzhina_gui.theme import ROOMY, px
from druzhina_gui.widgets.buttons import Button, Options, Picker
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import STRETCH, column, holder, row
from druzhina_gui.widgets.progress import progress_of
from druzhina_gui.widgets.rows.columns import Column, Picked
from druzhina_gui.widgets.rows.view import RowView

_HEADER_ROWS_OFFERED = 15
_ROWS_ABOVE, _ROWS_IN_ALL = 15, 22


class Mapped(Struct, frozen=True):
    id: int
    title: str
    sample: str
    field: str


class Remark(Struct, frozen=True):
    id: int
    text: str


class ImportDialog(QDialog):
    imported = Signal(object, str)
    arriving = Signal(object)  # Those who are to join the open encounter.

    def __init__(
        self, parent: QWidget, desk: Desk, source: Source | Reading, name: str, place: Place = "bestiary"
    ) -> None:
        """`place` is where creatures go, unless they are too many for it or the GM says otherwise."""
        super().__init__(parent)
        self.desk, self.source, self.name = desk, source, name
        self.grids = source.grids if isinstance(source, Spreadsheet) else ()
        self.layouts = detect_layouts(source) if isinstance(source, Spreadsheet) else {}
        self.reading = Reading(Archive())
        self.archive = self.reading.archive  # As it goes to its place.
        self._usual_place = place
        self._place: Place | None = None
        self.hopeless: Refusal | None = None  # Why there is nothing to preview, where no choice of columns can help.
        self._remarks: list[str] = []
        self._compared = Comparison(desk.campaign, self.reading.archive)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(f"{tr('Import')}: {name}")

        self.worksheet = Picker(
            tr("Worksheet"), lambda: [(grid.name, index) for index, grid in enumerate(self.grids)], self._show_worksheet
        )
        self.header = Picker(tr("Header"), self._header_rows, self._set_header)
        kinds = [(tr("Creatures"), False), (tr("Items"), True)]
        self.kind = Picker(tr("What the table holds"), lambda: kinds, self._set_kind)
        target: Picked[Mapped] = Picked(lambda row: self._fields(), lambda row: [row.field], self._map, True)
        mapping_columns: list[Column[Mapped]] = [
            Column("title", tr("Column"), 90, lambda row: row.title, stretch=1),
            Column("sample", tr("First value"), 90, lambda row: muted(row.sample), stretch=1),
            Column("field", tr("Read as"), 150, lambda row: line(_field_name(row.field), muted(" ▾")), target),
        ]
        self.mapping = RowView(tr("Columns"), mapping_columns, desk.guard, row_height=26, text_size=12)
        self.tables, self.questions = ImportTables(desk), ImportQuestions(self._show_plan)
        remark: list[Column[Remark]] = [Column("text", tr("Problems"), 300, lambda row: row.text, stretch=1)]
        self.problems = RowView(
            tr("Problems"), remark, desk.guard, empty=tr("Everything was read as written."), row_height=24, text_size=12
        )
        ways = [(tr("Skip them"), "skip"), (tr("Replace the old ones"), "replace"), (tr("Add as copies"), "copy")]
        self.on_duplicate = Picker(tr("Duplicates"), lambda: ways, self._choose_way)
        self._way: OnConflict | None = None
        self.place = Picker(tr("Where to"), self._places, self._choose_place)
        self.place.setMaximumWidth(px(260))
        self.found, self.duplicates = label(style="title"), label()
        self.import_button = Button(tr("Import"), self._import, "Enter", primary=True, icon="import")
        self.import_button.setDefault(True)

        left = holder(column(row(self.worksheet, self.header, self.kind, STRETCH), self.mapping))
        left.setMaximumWidth(px(420))
        left.setVisible(bool(self.grids))
        self.worksheet.setVisible(len(self.grids) > 1)
        self._tables = holder(row((left, 2), (self.tables, 3), gap=ROOMY))
        cancel = Button(tr("Cancel"), self.reject, "Esc")
        closing = row(
            self.found, self.place, STRETCH, self.duplicates, self.on_duplicate, self.import_button, cancel, gap=10
        )
        self._box = column(self._tables, self.questions, self.problems, closing, gap=10, margins=(12, 12))
        self.setLayout(self._box)
        self.worksheet.show_value(0)
        self._read()
        width, height = (900, 520) if self.reading.archive.is_ours else (1240, 9999)
        self.resize(min(px(width), parent.width() - px(30)), min(px(height), parent.height() - px(40)))

    def _choose_way(self, way: OnConflict) -> None:
        self._way = way
        self.on_duplicate.show_value(way)
        if self.place.value == "party":  # Who is whose minion depends on it.
            self._show_reading()
        else:
            self._show_plan()

    def _places(self) -> Options:
        state = self.desk.state
        is_open = self.desk.session is not None and (state.stage != "finished" or self._usual_place == "encounter")
        encounter = [(tr("to “{title}”").format(title=state.title), "encounter")] if is_open else []
        return [(tr("to the bestiary"), "bestiary"), (tr("to the party"), "party"), *encounter]

    def _choose_place(self, place: Place) -> None:
        self._place = place
        self._show_reading()

    def _show_worksheet(self, index: int) -> None:
        self.worksheet.show_value(index)
        self._show_mapping()

    def _header_rows(self) -> Options:
        count = min(len(self.grids[self.worksheet.value].rows), _HEADER_ROWS_OFFERED)
        layout = self.layouts.get(self.worksheet.value)
        numbers = sorted({*range(count), *([layout.header_row] if layout and layout.header_row >= 0 else [])})
        return [
            (tr("Do not import"), None),
            (tr("No header"), -1),
            *((tr("Header in row {n}").format(n=n + 1), n) for n in numbers),
        ]

    def _set_header(self, number: int | None) -> None:
        index = self.worksheet.value
        self.layouts.pop(index, None)
        if number is not None:
            self.layouts[index] = layout_by_header(self.grids[index], number)
        self._read()

    def _set_kind(self, items: bool) -> None:
        index = self.worksheet.value
        self.layouts[index] = layout_by_header(self.grids[index], self.layouts[index].header_row, items)
        self._read()

    def _fields(self) -> Options:
        return [(_field_name(field), field) for field in (ITEM_FIELDS if self.kind.value else FIELDS)]

    def _map(self, mapped: Mapped, field: str) -> None:
        layout = self.layouts[self.worksheet.value]
        # Most fields come from one column, so the one that had it falls back to text.
        text = "description" if layout.items else "notes"
        mapping = [text if old == field and field not in REPEATABLE else old for old in layout.mapping]
        mapping[mapped.id] = field
        self.layouts[self.worksheet.value] = replace(layout, mapping=tuple(mapping))
        self._read()

    def _show_mapping(self) -> None:
        grid, layout = self.grids[self.worksheet.value], self.layouts.get(self.worksheet.value)
        self.header.show_value(layout.header_row if layout else None)
        self.kind.show_value(bool(layout and layout.items))
        self.kind.setVisible(layout is not None)
        rows = []
        if layout:
            body = grid.rows[layout.header_row + 1 : layout.header_row + 200]
            for index, (title, field) in enumerate(zip(column_titles(grid, layout), layout.mapping, strict=True)):
                rows.append(
                    Mapped(index, title, next((cells[index] for cells in body if cells[index].strip()), ""), field)
                )
        self.mapping.set_rows(rows)

    def _read_source(self) -> None:
        campaign = self.desk.campaign
        with progress_of(self, tr("Reading…")) as progress:
            self.reading = read(
                self.source, terms.blank_encounter(campaign.house_rules()), self.layouts, progress, campaign
            )
            self._put_in_place(progress)

    def _put_in_place(self, progress: Progress = no_progress) -> None:
        campaign, reading = self.desk.campaign, self.reading
        has_a_choice = has_only_creatures(reading) and 0 < len(reading.archive.bestiary) <= MOST_PLACED
        place = (self._place or self._usual_place) if has_a_choice else "bestiary"
        self.place.show_value(place)
        self.place.setVisible(has_a_choice)
        self.archive = reading.archive
        if place == "party":
            self.archive = party_of(as_the_players(newcomers_in(reading, campaign)), campaign, self._way or "skip")
        self._compared = Comparison(campaign, Archive() if place == "encounter" else self.archive, progress)

    def _show_reading(self) -> None:
        if self.desk.guard(self._put_in_place):
            self._show_archive()

    def _read(self) -> None:
        try:
            self._read_source()
            self._remarks = list(map(word_problem, self.reading.problems))
            if self.grids and not self.layouts:
                self._remarks = [
                    tr("No creatures or items are recognised. Choose the header's row, and say what each column holds.")
                ]
        except Refusal as refusal:
            self.reading, self._remarks = Reading(Archive()), [word_refusal(refusal)]
            self._put_in_place()
            self.hopeless = refusal if not self.grids or refusal.reason is Reason.CANCELLED else None
        if self.grids:
            self._show_mapping()
        self._show_archive()

    def _show_archive(self) -> None:
        archive, joins = self.archive, self.place.value == "encounter"
        self.import_button.set_caption(tr("Add") if joins else tr("Import"), "Enter")
        counts = phrase(
            ", ",
            plural("{n} creature", "{n} creatures", len(archive.bestiary)) if archive.bestiary else "",
            plural("{n} party member", "{n} party members", len(archive.party)) if archive.party else "",
            plural("{n} encounter", "{n} encounters", len(archive.encounters)) if archive.encounters else "",
            plural("{n} item", "{n} items", len(archive.items)) if archive.items else "",
        )
        self.found.setText(counts or tr("There is nothing to import here."))
        self.import_button.setEnabled(bool(counts or archive.journal))
        # The campaign may have most of one of the app's own files, so only the plan is shown for that.
        self._tables.setVisible(not archive.is_ours)
        self.found.setVisible(not archive.is_ours)
        if not archive.is_ours:
            self.tables.show_archive(
                archive, self._compared, {one.command.sheet.name: one for one in self._arrivals()} if joins else {}
            )
        duplicates = self._compared.conflicts()
        only_creatures = not (archive.party or archive.encounters or archive.items or archive.journal)
        # The GM's own goblin should win over ours, unless ours has been changed.
        only_starters = only_creatures and (
            not duplicates or Counter(duplicates) <= untouched_starters(self.desk.campaign)
        )
        about = tr("Same names in the starter bestiary: {n}") if only_starters else tr("Already in the campaign: {n}")
        self.duplicates.setText(about.format(n=len(duplicates)))
        self.on_duplicate.show_value(self._way or ("replace" if only_starters else "skip"))
        for widget in (self.duplicates, self.on_duplicate):
            widget.setVisible(bool(duplicates))
        self._show_plan()

    def _show_plan(self) -> None:
        archive, remarks = self.archive, self._remarks
        if self.place.value == "party":
            needless = {word_problem(one) for one in self.reading.problems if lacks_a_worth(one) or drops_damage(one)}
            remarks = [one for one in remarks if one not in needless]
        shown = archive.is_ours
        if archive.is_ours or archive.party:  # A table of creatures raises no question.
            plan = self._compared.plan(self.on_duplicate.value, self.questions.answers)
            self.questions.show_plan(plan)
            if not archive.is_ours:
                self.tables.show_heroes(archive, self._compared, plan.party)
            remarks, shown = [*remarks, *word_figures(plan), *word_left_out(plan)], shown or bool(plan.questions)
        self.questions.setVisible(shown)
        self._show_problems(remarks)

    def _show_problems(self, problems: list[str]) -> None:
        self.problems.set_rows([Remark(index, text) for index, text in enumerate(problems)])
        self.problems.retitle("text", f"{tr('Problems')}: {len(problems)}" if problems else tr("Problems"))
        # Each half has room by its length: one hero's twelve changes are read without scrolling.
        above = max(self.tables.rows_wanted, self.mapping.rows.rowCount() + 2)
        self._box.setStretch(0, min(above, _ROWS_ABOVE))
        self.problems.setVisible(bool(problems) or not self.reading.archive.is_ours)
        self._box.setStretch(1, _ROWS_IN_ALL if self.reading.archive.is_ours else 1 + 2 * len(self.questions.pickers))
        self._box.setStretch(2, min(len(problems) + 2, _ROWS_IN_ALL - min(above, _ROWS_ABOVE)))

    def _arrivals(self) -> list[Arrival]:
        return arrivals_of(self.desk.state, newcomers_in(self.reading, self.desk.campaign))

    def _import(self) -> None:
        if self.place.value == "encounter":
            self.accept()
            self.arriving.emit(self._arrivals())
            return
        archive, way, answers = self.archive, self.on_duplicate.value, self.questions.answers
        try:
            with progress_of(self, tr("Importing…")) as progress:
                done = import_archive(self.desk.campaign, archive, way, progress, self.name, answers)
        except Refusal as refusal:
            self._show_problems([word_refusal(refusal), *self._remarks])
            return
        self.desk.campaign_changed.emit()
        self.accept()
        self.imported.emit(done, word_import(done))


def _field_name(field: str) -> str:
    return {"roll": tr("Faces of the die"), "description": tr("Description")}.get(field) or column_name(field)
