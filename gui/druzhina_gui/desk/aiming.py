"""From the selection and a key to the use of an ability."""

from msgspec.structs import replace

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import Use, ability_in, is_blow
from druzhina_core.model.condition import Advantage
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.events import AttackRolled
from druzhina_core.play.attempt import RollSheet, advantage_key
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.questions import D20Roll
from druzhina_core.rules.fight.abilities import ability_of
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms


def acting(desk: Desk) -> Combatant:
    state = desk.state
    if state.actor is None:
        raise Refusal(Reason.NOBODY_CAN_ACT if state.round else Reason.NOT_STARTED)
    return state.get(state.actor)


def aim_at_the_only_foe(desk: Desk) -> None:
    """Unless the GM has picked someone else in this turn."""
    state, actor = desk.state, acting(desk)
    if set(desk.selected_in_this_turn()) <= {actor.id}:
        fighting = (one for one in state.combatants.values() if one.standing and not state.is_outsider(one))
        foes = [one.id for one in fighting if state.at_odds(actor.side, one.side)]
        if len(foes) == 1:
            desk.select(foes, by_gm=False)


def select_someone(desk: Desk) -> tuple[int, ...]:
    """For a key that is followed by typing. Were it refused, the letters would run as commands."""
    if not desk.selection:
        state = desk.state
        desk.select(
            [state.actor if state.actor in state.combatants and state.actor else desk.selected_or_first()], by_gm=False
        )
    return desk.selection


def open_use(desk: Desk) -> Use | None:
    return desk.pending.command if desk.pending and isinstance(desk.pending.command, Use) else None


def open_area(desk: Desk) -> Use | None:
    """The open use of an area ability, while its targets can still change."""
    pending = desk.pending
    if not (pending and isinstance(command := pending.command, Use)):
        return None
    ability = ability_in(desk.state, command)
    struck = any(isinstance(event, AttackRolled) for event in pending.events)
    return command if ability and ability.aim == "several" and not (ability.routine or struck) else None


def use_ability(desk: Desk, index: int) -> None:
    """The actor's, on the selection."""
    actor = acting(desk)
    ability = ability_of(actor, index)
    if ability.is_harmful:
        aim_at_the_only_foe(desk)
        if set(desk.selection) <= {actor.id}:
            asking = tr("{ability}: select the targets first. Q selects a whole side.")
            desk.notified.emit(asking.format(ability=terms.capital(terms.weapon(ability.name))), True)
            return
    desk.do(_aimed(desk, actor, index, desk.selection))


def switch_ability(desk: Desk, index: int) -> bool:
    """The open action becomes another of its user's abilities, and keeps its dice."""
    if (command := open_use(desk)) is None:
        return False
    user = desk.state.get(command.user)
    if is_blow(command, desk.state) and ability_of(user, index).is_blow:
        return desk.play(lambda session: session.amend(replace(command, ability=index)))
    return desk.play(lambda session: session.amend(_aimed(desk, user, index, desk.selection or command.targets)))


def _aimed(desk: Desk, user: Combatant, index: int, targets: tuple[int, ...]) -> Use:
    """A foe who is still selected from the last blow gets no potion."""
    state, ability = desk.state, ability_of(user, index)
    if ability.is_harmful and set(targets) <= {user.id}:
        raise Refusal(Reason.NOBODY_SELECTED)
    if ability.healing or ability.temporary:
        friends = tuple(who for who in targets if not state.at_odds(user.side, state.get(who).side))
        targets = targets if ability.is_harmful else friends
    command = Use(user.id, index, targets or (user.id,))
    return replace(command, targets=(command.target,)) if ability.is_blow else command


def d20s_asked(desk: Desk) -> list[D20Roll]:
    """On a sheet of rolls, that of the one selected row, or else all the blanks."""
    question = desk.pending.question if desk.pending else None
    if not isinstance(question, RollSheet):
        return [question] if isinstance(question, D20Roll) else []
    blanks = [one for one in question.blanks if isinstance(one, D20Roll)]
    return [one for one in blanks if desk.selection in (getattr(one, "who", ()), (getattr(one, "who", ()),))] or blanks


def advantage_given(desk: Desk) -> str:
    """By the GM, apart from what conditions give."""
    keys = [advantage_key(one.key) for one in d20s_asked(desk)[:1]]
    return next((answer.value for answer in (desk.pending.known if desk.pending else ()) if answer.key in keys), "")


def set_advantage(desk: Desk, advantage: Advantage | None) -> None:
    desk.play(lambda session: session.advantage(advantage, [one.key for one in d20s_asked(desk)]))


def likely_target(state: Encounter, attacker: int) -> int | None:
    foes = state.sides[state.combatants[attacker].side].hostile_to
    return next((one.id for one in state.in_order() if one.standing and one.side in foes), None)
