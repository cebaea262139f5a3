"""The forecast's table, at which the tactics play everyone."""

from druzhina_core.analysis.fast_table import FastTable
from druzhina_core.analysis.tactics import Tactician, parries
from druzhina_core.dice.expression import Rolled
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.base.questions import Choice, CounterChoice, ParryRoll, Roll
from druzhina_core.rules.fight.abilities import carry_out
from druzhina_core.rules.fight.attacks import deliver, plan_swing, resolve_blow


class TacticsTable(FastTable):
    def __init__(self, start: Encounter) -> None:
        super().__init__(start)
        self.tactician = Tactician(self)
        self.tactician.lineup = self.lineup
        self.appraisal = self.tactician.appraisal
        self._never_parry = {one.id for one in start.combatants.values() if not parries(start, one)}
        # Those with nothing to weigh, each with their one blow.
        self._plain = {
            who: known.attacks[0]
            for who, known in self.appraisal.repertoires.items()
            if known.is_plain and start.tactics_of(start.combatants[who]).blows == "single"
        }

    def roll_or_decline(self, question: Roll) -> Rolled | None:
        declined = type(question) is ParryRoll and question.who in self._never_parry
        return None if declined else self.roll(question)

    def choose(self, question: Choice) -> str:
        return self.tactician.counter(self.state, question) if type(question) is CounterChoice else question.options[0]

    def next_target(self, who: int, ability: str, part: int) -> int | None:
        return self.lineup.opponent(self.state, self.state.combatants[who])

    def act(self) -> None:
        """Does what is left of the current turn. It breaks no rule, so the warnings are left out."""
        state = self.state
        turn = state.turns[-1]
        actor = state.combatants.get(turn.who)
        if actor is None or not actor.standing:
            return
        if (move := self._plain.get(turn.who)) and not turn.series:
            target = self.lineup.opponent(state, actor)
            if target is not None:
                resolve_blow(self, self.appraisal.first_swing(state, actor, target, move.index, 1), move.ability, 0)
            return
        for use in self.tactician.turn(turn.who):
            state = self.state
            actor = state.combatants[turn.who]
            ability = actor.sheet.abilities[use.ability]
            if not ability.is_blow:
                carry_out(self, use, use.targets)
            elif state.turns[-1].series:
                deliver(self, plan_swing(state, use), ability)
            else:
                deliver(
                    self, self.appraisal.first_swing(state, actor, use.targets[0], use.ability, use.length), ability
                )
