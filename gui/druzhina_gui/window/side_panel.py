"""The dice tray, and under it the log, the selected sheet or an army."""

from typing import Any

from PySide6.QtWidgets import QFrame, QStackedLayout

from druzhina_gui.combat.log import Log
from druzhina_gui.desk import Desk
from druzhina_gui.dice_tray.tray import DiceTray
from druzhina_gui.i18n import tr
from druzhina_gui.theme import px
from druzhina_gui.widgets.layouts import column
from druzhina_gui.widgets.screen import Screen
from druzhina_gui.window.chrome import tab_bar

_PAGES = ("log", "sheet", "army")


class SidePanel(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.setObjectName("panel")
        self.setMinimumWidth(px(318))
        self.tray = DiceTray(desk)
        self.log = Log(desk)
        self._built: dict[str, Screen] = {"log": self.log}
        self.tabs = tab_bar(tr("Sheet or log"), [tr("Log").upper(), f"{tr('Sheet').upper()}  (S)", tr("Army").upper()])
        self.tabs.setObjectName("small")
        self.tabs.setTabVisible(_PAGES.index("army"), False)
        self._stack = QStackedLayout()
        self._stack.addWidget(self.log)
        self.tabs.currentChanged.connect(lambda index: self._stack.setCurrentWidget(self.page(_PAGES[index])))
        self.setLayout(column(self.tray, self.tabs, (self._stack, 1), margins=(10, 8)))

    def page(self, name: str) -> Any:
        if name not in self._built:
            from druzhina_gui.battle.armies import ArmyPanel
            from druzhina_gui.sheet.panel import SheetPanel

            self._built[name] = SheetPanel(self.desk) if name == "sheet" else ArmyPanel(self.desk)
            self._stack.addWidget(self._built[name])
        return self._built[name]

    def show_page(self, name: str, *, with_army: bool | None = None) -> None:
        self.tabs.setCurrentIndex(_PAGES.index(name))
        if with_army is not None:
            self.tabs.setTabVisible(_PAGES.index("army"), with_army)

    def show_army(self, army: int) -> None:
        self.page("army").show_army(army)
        self.show_page("army")

    def toggle(self) -> None:
        self.show_page("log" if _PAGES[self.tabs.currentIndex()] == "sheet" else "sheet")
