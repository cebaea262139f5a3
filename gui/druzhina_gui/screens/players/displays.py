"""Keeps the players' window on a display of its own, as displays come and go."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget


class Displays(QObject):
    def __init__(self, window: QWidget, gms: QWidget) -> None:
        super().__init__(window)
        self._window, self._gms = window, gms
        self._own: QScreen | None = None  # The system may move the window before it tells of the loss.
        self.waiting = False  # Its display is gone, so it is hidden until one comes.
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self._added)
        application.screenRemoved.connect(self._removed)

    def open(self) -> None:
        """Full screen on a second display, if there is one."""
        self._show_on(next((one for one in QGuiApplication.screens() if one is not self._gms.screen()), None))

    def open_like(self, other: "Displays") -> None:
        if other.waiting:
            self.waiting = True
        else:
            self.open()

    def forget(self) -> None:
        self._own, self.waiting = None, False

    def toggle_full_screen(self) -> None:
        """The GM may have dragged the window to another display."""
        window = self._window
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
        self._own = window.screen() if window.isFullScreen() and self.is_apart() else None

    def is_apart(self) -> bool:
        return self._window.screen() is not self._gms.screen()

    def _show_on(self, display: QScreen | None) -> None:
        window = self._window
        self._own, self.waiting = display, False
        window.setAttribute(
            Qt.WidgetAttribute.WA_ShowWithoutActivating, display is not None
        )  # The GM keeps the keyboard.
        window.setWindowState(Qt.WindowState.WindowNoState)  # It must never open over the whole of the GM's display.
        if display:
            window.hide()
            window.setScreen(display)
            window.setGeometry(display.geometry())
            window.setWindowState(Qt.WindowState.WindowFullScreen)
        window.show()

    def _added(self, display: QScreen) -> None:
        homeless = self.waiting or (self._window.isVisible() and not self.is_apart())
        if homeless and display is not self._gms.screen():
            self._show_on(display)

    def _removed(self, display: QScreen) -> None:
        """If it was the GM's own, their window may now have nowhere to go but under this one."""
        left = [one for one in QGuiApplication.screens() if one is not display]
        lost = display is self._own or (display is self._window.screen() and self.is_apart())
        if self._window.isVisible() and (lost or (self._own and len(left) < 2)):
            self._window.hide()
            self._own, self.waiting = None, True
