"""Finds how many copies of a creature give a side the wanted chance to win."""

from collections.abc import Generator
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.analysis.forecast import Plan, check_plan
from druzhina_core.analysis.tables import DefaultTable
from druzhina_core.analysis.tally import Tally, interval
from druzhina_core.dice.notation import parse_sum
from druzhina_core.model import commands as cmd
from druzhina_core.model.encounter import MAX_COMBATANTS, Encounter
from druzhina_core.model.events import Edited
from druzhina_core.model.sheet import Sheet, fold, mean_health
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.roster import combatants

MAX_COPIES = 100
ROUGH_FIGHTS = (60, 300)  # The second only while the wanted chance lies within the interval.
FINAL_FIGHTS = 1000


class Order(Struct, frozen=True):
    """Fights to be played."""

    plan: Plan
    first: int
    count: int


Orders: TypeAlias = Generator[Order, Tally, None]


class Trial(Struct, frozen=True):
    count: int
    wins: int
    fights: int

    @property
    def chance(self) -> float:
        return self.wins / self.fights


def copies_of(state: Encounter, sheet: Sheet, side: int) -> tuple[int, ...]:
    return tuple(one.id for one in state.members(side) if one.standing and fold(one.sheet.name) == fold(sheet.name))


def recount(state: Encounter, sheet: Sheet, side: int, count: int) -> cmd.Add | cmd.Remove | None:
    """The command that leaves the side with this many standing copies. The last added go first."""
    present = copies_of(state, sheet, side)
    if count <= len(present):
        return cmd.Remove(present[count:]) if present[count:] else None
    if sheet.health_dice:  # Rolled health would make another fight than the one that was forecast.
        sheet = replace(sheet, max_health=mean_health(parse_sum(sheet.health_dice)), health_dice="")
    return cmd.Add(sheet, side, count - len(present), group=any(state.combatants[who].group for who in present))


def with_copies(state: Encounter, sheet: Sheet, side: int, count: int) -> Encounter:
    table, command = DefaultTable(state), recount(state, sheet, side, count)
    if isinstance(command, cmd.Remove):
        combatants.remove(table, command)
    elif command:
        # Mid-fight they get no place yet, and join in each fight: one initiative roll would tilt them all.
        combatants.add(table, replace(command, reserve=True))
        for one in table.state.combatants.values():
            if one.id not in state.combatants:
                table.emit(Edited(replace(one, reserve=False)))
    return table.state


class Balance:
    """The search only gives orders, and reads each when it is complete, so it goes the same way on any machine."""

    def __init__(self, plan: Plan, sheet: Sheet, side: int, wanted_chance: float, for_side: int) -> None:
        state = plan.state
        if not 0 <= wanted_chance <= 1:
            raise Refusal(Reason.OUT_OF_RANGE, field="amount", bound="≤ 100%" if wanted_chance > 1 else "≥ 0")
        self._plan, self._sheet, self._side = plan, sheet, state.side(side).id
        self._wanted, self._for_side = wanted_chance, state.side(for_side).id
        present = len(copies_of(state, sheet, side))
        self._most = min(MAX_COPIES, MAX_COMBATANTS - len(state.combatants) + present)
        check_plan(self._plan_for(1))
        try:
            check_plan(self._plan_for(0))
            self._fewest = 0
        except Refusal:
            self._fewest = 1
        self._guess = min(max(1, present), self._most)
        self.tallies: dict[int, Tally] = {}
        self.best: int | None = None

    @property
    def trials(self) -> tuple[Trial, ...]:
        tallies = sorted(self.tallies.items())
        return tuple(Trial(count, tally.wins[self._for_side], tally.fights) for count, tally in tallies)

    @property
    def fights_expected(self) -> int:
        """At least this many are still to be played, for the best count and its neighbours."""
        finals = sorted((tally.fights for tally in self.tallies.values()), reverse=True)[:3]
        return 3 * FINAL_FIGHTS - sum(finals)

    def search(self) -> Orders:
        """Doubles the count until it is too many, halves the gap, then plays the neighbourhood closely."""
        few, many = self._fewest - 1, self._most + 1
        count = self._guess
        while many - few > 1:
            if (yield from self._is_too_many(count)):
                many = count
            else:
                few = count
            count = min(2 * few, self._most) if many > self._most else (few + many) // 2
        best = min((count for count in (few, many) if count in self.tallies), key=self._miss)
        while True:
            near = [count for count in (best, best - 1, best + 1) if self._fewest <= count <= self._most]
            for count in near:
                yield from self._play(count, FINAL_FIGHTS)
            closest = min(near, key=self._miss)
            if closest == best:
                self.best = best
                return
            best = closest

    def _is_too_many(self, count: int) -> Generator[Order, Tally, bool]:
        for fights in ROUGH_FIGHTS:
            yield from self._play(count, fights)
            low, high = interval(self.tallies[count].wins[self._for_side], fights)
            if not low <= self._wanted <= high:
                break
        chance = self.tallies[count].win_chance(self._for_side)
        if self._plan.state.at_odds(self._side, self._for_side):
            return chance < self._wanted or chance == 0
        return chance >= self._wanted

    def _play(self, count: int, fights: int) -> Orders:
        tally = self.tallies.get(count, Tally())
        if tally.fights < fights:
            self.tallies[count] = tally + (yield Order(self._plan_for(count), tally.fights, fights - tally.fights))

    def _miss(self, count: int) -> float:
        return abs(self.tallies[count].win_chance(self._for_side) - self._wanted)

    def _plan_for(self, count: int) -> Plan:
        return replace(self._plan, state=with_copies(self._plan.state, self._sheet, self._side, count))
