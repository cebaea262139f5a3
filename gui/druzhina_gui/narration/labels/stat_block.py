"""A sheet as a stat block, for the screen and for paper."""

from collections.abc import Container
from typing import NamedTuple

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.sheet import Sheet
from druzhina_core.model.sheet_fields import NUMBER_FIELDS, SHEET_FIELDS
from druzhina_core.model.terms import total
from druzhina_core.rules.base.modifiers import defence_of
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import ability_line, word_defences, word_skills
from druzhina_gui.narration.pieces import Line

# Beside a block in an encounter stand the tables of the fight and the battle, which have these.
IN_COLUMNS = ("initiative", "max_stamina", "skill", "armour")


class Stats(NamedTuple):
    """Health, level and XP are not among the numbers: wherever a block stands, they have places of their own."""

    numbers: dict[str, tuple[str, str]]  # A name and a value, by the field.
    skills: str
    defences: str
    abilities: list[Line]


def stats_of(sheet: Sheet, rules: HouseRules, user: Combatant | None = None, without: Container[str] = ()) -> Stats:
    """With a user, the defence and the uses that they have now."""
    values = {key: getattr(sheet, key) for key in NUMBER_FIELDS if key not in ("max_health", "xp_value")}
    values["defence"] = total(defence_of(user)) if user else sheet.defence
    values["parry"] = sheet.parry if sheet.trained else None
    unused = switched_off(rules)
    numbers = {
        key: (
            terms.stamina(rules) if key == "max_stamina" else terms.field_name(key),
            terms.signed(value) if SHEET_FIELDS[key].kind == "signed" else terms.number(value),
        )
        for key, value in values.items()
        if value is not None and key not in unused and key not in without
    }
    abilities = [ability_line(ability, rules, user) for ability in sheet.abilities]
    return Stats(numbers, word_skills(sheet), word_defences(sheet), abilities)


def switched_off(rules: HouseRules) -> set[str]:
    return {key for key, field in SHEET_FIELDS.items() if field.rule and not getattr(rules, field.rule)}


def word_level(sheet: Sheet) -> str:
    return f"{tr('Lvl')} {terms.level(sheet.level)}"
