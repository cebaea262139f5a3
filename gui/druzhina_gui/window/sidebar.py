"""The list of encounters."""

from msgspec import Struct
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractItemView, QFrame

from druzhina_core.model.sheet import fold
from druzhina_core.storage.encounters import Listing
from druzhina_gui.desk.action import Actions
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration import terms
from druzhina_gui.narration.pieces import Part, Text, line, muted
from druzhina_gui.theme import metrics, px
from druzhina_gui.widgets.fields import Input, check_box
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import column
from druzhina_gui.widgets.painting import elided
from druzhina_gui.widgets.rows.columns import Column
from druzhina_gui.widgets.rows.view import RowView
from druzhina_gui.window.screens import Screens


class Page(Struct, frozen=True):
    id: str
    size: int


def describe_progress(listing: Listing) -> str:
    stage = tr("in the archive") if listing.archived else tr(terms.STAGES[listing.status])
    return (
        tr("{stage}, round {n}").format(stage=stage, n=listing.round)
        if listing.status == "running" and listing.round
        else stage
    )


class Sidebar(QFrame):
    encounter_chosen = Signal(int)
    page_chosen = Signal(str)

    def __init__(self, desk: Desk, actions: Actions, screens: Screens) -> None:
        super().__init__()
        self.desk = desk
        self._titles = {name: tr(page.title) for name, page in screens.pages.items()}
        self.setObjectName("panel")
        self.setMinimumWidth(px(170))
        self._listings: list[Listing] = []
        self._summary: object = None
        self._screen = ""
        self.search = Input(tr("Search"), tr("Search…"))
        self.search.textChanged.connect(self._show)
        columns: list[Column[Listing]] = [Column("title", "", 100, self._cell, stretch=1, tip=lambda row: row.title)]
        self.list = RowView(tr("Encounters"), columns, desk.guard, row_height=48, text_size=12, text_rows=2)
        self.list.horizontalHeader().hide()
        self.list.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.list.selection_changed.connect(self._choose)
        self.list.on_delete = lambda: actions.trigger("delete")
        self.with_archive = check_box("", lambda _: self._show())
        new = actions.button("new")
        new.set_caption(tr("New encounter"))
        page_columns: list[Column[Page]] = [
            Column("title", "", 100, lambda page: line(self._titles[page.id], muted(f" {page.size or ''}")), stretch=1)
        ]
        self.pages = RowView(tr("Library"), page_columns, desk.guard, row_height=27)
        self.pages.horizontalHeader().hide()
        self.pages.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.pages.selection_changed.connect(self._choose_page)
        encounters, library = label(tr("Encounters"), "heading"), label(tr("Library"), "heading")
        self.setLayout(
            column(
                self.search,
                encounters,
                (self.list, 1),
                self.with_archive,
                new,
                library,
                self.pages,
                gap=8,
                margins=(10, 10),
            )
        )
        desk.campaign_changed.connect(self.reload)
        desk.changed.connect(self._follow_encounter)

    def show_screen(self, name: str) -> None:
        self._screen = name
        self.pages.select([name])
        self.list.select([] if name in self._titles else [self.desk.encounter])

    def reload(self) -> None:
        self._listings = self.desk.campaign.listings()
        sizes = {str(kind): self.desk.campaign.library.size(kind) for kind in terms.COLLECTIONS}
        self.pages.set_rows([Page(name, sizes.get(name, 0)) for name in self._titles])
        self.pages.fit_rows(0, len(self._titles))
        self._show()

    def _follow_encounter(self) -> None:
        state, session = self.desk.state, self.desk.session
        summary = (self.desk.encounter, state.title, state.notes, state.stage, state.round, session and session.damage)
        if summary != self._summary:
            self._summary = summary
            self.reload()

    def _show(self) -> None:
        wanted = fold(self.search.text())
        archived = sum(listing.archived for listing in self._listings)
        self.with_archive.setText(tr("Archive: {n}").format(n=archived))
        self.with_archive.setVisible(bool(archived))
        everything = bool(wanted) or self.with_archive.isChecked()  # A search looks in the archive too.
        listed = [one for one in self._listings if everything or not one.archived]
        self.list.set_rows([one for one in listed if not wanted or wanted in fold(f"{one.title} {one.notes}")])
        self.show_screen(self._screen)

    def _cell(self, listing: Listing) -> Part:
        title = elided(listing.title, metrics(12), px(160))
        return line(
            title,
            "\n",
            Text(tr("results not applied"), "accent") if listing.unapplied else muted(describe_progress(listing)),
        )

    def _choose(self) -> None:
        for listing in self.list.selected():
            self.encounter_chosen.emit(listing.id)
        self.show_screen(self._screen)

    def _choose_page(self) -> None:
        for page in self.pages.selected():
            self.page_chosen.emit(page.id)
