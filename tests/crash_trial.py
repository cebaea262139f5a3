"""Kills a playing process at random moments, and checks that no acknowledged action is lost.

.venv/bin/python tests/crash_trial.py [kills]
"""

import multiprocessing
import random
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from druzhina_core.model import commands as cmd
from druzhina_core.model.events import Noted
from druzhina_core.model.sheet import Sheet
from druzhina_core.rules.questions import Choice
from druzhina_core.storage.campaign import Campaign


def play(path, line):
    """Attacks, passes turns and undoes, and after each round of that acknowledges a numbered note."""
    session = Campaign(path).open(1)
    number = len(notes(session))
    while session.pending:
        session.cancel()
    line.send(number)
    while True:
        target = next(who for who in session.state.combatants if who != session.state.actor)
        session.do(cmd.Strike(session.state.actor, target))
        while session.pending:
            session.choose(session.question.options[0]) if isinstance(session.question, Choice) else session.roll()
        session.do(cmd.NextTurn())
        session.undo()
        session.redo()
        session.do(cmd.Note())
        session.enter(str(number))
        number += 1
        line.send(number)


def notes(session):
    entries = session.history.entries[: session.head]
    return [int(event.text) for entry in entries for event in entry.events if isinstance(event, Noted)]


def trial(path, kills):
    """Returns the notes acknowledged, those lost, and the kills that landed inside a write."""
    with Campaign(path) as campaign:
        _, session = campaign.create(cmd.Create("Trial", ("A", "B")))
        for side in (1, 2):
            session.do(cmd.Add(Sheet(f"Fighter {side}", 10**9, initiative=100 * side, trained=True), side))
        session.do(cmd.StartFight())
        session.roll()
    moments, context = random.Random(1), multiprocessing.get_context("spawn")
    acknowledged = lost = mid_write = 0
    for _ in range(kills):
        near, far = context.Pipe(duplex=False)
        process = context.Process(target=play, args=(path, far))
        process.start()
        far.close()
        acknowledged = near.recv()
        time.sleep(moments.uniform(0, 0.15))
        assert process.is_alive()
        process.kill()
        process.join()
        with suppress(EOFError):
            while True:
                acknowledged = near.recv()
        mid_write += Path(f"{path}-journal").exists()
        with Campaign(path) as campaign:
            campaign.database.check_integrity()
            found = notes(campaign.open(1))
        assert found == list(range(len(found)))
        lost += max(0, acknowledged - len(found))
    return acknowledged, lost, mid_write


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 200
    with tempfile.TemporaryDirectory() as folder:
        acknowledged, lost, mid_write = trial(Path(folder) / "trial.druzhina", count)
    print(f"{count} kills, {mid_write} of them inside a write; {acknowledged} acknowledged, {lost} lost")
    sys.exit(bool(lost) or not acknowledged)
