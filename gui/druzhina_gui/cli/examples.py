"""druzhina examples"""

from argparse import ArgumentParser

from druzhina_gui.cli.common import Arguments, open_campaign
from druzhina_gui.i18n import later, tr

NAME = "examples"
ABOUT = later("add the examples to the campaign")


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(arguments: Arguments) -> None:
    from druzhina_gui.examples.install import add_examples

    with open_campaign(arguments, write=True) as campaign:
        examples = add_examples(campaign)
    counts = tr("Examples added: {added}. Already there: {kept}.")
    print(counts.format(added=examples.added, kept=len(examples.ids) - examples.added))
