"""The exact odds of a pool of d6, and of a character's turn in a mass battle."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from math import comb

from msgspec import Struct

from druzhina_core.dice.distribution import Distribution
from druzhina_core.model.battle import Threat
from druzhina_core.model.combatant import FALLEN, Combatant, Wound
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.house_rules import Conduct, HouseRules
from druzhina_core.rules.base.health import wounds_are_fatal
from druzhina_core.rules.battle import armies, bodyguards
from druzhina_core.rules.battle.mass_battle import DAMAGE_DICE, dice_in, judge, pool_of, severity_of, threat_to
from druzhina_core.rules.battle.pools import read_pool

MAX_POOL = 50
_FACES = range(1, 7)


class BattleOdds(Struct, frozen=True):
    """Wounds are the uncancelled ones. Only `dying` counts bodyguards and armour."""

    passes: Fraction
    any_wound: Fraction
    mean_wounds: Fraction
    dying: Fraction


@lru_cache(maxsize=128)
def pool_successes(count: int, rules: HouseRules) -> Distribution | None:
    if not 1 <= count <= MAX_POOL:
        return None
    successes: dict[int, int] = defaultdict(int)
    for faces, ways in _pools(count, rules):
        successes[read_pool(faces, rules).successes] += ways
    return Distribution.of(successes)


def battle_odds(state: Encounter, combatant: Combatant, conduct: Conduct) -> BattleOdds | None:
    enemy = armies.enemy_of(state, combatant)
    if enemy is None or combatant.sheet.skill is None or combatant.sheet.armour is None:
        return None
    if (count := dice_in(pool_of(combatant, conduct, enemy, state.rules))) > MAX_POOL:
        return None
    rules = state.rules
    passes, wounds = _verdicts(count, conduct, rules)
    if combatant.status in FALLEN:
        dying = Fraction(combatant.status == "dying")
    else:
        # One character can stand behind two links, and still takes only one wound.
        guards = len({guard.link or guard.id for guard in bodyguards.ready(state, combatant)})
        dying = _dying(count, conduct, guards, combatant.wounds, threat_to(combatant.sheet.armour, enemy, rules), rules)
    return BattleOdds(passes, wounds.at_least(1), wounds.mean, dying)


@lru_cache(maxsize=16)
def _pools(count: int, rules: HouseRules) -> list[tuple[tuple[int, ...], int]]:
    """One roll for each count of ones and of high faces, with the number of rolls that read the same."""
    high = sum(read_pool((face,), rules).high for face in _FACES)
    blank = len(_FACES) - 1 - high
    pools = []
    for ones in range(count + 1):
        for highs in range(count - ones + 1):
            blanks = count - ones - highs
            if ways := comb(count, ones) * comb(count - ones, highs) * high**highs * blank**blanks:
                pools.append(((1,) * ones + (2,) * blanks + (6,) * highs, ways))
    return pools


@lru_cache(maxsize=512)
def _verdicts(count: int, conduct: Conduct, rules: HouseRules) -> tuple[Fraction, Distribution]:
    passing = 0
    wounds: dict[int, int] = defaultdict(int)
    for faces, ways in _pools(count, rules):
        verdict = judge(faces, conduct, rules)
        passing += ways * verdict.passed
        wounds[verdict.wounds] += ways
    return Fraction(passing, len(_FACES) ** count), Distribution.of(wounds)


def _severities(threat: Threat) -> Distribution:
    hurting = sum(severity_of((face,), threat) for face in _FACES)
    severities: dict[int, int] = defaultdict(int)
    for hits in range(DAMAGE_DICE + 1):
        held = DAMAGE_DICE - hits
        ways = comb(DAMAGE_DICE, hits) * hurting**hits * (len(_FACES) - hurting) ** held
        severities[severity_of((6,) * hits + (1,) * held, threat)] += ways
    return Distribution.of(severities)


@lru_cache(maxsize=4096)
def _dying(
    count: int, conduct: Conduct, guards: int, carried: tuple[Wound, ...], threat: Threat, rules: HouseRules
) -> Fraction:
    wounds, severities = _verdicts(count, conduct, rules)[1], _severities(threat)
    # Survivable wounds differ only in their total, so one list of them stands for each total added.
    examples: dict[int, tuple[Wound, ...]] = {0: carried}

    @lru_cache(maxsize=1024)
    def survives(burden: int, severity: int) -> bool:
        if not severity:
            return True
        after = (*examples[burden], Wound(severity))
        if wounds_are_fatal(after, rules):
            return False
        examples.setdefault(burden + severity, after)
        return True

    alive, rolls, dying = {0: 1}, 1, 0
    for taken in range(guards + 1, max(wounds.ways) + 1):
        before, alive = alive, defaultdict(int)
        for burden, reached in before.items():
            for severity, ways in severities.ways.items():
                if survives(burden, severity):
                    alive[burden + severity] += reached * ways
        rolls *= severities.outcomes
        dying = dying * severities.outcomes + wounds.ways.get(taken, 0) * (rolls - sum(alive.values()))
    return Fraction(dying, rolls * wounds.outcomes)
