"""Who is in the players' sight in an encounter, under what name, and its state with nothing else."""

from collections import Counter
from collections.abc import Iterable, Mapping
from copy import copy
from functools import lru_cache, partial

from msgspec.structs import replace

from druzhina_core.model.combatant import Bodyguard, Combatant, Duration, Effect
from druzhina_core.model.encounter import Duel, Encounter, Ending, Side
from druzhina_core.model.party import Vitals
from druzhina_core.model.sheet import Sheet
from druzhina_core.rules.results.rewards import first_side
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.copies import stem_of
from druzhina_gui.narration.labels.tokens import guessed_icon, icon_of_name
from druzhina_gui.narration.players.fields import public

# A foe's health is known only in quarters, and of those only these.
_UNHURT, _WOUNDED, _NEAR_DEATH = 4, 2, 1


class Sight:
    """Judges the present state, or through `at`, something that happened earlier.

    `at_home` has what the party's page says of some combatants, where that is the later word.
    `vanished` has the summoned who are gone: unlike those whom the GM removes, they stay in the players' story.
    """

    def __init__(self, now: Encounter, at_home: Mapping[int, Vitals], vanished: Mapping[int, Combatant]) -> None:
        self._now, self._at_home, self._vanished = now, at_home, vanished
        self._moments: tuple[Encounter, ...] = (now,)
        hidden_since = {who for who, vitals in at_home.items() if vitals.hidden}
        self._seen = {who for who in (*now.combatants, *vanished) if self._in_sight(now, who)} - hidden_since
        self._own = {who for who in self._seen if self._plays(now, who)}
        self._groups = self._groups_in_sight()
        self._met = self._sides_met()

    def at(self, then: Encounter) -> "Sight":
        earlier = copy(self)
        earlier._moments = (then, self._now)
        return earlier

    def _record(self, moment: Encounter, who: int) -> Combatant | None:
        return moment.combatants.get(who) or (self._vanished.get(who) if who in moment.removed else None)

    def _in_sight(self, moment: Encounter, who: int) -> bool:
        """Enemies are unseen in reserve and before the start, even when not marked hidden; so are the removed."""
        one = self._record(moment, who)
        if one is None or one.hidden:
            return False
        return self._plays(moment, who) or not (one.reserve or moment.stage == "prep")

    def _plays(self, moment: Encounter, who: int) -> bool:
        one = self._record(moment, who)
        return one is not None and one.side in moment.sides and moment.sides[one.side].players

    def _sides_met(self) -> set[int]:
        """Those that they know by more than what someone unseen has summoned or raised."""
        now = self._now
        seen = (one for one in now.combatants.values() if not one.summoned and self.sees(one.id))
        armies = now.battle.armies.values() if now.battle.turns else ()
        return {first_side(now, one) for one in seen} | {army.side for army in armies if army.side is not None}

    def side(self, side: Side) -> Side:
        """Under the name that they know it by."""
        return side if side.players or side.id in self._met else replace(side, name=tr("Strangers"))

    def _groups_in_sight(self) -> dict[int, str]:
        """For each member, what tells their group from others of the same name.

        A group is those of it who are seen and go by one name. One alone is none, or it would betray the others.
        """
        bands: dict[tuple[object, int, str], list[int]] = {}
        for one in (*self._now.combatants.values(), *self._vanished.values()):
            if one.group and self.sees(one.id):
                bands.setdefault((one.unit, one.side, stem_of(self.name(one.id))), []).append(one.id)
        marks: dict[int, str] = {}
        namesakes = Counter[tuple[int, str]]()
        for (_, side, name), members in bands.items():
            if members[1:]:
                namesakes[side, name] += 1
                marks |= dict.fromkeys(members, f" ({namesakes[side, name]})" if namesakes[side, name] > 1 else "")
        return marks

    def group(self, one: Combatant) -> str:
        """The GM's own name for a group may tell anything, so it goes by what its members are called."""
        return stem_of(self.name(one.id)) + self._groups[one.id] if one.group and one.id in self._groups else ""

    def sees(self, who: int | None) -> bool:
        then = self._moments[0]
        return who in self._seen and (then is self._now or self._in_sight(then, who))

    def knows_numbers(self, who: int | None) -> bool:
        then = self._moments[0]
        return who in self._own and (then is self._now or (self._in_sight(then, who) and self._plays(then, who)))

    def sees_guard(self, guard: Bodyguard) -> bool:
        return guard.link is None or self.sees(guard.link)

    def sees_effect(self, effect: Effect) -> bool:
        """The bond of a summoned creature is named after the ability of one who may be unseen."""
        return not (effect.secret or effect.binds) and effect.id not in self._now.secret_effects

    def alias(self, who: int) -> str:
        """T13: what happened before a reveal keeps the name that it had."""
        for moment in self._moments:
            if (one := self._record(moment, who)) and one.alias:
                return one.alias
        return self._at_home[who].alias if who in self._at_home else ""

    def name(self, who: int) -> str:
        """Today's, since the GM may have corrected it."""
        return self.alias(who) or self._now.name_of(who)

    def renamed(self, one: Combatant) -> Combatant:
        """The sheet's name would tell what they are, so copies are told by their own."""
        name = self.name(one.id)
        return replace(one, name=name, group=self.group(one), sheet=replace(one.sheet, name=stem_of(name)))

    def state(self, state: Encounter, among: Iterable[int | None] | None = None) -> Encounter:
        """Of any moment. `among` narrows it to a few combatants, so that a long log stays quick."""
        everyone = state.combatants if among is None else (who for who in among if who in state.combatants)
        seen = {who: self.combatant(state.combatants[who]) for who in everyone if who and self.sees(who)}
        armies = {key: public(army) for key, army in state.battle.armies.items()} if state.battle.turns else {}
        sides = {side for one in seen.values() for side in (one.side, one.raised_from) if side is not None}
        sides |= {army.side for army in armies.values()}
        return public(
            state,
            rules=state.rules,  # The table plays by them.
            combatants=seen,
            sides={key: _side(self.side(side), sides) for key, side in state.sides.items() if key in sides},
            order=tuple(public(place) for place in state.order if place.who in seen) if among is None else (),
            clocks={who: public(one) for who, one in state.clocks.items() if who in seen and self.knows_numbers(who)},
            battle=public(state.battle, armies=armies),
            duels=tuple(map(self.duel, state.duels)),
            ending=state.ending and _ending(state.ending, sides),
            **({"round": 0} if state.duel and not self.duel(state.duel).fighters else {}),
        )

    def combatant(self, one: Combatant) -> Combatant:
        own = self.knows_numbers(one.id)
        return _combatant(
            one,
            self.name(one.id),
            self.group(one),
            tuple(filter(self.sees_effect, one.effects)),
            tuple(map(self.guard, filter(self.sees_guard, one.bodyguards))) if own else (),
            one.master if one.summoned and self.sees(one.master) else None,
            own=own,
            in_disguise=bool(self.alias(one.id)),
        )

    def guard(self, guard: Bodyguard) -> Bodyguard:
        return public(guard, name=guard.name if guard.link is None else self.name(guard.link))

    def duel(self, duel: Duel) -> Duel:
        """One with nobody in sight keeps its place among the others, and nothing else."""

        def seen(everyone: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(who for who in everyone if self.sees(who) and who not in self._vanished)

        if not (fighters := seen(duel.fighters)):
            return Duel(0, (), ending=duel.ending and Ending("ruling"))
        return public(
            duel,
            fighters=fighters,
            winners=seen(duel.winners),
            fallen=seen(duel.fallen),
            ending=duel.ending and public(duel.ending, winners=duel.ending.winners),
        )


def looks_unhurt(foe: Combatant) -> bool:
    return foe.health == _UNHURT


def looks_near_death(foe: Combatant) -> bool:
    return foe.health <= _NEAR_DEATH


def word_looks(foe: Combatant) -> str:
    """All that the players know of a foe's state."""
    if foe.status != "active":
        return tr(terms.STATUSES[foe.status])
    return tr("unhurt") if foe.health == _UNHURT else tr("wounded") if foe.health == _WOUNDED else tr("near death")


def word_all_looks(foes: Iterable[Combatant]) -> str:
    """The same for a group: how many are in each state, the fittest first."""
    counts = Counter(map(word_looks, sorted(foes, key=lambda one: (one.status != "active", one.status, -one.health))))
    return ", ".join(f"{looks} ×{count}" if len(counts) > 1 else looks for looks, count in counts.items())


@lru_cache(maxsize=512)  # A key changes few of them, and the players' screen asks for all.
def _combatant(
    one: Combatant,
    name: str,
    group: str,
    effects: tuple[Effect, ...],
    guards: tuple[Bodyguard, ...],
    summoner: int | None,
    *,
    own: bool,
    in_disguise: bool,
) -> Combatant:
    effects = tuple(_effect(effect, timed=own) for effect in effects)
    known = partial(public, one, name=name, group=group, effects=effects, master=summoner, raised_from=one.raised_from)
    icon, portrait = (icon_of_name(name), "") if in_disguise else (one.sheet.icon, one.sheet.portrait)
    if not own:
        # The usual guess would tell of the sheet's own name, its tags and its abilities.
        sheet = Sheet(name, _UNHURT, icon=icon or icon_of_name(name), portrait=portrait)
        return known(sheet=sheet, health=_by_the_look(one))
    return known(
        holding=one.holding,
        reaction=one.reaction,
        sheet=_own_sheet(one.sheet, stem_of(name), icon, portrait),
        health=one.health,
        temporary=one.temporary,
        spent=tuple(map(public, one.spent)),
        wounds=tuple(map(public, one.wounds)),
        bodyguards=guards,
    )


def _effect(effect: Effect, *, timed: bool) -> Effect:
    """They know how long it has left on one of their own, and not whose turns count it down."""
    known = public(effect, duration=Duration(0, "end", effect.duration.left) if timed and effect.duration else None)
    return replace(known, lasts="removed") if timed and effect.outlasts_the_fight else known


def _by_the_look(one: Combatant) -> int:
    if one.health == one.sheet.max_health and not one.wounds:
        return _UNHURT
    return _WOUNDED if 4 * one.health > one.sheet.max_health else min(one.health, _NEAR_DEATH)


@lru_cache(maxsize=256)
def _own_sheet(sheet: Sheet, name: str, icon: str, portrait: str) -> Sheet:
    known = public(sheet, name=name, abilities=tuple(map(public, sheet.abilities)))
    return replace(known, name="", icon=icon or guessed_icon(known), portrait=portrait)


def _side(side: Side, seen: set[int]) -> Side:
    hostile_to = tuple(other for other in side.hostile_to if other in seen)
    own = {"objective": side.objective, "achieved": side.achieved} if side.players else {}
    return public(side, hostile_to=hostile_to, **own)


def _ending(ending: Ending, seen: set[int]) -> Ending:
    return public(ending, winners=tuple(side for side in ending.winners if side in seen))
