"""Puts the screens together, and routes the keys that none of them used."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QMainWindow,
    QMenu,
    QSplitter,
    QStackedLayout,
    QWidget,
)

from druzhina_core.model.combatant import Effect
from druzhina_core.model.commands import RerollInitiative, StartFight
from druzhina_gui.combat.screen import CombatScreen
from druzhina_gui.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.prep.screen import PrepScreen
from druzhina_gui.strip.fight_forms import EffectForm
from druzhina_gui.strip.form import Form
from druzhina_gui.strip.strip import Strip
from druzhina_gui.theme import px
from druzhina_gui.widgets.layouts import column, holder
from druzhina_gui.widgets.screen import Screen
from druzhina_gui.window.action import Actions
from druzhina_gui.window.app_actions import MENUS, ROW_MENU, AppActions
from druzhina_gui.window.chrome import Header, Notice, SidePanel, Status, Welcome
from druzhina_gui.window.fight_actions import FightActions
from druzhina_gui.window.sidebar import Sidebar

if TYPE_CHECKING:
    from druzhina_gui.window.shell import Shell


class MainWindow(QMainWindow):
    def __init__(self, shell: "Shell", desk: Desk) -> None:
        super().__init__()
        self.shell = shell
        self.desk = desk
        self._starting = False
        self.commands = Actions(self, desk)
        self.commands.register([*AppActions(self).actions(), *FightActions(self).actions()])
        desk.changed.connect(self._follow_encounter)

        self.strip = Strip(desk, self.commands)
        self.prep = PrepScreen(desk)
        self.combat = CombatScreen(desk)
        self.tabs: dict[str, Screen] = {"prep": self.prep, "fight": self.combat}
        self.header = Header(desk, self.commands, [tr("Preparation"), tr("Fight")])
        self.sidebar = Sidebar(desk, self.commands)
        self.side_panel = SidePanel(desk)
        self.notice = Notice(desk)
        self.status = Status(desk)
        self.welcome = Welcome(self.commands)
        self._lay_out()
        self._connect()

    @property
    def screen_shown(self) -> QWidget:
        return self._screens.currentWidget() or self.welcome

    def show_tab(self, name: str) -> None:
        self.commands.commit_typing()
        screen = self.tabs[name]
        self.header.tabs.setCurrentIndex(list(self.tabs).index(name))
        self.side_panel.show_sheet(screen is self.prep)
        self.strip.rest_on(self.strip.add_form if screen is self.prep else self.strip.idle)
        if screen is not self.screen_shown:
            screen.take_focus()
            self._screens.setCurrentWidget(screen)

    def open_form(self, form: Form) -> None:
        self.strip.show()
        self.strip.open_form(form)

    def focus_screen(self) -> None:
        if isinstance(screen := self.screen_shown, Screen):
            screen.take_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        table = getattr(self.screen_shown, "table", None)
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and isinstance(table, QAbstractItemView):
            # From the strip, the arrows still pick a target.
            if self.strip.isAncestorOf(QApplication.focusWidget() or self):
                table.keyPressEvent(event)
        elif not self.strip.handle_key(event):
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.commands.commit_typing()
        super().closeEvent(event)

    def _lay_out(self) -> None:
        self._screens = QStackedLayout()
        for screen in (self.welcome, *self.tabs.values()):
            self._screens.addWidget(screen)
        centre = holder(column((self._screens, 1), self.notice, self.strip, margins=(10, 8)))
        self.splitter = QSplitter()
        self.splitter.setHandleWidth(1)
        for index, part in enumerate((self.sidebar, centre, self.side_panel)):
            self.splitter.addWidget(part)
            self.splitter.setStretchFactor(index, int(part is centre))
        self.splitter.setCollapsible(1, False)
        self.splitter.setSizes([px(190), px(850), px(322)])
        self.setCentralWidget(holder(column(self.header, (self.splitter, 1), gap=0)))
        self.setStatusBar(self.status)
        for title, keys in MENUS.items():
            menu = self.menuBar().addMenu(tr(title))
            menu.addAction("…")  # macOS hides a menu that starts out empty.
            menu.aboutToShow.connect(partial(self.commands.fill, menu, keys))

    def _connect(self) -> None:
        self.desk.opened.connect(self._show_opened)
        self.header.tabs.tabBarClicked.connect(self._click_tab)
        self.sidebar.chosen.connect(self._open)
        self.strip.released.connect(self.focus_screen)
        self.combat.sheet_filled.connect(self.strip.asking.take_focus)
        self.side_panel.tray.form_wanted.connect(self.open_form)
        self.side_panel.sheet.effect_wanted.connect(self._edit_effect)
        for table in (self.prep.table, self.combat.table):
            table.menu_wanted.connect(self._show_row_menu)

    def _click_tab(self, index: int) -> None:
        if index >= 0:
            self.show_tab(list(self.tabs)[index])

    def _open(self, encounter: int) -> None:
        self.commands.commit_typing()
        self.desk.open(encounter)

    def _show_opened(self) -> None:
        is_open = self.desk.session is not None
        self.header.setVisible(is_open)
        self.strip.setVisible(is_open)
        if not is_open:
            self._screens.setCurrentWidget(self.welcome)
            self.side_panel.show_sheet(False)
            return
        self.show_tab("prep" if self.desk.state.stage == "prep" and not self._is_starting() else "fight")
        self.focus_screen()

    def _is_starting(self) -> bool:
        return self.desk.pending is not None and isinstance(self.desk.pending.command, StartFight | RerollInitiative)

    def _follow_encounter(self) -> None:
        title = " — ".join(filter(None, (self.desk.state.title.replace("[*]", "[*][*]"), tr("Druzhina"))))
        if title != self.windowTitle():
            self.setWindowTitle(title)
        was_starting, self._starting = self._starting, self._is_starting()
        if self._starting and not was_starting:
            self.show_tab("fight")

    def _edit_effect(self, effect: Effect | None) -> None:
        self.desk.guard(lambda: self.open_form(EffectForm(self.desk, effect)))

    def _show_row_menu(self, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.commands.fill(
            menu, [key for key in ROW_MENU if not key or self.commands.is_enabled(self.commands.all[key])]
        )
        menu.popup(at)
