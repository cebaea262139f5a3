"""Creatures from the rows of a table."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import zip_longest
from typing import Any, TypeVar

from druzhina_core.importers import values
from druzhina_core.importers.found import Found, Problem, ProblemKind, Standing
from druzhina_core.importers.grid import Grid, check_extent
from druzhina_core.importers.prose.actions import sounds_like_actions
from druzhina_core.importers.prose.field_readers import field_readers, field_types, told_apart
from druzhina_core.importers.tables import attack_cells, resource_cells
from druzhina_core.importers.tables.headers import (
    ATTACK_PARTS,
    FIELDS,
    ONLY_READ,
    REPEATABLE,
    field_of,
    is_present_health,
    known_fields,
)
from druzhina_core.importers.tables.layout import Layout, column_titles, from_a_fight, headers, sample
from druzhina_core.importers.tables.names import bare_name, looks_like_a_name
from druzhina_core.importers.text import NOTHING, clean, is_rule, is_total, one_line, unescape, unguard
from druzhina_core.importers.values import DEFAULT_HEALTH, Read, Unreadable
from druzhina_core.model.condition import Damage
from druzhina_core.model.encounter import MAX_COMBATANTS
from druzhina_core.model.limits import refusal_past_limits
from druzhina_core.model.party import stacked
from druzhina_core.model.resources import STAMINA
from druzhina_core.model.sheet import MAX_ABILITIES, Ability, Sheet, mean_health
from druzhina_core.model.sheet_fields import LIST_FIELDS, SHEET_FIELDS
from druzhina_core.progress import PROGRESS_STEP, Progress, no_progress
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.tidying import tidy_sheet

Value = TypeVar("Value")

_DEFAULT = Sheet("", DEFAULT_HEALTH)
# A default here changes a fight, so it is never taken in silence: the fields that give the value, and the default.
_IMPORTANT = (
    (("health", "health_dice"), str(DEFAULT_HEALTH)),
    (("defence",), str(_DEFAULT.defence)),
    (("attack_damage", "attacks", "abilities"), Ability().damage),
    (("level",), "1"),
)
_FORMULA_ERROR = re.compile(r"#(?:[A-ZА-Я/0]+[!?]|N/A|Н/Д)")


def read_creatures(grid: Grid, layout: Layout, progress: Progress = no_progress) -> Found:
    check_extent(len(grid.rows), 0)
    reading = _Reading(grid, layout)
    creatures = []
    for index, raw in enumerate(grid.rows):
        if index % PROGRESS_STEP == 0:
            progress(index, len(grid.rows))
        if index != layout.header_row and (sheet := reading.creature(index, [clean(cell) for cell in raw])):
            creatures.append(sheet)
    progress(len(grid.rows), len(grid.rows))
    standings = tuple(Standing(xp=one.xp_value) for one in creatures)
    return Found(
        tuple(creatures),
        problems=tuple(reading.problems),
        counts=tuple(reading.counts),
        masters=tuple(reading.masters),
        standings=standings,
    )


class _Reading:
    def __init__(self, grid: Grid, layout: Layout) -> None:
        self.header_row = layout.header_row
        self.headers = headers(grid, layout.header_row)
        self.titles = column_titles(grid, layout)
        self.columns: defaultdict[str, list[int]] = defaultdict(list)
        self.problems: list[Problem] = []
        self.counts: list[int] = []
        self.masters: list[str] = []
        self.labelled: set[int] = set()  # Columns that keep their header in the notes.
        self.from_a_fight = from_a_fight(grid, layout.header_row)
        for column, field in enumerate(layout.mapping[: len(self.titles)]):
            if field not in FIELDS:
                raise Refusal(Reason.BAD_VALUE, field=field)
            if field != "skip":
                self.add_column(column, field, layout.mapping, filled=bool(sample(grid, layout.header_row, column)))
        if not self.columns["name"]:
            raise Refusal(Reason.IMPORT_NO_NAME_COLUMN)
        scores = (sample(grid, layout.header_row, column) for column in self.columns["dexterity"])
        self.has_scores = any(re.match(r"[6-9]|\d\d", cell) for cells in scores for cell in cells)
        self.stat_columns = sum(len(found) for field, found in self.columns.items() if field not in ("name", "notes"))
        self.only_names = layout.header_row < 0 and not self.stat_columns
        for fields, default in _IMPORTANT:
            if not any(self.columns[field] for field in fields):
                self.problems.append(Problem(ProblemKind.MISSING_COLUMN, field=fields[0], used=default))

    def add_column(self, column: int, field: str, mapping: tuple[str, ...], filled: bool) -> None:
        known = field_of(self.headers[column])
        kind = None
        if field not in REPEATABLE and self.columns[field]:
            known, field = field, "notes"
        if field == "notes" and known != "notes":
            if self.headers[column]:
                self.labelled.add(column)
            if known in (None, "attacks", "abilities", "skills", "resources"):
                kind = ProblemKind.UNKNOWN_COLUMN
            elif known in mapping:
                kind = ProblemKind.REPEATED_COLUMN
        elif (field == "name" and not known) or (field == known == "armour" and "defence" not in mapping):
            kind = ProblemKind.GUESSED_COLUMN  # Other games say "armour" for defence.
        elif field == "health" and is_present_health(self.headers[column]):
            kind = ProblemKind.GUESSED_COLUMN
        self.columns[field].append(column)
        if column in self.from_a_fight:
            kind, field = ProblemKind.LOOKS_LIKE_A_FIGHT, known or field
        if kind and filled:
            about = known if kind is ProblemKind.REPEATED_COLUMN else field
            self.problems.append(Problem(kind, column=self.titles[column], field=about or ""))

    def creature(self, index: int, cells: list[str]) -> Sheet | None:
        filled = [cell for cell in cells if not is_rule(cell)]
        if not filled:
            return None
        cells += [""] * (len(self.titles) - len(cells))
        if [one_line(cell).lower() for cell in cells] == [title.lower() for title in self.headers]:
            return None
        column = self.columns["name"][0]
        name = one_line(unescape(bare_name(unguard(cells[column]))))
        if index < self.header_row:
            if not any(map(values.is_number, filled)):  # A title.
                return None
            kind = ProblemKind.NOT_A_CREATURE
        elif is_total(filled[0]) or is_total(cells[column]) or (len(filled) == 1 and name and self.is_aside(filled[0])):
            kind = ProblemKind.NOT_A_CREATURE
        elif not any(map(values.is_number, filled)) and len(known_fields(filled)) > max(1, len(filled) / 2):
            kind = ProblemKind.SECOND_HEADER
        elif not name or _FORMULA_ERROR.fullmatch(cells[column]):
            kind = ProblemKind.NO_NAME
        else:
            row = _Row(self, index + 1, [unguard(cell) for cell in cells])
            sheet = row.sheet(name)
            if refusal := refusal_past_limits(sheet):
                self.problems.append(Problem(ProblemKind.SKIPPED, index + 1, value=name, cause=refusal))
                return None
            self.counts.append(row.read(row.first("copies"), "copies", _copies, 1))
            self.masters.append(row.master)
            return sheet
        self.problems.append(Problem(kind, index + 1, value=", ".join(filled)))
        return None

    def dexterity(self, text: str) -> Read[int]:
        """Its modifier, whichever of the two the column holds."""
        number, doubt = values.modifier(text.partition("(")[0].strip())
        return Read((number - 10) // 2 if self.has_scores else number, doubt)

    def is_aside(self, text: str) -> bool:
        """Of a row's only cell: the heading of a group in a table, or a remark in a list of names."""
        return self.stat_columns > 1 or (self.only_names and not looks_like_a_name(text))


class _Row:
    def __init__(self, reading: _Reading, number: int, cells: list[str]) -> None:
        self.reading = reading
        self.columns = reading.columns
        self.number = number
        self.cells = cells
        # A sheet has no place for these, and the bestiary has no masters.
        self.noted = {column for field in ("notes", *ONLY_READ) for column in reading.columns[field]}
        master = self.cell(self.first("master"))
        self.master = "" if values.is_blank(master) else one_line(master)

    def sheet(self, name: str) -> Sheet:
        fields: dict[str, Any] = {"name": name}
        fields["max_health"], fields["health_dice"] = self.health()
        fields["level"], fields["xp_value"] = self.level_and_experience()
        for field, reader in _readers().items():
            if field in LIST_FIELDS:
                fields[field] = self.bounded(field, tuple(self.read_lists(field, reader)))
            elif field not in fields:
                fields[field] = self.read(self.first(field), field, reader, self.default(field, fields))
        if not self.columns["immune"]:  # "Immunities" has both kinds.
            known, unknown = told_apart("ignores", fields["ignores"])
            if immune := tuple(word for field, word in known if field == "immune"):
                fields["immune"] = immune
                fields["ignores"] = (*(word for field, word in known if field == "ignores"), *unknown)
        fields["inventory"], fields["abilities"] = stacked(fields["inventory"]), self.attacks()
        self.check_costs(Sheet(**fields))
        for important, default in _IMPORTANT:
            columns = [column for field in important for column in self.columns[field]]
            # A dash for damage says that there is none; elsewhere it says nothing.
            dash_counts = important[0] == "attack_damage" and not fields["abilities"]
            if columns and not dash_counts and all(values.is_blank(self.cells[column]) for column in columns):
                kind = ProblemKind.DEFAULT_LEVEL if important[0] == "level" else ProblemKind.EMPTY
                self.report(kind, columns[0], important[0], default)
        return Sheet(notes=self.notes(), **fields)

    def default(self, field: str, fields: dict[str, Any]) -> Any:
        """What the row's other columns imply."""
        if (
            field == "kind"
            and not self.master
            and values.kind_named(self.reading.headers[self.columns["name"][0]]) == "hero"
        ):
            return "hero"
        if field == "trained":
            return fields["kind"] == "hero" or bool(fields["parry"] and not self.columns["trained"])
        if field == "initiative" and values.is_blank(self.cell(self.first(field))):
            return self.read(self.first("dexterity"), field, self.reading.dexterity, 0)
        return getattr(_DEFAULT, field)

    def check_costs(self, sheet: Sheet) -> None:
        """A cost of a resource that the sheet lacks is never paid (A5), so a slip in its name would make it free."""
        lacking = {cost.name for one in sheet.abilities for cost in one.costs} - {STAMINA, *sheet.counters}
        for name in sorted(lacking):
            title = self.reading.titles[self.columns["abilities"][0]]
            self.reading.problems.append(Problem(ProblemKind.NO_SUCH_RESOURCE, self.number, title, name))

    def bounded(self, field: str, entries: tuple[Value, ...]) -> tuple[Value, ...]:
        """The rest of a list that is longer than `Sheet` allows goes to the notes."""
        most = field_types()[field].max_length
        if most and entries[most:]:
            self.noted.update(self.columns[field])
            self.report(ProblemKind.OUT_OF_RANGE, self.columns[field][0], field, f"1…{most}")
        return entries[:most]

    def level_and_experience(self) -> tuple[float, int]:
        column = self.first("level")
        level = self.read(column, "level", lambda text: values.level(values.split_experience(text)[0]), _DEFAULT.level)
        stated = 0
        if beside := values.split_experience(self.cell(column))[1]:
            stated = self.read(column, "xp_value", lambda text: values.experience(beside), 0)
        return level, self.read(self.first("xp_value"), "xp_value", values.experience, stated)

    def health(self) -> tuple[int, str]:
        stated, rolled = self.read(self.first("health_dice"), "health_dice", _health_dice, ("", ""))
        default = int(stated) if stated else mean_health(values.dice(rolled)) if rolled else DEFAULT_HEALTH
        number, own_dice = self.read(self.first("health"), "health", values.health, (default, ""))
        return number, rolled or own_dice

    def attacks(self) -> tuple[Ability, ...]:
        found: list[Ability] = []
        unarmed = False
        for name, bonus, damage in zip_longest(*(self.columns[part] for part in ATTACK_PARTS)):
            if all(values.is_blank(self.cell(column)) for column in (name, bonus, damage)):
                unarmed = unarmed or bool(self.cell(damage))
            else:
                found += self.attack(name, bonus, damage, is_first=not found)
        nothing: tuple[Ability, ...] = ()
        listed: set[Ability] = set()
        for column in self.columns["attacks"]:  # "Full attack" repeats what "Attack" has.
            more = self.read(column, "attacks", attack_cells.attacks, nothing)
            found += [one for one in more if one not in listed]
            listed.update(more)
        found += self.read_lists("abilities", attack_cells.abilities)
        if found[MAX_ABILITIES:]:
            column = max(column for field in (*ATTACK_PARTS, "attacks", "abilities") for column in self.columns[field])
            self.noted.add(column)
            self.report(ProblemKind.OUT_OF_RANGE, column, "abilities", f"1…{MAX_ABILITIES}")
        if any(one.limit for one in found):  # Two cells may each have one of a name.
            return tidy_sheet(Sheet("-", 1, abilities=tuple(found[:MAX_ABILITIES]))).abilities
        return tuple(found[:MAX_ABILITIES]) if found or unarmed else _DEFAULT.abilities

    def attack(self, name: int | None, bonus: int | None, damage: int | None, is_first: bool) -> tuple[Ability, ...]:
        """One attack whose parts have a column each."""
        title = "" if values.is_blank(self.cell(name)) else unescape(one_line(self.cell(name)))
        nothing: tuple[Ability, ...] = ()
        if not values.DICE.fullmatch(self.cell(damage)) and sounds_like_actions(self.cell(damage)):
            return self.read(damage, "attacks", lambda text: attack_cells.attacks(text, title), nothing)
        if values.is_blank(self.cell(damage)) and sounds_like_actions(title):
            return self.read(name, "attacks", attack_cells.attacks, nothing)
        modifier = self.read(bonus, "attack_bonus", attack_cells.first_bonus, 0)
        # Unreadable words under "Damage 2" are no reason to invent a second attack.
        is_certain = is_first or title or not values.is_blank(self.cell(bonus))
        default: tuple[Damage, ...] = (Damage(Ability().damage * bool(is_certain)),)
        parts = self.read(damage, "attack_damage", attack_cells.typed_damage, default)
        if damage is not None and not is_first and values.is_blank(self.cells[damage]):
            self.report(ProblemKind.EMPTY, damage, "attack_damage", parts[0].dice)
        return (Ability(title, modifier).dealing(parts),) if parts[0].dice else ()

    def notes(self) -> str:
        own = [column for column in self.columns["notes"] if column not in self.reading.labelled]
        lines = [unescape(self.cells[column]) for column in own if self.cells[column]]
        for column in sorted(self.noted.difference(own)):
            if self.cells[column]:
                lines.append(f"{self.reading.titles[column]}: {self.cells[column]}")
        return "\n".join(lines)

    def first(self, field: str) -> int | None:
        return next(iter(self.columns[field]), None)

    def cell(self, column: int | None) -> str:
        return "" if column is None else self.cells[column]

    def read_lists(self, field: str, reader: Callable[[str], Read[tuple[Value, ...]]]) -> Iterator[Value]:
        nothing: tuple[Value, ...] = ()
        for column in self.columns[field]:
            title = self.reading.headers[column]
            if field in ("resources", "skills") and values.is_number(self.cells[column]) and field_of(title) != field:
                self.cells[column] = f"{title} {self.cells[column]}"  # The header names the one that it holds.
            yield from self.read(column, field, reader, nothing)

    def read(self, column: int | None, field: str, reader: Callable[[str], Read[Value]], default: Value) -> Value:
        text = self.cell(column)
        if column is None or (values.is_blank(text) and not (reader is values.truth and text.lower() in ("no", "нет"))):
            return default
        try:
            value, doubt = reader(text)
        except Unreadable as error:
            value, doubt = default, error.kind if values.spelled(default) else ProblemKind.KEPT_AS_NOTES
        if doubt:
            if doubt not in (ProblemKind.AMBIGUOUS, ProblemKind.WAS_A_DATE):
                self.noted.add(column)
            self.report(doubt, column, field, values.spelled(value))
        return value

    def report(self, kind: ProblemKind, column: int, field: str, used: str) -> None:
        self.reading.problems.append(
            Problem(kind, self.number, self.reading.titles[column], self.cells[column], used, field)
        )


@cache
def _readers() -> dict[str, Callable[[str], Read[Any]]]:
    readers = {**field_readers(), "resources": resource_cells.read}
    return {field: readers[field] for field in SHEET_FIELDS if field in readers}


def _health_dice(text: str) -> Read[tuple[str, str]]:
    """The health stated beside the dice, as in "2d8+4 (13 hp)", and the dice."""
    if text.startswith(NOTHING):  # Our own export: exactly this, with or without dice.
        return Read(("", values.dice(unescape(text)).text))
    (number, dice), doubt = values.health(text)
    if not (dice or values.fraction_of_a_die(text)):  # "3" under Hit dice is a number of dice of unknown size.
        raise Unreadable
    return Read((str(number), dice), doubt)


def _copies(text: str) -> Read[int]:
    return values.whole(text.strip("×xх "), 1, MAX_COMBATANTS)
