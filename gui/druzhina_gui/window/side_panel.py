"""The dice tray, the card, and under them the log, the selected sheet or the tab's own page."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame, QSizePolicy, QStackedWidget

from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.requests import SidePage
from druzhina_gui.desk.screen import Tab
from druzhina_gui.i18n import tr
from druzhina_gui.panels.card import Card
from druzhina_gui.panels.dice_tray import DiceTray
from druzhina_gui.panels.log import Log
from druzhina_gui.preferences import Preferences
from druzhina_gui.theme import px
from druzhina_gui.widgets.layouts import column
from druzhina_gui.window.chrome import tab_bar

if TYPE_CHECKING:
    from druzhina_gui.panels.sheet.panel import SheetPanel

_PAGES: tuple[SidePage, ...] = ("log", "sheet", "own")


class SidePanel(QFrame):
    def __init__(self, desk: Desk, preferences: Preferences) -> None:
        super().__init__()
        self.desk = desk
        self.setObjectName("panel")
        self.setMinimumWidth(px(318))
        self.tray = DiceTray(desk)
        self.log = Log(desk, preferences.log_arithmetic)
        self.card = Card(desk)
        self.card.hide()
        desk.changed.connect(self._fit_card)
        desk.selection_changed.connect(self._fit_card)
        self._tab: Tab | None = None
        self._own_card: QFrame | None = None
        self.tabs = tab_bar(tr("Sheet or log"), [tr("Log").upper(), f"{tr('Sheet').upper()}  (S)", ""])
        self.tabs.setObjectName("small")
        self.tabs.setTabVisible(_PAGES.index("own"), False)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.log)
        # The log gives way to the card, down to its last lines.
        self._stack.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._stack.setMinimumHeight(px(44))
        self.tabs.currentChanged.connect(self._show)
        self._column = column(self.tray, self.card, self.tabs, (self._stack, 1), gap=4, margins=(10, 8))
        self.setLayout(self._column)

    @cached_property
    def sheet(self) -> "SheetPanel":
        from druzhina_gui.panels.sheet.panel import SheetPanel

        return SheetPanel(self.desk)

    def stand_beside(self, tab: Tab | None) -> None:
        self.show_page(tab.beside if tab else "log")
        self._tab, title = tab, tab.own_page_title if tab else ""
        self._fit_card()
        self.tabs.setTabText(_PAGES.index("own"), tr(title).upper())
        self.tabs.setTabVisible(_PAGES.index("own"), bool(title))

    def _fit_card(self) -> None:
        """The sheet says all that the card does, and needs its room."""
        wanted = self._tab is not None and self._tab.shows_the_actor and self.page != "sheet"
        self.card.setVisible(wanted and self.card.subject() is not None)
        own = self._tab.own_card() if self._tab and self.page == "log" else None
        if own is not self._own_card:
            if self._own_card:
                self._own_card.hide()
            self._own_card = own
            if own:
                if self._column.indexOf(own) < 0:
                    self._column.insertWidget(self._column.indexOf(self.card), own)
                own.show()

    @property
    def page(self) -> SidePage:
        return _PAGES[self.tabs.currentIndex()]

    def show_page(self, page: SidePage) -> None:
        self.tabs.setCurrentIndex(_PAGES.index(page))

    def toggle(self) -> None:
        self.show_page("log" if self.page == "sheet" else "sheet")

    def _show(self, index: int) -> None:
        own = self._tab.own_page() if self._tab and _PAGES[index] == "own" else None
        page = own or (self.sheet if _PAGES[index] == "sheet" else self.log)
        if self._stack.indexOf(page) < 0:
            self._stack.addWidget(page)
        self._fit_card()
        self._stack.setCurrentWidget(page)
