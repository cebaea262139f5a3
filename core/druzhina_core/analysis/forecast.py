"""Plays an encounter many times through the real rules."""

from collections import Counter
from collections.abc import Callable, Hashable

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.analysis.tables import DefaultTable
from druzhina_core.analysis.tactics_table import TacticsTable
from druzhina_core.analysis.tally import Tally
from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import FALLEN, Combatant
from druzhina_core.model.cue import Cue
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.events import FightEnded
from druzhina_core.model.party import Shelf
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base import party
from druzhina_core.rules.battle import armies, bodyguards, closing, mass_battle, numbers
from druzhina_core.rules.fight import cues, initiative
from druzhina_core.rules.fight.ending import proposed_ending
from druzhina_core.rules.results.rewards import victims, xp_shares

MAX_ROUNDS = 100
USUAL_BATTLE_TURNS = 3
USUAL_SEED = 1
_MOST_REMEMBERED = 200_000  # Statuses, over all remembered endings.


class Plan(Struct, frozen=True):
    state: Encounter
    seed: int = 0
    battle_turns: int = 0  # 0 forecasts the skirmish.


class Reserves(Struct, frozen=True):
    by_cue: tuple[int, ...] = ()
    left_out: tuple[int, ...] = ()


class Cancelled(Exception):
    """The batch was no longer wanted."""


def ready_state(state: Encounter, shelf: Shelf) -> Encounter:
    """A prepared encounter as it would start today. One under way is left as it is."""
    table = DefaultTable(state, shelf)
    party.refresh(table)
    return table.state


def is_mainly_a_battle(state: Encounter) -> bool:
    """It has armies, and either their battle is under way or there is no skirmish to be had."""
    if not (state.rules.mass_battle and state.battle.armies) or state.round:
        return False
    return state.battle.under_way or proposed_ending(replace(state, round=1)) is not None


def usual_plan(state: Encounter, seed: int = USUAL_SEED) -> Plan:
    return Plan(state, seed, USUAL_BATTLE_TURNS if is_mainly_a_battle(state) else 0)


def reserves_in(plan: Plan) -> Reserves:
    """Those whom the forecast brings in when their cue comes up, and those who never play."""
    coming = cues.waiting_for(plan.state, _cues_played(plan))
    waiting = [one.id for one in plan.state.combatants.values() if one.reserve]
    return Reserves(tuple(who for who in waiting if who in coming), tuple(who for who in waiting if who not in coming))


def _cues_played(plan: Plan) -> list[Cue]:
    """No rounds pass in a battle, no battle turns in a skirmish, and nobody fires a cue by hand."""
    state, battle = plan.state, plan.state.battle
    begun = bool(plan.battle_turns) and battle.under_way and not battle.turns[-1].armies

    def can_come_up(cue: Cue) -> bool:
        if cue.when == "battle_turn":
            return cue.number <= len(battle.turns) + plan.battle_turns - begun
        return cue.when == "falls" or (cue.when != "hand" and not plan.battle_turns)

    return [cue for cue in cues.reinforcements(state) if cue.open or can_come_up(cue)]


def check_plan(plan: Plan) -> None:
    """Raises a refusal when there is nothing to forecast."""
    state = plan.state
    if state.ending:
        raise Refusal(Reason.ALREADY_ENDED)
    if not 0 <= plan.battle_turns <= MAX_ROUNDS:
        bound = "≥ 0" if plan.battle_turns < 0 else f"≤ {MAX_ROUNDS}"
        raise Refusal(Reason.OUT_OF_RANGE, field="count", bound=bound)
    if plan.battle_turns:
        _check_battle(state)
    elif ending := proposed_ending(_at_full_strength(state)):
        raise Refusal(Reason.OBJECTIVE_ACHIEVED if ending.reason == "objective" else Reason.NO_HOSTILE_PAIR)


def _at_full_strength(state: Encounter) -> Encounter:
    """Under way, and with those whom the rounds will bring."""
    timed = (cue for cue in cues.reinforcements(state) if cue.when in ("round", "initiative"))
    coming = {who: replace(state.combatants[who], reserve=False) for who in cues.waiting_for(state, timed)}
    return replace(state, round=state.round or 1, combatants=state.combatants | coming)


def _check_battle(state: Encounter) -> None:
    armies.require_armies(state)
    for one in state.combatants.values():
        if one.standing and mass_battle.conduct_of(state, one):
            armies.require_enemy(state, one)
    coming = cues.waiting_for(state, cues.reinforcements(state))
    able = (
        one for one in state.combatants.values() if one.status == "active" and (not one.reserve or one.id in coming)
    )
    numbers.require_numbers(one for one in able if mass_battle.conduct_of(state, one))
    sides = {army.side for army in state.battle.armies.values()}
    if not any(state.at_odds(side, other) for side in sides for other in sides):
        raise Refusal(Reason.NO_HOSTILE_PAIR)


class Arena:
    """Plays batches of one plan, and keeps what it has worked out from one to the next.

    Each fight has its own seed, so any split into batches adds up the same.
    """

    def __init__(self, plan: Plan, cancelled: Callable[[], bool] = lambda: False) -> None:
        check_plan(plan)
        self.plan = plan
        self._cancelled = cancelled
        start = plan.state
        if plan.battle_turns:
            # No rounds pass here, so a personal turn taken in this one would bar every battle roll.
            start = replace(start, acted=frozenset())
            sure = {
                who: replace(one, sheet=replace(one.sheet, unconfirmed=False)) for who, one in start.combatants.items()
            }
            start = replace(start, combatants=sure)  # M15: nobody is here to ask.
        elif duel := start.duel:  # M11: those who stayed in the battle are as far from it as reserves.
            apart = {
                who: replace(one, reserve=True) for who, one in start.combatants.items() if who not in duel.fighters
            }
            start = replace(start, combatants=start.combatants | apart)
        start = replace(start, cues={cue.id: cue for cue in _cues_played(replace(plan, state=start))})
        armed = {who: replace(one, dropped=()) for who, one in start.combatants.items() if one.dropped}
        self._table = TacticsTable(replace(start, combatants=start.combatants | armed))  # Picking up costs nothing.
        placed = {place.who for place in start.order}
        self._joiners = [one.id for one in start.combatants.values() if one.standing and one.id not in placed]
        ours = [one for one in start.combatants.values() if start.sides[one.side].players and one.status not in FALLEN]
        self._heroes = [one.id for one in [one for one in ours if one.sheet.kind == "hero"] or ours]
        self._raises = any(ability.raises for one in start.combatants.values() for ability in one.sheet.abilities)
        self._awards: dict[Hashable, dict[int, int]] = {}

    def play(self, first: int, count: int) -> Tally:
        table, start = self._table, self._table.start
        wins = dict.fromkeys(start.sides, 0)
        falls, health, lost, xp = (dict.fromkeys(start.combatants, 0) for _ in range(4))
        rounds: Counter[int] = Counter()
        undecided = costly = 0
        for number in range(first, first + count):
            table.reset(f"{self.plan.seed}:{number}")
            rounds[self._battle() if self.plan.battle_turns else self._skirmish()] += 1
            end = table.state
            winners = end.ending.winners if end.ending else ()
            undecided += not winners
            for side in winners:
                wins[side] += 1
            heroes_fallen = sum(falls[who] for who in self._heroes)
            for who, one in zip(start.combatants, end.combatants.values(), strict=False):  # The summoned come last.
                raised = one.raised_from != start.combatants[who].raised_from
                health[who] += 0 if raised else one.health
                falls[who] += raised or one.status in FALLEN
                if one.bodyguards:
                    pairs = zip(start.combatants[who].bodyguards, one.bodyguards, strict=True)
                    lost[who] += sum(before.fate < bodyguards.MORTAL <= after.fate for before, after in pairs)
            costly += sum(falls[who] for who in self._heroes) > heroes_fallen
            for who, amount in self._xp(end).items():
                xp[who] += amount
        return Tally(
            fights=count,
            undecided=undecided,
            costly=costly,
            wins=wins,
            rounds=dict(sorted(rounds.items())),
            falls=falls,
            health=health,
            bodyguards_lost=lost,
            xp=xp,
        )

    def _skirmish(self) -> int:
        """Returns the rounds played, the current one included."""
        table = self._table
        first = table.state.round or 1
        if not table.state.round:
            initiative.start_fight(table, cmd.StartFight())
        elif self._joiners:
            initiative.bring_in(table, self._joiners)
        current = 0
        while True:
            state = table.state
            if state.round != current:
                current = state.round
                if current - first >= MAX_ROUNDS:
                    return MAX_ROUNDS
                self._go_on()
            if state.cues:
                self._reinforce()
            if state.turns:
                table.act()
            if table.sides_changed and self._has_ended():
                break
            table.pass_turn()
            if table.sides_changed and self._has_ended():  # An effect has felled someone.
                break
        # Not the present round: after an effect ends the fight, the turn still passes on.
        return min(table.last_change - first + 1, MAX_ROUNDS)

    def _reinforce(self) -> None:
        """T11: the GM is taken to confirm each cue as it fires."""
        cues.fire_due(self._table)
        if due := cues.open_cues(self._table.state):
            self._table.admit(due)

    def _has_ended(self) -> bool:
        table = self._table
        if table.state.cues:
            self._reinforce()
        table.sides_changed = False
        ending = proposed_ending(table.state)
        if ending:
            table.emit(FightEnded(ending))
        return ending is not None

    def _battle(self) -> int:
        """A battle turn whose armies have not rolled yet counts as the first. A rout ends the battle early."""
        table, played = self._table, 0
        while played < self.plan.battle_turns and not (
            table.state.battle.under_way and armies.rout_decides(table.state)
        ):
            played += 1
            self._go_on()
            battle = table.state.battle
            if not battle.under_way or battle.turns[-1].armies:
                mass_battle.next_battle_turn(table, cmd.NextBattleTurn())
            self._reinforce()
            if mass_battle.yet_to_roll(table.state):
                mass_battle.roll_in_battle(table, cmd.RollInBattle())
            mass_battle.roll_armies(table, cmd.RollArmies())
        if closing.end_battle(table, cmd.EndBattle(mass_battle.leader(table.state), ends_encounter=True)):
            bodyguards.roll_fates(table, cmd.RollFates())
        return played

    def _go_on(self) -> None:
        if self._cancelled():
            raise Cancelled

    def _xp(self, end: Encounter) -> dict[int, int]:
        """Fights mostly end in one of a few ways, and sharing XP out in fractions is slow."""
        if end.ending is None or not end.rules.rewards:
            return {}
        key: tuple[Hashable, ...] = (end.ending.winners, *[one.status for one in end.combatants.values()])
        if end.cues or self._raises:
            key += tuple((one.reserve, one.raised_from, one.side) for one in end.combatants.values())
        if key not in self._awards:
            if len(self._awards) * len(key) > _MOST_REMEMBERED:
                self._awards.clear()
            self._awards[key] = xp_shares(_with_victims_pooled(end)).totals
        return self._awards[key]


def _with_victims_pooled(end: Encounter) -> Encounter:
    """Sharing takes victims × winners steps. Those of one level are shared alike, so one can carry the XP of all."""
    levels: dict[float, list[Combatant]] = {}
    for victim in (one for one in victims(end) if one.raised_from is None):
        levels.setdefault(victim.sheet.level, []).append(victim)
    combatants, left_out = dict(end.combatants), set(end.results.left_out)
    for first, *rest in levels.values():
        xp = sum(one.sheet.xp_value for one in (first, *rest))
        combatants[first.id] = replace(first, sheet=replace(first.sheet, xp_value=xp))
        left_out.update(one.id for one in rest)
    return replace(end, combatants=combatants, results=replace(end.results, left_out=frozenset(left_out)))
