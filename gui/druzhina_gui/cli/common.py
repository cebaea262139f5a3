"""What the subcommands share."""

import argparse
import json
import os
import sys
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from druzhina_gui import i18n
from druzhina_gui.i18n import tr
from druzhina_gui.preferences import Preferences, examples_path

if TYPE_CHECKING:
    from druzhina_core.play.session import Session
    from druzhina_core.refusal import Refusal
    from druzhina_core.storage.campaign import Campaign
    from druzhina_gui.reports.model import Report

Arguments = argparse.Namespace


def offer_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=tr("print JSON"))


def offer_out(parser: argparse.ArgumentParser, *, required: bool = False) -> None:
    parser.add_argument("--out", metavar="F", type=Path, required=required, help=tr("a .pdf, .html, .md or .txt file"))


def write_out(report: "Report", arguments: Arguments) -> None:
    from druzhina_gui.reports.files import write_report

    write_report(report, arguments.out, Preferences.load().paper)


def warn(*refusals: "Refusal") -> None:
    from druzhina_gui.narration.labels.refusals import word_refusal

    print(*map(word_refusal, refusals), sep="\n", file=sys.stderr)


def campaign_path(arguments: Arguments) -> Path:
    if named := getattr(arguments, "file", None):
        return Path(named)
    if arguments.demo:
        return examples_path(i18n.language())
    return Preferences.load().campaign()


def is_first_start(arguments: Arguments) -> bool:
    return not (hasattr(arguments, "file") or Preferences.load().recent)


def open_campaign(arguments: Arguments, *, write: bool = False, quiet: bool = False) -> "Campaign":
    """Only a command that writes upgrades the file, or makes a missing one."""
    from druzhina_core.storage.campaign import Campaign
    from druzhina_gui.narration.labels.files import word_upgrading

    path, first_start = campaign_path(arguments), is_first_start(arguments)
    missing = not os.path.exists(path)  # noqa: PTH110  # Path.exists raises where this answers no.

    @cache
    def explain_the_wait() -> None:
        if write:
            print(word_upgrading(path), file=sys.stderr, flush=True)
        elif sys.stderr.isatty():  # Nothing changes, so a script need not hear of it.
            reading = tr("Reading {path}, which an earlier Druzhina saved…")
            print(reading.format(path=path.absolute()), file=sys.stderr, flush=True)

    campaign = Campaign(path, create=write or first_start, upgrade=write, progress=lambda *_: explain_the_wait())
    if missing and not first_start:
        made = tr("There was no file {path}, so a new campaign was created there.")
        print(made.format(path=path.absolute()), file=sys.stderr)
    if campaign.upgrade_damage and not quiet:
        warn(*campaign.upgrade_damage)
    return campaign


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=(sys.stdout.encoding or "").lower() != "utf-8"))


def open_encounter(campaign: "Campaign", encounter: int) -> "Session":
    session = campaign.open(encounter)
    if session.damage:
        warn(session.damage)
    return session


def json_number(value: float) -> float:
    return int(value) if value == int(value) else value
