"""Changes one value at random in a campaign or its export, and shows all that is left in the real window.

QT_QPA_PLATFORM=offscreen .venv/bin/python tests/damage.py [times]
"""

import json
import os
import shutil
import sqlite3
import sys
import tempfile
import traceback
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QApplication

from druzhina_core.play.session import Session
from druzhina_core.refusal import Refusal
from druzhina_core.storage.archive import read_archive
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.checking import problems_of
from druzhina_core.storage.steps import packed, unpacked
from druzhina_core.transfer.exporting import archive_of
from druzhina_core.transfer.importing import import_archive
from druzhina_gui.preferences import Preferences
from druzhina_gui.reports.html import to_html
from druzhina_gui.reports.prep_sheet import prep_sheet
from druzhina_gui.reports.summary import summary
from druzhina_gui.window.files.campaign_file import CampaignFile
from druzhina_gui.window.shell import Shell

RELEASES = sorted((Path(__file__).parent / "releases").glob("[0-9]*"))
ODD = [None, True, -1, 0, 1, 7, 999, 10**9, 10**18, 0.5, "", "x", "1f4", "7K", [], [0], {}]


def places(value):
    for key, one in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(one, dict | list):
            yield from places(one)


def change_one(value, random):
    """Mostly to a value of the same type, since those are the ones that decoding lets through."""
    holder, key = random.choice(list(places(value)))
    old = holder[key]
    near = [one for one in ODD if type(one) is type(old)] + ([old + 1, old - 1] if type(old) is int else [])
    holder[key] = random.choice(near if random.random() < 0.8 else ODD)
    return f"{key}: {old!r:.60} -> {holder[key]!r}"


def spoil_a_file(release, path, random):
    shutil.copy(release / "campaign.druzhina", path)
    older = [("library", "body"), ("settings", "value")]
    newer = [("campaign_lines", "body"), ("campaign_entries", "body"), ("library", "body")]
    table, column = random.choice([("journal", "entry")] * 12 + (older if release.name == "1" else newer))
    with closing(sqlite3.connect(path)) as connection, connection:
        texts = {unpacked(stored): stored for (stored,) in connection.execute(f"SELECT {column} FROM {table}")}
        text = random.choice(sorted(texts))
        value = [json.loads(text)]
        change = change_one(value, random)
        spoilt = packed(json.dumps(value[0])) if isinstance(texts[text], bytes) else json.dumps(value[0])
        connection.execute(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", (spoilt, texts[text]))
    return change, Campaign(path)


def spoil_an_export(release, path, random):
    value = json.loads((release / "export.json").read_bytes())
    change = change_one(random.choice([value, value["encounters"][0], value.get("journal", value)]), random)
    campaign = Campaign(path)
    try:
        import_archive(campaign, read_archive(value)[0], "skip")
    except Refusal:
        campaign.close()
        raise
    return change, campaign


def show_everything(campaign):
    campaign.database.raw.execute("PRAGMA synchronous=OFF")
    shell = Shell(CampaignFile(campaign), Preferences())
    window, desk = shell.window, shell.window.desk
    try:
        window.screens.all["players"].toggle()
        # Those left at a question are copies of the first, so the last two will do for them.
        listings = campaign.listings()
        for listing in listings[:5] + listings[5:][-2:]:
            if desk.open(listing.id):
                for name in ("prep", "fight", "battle", "results"):
                    window.show_screen(name)
                    desk.select(list(desk.state.combatants)[:1])
                    window.repaint()
                for players in (False, True):
                    to_html(summary(desk.session, with_log=True, for_players=players))
                to_html(prep_sheet(desk.state))
                desk.play(Session.redo)
        for name in window.screens.pages:
            window.show_screen(name)
            window.repaint()
        archive_of(campaign)
        return bool(problems_of(campaign))
    finally:
        shell.close()
        window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def trial(seed, folder):
    """How it ended, or what failed."""
    random, faults, change = Random(seed), [], ""
    hook, sys.excepthook = sys.excepthook, lambda kind, error, trace: faults.append(error)
    try:
        spoil = random.choice([spoil_a_file, spoil_an_export])
        change, campaign = spoil(random.choice(RELEASES), folder / f"{seed}.druzhina", random)
        outcome = "named" if show_everything(campaign) else "shown"
    except Refusal:
        outcome = "refused"
    except Exception as error:
        faults.append(error)
    finally:
        sys.excepthook = hook
    return f"seed {seed}, {change}:\n{''.join(traceback.format_exception(faults[0])[-3:])}" if faults else outcome


if __name__ == "__main__":
    application = QApplication([])
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["DRUZHINA_HOME"] = scratch
        outcomes = Counter(trial(seed, Path(scratch)) for seed in range(*map(int, sys.argv[1:] or ["500"])))
    print(*(f"{count} {outcome}" for outcome, count in outcomes.most_common()), sep="\n")
    sys.exit(not outcomes.keys() <= {"named", "shown", "refused"})
