"""Until its die is rolled, the open action aims at the selected rows."""

from druzhina_core.model.commands import ChangeHealth, Use, ability_in, is_blow
from druzhina_core.play.attempt import Attempt, RollSheet
from druzhina_core.rules.base.questions import AmountPrompt, AttackRoll
from druzhina_core.rules.fight.minions import is_body
from druzhina_core.rules.fight.opponents import one_of_each
from druzhina_gui.desk.aiming import blow_at, default_source
from druzhina_gui.desk.desk import Desk


def follow_selection(desk: Desk, pending: Attempt) -> None:
    state, command = desk.state, pending.command
    if isinstance(command, ChangeHealth) and isinstance(pending.question, AmountPrompt):
        usual = command.by == default_source(state, command.who)
        desk.aim(who=desk.selection, by=default_source(state, desk.selection) if usual else command.by)
    elif is_blow(command, state):
        _aim_blow(desk, pending, command)
    elif isinstance(command, Use):
        _aim_ability(desk, pending, command)


def _one_row(desk: Desk, user: int) -> int | None:
    """Whom a blow at the selection would strike, if that is one row."""
    return blow_at(desk.state, user, desk.selection) if len({one.unit for one in desk.selected()}) == 1 else None


def _aim_blow(desk: Desk, pending: Attempt, blow: Use) -> None:
    state, aim = desk.state, _one_row(desk, blow.user)
    if aim is None:
        return
    about_to_join = state.is_outsider(state.get(aim)) and state.get(aim).side == state.get(blow.user).side
    if about_to_join or aim == blow.user:
        desk.aim()
    elif aim != blow.target and not any(answer.roll for answer in pending.known):
        desk.aim(targets=(aim,))


def _aim_ability(desk: Desk, pending: Attempt, use: Use) -> None:
    ability, question, chosen = ability_in(desk.state, use), pending.question, desk.selection
    if ability is None:
        return
    if isinstance(question, RollSheet) or any(answer.roll and not answer.generated for answer in pending.known):
        part = question.swing.part if isinstance(question, AttackRoll) and not question.swing.counter else None
        if part is not None and (aim := _one_row(desk, use.user)) not in (None, use.user):
            desk.aim(aims={**use.aims, part: aim})
        return
    at_the_user = ability.is_harmful and chosen == (use.user,) != use.targets
    if at_the_user or (ability.raises and not all(map(is_body, desk.selected()))):
        desk.aim()
    elif not (use.targets[1:] and chosen[0] in use.targets and len(chosen) == 1):  # That click is for a ruling.
        desk.aim(targets=chosen if ability.aim == "several" else one_of_each(desk.state, use.user, chosen))
