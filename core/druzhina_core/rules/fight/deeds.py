"""Abilities that are used between turns, as a boss's are (S14)."""

from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.base.costs import shortages
from druzhina_core.rules.base.effects import skipping
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.fight.turn_order import still_to_act


def gap_for(state: Encounter, one: Combatant) -> int:
    """The serial of the turn after which they could act now, or 0. A group's turn is one turn.

    It is the present turn once its actor has acted, and until then the last one.
    """
    if not state.fighting or not state.turns or state.together(state.actor, one.id):
        return 0
    turn, last = state.turns[-1], state.ended
    series = turn.series.get(turn.who)
    if series:
        return turn.serial if not series.goes_on and not still_to_act(state)[1:] else 0
    actor = state.combatants.get(turn.who)
    if last is None or state.ended_unit == one.unit:
        return 0
    return 0 if actor and last.who != actor.id and state.ended_unit == actor.unit else last.serial


def can_intervene(state: Encounter, one: Combatant) -> bool:
    return one.standing and not (skipping(one) or state.is_outsider(one))


def offers(state: Encounter) -> list[tuple[Combatant, list[int]]]:
    """Each who may act between turns now, with the abilities that they can pay for."""
    found = []
    for one in state.combatants.values():
        if (
            one.sheet.has_deeds
            and can_intervene(state, one)
            and gap_for(state, one) not in (0, state.intervened.get(one.id))
        ):
            deeds = (at for at, ability in enumerate(one.sheet.abilities) if ability.when == "between")
            found.append((one, [at for at in deeds if not shortages(one, one.sheet.abilities[at])]))
    return [(one, deeds) for one, deeds in found if deeds]


def intervene(table: Table, one: Combatant) -> None:
    gap = gap_for(table.state, one)
    if not can_intervene(table.state, one):
        table.warn("attacker_is_out", one.id)
    elif gap in (0, table.state.intervened.get(one.id)):
        table.warn("second_deed", one.id)
    if gap:
        table.emit(ev.Intervened(one.id, gap))
