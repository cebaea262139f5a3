"""At whom the tactics aim an ability that neither harms nor heals, if it has a use now."""

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import MAX_COMBATANTS, Encounter
from druzhina_core.model.sheet import MOST_SUMMONED, Ability
from druzhina_core.rules.base.effects import bearing, is_immune
from druzhina_core.rules.fight.minions import bodies
from druzhina_core.rules.fight.opponents import Lineup


def trick_targets(
    state: Encounter, lineup: Lineup, user: Combatant, ability: Ability, *, again: bool
) -> tuple[int, ...]:
    """A condition is tried once on each target by the whole side, unless `again`: a foe that kept trying would never strike."""
    most = state.tactics_of(user).area if ability.aim == "several" else 1
    if ability.raises:  # Whether a hero's body walks is the GM's to decide.
        fresh = (
            one.id for one in bodies(state) if one.raised_from is None and not (one.member or one.sheet.kind == "hero")
        )
        return tuple(fresh)[:most]
    if ability.summon:
        serving = any(one.summoned and one.master == user.id and one.standing for one in state.combatants.values())
        if serving or len(state.combatants) + MOST_SUMMONED > MAX_COMBATANTS:
            return ()
        return tuple(lineup.enemies(state, user, most)) if ability.is_harmful else (user.id,)
    condition = ability.condition
    if condition is None:
        return ()
    if ability.is_blow and not again:  # Such as a net. It is thrown at a new opponent, and not at an old one.
        foes = [who for who in lineup.enemies(state, user, 1) if who not in state.aimed_at.get(user.id, ())]
        candidates = [state.combatants[who] for who in foes]
    elif ability.is_harmful:
        candidates = [state.combatants[who] for who in lineup.enemies(state, user, most)]
    elif ability.aim == "self":
        candidates = [user]
    elif not again and any(who == user.id and name == ability.name for who, name, _ in state.tried):
        return ()  # A blessing is given once, and not to one friend after another.
    else:
        candidates = [user, *(one for one in state.members(user.side) if one.standing and one is not user)]
    lacking = (one.id for one in candidates if not (bearing(one, condition.name) or is_immune(one, condition)))
    friends = (state.combatants.get(who) for who, name, _ in state.tried if name == ability.name)
    triers = {user.id, *(one.id for one in friends if one and one.side == user.side and ability.is_harmful)}
    return tuple(who for who in lacking if again or all((one, ability.name, who) not in state.tried for one in triers))[
        :most
    ]
