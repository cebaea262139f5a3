"""Notes, one or a folder of them. Creatures are read first, since any note can name those of another."""

import re
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from druzhina_core.importers.formats import encounter_fences, notes
from druzhina_core.importers.formats.fields import Fields, as_fields, first_text, name_of
from druzhina_core.importers.formats.findings import Findings
from druzhina_core.importers.formats.statblock_fences import REFERENCES, block_of, extended, plain_fields
from druzhina_core.importers.found import Document, FoundEncounter, Problem, ProblemKind
from druzhina_core.importers.grid import check_bytes
from druzhina_core.importers.prose.entry import text_of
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


class _Vault:
    def __init__(self, findings: Findings, title: str) -> None:
        self.findings, self.title = findings, title
        self.fields: dict[str, Fields] = {}  # By the creature's name and by its note's.
        self.sheets: dict[str, Sheet] = {}
        self.own: dict[str, list[Sheet]] = {}  # By file.
        self.derived: list[_Loaded] = []
        self.encounters: list[_Loaded] = []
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
            loaded = _Loaded(file, number, fields, f"```statblock\n{fence.text.rstrip()}\n```")
            if fence.kind == "encounter":
                self.encounters.append(loaded)
            elif fence.kind == "front":
                front = loaded
            elif first_text(fields, *REFERENCES):
                self.derived.append(loaded)
            elif front and not fields.keys() & {"hp", "ac"}:  # It only shows, or adds to, the front matter.
                front = front._replace(fields={**front.fields, **fields})
            else:
                self._add(loaded)
                stated = True
        if front and not stated:
            self._add(front)
        if looks_like_blocks(prose):
            self._add_prose(file, prose, alone)

    def _add(self, loaded: _Loaded) -> None:
        fields = {**loaded.fields, "name": name_of(loaded.fields) or self.stem(loaded.file)}
        block = block_of(fields)
        if sheet := self.findings.add(block, self.findings.entry(loaded.file, loaded.number, block.name), loaded.text):
            self.own.setdefault(loaded.file, []).append(sheet)
            self.fields[fold(sheet.name)] = fields
            self.fields.setdefault(fold(self.stem(loaded.file)), fields)

    def _add_prose(self, file: str, prose: str, alone: bool) -> None:
        found = read_blocks(prose, self.findings.progress) if alone else read_blocks(prose)
        self.findings.count(len(found.creatures))
        # A note may print in Markdown the creature that its YAML gives.
        known = {fold(sheet.name) for sheet in self.own.get(file, ())}
        self.findings.problems_of(file).extend(one for one in found.problems if fold(one.entry or "") not in known)
        for sheet, source in zip(found.creatures, found.sources or ("",) * len(found.creatures), strict=True):
            if fold(sheet.name) not in known:
                self.findings.keep(sheet, source)
                self.own.setdefault(file, []).append(sheet)

    def finish(self, bestiary: Iterable[Sheet]) -> None:
        self.sheets = {fold(sheet.name): sheet for sheet in bestiary}
        self._index()
        for done, loaded in enumerate(self.derived):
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

    def _add_derived(self, loaded: _Loaded) -> None:
        original, name = first_text(loaded.fields, *REFERENCES), name_of(loaded.fields)
        entry = self.findings.entry(loaded.file, loaded.number, name or original)
        changes = loaded.fields.keys() - {*REFERENCES, "name", "layout", "image", "columns", "dice", "bestiary"}
        known = fold(original) in self.fields or fold(original) in self.sheets
        if known and fold(name) in ("", fold(original)):  # It only shows a creature that is there already.
            if changes:
                entry.report(ProblemKind.LEFT_OUT, value=", ".join(sorted(changes)))
        elif fields := self.fields.get(fold(original)):
            self.unfolded += len(text_of(fields))
            check_bytes(self.unfolded)
            self._add(loaded._replace(fields=extended(fields, loaded.fields)))
        elif sheet := self.sheets.get(fold(original)):
            if entry.fits(sheet := encounter_fences.adjusted(sheet, loaded.fields, entry)):
                self.findings.keep(sheet, loaded.text)
            if rest := changes - {"hp", "ac", "modifier", "xp"}:
                entry.report(ProblemKind.LEFT_OUT, value=", ".join(sorted(rest)))
        else:
            entry.report(ProblemKind.NO_ORIGINAL, value=original)

    def _is_button(self, loaded: _Loaded, listed: list[encounter_fences.Listed]) -> bool:
        """Compendiums end each creature's note with an encounter of that creature alone, to start the tracker."""
        if len(listed) != 1 or listed[0].copies != "1" or listed[0].own:
            return False
        sheet = self.sheets.get(fold(listed[0].creature))
        return sheet in self.own.get(loaded.file, ()) and name_of(loaded.fields) in ("", listed[0].creature)

    def _add_encounter(self, loaded: _Loaded, listed: list[encounter_fences.Listed]) -> None:
        title = name_of(loaded.fields) or self.stem(loaded.file)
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
