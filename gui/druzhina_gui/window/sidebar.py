"""The list of encounters, the campaign's pages, and the search of both."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from druzhina_core.model.sheet import fold
from druzhina_core.storage.encounters import Listing
from druzhina_gui.desk.action import Actions
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.dates import word_day
from druzhina_gui.narration.labels.files import campaign_name
from druzhina_gui.narration.pieces import Icon, Part, Text, line, muted
from druzhina_gui.theme import GAP, TIGHT, metrics, px
from druzhina_gui.widgets.buttons import IconButton
from druzhina_gui.widgets.fields import Input, check_box
from druzhina_gui.widgets.labels import LineLabel, label
from druzhina_gui.widgets.layouts import STRETCH, column, row
from druzhina_gui.widgets.painting import elided
from druzhina_gui.widgets.rows.columns import Column
from druzhina_gui.widgets.rows.menu import Choices, attach_menu
from druzhina_gui.widgets.rows.view import RowView
from druzhina_gui.window.rail import settings_button
from druzhina_gui.window.screens import Screens

_ROOM = 22  # Letters.


class Page(Struct, frozen=True):
    id: str
    size: int


class Entry(Struct, frozen=True):
    id: int | tuple[str, str, str]  # An encounter, or a page with a key and a text on it.
    title: str
    about: Text


def describe_progress(listing: Listing) -> str:
    if listing.status == "finished" and not listing.archived and (played := listing.last_played):
        return word_day(played)
    stage = tr("in the archive") if listing.archived else tr(terms.STAGES[listing.status])
    in_a_round = listing.status == "running" and listing.round
    return tr("{stage}, round {n}").format(stage=stage, n=listing.round) if in_a_round else stage


class Sidebar(QFrame):
    encounter_chosen = Signal(int)
    page_chosen = Signal(str)

    def __init__(self, desk: Desk, actions: Actions, screens: Screens) -> None:
        super().__init__()
        self.desk = desk
        self._titles = {name: tr(page.title) for name, page in screens.pages.items()}
        self._icons = {name: page.icon for name, page in screens.pages.items()}
        self.commands = actions
        self.setObjectName("rail")
        self.setMinimumWidth(px(170))
        self._listings: list[Listing] = []
        self._entries: dict[Listing, Entry] = {}  # Each new round reloads the list, and changes one of hundreds.
        self._summary: object = None
        self._screen = ""
        self.search = Input(tr("Search"), tr("Search…"))
        self.search.textChanged.connect(self._search)
        columns: list[Column[Entry]] = [
            Column("title", "", 100, _cell, stretch=1, tip=lambda row: f"{row.title}\n{row.about.text}")
        ]
        self.list = RowView(
            tr("Encounters"), columns, desk.guard, row_height=48, text_size=12, text_rows=2, one_at_a_time=True
        )
        self.list.selection_changed.connect(self._choose)
        self.list.on_delete = lambda: None if self._screen in self._titles else actions.trigger("delete")
        attach_menu(self.list, self._choices, desk.guard)
        self.search.returnPressed.connect(self._choose_first)
        self.with_archive = check_box("", lambda _: self._show())
        heading = row(label(tr("Encounters"), "heading"), STRETCH, actions.icon_button("new"))
        page_columns: list[Column[Page]] = [Column("title", "", 100, self._page_cell, stretch=1)]
        self.pages = RowView(tr("Campaign"), page_columns, desk.guard, row_height=27, one_at_a_time=True)
        self.pages.selection_changed.connect(self._choose_page)
        encounters = (heading, (self.list, 1), self.with_archive)
        library = (label(tr("Campaign"), "heading"), self.pages)
        self.fold = IconButton("panel-left-close", tr("Fold the list"), lambda: actions.trigger("sidebar"), "F9")
        name = LineLabel(11)
        name.show_line(muted(campaign_name(desk.campaign.path)))
        top = row(self.fold, (self.search, 1), gap=TIGHT)
        foot = row(settings_button(actions), actions.icon_button("palette"), (name, 1), gap=TIGHT)
        self.setLayout(column(top, *encounters, *library, foot, gap=GAP, margins=(10, GAP)))
        desk.campaign_changed.connect(self.reload)
        desk.changed.connect(self._follow_encounter)

    def show_screen(self, name: str) -> None:
        self._screen = name
        self.pages.select([name])
        if name not in self._titles:
            self.list.select([self.desk.encounter])
        elif not any(isinstance(one.id, tuple) and one.id[0] == name for one in self.list.selected()):
            self.list.select([])

    def reload(self) -> None:
        self._listings = self.desk.campaign.listings()
        self._entries = {one: self._entries.get(one) or _entry(one) for one in self._listings}
        sizes = {str(kind): self.desk.campaign.library.size(kind) for kind in terms.COLLECTIONS if kind in self._titles}
        self.pages.set_rows([Page(name, sizes.get(name, 0)) for name in self._titles])
        self.pages.fit_rows(0, len(self._titles))
        self._show()

    def _page_cell(self, page: Page) -> Part:
        return line(Icon(self._icons[page.id], "muted"), f"  {self._titles[page.id]}", muted(f" {page.size or ''}"))

    def _choices(self) -> Choices:
        """A right click has opened its encounter by now."""

        def item(key: str, text: str = "") -> tuple[str, Callable[[], object]]:
            return text or self.commands.all[key].text, partial(self.commands.trigger, key)

        chosen = [entry.id for entry in self.list.selected()]
        listing = next((one for one in self._listings if chosen == [one.id] == [self.desk.encounter]), None)
        if listing is None:
            return [item("new")]
        return [
            *([item("tab_results", tr("Go to the results"))] if listing.unapplied else []),
            item("run_again"),
            item("print"),
            item("export_encounter"),
            ("", None),
            item("archive", tr("Take out of the archive") if listing.archived else tr("Move to the archive")),
            item("delete"),
        ]

    def _follow_encounter(self) -> None:
        state, session = self.desk.state, self.desk.session
        summary = (self.desk.encounter, state.title, state.notes, state.stage, state.round, session and session.damage)
        if summary != self._summary:
            self._summary = summary
            self.reload()

    def _show(self) -> None:
        archived = sum(listing.archived for listing in self._listings)
        self.with_archive.setText(tr("Archive: {n}").format(n=archived))
        self.with_archive.setVisible(bool(archived))
        searching = bool(self.search.text().strip())
        listed = [entry for one, entry in self._entries.items() if self.with_archive.isChecked() or not one.archived]
        self.list.empty = tr("Nothing matches the search.") if searching else ""
        self.list.set_rows(self._found() if searching else listed)
        self.show_screen(self._screen)

    def _search(self) -> None:
        self._show()
        if self.search.text().strip():
            self.list.scrollToTop()

    def _found(self) -> list[Entry]:
        from druzhina_core.storage.search import search

        listings, wanted = {str(one.id): one for one in self._listings}, self.search.text()
        found: dict[object, Entry] = {}
        for hit in search(self.desk.campaign, wanted):
            about = muted(_around(hit.text, wanted))
            if hit.where != "encounter":
                page = self._titles[hit.where]
                key = (hit.where, hit.key, hit.text)
                found[key] = Entry(key, hit.title or page, about if hit.text else muted(page))
            elif listing := listings.get(hit.key):
                found[listing.id] = Entry(listing.id, hit.title, about) if hit.text else _entry(listing)
        return list(found.values())

    def _choose(self) -> None:
        for entry in self.list.selected():
            if isinstance(entry.id, int):
                self.encounter_chosen.emit(entry.id)
            else:
                self.desk.window.show_records(entry.id[0], [entry.id[1]])
        self.show_screen(self._screen)

    def _choose_first(self) -> None:
        if self.list.rows.rows and self.search.text().strip():
            self.list.select([self.list.rows.rows[0].id])
            self._choose()

    def _choose_page(self) -> None:
        for page in self.pages.selected():
            self.page_chosen.emit(page.id)


def _entry(listing: Listing) -> Entry:
    about = Text(tr("results not applied"), "accent") if listing.unapplied else muted(describe_progress(listing))
    return Entry(listing.id, listing.title, about)


def _cell(entry: Entry) -> Part:
    title, about = (elided(text, metrics(12), px(142)) for text in (entry.title, entry.about.text))
    return line(title, "\n", Text(about, entry.about.tone))


def _around(text: str, wanted: str) -> str:
    """From the word that matched, since there is room for only a few."""
    words, first = text.split(), fold(wanted).split()[0]
    start = next((at for at, word in enumerate(words) if first in fold(word)), 0) if len(text) > _ROOM else 0
    return "…" * bool(start) + " ".join(words[start : start + _ROOM])
