"""Picks a story's beats, and puts them in order."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice

from msgspec.structs import replace

from druzhina_core.model import events as ev
from druzhina_core.model.combatant import DEAD, FALLEN, Status
from druzhina_core.model.encounter import Duel
from druzhina_core.play.story.battle import Battle
from druzhina_core.play.story.beats import Beat, Person
from druzhina_core.play.story.course import Course, named, person
from druzhina_core.play.story.skirmish import Skirmish
from druzhina_core.rules.results.rewards import for_the_record

_ENOUGH = 5  # Beats before the ending. Only what a story cannot do without takes it past this.
_FATES: tuple[Status, ...] = ("dead", "dying", "captured", "fled")


def plot(course: Course, duels: Mapping[int, Duel]) -> list[Beat]:
    """Empty before the start."""
    if course.state.stage == "prep":
        return []
    skirmish, battle = Skirmish(course), Battle(course, duels)
    beats = [*skirmish.essentials(), *battle.essentials()]
    beats += islice(chain(battle.extras(), skirmish.extras()), max(1, _ENOUGH - len(beats)))
    beats += list(_unmaskings(course, beats))
    beats = sorted((*beats, *_fates(course, beats)), key=lambda beat: beat.at)
    outcome = [] if _ends_with_the_battle(course, beats) else list(_outcome(course))
    cost = list(_cost(course, beats))
    verdict = [beat for beat in (*beats, *outcome) if beat.kind in ("battle_over", "victory", "truce", "over")][-1:]
    won = course.state.ending and any(beat.stance == "ours" for beat in verdict)
    if won and any(beat.status in FALLEN for beat in cost):
        return [*beats, *outcome, *(replace(beat, stance="ours") for beat in cost), *_note(course)]
    return [*beats, *cost, *outcome, *_note(course)]


def _people(beat: Beat) -> tuple[Person, ...]:
    return (*beat.who, *beat.others, *([beat.by] if beat.by else []))


def _unmaskings(course: Course, beats: list[Beat]) -> Iterator[Beat]:
    """Without them, one who is told of under two names would seem to be two."""
    told = {(one.id, one.name) for beat in beats for one in _people(beat)}
    for moment in course.moments:
        if isinstance(event := moment.event, ev.Edited):
            was, now = (named(event.combatant.id, state) for state in (moment.before, moment.after))
            if was and now and was.name != now.name and (was.id, was.name) in told:
                yield Beat("unmasking", moment.at, (now,), was)


def _out(course: Course, beats: list[Beat], *, ours: bool) -> Iterator[tuple[Status, tuple[Person, ...]]]:
    """Those who are out, by their fate, without those whose end has been told."""
    state = course.state
    told = {one.id for beat in beats if beat.status in DEAD for one in _dead_of(beat)}
    if not ours:  # Their death, told after they have risen, would read as a second one.
        told |= {one.id for beat in beats if beat.kind == "raising" for one in beat.who}
    just_down = {one.id for beat in beats if beat.kind == "last_blow" for one in beat.who}
    out: dict[Status, list[Person]] = {status: [] for status in _FATES}
    for one in for_the_record(state, state.combatants.values()):
        who, status = person(one, state), "dead" if one.status in DEAD else one.status
        took_part = not one.reserve and (one.id in course.met or not ours)
        is_told = (status == "dead" and one.id in told) or (status == "dying" and one.id in just_down)
        if status in out and took_part and who.ours == ours and not is_told:
            out[status].append(replace(who, minion=False))
    return ((status, tuple(everyone)) for status, everyone in out.items() if everyone)


def _fates(course: Course, beats: list[Beat]) -> Iterator[Beat]:
    """Each stands where the last of them met it."""
    met = {
        (one.event.who, one.event.status): one.at for one in course.moments if isinstance(one.event, ev.StatusChanged)
    }
    for status, everyone in _out(course, beats, ours=False):
        at = max(met.get((one.id, status), course.end) for one in everyone)
        earlier = (beat for beat in beats if beat.at < at and beat.status in DEAD and status == "dead")
        told = sum(not one.ours for beat in earlier for one in _dead_of(beat))
        yield Beat("fates", at, everyone, status=status, number=told)


def _cost(course: Course, beats: list[Beat]) -> Iterator[Beat]:
    return (Beat("cost", course.end, everyone, status=status) for status, everyone in _out(course, beats, ours=True))


def _dead_of(beat: Beat) -> tuple[Person, ...]:
    if beat.kind == "shield":
        return (beat.by,) if beat.by else ()
    return beat.others if beat.kind == "duel_won" else beat.who


def _ends_with_the_battle(course: Course, beats: list[Beat]) -> bool:
    """Then its outcome has said it all."""
    ending, over = course.state.ending, next((beat for beat in beats if beat.kind == "battle_over"), None)
    if not (ending and over) or any(
        one.at > over.at and isinstance(one.event, ev.TurnStarted) for one in course.moments
    ):
        return False
    outcome = course.state.battle.outcome
    victor = course.state.battle.armies.get(outcome.winner or 0) if outcome else None
    return ending.reason != "objective" and set(ending.winners) == ({victor.side} if victor else set())


def _outcome(course: Course) -> Iterator[Beat]:
    state, at = course.state, course.end
    if state.ending is None:
        yield Beat("unfinished", at, number=int(state.battle.under_way))
        return
    winners, stance = course.victors()
    if aim := next((side.objective for side in winners if side.players and side.achieved and side.objective), ""):
        yield Beat("objective", at, names=(aim,))
    if winners:
        yield Beat("victory", at, names=tuple(side.name for side in winners), stance=stance)
    else:
        yield Beat("truce" if state.ending.reason == "truce" else "over", at)


def _note(course: Course) -> Iterator[Beat]:
    ending, outcome = course.state.ending, course.state.battle.outcome
    if ending and ending.note and not (outcome and outcome.note == ending.note):
        yield Beat("note", course.end, names=(ending.note,))
