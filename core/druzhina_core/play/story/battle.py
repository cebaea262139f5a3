"""The beats of a mass battle: the armies' fortunes, heroism, duels and bodyguards."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import zip_longest

from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Bodyguard, Status
from druzhina_core.model.encounter import Duel
from druzhina_core.play.story.beats import Beat, Kind, Person, When
from druzhina_core.play.story.course import Course, Moment, named
from druzhina_core.rules.battle.bodyguards import MORTAL, name_of

_MOST_DUELS = 3
_MOST_SHIELDS = 2


class Battle:
    """`duels` are by their index, with the winners that the GM has settled on."""

    def __init__(self, course: Course, duels: Mapping[int, Duel]) -> None:
        self._course, self._duels, self._battle = course, duels, course.state.battle

    def essentials(self) -> list[Beat]:
        if not self._battle.turns:
            return []
        return [*self._fortunes(), *self._heroism()[:1], *self._told_duels(), *self._shields()]

    def extras(self) -> Iterator[Beat]:
        """The most telling first."""
        return (one for pair in zip_longest(self._worst_wound(), self._heroism()[1:3]) for one in pair if one)

    def _of(self, kind: type[ev.Event]) -> list[Moment]:
        return [one for one in self._course.moments if isinstance(one.event, kind)]

    def _of_army(self, kind: Kind, at: int, army: int | None, when: When | None = None) -> Beat:
        known = self._battle.armies.get(army or 0)
        if known is None:
            return Beat(kind, at, when=when)
        stance = self._course.stance(known.side)
        alike = sum(self._course.stance(one.side) == stance for one in self._battle.armies.values())
        return Beat(kind, at, when=when, names=(known.name,), stance=stance if alike == 1 else "others")

    def _fortunes(self) -> Iterator[Beat]:
        battle, outcome = self._battle, self._battle.outcome
        if len(battle.armies) > 1 and (starts := self._of(ev.BattleTurnStarted)):
            yield Beat("armies", starts[0].at, names=tuple(army.name for army in battle.armies.values()))
        rolled = {len(one.after.battle.turns): one for one in self._of(ev.ArmiesRolled)}
        first = battle.turns[0].winner
        if battle.turns[1:] and first in battle.armies and 1 in rolled and not (outcome and outcome.winner == first):
            yield self._of_army("first_turn", rolled[1].at, first, When("turn", 1))
        if outcome and outcome.winner in battle.armies and (turn := self._lead_taken(outcome.winner or 0)) in rolled:
            yield self._of_army("turning_turn", rolled[turn].at, outcome.winner, When("turn", turn))
        for one in self._of(ev.ArmyWeakened):
            if isinstance(event := one.event, ev.ArmyWeakened) and not event.strength and event.army in battle.armies:
                yield self._of_army("rout", one.at, event.army, When("turn", len(one.after.battle.turns)))
                break
        if outcome and (ends := self._of(ev.BattleEnded)):
            yield self._of_army("battle_over", ends[-1].at, outcome.winner)
            yield from [Beat("note", ends[-1].at, names=(outcome.note,))] if outcome.note else ()

    def _lead_taken(self, victor: int) -> int:
        """The turn since which they have led in turns won; 0 if they were never behind, or do not lead."""
        won, behind, since = Counter[int | None](), False, 0
        for number, turn in enumerate(self._battle.turns, 1):
            won[turn.winner] += 1
            lead = won[victor] - max((won[army] for army in self._battle.armies if army != victor), default=0)
            behind |= lead < 0
            since = (since or number) if lead > 0 else 0
        return since * behind

    def _heroism(self) -> list[Beat]:
        """Each hero's best try, the greatest first."""
        daring = {one.id for one in self._course.state.rules.conducts if one.army_bonus > 0}
        wounded = {(beat.who[0].id, beat.when) for beat in self._wounds()}
        tries = []
        for one in self._of(ev.HeroRolled):
            assert isinstance(one.event, ev.HeroRolled)
            roll, when = one.event.roll, _turn(one)
            bonus, hero = roll.verdict.army_bonus, named(roll.who, one.before)
            if hero and hero.ours and (bonus > 0 or (roll.conduct in daring and not roll.verdict.passed)):
                kind: Kind = "costly_heroism" if (hero.id, when) in wounded else "heroism"
                tries.append(Beat(kind if bonus > 0 else "vain_heroism", one.at, (hero,), when=when, number=bonus))
        best: dict[int, Beat] = {}
        for beat in sorted(tries, key=lambda beat: (-beat.number, beat.kind != "costly_heroism")):
            best.setdefault(beat.who[0].id, beat)
        return list(best.values())

    def _wounds(self) -> Iterator[Beat]:
        for one in self._of(ev.WoundRolled):
            assert isinstance(one.event, ev.WoundRolled)
            if one.event.severity and (hero := named(one.event.who, one.before)) and hero.ours:
                yield Beat("wound", one.at, (hero,), when=_turn(one), number=one.event.severity)

    def _worst_wound(self) -> list[Beat]:
        """Unless the story of their heroism has it already."""
        told = {(beat.who[0].id, beat.when) for beat in self._heroism()[:3] if beat.kind == "costly_heroism"}
        untold = (beat for beat in self._wounds() if (beat.who[0].id, beat.when) not in told)
        return sorted(untold, key=lambda beat: -beat.number)[:1]

    def _shields(self) -> Iterator[Beat]:
        """Those who died of it come first, and the rest share a sentence."""
        hits = sorted(filter(None, map(self._shield, self._of(ev.BodyguardHit))), key=lambda one: one.status != "dead")
        told = max(1, min(_MOST_SHIELDS, sum(one.status == "dead" for one in hits)))
        yield from hits[:told]
        statuses: tuple[Status, ...] = ("active", "dead")
        for status in statuses:
            if rest := [one for one in hits[told:] if one.status == status]:
                guards = tuple(one.by for one in rest if one.by)
                # Its "also" needs the last one told beside it, but a death must not be told before its time.
                after = (*hits[:told], *(rest if status == "dead" else ()))
                yield Beat("shields", max(one.at for one in after), guards, status=status)

    def _shield(self, moment: Moment) -> Beat | None:
        """The GM may have ruled otherwise since, so the present record has the last word."""
        event = moment.event
        assert isinstance(event, ev.BodyguardHit)
        ward, now, hit = named(event.who, moment.before), self._course.state.combatants.get(event.who), event.bodyguard

        def same(guard: Bodyguard) -> bool:
            is_they = guard.link == hit.link and (hit.link is not None or guard.name == hit.name)
            return is_they and guard.hit_in_turn == _turn(moment).number

        guard = next(filter(same, now.bodyguards), None) if now else None
        if not (guard and ward and ward.ours):
            return None
        by = Person(hit.link or 0, name_of(moment.before, hit), ward.side, True)
        return Beat(
            "shield", moment.at, (ward,), by, _turn(moment), status="dead" if guard.fate >= MORTAL else "active"
        )

    def _told_duels(self) -> Iterator[Beat]:
        """Those with a winner come first."""
        starts = {len(one.after.duels) - 1: one for one in self._of(ev.DuelStarted)}
        ends = {len(one.after.duels) - 1: one for one in self._of(ev.DuelEnded)}
        known = [index for index in self._duels if index in starts]
        for index in sorted(known, key=lambda index: not self._duels[index].winners)[:_MOST_DUELS]:
            start, duel = starts[index], self._duels[index]
            if fighters := _all_named(duel.fighters, start):
                yield Beat("duel", start.at, fighters, when=_turn(start))
            if fighters and duel.ending and (end := ends.get(index)):
                winners = _all_named(duel.winners, end) if duel.ending.winners else ()
                fallen = _all_named(tuple(who for who in duel.fallen if who not in duel.winners), end)
                dead = all(self._died_by(one, end) for one in fallen)
                if winners:
                    yield Beat("duel_won", end.at, winners, others=fallen, status="dead" if dead else "dying")
                elif not duel.ending.winners:
                    yield Beat("duel_drawn", end.at)

    def _died_by(self, one: Person, end: Moment) -> bool:
        now = self._course.state.combatants.get(one.id)
        return end.after.combatants[one.id].status == "dead" and (now is None or now.status == "dead")


def _turn(moment: Moment) -> When:
    return When("turn", len(moment.after.battle.turns))


def _all_named(everyone: tuple[int, ...], moment: Moment) -> tuple[Person, ...]:
    return tuple(one for who in everyone if (one := named(who, moment.after)) and not one.minion)
