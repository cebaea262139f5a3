"""Reads the arguments, and runs the subcommand that they name."""

import argparse
import io
import os
import sys
from functools import partial
from pathlib import Path
from typing import Protocol

from druzhina_core.refusal import Reason, Refusal
from druzhina_gui import __version__, i18n
from druzhina_gui.cli import (
    check,
    chronicle,
    examples,
    export,
    forecast,
    generate,
    importing,
    listing,
    party,
    report,
    roll,
    window,
)
from druzhina_gui.cli.common import Arguments, warn
from druzhina_gui.cli.parser import Parser
from druzhina_gui.faults import log_fault
from druzhina_gui.i18n import tr
from druzhina_gui.preferences import CAMPAIGN_SUFFIX, Preferences


class _Subcommand(Protocol):
    NAME: str
    ABOUT: str

    def add_arguments(self, parser: argparse.ArgumentParser) -> None: ...

    def run(self, arguments: Arguments) -> int | None: ...


_SUBCOMMANDS: tuple[_Subcommand, ...] = (
    examples,
    listing,
    roll,
    report,
    importing,
    export,
    forecast,
    generate,
    party,
    chronicle,
    check,
)


def run(words: list[str]) -> int:
    _prepare_output()
    early = Parser(prog="druzhina")
    early.add_argument("--lang", nargs="?")
    asked = early.parse_known_args(words)[0].lang
    i18n.set_language(asked if asked in i18n.LANGUAGES else Preferences.load().language or i18n.system_language())
    arguments = _parser().parse_args(_with_file_named(words))
    try:
        status = int(arguments.run(arguments) or 0)
        sys.stdout.flush()
        return status
    except Refusal as refusal:
        warn(refusal)
    except OSError as error:
        warn(Refusal(Reason.FILE_FAILED, path=str(error.filename or "stdout"), cause=error.strerror or ""))
    except Exception as error:
        print(log_fault(error), file=sys.stderr)
    return 1


def _prepare_output() -> None:
    """A program without a console has no streams, and Windows gives a pipe a code page that lacks our signs."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name) or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
        setattr(sys, name, stream)
        if isinstance(stream, io.TextIOWrapper):
            chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=stream.encoding if chosen else "utf-8", errors="backslashreplace")


def _with_file_named(words: list[str]) -> list[str]:
    """A path in the place of the subcommand, as a double click gives it, means --file. A mistyped word does not."""
    for at, word in enumerate(words):
        if word in (command.NAME for command in _SUBCOMMANDS):
            break
        if not word.startswith("-") and words[at - 1 : at] not in (["--file"], ["--lang"]):
            if word.lower().endswith(CAMPAIGN_SUFFIX) or os.path.isfile(word):  # noqa: PTH113  # It never raises.
                return [*words[:at], f"--file={word}", *words[at + 1 :]]
            break
    return words


def _with_common_options(parser: Parser) -> Parser:
    """Suppressed defaults let these stand before or after a subcommand."""
    add = partial(parser.add_argument, default=argparse.SUPPRESS)
    add("-h", "--help", action="help", help=tr("show this help message and exit"))
    add("--file", metavar="F", type=Path, help=tr("the campaign file (default: the last one opened)"))
    add("--lang", choices=list(i18n.LANGUAGES), help=tr("the language (default: the system's)"))
    return parser


def _parser() -> Parser:
    about, epilog = tr("An encounter manager for game masters."), tr("druzhina FILE opens that campaign in the window.")
    parser = _with_common_options(Parser(prog="druzhina", description=about, epilog=epilog))
    parser.add_argument("--demo", action="store_true", help=tr("open the examples in a campaign of their own"))
    parser.add_argument("--version", action="version", version=f"Druzhina {__version__}", help=tr("print the version"))
    parser.set_defaults(run=window.run)
    subparsers = parser.add_subparsers(title=tr("commands"), metavar="COMMAND")
    for command in _SUBCOMMANDS:
        sub = subparsers.add_parser(command.NAME, help=tr(command.ABOUT), description=tr(command.ABOUT))
        sub.set_defaults(run=command.run)
        command.add_arguments(_with_common_options(sub))
    return parser
