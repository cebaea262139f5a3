"""How many of a group go for one target."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from druzhina_gui.i18n import tr
from druzhina_gui.narration.pieces import Part, Token, line, muted, strong
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import IconButton
from druzhina_gui.widgets.labels import LineLabel
from druzhina_gui.widgets.layouts import row

_GAP = 5


class Share(QWidget):
    def __init__(self, change: Callable[[int], object]) -> None:
        super().__init__()
        self._token: Part = ""
        self._name = ""
        self.fewer = IconButton("minus", tr("One fewer goes for this target"), lambda: change(-1), side=24)
        self.more = IconButton("plus", tr("One more goes for this target"), lambda: change(1), side=24)
        self.count, self.target = LineLabel(15, snug=True), LineLabel(14, snug=True)
        self.target.setFixedHeight(self.more.sizeHint().height())
        for button in (self.fewer, self.more):
            button.setFlat(False)
        self.setLayout(row(self.fewer, self.count, self.more, self.target, gap=_GAP))

    def text(self) -> str:
        return f"{self.count.text()} {self.target.text()}"

    def show_share(self, count: int, token: Token, name: str, *, alone: bool) -> None:
        self.count.show_line(strong(count))
        self.count.setMinimumWidth(self.count.sizeHint().width())
        self._token, self._name = token, name
        self.set_terse(False)
        for button in (self.fewer, self.more):
            button.setEnabled(not alone)

    def needs(self) -> int:
        """Its layout would say so only after the next event."""
        parts = (self.fewer, self.count, self.more, self.target)
        return sum(one.sizeHint().width() + px(_GAP) for one in parts) - px(_GAP)

    def set_terse(self, terse: bool) -> None:
        """Only the name, without the token."""
        self.target.show_line("" if terse else line(muted("→ "), self._token), self._name)
