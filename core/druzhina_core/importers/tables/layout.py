"""Finds a table's header row and what each column holds."""

import re
from collections.abc import Callable, Iterable
from itertools import islice, pairwise

from msgspec import Struct

from druzhina_core.importers.grid import Grid, column_letter
from druzhina_core.importers.prose import lists
from druzhina_core.importers.prose.actions import sounds_like_actions
from druzhina_core.importers.tables import ability_cells, attack_cells, resource_cells
from druzhina_core.importers.tables.headers import REPEATABLE, field_of, is_present_health, known_fields, list_headed
from druzhina_core.importers.tables.item_headers import is_price, item_field_of
from druzhina_core.importers.text import clean, is_rule, one_line, unguard
from druzhina_core.importers.values import DICE, Unreadable, is_blank, is_number, kind_named, split_experience

_COMMENT = re.compile(r"\s*+(?:(?:#++ |//) *+[^\W\d]|<!--)")
_ROWS_SEARCHED = 50
_CELLS_SAMPLED = 200
_HIGHEST_ROLL = 35
_FULL_SHEET = 10  # With this many known columns, it is no tracker.
# Under these headers many tables hold prose, which belongs in the notes.
_STRICT: dict[str, Callable[[str], object]] = {
    "abilities": ability_cells.read,
    "skills": lists.skills,
    "resources": resource_cells.read,
}


class Layout(Struct, frozen=True):
    header_row: int  # An index into the grid's rows, or -1 for none.
    mapping: tuple[str, ...]  # One of FIELDS for each column, or of ITEM_FIELDS.
    items: bool = False


def detect_layout(grid: Grid, header_row: int | None = None) -> Layout:
    """As a table of creatures."""
    header_row = _header_row(grid) if header_row is None else header_row
    titles = headers(grid, header_row)
    samples = [sample(grid, header_row, column) for column in range(len(titles))]
    fields = [_field(title, cells) for title, cells in zip(titles, samples, strict=True)]
    if "attack_damage" not in fields:  # Then "Weapon" may hold the whole attack.
        whole = (
            field == "attack_name" and any(map(DICE.search, cells))
            for field, cells in zip(fields, samples, strict=True)
        )
        fields = ["attacks" if is_whole else field for field, is_whole in zip(fields, whole, strict=True)]
    if any(map(is_present_health, titles)):
        for column in from_a_fight(grid, header_row):
            fields[column] = None
        if "health" not in fields:
            fields[list(map(is_present_health, titles)).index(True)] = "health"
    # Of "HP" and "Max HP", a sheet wants the second.
    for column in sorted(range(len(fields)), key=lambda at: not re.search("max|макс", titles[at].lower())):
        if fields[column] not in REPEATABLE:
            fields = [None if field == fields[column] and at != column else field for at, field in enumerate(fields)]
    if "name" not in fields:
        for column, cells in enumerate(samples):
            if not fields[column] and is_wordy(cells):
                fields[column] = "name"
                break
    return Layout(header_row, tuple(field or "notes" for field in fields))


def from_a_fight(grid: Grid, header_row: int) -> list[int]:
    """The columns of a tracker that hold a rolled initiative or the damage taken, rather than a creature's own."""
    titles = headers(grid, header_row)
    tracks_health = any(map(is_present_health, titles))
    found = []
    for column, field in enumerate(map(field_of, titles)):
        cells = sample(grid, header_row, column) if field in ("initiative", "attack_damage") else []
        if cells and all(re.fullmatch(r"[0-9]{1,4}", cell) for cell in cells):
            scores = list(map(int, cells))
            rolled = field == "initiative" and max(scores) <= _HIGHEST_ROLL and sum(scores) > 10 * len(scores)
            if (tracks_health and (field == "attack_damage" or max(scores) > 10)) or (
                rolled and len(known_fields(titles)) < _FULL_SHEET
            ):
                found.append(column)
    return found


def without_comments(grid: Grid) -> Grid:
    """Among rows of figures, comments and a title are emptied, so that the other rows keep their numbers."""
    comments = {at for at, row in enumerate(grid.rows) if _COMMENT.match(next(filter(None, row), ""))} | _title(grid)
    if not (comments := {at for at in comments if _holds_nothing(grid.rows[at])}):
        return grid
    bare = Grid(grid.name, tuple(("",) * len(row) if at in comments else row for at, row in enumerate(grid.rows)))
    return bare if any(len(cells) > 1 and _has_a_value(cells) for cells in first_rows(bare).values()) else grid


def _title(grid: Grid) -> set[int]:
    """A lone cell and an empty row, above rows that all have more. Without a header it would pass for a name."""
    rows = first_rows(grid)
    lone = [at for at, cells in rows.items() if len(cells) == 1]
    return set(lone) if len(rows) > 2 and lone == [min(rows)] and lone[0] + 1 not in rows else set()


def _holds_nothing(row: tuple[str, ...]) -> bool:
    """A header may be written as a comment, and a row with figures is never lost unsaid."""
    fields = {field_of(cell) or item_field_of(cell) for cell in row} - {None}
    return len(fields) < 2 and "name" not in fields and not _has_a_value(map(clean, row))


def _has_a_value(cells: Iterable[str]) -> bool:
    return any(is_figure(cell) or is_price(cell) for cell in cells)


def has_known_header(grid: Grid) -> bool:
    """False for a workbook's cover page or list of rules, which are no tables of creatures."""
    header_row = _header_row(grid)
    return header_row >= 0 and bool(known_fields(grid.rows[header_row]) - {"notes"})


def column_titles(grid: Grid, layout: Layout) -> tuple[str, ...]:
    """The headers as written; a column without one goes by its letter."""
    return tuple(title or column_letter(at) for at, title in enumerate(headers(grid, layout.header_row)))


def headers(grid: Grid, header_row: int) -> list[str]:
    row = grid.rows[header_row] if 0 <= header_row < len(grid.rows) else ()
    return [one_line(clean(cell)) for cell in row] + [""] * (grid.width - len(row))


def sample(grid: Grid, header_row: int, column: int) -> list[str]:
    cells = (row[column] for row in islice(grid.rows, max(0, header_row + 1), None) if column < len(row))
    filled = (unguard(clean(cell)) for cell in cells if cell)
    return list(islice((cell for cell in filled if not (is_blank(cell) or is_rule(cell))), _CELLS_SAMPLED))


def first_rows(grid: Grid, count: int = _ROWS_SEARCHED) -> dict[int, list[str]]:
    """The filled cells of the rows that have any, by the row's index."""
    filled = (
        (at, [one for one in map(clean, row) if not is_rule(one)]) for at, row in enumerate(grid.rows) if any(row)
    )
    return dict(islice(((at, cells) for at, cells in filled if cells), count))


def _header_row(grid: Grid) -> int:
    rows = first_rows(grid)
    if not rows:
        return -1
    # A creature may be a "Monster" with a "Weapon", but it has figures too, and a header has none.
    scores = {at: len(known_fields(cells)) - _figures(cells) / 2 for at, cells in rows.items()}
    best = max(scores, key=scores.__getitem__)
    if scores[best] >= 2:
        return best
    widest = max(map(len, rows.values()))
    first = next(at for at, cells in rows.items() if len(cells) * 2 > widest)
    if scores[first] > 0:
        return first
    figures = {
        at: any(map(is_figure, cells[at == first and _is_die(cells[0]) :])) for at, cells in rows.items() if at >= first
    }
    return first if widest > 1 and not figures[first] and any(figures.values()) else -1


def _figures(cells: list[str]) -> int:
    """Columns that are numbered 1, 2, 3, for rounds or copies, are titled and hold no figures yet."""
    numbers = [int(cell) for cell in cells if re.fullmatch(r"[0-9]{1,4}", cell)]
    numbered = len(numbers) > 1 and numbers[0] <= 1 and all(b == a + 1 for a, b in pairwise(numbers))
    return sum(map(is_figure, cells)) - numbered * len(numbers)


def _is_die(cell: str) -> bool:
    """As "d100" heads a table to roll on."""
    return bool(DICE.fullmatch(cell))


def is_figure(cell: str) -> bool:
    return is_number(cell) or bool(DICE.fullmatch(cell) or re.fullmatch(r"\d+ ?[-–—] ?\d+", cell))


def is_wordy(cells: list[str]) -> bool:
    return sum(not (is_figure(cell) or is_price(cell)) for cell in cells) * 2 > len(cells)


def _reads(reader: Callable[[str], object], cell: str) -> bool:
    try:
        reader(cell)
    except Unreadable:
        return False
    return True


def _field(title: str, cells: list[str]) -> str | None:
    field = field_of(title)
    if not cells:
        return field or "skip"
    if field in (None, "dexterity") and all(map(is_number, cells)) and (own := list_headed(title, cells)):
        return own
    if field == "xp_value" and all(split_experience(cell)[1] for cell in cells):
        return "level"  # "Challenge/XP" over "1/2 (100 XP)".
    if field == "kind" and sum(kind_named(cell) is not None for cell in cells) * 2 <= len(cells):
        return "tags"  # Beast, undead and the like.
    if field in _STRICT and not any(_reads(_STRICT[field], cell) for cell in cells):
        is_worded = any(sounds_like_actions(cell) or attack_cells.in_own_words(cell) for cell in cells)
        return field if field == "abilities" and is_worded else None
    if field != "attacks":
        return field
    if sum(bool(re.fullmatch(r"[+\-−–]? ?\d+(?:[.,]0+)?", cell)) for cell in cells) * 2 > len(cells):
        # "Attack: 4" is a bonus, but "Attacks: 2" is how many.
        return None if re.search("attacks|атаки|actions|действия", title.lower()) else "attack_bonus"
    if all(DICE.fullmatch(part.strip()) for cell in cells for part in cell.split("/")):
        return "attack_damage"
    if not any(re.search(r"\d", cell) or len(cell) > 40 for cell in cells):
        return "attack_name"
    return field
