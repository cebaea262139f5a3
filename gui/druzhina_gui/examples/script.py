"""Plays an example the way a GM would: commands, then answers."""

from typing import Any

from druzhina_core.model import commands as cmd
from druzhina_core.model.sheet import Sheet
from druzhina_core.play.attempt import Review
from druzhina_core.play.session import Session
from druzhina_core.rules.base.questions import Choice

HEROES, FOES = 1, 2


class Script:
    def __init__(self, session: Session) -> None:
        self.session = session
        # The script types every die, so that an example is the same for everyone.
        self.do(cmd.EditSide(FOES, {"ask_rolls": True}))

    def finish(self) -> None:
        self.do(cmd.EditSide(FOES, {"ask_rolls": False}))

    def do(self, command: cmd.Command, *answers: int | str) -> None:
        self.session.do(command)
        self.answer(*answers)

    def answer(self, *answers: int | str) -> None:
        for answer in answers:
            if isinstance(self.session.question, Choice):
                self.session.choose(str(answer))
            else:
                self.session.enter(str(answer))

    def add(self, sheet: Sheet, side: int, count: int = 1, **options: Any) -> list[int]:
        self.do(cmd.Add(sheet, side, count, **options))
        return list(self.session.state.combatants)[-count:]

    def heroes(self, *sheets: Sheet) -> list[int]:
        return [self.add(sheet, HEROES)[0] for sheet in sheets]

    def describe(self, notes: str) -> None:
        self.do(cmd.Describe(self.session.state.title, notes))

    def edit(self, who: int, **changes: object) -> None:
        self.do(cmd.Edit((who,), changes))

    def attack(self, target: int, *answers: int | str) -> None:
        """The current actor attacks, and the turn passes."""
        self.strike(target, *answers)
        self.next()

    def strike(self, target: int, *answers: int | str, length: int = 1) -> None:
        self.do(cmd.Use(self.session.state.actor or 0, 0, (target,), length), *answers)

    def use(self, ability: int, targets: list[int], *answers: int | str) -> None:
        self.do(cmd.Use(self.session.state.actor or 0, ability, tuple(targets)), *answers)
        if isinstance(self.session.question, Review):
            self.answer("apply")

    def guards(self, ward: int, role: str, *names: str) -> list[int]:
        self.do(cmd.AddBodyguards(ward, names, role))
        return [guard.id for guard in self.session.state.combatants[ward].bodyguards][-len(names) :]

    def next(self) -> None:
        self.do(cmd.NextTurn())
