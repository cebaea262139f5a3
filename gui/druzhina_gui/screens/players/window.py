"""The players' window. It knows the campaign only through their view of it."""

from contextlib import ExitStack

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication

from druzhina_gui.desk.action import Actions
from druzhina_gui.desk.screen import Screen
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.players.tableau.model import Tableau, in_words
from druzhina_gui.narration.players.tableau.scenes import Director
from druzhina_gui.screens.players.awake import displays_awake
from druzhina_gui.screens.players.displays import Displays
from druzhina_gui.screens.players.layout import lay_out
from druzhina_gui.screens.players.shapes import Shape, backdrop
from druzhina_gui.widgets.pressing import is_press_of


class PlayerWindow(Screen):
    def __init__(self, commands: Actions) -> None:
        super().__init__(commands.desk)
        self._commands, self._director, self._awake = commands, Director(), ExitStack()
        self.setParent(commands.window, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setWindowTitle(tr("Druzhina: the players' screen (F11 or a double click for full screen)"))
        self.setAccessibleName(tr("The players' screen"))
        self.displays = Displays(self, commands.window)
        self.blank = False
        self.shown = Tableau()
        self.shapes: dict[Shape, QRect] = {}  # In the order of painting, each with what it may touch.
        self.desk.campaign_changed.connect(self._follow_the_campaign)
        self.setMinimumSize(480, 270)
        self.resize(1120, 630)

    def is_open(self) -> bool:
        return self.isVisible() or self.displays.waiting

    def set_blank(self, blank: bool) -> None:
        self.blank = blank
        self.refresh_if_shown()
        self.update()

    def shut_down(self) -> None:
        self.close()

    def refresh(self) -> None:
        shown = Tableau() if self.blank else self._director.tableau(self.desk.campaign, self.desk.session)
        if shown != self.shown:
            if shown.mood != self.shown.mood:
                self.update()
            self.shown = shown
            self.setAccessibleDescription("\n".join(in_words(shown)))
            self._lay_out()

    def _follow_the_campaign(self) -> None:
        self._director.forget()
        self.refresh_if_shown()

    def _lay_out(self) -> None:
        """Most keys change a few shapes, and painting a whole display would cost more than the key itself."""
        old = self.shapes
        self.shapes = {one: old.get(one) or one.reach() for one in lay_out(self.shown, self.width(), self.height())}
        for shape in old.keys() ^ self.shapes.keys():
            self.update(old.get(shape) or self.shapes[shape])

    @handler(nothing)
    def paintEvent(self, event: QPaintEvent) -> None:
        region = event.region()
        with QPainter(self) as painter:
            if self.blank:
                painter.fillRect(self.rect(), Qt.GlobalColor.black)
                return
            painter.drawPixmap(0, 0, backdrop(self.width(), self.height(), self.devicePixelRatio(), self.shown.mood))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for shape, reach in self.shapes.items():
                if region.intersects(reach):
                    shape.paint(painter)

    @handler(nothing)
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    @handler(nothing)
    def showEvent(self, event: QShowEvent) -> None:
        self._awake.close()
        self._awake.enter_context(displays_awake())
        self.refresh()

    @handler(nothing)
    def hideEvent(self, event: QHideEvent) -> None:
        self._awake.close()

    @handler(nothing)
    def closeEvent(self, event: QCloseEvent) -> None:
        self.displays.forget()
        self.blank = False

    @handler(nothing)
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.displays.toggle_full_screen()

    @handler(bool)
    def focusNextPrevChild(self, next: bool) -> bool:
        return False  # Tab is the GM's too.

    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        covers_the_gms = self.isFullScreen() and not self.displays.is_apart()
        if is_press_of(event, "F11") or (event.key() == Qt.Key.Key_Escape and covers_the_gms):
            self.displays.toggle_full_screen()
        else:
            self._hand_to_the_gm(event)

    def _hand_to_the_gm(self, event: QKeyEvent) -> None:
        """As Qt would in the GM's window: a field may claim the key, and otherwise an action has it first."""
        commands = self._commands
        focused = commands.window.focusWidget() or commands.window
        if self.displays.is_apart():
            commands.window.activateWindow()
        claim = QKeyEvent(QEvent.Type.ShortcutOverride, event.key(), event.modifiers(), event.text())
        claim.ignore()
        QApplication.sendEvent(focused, claim)
        bound = (one for one in commands.all.values() if one.shortcut)
        action = next((one for one in bound if any(is_press_of(event, key) for key in (one.shortcut, *one.also))), None)
        if action is None or claim.isAccepted():
            press = QKeyEvent(event.type(), event.key(), event.modifiers(), event.text(), event.isAutoRepeat())
            QApplication.sendEvent(focused, press)
        elif action.repeats or not event.isAutoRepeat():
            commands.trigger(action.key)
