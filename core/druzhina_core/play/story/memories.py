"""One thing to remember each of the players' own for."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from druzhina_core.model import events as ev
from druzhina_core.model.combatant import DEAD
from druzhina_core.model.encounter import Duel, Encounter
from druzhina_core.play.story.course import Course, named

# The most memorable first. A comment says what `number` counts.
Feat: TypeAlias = Literal[
    "rescue",  # They healed the one in `name` back into the fight.
    "duels",  # Won.
    "heroism",  # Rolls that strengthened their army.
    "shield",  # They took a wound for another.
    "hardest_blow",  # Its damage, which nobody on the players' sides beat.
    "felled",  # Two or more.
    "never_missed",  # Three attacks or more.
    "healing",  # Health given back to others on the players' sides.
    "blows_taken",  # Three or more.
    "comeback",  # They fell, got up, and stand now.
    "criticals",
    "parries",
    "summons",
    "aid",  # They used the ability in `name` on others of the players', and on nobody else.
    "one_felled",
    "first_blood",
    "armour_held",
    "stood_wounded",
    "best_roll",  # Successes of a battle roll, two or more.
    "last_breath",
    "unscathed",
    "best_blow",  # Their own.
    "held_on",  # They fell, and did not die.
    "fumbles",
    "tries",  # Attacks, of which none did damage.
    "took_part",
]
_RANK = {feat: rank for rank, feat in enumerate(get_args(Feat))}
_LAST_RESORTS = _RANK["best_blow"]  # Sooner than have one of these, a hero shares a feat with another.


class Memory(Struct, frozen=True):
    feat: Feat
    number: int = 1
    name: str = ""


def memories(course: Course, duels: Mapping[int, Duel]) -> dict[int, Memory]:
    """A feat goes to whoever has most of it, so that no two are remembered alike while there is a choice."""
    state = course.state
    heroes = [one for one in state.combatants.values() if state.sides[one.side].players]
    own = {one.id: place for place, one in enumerate(heroes) if not (one.summoned or one.reserve)}
    claims = [(who, memory) for who, memory in _claims(course, duels) if who in own and memory.number > 0]
    claims.sort(key=lambda claim: (_RANK[claim[1].feat], -claim[1].number, own[claim[0]]))
    chosen: dict[int, Memory] = {}
    taken: set[Feat] = set()
    for who, memory in claims:
        if who not in chosen and memory.feat not in taken and _RANK[memory.feat] < _LAST_RESORTS:
            chosen[who] = memory
            taken.add(memory.feat)
    for who, memory in claims:
        chosen.setdefault(who, memory)
    return chosen


def _claims(course: Course, duels: Mapping[int, Duel]) -> Iterator[tuple[int, Memory]]:
    counts, best_rolls = _counts(course)
    strikes = [one for one in course.strikes if one.amount]
    best_blows: dict[int, int] = {}
    for strike in strikes:
        counts["hurt"][strike.who.id] += 1
        counts["blows_taken"][strike.who.id] += strike.by is not None
        if strike.by and strike.by.ours and not strike.who.ours:
            best_blows[strike.by.id] = max(strike.amount, best_blows.get(strike.by.id, 0))
    if strikes and (first := strikes[0]).by and not first.who.ours:
        yield first.by.id, Memory("first_blood")
    for fall in course.falls:
        if fall.sequel and fall.sequel.by and fall.who.ours:
            yield fall.sequel.by.id, Memory("rescue", name=fall.who.name)
        counts["comeback"][fall.who.id] |= not fall.stands
        if fall.strike and fall.strike.by and fall.stands and not (fall.who.ours or fall.who.minion):
            counts["felled"][fall.strike.by.id] += 1
    for moment in course.moments:
        if isinstance(use := moment.event, ev.AbilityUsed) and use.name and _helps_friends(use, moment.before):
            yield use.who, Memory("aid", name=use.name)
    for duel in duels.values():
        counts["duels"].update(duel.winners if duel.ending and duel.ending.winners else ())
    hardest, fell = max(best_blows.values(), default=0), {fall.who.id for fall in course.falls}
    for who, one in course.state.combatants.items():
        own = {key: count[who] for key, count in counts.items()}
        standing, blow, roll = one.status == "active", best_blows.get(who, 0), best_rolls.get(who, 0)
        found: dict[Feat, int] = {
            **{feat: own[feat] for feat in _COUNTED},
            "hardest_blow": blow * (blow == hardest and len(best_blows) > 1),
            "felled": own["felled"] * (own["felled"] > 1),
            "one_felled": own["felled"] == 1,
            "never_missed": own["attacks"] * (own["attacks"] > 2 and not own["misses"]),
            "blows_taken": own["blows_taken"] * (own["blows_taken"] > 2),
            "comeback": own["comeback"] and standing,
            "stood_wounded": bool(own["wounds"]) and standing and who not in fell,
            "best_roll": roll * (roll > 1),
            "last_breath": one.status in DEAD and who in fell,
            "best_blow": blow,
            "held_on": one.status not in DEAD and who in fell,
            "unscathed": standing and who in course.met and not (own["hurt"] or own["wounds"] or who in fell),
            "tries": own["attacks"] * (not blow),
            "took_part": who in course.met,
        }
        yield from ((who, Memory(feat, int(number))) for feat, number in found.items() if number)


def _helps_friends(use: ev.AbilityUsed, state: Encounter) -> bool:
    user, targets = state.combatants.get(use.who), [named(who, state) for who in use.targets if who != use.who]
    ability = user.sheet.ability_named(use.name) if user else None
    return bool(ability and not ability.is_harmful and targets) and all(one and one.ours for one in targets)


_COUNTED: tuple[Feat, ...] = (
    *("duels", "heroism", "shield", "healing", "criticals", "parries", "summons", "armour_held", "fumbles"),
)
_ALSO_COUNTED = ("attacks", "misses", "wounds", "hurt", "blows_taken", "comeback", "felled")


def _counts(course: Course) -> tuple[dict[str, Counter[int]], dict[int, int]]:
    counts = {key: Counter[int]() for key in (*_COUNTED, *_ALSO_COUNTED)}
    best_rolls: dict[int, int] = {}
    for moment in course.moments:
        match event := moment.event:
            case ev.AttackRolled(swing=swing):
                counts["attacks"][swing.attacker] += 1
                counts["misses"][swing.attacker] += event.outcome in ("failure", "fumble")
                counts["criticals"][swing.attacker] += event.outcome == "critical"
                counts["fumbles"][swing.attacker] += event.outcome == "fumble"
            case ev.ParryRolled():
                counts["parries"][event.who] += event.outcome in ("success", "critical")
            case ev.Healed(by=int(by)) if by != event.who:
                healed = moment.before.combatants[event.who]
                counts["healing"][by] += (event.health - healed.health) * moment.before.sides[healed.side].players
            case ev.Corrected() if event.who in moment.before.combatants:
                cures = (one for one in event.more if one.kind == "healing" and one.by not in (None, event.who))
                if moment.before.sides[moment.before.combatants[event.who].side].players:
                    for cure in cures:
                        counts["healing"][cure.by or 0] += cure.amount
            case ev.Added(combatant=added) if added.summoned and added.master is not None:
                counts["summons"][added.master] = 1
            case ev.HeroRolled(roll=roll):
                counts["heroism"][roll.who] += roll.verdict.army_bonus > 0
                best_rolls[roll.who] = max(roll.verdict.successes, best_rolls.get(roll.who, 0))
            case ev.BodyguardHit(bodyguard=guard) if guard.link is not None:
                counts["shield"][guard.link] = 1
            case ev.WoundRolled():
                counts["wounds" if event.severity else "armour_held"][event.who] += 1
    return counts, best_rolls
