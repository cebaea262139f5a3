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


def open_campaign(arguments: Arguments, *, create: bool = False) -> "Campaign":
    from druzhina_core.storage.campaign import Campaign

    return Campaign(
        campaign_path(arguments), create=create or not (hasattr(arguments, "file") or Preferences.load().recent)
    )


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=(sys.stdout.encoding or "").lower() != "utf-8"))
