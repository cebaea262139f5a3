"""The names of copies."""

from druzhina_core.model.encounter import Encounter
from druzhina_core.model.limits import with_suffix
from druzhina_core.model.sheet import Sheet, fold


def numbered(state: Encounter, sheet: Sheet, count: int) -> list[tuple[str, int]]:
    """Numbers only go up, so "Orc 3" means one orc for the whole evening."""
    number = state.copies.get(fold(sheet.name), 0)
    taken = {fold(combatant.name) for combatant in state.combatants.values()}
    if count == 1 and number <= 1 and fold(sheet.name) not in taken:
        return [(sheet.name, 1)]
    names: list[tuple[str, int]] = []
    while len(names) < count:
        number += 1
        if fold(name := with_suffix(sheet.name, f" {number}")) not in taken:
            names.append((name, number))
    return names
