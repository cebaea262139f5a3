"""What the rewards would be if the players won and every foe died, for the GM to see while preparing."""

from typing import Literal, TypeAlias

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.results.loot import crumbles
from druzhina_core.rules.results.rewards import claims_on, is_heroic

Prospect: TypeAlias = Literal["earns_nothing", "xp_is_lost", "loot_crumbles"]


def _allies_and_foes(state: Encounter) -> tuple[list[Combatant], list[Combatant]]:
    players = [side.id for side in state.sides.values() if side.players]
    hostile = {side for side in state.sides if side not in players and any(state.at_odds(side, own) for own in players)}
    allies = [one for one in state.combatants.values() if one.side not in hostile and one.status != "dead"]
    return allies, [one for one in state.combatants.values() if one.side in hostile]


def xp_at_stake(state: Encounter) -> int:
    """What someone would receive."""
    (allies, foes), lost = _allies_and_foes(state), outlook(state)
    return sum(foe.sheet.xp_value for foe in foes if foe.id not in lost) if state.rules.rewards and allies else 0


def outlook(state: Encounter) -> dict[int, Prospect]:
    allies, foes = _allies_and_foes(state)
    if not (state.rules.rewards and allies and foes):
        return {}
    sharers = {
        level: {who for who, claim in claims_on(level, allies).items() if claim == "shares"}
        for level in {foe.sheet.level for foe in foes}
    }
    earning = set[int]().union(*sharers.values())
    # That a squire earns nothing beside heroes is no news.
    claimants = [one for one in allies if is_heroic(one)] or allies
    prospects: dict[int, Prospect] = {one.id: "earns_nothing" for one in claimants if one.id not in earning}
    for foe in foes:
        if crumbles(foe.sheet.level, allies):
            prospects[foe.id] = "loot_crumbles"
        elif foe.sheet.xp_value and not sharers[foe.sheet.level]:
            prospects[foe.id] = "xp_is_lost"
    return prospects
