"""The beats of a fight: how it began, who fell and who helped, and where it turned."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from druzhina_core.model import events as ev
from druzhina_core.model.combatant import DEAD
from druzhina_core.play.story.beats import Beat, Kind, Person
from druzhina_core.play.story.course import Course, Fall, Moment, Strike, named

_MOST_OWN_FALLS = 2
_STARTS = ("challenge", "ambush")


class Skirmish:
    """Duels are the battle's to tell, so all that happens in one is left out here."""

    def __init__(self, course: Course) -> None:
        self._course = course
        self._moments = [one for one in course.moments if one.when.unit == "round"]
        self._strikes = [one for one in course.strikes if one.when.unit == "round" and one.amount]
        self._falls = [one for one in course.falls if one.when.unit != "duel" and not one.who.minion]
        self._by_step: dict[int, list[Fall]] = {}
        for fall in self._falls:
            if fall.strike:
                self._by_step.setdefault(fall.strike.step, []).append(fall)
        self._told: set[int] = set()  # Falls and blows, by their places.
        self._last_flight = max((one.at for one in self._moments if _gives_up(one)), default=-1)
        ending = course.state.ending
        self._winners = set(ending.winners) if ending else set[int]()

    def essentials(self) -> list[Beat]:
        """A fall is told once, so these take theirs in the order of their need."""
        picked = [*self._opening(), *self._last_blow(), *self._turning_point(), *self._own_falls()]
        return [*self._foes(picked[0].by if picked and picked[0].kind.startswith(_STARTS) else None), *picked]

    def extras(self) -> Iterator[Beat]:
        """The most telling first."""
        harm = _by_hand(one for one in self._strikes if one.who.ours)
        foes = sorted(
            (one for one in self._falls if one.stands and not one.who.ours), key=lambda one: -harm[one.who.id]
        )
        yield from self._feat(one for one in foes if 3 * harm[one.who.id] > harm.total())
        yield from self._newcomers("raising")[:1]
        yield from self._newcomers("arrival")[:2]
        yield from self._feat(one for one in foes if one.strike and self._by_step[one.strike.step][1:])
        yield from self._newcomers("summons")[:1]
        if not any(one.at in self._told for one in foes):  # More of them would make the story a list.
            yield from self._feat(sorted(foes, key=lambda one: not one.strike or one.strike.manner == "plain"))
        yield from self._great_blow()

    def _foes(self, starter: Person | None) -> Iterator[Beat]:
        """A lone foe who starts the fight needs no other introduction."""
        course = self._course
        late = {one.id for beat in self._newcomers("arrival") for one in beat.who}
        everyone = (course.met.get(who) or named(who, course.state) for who in course.state.combatants)
        foes = tuple(
            one
            for one in everyone
            if one and course.stance(one.side) == "foes" and not one.minion and one.id not in late
        )
        is_known = starter and [one.id for one in foes] == [starter.id] and not course.state.battle.turns
        if foes and self._moments and not is_known:
            yield Beat("foes", next(one.at for one in course.moments if one.step == self._moments[0].step), foes)

    def _opening(self) -> Iterator[Beat]:
        """One sentence: who started it, or else the first damage."""
        first = self._strikes[0] if self._strikes else None
        start = next((one for one in self._course.moments if isinstance(one.event, ev.FightStarted)), None)
        if start and isinstance(event := start.event, ev.FightStarted) and (by := named(event.initiator, start.after)):
            attack = next((one for one in self._moments if isinstance(one.event, ev.AttackRolled)), None)
            if not event.aggressive:
                yield Beat("challenge", start.at, by=by)
            elif first and first.by and first.by.id == by.id and self._in_first_turn(first.at):
                yield from self._blow("ambush_hit", "ambush_fall", first)
            elif attack and _misses(attack.event, by) and self._in_first_turn(attack.at):
                yield Beat("ambush_missed", start.at, by=by)
            else:
                yield Beat("ambush", start.at, by=by)
        elif first:
            yield from self._blow("first_blood", "first_fall", first)

    def _in_first_turn(self, at: int) -> bool:
        return sum(isinstance(one.event, ev.TurnStarted) for one in self._moments if one.at < at) <= 1

    def _blow(self, hit: Kind, felled: Kind, strike: Strike) -> Iterator[Beat]:
        if fall := next((one for one in self._by_step.get(strike.step, ()) if one.strike is strike), None):
            yield from self._tell(felled, fall)
        else:
            yield Beat(hit, strike.at, (strike.who,), strike.by)

    def _together(self, fall: Fall) -> list[Fall]:
        """All whom one action brought down alike."""
        if not (strike := fall.strike):
            return [fall]
        return [
            one
            for one in self._by_step[strike.step]
            if one.strike
            and (one.strike.by, one.status, one.who.side) == (strike.by, fall.status, fall.who.side)
            and one.at not in self._told
        ]

    def _tell(self, kind: Kind, fall: Fall) -> Iterator[Beat]:
        together, strike = self._together(fall), fall.strike
        self._told.update(one.at for one in together)
        beat = Beat(kind, fall.at, tuple(one.who for one in together), when=fall.when, status=fall.status)
        if strike and strike.by:
            manner = strike.manner if strike.ability or not together[1:] else "plain"
            beat = replace(beat, by=strike.by, manner=manner, names=(strike.ability,) if strike.ability else ())
        yield beat
        yield from [replace(one.sequel, at=fall.at) for one in together if one.sequel][:_MOST_OWN_FALLS]

    def _is_loser(self, one: Person) -> bool:
        state = self._course.state
        sides = (side for side in self._winners if one.side in state.sides and side in state.sides)
        return one.side not in self._winners and not one.minion and any(state.at_odds(one.side, side) for side in sides)

    def _last_blow(self) -> Iterator[Beat]:
        state = self._course.state
        fall = self._falls[-1] if self._falls and self._strikes else None
        if not (fall and fall.strike is self._strikes[-1] and fall.strike.by and fall.at not in self._told):
            return
        left = (one for one in state.combatants.values() if one.side == fall.who.side and one.standing)
        if fall.stands and self._is_loser(fall.who) and not any(left) and self._last_flight < fall.at:
            yield from self._tell("last_blow", fall)

    def _turning_point(self) -> Iterator[Beat]:
        """There is none in the first round, or in a fight that the winners had their own way from the start."""
        hurt = [one for one in self._strikes if one.who.side in self._winners]
        if not hurt:
            return
        harm, final = _by_hand(hurt), self._strikes[-1].step
        since = max((hurt[0].at, *(one.at for one in self._falls if one.who.side in self._winners)))

        def may_turn(one: Fall | Strike) -> bool:
            is_late = one.at > since and one.when.unit == "round" and one.when.number > 1
            return is_late and one.at not in self._told and harm[one.who.id] > 0 and self._is_loser(one.who)

        def goes_on(fall: Fall) -> bool:
            return fall.step < final or self._last_flight > fall.at

        falls = (one for one in self._falls if one.stands and goes_on(one))
        blows = (one for one in self._strikes if one.staggers and one.by and one.step < final)
        chiefs = {who for who, amount in harm.most_common(1) if 2 * amount > harm.total()}
        moments: list[Fall | Strike] = [*falls, *(one for one in blows if one.who.id in chiefs)]
        turn = max(filter(may_turn, moments), key=lambda one: harm[one.who.id], default=None)
        if isinstance(turn, Fall):
            yield from self._tell("turning_fall", turn)
        elif turn:
            yield self._struck("turning_blow", turn)

    def _struck(self, kind: Kind, blow: Strike) -> Beat:
        self._told.add(blow.at)
        names = (blow.ability,) if blow.ability else ()
        return Beat(kind, blow.at, (blow.who,), blow.by, blow.when, blow.manner, names=names)

    def _great_blow(self) -> Iterator[Beat]:
        """One that fells has its own sentence, and so has the first."""
        blow = max(self._strikes, key=lambda one: one.amount, default=None)
        is_news = blow and blow.at not in self._told and blow is not self._strikes[0]
        if blow and is_news and blow.by and blow.withstood:
            yield self._struck("great_blow", blow)

    def _own_falls(self) -> Iterator[Beat]:
        """A rescue or a death makes a better story than a fall alone. Nobody's is told twice.

        A fall in the battle is told by its wound.
        """
        own = [one for one in self._falls if one.who.ours and (one.when.unit == "round" or one.sequel)]
        named_already = {one.who.id for one in own if one.at in self._told}
        told = 0
        for fall in sorted(own, key=lambda one: (not (one.sequel and one.sequel.by), one.status not in DEAD)):
            if told < _MOST_OWN_FALLS and fall.at not in self._told and fall.who.id not in named_already:
                named_already.update(one.who.id for one in self._together(fall))
                told += 1
                yield from self._tell("fall", fall)

    def _feat(self, falls: Iterable[Fall]) -> Iterator[Beat]:
        """The first of these that is not told yet."""
        if fall := next((one for one in falls if one.at not in self._told), None):
            yield from self._tell("fall", fall)

    def _newcomers(self, kind: Kind) -> list[Beat]:
        """Those who came to one side in one round, by one hand, came together."""
        begun = next((one.step for one in self._moments if isinstance(one.event, ev.RoundStarted)), -1)
        comings: dict[object, tuple[Beat, list[Person]]] = {}
        user: Moment | None = None
        for moment in self._moments:
            user = moment if isinstance(moment.event, ev.AbilityUsed) else user
            if moment.step > begun and (who := _newcomer(kind, moment)):
                by = _user(user) if kind != "arrival" and user and user.step == moment.step else None
                beat = Beat(kind, moment.at, by=by, when=moment.when, stance=self._course.stance(who.side))
                comings.setdefault((moment.when, who.side, by), (beat, []))[1].append(who)
        return [replace(beat, who=tuple(everyone)) for beat, everyone in comings.values()]


def _by_hand(strikes: Iterable[Strike]) -> Counter[int]:
    harm = Counter[int]()
    for strike in strikes:
        if strike.by:
            harm[strike.by.id] += strike.amount
    return harm


def _gives_up(moment: Moment) -> bool:
    """One who is taken while lying senseless has not drawn the fight out."""
    event = moment.event
    if not (isinstance(event, ev.StatusChanged) and event.status in ("fled", "captured")):
        return False
    return moment.before.combatants[event.who].status == "active"


def _misses(event: ev.Event, by: Person) -> bool:
    return (
        isinstance(event, ev.AttackRolled) and event.swing.attacker == by.id and event.outcome in ("failure", "fumble")
    )


def _user(moment: Moment) -> Person | None:
    return named(moment.event.who, moment.before) if isinstance(moment.event, ev.AbilityUsed) else None


def _newcomer(kind: Kind, moment: Moment) -> Person | None:
    match kind, moment.event:
        case "arrival", ev.Joined(who=who) if (one := named(who, moment.after)) and not one.minion:
            return one
        case "summons", ev.Added(combatant=added) if added.summoned:
            return named(added.id, moment.after)
        case "raising", ev.Raised(who=who):
            return named(who, moment.after)
    return None
