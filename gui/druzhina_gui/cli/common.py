"""What the subcommands share."""

import argparse
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from druzhina_gui import i18n
from druzhina_gui.i18n import tr
from druzhina_gui.preferences import CAMPAIGN_SUFFIX, Preferences, data_folder

if TYPE_CHECKING:
    from druzhina_core.play.session import Session
    from druzhina_core.storage.campaign import Campaign

Arguments = argparse.Namespace


def offer_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=tr("print JSON"))


def campaign_path(arguments: Arguments) -> Path:
    if named := getattr(arguments, "file", None):
        return Path(named)
    if arguments.demo:
        return data_folder() / f"demo-{i18n.language()}{CAMPAIGN_SUFFIX}"
    return Preferences.load().campaign()


def open_campaign(arguments: Arguments, *, write: bool = False, quiet: bool = False) -> "Campaign":
    """Only a command that writes upgrades the file."""
    from druzhina_core.storage.campaign import Campaign

    first_start = not (hasattr(arguments, "file") or Preferences.load().recent)
    campaign = Campaign(campaign_path(arguments), create=write or first_start, upgrade=write)
    if campaign.upgrade_damage and not quiet:
        from druzhina_gui.narration.refusals import word_refusal

        print(*map(word_refusal, campaign.upgrade_damage), sep="\n", file=sys.stderr)
    return campaign


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=(sys.stdout.encoding or "").lower() != "utf-8"))


def open_encounter(campaign: "Campaign", encounter: int) -> "Session":
    from druzhina_gui.narration.refusals import word_refusal

    session = campaign.open(encounter)
    if session.damage:
        print(word_refusal(session.damage), file=sys.stderr)
    return session


def json_number(value: float) -> float:
    return int(value) if value == int(value) else value
