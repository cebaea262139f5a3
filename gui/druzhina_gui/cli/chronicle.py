"""druzhina chronicle"""

from argparse import ArgumentParser

from druzhina_gui.cli.common import Arguments, offer_json, offer_out, open_campaign, print_json, write_out
from druzhina_gui.i18n import later, tr

NAME = "chronicle"
ABOUT = later("show or print the chronicle")


def add_arguments(parser: ArgumentParser) -> None:
    offer_json(parser)
    offer_out(parser)
    parser.add_argument("--players", action="store_true", help=tr("leave out what the players must not see"))


def run(arguments: Arguments) -> None:
    from druzhina_core.storage.chronicle import Chronicle
    from druzhina_gui.narration.chronicle import ToldNight
    from druzhina_gui.reports.chronicle import chronicle_report
    from druzhina_gui.reports.text import to_text

    with open_campaign(arguments) as campaign:
        if arguments.out:
            write_out(chronicle_report(campaign, for_players=arguments.players), arguments)
        if arguments.json:
            chronicle = Chronicle(campaign)
            nights = (ToldNight(night, chronicle.day_of(night), ()) for night in chronicle.nights)
            print_json(
                [
                    {
                        "title": one.night.title or one.title,
                        "date": one.day and one.day.isoformat(),
                        "encounters": chronicle.encounters_of(one.night),
                    }
                    for one in nights
                ]
            )
        elif not arguments.out:
            print(to_text(chronicle_report(campaign, for_players=arguments.players)), end="")
