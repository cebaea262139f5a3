"""The manual's window: a list of pages or of finds, and the page beside it."""

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from druzhina_gui.desk.action import bind
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import language, tr
from druzhina_gui.keys import spell
from druzhina_gui.manual.book import INDEX, Book, Place, Section, words_of
from druzhina_gui.manual.page import PageView
from druzhina_gui.narration.pieces import Part, line, muted
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import ENTER_KEYS, Button, IconButton
from druzhina_gui.widgets.fields import Input
from druzhina_gui.widgets.layouts import STRETCH, column, holder, row
from druzhina_gui.widgets.rows.columns import Column
from druzhina_gui.widgets.rows.model import Guard
from druzhina_gui.widgets.rows.view import RowView

# The page that tells of each screen.
PAGE_OF = {
    **{name: f"{name}.md" for name in ("fight", "battle", "results", "forecast", "chronicle", "party", "rules")},
    "prep": "prepare.md",
    "bestiary": "import.md",
    "items": "party.md",
    "conditions": "abilities.md",
    "trash": "files.md",
}
_BACK = "Alt+Left"


def _cell(one: Section) -> Part:
    return line(one.title, "\n", muted(one.page_title)) if one.page_title else one.title


def open_manual(parent: QWidget, guard: Guard, screen: str) -> None:
    """At the page about the screen. One that is open already only comes forward."""
    manual = next((one for one in parent.findChildren(Manual) if one.isVisible()), None) or Manual(
        parent, guard, screen
    )
    manual.setWindowState(manual.windowState() & ~Qt.WindowState.WindowMinimized)
    manual.show()
    manual.raise_()
    manual.activateWindow()


class Manual(QWidget):
    def __init__(self, parent: QWidget, guard: Guard, screen: str) -> None:
        book = Book(language())
        super().__init__(parent, Qt.WindowType.Window)
        self.book = book
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Manual"))
        self._trail: list[tuple[str, int]] = []  # Each page that was left, and how far it was scrolled.
        self.search = Input(tr("Find in the manual"), f"{tr('Search…')}  {spell('Ctrl+F')}")
        self.search.textChanged.connect(self._find)
        columns: list[Column[Section]] = [Column("title", "", 100, _cell, stretch=1)]
        self.pages = RowView(tr("Contents"), columns, guard, row_height=28, one_at_a_time=True)
        empty = tr("Nothing matches the search.")
        self.finds = RowView(
            tr("Search"), columns, guard, row_height=46, text_size=12, text_rows=2, empty=empty, one_at_a_time=True
        )
        for view in (self.pages, self.finds):
            view.selection_changed.connect(self._follow_list)
        self.pages.set_rows(book.pages)
        self.finds.hide()
        self.view = PageView(book)
        self.view.anchorClicked.connect(self.follow_link)
        self.back = IconButton("arrow-left", tr("Back"), self.go_back, _BACK)
        tools = row(self.back, STRETCH, Button(tr("Close"), self.close, "Esc"))
        side = holder(column(self.search, (self.pages, 1), (self.finds, 1), tools, gap=8, margins=(10, 10)), "panel")
        side.setFixedWidth(px(256))
        self.setLayout(row(side, (self.view, 1), gap=0))
        bind(self, ["Ctrl+F"], self._start_search)
        bind(self, [_BACK], self.go_back)
        self.setMinimumSize(px(560), px(300))
        self.resize(min(px(1100), parent.width()), min(px(760), parent.height()))
        self.go(Place(PAGE_OF.get(screen, INDEX)))
        self.search.setFocus()

    @property
    def _list(self) -> RowView[Section]:
        return self.pages if self.finds.isHidden() else self.finds

    def go(self, place: Place) -> None:
        left = (self.view.page, self.view.verticalScrollBar().value())
        self._show(place)
        if left[0] and left != (place.page, self.view.verticalScrollBar().value()):
            self._trail.append(left)
        self.back.setEnabled(bool(self._trail))

    def go_back(self) -> None:
        if self._trail:
            page, scrolled = self._trail.pop()
            self._show(Place(page))
            self.view.verticalScrollBar().setValue(scrolled)
        self.back.setEnabled(bool(self._trail))

    def follow_link(self, link: QUrl) -> None:
        page = link.path() or self.view.page
        if not (link.scheme() or link.host()) and page in self.book:
            self.go(Place(page, link.fragment(QUrl.ComponentFormattingOption.FullyDecoded)))

    def _show(self, place: Place) -> None:
        self.view.show_place(place)
        self.view.mark(words_of(self.search.text()))
        self.pages.select([Place(place.page)])
        self.finds.select([place])

    def _follow_list(self) -> None:
        for one in self._list.selected():
            self.go(one.id)

    def _start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _find(self, query: str) -> None:
        """The best find is shown at once. Back then returns to where the search began, and not through each letter."""
        wanted, begins = bool(words_of(query)), self.finds.isHidden()
        found = self.book.find(query) if wanted else []
        self.finds.set_rows(found)
        self.finds.setVisible(wanted)
        self.pages.setVisible(not wanted)
        if found:
            (self.go if begins else self._show)(found[0].id)
        else:
            self.view.mark([])

    def _step(self, by: int) -> None:
        rows, selected = self._list.rows.rows, self._list.selected()
        if rows:
            self.go(rows[(rows.index(selected[0]) + by) % len(rows) if selected else 0].id)

    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """What the search field leaves: the manual can be read without the keyboard leaving it."""
        key = event.key()
        if key == Qt.Key.Key_Escape:
            (self.search.clear if self.search.text() else self.close)()
        elif not self.search.hasFocus():
            super().keyPressEvent(event)
        elif key in (*ENTER_KEYS, Qt.Key.Key_Down, Qt.Key.Key_Up):
            self._step(-1 if key == Qt.Key.Key_Up else 1)
        elif key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.view.keyPressEvent(event)

    @handler(nothing)
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.BackButton:
            self.go_back()
