"""What an ability does to a target whom it reaches (S3)."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.dice.expression import Rolled
from druzhina_core.dice.notation import parse
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import Ruling
from druzhina_core.model.condition import Damage
from druzhina_core.model.sheet import Ability
from druzhina_core.model.terms import Term
from druzhina_core.rules.base.bonds import end_effect
from druzhina_core.rules.base.checks import check_for, record_check
from druzhina_core.rules.base.effects import bearing, effect_of, inflict, is_immune
from druzhina_core.rules.base.health import HALF, deal, give_temporary, heal_or_revive
from druzhina_core.rules.base.modifiers import SUCCESSES, modified
from druzhina_core.rules.base.questions import OutcomeRoll, Yield
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.fight.minions import raise_bodies, summon

RULED: dict[Ruling, ev.Outcome] = {"pass": "success", "fail": "failure", "spare": "critical"}
_NO_RULINGS: Mapping[int, Ruling] = {}


class Amounts(Struct, frozen=True):
    """Rolled once, however many targets there are."""

    healing: Rolled | None
    temporary: Rolled | None


def roll_outcome(
    table: Table, user: Combatant, ability: Ability, text: str, what: Yield, occasion: str, damage_type: str = ""
) -> Rolled:
    return table.roll_amount(OutcomeRoll(parse(text), user.side, ability.name, what, damage_type, occasion, user.id))


def roll_parts(
    table: Table, user: Combatant, ability: Ability, parts: Sequence[Damage], occasion: str
) -> list[tuple[Rolled, str]]:
    return [
        (roll_outcome(table, user, ability, part.dice, "damage", f"{occasion}:{number}", part.type), part.type)
        for number, part in enumerate(parts)
    ]


def roll_help(table: Table, user: Combatant, ability: Ability, occasion: str) -> Amounts:
    return Amounts(
        roll_outcome(table, user, ability, ability.healing, "healing", occasion) if ability.healing else None,
        roll_outcome(table, user, ability, ability.temporary, "temporary", occasion) if ability.temporary else None,
    )


def damage_terms(user: Combatant) -> tuple[Term, ...]:
    """S10: what the user's conditions add to their damage."""
    return modified(0, user, "damage")[1:] if user.effects else ()


def percents_after(outcome: ev.Outcome, ability: Ability) -> tuple[int, ...] | None:
    """S2: what a check leaves of the damage. None when it avoids all of it, as a natural 20 always does."""
    if outcome not in SUCCESSES:
        return ()
    return (HALF,) if outcome == "success" and ability.on_pass == "half" else None


def give_help(table: Table, user: int, target: int, ability: Ability, amounts: Amounts) -> None:
    if amounts.healing:
        heal_or_revive(table, target, amounts.healing, user)
    if amounts.temporary:
        give_temporary(table, target, amounts.temporary)
    for effect in bearing(table.state.combatants[target], ability.cures):
        end_effect(table, target, effect)


def give_condition(table: Table, user: int, target: int, ability: Ability) -> None:
    """One that ends on a check takes the ability's own, if the ability has one."""
    bearer, condition = table.state.combatants[target], ability.condition
    if condition is None or bearer.status not in ("active", "dying"):
        return
    if is_immune(bearer, condition):
        table.emit(ev.EffectIgnored(target, condition.name))
        return
    if ability.held and not _still_holds(table, user, ability):
        return
    effect = replace(effect_of(condition, user), held=True) if ability.held else effect_of(condition, user)
    if ability.skill and condition.lasts == "check":
        effect = replace(effect, skill=ability.skill, difficulty=ability.difficulty)
    inflict(table, target, effect)


def follow_a_hit(table: Table, swing: ev.Swing, ability: Ability, percents: tuple[int, ...], depth: int) -> None:
    """All that a hit does after its damage. A check is asked only if passing it would spare something."""
    user, target = table.state.combatants[swing.attacker], table.state.combatants[swing.target]
    call_minions(table, user, ability, f"hit:{depth}")
    if target.status not in ("active", "dying"):
        return
    give_help(table, user.id, target.id, ability, roll_help(table, user, ability, f"hit:{depth}"))
    outcome: ev.Outcome = "failure"
    at_stake = ability.avoidable or (ability.condition and not is_immune(target, ability.condition))
    if ability.skill and at_stake:
        question = check_for(table.state.rules, target, ability.skill, ability.difficulty, f"hit:{depth}", ability.name)
        outcome = record_check(table, question, table.roll(question))
    if ability.avoidable and (left := percents_after(outcome, ability)) is not None:
        rolls = roll_parts(table, user, ability, ability.avoidable, f"hit:{depth}")
        deal(table, target.id, rolls, percents + left, by=user.id)
    if outcome not in SUCCESSES:
        give_condition(table, user.id, target.id, ability)


def reach(
    table: Table,
    by: int,
    ability: Ability,
    targets: Sequence[int],
    occasion: str,
    rulings: Mapping[int, Ruling] = _NO_RULINGS,
) -> None:
    """S2: the amount is rolled once, each target makes their own check, and nobody reacts."""
    user = table.state.combatants[by]
    if ability.raises and targets:
        raise_bodies(
            table, user, targets, roll_outcome(table, user, ability, ability.raises, "healing", f"raised:{occasion}")
        )
    damage = roll_parts(table, user, ability, ability.parts, occasion)
    amounts = roll_help(table, user, ability, occasion)
    rolling = [who for who in targets if ability.resolve == "check" and who not in rulings]
    questions = {
        who: check_for(
            table.state.rules, table.state.combatants[who], ability.skill, ability.difficulty, occasion, ability.name
        )
        for who in rolling
    }
    rolls = dict(zip(rolling, table.roll_for_each(list(questions.values())), strict=True))
    for who in targets:
        outcome: ev.Outcome = "failure"
        if who in rolls:
            outcome = record_check(table, questions[who], rolls[who])
        elif ability.resolve == "check":
            outcome = RULED[rulings[who]]
            table.emit(
                ev.Checked(
                    who=who,
                    skill=ability.skill,
                    face=0,
                    modifier=0,
                    difficulty=ability.difficulty,
                    outcome=outcome,
                    ruled=True,
                )
            )
        if damage and (percents := percents_after(outcome, ability)) is not None:
            deal(table, who, damage, percents, by=user.id, terms=damage_terms(user))
        if outcome not in SUCCESSES:
            give_help(table, user.id, who, ability, amounts)
            give_condition(table, user.id, who, ability)
    call_minions(table, user, ability, occasion)


def call_minions(table: Table, user: Combatant, ability: Ability, occasion: str) -> None:
    if ability.summon and _still_holds(table, user.id, ability):
        rolled = roll_outcome(table, user, ability, ability.summon.count, "count", occasion)
        summon(table, user, ability, ability.summon, rolled)


def _still_holds(table: Table, user: int, ability: Ability) -> bool:
    """The user may have fallen to it, or to a reaction, before it has reached everyone."""
    holder = table.state.combatants.get(user)
    return not ability.held or holder is None or bool(holder.holding)
