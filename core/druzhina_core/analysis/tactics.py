"""What someone whom the app plays would do (G2). The forecast and the strip's proposal both ask here."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain

from msgspec.structs import replace

from druzhina_core.analysis.appraisal import Appraisal
from druzhina_core.analysis.repertoire import Move, Repertoire, guard_of
from druzhina_core.analysis.tricks import trick_targets
from druzhina_core.dice.mean import mean
from druzhina_core.dice.notation import parse
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import Use
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.tactics import Wishes
from druzhina_core.rules.base.bonds import is_holding
from druzhina_core.rules.base.questions import CounterChoice, ParryRoll
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.fight.attacks import LONGEST_SERIES, series_of
from druzhina_core.rules.fight.deeds import can_intervene
from druzhina_core.rules.fight.minions import bodies, is_body
from druzhina_core.rules.fight.opponents import LOW_HEALTH, Lineup

NO_WISHES = Wishes()


def parries(state: Encounter, one: Combatant) -> bool:
    return one.standing_order != "ask" or state.tactics_of(one).reactions in ("always", "parry")


class Tactician:
    """It reads the table afresh for each choice, and rolls nothing, so one state always gives the same answer."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.appraisal = Appraisal(table.state)
        self.lineup = Lineup()

    def turn(self, who: int, wishes: Wishes = NO_WISHES) -> Iterator[Use]:
        """What is left of their turn: free healing and tricks, then their one action, then free attacks.

        The action is the first that has a use of: healing, raising, summoning, laying a condition, attacking.

        Each may be played before the next is asked for. None breaks a rule, unless the GM wishes it.
        """
        turn, known = self.table.state.turns[-1], self.appraisal.repertoire(self.table.state.combatants[who])
        wishes = wishes if who in wishes.who else NO_WISHES
        used, series = turn.used if turn.who == who else (), turn.series.get(who)
        abilities = self.table.state.combatants[who].sheet.abilities
        chosen = wishes.ability if wishes.ability is not None and wishes.ability < len(abilities) else None
        done = {index for index, one in enumerate(abilities) if one.free and one.name in used} if used else set()
        if chosen is not None and abilities[chosen].free:
            if chosen not in done:
                yield from self.as_wished(who, chosen, wishes)
            done, chosen = done | {chosen}, None
            wishes = wishes if abilities[wishes.ability or 0].is_harmful else NO_WISHES
        if series is None and not any(move.index in done for move in known.free_attacks):
            for move in known.free_heals:
                yield from self._healing(who, () if move.index in done else (move,))
            for move in known.free_tricks:
                yield from self._trick(who, () if move.index in done else (move,))
            if chosen is not None:
                yield from self.as_wished(who, chosen, wishes)
            elif known.attacks and (wishes.targets or wishes.length):
                yield from self._attack(who, known.attacks, wishes, wishes.length)
            else:
                yield from self._action(who, known, None)
        for _ in range(left.length - left.done if (left := series_of(self.table.state, who)) else 0):
            yield from self._next_blow(who, chosen, wishes)
        for move in known.free_attacks:
            yield from self._attack(who, () if move.index in done else (move,), wishes, 1)

    def deed(self, who: int) -> Use | None:
        """S14: what they would do between turns, chosen as the action of a turn is."""
        state = self.table.state
        boss = state.combatants[who]
        deeds = self.appraisal.repertoire(boss).deeds
        wanted = deeds and state.tactics_of(boss).between == "always" and can_intervene(state, boss)
        return next(iter(self._action(who, deeds, 1)), None) if deeds and wanted else None

    def reaction(self, state: Encounter, question: ParryRoll) -> int | None:
        """In place of a parry: an ability that turns this blow aside, or else one that harms the attacker."""
        defender = state.combatants[question.who]
        if state.tactics_of(defender).reactions == "never":
            return None
        moves = [move for move in self.appraisal.repertoire(defender).reactions if move.index in question.instead]
        guards = (move for move in moves if 0 < question.margin <= guard_of(move.ability))
        return next((move.index for move in chain(guards, (one for one in moves if one.ability.is_harmful))), None)

    def always_counters(self, one: Combatant) -> bool:
        """With their only ability, so that there is nothing to weigh."""
        willing = self.table.state.tactics_of(one).reactions in ("always", "counter")
        return willing and self.appraisal.repertoire(one).is_plain and len(one.sheet.abilities) == 1 and not one.dropped

    def counter(self, state: Encounter, question: CounterChoice) -> str:
        defender = state.combatants[question.who]
        if state.tactics_of(defender).reactions not in ("always", "counter"):
            return "no"
        known = self.appraisal.repertoire(defender)
        moves = [move for move in known.attacks + known.free_attacks if str(move.index) in question.options]
        move = self._best_blow(state, defender, self._usable(defender, moves), question.attacker)
        return str(move.index) if move else "no"

    def targets(self, state: Encounter, user: Combatant, wishes: Wishes, most: int) -> list[int]:
        """G5: when the GM's target has fallen, their next one. When all have, nobody."""
        if not wishes.targets or user.id not in wishes.who:
            return self.lineup.enemies(state, user, most)
        first = wishes.targets.index(wishes.aims[user.id]) if wishes.aims.get(user.id) in wishes.targets else 0
        picked = (state.combatants.get(who) for who in wishes.targets[first:] + wishes.targets[:first])
        down = ("dying", "fled", "captured")
        there = (one for one in picked if one and one.id != user.id)
        return [one.id for one in there if one.status == "active" or (one.id in wishes.fallen and one.status in down)]

    def as_wished(self, who: int, index: int, wishes: Wishes) -> list[Use]:
        state = self.table.state
        user = state.combatants[who]
        ability, area = user.sheet.abilities[index], state.tactics_of(user).area
        if not user.standing:
            return []
        if ability.raises:
            dead = [one for one in wishes.targets if one in state.combatants and is_body(state.combatants[one])]
            dead = dead or [one.id for one in bodies(state)[:area]]
            return [Use(who, index, tuple(dead if ability.aim == "several" else dead[:1]))] if dead else []
        if not ability.is_harmful:
            first = [wishes.aims[who]] if who in wishes.aims and ability.aim == "one" else wishes.targets
            friends = [one for one in first if one in state.combatants]
            needy = self.lineup.needy(state, user, area) if ability.healing else []
            chosen = [who] if ability.aim == "self" else friends or needy or [who]
            return [Use(who, index, tuple(chosen if ability.aim == "several" else chosen[:1]))]
        move = next((move for move in self.appraisal.repertoire(user).moves if move.index == index), None)
        several = ability.aim == "several" or bool(move and move.areas)
        foes = self.targets(state, user, wishes, area if several else 1)
        length = (wishes.length or 1) if ability.is_blow and not ability.free else 1
        return [Use(who, index, _aimed(foes, several, bool(ability.routine), wishes), length)] if foes else []

    def _action(self, who: int, known: Repertoire, length: int | None) -> list[Use]:
        return (
            (self._healing(who, known.heals) if known.heals else None)
            or (self._trick(who, known.tricks, again=not known.attacks) if known.tricks else None)
            or self._attack(who, known.attacks, NO_WISHES, length)
        )

    def _trick(self, who: int, moves: Sequence[Move], *, again: bool = False) -> list[Use]:
        state = self.table.state
        user = state.combatants[who]
        for move in self._usable(user, moves) if user.standing else ():
            if targets := trick_targets(state, self.lineup, user, move.ability, again=again):
                return [Use(who, move.index, targets)]
        return []

    def _usable(self, user: Combatant, moves: Sequence[Move]) -> list[Move]:
        """Paid for, with no weapon that lies on the ground, and at the price of what they hold only as the last attack."""
        paid = [move for move in moves if not move.charged or self.appraisal.affords(user, move)]
        if user.holding and any(move.ability.held for move in paid) and is_holding(self.table.state, user):
            paid = [move for move in paid if not move.ability.held] or [move for move in paid if move.deals_damage]
        if not user.dropped:
            return paid
        return [move for move in paid if set(user.dropped).isdisjoint((move.ability.name, *move.ability.routine))]

    def _healing(self, who: int, moves: Sequence[Move]) -> list[Use]:
        """With the move that brings the most health to those in need."""
        state = self.table.state
        healer = state.combatants[who]
        tactics, moves = state.tactics_of(healer), self._usable(healer, moves) if healer.standing else []
        needy = self.lineup.needy(state, healer, tactics.area) if moves else []
        if not needy:
            return []
        is_low = tactics.healing == "low" and healer.health <= LOW_HEALTH * healer.sheet.max_health
        patients = {"several": needy, "one": needy[:1], "self": [who] * is_low}
        best = max(moves, key=lambda move: _mean_of(move.ability.healing) * len(patients[move.ability.aim]))
        chosen = patients[best.ability.aim]
        return [Use(who, best.index, tuple(chosen))] if chosen else []

    def _attack(self, who: int, moves: Sequence[Move], wishes: Wishes, length: int | None) -> list[Use]:
        """With the move and the length that have the most mean damage; of equals, the shortest and then the first."""
        state, appraisal = self.table.state, self.appraisal
        user = state.combatants[who]
        tactics, moves = state.tactics_of(user), self._usable(user, moves)
        if length and length > 1:
            moves = [move for move in moves if move.is_blow] or moves
        if not moves or not user.standing:
            return []
        foes = self.targets(state, user, wishes, tactics.area if any(move.areas for move in moves) else 1)
        if not foes:
            return []
        longest = LONGEST_SERIES if not length and tactics.blows == "best" and state.rules.series_and_reactions else 1
        best, best_length = moves[0], 1
        if len(moves) > 1 or longest > 1:
            most = -1.0
            for blows in range(1, longest + 1):
                for move in moves:
                    if blows == 1 or (move.is_blow and appraisal.affords(user, move, 1, blows)):
                        worth = appraisal.mean_damage(state, user, move.index, foes[0], blows)
                        for area in move.areas:
                            worth += sum([appraisal.mean_damage(state, user, area, foe) for foe in foes[1:]])
                        if move.ability.when == "between":  # Deeds are few, so each must be worth its price.
                            worth /= max(1, sum(cost.amount for cost in move.ability.costs))
                        if worth > most:
                            best, best_length, most = move, blows, worth
        aimed = _aimed(foes, bool(best.areas), bool(best.ability.routine), wishes)
        return [Use(who, best.index, aimed, (length or best_length) if best.is_blow else 1)]

    def _next_blow(self, who: int, chosen: int | None, wishes: Wishes) -> list[Use]:
        state = self.table.state
        attacker, series = state.combatants[who], series_of(state, who)
        foes = self.targets(state, attacker, wishes, 1) if series and series.goes_on and attacker.standing else []
        if not (series and foes):
            return []
        blow, use = series.done + 1, Use(who, chosen or 0, (foes[0],), series.length)
        if chosen is not None and attacker.sheet.abilities[chosen].is_blow:
            return [use]
        blows = [move for move in self._usable(attacker, self.appraisal.repertoire(attacker).attacks) if move.is_blow]
        payable = [move for move in blows if wishes.length or self.appraisal.affords(attacker, move, blow, blow)]
        weapon = self._best_blow(state, attacker, payable, foes[0])
        return [replace(use, ability=weapon.index)] if weapon else []

    def _best_blow(self, state: Encounter, attacker: Combatant, moves: Sequence[Move], target: int) -> Move | None:
        if len(moves) < 2:
            return moves[0] if moves else None
        return max(moves, key=lambda move: self.appraisal.mean_damage(state, attacker, move.index, target))


def _aimed(foes: Sequence[int], several: bool, routine: bool, wishes: Wishes) -> tuple[int, ...]:
    """A lone creature's routine goes round all the targets that the GM has picked."""
    return tuple(foes if several or (routine and wishes.targets and not wishes.aims) else foes[:1])


@lru_cache(maxsize=256)
def _mean_of(dice: str) -> float:
    return float(mean(parse(dice)))
