"""One pass over a journal: who struck whom, who fell and who got up again."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from druzhina_core.model import events as ev
from druzhina_core.model.apply import Happening
from druzhina_core.model.combatant import FALLEN, Combatant, Status
from druzhina_core.model.encounter import Encounter, Side
from druzhina_core.play.story.beats import Beat, Kind, Manner, Person, Stance, When


class Strike(Struct):
    """Some damage. `by` is None where nobody is known to have struck, as with poison."""

    at: int
    step: int
    when: When
    who: Person
    by: Person | None
    amount: int
    manner: Manner
    ability: str
    withstood: bool
    staggers: bool  # It took them down to a quarter of their health or less, and they stood.


class Fall(Struct):
    at: int
    step: int
    when: When
    who: Person
    status: Status
    strike: Strike | None
    sequel: Beat | None = None  # How they were helped.
    stands: bool = True  # They never got up.


class Moment(Struct, frozen=True):
    """An event, with its place in the journal."""

    at: int
    step: int
    when: When
    event: ev.Event
    before: Encounter
    after: Encounter


def person(one: Combatant, state: Encounter) -> Person:
    ours = one.side in state.sides and state.sides[one.side].players
    return Person(one.id, one.name, one.side, ours, one.summoned or one.raised_from is not None)


def named(who: int | None, state: Encounter) -> Person | None:
    one = state.combatants.get(who or 0)
    return person(one, state) if one else None


def _when(state: Encounter) -> When:
    """In the players' copy, a duel that they did not see has no fighters."""
    if state.round and not state.duel:
        return When("round", state.round)
    return When("duel" if state.duel and state.duel.fighters else "turn", len(state.battle.turns))


class Course:
    """`state` is the present one. A state beside an event need hold only those whom the event names."""

    def __init__(self, steps: Iterable[Sequence[Happening]], state: Encounter) -> None:
        self.state = state
        self.moments: list[Moment] = []  # Of play: what is settled after the ending is not among them.
        self.strikes: list[Strike] = []
        self.falls: list[Fall] = []
        self.met: dict[int, Person] = {}  # Each as they were first seen on their feet.
        self._fallen: dict[int, Fall] = {}
        self._foes = set(self._at_odds(state))
        self._hits = Counter[tuple[int, int]]()  # In this turn, by attacker and target.
        at = 0
        for number, step in enumerate(steps):
            self._latest: dict[tuple[type, int | None], Moment] = {}  # In this step, by kind and subject.
            for event, before, after in step:
                moment = Moment(at, number, _when(after if after.stage == "running" else before), event, before, after)
                if before.stage != "finished" or isinstance(event, ev.Corrected | ev.StatusChanged):
                    self._read(moment)
                if before.stage != "finished":
                    self.moments.append(moment)
                at += 1
        self.end = at

    def stance(self, side: int | None) -> Stance:
        if side in self.state.sides and self.state.sides[side or 0].players:
            return "ours"
        return "foes" if side in self._foes else "others"

    def victors(self) -> tuple[list[Side], Stance]:
        """Where the players have fought one another, the victory is not simply theirs."""
        state = self.state
        won = [state.sides[side] for side in (state.ending.winners if state.ending else ()) if side in state.sides]
        stances = {self.stance(side.id) for side in won}
        if "ours" not in stances:
            return won, "foes" if "foes" in stances else "others"
        beaten = (one.id for one in state.sides.values() if one.players and one not in won)
        return won, "others" if any(state.at_odds(one, side.id) for one in beaten for side in won) else "ours"

    @staticmethod
    def _at_odds(state: Encounter) -> Iterable[int]:
        ours = [side.id for side in state.sides.values() if side.players]
        return (side for side in state.sides if any(state.at_odds(side, own) for own in ours))

    def _read(self, moment: Moment) -> None:
        event, before = moment.event, moment.before
        who = getattr(event, "who", None)
        match event:
            case ev.RoundStarted():
                self._meet(before, before.combatants)
            case ev.TurnStarted() | ev.TurnEnded():
                self._hits.clear()
            case ev.AttackRolled():
                who = event.swing.target
                self._foes.update(self._at_odds(before))  # A truce leaves no trace of it.
                self._meet(before, (event.swing.attacker,))
            case ev.AbilityUsed():
                self._foes.update(self._at_odds(before))
                self._latest[ev.AbilityUsed, None] = moment
            case ev.HeroRolled():
                who = event.roll.who
            case ev.Damaged() if event.amount:
                self._strike(event, moment)
            case ev.Corrected() if not event.figure.healing:
                self._correct(event)
            case ev.StatusChanged():
                self._change_status(event, moment)
            case ev.Steadied() if fall := self._fallen.get(event.who):
                fall.sequel = Beat("steadied", fall.at, (fall.who,))
        if isinstance(who, int):
            self._meet(before, (who,))
            self._latest[type(event), who] = moment

    def _meet(self, state: Encounter, everyone: Iterable[int]) -> None:
        for who in everyone:
            one = state.combatants.get(who)
            if one and who not in self.met and one.status == "active":
                self.met[who] = person(one, state)

    def _strike(self, event: ev.Damaged, moment: Moment) -> None:
        was, now = moment.before.combatants[event.who], moment.after.combatants[event.who]
        by = None if event.effect or event.by == event.who else named(event.by, moment.before)
        manner, ability = self._manner(event) if by else ("plain", "")
        withstood = now.status == "active" and now.health > 0
        staggers = withstood and 4 * now.health <= now.sheet.max_health < 4 * was.health
        hurt = person(was, moment.before)
        self.strikes.append(
            Strike(moment.at, moment.step, moment.when, hurt, by, event.amount, manner, ability, withstood, staggers)
        )

    def _manner(self, event: ev.Damaged) -> tuple[Manner, str]:
        attack, use = self._latest.get((ev.AttackRolled, event.who)), self._latest.get((ev.AbilityUsed, None))
        if attack and isinstance(rolled := attack.event, ev.AttackRolled) and rolled.swing.attacker == event.by:
            pair = rolled.swing.attacker, event.who
            self._hits[pair] += 1
            if rolled.swing.counter:
                return "counter", ""
            if rolled.outcome == "critical":
                return "critical", ""
            return ("plain" if self._hits[pair] == 1 else "twice" if self._hits[pair] == 2 else "flurry"), ""
        if use and isinstance(used := use.event, ev.AbilityUsed) and used.who == event.by and used.name:
            return "ability", used.name
        return "plain", ""

    def _correct(self, event: ev.Corrected) -> None:
        """The players' copy of a figure has no place in the journal, so it is found by what it says."""
        figure = event.figure
        for strike in reversed(self.strikes):
            if (strike.who.id, strike.amount) == (event.who, figure.amount) and (
                strike.by is None or strike.by.id == figure.by
            ):
                strike.amount, strike.withstood, strike.staggers = event.amount, False, False
                return

    def _change_status(self, event: ev.StatusChanged, moment: Moment) -> None:
        was, playing = moment.before.combatants[event.who], moment.before.stage != "finished"
        if event.status in FALLEN and was.status == "active" and playing:
            hit = self._latest.get((ev.Damaged, event.who))
            strike = self.strikes[-1] if hit and self.strikes and self.strikes[-1].at == hit.at else None
            fall = Fall(moment.at, moment.step, moment.when, person(was, moment.before), event.status, strike)
            self._fallen[event.who] = fall
            self.falls.append(fall)
        elif event.status not in FALLEN and (earlier := self._fallen.pop(event.who, None)):
            if (ev.Corrected, event.who) in self._latest:  # It never happened.
                self.falls.remove(earlier)
            elif event.status == "active" and playing:
                cure = self._latest.get((ev.Healed, event.who))
                healer = cure.event.by if cure and isinstance(cure.event, ev.Healed) else None
                by = named(healer, cure.before) if cure and healer != event.who else None
                kind: Kind = "rescue" if by else "recovery"
                earlier.stands, earlier.sequel = False, Beat(kind, earlier.at, (earlier.who,), by)
