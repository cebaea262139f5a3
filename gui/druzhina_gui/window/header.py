"""The line above a screen: its title and tabs, the news of an undo, the round, and the buttons."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from druzhina_core.rules.fight.turn_order import up_next
from druzhina_gui import theme
from druzhina_gui.desk.action import ActionRow, Actions
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Tab
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.moves import names_of
from druzhina_gui.narration.pieces import Icon, Text, muted, strong
from druzhina_gui.theme import GAP, ROOMY, px
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.widgets.labels import LineLabel, tooltip
from druzhina_gui.widgets.layouts import column, row
from druzhina_gui.widgets.painting import elided
from druzhina_gui.window.chrome import tab_bar
from druzhina_gui.window.duel_bar import DuelBar
from druzhina_gui.window.screens import Screens

_HEIGHT = 46
_TITLE_SIZE = 18
_LONGEST_TITLE = 290
_NARROW = 1020  # Below it, only undo, redo and the main button stay.
_ICONS = ("undo", "redo", "add", "players", "print")
_LONGEST_NAME = 130


class Title(QWidget):
    """It takes only the room that the tabs and buttons leave."""

    def __init__(self) -> None:
        super().__init__()
        self._metrics = QFontMetrics(theme.title_font(_TITLE_SIZE))

    def show_text(self, text: str) -> None:
        if text != self.accessibleName():
            self.setAccessibleName(text)
            self.setToolTip(tooltip(text))
            self.setMaximumWidth(min(self._metrics.horizontalAdvance(text) + 2, px(_LONGEST_TITLE)))
            self.update()

    @handler(nothing)
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(theme.title_font(_TITLE_SIZE))
            text = elided(self.accessibleName(), self._metrics, self.width())
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)


class Status(LineLabel):
    """What was undone, until the next action; or that the last one was not saved."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(12, right=True)
        self.desk = desk
        desk.notified.connect(lambda: self.announce(""))

    def announce(self, news: str) -> None:
        if self.desk.write_failed:
            self.show_line(Icon("triangle-alert", "bad"), Text(f" {tr('Not saved')}", "bad", bold=True))
        else:
            self.show_line(Text(news, "accent") if news else "")


class Header(QFrame):
    tab_chosen = Signal(str)

    def __init__(self, desk: Desk, actions: Actions, screens: Screens) -> None:
        super().__init__()
        self.desk, self.commands, self.screens = desk, actions, screens
        self._screen = ""
        self._narrow = False
        self._tab: Tab | None = None
        self.setObjectName("header")
        self.title = Title()
        self.tabs = tab_bar(tr("Tabs"), [tr(tab.title) for tab in screens.tabs.values()])
        self.tabs.setObjectName("large")
        self.tabs.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.tabs.tabBarClicked.connect(
            lambda index: self.tab_chosen.emit(list(screens.tabs)[index] if index >= 0 else self._screen)
        )
        self.begin = Button("", self._begin, icon="plus")
        self.begin.setFlat(True)
        self.status = Status(desk)
        self.progress = LineLabel(right=True, snug=True)
        self.icons = {key: actions.icon_button(key) for key in _ICONS}
        self.buttons = ActionRow(actions)
        self.duel = DuelBar(actions)
        self.duel.hide()
        icons = row(*self.icons.values(), gap=2)
        parts = ((self.title, 100), self.tabs, self.begin, (self.status, 1), self.progress, icons, self.buttons)
        top = row(*parts, gap=GAP, margins=(ROOMY, 0))
        top.setAlignment(self.tabs, Qt.AlignmentFlag.AlignBottom)
        self.setLayout(column((top, 1), self.duel, gap=0))
        self.setFixedHeight(px(_HEIGHT))
        self.setMinimumWidth(1)
        desk.changed.connect(self.refresh)
        desk.campaign_changed.connect(self._refresh_icons)

    def show_screen(self, name: str, tab: Tab | None) -> None:
        self._screen, self._tab = name, tab
        self.setVisible(bool(name))
        self.tabs.setVisible(tab is not None)
        self.refresh()

    def refresh(self) -> None:
        state, tab = self.desk.state, self._tab
        duelling = tab is not None and state.duel is not None
        if duelling == self.duel.isHidden():
            self.duel.setVisible(duelling)
            self.setFixedHeight(px(_HEIGHT + DuelBar.HEIGHT * duelling))
        if duelling:
            self.duel.show_state(state, self._screen)
        self._refresh_icons()
        for key in _ICONS[2:]:  # The preparation has the form for adding in view.
            self.icons[key].setHidden(self._narrow or (key, self._screen) == ("add", "prep"))
        self._refresh_tabs()
        if tab is None:
            page = self.screens.pages.get(self._screen)
            self.title.show_text(tr(page.title) if page else "")
            self.progress.show_line()
            self.buttons.show_actions(("packet",) if page and page.name != "trash" else ())
            return
        self.title.show_text(state.title)
        self._refresh_progress()
        preparing = self._screen == "prep"
        main = "battle_turn" if preparing and not self.screens.tabs["fight"].in_use() else "next"
        keys = [main if key == "next" else key for key in tab.header_buttons]
        if not state.ending:  # A click would leave the fight for its copy.
            keys = [key for key in keys if key != "run_again"]
        ready = preparing and state.stage == "prep" and bool(state.combatants)
        self.buttons.show_actions(keys[-1:] if self._narrow else keys, primary=main if ready else "")

    @handler(nothing)
    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._narrow != (self.width() < px(_NARROW)):
            self._narrow = not self._narrow
            self.refresh()

    def _refresh_icons(self) -> None:
        for key, button in self.icons.items():
            button.setEnabled(self.commands.is_enabled(self.commands.all[key]))

    def _refresh_tabs(self) -> None:
        for index, (name, lazy) in enumerate(self.screens.tabs.items()):
            shown = lazy.offered() and (name == self._screen or lazy.in_use())
            if self.tabs.isTabVisible(index) != shown:
                self.tabs.setTabVisible(index, shown)
                self.tabs.updateGeometry()  # Qt does not, and the last tab would be cut.
            if name == self._screen:
                self.tabs.setCurrentIndex(index)
        unused = self._unused() if self._screen == "prep" else ""
        if unused:
            self.begin.set_caption(tr(self.screens.tabs[unused].title))
        self.begin.setVisible(bool(unused))

    def _refresh_progress(self) -> None:
        state = self.desk.state
        if self._screen == "battle":
            turns = len(state.battle.turns)
            self.progress.show_line(strong(tr("Battle turn {n}").format(n=turns)) if turns else "")
            return
        following = up_next(state) if state.fighting and not self._narrow else None
        unit = tuple(one.id for one in state.unit_of(following) if one.standing) if following else ()
        name = elided(names_of(unit or (following,), state), theme.metrics(), px(_LONGEST_NAME)) if following else ""
        self.progress.show_line(
            strong(tr("Round {n}").format(n=state.round)) if state.round else "",
            muted(f"  {tr('next: {name}').format(name=name)}") if name else "",
        )

    def _unused(self) -> str:
        tabs = (one for one in self.screens.tabs.values() if one.offered() and not one.comes_by_itself)
        return next((one.name for one in tabs if not one.in_use()), "")

    def _begin(self) -> None:
        self.tab_chosen.emit(self._unused() or self._screen)
