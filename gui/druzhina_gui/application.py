"""Creates Qt's application object, with a message in place of Qt's abort when there is no display."""

import os
import sys

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from druzhina_gui.i18n import tr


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
    application = QApplication(arguments)
    qInstallMessageHandler(None)
    application.setApplicationName("Druzhina")
    return application
