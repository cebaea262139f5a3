"""The frame around the screens: header, side panel, notices, status bar and the welcome page."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QStackedLayout, QStatusBar, QTabBar

from druzhina_core.rules.turn_order import up_next
from druzhina_gui.combat.log import Log
from druzhina_gui.desk import Desk
from druzhina_gui.dice_tray.tray import DiceTray
from druzhina_gui.i18n import tr
from druzhina_gui.narration.pieces import Text, muted, strong
from druzhina_gui.sheet.panel import SheetPanel
from druzhina_gui.theme import px
from druzhina_gui.widgets.labels import LineLabel, label, restyle, tooltip
from druzhina_gui.widgets.layouts import STRETCH, column, row
from druzhina_gui.window.action import Actions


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
    def __init__(self, desk: Desk, actions: Actions, tabs: list[str]) -> None:
        super().__init__()
        self.desk = desk
        self._actions = actions
        self.setObjectName("header")
        self.title = LineLabel(15)
        self.tabs = tab_bar(tr("Tabs"), tabs)
        self.progress = LineLabel(right=True)
        self.add, self.print, self.next = (
            actions.button("add"),
            actions.button("print"),
            actions.button("next"),
        )
        self.print.set_caption(tr("Print"))
        self.setLayout(
            row(
                (self.title, 1),
                self.tabs,
                (self.progress, 1),
                self.add,
                self.print,
                self.next,
                gap=8,
                margins=(14, 0),
            )
        )
        self.setFixedHeight(px(42))
        desk.changed.connect(self.refresh)

    def refresh(self) -> None:
        state = self.desk.state
        self.title.show_line(strong(state.title))
        following = up_next(state) if state.fighting else None
        self.progress.show_line(
            strong(tr("Round {n}").format(n=state.round)) if state.round else "",
            "" if following is None else muted(f"   {tr('next: {name}').format(name=state.name_of(following))}"),
        )
        self.next.set_caption(self._actions.text_of(self._actions.all["next"]), "N")
        self.next.set_primary(state.stage == "prep" and bool(state.combatants))
        self.next.setVisible(state.ending is None)


class SidePanel(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.setMinimumWidth(px(318))
        self.tray = DiceTray(desk)
        self.log = Log(desk)
        self.sheet = SheetPanel(desk)
        self.tabs = tab_bar(tr("Sheet or log"), [tr("Log").upper(), f"{tr('Sheet').upper()}  (S)"])
        self.tabs.setObjectName("small")
        self._pages = QStackedLayout()
        self._pages.addWidget(self.log)
        self._pages.addWidget(self.sheet)
        self.tabs.currentChanged.connect(self._pages.setCurrentIndex)
        self.setLayout(column(self.tray, self.tabs, (self._pages, 1), margins=(10, 8)))

    def show_sheet(self, shown: bool) -> None:
        self.tabs.setCurrentIndex(int(shown))

    def toggle(self) -> None:
        self.show_sheet(self.tabs.currentIndex() == 0)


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

    def _show(self, message: str, problem: bool) -> None:
        self.setText(message if len(message) < 600 else f"{message[:400]} … {message[-150:]}")
        if message:
            restyle(self, "calm", not problem)
        self.setVisible(bool(message))


class Status(QStatusBar):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.setSizeGripEnabled(False)
        self.saved = LineLabel(11)
        self.saved.setToolTip(tooltip(str(desk.campaign.path)))
        self.keys = LineLabel(11, right=True, snug=True)
        self.keys.show_line(muted(tr("Ctrl+Z undo · Ctrl+Shift+Z redo")))
        self.setContentsMargins(px(12), 0, px(12), 0)
        self.addWidget(self.saved, 1)
        self.addPermanentWidget(self.keys)
        desk.notified.connect(lambda: self.announce(""))

    def announce(self, news: str) -> None:
        if self.desk.write_failed:
            self.saved.show_line(Text(tr("The last action was not saved, and so was not applied."), "bad", bold=True))
        else:
            self.saved.show_line(
                muted(tr("Saved · {campaign}").format(campaign=self.desk.campaign.path.name)), f"   {news}"
            )


class Welcome(QFrame):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.examples = actions.button("examples", primary=True)
        self.examples.set_caption(tr("Open the examples"))
        heading = label(tr("Welcome to Druzhina"), "title")
        about = label(
            tr(
                "Try a fight that is already under way, or prepare your own. Every action is saved, and every action can be undone."
            ),
            "muted",
            wrap=True,
        )
        for text in (heading, about):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = row(STRETCH, self.examples, actions.button("new"), STRETCH, gap=10)
        self.setLayout(column(STRETCH, heading, about, buttons, STRETCH, gap=14, margins=(120, 0)))
