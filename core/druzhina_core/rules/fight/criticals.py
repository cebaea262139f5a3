"""Critical failures, and the GM's own call for a check (A8, A9)."""

from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Duration, Effect
from druzhina_core.model.commands import Check
from druzhina_core.rules.base.arguments import selected
from druzhina_core.rules.base.checks import check_for, record_check
from druzhina_core.rules.base.effects import inflict
from druzhina_core.rules.base.health import ask_amount, hurt
from druzhina_core.rules.base.modifiers import one_off
from druzhina_core.rules.base.questions import AmountPrompt, MishapChoice, TextPrompt
from druzhina_core.rules.base.table import Table


def fumble(table: Table, who: int, occasion: str, *, weapon: str | None = None, in_series: bool = False) -> None:
    """A8. Only mishaps that would cost something are offered."""
    fumbler = table.state.combatants[who]
    rules = table.state.rules
    if weapon is None:
        weapon = next((one.name for one in fumbler.sheet.abilities if one.is_blow), None)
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
    harm = min(rolled.value, table.state.combatants[who].health - 1)
    if harm > 0:
        hurt(table, who, harm, parts=(ev.Dealt(rolled, "", one_off(rolled), (), harm),))


def check(table: Table, command: Check) -> None:
    questions = [
        check_for(table.state.rules, one, command.skill, command.difficulty, modifier=command.modifier)
        for one in selected(table, command.who)
    ]
    for question, rolled in zip(questions, table.roll_for_each(questions), strict=True):
        if record_check(table, question, rolled) == "fumble":
            fumble(table, question.who, "check")
