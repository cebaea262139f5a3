"""A GM's first minutes: the page of an empty campaign, and the bar that leads back from the examples."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from druzhina_gui.desk.action import Actions
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.pieces import muted
from druzhina_gui.theme import GAP, ROOMY, px
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.widgets.icons import paint_icon
from druzhina_gui.widgets.labels import LineLabel, label
from druzhina_gui.widgets.layouts import STRETCH, column, holder, row


class _Emblem(QWidget):
    def __init__(self, icon: str) -> None:
        super().__init__()
        self._icon = icon
        self.setFixedSize(px(36), px(36))

    @handler(nothing)
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_icon(painter, QRectF(self.rect()), self._icon, "accent")


def _way_in(icon: str, title: str, about: str, *buttons: Button) -> QWidget:
    words = (label(title, "title", wrap=True), label(about, "muted", wrap=True))
    card = holder(column(_Emblem(icon), *words, STRETCH, *buttons, gap=GAP, margins=(16, 16)), "card")
    card.setMaximumWidth(px(300))
    return card


class Welcome(QFrame):
    def __init__(self, actions: Actions) -> None:
        super().__init__()

        def button(key: str, caption: str, *, primary: bool = False) -> Button:
            return Button(caption, lambda: actions.trigger(key), actions.all[key].shortcut, primary=primary)

        self.examples = button("examples", tr("Open the examples"), primary=True)
        self.paste = button("paste", tr("Paste"))
        self.party = button("new_hero", tr("New hero"))
        self.setFocusProxy(self.examples)
        ways = (
            _way_in(
                "swords",
                tr("Try an example"),
                tr(
                    "A fight that is already under way. The examples have a campaign of their own, so yours stays clean."
                ),
                self.examples,
            ),
            _way_in(
                "clipboard-paste",
                tr("Paste your own notes"),
                tr("Copy stat blocks or a table from anywhere, or drop a file on this window."),
                self.paste,
            ),
            _way_in(
                "users",
                tr("Make the party"),
                tr("The heroes carry their health, XP and loot from one encounter to the next."),
                self.party,
            ),
        )
        heading = label(tr("Welcome to Druzhina"), "banner_title")
        promise = label(tr("Every action is saved, and every action can be undone."), "muted")
        for text in (heading, promise):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        cards = row(STRETCH, *((way, 100) for way in ways), STRETCH, gap=ROOMY, margins=(0, ROOMY))
        new = actions.button("new")
        new.setFlat(True)
        self.setLayout(column(STRETCH, heading, promise, cards, row(STRETCH, new, STRETCH), STRETCH, gap=GAP))


class ExamplesBar(QFrame):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.setObjectName("examples")
        self.back = actions.button("leave_examples")
        about = LineLabel(12)
        about.show_line(muted(tr("These are the examples. Nothing that you do here changes your own campaign.")))
        self.setLayout(row(self.back, (about, 1), gap=ROOMY, margins=(6, 2)))
