"""Skill checks (A9, S9)."""

from druzhina_core.dice.expression import Rolled
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.sheet import Sheet, fold
from druzhina_core.rules.base.modifiers import advantages_of, one_off, outcome_of, roll_bonus, with_advantages
from druzhina_core.rules.base.questions import CheckRoll
from druzhina_core.rules.base.table import Table


def skill_of(sheet: Sheet, skill: str) -> int:
    """S9: a skill that the sheet lacks is +0."""
    return next((one.modifier for one in sheet.skills if fold(one.name) == fold(skill)), 0)


def check_for(
    rules: HouseRules,
    tested: Combatant,
    skill: str,
    difficulty: int,
    occasion: str = "",
    against: str = "",
    *,
    modifier: int = 0,
) -> CheckRoll:
    bonus = roll_bonus(skill_of(tested.sheet, skill) + modifier, tested, "check", rules)
    advantages = advantages_of(tested)
    dice = with_advantages(advantages)
    return CheckRoll(dice, tested.side, tested.id, skill, bonus, difficulty, occasion, against, advantages=advantages)


def checked_with(question: CheckRoll, rolled: Rolled, effect: int = 0) -> ev.Checked:
    return ev.Checked(
        who=question.who,
        skill=question.skill,
        face=rolled.total,
        modifier=question.bonus[0].value,
        difficulty=question.difficulty,
        outcome=outcome_of(rolled.total, question.modifier + rolled.one_off, question.difficulty),
        terms=question.bonus[1:] + one_off(rolled),
        dropped=rolled.dropped,
        effect=effect,
    )


def record_check(table: Table, question: CheckRoll, rolled: Rolled, effect: int = 0) -> ev.Outcome:
    checked = checked_with(question, rolled, effect)
    table.emit(checked)
    return checked.outcome
