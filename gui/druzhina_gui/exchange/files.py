"""From a file to what can be imported, and from a campaign to a file."""

from pathlib import Path
from typing import NamedTuple

import msgspec

from druzhina_core.exchange.bestiary_csv import bestiary_csv
from druzhina_core.exchange.found import Found, Progress, no_progress
from druzhina_core.exchange.improved_initiative import read_improved_initiative
from druzhina_core.exchange.layout import Layout, detect_layout, has_known_header
from druzhina_core.exchange.sources import JsonSource, Source, Spreadsheet
from druzhina_core.exchange.spreadsheet import read_creatures
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.sheet import Sheet
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.archive import Archive, archive_of, is_archive, read_archive
from druzhina_core.storage.bulk import garbage_collector_paused
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.converting import archive_from
from druzhina_core.storage.files import write_whole
from druzhina_gui.i18n import language, tr
from druzhina_gui.narration.import_problems import word_problem
from druzhina_gui.narration.refusals import word_refusal


class Reading(NamedTuple):
    archive: Archive
    problems: list[str]

    def sheets(self) -> list[Sheet]:
        return [filed.record.sheet for filed in self.archive.bestiary if not filed.deleted] + [
            filed.record.sheet for filed in self.archive.party if not filed.deleted
        ]


def detect_layouts(source: Spreadsheet) -> dict[int, Layout]:
    """By worksheet. Where some have a known header, the others are cover pages."""
    tables = [index for index, grid in enumerate(source.grids) if has_known_header(grid)] or [0]
    return {index: detect_layout(source.grids[index]) for index in tables}


@garbage_collector_paused()
def read(
    source: Source, rules: HouseRules, layouts: dict[int, Layout] | None = None, progress: Progress = no_progress
) -> Reading:
    if isinstance(source, JsonSource):
        if is_archive(source.value):
            return Reading(read_archive(source.value), [])
        found = read_improved_initiative(source.value, progress)
        problems = [word_problem(problem) for problem in found.problems]
    else:
        layouts = detect_layouts(source) if layouts is None else layouts
        creatures: list[Sheet] = []
        problems = []
        for index, grid in enumerate(source.grids):
            if index in layouts:
                part = read_creatures(grid, layouts[index], progress)
                creatures += part.creatures
                problems += [f"{grid.name}: " * (len(layouts) > 1) + word_problem(problem) for problem in part.problems]
            else:
                problems.append(
                    tr("The worksheet “{name}” is not imported: no header was recognised on it.").format(name=grid.name)
                )
        found = Found(tuple(creatures))
    return Reading(archive_from(found, rules, (tr("Heroes"), tr("Foes")), tr("New encounter")), problems)


def export(campaign: Campaign, path: Path, encounter: int | None = None) -> list[str]:
    """Returns what had to be left out."""
    left_out: list[Refusal] = []
    suffix = path.suffix.lower()
    if suffix == ".json":
        write_whole(path, msgspec.json.encode(archive_of(campaign, encounter, left_out)))
    elif suffix == ".csv" and encounter is None:
        write_whole(path, bestiary_csv((one.sheet for one in campaign.bestiary.all().values()), language() == "ru"))
    else:
        raise Refusal(Reason.UNKNOWN_FORMAT, path=str(path), formats=".json, .csv" if encounter is None else ".json")
    return [f"{word_refusal(refusal)} {tr('It is left out.')}" for refusal in left_out]


def sheet_as_json(sheet: Sheet) -> dict[str, object]:
    """The shape that the command line promises."""
    return {
        "name": sheet.name,
        "health": sheet.max_health,
        "defence": sheet.defence,
        "initiative": sheet.initiative,
        "level": int(sheet.level) if sheet.level == int(sheet.level) else sheet.level,
        "xp": sheet.xp_value,
        "attacks": [{"name": one.name, "bonus": one.bonus, "damage": one.damage} for one in sheet.attacks],
    }
