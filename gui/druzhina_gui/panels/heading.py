"""Who it is about: a token, and the large words beside it."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_gui.faults import handler, nothing
from druzhina_gui.narration.labels.tokens import token_of
from druzhina_gui.narration.pieces import Token
from druzhina_gui.theme import px
from druzhina_gui.widgets.labels import LineLabel
from druzhina_gui.widgets.tokens import paint_token

STRIP_TOKEN = 32
STRIP_TITLE = 17
_KEPT_WHOLE = 240


def token_in(state: Encounter, one: Combatant, size: int = STRIP_TOKEN) -> Token:
    return token_of(one.sheet, list(state.sides).index(one.side), size)


class StripTitle(LineLabel):
    """What stands beside it gives way first, as far as a usual name goes."""

    def __init__(self) -> None:
        super().__init__(STRIP_TITLE, snug=True)
        self.setFixedHeight(px(STRIP_TOKEN))

    @handler(QSize)
    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(px(_KEPT_WHOLE), self.height()))


class TokenLabel(QWidget):
    def __init__(self, size: int = STRIP_TOKEN) -> None:
        super().__init__()
        self.token: Token | None = None
        self.setFixedSize(px(size), px(size))

    def show_token(self, token: Token | None) -> None:
        self.setVisible(token is not None)
        if token != self.token:
            self.token = token
            self.update()

    @handler(nothing)
    def paintEvent(self, event: QPaintEvent) -> None:
        if self.token:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                paint_token(painter, QRectF(self.rect()), self.token)
