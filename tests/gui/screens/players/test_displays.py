"""The offscreen platform cannot plug a display in, so these play the system's part."""

import pytest
from PySide6.QtCore import QObject, QRect, Signal
from PySide6.QtWidgets import QWidget

from druzhina_gui.screens.players import displays


class Display:
    def geometry(self):
        return QRect(0, 0, 640, 360)


class Placed(QWidget):
    def __init__(self, display):
        super().__init__()
        self.display = display

    def screen(self):
        return self.display

    def setScreen(self, display):
        self.display = display


@pytest.fixture
def system(monkeypatch, qtbot):
    class System(QObject):
        screenAdded, screenRemoved = Signal(object), Signal(object)
        laptop, projector = Display(), Display()

        @staticmethod
        def instance():
            return made

        @staticmethod
        def screens():
            return made.plugged

        def plug(self, display):
            self.plugged.append(display)
            self.screenAdded.emit(display)

        def unplug(self, display, moves_first=False):
            self.plugged.remove(display)
            if not moves_first:
                self.screenRemoved.emit(display)
            for window in (self.gms, self.players):
                window.display = self.plugged[0] if window.display is display else window.display
            if moves_first:
                self.screenRemoved.emit(display)

    made = System()
    monkeypatch.setattr(displays, "QGuiApplication", System)
    made.plugged, made.gms, made.players = [made.laptop, made.projector], Placed(made.laptop), Placed(made.laptop)
    qtbot.addWidget(made.players)
    made.keeper = displays.Displays(made.players, made.gms)
    return made


def fills(system, display):
    return system.players.isVisible() and system.players.isFullScreen() and system.players.display is display


@pytest.mark.parametrize("moves_first", [False, True])
def test_it_leaves_the_gms_display_alone_and_returns_when_its_own_does(system, moves_first):
    system.keeper.open()
    assert fills(system, system.projector)
    system.unplug(system.projector, moves_first)
    assert not system.players.isVisible()
    system.plug(again := Display())
    assert fills(system, again)


def test_closed_while_it_waits_it_stays_closed_and_then_opens_as_a_window(system):
    system.keeper.open()
    system.unplug(system.projector)
    system.keeper.forget()
    system.plug(system.projector)
    assert not system.players.isVisible()
    system.unplug(system.projector)
    system.keeper.open()
    assert (system.players.isVisible(), system.players.isFullScreen()) == (True, False)


def test_it_moves_off_the_gms_display_when_a_second_one_comes(system):
    system.unplug(system.projector)
    system.keeper.open()
    system.plug(system.projector)
    assert fills(system, system.projector)


def test_it_gives_way_when_the_gms_own_display_goes(system):
    system.keeper.open()
    system.unplug(system.laptop)
    assert not system.players.isVisible()


def test_a_third_display_comes_and_goes_unnoticed(system):
    system.keeper.open()
    system.plug(third := Display())
    assert fills(system, system.projector)
    system.unplug(third)
    assert fills(system, system.projector)
