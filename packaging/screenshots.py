"""Retakes the pictures in docs/images from the examples, in each language. Run it with the venv's Python."""

import os
import tempfile
from collections import Counter
from datetime import UTC, datetime, timedelta
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from druzhina_core.campaign import changes
from druzhina_core.campaign.nights import Note, named
from druzhina_core.model.commands import ApplyResults, RollInBattle, Use
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.campaign_journal import microseconds
from druzhina_core.storage.chronicle import Chronicle
from druzhina_gui import i18n
from druzhina_gui.application import start_qt
from druzhina_gui.examples.install import add_examples
from druzhina_gui.preferences import Preferences
from druzhina_gui.screens.forecast import Forecast
from druzhina_gui.screens.players import Players
from druzhina_gui.window.files.campaign_file import CampaignFile
from druzhina_gui.window.shell import Shell

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
# Too narrow for the list of encounters, which leaves the rest larger on a page.
NARROW, WIDE = (1260, 700), (1366, 700)
WORDS = {
    "en": ("The outpost holds", "silver coins", "a reward for the outpost", "horses and fodder"),
    "ru": ("Застава устояла", "серебряные монеты", "награда за заставу", "кони и фураж"),
}
ENTRY = {
    "en": "The steward promises a boat if the heroes bring the runaway orc back alive.",
    "ru": "Посадник обещает ладью, если герои приведут сбежавшего орка живым.",
}


def in_few_colours(image: QImage) -> QImage:
    """A third of the size. The commonest colours are kept exactly, and the edges of letters take the nearest."""
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    counts = Counter(memoryview(image.constBits()).cast("I"))
    kinds: dict[int, int] = {}  # Near shades share a place, or greys would crowd out the rarer colours.
    for colour, count in counts.most_common():
        kinds.setdefault(colour if count > 1000 else colour & 0xF0F0F0, colour)
    return image.convertToFormat(QImage.Format.Format_Indexed8, list(kinds.values())[:256])


class Studio:
    def __init__(self, folder: Path, language: str) -> None:
        i18n.set_language(language)
        self.language = language
        self.now = datetime(2026, 3, 7, 15, tzinfo=UTC)
        self.campaign = Campaign(folder / f"demo-{language}.druzhina", clock=self.tick)
        self.examples = add_examples(self.campaign, pay_out=True).ids
        self.shell = Shell(CampaignFile(self.campaign), Preferences(), self.examples["skirmish"])
        self.window, self.desk = self.shell.window, self.shell.window.desk

    def tick(self) -> datetime:
        self.now += timedelta(seconds=20)
        return self.now

    def open(self, example: str, size: tuple[int, int] = NARROW) -> None:
        self.window.resize(*size)
        self.desk.open(self.examples[example])

    def save(self, name: str, window: QWidget | None = None) -> None:
        QTest.qWait(200)
        in_few_colours((window or self.window).grab().toImage()).save(
            str(IMAGES / f"{name}-{self.language}.png"), quality=0
        )

    def fight(self) -> None:
        self.open("skirmish", WIDE)
        desk, tray = self.desk, self.window.side_panel.tray
        chieftain = desk.state.order[0].who
        desk.select([chieftain])
        desk.do(Use(desk.state.actor or 0, 0, (chieftain,), length=2))
        desk.play(lambda session: session.enter("11"))
        tray.expression.setText("2к6+3" if self.language == "ru" else "2d6+3")
        tray.faces.setText("4 2")
        tray.roll()
        self.save("fight")

    def abilities(self) -> None:
        self.open("boss")
        desk = self.desk
        witch = desk.state.get(desk.state.actor or 0)
        area = next(index for index, one in enumerate(witch.sheet.abilities) if one.aim == "several" and one.parts)
        heroes = [one.id for one in desk.state.in_order() if desk.state.sides[one.side].ask_rolls]
        desk.select(heroes)
        desk.do(Use(witch.id, area, tuple(heroes)))
        for face in ("17", "6"):
            QTest.qWait(100)
            QTest.keyClicks(self.window.focusWidget(), face)
            QTest.keyClick(self.window.focusWidget(), Qt.Key.Key_Return)
        self.save("abilities")

    def players(self) -> None:
        self.open("boss")
        self.desk.play(lambda session: session.undo())
        screen = self.window.screens.of(Players).screen
        screen.resize(960, 540)
        screen.show()
        self.save("players", screen)
        screen.close()
        self.desk.play(lambda session: session.redo())

    def battle(self) -> None:
        self.open("battle")
        self.desk.do(RollInBattle((list(self.desk.state.combatants)[2],)))
        self.desk.play(lambda session: session.enter("11335"))
        self.save("battle")

    def results(self) -> None:
        self.open("all_rules")
        self.save("results")

    def forecast(self) -> None:
        self.open("prepared")
        self.window.show_screen("forecast")
        while self.window.screens.of(Forecast).screen.timer.isActive():
            QTest.qWait(100)
        self.save("forecast")

    def chronicle(self) -> None:
        """The examples are one night. A week later the party is paid, and spends some of it."""
        title, silver, reward, purchase = WORDS[self.language]
        desk = self.desk
        self.open("all_rules")
        desk.do(ApplyResults())
        desk.change(changes.Discard(encounters=tuple(self.examples[key] for key in ("skirmish", "battle", "boss"))))
        desk.change(changes.Put(tuple(named(Chronicle(self.campaign).nights[0], title, None))))
        self.now += timedelta(days=7)
        heroes = tuple(one.id for one in self.campaign.party.all().values() if not one.master)
        desk.change(changes.Gain("", silver, 122, reward))
        desk.change(changes.Spend("", silver, 40, purchase))
        desk.change(changes.Award(heroes, 50, reason=reward))
        self.now += timedelta(hours=3)
        now = self.tick()
        desk.change(changes.Put((Note("promise", ENTRY[self.language], microseconds(now), now, public=True),)))
        self.window.show_screen("chronicle")
        self.save("chronicle")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["DRUZHINA_HOME"] = scratch
        start_qt(display=False)
        IMAGES.mkdir(exist_ok=True)
        for code in i18n.LANGUAGES:
            studio = Studio(Path(scratch), code)
            for take in (
                studio.fight,
                studio.players,
                studio.abilities,
                studio.battle,
                studio.results,
                studio.forecast,
                studio.chronicle,
            ):
                take()
            studio.shell.close()
