"""Puts the screens together, and routes the keys that none of them used."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QMainWindow, QMenu, QSplitter, QStackedLayout, QWidget

from druzhina_core.model import commands as cmd
from druzhina_gui.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.strip.form import Form
from druzhina_gui.strip.strip import Strip
from druzhina_gui.theme import px
from druzhina_gui.widgets.layouts import column, holder
from druzhina_gui.widgets.screen import Screen, Tab
from druzhina_gui.widgets.tab_order import move_focus
from druzhina_gui.window.action import Actions
from druzhina_gui.window.app_actions import AppActions
from druzhina_gui.window.battle_actions import BattleActions
from druzhina_gui.window.chrome import Header, Notice, Status, Welcome
from druzhina_gui.window.fight_actions import FightActions
from druzhina_gui.window.file_actions import FileActions
from druzhina_gui.window.library_actions import LibraryActions
from druzhina_gui.window.menus import MENUS, ROW_MENU
from druzhina_gui.window.screens import PAGES, TABS, build_screen, first_tab, offers_tab
from druzhina_gui.window.side_panel import SidePanel
from druzhina_gui.window.sidebar import Sidebar

if TYPE_CHECKING:
    from druzhina_gui.player_view.window import PlayerWindow
    from druzhina_gui.window.shell import Shell

_USUAL_PANELS = (190, 850, 322)
_ROOMY_WIDTH = 1270
# These questions are answered in a table, so their tab comes forward; any of the tabs will do.
_TABS_FOR: dict[type[cmd.Command], tuple[str, ...]] = {
    cmd.StartFight: ("fight",),
    cmd.RerollInitiative: ("fight",),
    cmd.RollFates: ("battle", "results"),
}


class MainWindow(QMainWindow):
    def __init__(self, shell: "Shell", desk: Desk) -> None:
        super().__init__()
        self.shell = shell
        self.desk = desk
        self.shown = ""  # The name of the screen in the middle; empty for the welcome page.
        self.player_window: PlayerWindow | None = None
        self._sidebar_wanted: bool | None = None
        self._built: dict[str, Screen] = {}
        self._asking: type[cmd.Command] | None = None
        self.commands = Actions(self, desk, lambda: self.shown in TABS)
        self.files = FileActions(self)
        self.commands.register(
            [*AppActions(self).actions(), *self.files.actions(), *LibraryActions(self).actions()], anywhere=True
        )
        self.setAcceptDrops(True)
        self.commands.register([*FightActions(self).actions(), *BattleActions(self).actions()])
        desk.changed.connect(self._follow_encounter)

        self.strip = Strip(desk, self.commands)
        self.header = Header(desk, self.commands)
        self.sidebar = Sidebar(desk, self.commands)
        self.side_panel = SidePanel(desk)
        self.notice = Notice(desk)
        self.status = Status(desk, self.commands)
        self.welcome = Welcome(self.commands)
        self._lay_out()

        desk.opened.connect(self._show_opened)
        desk.form_wanted.connect(self.open_form)
        desk.row_menu_wanted.connect(self._show_row_menu)
        self.header.tab_chosen.connect(self.show_screen)
        self.sidebar.encounter_chosen.connect(self.open_encounter)
        self.sidebar.page_chosen.connect(self.show_screen)
        self.strip.released.connect(self.focus_screen)

    @property
    def screen_shown(self) -> QWidget:
        return self._built.get(self.shown) or self.welcome

    def screen_named(self, name: str) -> Any:
        if name not in self._built:
            self._built[name] = build_screen(self, name)
            self._screens.addWidget(self._built[name])
        return self._built[name]

    def show_screen(self, name: str) -> None:
        if name == self.shown:
            return
        self.commands.commit_typing()
        self.notice.dismiss_news()
        from_library = self.shown in PAGES
        self.shown = name
        screen = self.screen_named(name) if name else self.welcome
        tab = screen if isinstance(screen, Tab) else None
        self.strip.setVisible(tab is not None)
        self._fit_sidebar()
        self.side_panel.setVisible(tab is not None or not name)
        self.side_panel.show_page(tab.beside if tab else "log", with_army=name == "battle")
        self.header.show_screen(name, tab)
        self.sidebar.show_screen(name)
        self.focus_screen()
        self._screens.setCurrentWidget(screen)
        if tab:
            self.strip.rest_on(tab)
            if from_library:
                self.desk.catch_up_with_party()

    def open_encounter(self, encounter: int) -> None:
        self.commands.commit_typing()
        self.desk.open(encounter)

    def go_to(self, name: str) -> Any:
        self.show_screen(name)
        return self.screen_named(name)

    def show_creature(self, creature: str) -> None:
        self.go_to("bestiary").show_records([creature])

    def players_watch(self) -> bool:
        return self.player_window is not None and self.player_window.isVisible()

    def toggle_player_window(self) -> None:
        from druzhina_gui.player_view.window import PlayerWindow

        self.player_window = self.player_window or PlayerWindow(self, self.desk)
        if self.players_watch():
            self.player_window.close()
        else:
            self.player_window.open()

    def panel_sizes(self) -> list[int]:
        """At 100% zoom. A hidden panel keeps the width that it had, out of the middle's."""
        preferences = self.shell.preferences
        sizes = [size * 100 // preferences.zoom for size in self.splitter.sizes()]
        for place, panel in ((0, self.sidebar), (2, self.side_panel)):
            if panel.isHidden():
                sizes[place] = (preferences.panels or _USUAL_PANELS)[place]
                sizes[1] -= sizes[place]
        return sizes

    def toggle_sidebar(self) -> None:
        self._sidebar_wanted = self.sidebar.isHidden()
        self._fit_sidebar()

    def open_form(self, form: Form) -> None:
        self.strip.show()
        self.strip.open_form(form)

    def focus_screen(self) -> None:
        if isinstance(screen := self.screen_shown, Screen):
            screen.take_focus()
        else:
            self.welcome.setFocus()

    def focusNextPrevChild(self, next: bool) -> bool:
        at = self.focusWidget()
        if at and not (at.isVisible() and at.isEnabled()):  # Qt asks this too when the focused control goes away.
            self.focus_screen()
            return True
        regions = (self.sidebar, self.screen_shown, self.strip, self.side_panel, self.header)
        return move_focus(self, regions, forward=next)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        table = getattr(self.screen_shown, "table", None)
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and isinstance(table, QAbstractItemView):
            # From the strip, the arrows still pick a target.
            if self.strip.isAncestorOf(QApplication.focusWidget() or self):
                table.keyPressEvent(event)
        elif not self.strip.handle_key(event):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_sidebar()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.commands.commit_typing()
        for screen in self._built.values():
            screen.shut_down()
        if self.player_window:
            self.player_window.close()
        super().closeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if len(paths) == 1:
            self.desk.guard(lambda: self.files.take_file(paths[0]))
        else:
            self.desk.notified.emit(tr("Drop one file at a time."), True)

    def _fit_sidebar(self) -> None:
        """Until the GM decides, the list gives way where an encounter's tables would not fit beside it."""
        roomy = self.shown not in TABS or self.width() >= px(_ROOMY_WIDTH)
        self.sidebar.setHidden(
            bool(self.shown) and not (roomy if self._sidebar_wanted is None else self._sidebar_wanted)
        )

    def _lay_out(self) -> None:
        self._screens = QStackedLayout()
        self._screens.addWidget(self.welcome)
        screens = holder(self._screens)
        screens.setMinimumSize(px(480), px(160))  # Not the largest need of any screen.
        centre = holder(column((screens, 1), self.notice, self.strip, margins=(10, 8)))
        self.splitter = QSplitter()
        self.splitter.setHandleWidth(1)
        for index, part in enumerate((self.sidebar, centre, self.side_panel)):
            self.splitter.addWidget(part)
            self.splitter.setStretchFactor(index, int(part is centre))
        self.splitter.setCollapsible(1, False)
        self.splitter.setSizes([px(size) for size in self.shell.preferences.panels or _USUAL_PANELS])
        self.setCentralWidget(holder(column(self.header, (self.splitter, 1), gap=0)))
        self.setStatusBar(self.status)
        self.header.hide()
        self.strip.hide()
        for title, keys in MENUS.items():
            menu = self.menuBar().addMenu(tr(title))
            menu.addAction("…")  # macOS hides a menu that starts out empty.
            menu.aboutToShow.connect(partial(self.commands.fill, menu, keys))

    def _show_opened(self) -> None:
        self._asking = None
        pending = self.desk.pending
        in_battle = pending is not None and isinstance(pending.command, cmd.RollInBattle | cmd.RollArmies)
        self.show_screen("battle" if in_battle else first_tab(self.desk.state) if self.desk.session else "")
        self.desk.catch_up_with_party()
        self.focus_screen()

    def _follow_encounter(self) -> None:
        state, pending = self.desk.state, self.desk.pending
        title = " — ".join(filter(None, (state.title.replace("[*]", "[*][*]"), tr("Druzhina"))))
        if title != self.windowTitle():
            self.setWindowTitle(title)
        was_asking, self._asking = self._asking, type(pending.command) if pending else None
        wanted = _TABS_FOR.get(self._asking, ()) if self._asking and self._asking is not was_asking else ()
        if wanted and self.shown not in wanted:
            self.show_screen(wanted[0])
        elif not offers_tab(state, self.shown):
            self.show_screen("fight")

    def _show_row_menu(self, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.commands.fill(
            menu, [key for key in ROW_MENU if not key or self.commands.is_enabled(self.commands.all[key])]
        )
        menu.popup(at)
