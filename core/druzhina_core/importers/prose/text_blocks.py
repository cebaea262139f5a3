"""Creatures in plain text, Markdown or HTML: a GM's own notes, this app's cards, and other games' stat blocks."""

import re
from collections.abc import Sequence
from functools import cache

from druzhina_core.importers.found import Found, Problem, ProblemKind, Standing
from druzhina_core.importers.grid import MAX_ROWS
from druzhina_core.importers.prose.block import sheet_from, states_xp
from druzhina_core.importers.prose.callings import heads_the_party
from druzhina_core.importers.prose.card_sheet import read_card
from druzhina_core.importers.prose.cards import Card, cards_in, closing_tables_at, is_furniture
from druzhina_core.importers.prose.entry import Entry
from druzhina_core.importers.prose.field_words import label_for
from druzhina_core.importers.prose.foreign_blocks import ForeignBlock, foreign_blocks, lines_in
from druzhina_core.importers.prose.heads import vitals_in
from druzhina_core.importers.prose.hero_pages import with_pages_as_cards
from druzhina_core.importers.prose.labels import VITAL_WORD
from druzhina_core.importers.prose.markup import source_lines
from druzhina_core.importers.prose.own_additions import with_additions, without_additions
from druzhina_core.importers.prose.own_notes import Note, is_a_creature, notes_in
from druzhina_core.importers.prose.own_rows import rows_of
from druzhina_core.importers.prose.own_sheet import OwnSheet
from druzhina_core.importers.prose.text_block import block_from
from druzhina_core.model.sheet import Sheet, fold
from druzhina_core.progress import Progress, no_progress
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.tidying import tidy_sheet

_GLANCE, _GLANCES = 2000, 100  # Characters around a word for defence or health, and how many such places are looked at.
_BLOCKS_A_STEP, _ROWS_A_STEP = 20, 500
_SUMMONS = re.compile("призывает|приходит|summons", re.IGNORECASE)


@cache
def _vital_word() -> re.Pattern[str]:
    ours = f"(?:{label_for('max_health')}|{label_for('defence')})"
    return re.compile(rf"{VITAL_WORD.pattern}|(?<![^\W\d_]){ours}(?![^\W\d_])", re.IGNORECASE)


def looks_like_blocks(text: str) -> bool:
    """Quick on a large text, as it looks only around the words for defence and health."""
    at = 0
    for _ in range(_GLANCES):
        if not (found := _vital_word().search(text, at)):
            break
        at = found.end() + _GLANCE
        source = source_lines(text[max(0, found.start() - _GLANCE) : at + _GLANCE])
        if vitals_in(lines_in(source)) or _has_a_note(source):
            return True
    return False


def _has_a_note(source: Sequence[str]) -> bool:
    has_figures = any(re.search(r"\d", line) for line in source)
    return has_figures and any(map(is_a_creature, notes_in(list(rows_of(source, 0, len(source))))[1]))


def read_blocks(text: str, progress: Progress = no_progress) -> Found:
    """Each creature once, and in step with `creatures` its text in `sources`, its `counts` and its `masters`.

    `3 разбойника, здоровье 11, защита 12, дубина +3 1к6+1` gives one sheet, and `counts == (3,)`. The name is as typed,
    never put back into the singular. After `transfer.reading.read`, ask `Reading.count_of(index)` and `master_of(index)`.
    Words that were not understood are the `value` of a KEPT_AS_NOTES problem, or the `omitted` of any other.
    """
    source = with_pages_as_cards(source_lines(text))
    cards = cards_in(source)
    reading = _Reading(source, progress)
    at = 0
    for card in cards:
        reading.unprinted(at, card.first, beside_cards=True)
        reading.card(card)
        at = card.last + 1
    reading.unprinted(at, len(source), beside_cards=bool(cards))
    progress(2 * len(source), 2 * len(source))
    return reading.found()


class _Reading:
    def __init__(self, source: Sequence[str], progress: Progress) -> None:
        self.source, self.progress = source, progress
        self.problems: list[Problem] = []
        self.creatures: list[tuple[Sheet, str, int, str, Standing]] = []
        self.entries = 0
        self.any_xp = False
        self.unpaid: list[Entry] = []

    def entry(self, name: str, line: int) -> Entry:
        if self.entries % _BLOCKS_A_STEP == 0:
            self.progress(len(self.source) + line, 2 * len(self.source))
        self.entries += 1
        if self.entries > MAX_ROWS:
            raise Refusal(Reason.IMPORT_TOO_MANY_ROWS, limit=MAX_ROWS)
        return Entry(self.entries, name, self.problems)

    def keep(self, sheet: Sheet, entry: Entry, text: str, has_xp: bool, own: OwnSheet, count: int = 1) -> None:
        if entry.fits(sheet):
            self.creatures.append((sheet, text, count, own.master, own.standing))
            self.any_xp |= has_xp
            self.unpaid += [entry] if sheet.level and not has_xp and sheet.kind != "hero" else []

    def unprinted(self, start: int, end: int, beside_cards: bool) -> None:
        tables = start + closing_tables_at(self.source[start:end])
        lines = ["" if beside_cards and is_furniture(line) else line for line in self.source[start:tables]]
        at = 0
        for block in foreign_blocks(lines, no_progress if beside_cards else self.progress):
            self.own(lines[at : block.first], start + at)
            self.foreign(block, start)
            at = block.last + 1
        self.own(lines[at:], start + at)
        self.leave_out(self.source[tables:end])

    def leave_out(self, lines: Sequence[str]) -> None:
        if skipped := " ".join(lines[:20]):
            self.problems.append(Problem(ProblemKind.LEFT_OUT, value=skipped))

    def foreign(self, found: ForeignBlock, offset: int) -> None:
        entry = self.entry(found.name, offset + found.first)
        if not found.name:
            entry.report(ProblemKind.NO_NAME, value=" ".join(line.text for line in found.lines[:5]))
            return
        own = OwnSheet(entry)
        block = block_from(found.name, found.kind, without_additions(found.lines, own), entry)
        sheet = with_additions(sheet_from(block, entry), own)
        self.keep(sheet, entry, found.source, states_xp(block) or "xp_value" in own.said, own)

    def card(self, card: Card) -> None:
        entry = self.entry(card.name, card.first)
        own = read_card(card, entry)
        if sheet := _tidy(own, card.name):
            text = "\n".join(line for line in self.source[card.first : card.last + 1] if not is_furniture(line))
            self.keep(sheet, entry, text.strip(), True, own, card.copies)

    def own(self, lines: Sequence[str], offset: int) -> None:
        rows = []
        for row in rows_of(lines, 0, len(lines)):
            rows.append(row)
            if len(rows) % _ROWS_A_STEP == 0:
                self.progress(len(self.source) + offset + row.number, 2 * len(self.source))
        spare, notes = notes_in(rows)
        if not any(map(is_a_creature, notes)):
            spare, notes = rows, []
        self.leave_out([row.text for row in spare if not (notes and (row.heading or heads_the_party(row.text)))])
        summoned = _summoned(notes)
        for index, note in enumerate(notes):
            entry = self.entry(note.name, offset + rows[-1].number)
            if not note.name:
                entry.report(ProblemKind.NO_NAME, value=" ".join(row.text for row in note.rows[:5]))
                continue
            own = OwnSheet(entry, summoned)
            if note.rolled:  # Only the Add box rolls for a count.
                entry.report(ProblemKind.PARTLY_READ, "", f"{note.rolled} {note.name}", note.name, "name")
                entry.kept.append(f"{note.rolled} {note.name}")
            own.take(note.rows)
            if sheet := _tidy(own, note.name):
                text = _text_of(note, lines, [*notes[max(0, index - 1) : index], *notes[index + 1 : index + 2]])
                self.keep(sheet, entry, text, "xp_value" in own.said, own, note.copies)

    def found(self) -> Found:
        if self.unpaid and not self.any_xp:
            self.problems.insert(0, Problem(ProblemKind.MISSING_COLUMN, field="xp_value", used="0"))
        else:
            for entry in self.unpaid:
                entry.report(ProblemKind.EMPTY, "", "", 0, "xp_value")
        sheets, sources, counts, masters, standings = zip(*self.creatures, strict=True) if self.creatures else ((),) * 5
        return Found(
            sheets, problems=tuple(self.problems), sources=sources, counts=counts, masters=masters, standings=standings
        )


def _tidy(own: OwnSheet, name: str) -> Sheet | None:
    try:
        return tidy_sheet(own.sheet(name))
    except Refusal as refusal:
        own.entry.skip(refusal)
        return None


def _summoned(notes: Sequence[Note]) -> dict[str, Sheet]:
    """The creatures of the post that another one of it calls up."""
    calls = fold(" ".join(row.text for note in notes for row in note.rows if _SUMMONS.search(row.text))[:20_000])
    sheets = {}
    for note in (one for one in notes if one.name and fold(one.name) in calls):
        own = OwnSheet(Entry(0, note.name, []))
        own.take(note.rows)
        if sheet := _tidy(own, note.name):
            sheets[fold(note.name)] = sheet
    return sheets


def _text_of(note: Note, lines: Sequence[str], neighbours: Sequence[Note]) -> str:
    first, last = note.rows[0].number, note.rows[-1].number
    if any(one.rows[-1].number == first or one.rows[0].number == last for one in neighbours):
        return "\n".join(row.text for row in note.rows)  # It shares a line with another.
    return "\n".join(lines[first : max(last, note.rows[-1].last) + 1])
