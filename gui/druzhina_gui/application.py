"""Creates Qt's application object, with a message in place of Qt's abort when there is no display."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from druzhina_gui.faults import handler
from druzhina_gui.i18n import tr
from druzhina_gui.preferences import names_a_campaign


class Application(QApplication):
    """macOS sends a double-clicked file as an event, which may come before there is a window to open it in."""

    _waiting: Path | None = None
    _open: Callable[[Path], object] | None = None

    def send_files_to(self, open_file: Callable[[Path], object]) -> None:
        self._open = open_file
        if self._waiting:
            open_file(self._waiting)

    @handler(bool)
    def event(self, event: QEvent) -> bool:
        # Cocoa sends words of the command line as files too, such as the script that pip installs.
        if not (isinstance(event, QFileOpenEvent) and names_a_campaign(Path(event.file()))):
            return super().event(event)
        if self._open:
            self._open(Path(event.file()))
        else:
            self._waiting = Path(event.file())
        return True


def start_qt(*, display: bool) -> QApplication:
    running = QApplication.instance()
    if isinstance(running, QApplication):
        return running
    arguments = ["druzhina", "-style", "Fusion"]  # The only style that takes our palettes on every system.
    if not display and sys.platform.startswith("linux"):
        arguments += ["-platform", "offscreen"]
    complaints: list[str] = []

    def listen(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        complaints.append(message)
        if kind == QtMsgType.QtFatalMsg:
            text = tr(
                "Cannot open a window: no display is available ({cause}). Commands such as list, roll and report need none."
            )
            print(text.format(cause=complaints[0].strip().splitlines()[0]), file=sys.stderr, flush=True)
            os._exit(1)  # Returning would let Qt abort.

    qInstallMessageHandler(listen)
    application = Application(arguments)
    qInstallMessageHandler(None)
    application.setApplicationName("Druzhina")
    return application
