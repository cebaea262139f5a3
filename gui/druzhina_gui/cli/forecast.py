"""druzhina forecast"""

from argparse import ArgumentParser

from druzhina_gui.cli.common import Arguments, offer_json, open_campaign, open_encounter, print_json
from druzhina_gui.i18n import later, tr

NAME = "forecast"
ABOUT = later("play an encounter many times and count the wins")


def add_arguments(parser: ArgumentParser) -> None:
    offer_json(parser)
    parser.add_argument("id", metavar="ID", type=int)
    parser.add_argument("--fights", metavar="N", type=int, default=2000, help=tr("how many fights (default: 2000)"))
    parser.add_argument("--seed", metavar="S", type=int, default=1, help=tr("the same seed gives the same result"))


def run(arguments: Arguments) -> None:
    from druzhina_core.analysis.forecast import ready_state, reserves_in, usual_plan
    from druzhina_core.analysis.repertoire import left_out
    from druzhina_core.analysis.workers import Forecaster
    from druzhina_gui.narration.labels.terms import capital, decimal
    from druzhina_gui.narration.pieces import plain
    from druzhina_gui.narration.prompts.forecasts import word_chance, word_left_out, word_reserves

    with open_campaign(arguments) as campaign:
        session = open_encounter(campaign, arguments.id)
        state = ready_state(session.state, session.shelf)
    plan = usual_plan(state, arguments.seed)
    with Forecaster() as forecaster:
        tally = forecaster.run(plan, arguments.fights)
    unused = [] if plan.battle_turns else left_out(state)
    names = [side.name for side in state.sides.values()]
    sides = {
        side.name if names.count(side.name) == 1 else f"{side.name} ({side.id})": side.id
        for side in state.sides.values()
    }
    if arguments.json:
        wins = {name: tally.win_chance(side) for name, side in sides.items()}
        print_json(
            {
                "fights": tally.fights,
                "wins": wins,
                "undecided": tally.undecided_share,
                "mean_rounds": tally.mean_rounds,
                "left_out": [{"sheet": one.sheet, "ability": one.ability, "why": one.why} for one in unused],
            }
        )
        return
    for name, side in sides.items():
        print(f"{name}: {plain(word_chance(tally.wins.get(side, 0), tally.fights))}")
    totals = tr("Fights: {fights}. Undecided: {undecided}. Mean rounds: {rounds}.")
    print(totals.format(fights=tally.fights, undecided=tally.undecided, rounds=decimal(tally.mean_rounds)))
    for fact in word_reserves(reserves_in(plan), state):
        print(f"{capital(fact)}.")
    for sentence in word_left_out(unused):
        print(sentence)
