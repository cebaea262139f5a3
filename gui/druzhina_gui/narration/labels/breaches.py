"""Whom a warning is about."""

from druzhina_core.model.encounter import Encounter
from druzhina_core.model.events import Breach
from druzhina_core.rules.battle.mass_battle import awaited
from druzhina_gui.narration.labels.few_names import few_names


def all_concerned(breach: Breach, state: Encounter) -> str:
    """Some warnings are given once for several characters, and record only the first. Empty for the others."""
    if breach == "dying_unsettled":
        return few_names([one.name for one in state.combatants.values() if one.status == "dying"])
    return few_names([one.name for one in awaited(state)]) if breach == "has_not_rolled" else ""
