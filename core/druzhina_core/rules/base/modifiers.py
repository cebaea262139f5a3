"""What effects and wounds do to a roll, and how a d20 is read."""

from functools import cache
from typing import Literal

from druzhina_core.dice.expression import Expression, Rolled
from druzhina_core.dice.notation import die, parse
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant, Wound
from druzhina_core.model.condition import Advantage
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.terms import Term

D20 = die(20)
SUCCESSES = ("success", "critical")
LEVEL: frozenset[Advantage] = frozenset()


def outcome_of(face: int, bonus: int, needed: int) -> ev.Outcome:
    if face == 20:
        return "critical"
    if face == 1:
        return "fumble"
    return "success" if face + bonus >= needed else "failure"


def lowest_success(bonus: int, needed: int) -> int:
    return next(face for face in range(1, 21) if outcome_of(face, bonus, needed) in SUCCESSES)


def modified(
    base: int, bearer: Combatant, what: Literal["attack", "defence", "parry", "check", "damage", "pool"]
) -> tuple[Term, ...]:
    terms = _unmodified(base)
    for effect in bearer.effects:
        if value := getattr(effect, what):
            terms += (Term("lost_balance" if effect.lost_balance else "effect", value, effect.name),)
    return terms


def roll_bonus(
    base: int, roller: Combatant, what: Literal["attack", "parry", "check"], rules: HouseRules
) -> tuple[Term, ...]:
    """What is added to a d20."""
    terms = modified(base, roller, what) if roller.effects else _unmodified(base)
    return terms + wound_terms(roller.wounds, rules.wound_roll_penalty) if rules.wound_roll_penalty else terms


def wound_terms(wounds: tuple[Wound, ...], points: int) -> tuple[Term, ...]:
    """M12, M14: −1 for every so many points of wounds. At 0 points the rule is off."""
    penalty = sum(wound.severity for wound in wounds) // points if points else 0
    return (Term("wounds", -penalty),) if penalty else ()


@cache
def _unmodified(base: int) -> tuple[Term, ...]:
    return (Term("base", base),)


def defence_of(combatant: Combatant) -> tuple[Term, ...]:
    return modified(combatant.sheet.defence, combatant, "defence")


def one_off(rolled: Rolled) -> tuple[Term, ...]:
    """A11: the log shows it as a term of its own."""
    return (Term("one_off", rolled.one_off),) if rolled.one_off else ()


def advantages_of(roller: Combatant, target: Combatant | None = None) -> frozenset[Advantage]:
    """S10: from the roller's conditions, and for an attack from the target's too."""
    if not roller.effects and not (target and target.effects):
        return LEVEL
    advantages = [effect.rolls for effect in roller.effects] + [
        effect.against for effect in (target.effects if target else ())
    ]
    return frozenset(filter(None, advantages))


def with_advantages(advantages: frozenset[Advantage], sides: int = 20) -> Expression:
    """A12: two dice, keeping the better or the worse. Advantage and disadvantage cancel, however many of each."""
    if len(advantages) != 1:
        return D20 if sides == 20 else die(sides)
    return parse(f"2d{sides}{'kh' if 'advantage' in advantages else 'kl'}1")
