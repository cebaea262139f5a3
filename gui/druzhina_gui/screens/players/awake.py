"""Asks the system to keep the displays on. Each request dies with the process, so a crash leaves none behind."""

import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from PySide6.QtCore import QProcess
from PySide6.QtGui import QGuiApplication

from druzhina_gui.i18n import tr

_ES_CONTINUOUS, _ES_DISPLAY_REQUIRED = 0x80000000, 0x2
_SAVER = "org.freedesktop.ScreenSaver"


def displays_awake() -> AbstractContextManager[None]:
    ways = {"windows": _on_windows, "cocoa": _on_a_mac, "xcb": _on_linux, "wayland": _on_linux}
    way = ways.get(QGuiApplication.platformName())
    return way() if way else nullcontext()


@contextmanager
def _on_windows() -> Iterator[None]:
    _set_execution_state(_ES_CONTINUOUS | _ES_DISPLAY_REQUIRED)
    yield
    _set_execution_state(_ES_CONTINUOUS)


def _set_execution_state(flags: int) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetThreadExecutionState(ctypes.c_uint(flags))


@contextmanager
def _on_a_mac() -> Iterator[None]:
    helper = QProcess()
    helper.start("/usr/bin/caffeinate", ["-d", "-w", str(os.getpid())])
    yield
    helper.kill()
    helper.waitForFinished()


@contextmanager
def _on_linux() -> Iterator[None]:
    """The desktop honours the request for as long as the connection that made it lasts."""
    from PySide6.QtDBus import QDBusConnection, QDBusMessage

    request = QDBusMessage.createMethodCall(_SAVER, "/org/freedesktop/ScreenSaver", _SAVER, "Inhibit")
    request.setArguments(["Druzhina", tr("The players' screen")])
    name = f"awake-{id(request)}"
    QDBusConnection.connectToBus(QDBusConnection.BusType.SessionBus, name).send(request)
    yield
    QDBusConnection.disconnectFromBus(name)
