"""Times the forecast on one core: against a plain script on the d20 library, and 1,000 combatants against 100.

python tests/benchmarks/forecast_speed.py [--fights N] [--only plain|boss] [--profile] [--against CHECKOUT]
"""

import argparse
import cProfile
import pstats
import random
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack
from math import sqrt
from pathlib import Path

import d20_boss_script
import d20_script
from checkouts import HERE, environment_of
from line_ups import BOSS_FIGHT, HEROES, PLAIN_FIGHT, encounter

from druzhina_core.analysis.forecast import Arena, Plan
from druzhina_core.analysis.tally import Tally

LINE_UPS = {"plain": PLAIN_FIGHT, "boss": BOSS_FIGHT}
SCRIPTS = {"plain": d20_script.winner, "boss": d20_boss_script.winner}
SLICES = 30
CROWD_SLICES = 7
# Plays a slice of fights for each line that it is sent, and answers with its seconds.
PLAYER = """
import sys, time, forecast_speed as its
arena, size = its.Arena(its.Plan(its.encounter(its.LINE_UPS[sys.argv[1]]), seed=1)), int(sys.argv[2])
for index in sys.stdin:
    started = time.process_time()
    arena.play(int(index) * size, size)
    print(time.process_time() - started, flush=True)
"""


def spread(ratios):
    return f"{statistics.median(ratios):6.2f} (median of {len(ratios)}; {min(ratios):.2f} to {max(ratios):.2f})"


def against_the_script(line_up, script, fights):
    """Returns whether the two agree on who wins."""
    arena = Arena(Plan(encounter(line_up), seed=1))
    random.seed(1)
    size = max(1, fights // SLICES)
    tally, script_wins, ours, theirs = Tally(), 0, [], []
    for index in range(SLICES):  # In turns, so that a busy machine slows both alike.
        started = time.process_time()
        tally += arena.play(index * size, size)
        between = time.process_time()
        script_wins += sum(script(line_up) == HEROES for _ in range(size))
        ours.append(between - started)
        theirs.append(time.process_time() - between)

    fights = tally.fights
    rate, script_rate = tally.win_chance(HEROES), script_wins / fights
    print(f"forecast    {fights / sum(ours):6.0f} fights/s, heroes win {rate:.1%}, {tally.mean_rounds:.1f} rounds")
    print(f"d20 script  {fights / sum(theirs):6.0f} fights/s, heroes win {script_rate:.1%}")
    print(f"ratio       {spread([slow / quick for slow, quick in zip(theirs, ours, strict=True)])}")
    return abs(rate - script_rate) <= 3 * sqrt((rate * (1 - rate) + script_rate * (1 - script_rate)) / fights)


def against_a_checkout(name, other, fights):
    def seconds(player, index):
        print(index, file=player.stdin, flush=True)
        return float(player.stdout.readline())

    command = [sys.executable, "-c", PLAYER, name, str(max(1, fights // SLICES))]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with ExitStack() as stack:
        ours, theirs = (
            stack.enter_context(subprocess.Popen(command, env=environment_of(root), **pipes)) for root in (HERE, other)
        )
        print(f"our time / theirs {spread([seconds(ours, at) / seconds(theirs, at) for at in range(SLICES)])}")


def in_a_crowd(line_up):
    def seconds_per_fight(arena, index, count):
        started = time.process_time()
        arena.play(index * count, count)
        return (time.process_time() - started) / count

    hundred, thousand = (Arena(Plan(encounter(line_up * (size // len(line_up))), seed=1)) for size in (100, 1000))
    pairs = [(seconds_per_fight(hundred, n, 10), seconds_per_fight(thousand, n, 1)) for n in range(CROWD_SLICES)]
    small, large = (1000 * statistics.median(times) for times in zip(*pairs, strict=True))
    print(f"1,000 / 100 {spread([many / few for few, many in pairs])}: {large:.0f} / {small:.1f} ms a fight")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fights", type=int, default=3000)
    parser.add_argument("--only", choices=LINE_UPS)
    parser.add_argument("--profile", action="store_true", help="show where the forecast spends its time")
    parser.add_argument("--against", metavar="CHECKOUT", type=Path, help="take turns with another checkout")
    options = parser.parse_args()
    agreed = True
    for name in [options.only] if options.only else LINE_UPS:
        print(f"The {name} fight")
        if options.profile:
            with cProfile.Profile() as profile:
                Arena(Plan(encounter(LINE_UPS[name]), seed=1)).play(0, options.fights)
            pstats.Stats(profile).sort_stats("tottime").print_stats(30)
        elif options.against:
            against_a_checkout(name, options.against, options.fights)
        else:
            agreed &= against_the_script(LINE_UPS[name], SCRIPTS[name], options.fights)
            in_a_crowd(LINE_UPS[name])
    if not agreed:
        print("The win rates differ by more than three standard errors.")
    return 0 if agreed else 1


if __name__ == "__main__":
    sys.exit(main())
