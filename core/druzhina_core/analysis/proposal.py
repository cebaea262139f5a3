"""What the strip proposes on a foe's turn (G2), and the GM's ways to change it (G5)."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.analysis.tables import DefaultTable
from druzhina_core.analysis.tactics import NO_WISHES, Tactician
from druzhina_core.model.apply import with_aim
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import Use
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.tactics import Wishes
from druzhina_core.rules.fight.opponents import known_opponent
from druzhina_core.rules.fight.turn_order import can_act, still_to_act


class Proposal(Struct, frozen=True):
    actors: tuple[int, ...]  # One, or those of a group who have yet to act.
    uses: tuple[Use, ...]  # As they would go if nobody fell. Empty when there is nothing to propose.
    leading: tuple[Use, ...]  # Each actor's own action, or else their first free one.
    mean_damage: float

    @property
    def main(self) -> Use | None:
        """The one that the GM's changes are about."""
        return self.leading[0] if self.leading else None

    @property
    def shares(self) -> dict[int, int]:
        """How many of the actors go for each target."""
        return Counter(who for use in self.leading for who in use.targets)


def propose(state: Encounter, wishes: Wishes = NO_WISHES) -> Proposal:
    table = DefaultTable(state)
    tactician, uses, mean = Tactician(table), list[Use](), 0.0
    actors = [one for one in still_to_act(state) if state.app_plays(one)]
    for actor in actors:
        for use in list(tactician.turn(actor.id, wishes)):
            uses.append(use)
            ability = actor.sheet.abilities[use.ability]
            if ability.is_harmful:
                struck = use.targets[:1] if ability.routine else use.targets
                means = (tactician.appraisal.mean_damage(state, actor, use.ability, who, use.length) for who in struck)
                mean += sum(means)
            if not ability.is_blow:
                tried = table.state.tried.union((actor.id, ability.name, who) for who in use.targets)
                table.state = replace(table.state, tried=tried)
            if ability.is_harmful and ability.aim == "one" and len(use.targets) == 1:
                table.state = with_aim(table.state, actor.id, use.target)  # So that the next one spreads out.
                tactician.lineup.turned.append(actor.id)
    leading: dict[int, Use] = {}
    for use in sorted(uses, key=lambda use: use.ability != wishes.ability and _is_free(state, use)):
        leading.setdefault(use.user, use)
    return Proposal(tuple(one.id for one in actors), tuple(uses), tuple(leading.values()), mean)


def _is_free(state: Encounter, use: Use) -> bool:
    return state.combatants[use.user].sheet.abilities[use.ability].free


def proposed_deed(state: Encounter, who: int, ability: int | None = None, targets: Sequence[int] = ()) -> Use | None:
    """S14: between turns. The tactics choose whatever the GM has not."""
    tactician = Tactician(DefaultTable(state))
    if ability is None:
        return tactician.deed(who)
    fallen = tuple(one for one in targets if state.get(one).status != "active")
    return next(iter(tactician.as_wished(who, ability, Wishes((who,), targets=tuple(targets), fallen=fallen))), None)


def in_a_row(state: Encounter) -> list[Combatant]:
    """Those whom the GM's wishes reach: the acting group, or else the actor and the copies who come straight after."""
    acting = still_to_act(state)
    if not acting or acting[0].group or state.turns[1:]:
        return acting
    later = (place.who for place in state.order if place.who not in state.passed and can_act(state, place.who))

    def is_copy(one: Combatant) -> bool:
        alike = (one.side, one.sheet.name, one.sheet.abilities) == (first.side, first.sheet.name, first.sheet.abilities)
        return alike and not one.group and state.app_plays(one)

    first = acting[0]
    return [first, *takewhile(is_copy, map(state.get, later))]


def wishing(state: Encounter, wishes: Wishes, **changes: int | None) -> Wishes:
    return replace(wishes, who=tuple(one.id for one in in_a_row(state)), **changes)


def aimed_at(state: Encounter, wishes: Wishes, targets: Sequence[int]) -> Wishes:
    """Shared evenly, with any odd ones for the first. With no targets, the tactics choose again."""
    count = len(in_a_row(state))
    shares = {who: (count + len(targets) - 1 - place) // len(targets) for place, who in enumerate(targets)}
    return shared(state, wishes, shares)


def shared(state: Encounter, wishes: Wishes, shares: Mapping[int, int]) -> Wishes:
    """G5: so many for each target. Each keeps their opponent while that share lasts."""
    actors, left, aims = in_a_row(state), Counter(shares), dict[int, int]()
    for one in actors if actors[1:] else ():
        if left[opponent := known_opponent(state, one) or 0] > 0:
            aims[one.id] = opponent
            left[opponent] -= 1
    rest = [one.id for one in actors if one.id not in aims] if actors[1:] else []
    aims |= dict(zip(rest, left.elements(), strict=False))
    fallen = tuple(who for who in shares if state.get(who).status != "active")
    return replace(wishing(state, wishes), targets=tuple(shares), aims=aims, fallen=fallen)


def with_share(shares: Mapping[int, int], target: int, more: int) -> dict[int, int]:
    """One more for this target comes from the largest other share, and one fewer goes to the smallest."""
    others = {who: count for who, count in shares.items() if who != target}
    if not others:
        return dict(shares)
    other = (max if more > 0 else min)(reversed(others), key=others.__getitem__)
    moved = {**shares, target: shares.get(target, 0) + more, other: others[other] - more}
    return {who: count for who, count in moved.items() if count > 0}
