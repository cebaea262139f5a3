"""CSV and its relatives."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from druzhina_core.importers.grid import MAX_BYTES, MAX_COLUMNS, Grid, check_extent, make_grid
from druzhina_core.importers.tables.headers import known_fields
from druzhina_core.importers.tables.item_headers import item_field_of
from druzhina_core.importers.text import unmarked, without_wiki_links
from druzhina_core.refusal import Reason, Refusal

SEPARATORS = "\t;,|"

_SAMPLE_CHARACTERS = 100_000
_SAMPLE_ROWS = 60
_MOST_LINES = 2**20  # Past the end of any spreadsheet, though they be empty.
_DECLARED = re.compile(r'"?sep=([^\w\r\n"])"?[\t;,| ]*(?:\r\n|\r|\n|\Z)', re.IGNORECASE)
_LINE = re.compile(r"[^\r\n]*(?:\r{0,2}\n|\r|\Z)")
_MARKDOWN_RULE = re.compile(r"-:? ?\| ?:?-|^\| ?:?-++:? ?\|", re.MULTILINE)
_BAR = re.compile(r"(?<!\\)\|")

csv.field_size_limit(MAX_BYTES)  # A long cell meets the limits of a sheet, which name it.


def read_delimited(name: str, text: str, *, strict: bool = True) -> Grid:
    if not text.strip(SEPARATORS + ' "\r\n'):
        return Grid(name, ())
    if declared := _DECLARED.match(text):
        # Excel hides this line, so it has no row number.
        text, separator = text[declared.end() :], declared[1]
    else:
        fitness = {one: _fitness(text[:_SAMPLE_CHARACTERS], one) for one in SEPARATORS}
        separator = max(fitness, key=fitness.__getitem__)
        if not fitness[separator][0] and (rows := _aligned(text)):
            return make_grid(name, rows)
        if separator == "," and fitness[separator] < (0, False, 0.5) and not _has_figures(text[:_SAMPLE_CHARACTERS]):
            separator = "\t"  # A list of names, a few of them like "Rat, giant".
    text = text.rstrip(f"\r\n {separator}")
    if separator == "|" and _MARKDOWN_RULE.search(text[:_SAMPLE_CHARACTERS]):
        return make_grid(name, _markdown_rows(text))
    return make_grid(name, _rows(text, separator, strict=strict))


def _markdown_rows(text: str) -> Iterator[list[str]]:
    """Quotes mean nothing here, and a bar may be escaped or stand inside a wiki link."""
    for line in _lines(text):
        cells = _BAR.split(without_wiki_links(line.rstrip("\r\n")), MAX_COLUMNS)
        yield [unmarked(cell, breaks=True).replace("\\|", "|") for cell in cells]


def _aligned(text: str) -> list[list[str]]:
    """Columns that were lined up with spaces. An empty cell would shift those after it, so none may be."""
    lines = text.splitlines() if len(text) <= _SAMPLE_CHARACTERS else []
    rows = [re.split(r" {2,}", line.strip()) if line.strip("-= ") else [] for line in lines]
    filled = list(filter(None, rows))
    return rows if filled[1:] and len(set(map(len, filled))) == 1 and len(known_fields(filled[0])) > 1 else []


def _has_figures(sample: str) -> bool:
    return bool(re.search(r', ?"?[-+]?\d', sample))


def _fitness(sample: str, separator: str) -> tuple[int, bool, float]:
    """Known headers decide; without them, the separator that splits the most rows alike.

    csv.Sniffer knows no headers, and gives up on ragged rows and on a title above the table.
    """
    rows = list(islice(filter(any, _rows(sample, separator, strict=False)), _SAMPLE_ROWS))
    headers = max((max(len(known_fields(row)), len(set(map(item_field_of, row)) - {None})) for row in rows), default=0)
    widths = Counter(len(row) for row in rows if len(row) > 1)
    alike = max(widths.values(), default=0) / max(1, len(rows))
    # Nobody types tabs inside cells, however ragged the rows.
    return headers if headers > 1 else 0, separator == "\t" and widths.total() * 2 > len(rows), alike


def _rows(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    """Unless it is strict, csv lets one stray quote swallow the rows after it."""
    done = 0
    try:
        for row in csv.reader(_lines(text), delimiter=separator, skipinitialspace=separator != " ", strict=strict):
            yield row
            done += 1
    except csv.Error:
        raise Refusal(Reason.IMPORT_BAD_QUOTE, row=done + 1) from None


def _lines(text: str) -> Iterator[str]:
    for count, line in enumerate(_LINE.finditer(text)):
        if count > _MOST_LINES:
            check_extent(count, 0)
        yield line[0]
