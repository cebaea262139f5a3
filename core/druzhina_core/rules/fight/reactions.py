"""Who may react, the parry, and the choice to counterattack (R1 to R6), and standing orders (G6)."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import GiveOrder
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.terms import Term, total
from druzhina_core.rules.base.arguments import selected
from druzhina_core.rules.base.costs import shortages
from druzhina_core.rules.base.modifiers import (
    D20,
    LEVEL,
    SUCCESSES,
    advantages_of,
    one_off,
    outcome_of,
    roll_bonus,
    with_advantages,
)
from druzhina_core.rules.base.questions import CounterChoice, ParryRoll
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.fight.criticals import fumble


def give_order(table: Table, command: GiveOrder) -> None:
    table.emit_if_new(ev.OrderGiven(tuple(one.id for one in selected(table, command.who)), command.order))


def declines(state: Encounter, defender: Combatant, reaction: Literal["parry", "counter"]) -> bool:
    """By their standing order, or for the rest of this turn. A group's turn is one turn."""
    if defender.standing_order not in ("ask", "first", reaction):
        return True
    turn = state.waived.get(defender.id)
    return turn is not None and turn[0] == state.round and state.together(turn[1], state.actor)


def obstacle(state: Encounter, swing: ev.Swing, critical: bool = False, missed: bool = False) -> ev.Breach | None:
    """The rule that keeps the target from reacting, if any does."""
    defender = state.combatants[swing.target]
    if defender.status != "active":
        return "attacker_is_out"
    if not defender.sheet.trained:
        return "untrained_reaction"
    if swing.stealthy:
        return "unaware_reaction"
    if defender.reaction != "ready":
        return "second_reaction"
    if defender.effects and any(effect.no_reactions for effect in defender.effects):
        return "cannot_react"
    if swing.ranged and not (state.rules.ranged_draws_counter if missed else state.rules.ranged_can_be_parried):
        return "ranged_reaction"
    if critical and not state.rules.critical_can_be_parried:
        return "critical_parry"
    return None


def _may_react(table: Table, swing: ev.Swing, allowed: bool, critical: bool, missed: bool = False) -> bool:
    state = table.state
    if not state.rules.series_and_reactions:
        return False
    breach = obstacle(state, swing, critical, missed)
    if allowed:
        if breach:
            table.warn(breach, swing.target)
        return True
    defender = state.combatants[swing.target]
    if breach or (defender.standing_order == "ask" and not state.waived):  # The forecast's hot path.
        return not breach
    return not declines(state, defender, "counter" if missed else "parry")


def _spend(table: Table, who: int) -> None:
    if table.state.combatants[who].reaction == "ready":
        table.emit(ev.ReactionChanged(who, "spent"))


def parry_needs(against: int) -> int:
    """R3: a tie fails."""
    return against + 1


def parry_against(rules: HouseRules, face: int, attack_bonus: int) -> int:
    """R3: the number that a parry has to beat."""
    return face + attack_bonus if rules.parry_against == "total" else face


def parry_bonus(defender: Combatant, rules: HouseRules) -> tuple[Term, ...]:
    """R4: only the parry modifier counts, never an attack's bonus."""
    return roll_bonus(defender.sheet.parry, defender, "parry", rules)


def parry_offered(table: Table, hit: ev.AttackRolled, depth: int, allowed: bool) -> ParryRoll | None:
    swing = hit.swing
    defender = table.state.combatants[swing.target]
    if not (allowed or defender.reaction == "ready"):  # The usual way out, and the quickest.
        return None
    if not _may_react(table, swing, allowed, hit.outcome == "critical"):
        return None
    bonus = parry_bonus(defender, table.state.rules)
    against = parry_against(table.state.rules, hit.face, total(swing.bonus))
    advantages = advantages_of(defender) if defender.effects else LEVEL
    dice = with_advantages(advantages) if advantages else D20
    ordered = defender.standing_order != "ask" and not allowed
    question = ParryRoll(dice, defender.side, defender.id, bonus, against, depth, ordered, advantages=advantages)
    if not defender.sheet.reactions:
        return question
    instead = tuple(at for at in defender.sheet.reactions if not shortages(defender, defender.sheet.abilities[at]))
    margin = 0 if hit.outcome == "critical" else hit.face + total(swing.bonus) - total(swing.defence) + 1
    return replace(question, instead=instead, attacker=swing.attacker, margin=margin)


def parries(table: Table, question: ParryRoll) -> bool:
    defender, bonus, against, depth = (
        table.state.combatants[question.who],
        question.bonus,
        question.against,
        question.depth,
    )
    rolled = table.roll_or_decline(question)
    if rolled is None:
        return False
    if rolled.one_off:
        bonus += one_off(rolled)
    outcome = outcome_of(rolled.total, total(bonus), parry_needs(against))
    dropped = rolled.dropped if len(rolled.faces) > 1 else 0
    table.emit(ev.ParryRolled(defender.id, rolled.total, bonus, against, outcome, dropped))
    _spend(table, defender.id)
    if outcome == "fumble":
        fumble(table, defender.id, f"parry:{depth}")
    return outcome in SUCCESSES


def counter_weapon(table: Table, missed: ev.Swing, depth: int, allowed: bool) -> int | None:
    """The index of the attack with which the target answers a miss, if they do."""
    defender = table.state.combatants[missed.target]
    if not (allowed or defender.reaction == "ready"):  # The usual way out, and the quickest.
        return None
    weapons = counter_weapons(defender, table.state.rules) if allowed or defender.sheet.trained else ()
    if not weapons or not _may_react(table, missed, allowed, False, True):
        return None
    if defender.standing_order == "ask" or allowed:
        chosen = table.choose(CounterChoice(_options(*weapons), defender.id, depth, missed.attacker))
    else:
        chosen = _ordered_weapon(defender, weapons)
    if chosen == "no":
        return None
    _spend(table, defender.id)
    return int(chosen)


def _ordered_weapon(defender: Combatant, weapons: Sequence[int]) -> str:
    """The first that is in hand and costs nothing. A standing order spends nothing unasked."""
    abilities = defender.sheet.abilities
    ready = (at for at in weapons if not abilities[at].has_cost and abilities[at].name not in defender.dropped)
    return str(next(ready, "no"))


@lru_cache(maxsize=256)
def _options(*weapons: int) -> tuple[str, ...]:
    return (*map(str, weapons), "no")


def counter_weapons(defender: Combatant, rules: HouseRules) -> list[int]:
    """S8: a ranged attack is not offered, and neither is one that cannot be paid for."""
    return [
        index
        for index, one in enumerate(defender.sheet.abilities)
        if one.is_blow
        and one.when != "between"
        and (rules.ranged_counters or not one.ranged)
        and not (one.has_cost and shortages(defender, one))
    ]
