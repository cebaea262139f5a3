"""The checks of an open ability, target by target, as far as their dice are known."""

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.model import events as ev
from druzhina_core.model.commands import Check, Ruling, Use, is_blow
from druzhina_core.play.attempt import RollSheet, Stuck, attempt
from druzhina_core.play.session import Session
from druzhina_core.rules.base.checks import check_for, checked_with
from druzhina_core.rules.base.questions import CheckRoll


class CheckSoFar(Struct, frozen=True):
    question: CheckRoll
    result: ev.Checked | None = None
    suffered: tuple[ev.Event, ...] = ()


def checks_so_far(session: Session) -> dict[int, CheckSoFar]:
    pending, state = session.pending, session.state
    if pending is None or isinstance(pending.question, Stuck):
        return {}
    sheet = pending.question if isinstance(pending.question, RollSheet) else None
    asked = {one.who: one for one in (sheet.rolls if sheet else [pending.question]) if isinstance(one, CheckRoll)}
    command, draft = pending.command, session.drafts[-1]
    if isinstance(command, Use) and not is_blow(command, state):
        ability = state.combatants[command.user].sheet.abilities[command.ability]
        aimed = command.targets if ability.aim == "several" else command.targets[:1]
        targets = aimed if ability.resolve == "check" and not ability.routine else ()
        asked = {
            who: check_for(state.rules, state.combatants[who], ability.skill, ability.difficulty) for who in targets
        } | asked
        blanks: dict[int, Ruling] = {
            one.who: "spare" for one in (sheet.blanks if sheet else ()) if isinstance(one, CheckRoll)
        }
        # With the blanks left out, the rule runs on to what the others suffer.
        draft = replace(draft, command=replace(command, rulings=blanks | command.rulings))
        events = [
            one for one in attempt(state, session.shelf, draft, None).events if getattr(one, "who", 0) not in blanks
        ]
    elif isinstance(command, Check) and sheet:
        events = [checked_with(one, sheet.given[one.key]) for one in asked.values() if one.key in sheet.given]
    elif isinstance(command, Check):
        events = list(pending.events)
        asked = {
            who: check_for(state.rules, state.combatants[who], command.skill, command.difficulty) for who in command.who
        } | asked
    else:
        return {}
    checks = {who: CheckSoFar(question) for who, question in asked.items()}
    for event in events:
        so_far = checks.get(getattr(event, "who", 0))
        if so_far and isinstance(event, ev.Checked):
            checks[event.who] = replace(so_far, result=event)
        elif so_far and so_far.result:
            checks[so_far.question.who] = replace(so_far, suffered=(*so_far.suffered, event))
    return checks
