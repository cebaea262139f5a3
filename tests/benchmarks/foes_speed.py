"""What it costs when the app plays the foes, from the key to saved and painted, as ratios from one run.

xvfb-run -a -s "-screen 0 1366x768x24" .venv/bin/python tests/benchmarks/foes_speed.py
"""

import os
import statistics
import tempfile
from pathlib import Path
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication
from window_speed import Evening, show

from druzhina_core.model import commands as cmd
from druzhina_core.model.sheet import Ability, Sheet
from druzhina_core.storage.campaign import Campaign

TRIES = 21
SHIFT, CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


def horde(folder, count, *, group):
    """Four heroes who outlast anything, and goblins who all act before them."""
    path = folder / f"{count}-{group}.druzhina"
    with Campaign(path) as campaign:
        _, session = campaign.create(cmd.Create("Horde", ("Heroes", "Foes")), Random(1))
        session.do(cmd.EditSide(1, {"ask_rolls": False}))
        session.do(cmd.Add(Sheet("Hero", 10**6, defence=15), 1, 4))
        session.do(
            cmd.Add(Sheet("Goblin", 7, initiative=99, abilities=(Ability("knife", 4, "1d6+2"),)), 2, count, group=group)
        )
        session.do(cmd.StartFight())
        session.roll()
    return path


def median_press(path, modifiers):
    evening, times = Evening(path), []
    for _ in range(TRIES):
        times.append(evening.press(Qt.Key.Key_Return, modifiers))
        evening.press(Qt.Key.Key_Z, CONTROL)
    evening.shell.close()
    return statistics.median(times)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["DRUZHINA_HOME"] = scratch
        application, folder, enter = QApplication([]), Path(scratch), Qt.KeyboardModifier.NoModifier
        single, eight = (median_press(horde(folder, 8, group=group), enter) for group in (False, True))
        show("a group of 8 / a single attack", eight, single)
        few, many = (median_press(horde(folder, count, group=False), SHIFT) for count in (20, 200))
        show("playing on through 200 / through 20", many, few)
