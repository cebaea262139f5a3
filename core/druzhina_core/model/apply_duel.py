"""How the start and the end of a duel change state."""

from msgspec.structs import replace

from druzhina_core.model import events as ev
from druzhina_core.model.apply import applies
from druzhina_core.model.encounter import Encounter


@applies
def _duel_started(state: Encounter, event: ev.DuelStarted) -> Encounter:
    return replace(state, duels=(*state.duels, event.duel))


@applies
def _duel_ended(state: Encounter, event: ev.DuelEnded) -> Encounter:
    """`turns_taken` stays, so that no turn of the next duel inherits a question from this one."""
    nobody = frozenset[int]()
    return replace(
        state,
        duels=(*state.duels[:-1], event.duel),
        round=0,
        order=(),
        turns=(),
        passed=nobody,
        acted=nobody,
        battled=nobody,
        delayed=nobody,
        cues={key: replace(cue, last_round=0) for key, cue in state.cues.items()},  # The next duel counts from 1.
    )


@applies
def _duel_amended(state: Encounter, event: ev.DuelAmended) -> Encounter:
    duels = list(state.duels)
    duels[event.index] = replace(duels[event.index], fallen=event.fallen)
    return replace(state, duels=tuple(duels))
