"""The damage after which the GM may have a holder let go (S15)."""

from collections.abc import Sequence

from druzhina_core.model import events as ev
from druzhina_core.model.encounter import Encounter
from druzhina_core.play.journal import Entry


def shaken_holds(state: Encounter, entries: Sequence[Entry], start: int, head: int) -> set[tuple[int, int]]:
    """Each entry's position, with one whom it hurt and who has held the same ability ever since.

    There are none where the house rule's check decides instead.
    """
    holders = set() if state.rules.hold_check else {one.id for one in state.combatants.values() if one.holding}
    found = set()
    for position in reversed(range(start, head if holders else start)):
        for event in reversed(entries[position].events):
            if isinstance(event, ev.HoldChanged):
                holders.discard(event.who)
            elif isinstance(event, ev.Damaged) and event.amount and event.who in holders:
                found.add((position, event.who))
    return found
