"""Collects what the adapters find in one import, be it one file or a folder."""

from msgspec.structs import replace

from druzhina_core.importers.formats.fields import MAX_SOURCE
from druzhina_core.importers.found import (
    UNSAID,
    Character,
    Found,
    FoundEncounter,
    FoundHero,
    Problem,
    ProblemKind,
    Standing,
)
from druzhina_core.importers.grid import MAX_ROWS
from druzhina_core.importers.prose.block import Block, sheet_from
from druzhina_core.importers.prose.entry import Entry
from druzhina_core.importers.prose.own_additions import with_additions
from druzhina_core.importers.prose.own_sheet import OwnSheet
from druzhina_core.model.sheet import Sheet
from druzhina_core.progress import Progress
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.tidying import tidy_sheet


class Findings:
    def __init__(self, progress: Progress, russian: bool | None = None) -> None:
        self.progress = progress
        self.russian = russian  # The campaign's language, if it is known.
        self.creatures: list[Sheet] = []
        self.sources: list[str] = []
        self.counts: list[int] = []
        self.masters: list[str] = []
        self.standings: list[Standing] = []
        self.party: list[Character] = []
        self.heroes: list[FoundHero] = []
        self.encounters: list[FoundEncounter] = []
        self._problems: dict[str, list[Problem]] = {}  # By file.
        self._entries = 0

    def count(self, entries: int) -> None:
        self._entries += entries
        if self._entries > MAX_ROWS:
            raise Refusal(Reason.IMPORT_TOO_MANY_ROWS, limit=MAX_ROWS)

    def entry(self, file: str, number: int, name: str) -> Entry:
        return Entry(number, name, self.problems_of(file))

    def problems_of(self, file: str) -> list[Problem]:
        return self._problems.setdefault(file, [])

    def refuse(self, file: str, cause: Refusal) -> None:
        """A file of a folder is only skipped."""
        if not file:
            raise cause
        self.problems_of(file).append(Problem(ProblemKind.SKIPPED, cause=cause))

    def sheet(self, block: Block, entry: Entry, own: OwnSheet | None = None) -> Sheet | None:
        """None, and reported, if it is no creature or is past a sheet's limits."""
        if not block.name:
            entry.report(ProblemKind.NO_NAME, value=f"{block.type} {block.defence} {block.health}")
            return None
        try:
            sheet = sheet_from(block, entry)
            sheet = tidy_sheet(with_additions(sheet, own) if own else sheet)
        except Refusal as refusal:
            entry.skip(refusal)
            return None
        return sheet if entry.fits(sheet) else None

    def add(self, block: Block, entry: Entry, source: str, own: OwnSheet | None = None) -> Sheet | None:
        """`own` is what the file says of it in this game's words."""
        if not (block.health or block.health_dice or block.defence):
            entry.report(ProblemKind.NOT_A_CREATURE, value=block.name or source)
            return None
        if sheet := self.sheet(block, entry, own):
            self.keep(sheet, source, master=own.master if own else "")
        return sheet

    def keep(self, sheet: Sheet, source: str, count: int = 1, master: str = "", standing: Standing = UNSAID) -> None:
        self.creatures.append(sheet)
        self.sources.append(source[:MAX_SOURCE])
        self.counts.append(count)
        self.masters.append(master)
        self.standings.append(standing)

    def found(self) -> Found:
        problems = (replace(one, part=file) for file, listed in self._problems.items() for one in listed)
        return Found(
            tuple(self.creatures),
            party=tuple(self.party),
            encounters=tuple(self.encounters),
            problems=tuple(dict.fromkeys(problems)),
            sources=tuple(self.sources),
            heroes=tuple(self.heroes),
            counts=tuple(self.counts),
            masters=tuple(self.masters),
            standings=tuple(self.standings),
        )
