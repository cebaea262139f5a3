"""Correcting past damage or healing (A13)."""

from druzhina_core.model import events as ev
from druzhina_core.model.combatant import FALLEN
from druzhina_core.model.commands import Correct
from druzhina_core.model.numbers import MAX_AMOUNT
from druzhina_core.rules.health import ask_amount, settle_status, wounds_are_fatal
from druzhina_core.rules.questions import AmountPrompt
from druzhina_core.rules.table import Table


def correct(table: Table, command: Correct) -> None:
    """Only the difference that reached health counts, so a smaller overkill brings nobody back."""
    figure = command.figure
    before = table.state.get(figure.who)
    amount = max(0, ask_amount(table, AmountPrompt("correction", (figure.who,))).value)
    (old_health, old_shield), (new_health, new_shield) = figure.split(figure.amount), figure.split(amount)
    gain = new_health - old_health if figure.healing else old_health - new_health
    health = min(max(0, before.health + gain), before.sheet.max_health)
    temporary = min(max(0, before.temporary + old_shield - new_shield), MAX_AMOUNT)
    table.emit(ev.Corrected(who=before.id, figure=figure, amount=amount, health=health, temporary=temporary))
    undone = not figure.healing and before.status in FALLEN and before.health == 0 < health
    if undone and not wounds_are_fatal(before.wounds, table.state.rules):
        table.emit(ev.StatusChanged(before.id, "active"))
    else:
        settle_status(table, before)
