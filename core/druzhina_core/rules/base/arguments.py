"""Checks of what commands carry, shared by many rules."""

from druzhina_core.model.combatant import Combatant
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.table import Table


def named(name: str) -> str:
    """A name is one line, however it was pasted."""
    if not name.strip():
        raise Refusal(Reason.NAME_NEEDED)
    return " ".join(name.split())


def selected(table: Table, who: tuple[int, ...]) -> list[Combatant]:
    if not who:
        raise Refusal(Reason.NOBODY_SELECTED)
    return [table.state.get(one) for one in dict.fromkeys(who)]
