"""druzhina roll"""

from argparse import ArgumentParser

from druzhina_gui.cli.common import Arguments, campaign_path, offer_json, open_campaign, print_json
from druzhina_gui.i18n import later, tr

NAME = "roll"
ABOUT = later("roll dice, such as 2d6+3 or 7d")


def add_arguments(parser: ArgumentParser) -> None:
    offer_json(parser)
    parser.add_argument("expression", metavar="EXPR")
    parser.add_argument("--dice", metavar="4,2", help=tr("read these faces instead of rolling"))


def run(arguments: Arguments) -> None:
    from random import Random

    from druzhina_core.dice.notation import parse
    from druzhina_core.dice.rolling import roll
    from druzhina_core.dice.typed import read_faces
    from druzhina_core.model.house_rules import HouseRules
    from druzhina_core.rules.battle.pools import read_pool
    from druzhina_gui.narration.log import arithmetic
    from druzhina_gui.narration.pieces import plain

    expression, rules = parse(arguments.expression), HouseRules()
    if expression.is_pool and (campaign_path(arguments).exists() or hasattr(arguments, "file")):
        with open_campaign(arguments) as campaign:
            rules = campaign.house_rules()
    rolled = roll(expression, Random()) if arguments.dice is None else read_faces(arguments.dice, expression)
    if not arguments.json:
        print(f"{arithmetic.reading(expression)}: {plain(arithmetic.any_roll(rolled, rules))}")
    elif expression.is_pool:
        read = read_pool(rolled.faces, rules)
        print_json({"dice": rolled.faces, "successes": read.successes, "ones": read.ones})
    else:
        print_json({"dice": rolled.faces, "total": rolled.total})
