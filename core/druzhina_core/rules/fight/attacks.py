"""One blow, from the warnings before it to the counterattack after it (A1 to A7)."""

from functools import cache

from msgspec.structs import replace

from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant, Effect
from druzhina_core.model.commands import Use
from druzhina_core.model.encounter import Encounter, Series
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.resources import STAMINA, with_amount
from druzhina_core.model.sheet import Ability
from druzhina_core.model.terms import Term, total
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.costs import pay
from druzhina_core.rules.base.effects import inflict
from druzhina_core.rules.base.health import deal
from druzhina_core.rules.base.modifiers import (
    D20,
    LEVEL,
    SUCCESSES,
    advantages_of,
    defence_of,
    one_off,
    outcome_of,
    roll_bonus,
    with_advantages,
)
from druzhina_core.rules.base.questions import AttackRoll, CriticalChoice, DamageRoll, ParryRoll, TextPrompt
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.fight import reactions
from druzhina_core.rules.fight.criticals import fumble
from druzhina_core.rules.fight.deeds import intervene
from druzhina_core.rules.fight.initiative import bring_in
from druzhina_core.rules.fight.opponents import Lineup
from druzhina_core.rules.fight.outcomes import damage_terms, follow_a_hit, reach
from druzhina_core.rules.fight.turn_order import require_fight

LONGEST_SERIES = 3
DOUBLE_DAMAGE_PERCENT = 50
CRITICAL_PERCENT = 150


def strike(table: Table, command: Use) -> Use | None:
    """Returns the blow that comes next, if one does. Once its target is down, a series turns to another."""
    state = table.state
    require_fight(state)
    attacker, target = state.get(command.user), state.get(command.target)
    if attacker.id == target.id:
        raise Refusal(Reason.SELF_ATTACK)
    if state.is_outsider(attacker):  # T6: an outsider's attack waits for their turn.
        bring_in(table, [attacker.id])
        return command if table.state.actor == attacker.id else None
    if not state.turns:
        raise Refusal(Reason.NOBODY_CAN_ACT)

    swing = plan_swing(state, command)
    weapon = attacker.sheet.abilities[command.ability]
    _warn_of_breaches(table, swing, weapon)
    deliver(table, swing, weapon, command.allow_reaction)

    after = table.state
    goes_on = not swing.free and after.turns[-1].series[attacker.id].goes_on and after.combatants[attacker.id].standing
    if state.is_outsider(target):
        draw_in(table, after.combatants[target.id])
    if not goes_on:
        return None
    stands = after.combatants[target.id].status == "active"
    aim = target.id if stands else Lineup().opponent(after, after.combatants[attacker.id])
    return None if aim is None else replace(command, targets=(aim,), length=swing.length, allow_reaction=False)


def deliver(table: Table, swing: ev.Swing, weapon: Ability, allow_reaction: bool = False) -> None:
    """The blow itself, once it is known to be allowed."""
    if swing.blow > 1:
        pay(table, swing.attacker, later_blow(swing.blow, table.state.rules))
    resolve_blow(table, swing, weapon, 0, allow_reaction)


def series_of(state: Encounter, who: int) -> Series | None:
    return state.turns[-1].series.get(who) if state.turns else None


def plan_swing(state: Encounter, command: Use) -> ev.Swing:
    attacker = state.combatants[command.user]
    series, weapon = series_of(state, attacker.id), attacker.sheet.abilities[command.ability]
    if weapon.free:
        blow = length = 1
    elif series and series.goes_on:
        blow, length = series.done + 1, series.length
    else:
        blow, length = 1, command.length if state.rules.series_and_reactions else 1
    return swing_of(state, attacker, state.combatants[command.target], weapon, blow=blow, length=length)


def swing_of(
    state: Encounter,
    attacker: Combatant,
    target: Combatant,
    weapon: Ability,
    *,
    blow: int = 1,
    length: int = 1,
    counter: bool = False,
) -> ev.Swing:
    stealthy = not counter and state.actor == attacker.id and state.turns[-1].stealthy
    bonus, defence = roll_bonus(weapon.bonus, attacker, "attack", state.rules), defence_of(target)
    if stealthy and state.rules.stealth_bonus:
        bonus += (Term("stealth", state.rules.stealth_bonus),)
    if blow > 1:
        defence += (Term("series", blow - 1),)
    return ev.Swing(
        attacker=attacker.id,
        target=target.id,
        weapon=weapon.name,
        bonus=bonus,
        defence=defence,
        blow=blow,
        length=length,
        counter=counter,
        stealthy=stealthy,
        ranged=weapon.ranged,
        free=weapon.free,
        advantages=advantages_of(attacker, target) if attacker.effects or target.effects else LEVEL,
    )


def _warn_of_breaches(table: Table, swing: ev.Swing, weapon: Ability) -> None:
    """A ruling covers the rest of its series."""
    if swing.blow == 1:
        warn_of_the_turn(table, swing.attacker, swing.length, weapon)
    if table.state.combatants[swing.target].status not in ("active", "dying"):
        table.warn("target_is_out", swing.target)


def warn_of_the_turn(table: Table, who: int, length: int, ability: Ability) -> None:
    """S7: any ability takes the turn's attack, unless it is free."""
    state = table.state
    earlier = None if ability.free else series_of(state, who)
    if ability.when == "between":
        intervene(table, state.combatants[who])
    elif state.combatants[who].status != "active":
        table.warn("attacker_is_out", who)
    elif state.actor != who and ability.when == "turn":
        table.warn("out_of_turn", who)
    if length > LONGEST_SERIES or (earlier and earlier.done >= LONGEST_SERIES):
        table.warn("fourth_attack", who)
    elif earlier:
        table.warn("extra_attack", who)


def later_blow(blow: int, rules: HouseRules) -> Ability:
    """A5: any blow after the first is paid for as this, beside its weapon."""
    return _costing(rules.second_blow_cost if blow == 2 else rules.third_blow_cost)


@cache
def _costing(stamina: int) -> Ability:
    return Ability(costs=with_amount((), STAMINA, stamina))


def resolve_blow(
    table: Table, swing: ev.Swing, weapon: Ability, depth: int, allow_reaction: bool = False, *, paid: bool = False
) -> None:
    attacker, advantages = table.state.combatants[swing.attacker], swing.advantages
    if attacker.dropped and weapon.name in attacker.dropped:
        table.warn("weapon_dropped", attacker.id)
    if weapon.has_cost and not paid:
        pay(table, attacker.id, weapon)
    dice = with_advantages(advantages) if advantages else D20
    die = table.roll(AttackRoll(dice, attacker.side, swing, depth, advantages=advantages))
    if die.one_off:
        swing = replace(swing, bonus=swing.bonus + one_off(die))
    outcome = outcome_of(die.total, total(swing.bonus), total(swing.defence))
    rolled = ev.AttackRolled(swing, die.total, outcome, 0 if die.dice == D20.text else die.dropped)
    table.emit(rolled)

    if outcome not in SUCCESSES:
        if outcome == "fumble":
            fumble(table, attacker.id, f"attack:{depth}", weapon=weapon.name, in_series=swing.length > 1)
        if swing.length > 1:
            _break_series(table, swing)
        counter = reactions.counter_weapon(table, swing, depth, allow_reaction)
        if counter is not None:
            _counterattack(table, swing, counter, depth + 1)
    elif (parry := reactions.parry_offered(table, rolled, depth, allow_reaction)) is None or not (
        _is_turned(table, rolled, parry) if parry.instead else reactions.parries(table, parry)
    ):
        _deal_damage(table, rolled, weapon, depth)
    elif swing.length > 1 and table.state.rules.parry_breaks_series:
        _break_series(table, swing)


def _is_turned(table: Table, hit: ev.AttackRolled, question: ParryRoll) -> bool:
    """By a parry, or by an ability that the defender uses in its place (S14)."""
    index, depth = table.instead_of_parry(question), question.depth
    if index is None:
        return reactions.parries(table, question)
    swing, defender = hit.swing, table.state.combatants[question.who]
    ability = defender.sheet.abilities[index]
    if ability.is_rolled:
        _counterattack(table, swing, index, depth + 1)
    else:
        targets = (swing.attacker if ability.is_harmful else defender.id,)
        pay(table, defender.id, ability)
        table.emit(ev.AbilityUsed(defender.id, ability.name, targets, True))
        reach(table, defender.id, ability, targets, f"reaction:{depth}")
    defence = defence_of(table.state.combatants[defender.id]) + tuple(
        one for one in swing.defence if one.source == "series"
    )
    deflected = outcome_of(hit.face, total(swing.bonus), total(defence)) not in SUCCESSES
    if deflected:
        table.emit(ev.Deflected(defender.id, defence))
    return deflected


def _break_series(table: Table, swing: ev.Swing) -> None:
    table.emit(ev.SeriesBroken(swing.attacker))
    if table.state.combatants[swing.attacker].reaction != "lost":
        table.emit(ev.ReactionChanged(swing.attacker, "lost"))


def _counterattack(table: Table, missed: ev.Swing, index: int, depth: int) -> None:
    defender, attacker = table.state.combatants[missed.target], table.state.combatants[missed.attacker]
    weapon = defender.sheet.abilities[index]
    resolve_blow(table, swing_of(table.state, defender, attacker, weapon, counter=True), weapon, depth)


def _deal_damage(table: Table, hit: ev.AttackRolled, weapon: Ability, depth: int) -> None:
    swing = hit.swing
    percents = series_percents(swing.length, table.state.rules) if swing.length > 1 else ()
    if hit.outcome == "critical":
        if table.choose(CriticalChoice(("damage", "effect"), depth, swing.attacker)) == "damage":
            percents = (CRITICAL_PERCENT, *percents)
        else:
            inflict(table, swing.target, Effect(table.ask(TextPrompt("critical_effect", str(depth)))))
    attacker, rolls = table.state.combatants[swing.attacker], []
    for number, dice, kind in weapon.damage_dice:
        question = DamageRoll(dice, attacker.side, swing, depth, percents, number, kind)
        rolls.append((table.roll(question) if dice.sides else dice.rolled(()), kind))
    if rolls:
        terms = damage_terms(attacker) if attacker.effects else ()
        deal(table, swing.target, rolls, percents, by=attacker.id, terms=terms)
    if weapon.does_more_than_damage:
        follow_a_hit(table, swing, weapon, percents, depth)


def series_percents(length: int, rules: HouseRules) -> tuple[int, ...]:
    if length == 1:
        return ()
    return (DOUBLE_DAMAGE_PERCENT if length == 2 else rules.triple_damage_percent,)


def draw_in(table: Table, outsider: Combatant) -> None:
    """T6: the attack has resolved, so the outsider joins; one who fell to it needs no initiative."""
    if outsider.status in ("active", "dying"):
        bring_in(table, [outsider.id])
    else:
        table.emit(ev.Joined(outsider.id))
