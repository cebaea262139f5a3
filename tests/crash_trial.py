"""Kills a working process at random moments, and checks that nothing acknowledged is lost.

.venv/bin/python tests/crash_trial.py [kills]

The kills go in turn to a fight, to payouts with library edits, and to the upgrade of a format 1 or 2 file.
"""

import multiprocessing
import random
import shutil
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

from druzhina_core.campaign import changes as ask
from druzhina_core.model import commands as cmd
from druzhina_core.model.events import Noted
from druzhina_core.model.party import Creature, Member, Vitals
from druzhina_core.model.sheet import Sheet
from druzhina_core.model.tactics import Wishes
from druzhina_core.play import running  # noqa: F401  Or a child would spend its short life importing it.
from druzhina_core.rules.base.questions import Choice
from druzhina_core.rules.fight.turn_order import app_acts
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.checking import problems_of
from playing import Game

OLD_FILES = {version: Path(__file__).parent / "releases" / str(version) / "campaign.druzhina" for version in (1, 2)}
_KILLS_PER_FILE = 30  # Checking a file takes longer as it grows.


def fight(path, line):
    """Attacks, lets the app play the foe and undoes, and after each round of that acknowledges a numbered note."""
    campaign = Campaign(path)
    session, number = campaign.open(1), notes(campaign)
    while session.pending:
        session.cancel()
    line.send(number)
    while True:
        target = next(who for who in session.state.combatants if who != session.state.actor)
        session.do(cmd.Use(session.state.actor, 0, (target,)))
        answer(session)
        session.do(cmd.NextTurn())
        if app_acts(session.state):
            session.play(Wishes())
            answer(session)
        session.undo()
        session.redo()
        session.do(cmd.Note())
        session.enter(str(number))
        number += 1
        line.send(number)


def answer(session):
    while session.pending:
        session.choose(session.question.options[0]) if isinstance(session.question, Choice) else session.roll()


def notes(campaign):
    session = campaign.open(1)
    found = [
        int(event.text)
        for entry in session.history.entries[: session.head]
        for event in entry.events
        if isinstance(event, Noted)
    ]
    assert found == list(range(len(found)))
    return len(found)


def pay(path, line):
    """Applies and takes back, and after each round of that acknowledges a point of a creature's worth."""
    campaign = Campaign(path)
    session, number = campaign.open(2), worth(campaign)
    line.send(number)
    while True:
        session.do(cmd.TakeBackResults() if session.state.results.paid else cmd.ApplyResults())
        session.undo()
        session.redo()
        number += 1
        campaign.do(ask.Edit("bestiary", "rat", {"xp_value": number}))
        line.send(number)


def worth(campaign):
    applied = campaign.open(2).state.results.paid is not None
    assert (campaign.party.all()["asta"].earned_xp, len(campaign.stash().items)) == (100 * applied, applied)
    return campaign.bestiary.all()["rat"].sheet.xp_value


def upgrade(path, line):
    line.send(0)
    Campaign(path)
    line.send(1)
    time.sleep(60)


def upgraded(path, version):
    """Either wholly as it was, or wholly upgraded."""
    with (
        closing(sqlite3.connect(path)) as killed,
        closing(sqlite3.connect(f"{OLD_FILES[version].as_uri()}?mode=ro", uri=True)) as old,
    ):
        done = killed.execute("PRAGMA user_version").fetchone() != (version,)
        assert done or list(killed.iterdump()) == list(old.iterdump())
    return int(done)


def prepare(path):
    game = Game(path)
    game.use_app_dice()
    for side in (1, 2):
        game.add(f"Fighter {side}", side, 10**9, initiative=100 * side, trained=True)
    game.do(cmd.StartFight(), 5, 5)
    game.put(Member("asta", Sheet("Asta", 20, kind="hero"), Vitals(health=20)), Creature("rat", Sheet("Rat", 3)))
    game.win()
    game.campaign.close()


def kill(work, path, delay):
    """Returns the last number acknowledged."""
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    near, far = context.Pipe(duplex=False)
    process = context.Process(target=work, args=(path, far))
    process.start()
    far.close()
    acknowledged = near.recv()
    time.sleep(delay)
    assert process.is_alive()
    process.kill()
    process.join()
    with suppress(EOFError, OSError):
        while True:
            acknowledged = near.recv()
    return acknowledged


def trial(folder, kills):
    moments, tally = random.Random(1), Counter()
    upgrading, parties = {}, {}
    for version, old in OLD_FILES.items():
        began = time.perf_counter()
        with Campaign(Path(shutil.copy(old, folder / f"format-{version}.druzhina"))) as campaign:
            upgrading[version], parties[version] = time.perf_counter() - began, campaign.party.all()
    for number in range(kills):
        work, path = (fight, pay, upgrade)[number % 3], folder / f"{number // _KILLS_PER_FILE}.druzhina"
        version = 1 + number // 3 % 2
        if work is upgrade:
            path = Path(shutil.copy(OLD_FILES[version], folder / f"old-{number}.druzhina"))
        elif not path.exists():
            prepare(path)
        acknowledged = kill(work, path, moments.uniform(0, 1.5 * upgrading[version] if work is upgrade else 0.15))
        tally["inside a write"] += Path(f"{path}-journal").exists()
        found = upgraded(path, version) if work is upgrade else 0
        with Campaign(path) as campaign:
            assert problems_of(campaign) == []
            found = notes(campaign) if work is fight else worth(campaign) if work is pay else found
            assert work is not upgrade or campaign.party.all() == parties[version] != {}
        tally["upgrades cut short"] += work is upgrade and not found
        tally["after an acknowledgement"] += bool(acknowledged)
        tally["lost"] += max(0, acknowledged - found)
    return tally


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 1000
    with tempfile.TemporaryDirectory() as scratch:
        tally = trial(Path(scratch), count)
    print(f"{count} kills:", ", ".join(f"{number} {what}" for what, number in tally.items()))
    sys.exit(bool(tally["lost"]) or not tally["after an acknowledgement"])
