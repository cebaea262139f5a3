"""A summary of 500 against 500, as a ratio to one of 50 against 50. The aim is at most 15.

.venv/bin/python tests/benchmarks/print_speed.py
"""

import time
from random import Random

from line_ups import FOES, GUARD, HERO, HEROES
from msgspec.structs import replace

from druzhina_core.model import commands as cmd
from druzhina_core.model.encounter import Ending
from druzhina_core.model.party import EMPTY_SHELF
from druzhina_core.model.sheet import Item
from druzhina_core.play.session import Session
from druzhina_gui.application import start_qt
from druzhina_gui.reports.pages import to_pdf
from druzhina_gui.reports.summary import summary


def fought(size, distinct):
    """Every foe is killed in a step of its own. `distinct` gives everyone a name, and each foe a worth, of their own."""
    session = Session(lambda change: None, EMPTY_SHELF, generator=Random(1))

    def do(command):
        session.do(command)
        while session.question:
            session.roll()

    do(cmd.Create("The great field", ("Heroes", "Foes")))
    guard = replace(GUARD, level=5, inventory=(Item("coin", 3),))
    for sheet, side in ((HERO, HEROES), (guard, FOES)):
        if not distinct:
            do(cmd.Add(sheet, side, size))
        for n in range(size * distinct):
            do(cmd.Add(replace(sheet, name=f"{sheet.name} {n}th", level=1 + n % 5, xp_value=10 + n), side))
    do(cmd.StartFight())
    for foe in session.state.members(FOES):
        session.do(cmd.ChangeHealth((foe.id,), by=session.state.actor))
        session.enter("99")
    do(cmd.EndFight(Ending("destroyed", (HEROES,))))
    return session


def seconds(session, with_log):
    start = time.perf_counter()
    to_pdf(summary(session, with_log=with_log))
    return time.perf_counter() - start


def main():
    start_qt(display=False)
    for distinct in (False, True):
        sessions = [fought(size, distinct) for size in (50, 500)]
        for with_log in (False, True):
            small, large = map(min, zip(*([seconds(one, with_log) for one in sessions] for _ in range(5)), strict=True))
            what = ("nobody alike" if distinct else "copies") + (", with the log" if with_log else "")
            print(f"{what:28} {large * 1000:6.0f} / {small * 1000:4.0f} ms = {large / small:.1f}")


if __name__ == "__main__":
    main()
