"""How a d20 is read, critical failures, and skill checks (A7 to A9)."""

from druzhina_core.dice.notation import die
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Duration, Effect
from druzhina_core.model.commands import Check
from druzhina_core.rules.arguments import selected
from druzhina_core.rules.effects import inflict
from druzhina_core.rules.health import ask_amount, hurt
from druzhina_core.rules.questions import AmountPrompt, CheckRoll, MishapChoice, TextPrompt
from druzhina_core.rules.table import Table

D20 = die(20)
SUCCESSES = ("success", "critical")


def outcome_of(face: int, bonus: int, needed: int) -> ev.Outcome:
    if face == 20:
        return "critical"
    if face == 1:
        return "fumble"
    return "success" if face + bonus >= needed else "failure"


def lowest_success(bonus: int, needed: int) -> int:
    return next(face for face in range(1, 21) if outcome_of(face, bonus, needed) in SUCCESSES)


def fumble(table: Table, who: int, occasion: str, *, weapon: str | None = None, in_series: bool = False) -> None:
    """A8. Only mishaps that would cost something are offered."""
    fumbler = table.state.combatants[who]
    rules = table.state.rules
    if weapon is None and fumbler.sheet.attacks:
        weapon = fumbler.sheet.attacks[0].name
    options: list[ev.Mishap] = ["lost_balance"]
    if weapon is not None:
        options.append("dropped_weapon")
    if rules.series_and_reactions and fumbler.sheet.trained:
        options.append("lost_reaction")
    if in_series:
        options.append("series_ended")
    options.append("other")

    chosen = table.choose(MishapChoice(tuple(options), who, occasion))
    mishap = next(option for option in options if option == chosen)
    if mishap == "other":
        _complication(table, who, f"{who}:{occasion}")
        return
    table.emit(ev.Fumbled(who, mishap, weapon or "" if mishap == "dropped_weapon" else ""))
    if mishap == "lost_balance":
        until = Duration(who, "start", 1)
        inflict(table, who, Effect("", defence=-rules.lost_balance_penalty, duration=until, lost_balance=True))
    elif mishap == "lost_reaction":
        table.emit(ev.ReactionChanged(who, "lost"))


def _complication(table: Table, who: int, occasion: str) -> None:
    table.emit(ev.Fumbled(who, "other", table.ask(TextPrompt("complication", occasion))))
    rolled = ask_amount(table, AmountPrompt("complication_harm", (who,), occasion))
    harm = min(rolled.total, table.state.combatants[who].health - 1)
    if harm > 0:
        hurt(table, who, harm, roll=rolled)


def check(table: Table, command: Check) -> None:
    for tested in selected(table, command.who):
        question = CheckRoll(D20, tested.side, tested.id, command.skill, command.modifier, command.difficulty)
        face = table.roll(question).total
        outcome = outcome_of(face, command.modifier, command.difficulty)
        table.emit(
            ev.Checked(
                who=tested.id,
                skill=command.skill,
                face=face,
                modifier=command.modifier,
                difficulty=command.difficulty,
                outcome=outcome,
            )
        )
        if outcome == "fumble":
            fumble(table, tested.id, "check")
