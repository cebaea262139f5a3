"""Picks the reader for a source, and gives what it found as an archive of ours."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from druzhina_core.campaign.records import holdings
from druzhina_core.garbage import garbage_collector_paused
from druzhina_core.importers.coins import as_called
from druzhina_core.importers.formats.documents import read_documents
from druzhina_core.importers.found import UNSAID, Document, Found, Problem, ProblemKind, Standing, joined
from druzhina_core.importers.prose.known import speaks_russian, with_known_conditions
from druzhina_core.importers.sources import Notes, Source, Spreadsheet
from druzhina_core.importers.tables.kinds import read_table, table_layout
from druzhina_core.importers.tables.layout import Layout, has_known_header
from druzhina_core.model.commands import Create
from druzhina_core.model.condition import Condition
from druzhina_core.model.party import LootRow, Member
from druzhina_core.model.sheet import Sheet, fold
from druzhina_core.progress import Progress, no_progress
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.archive import Archive, Filed, is_archive, read_archive
from druzhina_core.storage.campaign import Campaign
from druzhina_core.transfer.converting import archive_from, member_from
from druzhina_core.transfer.newer_sheets import updated

# A table with these columns is the bestiary's own CSV, which comes back exactly as it is written.
_OF_OUR_EXPORT = {"abilities", "suffers", "max_stamina", "parry"}


class Reading(NamedTuple):
    archive: Archive
    problems: Sequence[Problem | Refusal] = ()
    sources: Sequence[str] = ()  # In step with the archive's bestiary, or empty.
    counts: Sequence[int] = ()  # So are these three.
    masters: Sequence[str] = ()
    standings: Sequence[Standing] = ()

    def sheets(self) -> list[Sheet]:
        creatures = [filed.record.sheet for filed in self.archive.bestiary if not filed.deleted]
        return creatures + [filed.record.sheet for filed in self.archive.party if not filed.deleted]

    def items(self) -> list[LootRow]:
        return [filed.record for filed in self.archive.items if not filed.deleted]

    def source_of(self, index: int) -> str:
        """The text that one of `sheets` was read from, if any."""
        return self.sources[index] if index < len(self.sources) else ""

    def count_of(self, index: int) -> int:
        """How many of one of `sheets` the text asked for, as in "3 bandits"."""
        return self.counts[index] if index < len(self.counts) else 1

    def master_of(self, index: int) -> str:
        """The name that the text gave as the master of one of `sheets`, if any. The master may be read with it."""
        return self.masters[index] if index < len(self.masters) else ""

    def standing_of(self, index: int) -> Standing:
        return self.standings[index] if index < len(self.standings) else UNSAID


def detect_layouts(source: Spreadsheet) -> dict[int, Layout]:
    """By worksheet, and empty if none holds creatures or items. Beside real tables, the others are cover pages."""
    layouts = {index: layout for index, grid in enumerate(source.grids) if (layout := table_layout(grid))}
    tables = {index: one for index, one in layouts.items() if one.items or has_known_header(source.grids[index])}
    return tables or dict(list(layouts.items())[:1])


@garbage_collector_paused()
def read(
    source: Source | Reading,
    blank: Create,
    layouts: dict[int, Layout] | None = None,
    progress: Progress = no_progress,
    campaign: Campaign | None = None,
    awaited: Sequence[Condition] = (),
) -> Reading:
    """`blank` gives another tool's encounters their sides and rules, and a title if they have none.

    `campaign` is the one to import into: its conditions give pasted ones their effects, notes may name the creatures of
    its bestiary, and a player's sheet updates its hero. Nothing is written to it. `awaited` are the conditions that it
    is yet to get, if the window has never opened it.
    """
    if isinstance(source, Reading):
        return source
    own = [one.condition for one in campaign.library.live("conditions").values()] if campaign else []
    russian = speaks_russian([*own, *awaited])
    if isinstance(source, Spreadsheet):
        if layouts is None and not (layouts := detect_layouts(source)):
            raise Refusal(Reason.IMPORT_NOT_UNDERSTOOD)
        found = _read_worksheets(source, layouts, progress)
    elif isinstance(source, Notes):
        found = _read_notes(source, campaign, progress, russian)
    elif is_archive(source.value):
        return Reading(*read_archive(source.value))
    else:
        found = read_documents((), [Document("", source.value)], (), "", progress, russian)
    if (own or awaited) and not any(set(one.mapping) >= _OF_OUR_EXPORT for one in (layouts or {}).values()):
        found = _with_conditions([*own, *awaited], found)
    archive, problems = archive_from(found, blank, progress), list(found.problems)
    heroes = tuple(map(Filed, _heroes(found, campaign, problems)))
    archive = replace(archive, party=archive.party + heroes)
    return Reading(archive, problems, found.sources, found.counts, found.masters, found.standings)


def _read_worksheets(source: Spreadsheet, layouts: dict[int, Layout], progress: Progress) -> Found:
    parts = []
    for index, grid in enumerate(source.grids):
        if index in layouts:
            part = read_table(grid, layouts[index], progress)
            named = (replace(one, part=grid.name) for one in part.problems)
            parts.append(replace(part, problems=tuple(named)) if len(layouts) > 1 else part)
        else:
            parts.append(Found(problems=(Problem(ProblemKind.WORKSHEET_SKIPPED, value=grid.name),)))
    return joined(parts)


def _read_notes(source: Notes, campaign: Campaign | None, progress: Progress, russian: bool | None) -> Found:
    bestiary = [one.sheet for one in campaign.library.live("bestiary").values()] if campaign else []
    found = read_documents(source.texts, source.data, bestiary, source.title, progress, russian)
    found = replace(found, problems=source.problems + found.problems)
    if not (found.creatures or found.party or found.heroes or found.encounters):
        if not found.problems:
            raise Refusal(Reason.IMPORT_NOTHING_IN_FOLDER if source.folder else Reason.IMPORT_NOT_UNDERSTOOD)
        if not source.folder and (cause := found.problems[0].cause):
            raise cause
    return found


def _with_conditions(known: Sequence[Condition], found: Found) -> Found:
    def fitted(sheet: Sheet) -> Sheet:
        return with_known_conditions(sheet, known)

    return replace(
        found,
        creatures=tuple(map(fitted, found.creatures)),
        party=tuple(replace(one, sheet=fitted(one.sheet)) for one in found.party),
        heroes=tuple(replace(one, sheet=fitted(one.sheet)) for one in found.heroes),
        encounters=tuple(
            replace(encounter, combatants=tuple(replace(one, sheet=fitted(one.sheet)) for one in encounter.combatants))
            for encounter in found.encounters
        ),
    )


def _heroes(found: Found, campaign: Campaign | None, problems: list[Problem]) -> list[Member]:
    """A hero whom the party has keeps their id. Of two sheets of one hero, the further advanced is the newer."""
    party = reversed(list(campaign.library.live("party").values())) if campaign and found.heroes else ()
    members = {fold(one.sheet.name): one for one in party}
    newest = {fold(one.sheet.name): one for one in sorted(found.heroes, key=lambda one: (one.sheet.level, one.xp))}
    holders = (campaign.stash(), *members.values()) if campaign and found.heroes else ()
    held = [name for holder in holders for name in holdings(holder)]
    heroes = []
    for number, hero in enumerate(found.heroes, 1):
        name = fold(hero.sheet.name)
        own = holdings(members[name]) if name in members else {}
        stacking = replace(hero, coins=as_called(hero.coins, (*own, *held)))
        if hero is not newest[name]:
            problems.append(Problem(ProblemKind.OLDER_SHEET, number, entry=hero.sheet.name))
        elif campaign and name in members:
            heroes.append(updated(campaign, members[name], stacking, problems))
        else:
            heroes.append(member_from(stacking, campaign))
    return heroes
