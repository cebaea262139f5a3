"""Who is already in the encounter that foes are composed for."""

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter


def hostile_side(state: Encounter) -> int | None:
    """Where composed foes would go."""
    hostile = (side for side in state.sides.values() if state.at_odds(side.id, state.players_side))
    return next((side.id for side in hostile if not side.players), None)


def foes_in(state: Encounter) -> list[Combatant]:
    return [one for one in state.combatants.values() if state.at_odds(one.side, state.players_side)]


def party_in(state: Encounter) -> list[Combatant]:
    return [one for one in state.combatants.values() if one.standing and state.sides[one.side].players]
