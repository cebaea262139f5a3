"""druzhina check"""

from argparse import ArgumentParser

from druzhina_core.refusal import Refusal
from druzhina_gui.cli.common import Arguments, campaign_path, offer_json, print_json
from druzhina_gui.i18n import later, tr

NAME = "check"
ABOUT = later("replay every journal and report problems, changing nothing")


def add_arguments(parser: ArgumentParser) -> None:
    offer_json(parser)


def run(arguments: Arguments) -> int:
    from druzhina_core.storage.campaign import Campaign
    from druzhina_core.storage.checking import problems_of
    from druzhina_gui.narration.labels.refusals import word_refusal

    try:
        with Campaign(campaign_path(arguments), create=False, upgrade=False) as campaign:
            problems = list(map(word_refusal, problems_of(campaign)))
    except Refusal as refusal:
        problems = [word_refusal(refusal)]
    if arguments.json:
        print_json({"problems": problems})
    else:
        print(*problems or [tr("No problems found.")], sep="\n")
    return int(bool(problems))
