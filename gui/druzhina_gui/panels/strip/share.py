"""How many of a group go for one target."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from druzhina_gui.i18n import tr
from druzhina_gui.narration.pieces import Token, muted, strong
from druzhina_gui.widgets.buttons import IconButton
from druzhina_gui.widgets.labels import LineLabel
from druzhina_gui.widgets.layouts import row


class Share(QWidget):
    def __init__(self, change: Callable[[int], object]) -> None:
        super().__init__()
        self.fewer = IconButton("minus", tr("One fewer goes for this target"), lambda: change(-1), side=24)
        self.more = IconButton("plus", tr("One more goes for this target"), lambda: change(1), side=24)
        self.count, self.target = LineLabel(15, snug=True), LineLabel(14, snug=True)
        self.target.setFixedHeight(self.more.sizeHint().height())
        for button in (self.fewer, self.more):
            button.setFlat(False)
        self.setLayout(row(self.fewer, self.count, self.more, self.target, gap=6))

    def text(self) -> str:
        return f"{self.count.text()} {self.target.text()}"

    def show_share(self, count: int, token: Token, name: str, *, alone: bool) -> None:
        self.count.show_line(strong(count))
        self.count.setMinimumWidth(self.count.sizeHint().width())
        self.target.show_line(muted("→ "), token, name)
        for button in (self.fewer, self.more):
            button.setEnabled(not alone)
