"""Who has won: the encounter, and each of its duels (X2, M11). A duel is named by its index, the rest by None."""

from msgspec.structs import replace

from druzhina_core.model.combatant import DEAD, FALLEN, Combatant
from druzhina_core.model.encounter import Duel, Encounter, Ending


def ending_of(state: Encounter, duel: int | None) -> Ending | None:
    return state.ending if duel is None else duel_at(state, duel).ending


def is_foe_of_winners(state: Encounter, combatant: Combatant, ending: Ending | None) -> bool:
    sides = [side for side in ending.winners if side in state.sides] if ending else []
    return combatant.side not in sides and any(state.at_odds(combatant.side, side) for side in sides)


def concluded(state: Encounter, ending: Ending) -> Duel:
    """The duel under way, as it would go on record if it ended now."""
    duel = state.duels[-1]
    fighters = [state.combatants[who] for who in duel.fighters if who in state.combatants]
    return replace(
        duel,
        rounds=state.round,
        ending=ending,
        winners=tuple(one.id for one in fighters if one.takes_part and not is_foe_of_winners(state, one, ending)),
        fallen=tuple(one.id for one in fighters if one.status in FALLEN),
    )


def duel_at(state: Encounter, index: int) -> Duel:
    """A forecast ends the encounter without closing its duel."""
    duel = state.duels[index]
    return concluded(state, state.ending) if state.ending and duel.ending is None else duel


def fell_in(state: Encounter, who: int) -> int | None:
    """The duel in which they fell, unless they rose and fought again."""
    for index in reversed(range(len(state.duels))):
        duel = duel_at(state, index)
        if who in duel.fighters:
            rolled_later = any(who in turn.rolls for turn in state.battle.turns[duel.battle_turn :])
            return index if who in duel.fallen and not rolled_later else None
    return None


def wins_by_default(state: Encounter, combatant: Combatant, duel: int | None = None) -> bool:
    """X2: whoever is still on the field wins, unless they are hostile to the winning side.

    A duel stays won whatever the battle brings later, but not for one who dies of it.
    """
    if duel is None:
        return combatant.takes_part and not is_foe_of_winners(state, combatant, state.ending)
    died_of_it = combatant.status in DEAD and fell_in(state, combatant.id) == duel
    return combatant.id in duel_at(state, duel).winners and not died_of_it


def winners(state: Encounter, duel: int | None = None) -> list[Combatant]:
    ticks = state.results.winners if duel is None else state.results.duel_winners.get(duel, {})
    return [
        one
        for one in state.combatants.values()
        if ticks.get(one.id, wins_by_default(state, one, duel)) and not one.summoned
    ]


def all_winners(state: Encounter) -> dict[int | None, list[Combatant]]:
    return {duel: winners(state, duel) for duel in (None, *range(len(state.duels)))}
