"""Correcting past damage or healing (A13)."""

from msgspec.structs import replace

from druzhina_core.model import events as ev
from druzhina_core.model.combatant import FALLEN
from druzhina_core.model.commands import Correct
from druzhina_core.model.figure import Nudge
from druzhina_core.model.numbers import MAX_AMOUNT
from druzhina_core.rules.base.health import ask_amount, settle_status, wounds_are_fatal
from druzhina_core.rules.base.questions import AmountPrompt
from druzhina_core.rules.base.table import Table


def correct(table: Table, command: Correct) -> None:
    """The difference is what the new figure would have left by now, so a smaller overkill brings nobody back."""
    figure, course = command.figure, command.course
    before = table.state.get(figure.who)
    amount = max(0, ask_amount(table, AmountPrompt("correction", (figure.who,))).value)
    wrong = Nudge("healing" if figure.healing else "damage", figure.amount, figure.by)
    old, new, more = course, course, []
    for was, right in ((wrong, replace(wrong, amount=amount)), *zip(course.later, course.later, strict=True)):
        if extra := new.distance(new.after(right)) - old.distance(old.after(was)):
            more.append(replace(right, amount=extra))
        old, new = old.after(was), new.after(right)
    health = min(max(0, before.health + new.health - old.health), before.sheet.max_health)
    table.emit(
        ev.Corrected(
            who=before.id,
            figure=figure,
            amount=amount,
            more=tuple(more),
            health=health,
            temporary=min(max(0, before.temporary + new.temporary - old.temporary), MAX_AMOUNT),
        )
    )
    if (
        before.status in FALLEN
        and before.health == 0 < health
        and not wounds_are_fatal(before.wounds, table.state.rules)
    ):
        table.emit(ev.StatusChanged(before.id, "active"))
    else:
        settle_status(table, before)
    fallen = table.state.combatants[before.id].status in FALLEN
    if command.duel is not None and fallen != (before.status in FALLEN):
        _amend_duel(table, command.duel, before.id, fallen)


def _amend_duel(table: Table, index: int, who: int, fallen: bool) -> None:
    for duel in table.state.duels[index : index + 1]:
        if duel.ending and who in duel.fighters:
            table.emit(ev.DuelAmended(index, (*(one for one in duel.fallen if one != who), *[who] * fallen)))
