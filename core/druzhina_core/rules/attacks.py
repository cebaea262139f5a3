"""One blow, from the warnings before it to the counterattack after it (A1 to A7)."""

from msgspec.structs import replace

from druzhina_core.dice.notation import parse
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant, Effect
from druzhina_core.model.commands import Strike
from druzhina_core.model.encounter import Encounter, Series
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.sheet import Attack
from druzhina_core.model.terms import Term, total
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules import reactions
from druzhina_core.rules.criticals import D20, SUCCESSES, fumble, outcome_of
from druzhina_core.rules.effects import defence_of, inflict, modified
from druzhina_core.rules.health import hurt
from druzhina_core.rules.initiative import bring_in
from druzhina_core.rules.questions import AttackRoll, CriticalChoice, DamageRoll, TextPrompt
from druzhina_core.rules.table import Table
from druzhina_core.rules.turn_order import require_fight

LONGEST_SERIES = 3
DOUBLE_DAMAGE_PERCENT = 50
CRITICAL_PERCENT = 150


def strike(table: Table, command: Strike) -> Strike | None:
    """Returns the blow that comes next, if one does."""
    state = table.state
    require_fight(state)
    attacker, target = state.get(command.attacker), state.get(command.target)
    if attacker.id == target.id:
        raise Refusal(Reason.SELF_ATTACK)
    if not 0 <= command.weapon < len(attacker.sheet.attacks):
        raise Refusal(Reason.NO_ATTACK, name=attacker.name)
    if attacker.reserve:  # T6: an outsider's attack waits for their turn.
        bring_in(table, [attacker.id])
        return command if table.state.actor == attacker.id else None
    if not state.turns:
        raise Refusal(Reason.NOBODY_CAN_ACT)

    swing = plan_swing(state, command)
    _warn_of_breaches(table, swing)
    deliver(table, swing, attacker.sheet.attacks[command.weapon], command.allow_reaction)

    after = table.state
    goes_on = after.turns[-1].series[attacker.id].goes_on and after.combatants[attacker.id].standing
    if target.reserve:
        _draw_in(table, after.combatants[target.id])
    if goes_on and after.combatants[target.id].status == "active":
        return replace(command, length=swing.length, allow_reaction=False)
    return None


def deliver(table: Table, swing: ev.Swing, weapon: Attack, allow_reaction: bool = False) -> None:
    """The blow itself, once it is known to be allowed."""
    if swing.blow > 1:
        _pay_stamina(table, swing)
    _resolve(table, swing, weapon, 0, allow_reaction)


def series_of(state: Encounter, who: int) -> Series | None:
    return state.turns[-1].series.get(who) if state.turns else None


def plan_swing(state: Encounter, command: Strike) -> ev.Swing:
    attacker = state.combatants[command.attacker]
    series = series_of(state, attacker.id)
    if series and series.goes_on:
        blow, length = series.done + 1, series.length
    else:
        blow, length = 1, command.length if state.rules.series_and_reactions else 1
    stealthy = state.actor == attacker.id and state.turns[-1].stealthy
    target, weapon = state.combatants[command.target], attacker.sheet.attacks[command.weapon]
    bonus, defence = modified(weapon.bonus, attacker, "attack"), defence_of(target)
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
        stealthy=stealthy,
    )


def _warn_of_breaches(table: Table, swing: ev.Swing) -> None:
    """A ruling covers the rest of its series."""
    state = table.state
    if swing.blow == 1:
        earlier = series_of(state, swing.attacker)
        if state.combatants[swing.attacker].status != "active":
            table.warn("attacker_is_out", swing.attacker)
        elif state.actor != swing.attacker:
            table.warn("out_of_turn", swing.attacker)
        if swing.length > LONGEST_SERIES or (earlier and earlier.done >= LONGEST_SERIES):
            table.warn("fourth_attack", swing.attacker)
        elif earlier:
            table.warn("extra_attack", swing.attacker)
    if state.combatants[swing.target].status not in ("active", "dying"):
        table.warn("target_is_out", swing.target)


def stamina_cost(blow: int, rules: HouseRules) -> int:
    """A5, for any blow after the first."""
    return rules.second_blow_cost if blow == 2 else rules.third_blow_cost


def _pay_stamina(table: Table, swing: ev.Swing) -> None:
    attacker = table.state.combatants[swing.attacker]
    if attacker.sheet.max_stamina is None:
        return
    cost = stamina_cost(swing.blow, table.state.rules)
    if cost > attacker.stamina:
        table.warn("no_stamina", attacker.id)
    if cost:
        table.emit(ev.StaminaSpent(attacker.id, cost, max(0, attacker.stamina - cost)))


def _resolve(table: Table, swing: ev.Swing, weapon: Attack, depth: int, allow_reaction: bool) -> None:
    attacker = table.state.combatants[swing.attacker]
    if weapon.name in attacker.dropped:
        table.warn("weapon_dropped", attacker.id)
    face = table.roll(AttackRoll(D20, attacker.side, swing, depth)).total
    rolled = ev.AttackRolled(swing, face, outcome_of(face, total(swing.bonus), total(swing.defence)))
    table.emit(rolled)

    if rolled.outcome not in SUCCESSES:
        if rolled.outcome == "fumble":
            fumble(table, attacker.id, f"attack:{depth}", weapon=weapon.name, in_series=swing.length > 1)
        if swing.length > 1:
            _break_series(table, swing)
        counter = reactions.counter_weapon(table, swing, depth, allow_reaction)
        if counter is not None:
            _counterattack(table, swing, counter, depth + 1)
    elif not reactions.parries(table, rolled, depth, allow_reaction):
        _deal_damage(table, rolled, weapon, depth)
    elif swing.length > 1 and table.state.rules.parry_breaks_series:
        _break_series(table, swing)


def _break_series(table: Table, swing: ev.Swing) -> None:
    table.emit(ev.SeriesBroken(swing.attacker))
    if table.state.combatants[swing.attacker].reaction != "lost":
        table.emit(ev.ReactionChanged(swing.attacker, "lost"))


def _counterattack(table: Table, missed: ev.Swing, index: int, depth: int) -> None:
    defender, attacker = table.state.combatants[missed.target], table.state.combatants[missed.attacker]
    weapon = defender.sheet.attacks[index]
    bonus = modified(weapon.bonus, defender, "attack")
    swing = ev.Swing(
        attacker=defender.id,
        target=attacker.id,
        weapon=weapon.name,
        bonus=bonus,
        defence=defence_of(attacker),
        counter=True,
    )
    _resolve(table, swing, weapon, depth, False)


def _deal_damage(table: Table, hit: ev.AttackRolled, weapon: Attack, depth: int) -> None:
    swing = hit.swing
    percents = series_percents(swing.length, table.state.rules)
    if hit.outcome == "critical":
        if table.choose(CriticalChoice(("damage", "effect"), depth)) == "damage":
            percents = (CRITICAL_PERCENT, *percents)
        else:
            inflict(table, swing.target, Effect(table.ask(TextPrompt("critical_effect", str(depth)))))
    dice = parse(weapon.damage)
    side = table.state.combatants[swing.attacker].side
    rolled = table.roll(DamageRoll(dice, side, swing, depth, percents)) if dice.sides else dice.rolled(())
    hurt(table, swing.target, scaled(rolled.total, percents), by=swing.attacker, roll=rolled, percents=percents)


def series_percents(length: int, rules: HouseRules) -> tuple[int, ...]:
    if length == 1:
        return ()
    return (DOUBLE_DAMAGE_PERCENT if length == 2 else rules.triple_damage_percent,)


def scaled(damage: int, percents: tuple[int, ...]) -> int:
    """A3: multiply everything, round down once, and deal at least 1 of positive damage."""
    if damage <= 0:
        return 0
    if not percents:
        return damage
    for percent in percents:
        damage *= percent
    divisor: int = 100 ** len(percents)
    return max(1, damage // divisor)


def _draw_in(table: Table, outsider: Combatant) -> None:
    """T6: the attack has resolved, so the outsider joins; one who fell to it needs no initiative."""
    if outsider.status in ("active", "dying"):
        bring_in(table, [outsider.id])
    else:
        table.emit(ev.Joined(outsider.id))
