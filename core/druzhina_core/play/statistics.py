"""Counts over a whole encounter, for its summary."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct, field

from druzhina_core.model import events as ev
from druzhina_core.model.encounter import Encounter


class Statistics(Struct):
    dealt: Counter[int] = field(default_factory=Counter)
    taken: Counter[int] = field(default_factory=Counter)
    parries: Counter[int] = field(default_factory=Counter)
    criticals: Counter[int] = field(default_factory=Counter)
    round_ends: list[Encounter] = []  # The state as the fight began, then after each round.


def statistics(events: Iterable[tuple[ev.Event, Encounter, Encounter]]) -> Statistics:
    counts = Statistics()
    after = Encounter()
    for event, before, after in events:
        if isinstance(event, ev.RoundStarted):
            counts.round_ends.append(before)
        elif isinstance(event, ev.Damaged) and after.stage != "prep":
            lost = before.combatants[event.who].health - event.health  # Overkill is not counted.
            counts.taken[event.who] += lost
            if event.by is not None:
                counts.dealt[event.by] += lost
        elif isinstance(event, ev.ParryRolled) and event.outcome in ("success", "critical"):
            counts.parries[event.who] += 1
        elif isinstance(event, ev.AttackRolled) and event.outcome == "critical":
            counts.criticals[event.swing.attacker] += 1
    if counts.round_ends:
        counts.round_ends.append(after)
    return counts
