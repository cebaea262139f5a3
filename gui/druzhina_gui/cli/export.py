"""druzhina export"""

import sys
from argparse import ArgumentParser
from pathlib import Path

from druzhina_gui import i18n
from druzhina_gui.cli.common import Arguments, open_campaign
from druzhina_gui.i18n import later, tr

NAME = "export"
ABOUT = later("write the campaign as .json, or its bestiary as .csv")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("target", metavar="F", type=Path)
    parser.add_argument("--encounter", metavar="ID", type=int, help=tr("only this encounter"))


def run(arguments: Arguments) -> int:
    from druzhina_core.transfer.exporting import export
    from druzhina_gui.narration.labels.refusals import word_refusal
    from druzhina_gui.region import system_region

    with open_campaign(arguments, quiet=True) as campaign:
        omissions = export(
            campaign, arguments.target, arguments.encounter, russian=i18n.language() == "ru", region=system_region()
        )
    if omissions:  # The rest is written, but a backup script must hear of it.
        print(*map(word_refusal, omissions), file=sys.stderr)
    return int(bool(omissions))
