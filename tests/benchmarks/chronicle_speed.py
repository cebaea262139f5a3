"""The chronicle with 200 game nights, as a ratio to 20. The aims: at most 2 to open it, and 12 to search.

PYTHONPATH=tests QT_QPA_PLATFORM=offscreen .venv/bin/python tests/benchmarks/chronicle_speed.py
"""

import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

from PySide6.QtWidgets import QApplication

from druzhina_core.campaign import changes as ask
from druzhina_core.campaign.nights import Note
from druzhina_core.model import commands as cmd
from druzhina_core.storage.campaign_journal import microseconds
from druzhina_core.storage.search import search
from druzhina_gui.application import start_qt
from druzhina_gui.desk.desk import Desk
from druzhina_gui.screens.chronicle.screen import ChronicleScreen
from playing import Game


def played(path, nights):
    """Each night has two paid fights, a purchase, an entry and a rest."""
    game = Game(path)
    game.campaign.database.raw.execute("PRAGMA synchronous=OFF")
    for night in range(nights):
        game.set_clock(f"{date(2022, 1, 7) + timedelta(weeks=night)}T19:00+03:00")
        for _ in range(2):
            game.win(*(() if game.campaign.party.all() else ("Asta", "Bor", "Vera", "Gleb"))).do(cmd.ApplyResults())
        game.campaign.do(ask.Spend(game.member("Asta").id, "gold", 3, "the smith"))
        game.put(Note(f"note{night}", f"The ferryman is owed {night}", microseconds(game.campaign.journal.clock())))
        game.campaign.do(ask.Rest())
    return game.campaign


def opening(campaign):
    campaign.open = None  # A replay would fail here.
    screen = ChronicleScreen(Desk(campaign, None))
    screen.resize(1180, 620)
    screen.show()
    screen.refresh()
    QApplication.processEvents()
    screen.close()


def seconds(work, campaign):
    start = time.perf_counter()
    work(campaign)
    return time.perf_counter() - start


def main():
    start_qt(display=False)
    with tempfile.TemporaryDirectory() as folder:
        campaigns = [played(Path(folder) / f"{nights}.druzhina", nights) for nights in (20, 200)]
        for what, work in (("opening", opening), ("a search", lambda campaign: search(campaign, "ferryman"))):
            small, large = map(min, zip(*([seconds(work, one) for one in campaigns] for _ in range(15)), strict=True))
            print(f"{what:10} {large * 1000:6.1f} / {small * 1000:5.1f} ms = {large / small:.1f}")


if __name__ == "__main__":
    main()
