"""druzhina report"""

from argparse import ArgumentParser

from druzhina_gui.cli.common import Arguments, offer_out, open_campaign, open_encounter, write_out
from druzhina_gui.i18n import later, tr

NAME = "report"
ABOUT = later("write an encounter's summary")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", type=int)
    offer_out(parser, required=True)
    parser.add_argument("--players", action="store_true", help=tr("leave out what the players must not see"))
    parser.add_argument("--log", action="store_true", help=tr("add the round-by-round log"))


def run(arguments: Arguments) -> None:
    from druzhina_gui.reports.summary import campaign_and_night, summary

    with open_campaign(arguments) as campaign:
        session, whence = open_encounter(campaign, arguments.id), campaign_and_night(campaign, arguments.id)
        report = summary(session, with_log=arguments.log, for_players=arguments.players, whence=whence)
    write_out(report, arguments)
