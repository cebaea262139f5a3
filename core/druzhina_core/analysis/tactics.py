"""How each side fights in a forecast, and the table that answers the rules' questions for it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import floor
from typing import Literal, TypeAlias

from msgspec import Struct

from druzhina_core.analysis.appraisal import Appraisal
from druzhina_core.analysis.fast_table import FastTable, Ranking
from druzhina_core.analysis.repertoire import Move, Repertoire
from druzhina_core.dice.expression import Rolled
from druzhina_core.dice.mean import mean
from druzhina_core.dice.notation import parse
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import Use
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.base.health import wounds_are_fatal
from druzhina_core.rules.base.questions import Choice, CounterChoice, Roll
from druzhina_core.rules.fight.abilities import carry_out
from druzhina_core.rules.fight.attacks import LONGEST_SERIES, deliver, plan_swing, resolve_blow, series_of

Target: TypeAlias = Literal["spread", "weakest"]
Blows: TypeAlias = Literal["single", "best"]
Reactions: TypeAlias = Literal["always", "parry", "counter", "never"]
Healing: TypeAlias = Literal["low", "dying", "never"]

LOW_HEALTH = 0.5  # Of the maximum.


class Tactics(Struct, frozen=True):
    target: Target = "spread"
    blows: Blows = "single"
    reactions: Reactions = "always"
    healing: Healing = "low"
    area: int = 3  # How many an ability for several reaches.


class _Side(Struct, frozen=True):
    """Its tactics, in the form in which every turn reads them."""

    tactics: Tactics
    hostile: list[int]
    parries: bool
    counters: bool
    longest_series: int


def _side_of(start: Encounter, side: int, tactics: Tactics) -> _Side:
    return _Side(
        tactics,
        [other for other in start.sides if start.at_odds(side, other)],  # Even if the hostility is not its own.
        tactics.reactions in ("always", "parry"),
        tactics.reactions in ("always", "counter"),
        LONGEST_SERIES if start.rules.series_and_reactions and tactics.blows == "best" else 1,
    )


class TacticsTable(FastTable):
    def __init__(self, start: Encounter, tactics: Mapping[int, Tactics]) -> None:
        super().__init__(start)
        self.appraisal = Appraisal(start)
        self._sides = {side: _side_of(start, side, tactics.get(side, Tactics())) for side in start.sides}
        self._weakest = Ranking(self, self._health)
        self._neediest = Ranking(self, self._need)

    def roll_or_decline(self, question: Roll) -> Rolled | None:
        """Only a parry can be declined."""
        return self.roll(question) if question.side is None or self._sides[question.side].parries else None

    def choose(self, question: Choice) -> str:
        if type(question) is not CounterChoice:
            return question.options[0]
        defender = self.state.combatants[question.who]
        if not self._sides[defender.side].counters:
            return "no"
        known = self.appraisal.repertoires[defender.id]
        if known.is_plain and len(defender.sheet.abilities) == 1:
            return question.options[0]
        assert self.last_swing  # The miss that is being answered.
        moves = [move for move in known.attacks + known.free_attacks if str(move.index) in question.options]
        move = self._best_blow(defender, moves, self.last_swing.attacker)
        return str(move.index) if move else "no"

    def next_target(self, who: int, ability: str, part: int) -> int | None:
        return self._target_for(self.state.combatants[who].side)

    def act(self) -> None:
        """Does what is left of the current turn. It breaks no rule, so the warnings are left out."""
        state = self.state
        turn = state.turns[-1]
        actor = state.combatants.get(turn.who)
        if actor is None or not actor.standing:
            return
        known = self.appraisal.repertoires[turn.who]
        if turn.who in turn.series:
            self._finish_series(turn.who, None)
        elif not known.is_plain or self._sides[actor.side].longest_series > 1:
            self._take_turn(actor, known)
        elif (target := self._target_for(actor.side)) is not None:
            move = known.attacks[0]
            resolve_blow(self, self.appraisal.first_swing(state, actor, target, move.index, 1), move.ability, 0)

    def _take_turn(self, actor: Combatant, known: Repertoire) -> None:
        """Free healing may leave the turn for an attack; free attacks come last, with what is left to pay them."""
        who = actor.id
        for move in known.free_heals:
            self._heal(who, (move,))
        if not (known.heals and self._heal(who, known.heals)):
            self._attack(who, known.attacks, self._sides[actor.side].longest_series)
        for move in known.free_attacks:
            self._attack(who, (move,), 1)

    def _heal(self, who: int, moves: Sequence[Move]) -> bool:
        """With the move that brings the most health to those in need. Returns whether there was one."""
        healer = self.state.combatants[who]
        moves = [move for move in moves if healer.standing and self.appraisal.affords(healer, move)]
        needy = self._neediest.first((healer.side,), self._sides[healer.side].tactics.area) if moves else []
        if not needy:
            return False
        patients = {"several": needy, "one": needy[:1], "self": [who] * (self._need(healer) is not None)}
        best = max(moves, key=lambda move: _mean_of(move.ability.healing) * len(patients[move.ability.aim]))
        chosen = patients[best.ability.aim]
        if chosen:
            carry_out(self, Use(who, best.index, tuple(chosen)), chosen)
        return bool(chosen)

    def _health(self, one: Combatant) -> int | None:
        return one.health if one.standing else None

    def _need(self, one: Combatant) -> float | None:
        """The lowest is healed first, and None not at all. Healing does not help one who is dying of wounds."""
        healing = self._sides[one.side].tactics.healing
        if one.status == "dying":
            hopeless = one.reserve or wounds_are_fatal(one.wounds, self.state.rules)
            return None if hopeless or healing == "never" or one.health == one.sheet.max_health else -1
        share = one.health / one.sheet.max_health
        return share if share <= LOW_HEALTH and healing == "low" and one.standing else None

    def _attack(self, who: int, moves: Sequence[Move], longest: int) -> None:
        """With the move and the length that have the most mean damage; of equals, the shortest and then the first."""
        state, appraisal = self.state, self.appraisal
        user = state.combatants[who]
        moves = [move for move in moves if not move.charged or appraisal.affords(user, move)]
        if not moves or not user.standing:
            return
        reach = self._sides[user.side].tactics.area if any(move.areas for move in moves) else 1
        foes = self._targets_for(user.side, reach)
        if not foes:
            return
        best, length = moves[0], 1
        if len(moves) > 1 or longest > 1:
            most = -1.0
            for blows in range(1, longest + 1):
                for move in moves:
                    if blows == 1 or (move.is_blow and appraisal.affords(user, move, 1, blows)):
                        worth = appraisal.mean_damage(state, user, move.index, foes[0], blows)
                        for area in move.areas:
                            worth += sum([appraisal.mean_damage(state, user, area, foe) for foe in foes[1:]])
                        if worth > most:
                            best, length, most = move, blows, worth
        if not best.is_blow:
            aimed = foes if best.areas else foes[:1]
            carry_out(self, Use(who, best.index, tuple(aimed)), aimed)
            return
        deliver(self, appraisal.first_swing(state, user, foes[0], best.index, length), best.ability)
        if length > 1:
            self._finish_series(who, best)

    def _finish_series(self, who: int, weapon: Move | None) -> None:
        """Each blow picks its own target. A series that the GM began has no weapon on record."""
        while (series := series_of(self.state, who)) and series.goes_on:
            attacker, blow = self.state.combatants[who], series.done + 1
            target = self._target_for(attacker.side)
            if target is None:
                return
            moves = (weapon,) if weapon else self.appraisal.repertoires[who].attacks
            payable = [move for move in moves if move.is_blow and self.appraisal.affords(attacker, move, blow, blow)]
            weapon = self._best_blow(attacker, payable, target)
            if weapon is None:
                return
            deliver(self, plan_swing(self.state, Use(who, weapon.index, (target,))), weapon.ability)

    def _best_blow(self, attacker: Combatant, moves: Sequence[Move], target: int) -> Move | None:
        if len(moves) < 2:
            return moves[0] if moves else None
        return max(moves, key=lambda move: self.appraisal.mean_damage(self.state, attacker, move.index, target))

    def _target_for(self, side: int) -> int | None:
        own = self._sides[side]
        sides = own.hostile
        if own.tactics.target == "weakest":
            return next(iter(self._weakest.first(sides, 1)), None)
        if len(sides) == 1:
            foes = self.standing[sides[0]]
            return foes[floor(self.random() * len(foes))] if foes else None
        place = floor(self.random() * sum([len(self.standing[other]) for other in sides]))
        for other in sides:
            if place < len(self.standing[other]):
                return self.standing[other][place]
            place -= len(self.standing[other])
        return None

    def _targets_for(self, side: int, most: int) -> list[int]:
        own = self._sides[side]
        sides = own.hostile
        if own.tactics.target == "weakest":
            return self._weakest.first(sides, most)
        if most == 1:
            foe = self._target_for(side)
            return [] if foe is None else [foe]
        count = min(most, sum([len(self.standing[other]) for other in sides]))
        foes: dict[int, None] = {}
        while len(foes) < count and (foe := self._target_for(side)) is not None:
            foes[foe] = None
        return list(foes)


@lru_cache(maxsize=256)
def _mean_of(dice: str) -> float:
    return float(mean(parse(dice)))
