"""The damage and healing of past steps, and what they have been corrected to."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from druzhina_core.model import events as ev
from druzhina_core.model.apply import Happening
from druzhina_core.model.figure import Figure
from druzhina_core.play.journal import Entry

Corrections: TypeAlias = dict[tuple[int, int], int]  # The latest amounts, by a figure's step and event.


def corrections(entries: Iterable[Entry]) -> Corrections:
    events = (event for entry in entries for event in entry.events if isinstance(event, ev.Corrected))
    return {(event.figure.step, event.figure.event): event.amount for event in events}


def figures_of(step: Sequence[Happening], position: int, corrected: Corrections) -> list[Figure]:
    figures = []
    for index, (event, before, _) in enumerate(step):
        if isinstance(event, ev.Damaged | ev.Healed):
            one, healing = before.combatants[event.who], isinstance(event, ev.Healed)
            figures.append(
                Figure(
                    step=position,
                    event=index,
                    who=one.id,
                    by=event.by,
                    healing=healing,
                    amount=corrected.get((position, index), event.amount),
                    room=one.sheet.max_health - one.health if healing else one.health,
                    shield=0 if healing else one.temporary,
                )
            )
    return figures
