"""Retakes the pictures in docs/images from the examples. Run it with the venv's Python."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from druzhina_core.model.commands import RollInBattle, Strike, Use
from druzhina_core.storage.campaign import Campaign
from druzhina_gui import i18n
from druzhina_gui.application import start_qt
from druzhina_gui.examples.install import add_examples
from druzhina_gui.preferences import Preferences
from druzhina_gui.screens.forecast import Forecast
from druzhina_gui.window.campaign_file import CampaignFile
from druzhina_gui.window.shell import Shell

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"


def take(language: str, folder: Path) -> None:
    i18n.set_language(language)
    campaign = Campaign(folder / f"demo-{language}.druzhina")
    examples = add_examples(campaign).ids
    shell = Shell(CampaignFile(campaign), Preferences(), examples["skirmish"])
    window, desk = shell.window, shell.window.desk
    window.resize(1366, 700)

    def save(name: str) -> None:
        QTest.qWait(200)
        window.grab().save(str(IMAGES / f"{name}-{language}.png"))

    chieftain = desk.state.order[0].who
    desk.select([chieftain])
    desk.do(Strike(desk.state.actor or 0, chieftain, length=2))
    desk.play(lambda session: session.enter("11"))
    window.side_panel.tray.expression.setText("2к6+3" if language == "ru" else "2d6+3")
    window.side_panel.tray.faces.setText("4 2")
    window.side_panel.tray.roll()
    save("fight")
    desk.open(examples["boss"])
    witch = desk.state.get(desk.state.actor or 0)
    area = next(index for index, one in enumerate(witch.sheet.abilities) if one.aim == "several" and one.parts)
    heroes = [one.id for one in desk.state.in_order() if desk.state.sides[one.side].ask_rolls]
    desk.select(heroes)
    desk.do(Use(witch.id, area, tuple(heroes)))
    for face in ("17", "6"):
        QTest.qWait(100)
        QTest.keyClicks(window.focusWidget(), face)
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Return)
    save("abilities")
    if language == "en":
        desk.open(examples["battle"])
        desk.do(RollInBattle((list(desk.state.combatants)[2],)))
        desk.play(lambda session: session.enter("11335"))
        save("battle")
        shell.restyle(theme="light")
        window, desk = shell.window, shell.window.desk
        window.resize(1366, 700)
        desk.open(examples["all_rules"])
        save("results")
        desk.open(examples["prepared"])
        window.show_screen("forecast")
        while window.screens.of(Forecast).screen.timer.isActive():
            QTest.qWait(100)
        save("forecast")
    shell.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["DRUZHINA_HOME"] = scratch
        start_qt(display=False)
        IMAGES.mkdir(exist_ok=True)
        for code in i18n.LANGUAGES:
            take(code, Path(scratch))
