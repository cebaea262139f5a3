"""Groups the copies of one creature under one name, such as "Orc ×3 (1–3)"."""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence

from msgspec.structs import replace

from druzhina_core.model.combatant import Combatant
from druzhina_gui.narration.labels.few_names import few_names
from druzhina_gui.narration.pieces import Line, line, muted

_NUMBERED = re.compile(r"(.+) ([0-9]{1,9})", re.DOTALL)
_MOST_RUNS = 4


def _stem_and_number(name: str) -> tuple[str, int | None]:
    found = _NUMBERED.fullmatch(name)
    return (found[1], int(found[2])) if found else (name, None)


def stem_of(name: str) -> str:
    """Without the number of the copy."""
    return _stem_and_number(name)[0]


def pattern(one: Combatant) -> Hashable:
    """The sheet, apart from what each copy rolls for itself."""
    return replace(one.sheet, max_health=1) if one.sheet.health_dice else one.sheet


def units(everyone: Iterable[Combatant]) -> list[list[Combatant]]:
    """Each group, and each who is in none."""
    found: dict[object, list[Combatant]] = {}
    for one in everyone:
        found.setdefault(one.unit, []).append(one)
    return list(found.values())


def alike(everyone: Iterable[Combatant], likeness: Callable[[Combatant], Hashable]) -> list[list[Combatant]]:
    """Those of one group, or whose names differ only in a number, and who have the same `likeness`."""
    groups: dict[Hashable, list[Combatant]] = {}
    for one in everyone:
        groups.setdefault((one.unit if one.group else stem_of(one.name), likeness(one)), []).append(one)
    return list(groups.values())


def group_name(group: Sequence[Combatant], *, numbers: bool = True) -> Line:
    """With the copies' numbers, while they are few enough to read."""
    if len(group) == 1:
        return line(group[0].name)
    known = sorted(number for one in group if (number := _stem_and_number(one.name)[1]) is not None)
    runs: list[list[int]] = []
    for number in known:
        if runs and runs[-1][1] == number - 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    listed = ", ".join(str(first) if first == last else f"{first}–{last}" for first, last in runs)
    shown = numbers and len(known) == len(group) and len(runs) <= _MOST_RUNS
    if numbers and not known and len({one.name for one in group}) > 1:  # A group's members may have names of their own.
        listed, shown = few_names([one.name for one in group]), True
    return line(f"{group[0].group or stem_of(group[0].name)} ×{len(group)}", muted(f" ({listed})") if shown else "")
