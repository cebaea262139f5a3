"""From the selection and a key to the use of an ability."""

from collections.abc import Callable, Sequence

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
from druzhina_core.rules.fight.ending import proposed_ending
from druzhina_core.rules.fight.minions import bodies, is_body
from druzhina_core.rules.fight.opponents import Lineup, is_enemy, one_of_each, whole_groups, within_reach
from druzhina_core.rules.fight.turn_order import app_acts, can_act
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.moves import names_of
from druzhina_gui.widgets.fields import read_whole
from druzhina_gui.widgets.form import LineForm


def acting(desk: Desk) -> Combatant:
    state = desk.state
    if state.actor is None:
        raise Refusal(Reason.NOBODY_CAN_ACT if state.round else Reason.NOT_STARTED)
    return state.get(state.actor)


def proposing(desk: Desk) -> bool:
    """The strip shows the app's proposal, which the keys of an attack then change."""
    state = desk.state
    return app_acts(state) and can_act(state, state.actor or 0) and not (desk.pending or proposed_ending(state))


def picked_targets(desk: Desk, user: Combatant) -> tuple[int, ...]:
    """Those whom the GM has selected in this turn."""
    picked = desk.selected_in_this_turn()
    return () if all(desk.state.together(who, user.id) for who in picked) and user.id in picked else picked


def aim_of(desk: Desk, user: Combatant) -> tuple[int, ...]:
    """G1: whom harm goes to. The GM's pick, or else the user's opponent, who is then selected."""
    if picked := picked_targets(desk, user):
        return picked
    opponent = likely_target(desk.state, user.id)
    if opponent is None:
        raise Refusal(Reason.NOBODY_SELECTED)
    desk.select([opponent], by_gm=False)
    return (opponent,)


def blow_at(state: Encounter, user: int, chosen: Sequence[int]) -> int:
    return next((who for who in one_of_each(state, user, chosen) if who != user), user)


def ask_how_many(desk: Desk, user: int, chosen: Sequence[int], then: Callable[[tuple[int, ...]], object]) -> None:
    """G5: an area asks how many it catches of each group that is chosen whole."""
    groups = whole_groups(desk.state, chosen)
    if not groups:
        then(tuple(chosen))
        return
    members = within_reach(desk.state, user, groups[0])
    others = [who for who in chosen if not desk.state.together(who, members[0])]
    least = 0 if others else 1

    def save(text: str) -> bool:
        count = read_whole(text, "count")
        if not least <= count <= len(members):
            raise Refusal(Reason.OUT_OF_RANGE, field="count", bound=f"{least}…{len(members)}")
        caught.extend(members[:count])
        return True

    def go_on() -> None:
        if form.is_done:
            desk.guard(lambda: ask_how_many(desk, user, others, lambda rest: then((*caught, *rest))))

    caught: list[int] = []
    title = tr("{group}: how many does it catch?").format(group=names_of(tuple(members), desk.state))
    form = LineForm(desk.guard, title, tr("How many"), str(len(members)), save, range(least, len(members) + 1))
    desk.window.open_form(form)
    form.closed.connect(go_on)


def default_source(state: Encounter, targets: Sequence[int]) -> int | None:
    """Damage and healing count for the actor, unless they are the actor's own."""
    return state.actor if state.fighting and state.actor in state.combatants and state.actor not in targets else None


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
    state, chosen = desk.state, desk.selected_in_this_turn()
    if ability.is_harmful:
        picked, chosen = picked_targets(desk, actor), aim_of(desk, actor)
        if ability.aim == "several" and not picked:
            chosen = tuple(one.id for one in state.unit_of(chosen[0]) if one.standing)
    else:
        chosen = _aimed(desk, actor, index, chosen).targets
    if ability.aim == "several":
        ask_how_many(desk, actor.id, chosen, lambda caught: _begin_area(desk, _aimed(desk, actor, index, caught)))
    else:
        desk.do(_aimed(desk, actor, index, chosen))


def use_out_of_turn(desk: Desk, user: Combatant, index: int) -> bool:
    """Harm goes to the actor, if they are enemies, and else to the user's opponent."""
    state = desk.state
    against_actor = is_enemy(state, user, state.combatants.get(state.actor or 0))
    target = state.actor if against_actor else likely_target(state, user.id)
    return desk.do(_aimed(desk, user, index, (target,) if target and ability_of(user, index).is_harmful else ()))


def _begin_area(desk: Desk, command: Use) -> None:
    desk.select(command.targets)
    desk.do(command)


def switch_ability(desk: Desk, index: int) -> bool:
    """The open action becomes another of its user's abilities, and keeps its dice."""
    if (command := open_use(desk)) is None:
        return False
    user = desk.state.get(command.user)
    if is_blow(command, desk.state) and ability_of(user, index).is_blow:
        return desk.play(lambda session: session.amend(replace(command, ability=index)))
    state, ability = desk.state, ability_of(user, index)
    # The row of one who acts out of turn is selected, and is no target.
    targets = tuple(who for who in desk.selection if who != user.id) or command.targets
    if ability.is_harmful and not any(state.at_odds(user.side, state.get(who).side) for who in targets):
        was_harmful = (old := ability_in(state, command)) and old.is_harmful
        targets = targets if was_harmful else tuple(filter(None, [likely_target(state, user.id)]))
    return desk.play(lambda session: session.amend(_aimed(desk, user, index, targets)))


def _aimed(desk: Desk, user: Combatant, index: int, targets: tuple[int, ...]) -> Use:
    """A foe who is still selected from the last blow gets no help."""
    state, ability = desk.state, ability_of(user, index)
    if ability.is_harmful and set(targets) <= {user.id}:
        raise Refusal(Reason.NOBODY_SELECTED)
    if ability.raises:  # S17: the selected bodies, or else the latest.
        dead = [who for who in targets if is_body(state.get(who))] or [one.id for one in bodies(state)[:1]]
        return Use(user.id, index, tuple(dead))
    if not ability.is_harmful and (ability.healing or ability.temporary or ability.condition or ability.cures):
        targets = tuple(who for who in targets if not state.at_odds(user.side, state.get(who).side))
    if ability.aim != "several":
        targets = one_of_each(state, user.id, targets)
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
    return Lineup().opponent(state, state.combatants[attacker])
