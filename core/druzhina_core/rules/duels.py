"""Duels inside a battle (M11)."""

from druzhina_core.model.commands import Command, EndDuel, StartDuel
from druzhina_core.rules.table import Table


def start_duel(table: Table, command: StartDuel) -> Command | None:
    raise NotImplementedError


def end_duel(table: Table, command: EndDuel) -> Command | None:
    raise NotImplementedError
