"""The command line. Each subcommand imports only what it needs, to keep the start quick."""

import argparse
import builtins
import gc
import io
import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from druzhina_core.refusal import Reason, Refusal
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
    # PySide hooks imports, to search each module's source for `__feature__`. Nothing here uses that, and it is slow.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    early = _Parser(prog="druzhina", add_help=False, allow_abbrev=False)
    early.add_argument("--lang", choices=list(i18n.LANGUAGES))
    i18n.set_language(early.parse_known_args(argv)[0].lang or Preferences.load().language or i18n.system_language())
    arguments = _parser().parse_args(argv)
    try:
        status = int(arguments.run(arguments) or 0)
        if sys.stdout:
            sys.stdout.flush()
        return status
    except (Refusal, OSError) as error:
        from druzhina_gui.narration.refusals import word_refusal

        refusal = (
            error
            if isinstance(error, Refusal)
            else Refusal(Reason.FILE_FAILED, path=str(error.filename or "stdout"), cause=error.strerror or "")
        )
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
    importing = add("import", _import, tr("import a spreadsheet or a JSON file"), as_json=True)
    importing.add_argument("source", metavar="F", type=Path)
    importing.add_argument("--dry-run", action="store_true", help=tr("only show what would be imported"))
    export = add("export", _export, tr("write the campaign as .json, or its bestiary as .csv"))
    export.add_argument("target", metavar="F", type=Path)
    export.add_argument("--encounter", metavar="ID", type=int, help=tr("only this encounter"))
    forecast = add("forecast", _forecast, tr("play an encounter many times and count the wins"), as_json=True)
    forecast.add_argument("id", metavar="ID", type=int)
    forecast.add_argument("--fights", metavar="N", type=int, default=2000, help=tr("how many fights (default: 2000)"))
    forecast.add_argument("--seed", metavar="S", type=int, default=1, help=tr("the same seed gives the same result"))
    return parser


def _path(arguments: Arguments) -> Path:
    if named := getattr(arguments, "file", None):
        return Path(named)
    if arguments.demo:
        return data_folder() / f"demo-{i18n.language()}{CAMPAIGN_SUFFIX}"
    return Preferences.load().campaign()


def _campaign(arguments: Arguments, *, create: bool = False) -> "Campaign":
    from druzhina_core.storage.campaign import Campaign

    return Campaign(_path(arguments), create=create or not (hasattr(arguments, "file") or Preferences.load().recent))


def _print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=(sys.stdout.encoding or "").lower() != "utf-8"))


def _window(arguments: Arguments) -> int:
    from druzhina_gui.application import start_qt

    gc.disable()  # Starting makes little garbage, so scanning for it only slows the start.
    start_qt(display=True)
    from druzhina_gui.window.start import run_window

    # A remembered campaign that has vanished is reported, not replaced by an empty one.
    create = arguments.demo or hasattr(arguments, "file") or not Preferences.load().recent
    return run_window(_path(arguments), create=create, demo=arguments.demo)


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
    if expression.is_pool and (_path(arguments).exists() or hasattr(arguments, "file")):
        with _campaign(arguments) as campaign:
            rules = campaign.house_rules()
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


def _import(arguments: Arguments) -> None:
    from druzhina_core.exchange.sources import read_source
    from druzhina_core.model.house_rules import HouseRules
    from druzhina_core.storage.importing import import_archive
    from druzhina_core.storage.twins import duplicates
    from druzhina_gui.exchange.files import read, sheet_as_json

    source = read_source(arguments.source)
    reading, skipped = None, []
    if _path(arguments).exists():
        with _campaign(arguments) as campaign:
            reading = read(source, campaign.house_rules())
            skipped = duplicates(campaign, reading.archive)
    reading = reading or read(source, HouseRules())
    titles = [one.title for one in reading.archive.encounters]
    if not (reading.sheets() or titles or reading.archive.items or reading.archive.settings or reading.problems):
        raise Refusal(Reason.IMPORT_EMPTY)
    if not arguments.dry_run:
        with _campaign(arguments, create=True) as campaign:
            skipped = import_archive(campaign, reading.archive, "skip").skipped
    problems = [
        *reading.problems,
        *(tr("Skipped, as the campaign already has it: {name}").format(name=name) for name in skipped),
    ]
    if arguments.json:
        _print_json(
            {
                "creatures": [sheet_as_json(sheet) for sheet in reading.sheets()],
                "encounters": titles,
                "problems": problems,
            }
        )
        return
    found = tr("Creatures: {creatures}. Encounters: {encounters}. Skipped as duplicates: {skipped}.")
    print(
        *problems, found.format(creatures=len(reading.sheets()), encounters=len(titles), skipped=len(skipped)), sep="\n"
    )
    if arguments.dry_run:
        print(tr("A dry run: nothing was imported."))


def _export(arguments: Arguments) -> int:
    from druzhina_gui.exchange.files import export

    with _campaign(arguments) as campaign:
        omissions = export(campaign, arguments.target, arguments.encounter)
    if omissions:  # The rest is written, but a backup script must hear of it.
        print(*omissions, file=sys.stderr)
    return int(bool(omissions))


def _forecast(arguments: Arguments) -> None:
    from druzhina_core.analysis.forecast import USUAL_BATTLE_TURNS, Plan, is_mainly_a_battle, ready_state
    from druzhina_core.analysis.workers import Forecaster
    from druzhina_gui.narration.forecasts import word_chance
    from druzhina_gui.narration.pieces import plain
    from druzhina_gui.narration.terms import decimal

    with _campaign(arguments) as campaign:
        session = campaign.open(arguments.id)
        state = ready_state(session.state, session.shelf)
    with Forecaster() as forecaster:
        tally = forecaster.run(
            Plan(state, {}, arguments.seed, USUAL_BATTLE_TURNS if is_mainly_a_battle(state) else 0), arguments.fights
        )
    names = [side.name for side in state.sides.values()]
    sides = {
        side.name if names.count(side.name) == 1 else f"{side.name} ({side.id})": side.id
        for side in state.sides.values()
    }
    if arguments.json:
        wins = {name: tally.win_chance(side) for name, side in sides.items()}
        _print_json(
            {"fights": tally.fights, "wins": wins, "undecided": tally.undecided_share, "mean_rounds": tally.mean_rounds}
        )
        return
    for name, side in sides.items():
        print(f"{name}: {plain(word_chance(tally.wins.get(side, 0), tally.fights))}")
    totals = tr("Fights: {fights}. Undecided: {undecided}. Mean rounds: {rounds}.")
    print(totals.format(fights=tally.fights, undecided=tally.undecided, rounds=decimal(tally.mean_rounds)))
