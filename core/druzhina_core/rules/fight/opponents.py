"""Whom each one fights (G1), and whom in a group a blow or an area reaches (G5)."""

from collections.abc import Collection, Iterable, Sequence
from heapq import nsmallest
from itertools import chain
from typing import TypeAlias

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.base.health import wounds_are_fatal

LOW_HEALTH = 0.5  # Of the maximum.

# A rank is one whole number, since a forecast compares millions: the measure, then initiative, then the id.
_Ranks: TypeAlias = dict[int, dict[int, int]]  # By side, and then by combatant.
_ID = 1 << 24
_MEASURE = _ID << 20
_HIDDEN = 1 << 40  # In the measure: nobody picks a hidden enemy while there is another.


def is_enemy(state: Encounter, one: Combatant, other: Combatant | None) -> bool:
    """One who can be fought now."""
    if other is None or other.status != "active" or other.reserve or other.shielded:
        return False
    return state.at_odds(one.side, other.side) and not (state.duels and state.is_outsider(other))


def known_opponent(state: Encounter, one: Combatant) -> int | None:
    """The last standing enemy that they aimed at, or else the last who aimed at them alone."""
    combatants = state.combatants
    for who in state.aimed_at.get(one.id, ()):
        if is_enemy(state, one, combatants.get(who)):
            return who
    for who in reversed(state.aimed_by.get(one.id, {})):
        if is_enemy(state, one, combatants.get(who)):
            return who
    return None


def within_reach(state: Encounter, user: int, members: Iterable[Combatant]) -> list[int]:
    """Those of a group who stand: the user's opponent among them, and then the most hurt first."""
    known = [*state.aimed_at.get(user, ()), *reversed(state.aimed_by.get(user, {}))]
    standing = {one.id: one for one in members if one.standing}
    hurt = sorted(standing, key=lambda who: standing[who].health / standing[who].sheet.max_health)
    return list(dict.fromkeys([*[who for who in known if who in standing][:1], *hurt]))


def whole_groups(state: Encounter, chosen: Collection[int]) -> list[list[Combatant]]:
    """The groups, each of several who stand, that are among these in full."""
    groups: dict[object, list[Combatant]] = {}
    for one in state.in_order():
        if one.group and one.standing:
            groups.setdefault(one.unit, []).append(one)
    return [members for members in groups.values() if members[1:] and all(one.id in chosen for one in members)]


def one_of_each(state: Encounter, user: int, chosen: Sequence[int]) -> tuple[int, ...]:
    """G5: an attack on a group goes to one of its members."""
    struck: dict[int, int] = {}
    for members in whole_groups(state, chosen):
        first = within_reach(state, user, (one for one in members if one.id != user))[0]
        struck |= dict.fromkeys((one.id for one in state.unit_of(first)), first)
    return tuple(dict.fromkeys(struck.get(who, who) for who in chosen))


class Lineup:
    """Picks targets by tactics. It ranks everyone on first use, and afterwards only those who are noted to change."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self.hurt: list[int] = []  # Whose health or status has changed.
        self.turned: list[int] = []  # Whose latest aim or status has.
        self._ties: dict[int, int] = {}
        self._aims: dict[int, int] = {}
        self._beset: dict[int, int] = {}  # By how many who stand.
        self._hostile: dict[int, list[int]] = {}
        self._ranks: dict[str, _Ranks] = {}

    def opponent(self, state: Encounter, one: Combatant) -> int | None:
        known = known_opponent(state, one)
        if known is not None:
            return known
        first = None
        for side in self._enemies(state, one):
            if side and (first is None or min(side.values()) < first):
                first = min(side.values())
        return None if first is None else first % _ID

    def enemies(self, state: Encounter, one: Combatant, most: int) -> list[int]:
        """Their opponent first."""
        opponent = self.opponent(state, one)
        if opponent is None or most == 1:
            return [] if opponent is None else [opponent]
        ranks = nsmallest(most, chain(*[side.values() for side in self._enemies(state, one)]))
        return [opponent, *[rank % _ID for rank in ranks if rank % _ID != opponent]][:most]

    def needy(self, state: Encounter, healer: Combatant, most: int) -> list[int]:
        """Those of their side whom their tactics would heal: the dying, and then the most hurt."""
        healing = state.tactics_of(healer).healing
        if healing == "never":
            return []
        ranks = nsmallest(most, self._ranked(state, "need")[healer.side].values())
        return [rank % _ID for rank in ranks if healing == "low" or rank < _MEASURE]

    def _enemies(self, state: Encounter, one: Combatant) -> list[dict[int, int]]:
        ranks = self._ranked(state, state.tactics_of(one).target)
        if one.side not in self._hostile:
            self._hostile[one.side] = [side for side in state.sides if state.at_odds(one.side, side)]
        return [ranks[side] for side in self._hostile[one.side]]

    def _ranked(self, state: Encounter, by: str) -> _Ranks:
        if not self._ranks:
            self._ties = {place.who: (_MEASURE // _ID // 2 - place.score) * _ID for place in state.order}
            self.turned[:] = state.aimed_at
        if self.turned:
            changed = self._recount(state)
            if "spread" in self._ranks:
                self._rank(state, "spread", changed)
        if self.hurt:
            for measure in self._ranks:
                if measure != "spread":
                    self._rank(state, measure, self.hurt)
            self.hurt.clear()
        if by not in self._ranks:
            self._ranks[by] = {side: {} for side in state.sides}
            self._rank(state, by, list(state.combatants))
        return self._ranks[by]

    def _recount(self, state: Encounter) -> list[int]:
        """Returns those whose rank may have changed."""
        changed, beset = self.turned[:], self._beset
        for who in self.turned:
            if old := self._aims.pop(who, None):
                beset[old] -= 1
                changed.append(old)
            one, targets = state.combatants.get(who), state.aimed_at.get(who)
            if one and targets and one.standing:
                new = self._aims[who] = targets[0]
                beset[new] = beset.get(new, 0) + 1
                changed.append(new)
        self.turned.clear()
        return changed

    def _rank(self, state: Encounter, by: str, changed: Sequence[int]) -> None:
        ranks = self._ranks[by]
        for one in filter(None, map(state.combatants.get, set(changed))):
            who = one.id
            measure: int | None = None
            if state.duels and state.is_outsider(one):
                pass
            elif by == "need":
                measure = _need(state, one)
            elif one.standing:
                measure = (one.health if by == "weakest" else self._beset.get(who, 0)) + _HIDDEN * one.hidden
            if measure is None:
                ranks[one.side].pop(who, None)
            else:
                ranks[one.side][who] = measure * _MEASURE + self._ties.get(who, 0) + who


def _need(state: Encounter, one: Combatant) -> int | None:
    """0 for the dying, and None for one who needs no healing. It does not help one who is dying of wounds."""
    if one.summoned or one.raised_from is not None:  # Another is as easily had.
        return None
    if one.status == "dying":
        hopeless = one.reserve or wounds_are_fatal(one.wounds, state.rules) or one.health == one.sheet.max_health
        return None if hopeless else 0
    share = one.health / one.sheet.max_health
    return 1 + int(share * _ID) if share <= LOW_HEALTH and one.standing else None
