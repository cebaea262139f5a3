"""The main window: it puts the screens together, and routes the keys that none of them used."""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QMargins, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QSplitter, QStackedLayout, QWidget

from druzhina_core.model import commands as cmd
from druzhina_core.storage.campaign import Campaign
from druzhina_gui.desk.action import Action, Actions, of_the_campaign
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.requests import SidePage
from druzhina_gui.desk.screen import Screen, Tab
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.panels.strip.strip import Strip
from druzhina_gui.preferences import holds_examples
from druzhina_gui.theme import px
from druzhina_gui.widgets.form import Form
from druzhina_gui.widgets.layouts import column, holder, row
from druzhina_gui.widgets.rows.menu import Choices
from druzhina_gui.widgets.tab_order import move_focus
from druzhina_gui.window.actions.edit import EditActions
from druzhina_gui.window.actions.encounters import EncounterActions
from druzhina_gui.window.actions.files import FileActions
from druzhina_gui.window.actions.look import LookActions
from druzhina_gui.window.actions.menus import MENUS, fill_menu, pop_up, release_keys
from druzhina_gui.window.actions.printing import PrintActions
from druzhina_gui.window.actions.row_menu import row_menu
from druzhina_gui.window.chrome import Notice
from druzhina_gui.window.files.alert import FileAlert
from druzhina_gui.window.header import Header
from druzhina_gui.window.owner import Owner
from druzhina_gui.window.rail import Rail
from druzhina_gui.window.screens import Screens
from druzhina_gui.window.side_panel import SidePanel
from druzhina_gui.window.sidebar import Sidebar
from druzhina_gui.window.welcome import ExamplesBar, Welcome

_USUAL_PANELS = (190, 844, 330)
_ROOMY_WIDTH = 1270
_FIRST_SIZE = QSize(1366, 700)
_FRAME = QMargins(0, 32, 0, 0)  # The title bar, whose true height is not known until the window is shown.


def first_place(available: QRect) -> QRect:
    """In the middle of the screen. Left to itself, Windows sets a large window off to the right and down."""
    room = available.marginsRemoved(_FRAME)
    place = QRect(QPoint(), _FIRST_SIZE.boundedTo(room.size()))
    place.moveCenter(room.center())
    return place


def _split(widths: dict[QWidget, int], stretching: QWidget) -> QSplitter:
    splitter = QSplitter()
    splitter.setHandleWidth(1)
    splitter.setChildrenCollapsible(False)
    for index, part in enumerate(widths):
        splitter.addWidget(part)
        splitter.setStretchFactor(index, int(part is stretching))
    splitter.setSizes(list(widths.values()))
    return splitter


class MainWindow(QMainWindow):
    def __init__(self, shell: Owner, campaign: Campaign) -> None:
        super().__init__()
        self.shell = shell
        self.desk = desk = Desk(campaign, self)
        self.shown = ""
        self._sidebar_wanted: bool | None = None
        self._browsing = False  # An encounter was picked from the list, and nothing is played in it yet.
        self._played: object = None
        self._asking: type[cmd.Command] | None = None
        self.commands = Actions(self, desk, lambda: self.screens.on_tab)
        self.screens: Screens = Screens(desk, self.commands)
        self.files = FileActions(self, desk, shell, self._paste_target)
        self.printing = PrintActions(self, desk, self.screens, shell.preferences)
        encounters = EncounterActions(desk, self.screens)
        editing = EditActions(
            desk,
            self.screens,
            self.commands,
            lambda news: self.header.status.announce(news),
            lambda: self.open_form(self.strip.add_form),
        )
        own = [*self.printing.actions(), *encounters.actions(), *self.files.actions(), *self._own_actions()]
        self.commands.register(of_the_campaign([*own, *LookActions(self, desk, shell).actions()]))
        self.commands.register([*editing.actions(), *self.screens.actions()])
        self.setAcceptDrops(True)
        desk.changed.connect(self._follow_encounter)

        self.strip: Strip = Strip(desk, self.commands)
        self.header: Header = Header(desk, self.commands, self.screens)
        self.sidebar: Sidebar = Sidebar(desk, self.commands, self.screens)
        self.side_panel: SidePanel = SidePanel(desk, shell.preferences)
        self.notice = Notice(desk)
        self.alert = FileAlert(desk, shell.reload, self.files.save_elsewhere)
        self.rail = Rail(self.commands, self.screens)
        self.examples_bar = ExamplesBar(self.commands) if holds_examples(campaign.path) else None
        self._lay_out()

        desk.opened.connect(self._show_opened)
        self.header.tab_chosen.connect(self.show_screen)
        self.sidebar.encounter_chosen.connect(self.open_encounter)
        self.sidebar.page_chosen.connect(self.show_screen)
        self.strip.released.connect(self.focus_screen)
        desk.selection_changed.connect(self._move_on)
        self.side_panel.tray.rolled.connect(self.notice.dismiss_problem)

    @cached_property
    def welcome(self) -> Welcome:
        return Welcome(self.commands)

    @property
    def screen_shown(self) -> QWidget:
        lazy = self.screens.current
        return lazy.screen if lazy else self.welcome

    def show_screen(self, name: str) -> None:
        if name == self.shown and self._stack.count():
            return
        if self.commands.commit_typing():
            self.notice.dismiss()
        from_library = self.shown in self.screens.pages
        self.shown = name
        screen = self.screen_shown
        if self._stack.indexOf(screen) < 0:
            self._stack.addWidget(screen)
        tab = screen if isinstance(screen, Tab) else None
        self.strip.setVisible(tab is not None)
        self._fit_sidebar()
        self.side_panel.setVisible(tab is not None or (not name and self.side_panel.tray.is_open()))
        self.side_panel.stand_beside(tab)
        self.header.show_screen(name, tab)
        self.sidebar.show_screen(name)
        self.rail.mark_place()
        self.focus_screen()
        self._stack.setCurrentWidget(screen)
        if tab:
            self.strip.rest_on(tab)
            if from_library:
                self.desk.catch_up_with_party()

    def open_encounter(self, encounter: int) -> None:
        self.commands.commit_typing()
        self._browsing = True
        self.desk.open(encounter)

    def stay_on_page(self, name: str) -> None:
        if name in self.screens.pages:
            self.show_screen(name)

    def show_records(self, page: str, keys: Sequence[str]) -> None:
        self.screens.pages[page].show().show_records(keys)

    def show_side_page(self, page: SidePage) -> None:
        self.side_panel.show_page(page)

    def show_row_menu(self, at: QPoint, own: Choices = ()) -> None:
        self.desk.select(self.desk.selection)  # A row still selected from the last turn is now meant.
        pop_up(self.commands, row_menu(self.commands), at, own)

    def next_counter_weapon(self) -> bool:
        return self.strip.asking.next_weapon()

    def focus_question(self) -> None:
        self.strip.asking.take_focus()

    def accept_question(self, *, insisted: bool = False) -> None:
        self.strip.accept(insisted=insisted)

    def play_foes(self, *, on: bool) -> None:
        self.strip.play_foes(on=on)

    def refresh_strip(self) -> None:
        self.strip.refresh_if_shown()

    def panel_sizes(self) -> list[int]:
        """At 100% zoom. A hidden panel keeps the width that it had, out of the middle's."""
        preferences = self.shell.preferences
        left, right = (
            (preferences.panels or _USUAL_PANELS)[place]
            if panel.isHidden()
            else panel.width() * 100 // preferences.zoom
            for place, panel in ((0, self.sidebar), (2, self.side_panel))
        )
        return [left, self.width() * 100 // preferences.zoom - left - right, right]

    def toggle_sidebar(self) -> None:
        self._sidebar_wanted, self._browsing = self.sidebar.isHidden(), False
        self._fit_sidebar()

    def open_form(self, form: Form) -> None:
        self.strip.show()
        self.strip.open_form(form)

    def open_print(self, screen: str, printable: str = "") -> None:
        self.printing.open(screen, printable)

    def focus_screen(self) -> None:
        if isinstance(screen := self.screen_shown, Screen):
            screen.take_focus()
        else:
            self.welcome.setFocus()

    @handler(bool)
    def focusNextPrevChild(self, next: bool) -> bool:
        at = self.focusWidget()
        if at and not (at.isVisible() and at.isEnabled()):  # Qt asks this too when the focused control goes away.
            self.focus_screen()
            return True
        regions = (
            self.alert,
            self.examples_bar,
            self.rail,
            self.sidebar,
            self.screen_shown,
            self.strip,
            self.side_panel,
            self.header,
        )
        return move_focus(self, list(filter(None, regions)), forward=next)

    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        lazy = self.screens.current
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and lazy and lazy.screen.main_view:
            # From the strip, the arrows still pick a target.
            if self.strip.isAncestorOf(QApplication.focusWidget() or self):
                lazy.screen.main_view.keyPressEvent(event)
        elif not self.strip.handle_key(event):
            super().keyPressEvent(event)

    @handler(nothing)
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_sidebar()

    @handler(nothing)
    def closeEvent(self, event: QCloseEvent) -> None:
        self.commands.commit_typing()
        self.alert.timer.stop()
        for lazy in self.screens.all.values():
            if lazy.built:
                lazy.screen.shut_down()
        super().closeEvent(event)

    @handler(nothing)
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasImage() or any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    @handler(nothing)
    def dropEvent(self, event: QDropEvent) -> None:
        from druzhina_gui.panels.portrait_drops import drop_picture
        from druzhina_gui.widgets.pictures import has_picture

        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if has_picture(event.mimeData()):
            drop_picture(self.desk, self, event.position().toPoint(), event.mimeData())
        elif len(paths) == 1:
            self.desk.guard(lambda: self.files.take_file(paths[0]))
        else:
            self.desk.notified.emit(tr("Drop one file at a time."), True)

    def _own_actions(self) -> list[Action]:
        return [
            Action("quit", "leaving", tr("Quit"), self.close, shortcut="Ctrl+Q"),
            Action(
                "sidebar",
                "panels",
                tr("List of encounters"),
                self.toggle_sidebar,
                shortcut="F9",
                checked=lambda: self.sidebar.isVisible(),
            ),
            Action(
                "sheet",
                "panels",
                tr("Sheet or log"),
                lambda: self.side_panel.toggle(),
                shortcut="S",
                enabled=self.desk.has_encounter,
            ),
            Action("tray", "panels", tr("Dice tray"), self._open_tray, shortcut="T"),
            Action("search", "panels", tr("Search the campaign"), self._search, shortcut="Ctrl+F", icon="search"),
            Action("palette", "help", tr("Find a command"), self._open_palette, shortcut="Ctrl+K", icon="command"),
            Action("help", "help", tr("Rules and keys"), self._open_help, shortcut="F1"),
            Action("manual", "help", tr("Manual"), self._open_manual),
            Action("about", "about", tr("About Druzhina"), self._open_about),
        ]

    def _open_tray(self) -> None:
        self.side_panel.show()
        self.side_panel.tray.take_focus()

    def _move_on(self) -> None:
        """Picking someone else leaves an error behind."""
        if not self.desk.selected_by_app and self.desk.selected_since_move:
            self.notice.dismiss_problem()

    def _search(self) -> None:
        self._browsing = True
        self._fit_sidebar()
        self.sidebar.search.setFocus()
        self.sidebar.search.selectAll()

    @property
    def shows_a_tab(self) -> bool:
        return isinstance(self.screen_shown, Tab)

    def _paste_target(self) -> Screen:
        """A stat block goes to the encounter or the party that is shown, and otherwise to the bestiary."""
        page = self.screens.pages["party" if self.shown == "party" else "bestiary"]
        return screen if isinstance(screen := self.screen_shown, Tab) else page.show()

    def _open_palette(self) -> None:
        from druzhina_gui.window.actions.palette import Palette

        Palette(self, self.desk, self.commands).open()

    def _open_help(self) -> None:
        from druzhina_gui.window.actions.help import Help

        Help(self, self.desk, self.commands).show()

    def _open_manual(self) -> None:
        from druzhina_gui.manual.window import open_manual

        open_manual(self, self.desk.guard, self.shown)

    def _open_about(self) -> None:
        from druzhina_gui.window.about import About

        About(self).open()

    def _fit_sidebar(self) -> None:
        """Until the GM decides, the list folds during play, and where an encounter's tables would not fit beside it."""
        roomy = not self.screens.on_tab or self.width() >= px(_ROOMY_WIDTH)
        usual = roomy and self.desk.state.stage != "running" and self._asking is not cmd.StartFight
        unfolded = self._browsing or (usual if self._sidebar_wanted is None else self._sidebar_wanted)
        self.sidebar.setHidden(not unfolded)
        self.rail.setHidden(unfolded)

    def _lay_out(self) -> None:
        self._stack = QStackedLayout()
        screens = holder(self._stack)
        screens.setMinimumSize(px(480), px(160))  # Not the largest need of any screen.
        centre = holder(column((screens, 1), self.notice, self.strip, margins=(10, 8)))
        left, middle, right = map(px, self.shell.preferences.panels or _USUAL_PANELS)
        under_header = _split({centre: middle, self.side_panel: right}, centre)
        main = holder(column(self.header, (under_header, 1), gap=0))
        self.splitter = _split({self.sidebar: left, main: middle + right}, main)
        for splitter in (self.splitter, under_header):
            splitter.splitterMoved.connect(self._keep_panel_sizes)
        bars = filter(None, (self.alert, self.examples_bar))
        self.setCentralWidget(holder(column(*bars, (row(self.rail, (self.splitter, 1), gap=0), 1), gap=0)))
        self.header.hide()
        self.strip.hide()
        for title, runs in MENUS.items():
            menu = self.menuBar().addMenu(tr(title))
            menu.addAction("…")  # macOS hides a menu that starts out empty.
            menu.aboutToShow.connect(partial(fill_menu, menu, self.commands, runs))
            menu.aboutToHide.connect(partial(release_keys, menu))

    def _keep_panel_sizes(self) -> None:
        self.shell.preferences.panels = self.panel_sizes()

    def _show_opened(self) -> None:
        self._asking, self._played = None, self._moment()
        self.show_screen(self.screens.first_tab() if self.desk.session else "")
        self.desk.catch_up_with_party()
        self.focus_screen()

    def _moment(self) -> object:
        return self.desk.session and self.desk.session.head

    def _follow_encounter(self) -> None:
        state, pending = self.desk.state, self.desk.pending
        if self._played != self._moment():
            self._played, self._browsing = self._moment(), False
        title = " — ".join(filter(None, (state.title.replace("[*]", "[*][*]"), tr("Druzhina"))))
        if title != self.windowTitle():
            self.setWindowTitle(title)
        was_asking, self._asking = self._asking, type(pending.command) if pending else None
        self._fit_sidebar()
        tabs = self.screens.tabs
        wanted = [name for name, tab in tabs.items() if self._asking is not was_asking and self._asking in tab.answers]
        if wanted and self.shown not in wanted:
            self.show_screen(wanted[0])
        elif self.shown in tabs and not tabs[self.shown].offered():
            self.show_screen("fight")
