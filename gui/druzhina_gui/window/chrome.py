"""The frame around the screens: header, notices, status bar and the welcome page."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QLabel, QStatusBar, QTabBar

from druzhina_core.rules.fight.turn_order import up_next
from druzhina_gui.desk.action import ActionRow, Actions, hint_of
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Tab
from druzhina_gui.i18n import tr
from druzhina_gui.narration.pieces import Text, muted, strong
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.widgets.labels import LineLabel, label, restyle, tooltip
from druzhina_gui.widgets.layouts import STRETCH, column, row
from druzhina_gui.widgets.painting import line_height
from druzhina_gui.window.duel_bar import DuelBar
from druzhina_gui.window.screens import Screens

_HEADER_HEIGHT = 42


def tab_bar(name: str, titles: list[str]) -> QTabBar:
    bar = QTabBar()
    bar.setAccessibleName(name)
    bar.setDrawBase(False)
    bar.setExpanding(False)
    bar.setUsesScrollButtons(False)
    bar.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    for title in titles:
        bar.addTab(title)
    return bar


class Header(QFrame):
    tab_chosen = Signal(str)

    def __init__(self, desk: Desk, actions: Actions, screens: Screens) -> None:
        super().__init__()
        self.desk, self.screens = desk, screens
        self._screen = ""
        self._tab: Tab | None = None
        self.setObjectName("header")
        self.title = LineLabel(15)
        self.tabs = tab_bar(tr("Tabs"), [tr(tab.title) for tab in screens.tabs.values()])
        self.tabs.tabBarClicked.connect(
            lambda index: self.tab_chosen.emit(list(screens.tabs)[index] if index >= 0 else self._screen)
        )
        self.progress = LineLabel(right=True)
        self.buttons = ActionRow(actions)
        # The tabs keep their place whatever stands to their right.
        self.title.setFixedWidth(px(228))
        sidebar = Button("☰", lambda: actions.trigger("sidebar"), compact=True)
        sidebar.setFlat(True)
        sidebar.setAccessibleName(tr("List of encounters"))
        sidebar.setToolTip(tooltip(f"{tr('List of encounters')} ({hint_of(actions.all['sidebar'])})"))
        self.duel = DuelBar(actions)
        self.duel.hide()
        top = row(sidebar, self.title, self.tabs, (self.progress, 1), self.buttons, gap=10, margins=(14, 0))
        self.setLayout(column((top, 1), self.duel, gap=0))
        self.setFixedHeight(px(_HEADER_HEIGHT))
        self.setMinimumWidth(1)
        desk.changed.connect(self.refresh)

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
            self.setFixedHeight(px(_HEADER_HEIGHT + DuelBar.HEIGHT * duelling))
        if duelling:
            self.duel.show_state(state, self._screen)
        if tab is None:
            page = self.screens.pages.get(self._screen)
            self.title.show_line(strong(tr(page.title)) if page else "")
            self.progress.show_line()
            self.buttons.show_actions(("packet", "print") if page and page.name != "trash" else ())
            return
        for index, lazy in enumerate(self.screens.tabs.values()):
            if self.tabs.isTabVisible(index) != lazy.offered():
                self.tabs.setTabVisible(index, lazy.offered())
        self.tabs.setCurrentIndex(list(self.screens.tabs).index(self._screen))
        self.title.show_line(strong(state.title))
        following = up_next(state) if state.fighting else None
        if self._screen == "battle":
            turns = len(state.battle.turns)
            self.progress.show_line(strong(tr("Battle turn {n}").format(n=turns)) if turns else "")
        else:
            self.progress.show_line(
                strong(tr("Round {n}").format(n=state.round)) if state.round else "",
                "" if following is None else muted(f"   {tr('next: {name}').format(name=state.name_of(following))}"),
            )
        ready = state.stage == "prep" and bool(state.combatants) and self._screen == "prep"
        self.buttons.show_actions(tab.header_buttons, primary="next" if ready else "")


class Notice(QLabel):
    """Says why something was not done, until the next thing is."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setMinimumWidth(1)
        self.hide()
        desk.notified.connect(self._show)

    def dismiss_news(self) -> None:
        """Good news belongs to the screen that it came on. A problem stays."""
        if self.property("calm"):
            self._show("", False)

    def _show(self, message: str, problem: bool) -> None:
        self.setText(message if len(message) < 600 else f"{message[:400]} … {message[-150:]}")
        if message:
            restyle(self, "calm", not problem)
        self.setVisible(bool(message))


class Status(QStatusBar):
    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self.desk = desk
        self.setSizeGripEnabled(False)
        self.saved = LineLabel(11)
        self.saved.setToolTip(tooltip(str(desk.campaign.path)))
        self.setContentsMargins(px(12), 0, px(12), 0)
        self.addWidget(self.saved, 1)
        for key in ("undo", "redo", "palette", "help"):
            button = actions.button(key)
            button.setFlat(True)
            button.setFixedHeight(line_height(11))
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.addPermanentWidget(button)
        desk.notified.connect(lambda: self.announce(""))

    def announce(self, news: str) -> None:
        if self.desk.write_failed:
            self.saved.show_line(Text(tr("The last action was not saved, and so was not applied."), "bad", bold=True))
        else:
            saved = tr("Saved · {campaign}").format(campaign=self.desk.campaign.path.name)
            self.saved.show_line(muted(saved), f"   {news}")


class Welcome(QFrame):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.examples = actions.button("examples", primary=True)
        self.examples.set_caption(tr("Open the examples"))
        self.setFocusProxy(self.examples)
        heading = label(tr("Welcome to Druzhina"), "title")
        invitation = tr(
            "Try a fight that is already under way, or prepare your own. Every action is saved, and every action can be undone."
        )
        about = label(invitation, "muted", wrap=True)
        for text in (heading, about):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = row(STRETCH, self.examples, actions.button("new"), STRETCH, gap=10)
        self.setLayout(column(STRETCH, heading, about, buttons, STRETCH, gap=14, margins=(120, 0)))
