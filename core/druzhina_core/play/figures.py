"""The damage and healing of past steps, and what they have been corrected to."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import TypeAlias

from msgspec.structs import replace

from druzhina_core.model import events as ev
from druzhina_core.model.apply import Happening
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import Correct
from druzhina_core.model.figure import Course, Figure, Nudge
from druzhina_core.play.history import History
from druzhina_core.play.journal import Entry

Corrections: TypeAlias = dict[tuple[int, int], int]  # The latest amounts, by a figure's step and event.


def corrections(entries: Iterable[Entry]) -> Corrections:
    events = (event for entry in entries for event in entry.events if isinstance(event, ev.Corrected))
    return {(event.figure.step, event.figure.event): event.amount for event in events}


def figures_of(step: Sequence[Happening], position: int, corrected: Corrections) -> list[Figure]:
    return [
        Figure(
            step=position,
            event=index,
            who=event.who,
            by=event.by,
            healing=isinstance(event, ev.Healed),
            amount=corrected.get((position, index), event.amount),
        )
        for index, (event, _, _) in enumerate(step)
        if isinstance(event, ev.Damaged | ev.Healed)
    ]


def correction_of(figure: Figure, history: History, head: int) -> Correct:
    """Follows the combatant's health from the earliest of this figure and their corrected ones."""
    entries, who = history.entries[:head], figure.who
    corrected = corrections(entries)
    own = (one for entry in entries for one in entry.events if isinstance(one, ev.Corrected) and one.who == who)
    first = max(0, min((figure.step, *(one.figure.step for one in own))))
    keys = [(step, index) for step in range(first, head) for index in range(len(entries[step].events))]
    start: Combatant | None = None
    nudges: dict[bool, list[Nudge]] = {False: [], True: []}  # By whether they come after the figure.
    for key, (event, before, after) in zip(keys, history.events(first, head), strict=True):
        old, new = before.combatants.get(who), after.combatants.get(who)
        start = start or old
        if old and new and key != (figure.step, figure.event):
            nudges[key > (figure.step, figure.event)] += _nudges_of(event, old, new, corrected.get(key))
    assert start
    now = history.state_at(head).get(who)
    course = reduce(Course.after, nudges[False], Course(start.health, start.temporary, now.sheet.max_health))
    then = history.state_at(figure.step)
    return Correct(figure, replace(course, later=tuple(nudges[True])), len(then.duels) - 1 if then.duel else None)


def _nudges_of(event: ev.Event, old: Combatant, new: Combatant, corrected: int | None) -> list[Nudge]:
    if isinstance(event, ev.Damaged | ev.Healed) and event.who == old.id:
        amount = event.amount if corrected is None else corrected
        return [Nudge("healing" if isinstance(event, ev.Healed) else "damage", amount, event.by)]
    others = (Nudge("health", new.health - old.health), Nudge("temporary", new.temporary - old.temporary))
    return [] if isinstance(event, ev.Corrected) else [one for one in others if one.amount]
