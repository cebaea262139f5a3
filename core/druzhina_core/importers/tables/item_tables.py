"""Items from the rows of a price list or a loot table."""

import re
from collections.abc import Callable
from itertools import cycle, islice, pairwise
from typing import TypeVar

from druzhina_core.importers import values
from druzhina_core.importers.found import Found, FoundItem, Problem, ProblemKind
from druzhina_core.importers.grid import Grid, check_extent
from druzhina_core.importers.tables.item_headers import (
    ITEM_FIELDS,
    is_of_trade,
    is_price,
    item_field_of,
    may_be_mass,
    names_gear,
    names_items,
)
from druzhina_core.importers.tables.layout import Layout, column_titles, headers, is_wordy, sample
from druzhina_core.importers.text import clean, is_rule, is_total, one_line, unguard, unmarked
from druzhina_core.importers.values import Read, Unreadable
from druzhina_core.model.limits import LONGEST_TEXT, refusal_past_limits
from druzhina_core.model.sheet import fold
from druzhina_core.progress import PROGRESS_STEP, Progress, no_progress
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.vocabulary import DAMAGE_TYPES

Value = TypeVar("Value")

MAX_WEIGHT = 1000
_SPAN = re.compile(r"(\d{1,4})(?: ?(?:-{1,2}|\.\.\.?|…|to) ?(\d{1,4}))?")


def item_layout(grid: Grid, header_row: int) -> Layout:
    first, width = _folding(grid, header_row)
    titles = headers(grid, header_row)[: first + width]
    samples = [sample(grid, header_row, column) for column in range(len(titles))]
    fields = [item_field_of(title) if cells else "skip" for title, cells in zip(titles, samples, strict=True)]
    for column, cells in enumerate(samples):
        if not fields[column] and "roll" not in fields and are_ranges(cells):
            fields[column] = "roll"
    for column, title in enumerate(titles):
        # Beside a price, a roll or another chance, a weight is what the thing weighs.
        rivals = "roll" in fields or any(map(is_of_trade, titles)) or fields.count("weight") > 1
        if may_be_mass(title) and samples[column] and (rivals or not all(map(str.isdecimal, samples[column]))):
            fields[column] = None
    if "name" not in fields:
        wordy = [at for at, cells in enumerate(samples) if fields[at] in (None, "description") and is_wordy(cells)]
        typed = [at for at in wordy if all(DAMAGE_TYPES.named(fold(cell)) for cell in samples[at])]
        for column in sorted(wordy, key=lambda at: (not names_gear(titles[at]), bool(fields[at]), at in typed))[:1]:
            fields[column] = "name"
    mapping = [
        field if field and (field == "skip" or fields.index(field) == at) else "description"
        for at, field in enumerate(fields)
    ]
    return Layout(header_row, (*mapping[:first], *islice(cycle(mapping[first:]), grid.width - first)), items=True)


def _folding(grid: Grid, header_row: int) -> tuple[int, int]:
    """The first column of an item, and how many it takes. Books fold a long table in two: "d100, Item, d100, Item"."""
    titles = headers(grid, header_row)
    first = next((at for at, title in enumerate(titles) if title), 0)
    width = next((at - first for at in range(first + 2, len(titles)) if titles[at] == titles[first] != ""), 0)
    return (first, width) if width and titles[first + width :] == titles[first:-width] else (0, max(1, len(titles)))


def are_ranges(cells: list[str]) -> bool:
    """The faces of a die from 1 upwards, of which some row takes several."""
    try:
        spans = [_span(cell).value for cell in cells]
    except Unreadable:
        return False
    follow = sum(after[0] in (1, before[1] + 1) for before, after in pairwise(spans))
    return len(spans) > 1 and spans[0][0] == 1 and any(a < b for a, b in spans) and follow >= 0.8 * (len(spans) - 1)


def read_items(grid: Grid, layout: Layout, progress: Progress = no_progress) -> Found:
    check_extent(len(grid.rows), 0)
    first, width = _folding(grid, layout.header_row)
    reading = _Reading(grid, layout, first + width)
    items = []
    for index, raw in enumerate(grid.rows):
        if index % PROGRESS_STEP == 0:
            progress(index, len(grid.rows))
        for start in range(first, len(raw), width) if index > layout.header_row else ():
            cells = [""] * first + [unguard(clean(cell)) for cell in raw[start : start + width]]
            if item := reading.item(index + 1, cells):
                items.append(item)
                check_extent(len(items), 0)
    progress(len(grid.rows), len(grid.rows))
    return Found(items=tuple(items), problems=tuple(reading.problems))


class _Reading:
    def __init__(self, grid: Grid, layout: Layout, width: int) -> None:
        self.headers = headers(grid, layout.header_row)[:width]
        self.titles = column_titles(grid, layout)[:width]
        self.problems: list[Problem] = []
        self.columns: dict[str, int] = {}
        self.described: list[int] = []
        for column, field in enumerate(layout.mapping[: len(self.titles)]):
            if field not in ITEM_FIELDS:
                raise Refusal(Reason.BAD_VALUE, field=field)
            if field != "skip" and (field == "description" or self.columns.setdefault(field, column) != column):
                self.described.append(column)
        if "name" not in self.columns:
            raise Refusal(Reason.IMPORT_NO_NAME_COLUMN)
        for field, column in self.columns.items():
            title = self.headers[column]
            unsure = may_be_mass(title) and "level" not in self.columns
            if unsure or (field == "name" and item_field_of(title) != "name" and not names_gear(title)):
                self.problems.append(Problem(ProblemKind.GUESSED_COLUMN, column=self.titles[column], field=field))
        if "level" not in self.columns:
            self.problems.append(Problem(ProblemKind.MISSING_COLUMN, field="level", used="1"))

    def item(self, number: int, cells: list[str]) -> FoundItem | None:
        filled = [cell for cell in cells if not is_rule(cell)]
        cells += [""] * (len(self.titles) - len(cells))
        if not filled or [one_line(cell).lower() for cell in cells] == [title.lower() for title in self.headers]:
            return None
        name = one_line(unmarked(cells[self.columns["name"]]))
        kind = None
        if values.is_blank(name):
            kind = ProblemKind.NO_NAME
        elif (
            names_items(name)
            and any(item_field_of(cell) for cell in filled if cell != cells[self.columns["name"]])
            and not any(map(is_price, filled))
        ):
            kind = ProblemKind.SECOND_HEADER
        elif is_total(name) or (len(filled) == 1 and len(self.columns) + len(self.described) > 2):
            kind = ProblemKind.LEFT_OUT  # A sum, or the heading of a group.
        if kind:
            self.problems.append(Problem(kind, number, value=", ".join(filled)))
            return None
        if refusal := refusal_past_limits({"name": name}):
            self.problems.append(Problem(ProblemKind.SKIPPED, number, value=name, cause=refusal))
            return None
        level = self.read(number, cells, "level", values.level, 1.0)
        by, reader = ("roll", _width) if "roll" in self.columns else ("weight", _chance)
        return FoundItem(name, level, self.read(number, cells, by, reader, 1), self.description(number, cells))

    def description(self, number: int, cells: list[str]) -> str:
        own, labelled = [], []
        for column in self.described:
            if not values.is_blank(cells[column]):
                if item_field_of(self.headers[column]) == "description" or not self.headers[column]:
                    own.append(cells[column])
                else:
                    labelled.append(f"{self.headers[column]}: {cells[column]}")
        text = "\n".join(own + labelled)
        if refusal := refusal_past_limits({"description": text}):
            self.problems.append(Problem(ProblemKind.LEFT_OUT, number, value=text[LONGEST_TEXT:][:100], cause=refusal))
        return text[:LONGEST_TEXT]

    def read(
        self, number: int, cells: list[str], field: str, reader: Callable[[str], Read[Value]], default: Value
    ) -> Value:
        if (column := self.columns.get(field)) is None:
            return default
        value, doubt = Read(default, ProblemKind.DEFAULT_LEVEL if field == "level" else ProblemKind.EMPTY)
        try:
            if not values.is_blank(cells[column]):
                value, doubt = reader(cells[column])
        except Unreadable as error:
            doubt = error.kind
        if doubt:
            used = values.spelled(value)
            self.problems.append(Problem(doubt, number, self.titles[column], cells[column], used, field))
        return value


def _span(text: str) -> Read[tuple[int, int]]:
    """ "01–50", "99" or "96–00". A spreadsheet makes a date of 1-5."""
    text = values.plain(text)
    if not (match := _SPAN.fullmatch(text)):
        if parts := values.day_and_month(text):
            return Read((min(parts), max(parts)), ProblemKind.AMBIGUOUS)
        raise Unreadable
    low, high = (int(face) or 10 ** max(2, len(face)) for face in (match[1], match[2] or match[1]))
    if high < low:
        raise Unreadable
    return Read((low, high))


def _width(text: str) -> Read[int]:
    (low, high), doubt = _span(text)
    if high - low >= MAX_WEIGHT:
        raise Unreadable(ProblemKind.OUT_OF_RANGE)
    return Read(high - low + 1, doubt)


def _chance(text: str) -> Read[int]:
    if share := re.fullmatch(r"0[.,](\d\d?)", text):  # A workbook holds 25% as 0.25.
        text = share[1].ljust(2, "0")
    return values.whole(text.removesuffix("%").strip(), 1, MAX_WEIGHT)
