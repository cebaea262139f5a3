"""Starting a fight, initiative, ties, and joining a fight under way (T1 to T7)."""

from collections.abc import Iterable

from druzhina_core.dice.expression import Rolled
from druzhina_core.dice.notation import die
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import Command, Join, RerollInitiative, SetInitiative, StartFight, Use
from druzhina_core.model.encounter import Encounter, Place
from druzhina_core.model.terms import Term, total
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base import party
from druzhina_core.rules.base.arguments import selected
from druzhina_core.rules.base.modifiers import one_off
from druzhina_core.rules.base.questions import InitiativeRoll, InterruptChoice, TieRoll
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.fight.groups import placed_with, seat, span_of
from druzhina_core.rules.fight.turn_order import advance, can_act, require_fight, visit

AMBUSH_BONUS = 100


def start_fight(table: Table, command: StartFight) -> Command | None:
    state = table.state
    if state.ending:
        raise Refusal(Reason.ALREADY_ENDED)
    if state.round:
        raise Refusal(Reason.ALREADY_STARTED)
    if command.aggressive and not state.rules.ambush_and_joining:
        raise Refusal(Reason.RULE_IS_OFF)
    if command.aggressive and command.initiator is None:
        raise Refusal(Reason.NOBODY_SELECTED)
    if command.initiator is not None and command.initiator == command.target:
        raise Refusal(Reason.SELF_ATTACK)

    party.refresh(table)
    table.emit(ev.FightStarted(command.initiator, command.target, command.aggressive))
    named = (who for who in (command.initiator, command.target) if who is not None)
    for who in dict.fromkeys(one.id for each in named for one in state.unit_of(each) if one.reserve):
        table.emit(ev.Joined(who))
    if not any(combatant.standing for combatant in table.state.combatants.values()):
        raise Refusal(Reason.NOBODY_TO_FIGHT)

    ambusher = command.initiator if command.aggressive else None
    open_first_round(table, taking_part(table.state), ambusher)
    first = next(place.who for place in table.state.order if can_act(table.state, place.who))
    advance(table, sneaking=ambusher if first == ambusher else None)
    opener = table.state.combatants[first]
    harmful = [index for index, ability in enumerate(opener.sheet.abilities) if ability.is_harmful]  # S12
    if table.state.turns and table.state.turns[-1].stealthy and command.target is not None and harmful:
        return Use(opener.id, harmful[0], (command.target,))
    return None


def open_first_round(table: Table, fighters: Iterable[Combatant], ambusher: int | None = None) -> None:
    table.emit(ev.OrderSet(_roll_order(table, fighters, ambusher)))
    table.emit(ev.RoundStarted(1))


def reroll_initiative(table: Table, command: RerollInitiative) -> None:
    """Only the order changes: the current turn goes on, and those who have acted wait for the next round."""
    state = table.state
    require_fight(state)
    order = list(_roll_order(table, taking_part(state), None))
    rerolled = {place.who for place in order}
    order += [place for place in state.order if place.who not in rerolled]
    table.emit(ev.OrderSet(tuple(sorted(order, key=lambda place: -place.score))))


def set_initiative(table: Table, command: SetInitiative) -> None:
    """A typed score goes behind those who already have it."""
    require_fight(table.state)
    combatant = table.state.get(command.who)
    place = table.state.place_of(command.who)
    if place is None:
        raise Refusal(Reason.NOT_IN_ORDER, name=combatant.name)
    if place.score != command.score:
        members = placed_with(table.state, command.who)
        index = sum(other.score >= command.score for other in table.state.order if other.who not in members)
        seat(table, members, command.score, index, by_gm=True)


def join(table: Table, command: Join) -> None:
    require_fight(table.state)
    joiners = selected(table, command.who)
    outsiders = [one.id for one in joiners if one.reserve or table.state.place_of(one.id) is None]
    if not outsiders:
        raise Refusal(Reason.ALREADY_IN_FIGHT, name=joiners[0].name)
    bring_in(table, outsiders)


def bring_in(table: Table, joiners: list[int]) -> None:
    """T6. One who was sent back to the reserve keeps their place: initiative is rolled once."""
    for who in joiners:
        table.emit(ev.Joined(who))
    placeless = [table.state.combatants[who] for who in joiners if table.state.place_of(who) is None]
    places = {one.unit: place for place in table.state.order if (one := table.state.combatants.get(place.who))}
    for one in placeless:
        if one.unit in places:  # G4: their group has rolled.
            _, end = span_of(table.state.order, placed_with(table.state, one.id))
            _take_places(table, (one.id,), places[one.unit].score, end)
    for question in _initiative_questions(table.state, [one for one in placeless if one.unit not in places], None):
        score = _score(table, question, table.roll(question))
        _seat(table, question.who, score)


def _seat(table: Table, group: tuple[int, ...], score: int) -> None:
    state = table.state
    leader = group[0]
    actor = state.place_of(state.actor) if state.actor is not None else None
    if actor and state.rules.ambush_and_joining and score >= actor.score and can_act(state, leader):
        choice = InterruptChoice(("wait", "interrupt"), leader, score, actor.who, actor.score)
        if table.choose(choice) == "interrupt":
            table.emit(ev.Interrupted(leader, actor.who, score, actor.score))
            start, _ = span_of(state.order, placed_with(state, actor.who))
            for offset, who in enumerate(group):
                table.emit(ev.Placed(Place(who, actor.score), start + offset))
            for who in reversed(group):  # Stacked, so that copies act in order before the turn resumes.
                visit(table, who)
            return
    _take_places(table, group, score, _index_for(table, leader, score))


def _take_places(table: Table, group: tuple[int, ...], score: int, index: int) -> None:
    state = table.state
    # The round has reached the place of the turn that all interruptions sit on.
    reached = state.place_of(state.turns[0].who) if state.turns else None
    for offset, who in enumerate(group):
        table.emit(ev.Placed(Place(who, score), index + offset))
        if reached and index <= state.order.index(reached):
            table.emit(ev.PlacePassed(who))


def _index_for(table: Table, joiner: int, score: int) -> int:
    """T3: a joiner goes behind as many of the tied as beat them in the roll-off."""
    state = table.state
    holders = enumerate(state.combatants.get(place.who) if place.score == score else None for place in state.order)
    tied = list({one.unit: index for index, one in holders if one}.values())  # A group rolls once, by its last.
    rivals = [state.order[index].who for index in tied]
    beaten_by = attempt = 0
    while rivals:
        attempt += 1
        faces = _roll_off(table, [joiner, *rivals], score, attempt, joiner)
        beaten_by += sum(faces[rival] > faces[joiner] for rival in rivals)
        rivals = [rival for rival in rivals if faces[rival] == faces[joiner]]
    return tied[beaten_by - 1] + 1 if beaten_by else sum(place.score > score for place in state.order)


def _roll_order(table: Table, fighters: Iterable[Combatant], ambusher: int | None) -> tuple[Place, ...]:
    questions = _initiative_questions(table.state, fighters, ambusher)
    rolls = table.roll_together(questions)
    scores = {q.who[0]: _score(table, q, rolled) for q, rolled in zip(questions, rolls, strict=True)}
    groups = {question.who[0]: question.who for question in questions}
    return tuple(
        Place(who, score)
        for score, tied in _ranked(scores)
        for leader in _break_tie(table, tied, score, 1)
        for who in groups[leader]
    )


def _initiative_questions(
    state: Encounter, fighters: Iterable[Combatant], ambusher: int | None
) -> list[InitiativeRoll]:
    groups: dict[object, list[Combatant]] = {}
    for fighter in fighters:
        shares = state.rules.shared_initiative and fighter.id != ambusher
        likeness = (fighter.side, fighter.sheet.name, fighter.sheet.initiative)
        together = groups.setdefault(likeness if shares and not fighter.group else fighter.unit, [])
        together.insert(0 if fighter.id == ambusher else len(together), fighter)
    dice = die(state.rules.initiative_die)
    questions = []
    for group in groups.values():
        leader = group[0]
        bonus: tuple[Term, ...] = (Term("base", leader.sheet.initiative),)
        if leader.id == ambusher:
            bonus += (Term("ambush", AMBUSH_BONUS),)
        who = tuple(fighter.id for fighter in group) if len(group) > 1 else (leader.id,)
        questions.append(InitiativeRoll(dice, leader.side, who, bonus))
    return questions


def _score(table: Table, question: InitiativeRoll, rolled: Rolled) -> int:
    bonus = question.bonus + one_off(rolled) if rolled.one_off else question.bonus
    table.emit(ev.InitiativeRolled(question.who, rolled.total, bonus, rolled.dropped))
    return rolled.total + total(bonus)


def _ranked(values: dict[int, int]) -> list[tuple[int, list[int]]]:
    """Each value with those who have it, highest first."""
    holders: dict[int, list[int]] = {}
    for who, value in values.items():
        holders.setdefault(value, []).append(who)
    return sorted(holders.items(), reverse=True)


def _break_tie(table: Table, tied: list[int], score: int, attempt: int) -> list[int]:
    if len(tied) == 1:
        return tied
    faces = _roll_off(table, tied, score, attempt)
    return [who for _, still_tied in _ranked(faces) for who in _break_tie(table, still_tied, score, attempt + 1)]


def _roll_off(table: Table, tied: list[int], score: int, attempt: int, joiner: int = 0) -> dict[int, int]:
    state = table.state
    dice = die(state.rules.initiative_die)
    faces = {
        who: table.roll(TieRoll(dice, state.combatants[who].side, who, score, attempt, joiner)).total for who in tied
    }
    table.emit(ev.TieRolled(tuple(faces.items())))
    return faces


def taking_part(state: Encounter) -> list[Combatant]:
    return [one for one in state.combatants.values() if one.takes_part and not state.is_outsider(one)]
