"""When an encounter was played: its runs of play between long gaps."""

from collections.abc import Iterable
from datetime import timedelta
from typing import TypeAlias

from druzhina_core.model import commands as cmd
from druzhina_core.play.journal import Entry, Moment

NIGHT_GAP = timedelta(hours=6)  # C6
Sitting: TypeAlias = tuple[Moment, Moment]
# Preparing an encounter, mending it or settling its results on a weekday makes no game night.
_PLAY = {
    *(cmd.StartFight, cmd.NextTurn, cmd.Use, cmd.Delay, cmd.Retreat, cmd.EndFight),
    *(cmd.NextBattleTurn, cmd.RollInBattle, cmd.RollArmies, cmd.EndBattle, cmd.StartDuel, cmd.EndDuel),
}


def extended(sittings: tuple[Sitting, ...], entries: Iterable[Entry]) -> tuple[Sitting, ...]:
    """With the play among these entries. Undated play adds none."""
    played = [(one.at, one.at) for one in entries if type(one.command) in _PLAY and one.move == "step" and one.at]
    runs: list[Sitting] = []
    for start, end in sorted((*sittings, *played)):  # The clock may have been set back.
        if runs and start - runs[-1][1] <= NIGHT_GAP:
            runs[-1] = runs[-1][0], max(runs[-1][1], end)
        else:
            runs.append((start, end))
    return tuple(runs)
