"""The command line. Each subcommand imports only what it needs, to keep the start quick."""

from druzhina_gui.cli import import_hook  # noqa: F401  # Before all else.

# isort: split
import argparse
import io
import os
import sys
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import NoReturn, Protocol

from druzhina_core.refusal import Reason, Refusal
from druzhina_gui import __version__, i18n
from druzhina_gui.cli import (
    check,
    chronicle,
    examples,
    export,
    forecast,
    importing,
    listing,
    party,
    report,
    roll,
    window,
)
from druzhina_gui.cli.argparse_words import translate_argparse
from druzhina_gui.cli.common import Arguments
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
    party,
    chronicle,
    check,
)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {tr('wrong arguments')}: {' '.join(message.split())}\n")


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_output()
    translate_argparse()
    words = list(sys.argv[1:] if argv is None else argv)
    early = _Parser(prog="druzhina", add_help=False, allow_abbrev=False)
    early.add_argument("--lang", nargs="?")
    asked = early.parse_known_args(words)[0].lang
    i18n.set_language(asked if asked in i18n.LANGUAGES else Preferences.load().language or i18n.system_language())
    words = _with_file_named(words)
    arguments = _parser(() if _only_opens_the_window(words) else _SUBCOMMANDS).parse_args(words)
    try:
        status = int(arguments.run(arguments) or 0)
        sys.stdout.flush()
        return status
    except (Refusal, OSError) as error:
        from druzhina_gui.narration.labels.refusals import word_refusal

        refusal = (
            error
            if isinstance(error, Refusal)
            else Refusal(Reason.FILE_FAILED, path=str(error.filename or "stdout"), cause=error.strerror or "")
        )
        print(word_refusal(refusal), file=sys.stderr)
        return 1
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


def _only_opens_the_window(words: list[str]) -> bool:
    """Then the start is spared the subcommands' parsers."""
    options = [word.partition("=")[0] for before, word in pairwise(["", *words]) if before not in ("--file", "--lang")]
    return set(options) <= {"--file", "--lang", "--demo"}


def _parser(subcommands: Sequence[_Subcommand]) -> argparse.ArgumentParser:
    # Suppressed defaults let these stand before or after a subcommand.
    common = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    common.add_argument("--file", metavar="F", type=Path, help=tr("the campaign file (default: the last one opened)"))
    common.add_argument("--lang", choices=list(i18n.LANGUAGES), help=tr("the language (default: the system's)"))
    parser = _Parser(
        prog="druzhina",
        description=tr("An encounter manager for game masters."),
        epilog=tr("druzhina FILE opens that campaign in the window."),
        parents=[common],
        allow_abbrev=False,
    )
    parser.add_argument("--demo", action="store_true", help=tr("open the examples in a campaign of their own"))
    parser.add_argument("--version", action="version", version=f"Druzhina {__version__}", help=tr("print the version"))
    parser.set_defaults(run=window.run)
    subparsers = parser.add_subparsers(metavar="COMMAND")
    for command in subcommands:
        about = tr(command.ABOUT)
        sub = subparsers.add_parser(command.NAME, parents=[common], help=about, description=about, allow_abbrev=False)
        sub.set_defaults(run=command.run)
        command.add_arguments(sub)
    return parser
