"""The command line. Each subcommand imports only what it needs, to keep the start quick."""

import argparse
import io
import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from druzhina_core.refusal import Refusal
from druzhina_gui import i18n
from druzhina_gui.i18n import tr
from druzhina_gui.preferences import CAMPAIGN_SUFFIX, Preferences, data_folder

if TYPE_CHECKING:
    from druzhina_core.storage.campaign import Campaign

Arguments = argparse.Namespace


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {tr('wrong arguments')}: {' '.join(message.split())}\n")


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    early = _Parser(prog="druzhina", add_help=False, allow_abbrev=False)
    early.add_argument("--lang", choices=list(i18n.LANGUAGES))
    i18n.set_language(early.parse_known_args(argv)[0].lang or Preferences.load().language or i18n.system_language())
    arguments = _parser().parse_args(argv)
    try:
        return int(arguments.run(arguments) or 0)
    except Refusal as refusal:
        from druzhina_gui.narration.refusals import word_refusal

        print(word_refusal(refusal), file=sys.stderr)
        return 1


def _parser() -> argparse.ArgumentParser:
    # Suppressed defaults let these stand before or after a subcommand.
    common = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    common.add_argument("--file", metavar="F", type=Path, help=tr("the campaign file (default: the last one opened)"))
    common.add_argument("--lang", choices=list(i18n.LANGUAGES), help=tr("the language (default: the system's)"))
    parser = _Parser(
        prog="druzhina",
        description=tr("An encounter manager for game masters."),
        parents=[common],
        allow_abbrev=False,
    )
    parser.add_argument("--demo", action="store_true", help=tr("open the examples in a campaign of their own"))
    parser.set_defaults(run=_window)
    subcommands = parser.add_subparsers(metavar="COMMAND")

    def add(
        name: str, run: Callable[[Arguments], int | None], about: str, *, as_json: bool = False
    ) -> argparse.ArgumentParser:
        sub = subcommands.add_parser(name, parents=[common], help=about, description=about, allow_abbrev=False)
        sub.set_defaults(run=run)
        if as_json:
            sub.add_argument("--json", action="store_true", help=tr("print JSON"))
        return sub

    add("examples", _examples, tr("add the examples to the campaign"))
    add("list", _list, tr("list the encounters"), as_json=True)
    roll = add("roll", _roll, tr("roll dice, such as 2d6+3 or 7K"), as_json=True)
    roll.add_argument("expression", metavar="EXPR")
    roll.add_argument("--dice", metavar="4,2", help=tr("read these faces instead of rolling"))
    report = add("report", _report, tr("write an encounter's summary"))
    report.add_argument("id", metavar="ID", type=int)
    report.add_argument("--out", metavar="F", type=Path, required=True, help=tr("a .pdf, .html, .md or .txt file"))
    report.add_argument("--players", action="store_true", help=tr("leave out what the players must not see"))
    report.add_argument("--log", action="store_true", help=tr("add the round-by-round log"))
    return parser


def _path(arguments: Arguments) -> Path:
    return getattr(arguments, "file", None) or Preferences.load().campaign()


def _campaign(arguments: Arguments, *, create: bool = False) -> "Campaign":
    from druzhina_core.storage.campaign import Campaign

    return Campaign(_path(arguments), create=create or not hasattr(arguments, "file"))


def _print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=(sys.stdout.encoding or "").lower() != "utf-8"))


def _window(arguments: Arguments) -> int:
    from druzhina_core.storage.campaign import Campaign
    from druzhina_gui.application import start_qt

    application = start_qt(display=True)
    from druzhina_gui.window.shell import Shell

    preferences, encounter = Preferences.load(), None
    if arguments.demo:
        from druzhina_gui.examples.install import demo_encounter

        campaign = Campaign(getattr(arguments, "file", data_folder() / f"demo-{i18n.language()}{CAMPAIGN_SUFFIX}"))
        encounter = demo_encounter(campaign)
    else:
        campaign = _campaign(arguments, create=True)
        preferences.remember(campaign.path)
    shell = Shell(campaign, preferences, encounter)
    status = application.exec()
    shell.close()
    return status


def _examples(arguments: Arguments) -> None:
    from druzhina_gui.examples.install import add_examples

    with _campaign(arguments, create=True) as campaign:
        examples = add_examples(campaign)
    print(
        tr("Examples added: {added}. Already there: {kept}.").format(
            added=examples.added, kept=len(examples.ids) - examples.added
        )
    )


def _list(arguments: Arguments) -> None:
    from druzhina_gui.narration.terms import STAGES

    with _campaign(arguments) as campaign:
        listings = campaign.listings()
    if arguments.json:
        _print_json([{"id": one.id, "title": one.title, "status": one.status, "steps": one.steps} for one in listings])
        return
    for one in listings:
        print(
            f"{one.id:>3}  {one.title}  ({tr(STAGES[one.status])}, {i18n.plural('{n} step', '{n} steps', one.steps)})"
        )
    if not listings:
        print(tr("There are no encounters yet. “druzhina examples” adds some."))


def _roll(arguments: Arguments) -> None:
    from random import Random

    from druzhina_core.dice.notation import parse
    from druzhina_core.dice.rolling import roll
    from druzhina_core.dice.typed import read_faces
    from druzhina_core.model.house_rules import HouseRules
    from druzhina_core.rules.pools import read_pool
    from druzhina_gui.narration import arithmetic
    from druzhina_gui.narration.pieces import plain

    expression, rules = parse(arguments.expression), HouseRules()
    rolled = roll(expression, Random()) if arguments.dice is None else read_faces(arguments.dice, expression)
    if not arguments.json:
        print(f"{arithmetic.reading(expression)}: {plain(arithmetic.any_roll(rolled, rules))}")
    elif expression.is_pool:
        read = read_pool(rolled.faces, rules)
        _print_json({"dice": rolled.faces, "successes": read.successes, "ones": read.ones})
    else:
        _print_json({"dice": rolled.faces, "total": rolled.total})


def _report(arguments: Arguments) -> None:
    from druzhina_gui.reports.files import write_report
    from druzhina_gui.reports.summary import summary

    with _campaign(arguments) as campaign:
        report = summary(campaign.open(arguments.id), with_log=arguments.log, for_players=arguments.players)
    write_report(report, arguments.out, Preferences.load().paper)
