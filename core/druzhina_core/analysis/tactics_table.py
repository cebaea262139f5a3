"""The forecast's table, at which the tactics play everyone."""

from druzhina_core.analysis.fast_table import FastTable
from druzhina_core.analysis.repertoire import Move
from druzhina_core.analysis.tactics import Tactician, parries
from druzhina_core.dice.expression import Rolled
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import Use
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.events import Swing
from druzhina_core.rules.base.questions import Choice, CounterChoice, ParryRoll, Roll
from druzhina_core.rules.fight.abilities import carry_out
from druzhina_core.rules.fight.attacks import deliver, plan_swing, resolve_blow
from druzhina_core.rules.fight.turn_order import still_to_act


class TacticsTable(FastTable):
    # Past thirty attributes in its dict, Python reads each of an object's more slowly.
    __slots__ = ("_always_counter", "_bosses", "_met", "_never_parry", "_plain", "_swings", "appraisal", "tactician")

    def __init__(self, start: Encounter) -> None:
        self._met: list[int] = []  # Summoned or raised in this fight.
        super().__init__(start)
        self.tactician = Tactician(self)
        self.tactician.lineup = self.lineup
        self.appraisal = self.tactician.appraisal
        self._never_parry: set[int] = set()
        self._plain: dict[int, Move] = {}  # Those with nothing to weigh, each with their one blow.
        self._always_counter: set[int] = set()
        self._bosses: set[int] = set()
        for one in start.combatants.values():
            self._size_up(one)

    def reset(self, seed: str) -> None:
        super().reset(seed)
        for who in self._met:
            self._bosses.discard(who)
            if who in self.start.combatants:
                self._size_up(self.start.combatants[who])
        self._met.clear()
        self._swings: dict[int, Swing] = {}  # One with a plain blow makes the same while their opponent stands.

    def meet(self, one: Combatant) -> None:
        super().meet(one)
        self._met.append(one.id)
        self._swings.clear()
        self._size_up(one)

    def _size_up(self, one: Combatant) -> None:
        self.appraisal.meet(one)
        known = self.appraisal.repertoire(one)
        (self._never_parry.discard if parries(self.state, one) else self._never_parry.add)(one.id)
        (self._always_counter.add if self.tactician.always_counters(one) else self._always_counter.discard)(one.id)
        self._plain.pop(one.id, None)
        if known.is_plain and self.state.tactics_of(one).blows == "single":
            self._plain[one.id] = known.attacks[0]
        if known.deeds:
            self._bosses.add(one.id)

    def instead_of_parry(self, question: ParryRoll) -> int | None:
        return self.tactician.reaction(self.state, question)

    def roll_or_decline(self, question: Roll) -> Rolled | None:
        declined = type(question) is ParryRoll and question.who in self._never_parry
        return None if declined else self.roll(question)

    def choose(self, question: Choice) -> str:
        if type(question) is CounterChoice and question.who not in self._always_counter:
            return self.tactician.counter(self.state, question)
        return question.options[0]

    def next_target(self, who: int, ability: str, part: int) -> int | None:
        return self.lineup.opponent(self.state, self.state.combatants[who])

    def act(self) -> None:
        """Does what is left of the current turn. It breaks no rule, so the warnings are left out."""
        state = self.state
        turn = state.turns[-1]
        if turn.who not in self._standing:
            return
        actor = state.combatants[turn.who]
        if (move := self._plain.get(turn.who)) and not turn.series:
            swing = self._swings.get(turn.who)
            if (
                swing
                and swing.target in self._standing
                and not (actor.effects or state.combatants[swing.target].effects)
            ):
                resolve_blow(self, swing, move.ability, 0)
            elif (target := self.lineup.opponent(state, actor)) is not None:
                swing = self.appraisal.first_swing(state, actor, target, move.index, 1)
                if actor.effects or state.combatants[target].effects or turn.stealthy:
                    self._swings.pop(turn.who, None)
                else:
                    self._swings[turn.who] = swing
                resolve_blow(self, swing, move.ability, 0)
        else:
            for use in self.tactician.turn(turn.who):
                self._play(use)
        if self._bosses:
            self._intervene(actor)

    def _intervene(self, actor: Combatant) -> None:
        """S14: after the turn of anyone else, or of a whole group."""
        if actor.group and any(one.id != actor.id for one in still_to_act(self.state)):
            return
        for boss in map(self.state.get, sorted(self._bosses)):
            done = self.state.intervened.get(boss.id) == self.state.turns[-1].serial  # Before the forecast began.
            if boss.unit != actor.unit and not done and (use := self.tactician.deed(boss.id)):
                self._play(use)

    def _play(self, use: Use) -> None:
        state = self.state
        user = state.combatants[use.user]
        ability = user.sheet.abilities[use.ability]
        if not ability.is_blow:
            carry_out(self, use, use.targets)
        elif state.turns[-1].series:
            deliver(self, plan_swing(state, use), ability)
        else:
            deliver(self, self.appraisal.first_swing(state, user, use.targets[0], use.ability, use.length), ability)
