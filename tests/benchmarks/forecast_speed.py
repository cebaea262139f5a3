"""Times the forecast on one core against a plain script of the same fight on the d20 library.

python tests/benchmarks/forecast_speed.py [--fights N] [--profile]
"""

import argparse
import cProfile
import pstats
import random
import statistics
import sys
import time
from dataclasses import dataclass
from math import sqrt

import d20

from druzhina_core.analysis.forecast import Arena, Plan
from druzhina_core.analysis.tally import Tally
from druzhina_core.model.ability import Ability
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter, Side
from druzhina_core.model.sheet import Sheet

HEROES, FOES = 1, 2
HERO = Sheet(
    "Hero", 30, kind="hero", defence=15, initiative=2, abilities=(Ability("sword", 5, "1d8+3"),), parry=2, trained=True
)
GUARD = Sheet("Guard", 18, xp_value=50, defence=13, abilities=(Ability("spear", 4, "1d6+2"),), parry=1, trained=True)
LINE_UP = [(HERO, HEROES)] * 4 + [(GUARD, FOES)] * 6
SLICES = 30


def encounter():
    sides = {HEROES: Side(HEROES, "Heroes", True, hostile_to=(FOES,)), FOES: Side(FOES, "Foes", hostile_to=(HEROES,))}
    combatants = {
        who: Combatant(who, f"{sheet.name} {who}", sheet, side, sheet.max_health)
        for who, (sheet, side) in enumerate(LINE_UP, 3)
    }
    return Encounter(sides=sides, combatants=combatants, next_id=max(combatants) + 1)


# The baseline: what a GM would write. It keeps only the winner, and leaves all parsing to d20's cache.


@dataclass
class Fighter:
    side: int
    health: int
    defence: int
    initiative: str
    attack: str
    bonus: int
    damage: str
    parry: str
    parry_bonus: int
    reaction: bool = True
    off_balance: int = 0


def fighter(sheet, side):
    weapon = sheet.abilities[0]
    initiative, attack, parry = (f"1d20+{bonus}" for bonus in (sheet.initiative, weapon.bonus, sheet.parry))
    return Fighter(
        side, sheet.max_health, sheet.defence, initiative, attack, weapon.bonus, weapon.damage, parry, sheet.parry
    )


def script_attack(attacker, target):
    total = d20.roll(attacker.attack).total
    face = total - attacker.bonus
    if face == 1 or (face < 20 and total < target.defence - 2 * target.off_balance):
        attacker.off_balance += face == 1
        if target.reaction:
            target.reaction = False
            script_attack(target, attacker)
        return
    if face < 20 and target.reaction:
        target.reaction = False
        parry = d20.roll(target.parry).total
        parry_face = parry - target.parry_bonus
        target.off_balance += parry_face == 1
        if parry_face == 20 or (parry_face > 1 and parry > total):
            return
    damage = d20.roll(attacker.damage).total
    target.health -= damage * 3 // 2 if face == 20 else damage


def script_fight():
    fighters = [fighter(sheet, side) for sheet, side in LINE_UP]
    fighters.sort(key=lambda one: (d20.roll(one.initiative).total, random.random()), reverse=True)
    while True:
        for actor in fighters:
            if actor.health <= 0:
                continue
            foes = [one for one in fighters if one.side != actor.side and one.health > 0]
            if not foes:
                return actor.side
            actor.reaction, actor.off_balance = True, 0
            script_attack(actor, random.choice(foes))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fights", type=int, default=3000)
    parser.add_argument("--profile", action="store_true", help="show where the forecast spends its time")
    options = parser.parse_args()
    arena = Arena(Plan(encounter(), seed=1))
    if options.profile:
        with cProfile.Profile() as profile:
            arena.play(0, options.fights)
        pstats.Stats(profile).sort_stats("tottime").print_stats(40)
        return 0

    random.seed(1)
    size = max(1, options.fights // SLICES)
    tally, script_wins, ours, theirs = Tally(), 0, [], []
    for index in range(SLICES):  # In turns, so that a busy machine slows both alike.
        started = time.process_time()
        tally += arena.play(index * size, size)
        between = time.process_time()
        script_wins += sum(script_fight() == HEROES for _ in range(size))
        ours.append(between - started)
        theirs.append(time.process_time() - between)

    fights = tally.fights
    rate, script_rate = tally.win_chance(HEROES), script_wins / fights
    ratios = [script / forecast for script, forecast in zip(theirs, ours, strict=True)]
    print(f"forecast    {fights / sum(ours):6.0f} fights/s, heroes win {rate:.1%}, {tally.mean_rounds:.1f} rounds")
    print(f"d20 script  {fights / sum(theirs):6.0f} fights/s, heroes win {script_rate:.1%}")
    print(f"ratio       {statistics.median(ratios):6.2f} (median of {SLICES}; {min(ratios):.2f} to {max(ratios):.2f})")
    error = sqrt((rate * (1 - rate) + script_rate * (1 - script_rate)) / fights)
    if abs(rate - script_rate) > 3 * error:
        print("The win rates differ by more than three standard errors.")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
