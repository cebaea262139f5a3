"""CSV and its relatives.

The csv module lets one stray quote swallow the rows after it. Here a cell is quoted only if its quote closes
at the cell's end, and any other quote is plain text.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from druzhina_core.importers.grid import MAX_COLUMNS, Grid, check_extent, make_grid
from druzhina_core.importers.tables.headers import known_fields
from druzhina_core.importers.tables.item_headers import item_field_of
from druzhina_core.importers.text import unmarked

SEPARATORS = "\t;,|"

_SAMPLE_CHARACTERS = 100_000
_SAMPLE_ROWS = 60
_DECLARED = re.compile(r'"?sep=([^\w\r\n"])"?[\t;,| ]*(?:\r\n|\r|\n|\Z)', re.IGNORECASE)
_LINE = re.compile(r"([^\r\n]*)(?:\r{0,2}\n|\r|\Z)")
_MARKDOWN_RULE = re.compile(r"-:? ?\| ?:?-|^\| ?:?-++:? ?\|", re.MULTILINE)
_BAR = re.compile(r"(?<!\\)\|")
_HTML_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)


def read_delimited(name: str, text: str) -> Grid:
    if not text.strip(SEPARATORS + ' "\r\n'):
        return Grid(name, ())
    if declared := _DECLARED.match(text):
        # Excel hides this line, so it has no row number.
        text, separator = text[declared.end() :], declared[1]
    else:
        fitness = {one: _fitness(text[:_SAMPLE_CHARACTERS], one) for one in SEPARATORS}
        separator = max(fitness, key=fitness.__getitem__)
        if separator == "," and fitness[separator] < (0, False, 0.5) and not _has_figures(text[:_SAMPLE_CHARACTERS]):
            separator = "\t"  # A list of names, a few of them like "Rat, giant".
    text = text.rstrip(f"\r\n {separator}")
    if separator == "|" and _MARKDOWN_RULE.search(text[:_SAMPLE_CHARACTERS]):
        return make_grid(name, _markdown_rows(text))
    return make_grid(name, _rows(text, separator))


def _markdown_rows(text: str) -> Iterator[list[str]]:
    """Quotes mean nothing here, and a bar may be escaped or stand inside a wiki link."""
    for count, line in enumerate(_LINE.finditer(text)):
        if count > 2**20:
            check_extent(count, 0)
        cells = _BAR.split(unmarked(line[1].replace("\\|", "|") if "[[" in line[1] else line[1]), MAX_COLUMNS)
        yield [_HTML_BREAK.sub("\n", cell).replace("\\|", "|") for cell in cells]


def _has_figures(sample: str) -> bool:
    return bool(re.search(r', ?"?[-+]?\d', sample))


def _fitness(sample: str, separator: str) -> tuple[int, bool, float]:
    """Known headers decide; without them, the separator that splits the most rows alike."""
    rows = list(islice((row for row in _rows(sample, separator) if any(row)), _SAMPLE_ROWS))
    headers = max((max(len(known_fields(row)), len(set(map(item_field_of, row)) - {None})) for row in rows), default=0)
    widths = Counter(len(row) for row in rows if len(row) > 1)
    alike = max(widths.values(), default=0) / max(1, len(rows))
    # Nobody types tabs inside cells, however ragged the rows.
    return headers if headers > 1 else 0, separator == "\t" and widths.total() * 2 > len(rows), alike


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    mark = re.escape(separator)
    cell = re.compile(rf'(?: *+"((?:[^"]++|"")*+)" *|([^{mark}\r\n]*))({mark}|\r{{0,2}}\n|\r|\Z)')
    margin = re.compile(f"{mark}*")
    at = count = 0
    while at < len(text):
        count += 1
        if len(text) > _SAMPLE_CHARACTERS and count > 2**20:  # Empty rows, past the end of any spreadsheet.
            check_extent(count, 0)
        line = _LINE.match(text, at)
        assert line
        if '"' not in line[1]:
            at = line.end()
            cells = line[1].split(separator, MAX_COLUMNS)
            cells[-1] = cells[-1].strip(separator)
            yield cells
            continue
        cells = []
        while match := cell.match(text, at):
            at = match.end()
            value = match[2] if match[1] is None else match[1].replace('""', '"')
            if len(cells) < MAX_COLUMNS or value:
                cells.append(value)
            elif match[3] == separator and (empty := margin.match(text, at)):
                at = empty.end()
            if match[3] != separator or len(cells) > MAX_COLUMNS:
                break
        yield cells
