"""druzhina generate"""

import sys
from argparse import ArgumentParser
from random import randrange

from druzhina_gui.cli.common import Arguments, campaign_path, offer_json, open_campaign, print_json
from druzhina_gui.i18n import later, tr

NAME = "generate"
ABOUT = later("compose an encounter for the party, and save it")


def add_arguments(parser: ArgumentParser) -> None:
    offer_json(parser)
    verdicts = ("easy", "fair", "hard", "deadly")
    parser.add_argument("--verdict", choices=verdicts, required=True, help=tr("how dangerous it should be"))
    parser.add_argument("--seed", metavar="S", type=int, help=tr("the same seed gives the same result"))


def run(arguments: Arguments) -> None:
    from druzhina_core.analysis.composing.composer import Composer
    from druzhina_core.analysis.composing.line_ups import Wish, adding, after, mustered, mustering
    from druzhina_core.analysis.workers import Forecaster
    from druzhina_core.model.encounter import Encounter
    from druzhina_gui.examples.starter import install_starter
    from druzhina_gui.narration.labels.terms import blank_encounter
    from druzhina_gui.narration.pieces import plain
    from druzhina_gui.narration.prompts import verdicts as words

    wish = Wish(arguments.verdict, seed=randrange(10**9) if arguments.seed is None else arguments.seed)
    with open_campaign(arguments, write=campaign_path(arguments).is_file()) as campaign:  # A new one has no party.
        title = words.composed_title(one.title for one in campaign.listings())
        create = blank_encounter(campaign.house_rules(), title)
        state = mustered(after(Encounter(), [create]), campaign.encounters.shelf)
        install_starter(campaign)  # As the window does, when it first opens a campaign.
        composer = Composer(state, [one.sheet for one in campaign.bestiary.all().values()], wish)
        with Forecaster() as forecaster:
            forecaster.run_search(composer.search_for_one())
        offer = composer.best()
        with campaign.all_or_nothing():
            encounter, session = campaign.create(create)
            session.do_together([*mustering(session.state), *adding(state, offer.lines, grouped=False)])
    if not composer.reaches(offer):
        missed = tr("Nothing in the bestiary makes this fight “{verdict}”. This is the nearest.")
        print(missed.format(verdict=tr(words.VERDICTS[wish.verdict])), file=sys.stderr)
    foes = {line.sheet.name: line.count for line in offer.lines}
    if arguments.json:
        print_json({"id": encounter, "title": title, "foes": foes, "chance": offer.judgement.chance})
        return
    print(f"{encounter}  {title}: {', '.join(words.counted(name, count) for name, count in foes.items())}")
    print(f"{plain(words.word_verdict(offer.judgement))} · {words.word_risk(offer.judgement)}")
    if pay := plain(words.word_pay(offer.state)):
        print(pay)
