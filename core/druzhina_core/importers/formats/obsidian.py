"""Notes, one or a folder of them. Creatures are read first, since any note can name those of another."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from druzhina_core.importers.formats import encounter_fences, notes
from druzhina_core.importers.formats.copies import MAX_CHAIN
from druzhina_core.importers.formats.fields import Fields, as_fields, first_text, name_of
from druzhina_core.importers.formats.findings import Findings
from druzhina_core.importers.formats.statblock_extensions import extended
from druzhina_core.importers.formats.statblock_fences import block_of, plain_fields
from druzhina_core.importers.formats.statblock_keys import REFERENCES, originals_of, with_usual_keys
from druzhina_core.importers.found import Document, FoundEncounter, Problem, ProblemKind
from druzhina_core.importers.grid import check_bytes
from druzhina_core.importers.prose.entry import text_of
from druzhina_core.importers.prose.own_additions import without_added_keys
from druzhina_core.importers.prose.own_sheet import OwnSheet
from druzhina_core.importers.prose.text_blocks import looks_like_blocks, read_blocks
from druzhina_core.model.sheet import Sheet, fold
from druzhina_core.refusal import Reason, Refusal


class _Loaded(NamedTuple):
    file: str
    number: int
    fields: Fields
    text: str  # In a fence, so that the GM can correct it and have it read again.


def read_notes(documents: Sequence[Document], findings: Findings, bestiary: Iterable[Sheet], title: str) -> None:
    """`title` stands for the name of a lone note, whose problems need no file."""
    vault = _Vault(findings, title)
    for done, (file, text) in enumerate(documents):
        findings.progress(done, len(documents))
        vault.read(file, text, alone=len(documents) == 1)
    vault.finish(bestiary)


def _only_shows(fields: Fields) -> bool:
    """A fence with no name of its own shows a creature that is there already."""
    return fold(name_of(fields)) in ("", fold(originals_of(fields)[0]))


class _Vault:
    def __init__(self, findings: Findings, title: str) -> None:
        self.findings, self.title = findings, title
        self.fields: dict[str, Fields] = {}  # By the creature's name and by its note's.
        self.sheets: dict[str, Sheet] = {}
        self.own: dict[str, list[Sheet]] = {}  # By file.
        self.derived: list[_Loaded] = []
        self.encounters: list[_Loaded] = []
        self.untitled: Counter[str] = Counter()
        self.unfolded = 0

    def stem(self, file: str) -> str:
        return PurePosixPath(file).stem or self.title

    def read(self, file: str, text: str, alone: bool) -> None:
        fences, prose = notes.taken_apart(text)
        self.findings.count(len(fences))
        front, stated = None, False
        for number, fence in enumerate(fences, 1):
            if len(fences) > 1 and alone:
                self.findings.progress(number - 1, len(fences))
            try:
                fields = as_fields(plain_fields(notes.load(fence)))
            except Refusal as refusal:
                self.findings.problems_of(file).append(Problem(ProblemKind.SKIPPED, cause=refusal))
                continue
            fields = fields if fence.kind in notes.ENCOUNTERS else with_usual_keys(fields)
            loaded = _Loaded(file, number, fields, f"```statblock\n{fence.text.rstrip()}\n```")
            if fence.kind in notes.ENCOUNTERS:
                self.encounters.append(loaded)
            elif fence.kind == "front":
                front = loaded
            elif originals_of(fields):
                self.derived.append(loaded)
            elif front and not fields.keys() & {"hp", "ac"}:  # It only shows, or adds to, the front matter.
                front = front._replace(fields={**front.fields, **fields})
            else:
                self._add(loaded)
                stated = True
        if front and not stated and first_text(front.fields, "extends"):
            self.derived.append(front._replace(fields={"name": self.stem(file), **front.fields}))
        elif front and not stated:
            self._add(front)
        if looks_like_blocks(prose):
            self._add_prose(file, prose, alone)

    def _add(self, loaded: _Loaded, originals: Sequence[Fields] = ()) -> None:
        fields = {**extended(loaded.fields, originals), "name": name_of(loaded.fields) or self.stem(loaded.file)}
        entry = self.findings.entry(loaded.file, loaded.number, name_of(fields))
        own = OwnSheet(entry)
        left = without_added_keys(fields, own)
        block = block_of(left)
        if sheet := self.findings.add(block, entry, loaded.text, own):
            self.own.setdefault(loaded.file, []).append(sheet)
            self.fields[fold(sheet.name)] = fields
            self.fields.setdefault(fold(self.stem(loaded.file)), fields)

    def _add_prose(self, file: str, prose: str, alone: bool) -> None:
        found = read_blocks(prose, self.findings.progress) if alone else read_blocks(prose)
        self.findings.count(len(found.creatures))
        # A note may print in Markdown the creature that its YAML gives.
        known = {fold(sheet.name) for sheet in self.own.get(file, ())}
        self.findings.problems_of(file).extend(one for one in found.problems if fold(one.entry or "") not in known)
        for sheet, source, count, master, standing in zip(
            found.creatures, found.sources, found.counts, found.masters, found.standings, strict=True
        ):
            if fold(sheet.name) not in known:
                self.findings.keep(sheet, source, count, master, standing)
                self.own.setdefault(file, []).append(sheet)

    def finish(self, bestiary: Iterable[Sheet]) -> None:
        self.sheets = {fold(sheet.name): sheet for sheet in bestiary}
        self._index()
        for done, loaded in enumerate(self._originals_first()):
            self.findings.progress(done, len(self.derived))
            self._add_derived(loaded)
        self._index()
        buttons = 0
        for done, loaded in enumerate(self.encounters):
            self.findings.progress(done, len(self.encounters))
            listed = encounter_fences.listed_in(loaded.fields)
            if self._is_button(loaded, listed):
                buttons += 1
            else:
                self._add_encounter(loaded, listed)
        if buttons:
            self.findings.problems_of("").append(Problem(ProblemKind.LONE_CREATURES, value=str(buttons)))

    def _index(self) -> None:
        """A creature's own name wins over its name without the book's, and both over the name of a note."""
        creatures = self.findings.creatures
        self.sheets |= {fold(self.stem(file)): sheets[0] for file, sheets in self.own.items()}
        self.sheets |= {fold(re.sub(r" \([^()]*\)$", "", sheet.name)): sheet for sheet in creatures}
        self.sheets |= {fold(sheet.name): sheet for sheet in creatures}

    def _originals_first(self) -> list[_Loaded]:
        """One that is based on another may be the original of a third, in any note."""
        by_name = {fold(self.stem(one.file)): at for at, one in enumerate(self.derived) if name_of(one.fields)}
        by_name |= {fold(name_of(one.fields)): at for at, one in enumerate(self.derived) if not _only_shows(one.fields)}
        order: dict[int, None] = {}

        def visit(at: int, depth: int) -> None:
            seen.add(at)
            for name in originals_of(self.derived[at].fields) if depth < MAX_CHAIN else ():
                if (original := by_name.get(fold(name), at)) not in seen:
                    visit(original, depth + 1)
            order[at] = None

        seen: set[int] = set()
        for at in range(len(self.derived)):
            if at not in seen:
                visit(at, 0)
        return [self.derived[at] for at in order]

    def _add_derived(self, loaded: _Loaded) -> None:
        names = originals_of(loaded.fields)
        entry = self.findings.entry(loaded.file, loaded.number, name_of(loaded.fields) or names[0])
        changes = loaded.fields.keys() - {*REFERENCES, "name", "layout", "image", "columns", "dice", "bestiary"}
        if missing := [name for name in names if fold(name) not in self.fields and fold(name) not in self.sheets]:
            entry.report(ProblemKind.NO_ORIGINAL, value=", ".join(missing))
        elif _only_shows(loaded.fields):
            if changes:
                entry.report(ProblemKind.LEFT_OUT, value=", ".join(sorted(changes)))
        elif fold(names[0]) in self.fields:
            originals = [self.fields[fold(name)] for name in names[:MAX_CHAIN] if fold(name) in self.fields]
            self.unfolded += sum(len(text_of(one)) for one in originals)
            check_bytes(self.unfolded)
            self._add(loaded, originals)
            if rest := {name for at, name in enumerate(names) if at >= MAX_CHAIN or fold(name) not in self.fields}:
                entry.report(ProblemKind.LEFT_OUT, value=", ".join(sorted(rest)))
        else:
            if entry.fits(sheet := encounter_fences.adjusted(self.sheets[fold(names[0])], loaded.fields, entry)):
                self.findings.keep(sheet, loaded.text)
                self.sheets.setdefault(fold(sheet.name), sheet)
            if rest := (changes - {"hp", "ac", "modifier", "xp"}) | set(names[1:]):
                entry.report(ProblemKind.LEFT_OUT, value=", ".join(sorted(rest)))

    def _is_button(self, loaded: _Loaded, listed: list[encounter_fences.Listed]) -> bool:
        """Compendiums end each creature's note with an encounter of that creature alone, to start the tracker."""
        if len(listed) != 1 or listed[0].copies != "1" or listed[0].own:
            return False
        sheet = self.sheets.get(fold(listed[0].creature))
        return sheet in self.own.get(loaded.file, ()) and name_of(loaded.fields) in ("", listed[0].creature)

    def _next_title(self, stem: str) -> str:
        """A note may have many encounters without a name, and an import knows them again by their titles."""
        self.untitled[stem] += 1
        return f"{stem} {self.untitled[stem]}" if stem and self.untitled[stem] > 1 else stem

    def _add_encounter(self, loaded: _Loaded, listed: list[encounter_fences.Listed]) -> None:
        title = name_of(loaded.fields) or self._next_title(self.stem(loaded.file))
        entry = self.findings.entry(loaded.file, loaded.number, title)
        try:
            found = encounter_fences.combatants(listed, entry, lambda name: self.sheets.get(fold(name)), self.findings)
            if not found:
                raise Refusal(Reason.IMPORT_EMPTY)
        except Refusal as refusal:
            entry.skip(refusal)
            return
        for key in ("players", "party", "xp"):
            if (text := first_text(loaded.fields, key)).lower() not in ("", "false", "none"):
                entry.report(ProblemKind.LEFT_OUT, key, text)
        self.findings.count(len(found))
        if entry.fits(encounter := FoundEncounter(title, tuple(found))):
            self.findings.encounters.append(encounter)
