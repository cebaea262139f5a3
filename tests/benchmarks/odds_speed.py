"""Times the exact odds with empty caches, and how soon and how smoothly a forecast answers.

python tests/benchmarks/odds_speed.py
"""

import statistics
import time

from line_ups import BOSS_FIGHT, FOES, GUARD, HEROES, encounter
from msgspec.structs import replace

from druzhina_core.analysis import chances, harm, pool_odds, scene, strike_odds
from druzhina_core.analysis.ability_odds import use_odds
from druzhina_core.analysis.forecast import Plan
from druzhina_core.analysis.workers import Forecaster
from druzhina_core.dice.distribution import distribution
from druzhina_core.dice.notation import parse
from druzhina_core.model.apply import with_combatant
from druzhina_core.model.battle import Army, Battle
from druzhina_core.model.commands import Use
from druzhina_core.model.sheet import Ability

POLL_SECONDS = 0.05


def forget():
    for module in (chances, harm, pool_odds, scene):
        for value in vars(module).values():
            if hasattr(value, "cache_clear") and value is not parse:
                value.cache_clear()


def report(name, work):
    cold, warm = [], []
    for _ in range(15):
        forget()
        for times in (cold, warm):
            started = time.process_time()
            work()
            times.append(1000 * (time.process_time() - started))
    print(f"{name:44} {statistics.median(cold):6.2f} ms cold {statistics.median(warm):6.2f} ms cached")


def exact_odds():
    state = replace(encounter(), battle=Battle({1: Army(1, "Foes", FOES, piercing=2)}))
    hero, foe = state.members(HEROES)[0], state.members(FOES)[0]
    for damage, health in (("1d8+3", 18), ("8d6", 60)):
        armed = with_combatant(state, replace(hero, sheet=replace(hero.sheet, abilities=(Ability("", 5, damage),))))
        armed = with_combatant(armed, replace(foe, health=health))
        strikes = [Use(hero.id, 0, (foe.id,), length=length) for length in (1, 2, 3)]
        report(f"1, 2 and 3 blows of {damage}", lambda a=armed, s=strikes: [strike_odds.series_odds(a, x) for x in s])
    lair = encounter(BOSS_FIGHT)
    heroes, foes = (tuple(one.id for one in lair.members(side)) for side in (HEROES, FOES))
    report("a fireball at five", lambda: use_odds(lair, Use(heroes[-1], 1, foes)))
    report("a routine of three at one", lambda: use_odds(lair, Use(foes[0], 3, heroes[:1])))
    report("a routine of three at two", lambda: use_odds(lair, Use(foes[0], 3, heroes[:2])))
    for skill in (7, 20, pool_odds.MAX_POOL):
        one = replace(hero, sheet=replace(hero.sheet, skill=skill, armour=5))
        report(f"a pool of {skill}", lambda skill=skill: pool_odds.pool_successes(skill, state.rules))
        report(
            f"one conduct, skill {skill}", lambda one=one: pool_odds.battle_odds(state, one, state.rules.conducts[1])
        )
    for text in ("2d6+3", "4d6kh3", "20d6", "100d6", "2d1000", "20d20kh5", "1d100*1d60", "1000d1000"):
        dice = parse(text)
        name = f"every chance of {text}" if distribution(dice) else f"declining {text}"
        report(name, lambda dice=dice: (found := distribution(dice)) and found.chances)


def follow(name, forecaster, start, *, to_the_end=True):
    began = time.perf_counter()
    start()
    calls, first = [time.perf_counter() - began], None
    while True:
        time.sleep(POLL_SECONDS)
        before = time.perf_counter()
        progress = forecaster.poll()
        calls.append(time.perf_counter() - before)
        if progress.done and first is None:
            first = time.perf_counter() - began
        if progress.finished or (first and not to_the_end):
            break
    print(
        f"{name}: first result in {first:.2f} s, {progress.done} fights in {time.perf_counter() - began:.1f} s;"
        f" start {1000 * calls[0]:.0f} ms, poll {1000 * statistics.median(calls[1:]):.1f} ms"
        f" (longest {1000 * max(calls[1:]):.0f})"
    )


def forecasts():
    plan = Plan(encounter(), seed=1)
    crowd = Plan(encounter([(GUARD, HEROES), (GUARD, FOES)] * 500))
    with Forecaster() as forecaster:
        follow("4 against 6, new workers", forecaster, lambda: forecaster.start(plan, 5000))
        follow("500 against 500", forecaster, lambda: forecaster.start(crowd, 5000), to_the_end=False)
        follow("4 against 6, cancelling that", forecaster, lambda: forecaster.start(plan, 5000), to_the_end=False)


if __name__ == "__main__":
    exact_odds()
    forecasts()
