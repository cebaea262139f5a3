"""druzhina list"""

from argparse import ArgumentParser

from druzhina_gui import i18n
from druzhina_gui.cli.common import Arguments, offer_json, open_campaign, print_json
from druzhina_gui.i18n import later, tr

NAME = "list"
ABOUT = later("list the encounters")


def add_arguments(parser: ArgumentParser) -> None:
    offer_json(parser)


def run(arguments: Arguments) -> None:
    from druzhina_gui.narration.labels.terms import STAGES

    with open_campaign(arguments) as campaign:
        listings = campaign.listings()
    if arguments.json:
        print_json([{"id": one.id, "title": one.title, "status": one.status, "steps": one.steps} for one in listings])
        return
    for one in listings:
        print(
            f"{one.id:>3}  {one.title}  ({tr(STAGES[one.status])}, {i18n.plural('{n} step', '{n} steps', one.steps)})"
        )
    if not listings:
        print(tr("There are no encounters yet. “druzhina examples” adds some."))
