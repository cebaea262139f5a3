"""A table of text, and how large one may be."""

from collections.abc import Iterable

from msgspec import Struct

from druzhina_core.refusal import Reason, Refusal

MAX_MEGABYTES = 50
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_ROWS = 50_000
MAX_COLUMNS = 1000
MAX_CELLS = 5_000_000


class Grid(Struct, frozen=True):
    """Starts at A1, so an index is the spreadsheet's own number less one. Readers give rows of equal length."""

    name: str
    rows: tuple[tuple[str, ...], ...]

    @property
    def width(self) -> int:
        return max(map(len, self.rows), default=0)


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(Reason.IMPORT_TOO_LARGE, limit=MAX_MEGABYTES)


def check_extent(rows: int, columns: int, cells: int = 0) -> None:
    if rows > MAX_ROWS + 1:  # The header is not counted.
        raise Refusal(Reason.IMPORT_TOO_MANY_ROWS, limit=MAX_ROWS)
    if columns > MAX_COLUMNS or cells > MAX_CELLS:
        raise Refusal(Reason.IMPORT_TOO_MANY_CELLS, columns=MAX_COLUMNS, limit=MAX_CELLS)


def make_grid(name: str, rows: Iterable[list[str]]) -> Grid:
    """Drops the empty margin on the right and below, which counts against no limit."""
    filled: dict[int, list[str]] = {}
    height = width = 0
    for index, row in enumerate(rows):
        while row and not row[-1].strip():
            row.pop()
        if row:
            filled[index] = row
            height, width = index + 1, max(width, len(row))
            check_extent(height, width, height * width)
    empty = ("",) * width
    return Grid(
        name, tuple((*filled[at], *empty[len(filled[at]) :]) if at in filled else empty for at in range(height))
    )


def column_letter(index: int) -> str:
    rest, last = divmod(index, 26)
    return (column_letter(rest - 1) if rest else "") + chr(ord("A") + last)
