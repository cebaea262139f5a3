"""Measures the verdict and Compose against a forecast of 2,000 fights, for parties of levels 1 to 5.

PYTHONPATH=tests python tests/benchmarks/compose_speed.py [--size PERCENT] [--only verdict|compose|bestiary|window]
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from itertools import cycle, islice, pairwise, product
from pathlib import Path
from random import Random

from msgspec.structs import replace

from druzhina_core.analysis.composing.casting import Casting
from druzhina_core.analysis.composing.composer import LEAST_CHANCE, Composer
from druzhina_core.analysis.composing.line_ups import Frame, Wish, adding, after
from druzhina_core.analysis.forecast import USUAL_SEED, Plan
from druzhina_core.analysis.judging import Judge
from druzhina_core.analysis.tally import THRESHOLDS, verdict
from druzhina_core.analysis.workers import Forecaster
from druzhina_gui import i18n
from parties import bestiary, heroes, party
from staging import HEROES

FIGHTS = 2000
OTHER_DICE = 2
BORDERS = [least for least in THRESHOLDS.values() if least]
BANDS = {name: (max(low, LEAST_CHANCE), high) for (_, high), (name, low) in pairwise([("", 1), *THRESHOLDS.items()])}


def timed(work, *arguments):
    started = time.perf_counter()
    return work(*arguments), time.perf_counter() - started


def spread(ratios):
    return f"{statistics.median(ratios):.2f} (median of {len(ratios)}; {min(ratios):.2f} to {max(ratios):.2f})"


def verdicts(forecaster, count):
    """From hopeless to nearly safe, and small, since each needs a forecast. That has other dice than the verdict."""
    generator, agreed, shares, ratios = Random(1), 0, [], []
    while len(shares) < count:
        state, lead = party(generator.randint(1, 5), generator.randint(1, 2)), generator.uniform(-1.2, 1.6)
        cast = generator.choice(Casting(state, bestiary(), Wish(), Frame(), generator).casts(lead))
        lines = min(cast, key=lambda one: abs(one.lead - lead)).lines
        state = after(state, adding(state, lines, grouped=False))
        judge = Judge(Plan(state, USUAL_SEED))
        _, quick = timed(forecaster.run_search, judge.search())
        tally, long = timed(forecaster.run, Plan(state, OTHER_DICE), FIGHTS)
        chance = tally.win_chance(HEROES)
        if all(abs(chance - border) > 0.05 for border in BORDERS):
            agreed += judge.judgement.verdict == verdict(chance)
            shares.append(judge.judgement.tally.fights / FIGHTS)
            ratios.append(quick / long)
    print(f"The verdict / the forecast, aim 0.2: in time {spread(ratios)}, in fights {spread(shares)}")
    print(f"They agree in {agreed} of {count}; the aim is 95 of 100")
    return agreed >= 0.95 * count and max(ratios) <= 0.2


def first_offer(forecaster, state, creatures, wish):
    composer = Composer(state, creatures, wish)
    forecaster.run_search(composer.search({0: Frame()}))
    return composer.offers[0]


def compose(forecaster, count):
    """Each verdict for a party of four of each level."""
    inside, ratios = 0, []
    for seed, (level, wanted) in enumerate(islice(cycle(product((3, 1, 5, 2, 4), BANDS)), count)):
        offer, seconds = timed(first_offer, forecaster, party(level), bestiary(), Wish(wanted, seed=seed))
        tally, long = timed(forecaster.run, Plan(offer.state, OTHER_DICE), FIGHTS)
        chance, (low, high) = tally.win_chance(HEROES), BANDS[wanted]
        inside += low - 0.03 <= chance <= high + 0.03
        ratios.append(seconds / long)
        foes = ", ".join(f"{line.count} {line.sheet.name}" for line in offer.lines)
        print(f"  level {level} {wanted:6} {offer.judgement.chance:4.0%}, then {chance:4.0%}; {seconds:.1f} s: {foes}")
    print(f"The first offer / the forecast, aim 2: {spread(ratios)}")
    print(f"Within 3 points of the band: {inside} of {count}; the aim is 19 of 20")
    return inside >= 0.95 * count and max(ratios) <= 2


def variants(count):
    generator = Random(count)
    return [
        replace(
            one, name=f"{one.name} {number}", max_health=max(1, round(one.max_health * generator.uniform(0.7, 1.4)))
        )
        for number, one in enumerate(islice(cycle(bestiary()), count))
    ]


def large_bestiary(forecaster, count):
    """In sums, since the two find different encounters for one seed."""
    sizes, seconds = (variants(500), variants(5000)), [0, 0]
    for seed, wanted in enumerate(islice(cycle(BANDS), count)):
        for at, creatures in enumerate(sizes):
            seconds[at] += timed(first_offer, forecaster, party(3), creatures, Wish(wanted, seed=seed))[1]
    small, large = (total / count for total in seconds)
    print(f"5,000 creatures / 500, aim 2: {large / small:.2f} ({large:.2f} / {small:.2f} s, means of {count})")
    return large <= 2 * small


def window(folder):
    """How long the window goes without reading a key, while it composes from 5,000 creatures."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ["DRUZHINA_HOME"] = folder
    from PySide6.QtWidgets import QApplication

    from driving import Gm
    from druzhina_core.model.party import Creature
    from druzhina_core.rules.roster.members import new_member
    from playing import Game

    application, game = QApplication([]), Game(Path(folder, "campaign.druzhina"))
    game.put(*(new_member(one.name, one) for one in heroes(3)), *(Creature(one.name, one) for one in variants(5000)))
    gm = Gm(game).open()
    _, opening = timed(gm.press, "Ctrl+G")
    dialog, pauses = application.activeModalWidget(), []
    while dialog.searching.busy:
        time.sleep(0.01)
        pauses.append(1000 * timed(application.processEvents)[1])
    dialog.again.click()
    _, closing = timed(dialog.reject)
    gm.close()
    usual, longest = statistics.quantiles(pauses, n=20)[-1], max(pauses)
    print(
        f"The window: opens in {1000 * opening:.0f} ms, pauses {usual:.1f} ms at p95 and {longest:.0f} at most,",
        end=" ",
    )
    print(f"cancels in {1000 * closing:.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", metavar="PERCENT", type=int, default=100, help="of the line-ups that it plays")
    parser.add_argument("--only", choices=("verdict", "compose", "bestiary", "window"))
    options = parser.parse_args()
    i18n.set_language("en")
    met = True
    with Forecaster() as forecaster:
        first_offer(forecaster, party(1, 1), bestiary(), Wish())  # Starts the workers.
        for name, part, count in (
            ("verdict", verdicts, 100),
            ("compose", compose, 20),
            ("bestiary", large_bestiary, 8),
        ):
            if options.only in (None, name):
                met &= part(forecaster, max(1, count * options.size // 100))
    if options.only in (None, "window"):
        with tempfile.TemporaryDirectory() as folder:
            window(folder)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
