"""How the events of treasure and results change state."""

from msgspec.structs import replace

from druzhina_core.model import events as ev
from druzhina_core.model.apply import applies, id_after
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.numbers import MAX_AMOUNT


@applies
def _item_drawn(state: Encounter, event: ev.ItemDrawn) -> Encounter:
    return replace(state, results=replace(state.results, drops={**state.results.drops, event.victim: event.item}))


@applies
def _results_applied(state: Encounter, event: ev.ResultsApplied) -> Encounter:
    return replace(state, results=replace(state.results, paid=event.payout))


@applies
def _results_taken_back(state: Encounter, event: ev.ResultsTakenBack) -> Encounter:
    return replace(state, results=replace(state.results, paid=None))


@applies
def _treasure_changed(state: Encounter, event: ev.TreasureChanged) -> Encounter:
    """A count is forgotten with the dice that gave it."""
    treasure = {one.id: one for one in event.treasure}
    counts = {
        key: count
        for key, count in state.results.counts.items()
        if key in treasure and key in state.treasure and treasure[key].amount == state.treasure[key].amount
    }
    next_id = id_after(state, treasure)
    return replace(state, treasure=treasure, next_id=next_id, results=replace(state.results, counts=counts))


@applies
def _treasure_counted(state: Encounter, event: ev.TreasureCounted) -> Encounter:
    counts = {**state.results.counts, event.treasure: max(0, min(event.roll.value, MAX_AMOUNT))}
    return replace(state, results=replace(state.results, counts=counts))
