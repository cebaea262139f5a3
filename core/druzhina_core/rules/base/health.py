"""Damage, healing, and the status that follows from them (A10)."""

from collections.abc import Sequence

from msgspec.structs import replace

from druzhina_core.dice.expression import Rolled
from druzhina_core.dice.notation import parse_sum
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import DEAD, Combatant, Status, Wound
from druzhina_core.model.commands import ChangeHealth
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.numbers import MAX_AMOUNT
from druzhina_core.model.sheet import Sheet
from druzhina_core.model.terms import Term, total
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.arguments import selected
from druzhina_core.rules.base.bonds import release, shake_hold
from druzhina_core.rules.base.modifiers import one_off
from druzhina_core.rules.base.questions import AmountPrompt, AmountRoll
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.base.tidying import split_type
from druzhina_core.rules.base.vocabulary import type_key

HALF, DOUBLE = 50, 200


def change_health(table: Table, command: ChangeHealth) -> None:
    targets, damage_type = selected(table, command.who), command.type
    if command.by is not None:
        table.state.get(command.by)
    rolled = command.roll
    if rolled is None:
        prompt = AmountPrompt("healing" if command.healing else "damage", command.who)
        amount, typed = split_type(table.ask(prompt))
        rolled, damage_type = _roll_amount(table, prompt, amount), typed or damage_type
    for target in targets:
        if command.healing:
            heal_or_revive(table, target.id, rolled, command.by)
        else:
            deal(
                table, target.id, [(rolled, damage_type)], (HALF,) if target.id in command.halved else (), by=command.by
            )


def scaled(damage: int, percents: tuple[int, ...]) -> int:
    """A3 and S4: multiply everything, round down once, and deal at least 1 of positive damage, immunity aside."""
    if damage <= 0:
        return 0
    if not percents:
        return damage
    for percent in percents:
        damage *= percent
    divisor: int = 100 ** len(percents)
    return max(1, damage // divisor) if damage else 0


def type_percents(sheet: Sheet, damage_type: str) -> tuple[int, ...]:
    """S4: what the sheet does to damage of this type."""
    if not (damage_type and (sheet.resists or sheet.ignores or sheet.suffers)):
        return ()
    lists = ((sheet.resists, HALF), (sheet.ignores, 0), (sheet.suffers, DOUBLE))
    return tuple(percent for types, percent in lists if type_key(damage_type) in map(type_key, types))


def deal(
    table: Table,
    who: int,
    rolls: Sequence[tuple[Rolled, str]],
    percents: tuple[int, ...] = (),
    *,
    by: int | None = None,
    terms: tuple[Term, ...] = (),
    effect: str = "",
) -> None:
    """Rolled parts with their types. `terms` are added to the first."""
    first, first_type = rolls[0]
    if len(rolls) == 1 and not (first_type or terms or first.one_off):  # The forecast's hot path.
        amount = scaled(first.total, percents)
        hurt(table, who, amount, by=by, effect=effect, parts=(ev.Dealt(first, "", (), percents, amount),))
        return
    sheet, parts = table.state.combatants[who].sheet, list[ev.Dealt]()
    for rolled, damage_type in rolls:
        added, own = (() if parts else terms) + one_off(rolled), percents + type_percents(sheet, damage_type)
        amount = scaled(rolled.total + total(added), own)
        parts.append(ev.Dealt(roll=rolled, type=damage_type, terms=added, percents=own, amount=amount))
    hurt(table, who, sum(part.amount for part in parts), by=by, parts=tuple(parts), effect=effect)


def give_temporary(table: Table, who: int, rolled: Rolled) -> None:
    """S5: a larger amount replaces a smaller one."""
    amount = max(table.state.combatants[who].temporary, min(rolled.value, MAX_AMOUNT))
    table.emit(ev.TemporaryGained(who, rolled, amount))


def ask_amount(table: Table, prompt: AmountPrompt) -> Rolled:
    return _roll_amount(table, prompt, table.ask(prompt))


def _roll_amount(table: Table, prompt: AmountPrompt, text: str) -> Rolled:
    dice = parse_sum(text or "0" if prompt.topic == "complication_harm" else text)
    if dice.high < 0:
        raise Refusal(Reason.OUT_OF_RANGE, field="amount", bound="≥ 0")
    state = table.state
    side = next((one.side for one in map(state.get, prompt.who) if state.sides[one.side].ask_rolls), None)
    return table.roll_amount(AmountRoll(dice, side, prompt.key))


def hurt(
    table: Table, who: int, amount: int, *, by: int | None = None, effect: str = "", parts: tuple[ev.Dealt, ...] = ()
) -> None:
    before = table.state.combatants[who]
    absorbed = before.temporary and min(amount, before.temporary)  # S5: it is lost first.
    left = before.health + absorbed - amount if amount < before.health + absorbed else 0
    table.emit(ev.Damaged(who=who, amount=amount, health=left, by=by, effect=effect, parts=parts, absorbed=absorbed))
    # Damage moves the status only at 0. It also fells one whom the GM had stood up there.
    if amount > absorbed and not left:
        settle_status(table, replace(before, health=1) if before.status == "active" else before)
    if before.holding and amount:
        shake_hold(table, who, amount)


def heal(
    table: Table, who: int, amount: int, *, roll: Rolled | None = None, effect: str = "", by: int | None = None
) -> None:
    before = table.state.combatants[who]
    health = min(before.sheet.max_health, before.health + amount)
    table.emit(ev.Healed(who=who, amount=amount, health=health, roll=roll, effect=effect, by=by))
    settle_status(table, before)


def heal_or_revive(table: Table, who: int, rolled: Rolled, by: int | None) -> None:
    """Healing reaches the dead only if the GM rules that it brings them back."""
    dead = table.state.combatants[who].status in DEAD
    if dead and not (rolled.value > 0 and table.warn_or_skip("heals_the_dead", who)):
        return
    heal(table, who, max(0, rolled.value), roll=rolled, by=by)
    if dead:
        table.emit(ev.StatusChanged(who, "active"))


def wounds_are_fatal(wounds: tuple[Wound, ...], rules: HouseRules) -> bool:
    """M9: one grave wound, or enough lesser ones, leave a character dying."""
    severities = [wound.severity for wound in wounds]
    return bool(severities) and (max(severities) >= rules.fatal_wound or sum(severities) >= rules.fatal_total)


def settle_status(table: Table, before: Combatant) -> None:
    now = table.state.combatants[before.id]
    status = status_after(before, now, table.state.rules)
    if status != now.status:
        table.emit(ev.StatusChanged(now.id, status))
        if now.holding and status != "active":
            release(table, now.id)


def status_after(before: Combatant, now: Combatant, rules: HouseRules) -> Status:
    """Only a change of health or wounds moves the status, so a status that the GM ruled stands."""
    if now.status in DEAD:
        return now.status
    if now.health == 0 and before.health > 0:
        return rules.hero_at_zero if now.sheet.kind == "hero" else rules.others_at_zero
    if now.wounds != before.wounds and wounds_are_fatal(now.wounds, rules):
        return "dying"
    if now.status == "dying" and now.health > 0 and not wounds_are_fatal(now.wounds, rules):
        return "active" if now.health > before.health or _burden(now) < _burden(before) else "dying"
    return now.status


def _burden(combatant: Combatant) -> int:
    return sum(wound.severity for wound in combatant.wounds)
