"""The seat that a rule speaks to. The GM, the app's dice and tests all answer through it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence

from druzhina_core.dice.expression import Rolled
from druzhina_core.model.apply import apply
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.events import Breach, Event, Overruled
from druzhina_core.model.party import EMPTY_SHELF, Shelf
from druzhina_core.rules.base.questions import Caution, Choice, ParryRoll, Prompt, Roll, TargetChoice


def timed_by(bearer: Combatant) -> set[int]:
    """Those at whose turn the bearer's effects may act or tick."""
    return {bearer.id, *[effect.duration.anchor for effect in bearer.effects if effect.duration]}


class Table(ABC):
    def __init__(self, state: Encounter, shelf: Shelf = EMPTY_SHELF) -> None:
        self.state = state
        self.shelf = shelf
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        self.state = apply(self.state, event)
        self.events.append(event)

    def emit_if_new(self, event: Event) -> None:
        """An edit that changes nothing is no step."""
        if apply(self.state, event) != self.state:
            self.emit(event)

    @property
    def affected(self) -> Collection[int]:
        """Those at whose turn an effect may act or tick. A forecast keeps this and `anchored_to` in an index."""
        return {who for bearer in self.state.combatants.values() if bearer.effects for who in timed_by(bearer)}

    def anchored_to(self, anchor: int) -> Collection[Combatant]:
        """Everyone with an effect that counts this combatant's turns, and perhaps others."""
        return self.state.combatants.values()

    def warn(self, breach: Breach, who: int) -> None:
        """Returns only if the GM rules that it happens anyway."""
        self.choose(Caution(("anyway",), breach, who))
        self.emit(Overruled(breach, who))

    def warn_or_skip(self, breach: Breach, who: int) -> bool:
        """For a part of a command, which the GM may leave out instead."""
        anyway = self.choose(Caution(("skip", "anyway"), breach, who)) == "anyway"
        if anyway:
            self.emit(Overruled(breach, who))
        return anyway

    def next_target(self, who: int, ability: str, part: int) -> int | None:
        """For a routine whose targets have all fallen."""
        state, side = self.state, self.state.combatants[who].side
        foes = [str(one.id) for one in state.in_order() if one.standing and state.at_odds(side, one.side)]
        chosen = self.choose(TargetChoice((*foes, "stop"), ability, part, who)) if foes else "stop"
        return None if chosen == "stop" else int(chosen)

    @abstractmethod
    def roll(self, question: Roll) -> Rolled: ...

    def roll_or_decline(self, question: Roll) -> Rolled | None:
        return self.roll(question)

    def instead_of_parry(self, question: ParryRoll) -> int | None:
        """The ability on which the defender spends the reaction, if they do."""
        return None

    def roll_together(self, questions: Sequence[Roll]) -> list[Rolled]:
        """Rolls that are collected in one pass, in any order."""
        return list(map(self.roll, questions))

    def roll_for_each(self, questions: Sequence[Roll]) -> list[Rolled]:
        """The same, but a lone roll is asked by itself, and there is no pause where the app rolls every one."""
        return list(map(self.roll, questions))

    def roll_amount(self, question: Roll) -> Rolled:
        """A plain number is not asked for."""
        return self.roll(question) if question.dice.sides else question.dice.rolled(())

    @abstractmethod
    def choose(self, question: Choice) -> str: ...

    @abstractmethod
    def ask(self, question: Prompt) -> str: ...
