"""Small parts of the frame around the screens."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QTabBar

from druzhina_gui.desk.desk import Desk
from druzhina_gui.widgets.labels import restyle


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

    def dismiss(self) -> None:
        self._show("", False)

    def dismiss_problem(self) -> None:
        if not self.property("calm"):
            self.dismiss()

    def _show(self, message: str, problem: bool) -> None:
        self.setText(message if len(message) < 600 else f"{message[:400]} … {message[-150:]}")
        if message:
            restyle(self, "calm", not problem)
        self.setVisible(bool(message))
