"""Damage, healing, and the status that follows from them (A10)."""

from msgspec.structs import replace

from druzhina_core.dice.expression import Rolled
from druzhina_core.dice.notation import parse_sum
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant, Status, Wound
from druzhina_core.model.commands import ChangeHealth
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.arguments import selected
from druzhina_core.rules.questions import AmountPrompt, AmountRoll
from druzhina_core.rules.table import Table


def change_health(table: Table, command: ChangeHealth) -> None:
    targets = selected(table, command.who)
    rolled = command.roll or ask_amount(table, AmountPrompt("healing" if command.healing else "damage", command.who))
    amount = max(0, rolled.total)
    for target in targets:
        if command.healing:
            heal(table, target.id, amount, roll=rolled)
        else:
            hurt(table, target.id, amount, roll=rolled)


def ask_amount(table: Table, prompt: AmountPrompt) -> Rolled:
    text = table.ask(prompt)
    dice = parse_sum(text or "0" if prompt.topic == "complication_harm" else text)
    if dice.high < 0:
        raise Refusal(Reason.OUT_OF_RANGE, field="amount", bound="≥ 0")
    return table.roll(AmountRoll(dice, None, prompt.key)) if dice.sides else dice.rolled(())


def hurt(
    table: Table,
    who: int,
    amount: int,
    *,
    by: int | None = None,
    roll: Rolled | None = None,
    percents: tuple[int, ...] = (),
    effect: str = "",
) -> None:
    before = table.state.combatants[who]
    left = before.health - amount if amount < before.health else 0
    table.emit(ev.Damaged(who=who, amount=amount, health=left, by=by, roll=roll, percents=percents, effect=effect))
    if amount and not left:  # Damage moves the status only at 0. It also fells one whom the GM had stood up there.
        settle_status(table, replace(before, health=1) if before.status == "active" else before)


def heal(table: Table, who: int, amount: int, *, roll: Rolled | None = None, effect: str = "") -> None:
    before = table.state.combatants[who]
    table.emit(
        ev.Healed(
            who=who,
            amount=amount,
            health=min(before.sheet.max_health, before.health + amount),
            roll=roll,
            effect=effect,
        )
    )
    settle_status(table, before)


def wounds_are_fatal(wounds: tuple[Wound, ...], rules: HouseRules) -> bool:
    """M9: one grave wound, or enough lesser ones, leave a character dying."""
    severities = [wound.severity for wound in wounds]
    return bool(severities) and (max(severities) >= rules.fatal_wound or sum(severities) >= rules.fatal_total)


def settle_status(table: Table, before: Combatant) -> None:
    now = table.state.combatants[before.id]
    status = status_after(before, now, table.state.rules)
    if status != now.status:
        table.emit(ev.StatusChanged(now.id, status))


def status_after(before: Combatant, now: Combatant, rules: HouseRules) -> Status:
    """Only a change of health or wounds moves the status, so a status that the GM ruled stands."""
    if now.status in ("dead", "revivable"):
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
