"""Picks the reader for a source, and gives what it found as an archive of ours."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from druzhina_core.exchange.found import Found, Problem, ProblemKind, Progress, no_progress
from druzhina_core.exchange.improved_initiative import read_improved_initiative
from druzhina_core.exchange.layout import Layout, detect_layout, has_known_header
from druzhina_core.exchange.sources import Source, Spreadsheet
from druzhina_core.exchange.spreadsheet import read_creatures
from druzhina_core.model.commands import Create
from druzhina_core.model.party import LootRow
from druzhina_core.model.sheet import Sheet
from druzhina_core.refusal import Refusal
from druzhina_core.storage.archive import Archive, is_archive, read_archive
from druzhina_core.storage.bulk import garbage_collector_paused
from druzhina_core.storage.converting import archive_from


class Reading(NamedTuple):
    archive: Archive
    problems: Sequence[Problem | Refusal] = ()
    sources: Sequence[str] = ()  # In step with the archive's bestiary, or empty.

    def sheets(self) -> list[Sheet]:
        return [filed.record.sheet for filed in self.archive.bestiary if not filed.deleted] + [
            filed.record.sheet for filed in self.archive.party if not filed.deleted
        ]

    def items(self) -> list[LootRow]:
        return [filed.record for filed in self.archive.items if not filed.deleted]

    def source_of(self, index: int) -> str:
        """The text that one of `sheets` was read from, if any."""
        return self.sources[index] if index < len(self.sources) else ""


def detect_layouts(source: Spreadsheet) -> dict[int, Layout]:
    """By worksheet. Where some have a known header, the others are cover pages."""
    tables = [index for index, grid in enumerate(source.grids) if has_known_header(grid)] or [0]
    return {index: detect_layout(source.grids[index]) for index in tables}


@garbage_collector_paused()
def read(
    source: Source, blank: Create, layouts: dict[int, Layout] | None = None, progress: Progress = no_progress
) -> Reading:
    """`blank` gives another tool's encounters their sides and rules, and a title if they have none."""
    if isinstance(source, Spreadsheet):
        found = _read_worksheets(source, detect_layouts(source) if layouts is None else layouts, progress)
    elif is_archive(source.value):
        return Reading(*read_archive(source.value))
    else:
        found = read_improved_initiative(source.value, progress)
    return Reading(archive_from(found, blank), found.problems, found.sources)


def _read_worksheets(source: Spreadsheet, layouts: dict[int, Layout], progress: Progress) -> Found:
    creatures: list[Sheet] = []
    problems: list[Problem] = []
    for index, grid in enumerate(source.grids):
        if index in layouts:
            part = read_creatures(grid, layouts[index], progress)
            creatures += part.creatures
            problems += [replace(one, part=grid.name) for one in part.problems] if len(layouts) > 1 else part.problems
        else:
            problems.append(Problem(ProblemKind.WORKSHEET_SKIPPED, value=grid.name))
    return Found(tuple(creatures), problems=tuple(problems))
