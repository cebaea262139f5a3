"""Tells what a grid of text holds: creatures, items, a plain list of names, or none of these."""

from collections import Counter
from collections.abc import Callable
from itertools import islice

from druzhina_core.importers.found import Found
from druzhina_core.importers.grid import Grid
from druzhina_core.importers.tables.headers import field_of, key_of, keys_of, known_fields, names_creatures
from druzhina_core.importers.tables.item_headers import (
    is_of_trade,
    is_price,
    item_field_of,
    may_be_mass,
    names_gear,
    names_items,
)
from druzhina_core.importers.tables.item_tables import are_ranges, item_layout, read_items
from druzhina_core.importers.tables.layout import Layout, detect_layout, first_rows, headers, is_figure, sample
from druzhina_core.importers.tables.names import is_list_of_names, looks_like_a_name
from druzhina_core.importers.tables.spreadsheet import read_creatures
from druzhina_core.importers.values import DICE, is_number
from druzhina_core.model.sheet import fold
from druzhina_core.progress import Progress, no_progress
from druzhina_core.rules.base.vocabulary import DAMAGE_TYPES

_WIDEST_LIST = 20
_ONLY_CREATURES_HAVE = {"health", "health_dice", "initiative", "xp_value", "max_stamina", "parry", "skill"}
_OF_A_FIGHT = _ONLY_CREATURES_HAVE | {"level", "defence", "attack_bonus", "attack_damage", "attacks", "abilities"}
# The headers of a GM's other tables: spells, and what is rolled for besides loot.
_OF_OTHER_THINGS = keys_of(
    "spell, spell name, school, casting time, components, encounter, event, weather, rumour, rumor, effect, trap, "
    "hook, quirk, заклинание, школа, время накладывания, компоненты, встреча, столкновение, событие, погода, слух, "
    "эффект, ловушка"
)


def table_layout(grid: Grid) -> Layout | None:
    """How to read the grid, with `read_table`. None for a note, prose, or a table of something else."""
    creatures = detect_layout(grid)
    item_header = _item_header(grid)
    titles = headers(grid, creatures.header_row)
    fields = known_fields(titles)
    is_of_creatures = len(fields) > 1 and bool(fields & _OF_A_FIGHT)
    if item_header is not None and is_of_creatures and item_header > creatures.header_row:
        item_header = None  # "Wolf, 1d4" is a row, though "Item, d4" would be a header.
    if item_header is not None and (item_header == creatures.header_row or not fields & _ONLY_CREATURES_HAVE):
        return _if_named(item_layout(grid, item_header))
    if not (fields & _ONLY_CREATURES_HAVE or any(map(names_creatures, titles))):
        if any(key_of(title) in _OF_OTHER_THINGS for title in titles):
            return None
        if any(are_ranges(sample(grid, creatures.header_row, column)) for column in range(min(2, grid.width))):
            return _if_named(item_layout(grid, creatures.header_row))
    if is_of_creatures:
        return creatures
    if (creatures.header_row < 0 or any(map(is_price, titles))) and _lists_goods(grid):
        return _if_named(item_layout(grid, -1))
    if "name" not in creatures.mapping:
        return None
    names = sample(grid, creatures.header_row, creatures.mapping.index("name"))
    if fields & (_OF_A_FIGHT | {"name"}) or (creatures.header_row < 0 and _has_figures(grid)):
        return creatures if sum(map(looks_like_a_name, names)) * 2 > len(names) else None
    lines = [", ".join(cells) for cells in first_rows(grid, 2000).values()]
    return creatures if creatures.header_row < 0 and is_list_of_names(lines) else None


def layout_by_header(grid: Grid, header_row: int, items: bool | None = None) -> Layout:
    """For a header row that the GM chose. Unless told, that row says whether these are items."""
    if items is None:
        items = _heads_items(headers(grid, header_row))
    return item_layout(grid, header_row) if items else detect_layout(grid, header_row)


def read_table(grid: Grid, layout: Layout, progress: Progress = no_progress) -> Found:
    return (read_items if layout.items else read_creatures)(grid, layout, progress)


def is_tabular(grid: Grid) -> bool:
    """Whether it has columns at all, which the GM could map by hand though `table_layout` knows none of them."""
    rows = list(first_rows(grid).values())
    alike = max(Counter(len(cells) for cells in rows if len(cells) > 1).values(), default=0)
    return alike > 1 and alike * 2 > len(rows) and _has_figures(grid)


def _has_figures(grid: Grid) -> bool:
    rows = first_rows(grid).values()
    return sum(len(cells) > 1 and any(map(is_figure, cells)) for cells in rows) * 2 >= len(rows) > 0


def _item_header(grid: Grid) -> int | None:
    rows = first_rows(grid)
    widest = max(map(len, rows.values()), default=0)
    # A title may be "Loot" too, but a header is about as wide as the table, and comes before its rows.
    wide = (at for at, cells in rows.items() if len(cells) * 2 > widest)
    return next((at for at in islice(wide, 3) if _heads_items(rows[at]) and not _is_among_dice(grid, at)), None)


def _is_among_dice(grid: Grid, row: int) -> bool:
    """ "1d8" heads a table to roll on only if the die's faces are below it, and not other dice."""
    columns = (sample(grid, -1, at) for at, title in enumerate(headers(grid, row)) if DICE.fullmatch(title))
    return any(_mostly(DICE.search, cells) for cells in columns)


def _lists_goods(grid: Grid) -> bool:
    """Without a header: rows with a price or a type of damage, and without the several numbers of a creature."""
    columns = [sample(grid, -1, at) for at in range(min(grid.width, _WIDEST_LIST))]
    numbers = sum(_mostly(is_number, cells) for cells in columns)
    priced, rolled = (any(_mostly(test, cells) for cells in columns) for test in (is_price, DICE.search))
    typed = rolled and any(_mostly(lambda cell: DAMAGE_TYPES.named(fold(cell)), cells) for cells in columns)
    return (priced or typed) and numbers <= (priced and (typed or not rolled))


def _mostly(test: Callable[[str], object], cells: list[str]) -> bool:
    return sum(bool(test(cell)) for cell in cells) * 2 > len(cells)


def _heads_items(titles: list[str]) -> bool:
    titles = [title for title in titles if title]
    fields = known_fields(titles)
    if any(map(names_creatures, titles)) or any(is_figure(one) and not item_field_of(one) for one in titles):
        return False
    if any(map(is_price, titles)):
        return False
    if any(map(names_items, titles)) and "name" not in fields:
        return True
    if fields & _ONLY_CREATURES_HAVE or any(key_of(title) in ("cr", "challengerating") for title in titles):
        return False
    if any(map(is_of_trade, titles)):
        return "name" in fields or any(map(names_gear, titles))
    if any(key_of(title) in _OF_OTHER_THINGS for title in titles):
        return False
    own = {item_field_of(title) for title in titles}
    # A list of people has a weight too, but then much else besides.
    by_chance = any(
        item_field_of(title) == "weight" and (None not in own or not may_be_mass(title)) for title in titles
    )
    fights = any(field_of(title) in _OF_A_FIGHT - {"level"} for title in titles)
    return len(titles) > 1 and not fights and (by_chance or ("roll" in own and "name" not in fields))


def _if_named(layout: Layout) -> Layout | None:
    return layout if "name" in layout.mapping else None
