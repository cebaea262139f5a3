"""The pad that a click on health opens under it, to deal damage or heal."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QRect, QRegularExpression, Qt
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QFrame, QTableView

from druzhina_core.dice.notation import parse_sum
from druzhina_core.model.commands import ChangeHealth
from druzhina_gui.desk.aiming import default_source
from druzhina_gui.desk.desk import Desk
from druzhina_gui.faults import handler
from druzhina_gui.i18n import tr
from druzhina_gui.widgets.buttons import ENTER_KEYS, Button, IconButton
from druzhina_gui.widgets.fields import Input, read_whole
from druzhina_gui.widgets.layouts import row

_FOR_THE_TABLE = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_F2, Qt.Key.Key_Space)


def change_health(desk: Desk, who: Sequence[int], amount: str, *, healing: bool) -> bool:
    rolled = parse_sum(str(read_whole(amount, "health"))).rolled(())
    return desk.do(ChangeHealth(tuple(who), healing, rolled, by=default_source(desk.state, who)))


class HealthPad(QFrame):
    """It acts on the selection. It is no popup: letters stay commands, and whatever else the GM does closes it."""

    def __init__(self, desk: Desk, table: QTableView) -> None:
        super().__init__(table.window())
        self.desk, self._table = desk, table
        self.setObjectName("strip")
        self.amount = Input(tr("How much"), "0", width=52)
        self.amount.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.amount.setValidator(QRegularExpressionValidator(QRegularExpression("[-−+]?[0-9]{0,6}"), self))
        self.amount.installEventFilter(self)
        self.less = IconButton("minus", tr("One less"), partial(self._step, -1), side=27)
        self.more = IconButton("plus", tr("One more"), partial(self._step, 1), side=27)
        self.five_more = Button("+5", partial(self._step, 5), compact=True)
        self.five_more.setFlat(True)
        self.damage = Button(tr("Damage"), partial(self._apply, healing=False), "Enter", primary=True, icon="sword")
        self.heal = Button(tr("Healing"), partial(self._apply, healing=True), icon="heart")
        self.amount.textChanged.connect(self._show_default)
        controls = (self.less, self.amount, self.more, self.five_more, self.damage, self.heal)
        self.setLayout(row(*controls, gap=4, margins=(6, 6)))
        self.setFocusProxy(self.amount)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # A click on a button must leave the keyboard here.
        table.verticalScrollBar().valueChanged.connect(self.dismiss)
        desk.changed.connect(self.dismiss)
        desk.selection_changed.connect(self.dismiss)

    def open_at(self, cell: QRect) -> None:
        """`cell` is in the window's coordinates."""
        self.amount.clear()
        self.adjustSize()
        window = self.window()
        fits_below = cell.bottom() + self.height() < window.height()
        self.move(
            min(cell.x(), window.width() - self.width()), cell.bottom() if fits_below else cell.y() - self.height()
        )
        self.show()
        self.raise_()
        self.amount.setFocus()

    def dismiss(self) -> None:
        if self.amount.hasFocus():
            self._table.setFocus()
        self.hide()

    @property
    def _digits(self) -> str:
        return self.amount.text().lstrip("-−+")

    @property
    def _heals(self) -> bool:
        return self.amount.text().startswith("+")

    def _step(self, by: int) -> None:
        self.amount.setText(("+" if self._heals else "") + str(max(0, int(self._digits or 0) + by)))

    def _show_default(self) -> None:
        for button, default in ((self.damage, not self._heals), (self.heal, self._heals)):
            button.set_primary(default)
            button.set_caption(button.caption, "Enter" if default else "")

    def _apply(self, *, healing: bool) -> None:
        digits = self._digits
        self.dismiss()
        if int(digits or 0):
            self.desk.guard(lambda: change_health(self.desk, self.desk.selection, digits, healing=healing))

    @handler(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.hide()
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        key = event.key()
        ours = key in (*ENTER_KEYS, *_FOR_THE_TABLE, Qt.Key.Key_Escape, Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
        if event.type() == QEvent.Type.ShortcutOverride:
            event.setAccepted(ours)
            return ours or event.text().isalpha()
        if key in ENTER_KEYS:
            self._apply(healing=self._heals)
        elif ours:
            self.dismiss()
            if key in _FOR_THE_TABLE:
                QCoreApplication.sendEvent(self._table, event)
        return ours
