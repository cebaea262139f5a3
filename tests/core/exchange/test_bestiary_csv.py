import csv
from io import StringIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from druzhina_core.exchange.bestiary_csv import bestiary_csv
from druzhina_core.exchange.layout import detect_layout
from druzhina_core.exchange.sources import read_source
from druzhina_core.exchange.spreadsheet import read_creatures
from druzhina_core.model.ability import Ability
from druzhina_core.model.numbers import MAX_AMOUNT
from druzhina_core.model.sheet import Item, PoolBonus, Sheet
from druzhina_core.rules.tidying import tidy_sheet

PIECES = [
    *"'\"=+-@;,:|\t\r\n ×x2—\\_(\x00\xa0\u0306\ufeff",
    "и",
    "\\u{41}",
    "Итого",
    "1/4",
    "1d6",
    "Name",
    "#REF!",
    "Hit:",
]
TEXTS = st.text(max_size=6) | st.lists(st.sampled_from(PIECES), max_size=5).map("".join)
NAMES = TEXTS.filter(str.strip)
DICE = st.sampled_from(
    ["1d6", "2к8 − 1", "4d6kh3", "5", "0", "-1", "2-7", "1/4", "(1d4+1)*2", "(1d6)", "(3)", "-1d4+9"]
)
MODIFIERS = st.integers(-9999, 9999)
SHEETS = st.builds(
    Sheet,
    name=NAMES,
    max_health=st.integers(1, MAX_AMOUNT),
    health_dice=st.just("") | DICE,
    kind=st.sampled_from(["hero", "zombie", "other"]),
    level=st.floats(0, 9999),
    xp_value=st.integers(0, MAX_AMOUNT),
    notes=TEXTS,
    defence=MODIFIERS,
    initiative=MODIFIERS,
    abilities=st.lists(st.builds(Ability, TEXTS, MODIFIERS, DICE), max_size=3).map(tuple),
    parry=MODIFIERS,
    trained=st.booleans(),
    max_stamina=st.none() | st.integers(0, MAX_AMOUNT),
    skill=st.integers(0, 99),
    bonuses=st.lists(st.builds(PoolBonus, TEXTS, st.integers(-99, 99)), max_size=2).map(tuple),
    armour=st.integers(0, 99),
    inventory=st.lists(st.builds(Item, NAMES, st.just(1) | st.integers(1, MAX_AMOUNT)), max_size=2).map(tuple),
    tags=st.lists(TEXTS, max_size=2).map(tuple),
).map(tidy_sheet)


@given(sheets=st.lists(SHEETS, max_size=2), russian=st.booleans())
def test_an_export_imports_back_unchanged(tmp_path, sheets, russian):
    path = tmp_path / "bestiary.csv"
    path.write_bytes(bestiary_csv(sheets, russian))
    (grid,) = read_source(path).grids
    found = read_creatures(grid, detect_layout(grid))
    assert (found.creatures, found.problems) == (tuple(sheets), ())


@pytest.mark.parametrize(
    ("russian", "separator", "expected"),
    [(False, ",", ["'=1+1", "other", "0.25"]), (True, ";", ["'=1+1", "прочие", "0,25"])],
)
def test_excel_finds_no_formula_and_no_date(russian, separator, expected):
    data = bestiary_csv([Sheet("=1+1", 5, level=0.25, tags=("3/4",), notes="- злой\n- быстрый")], russian)
    assert data.startswith(b"\xef\xbb\xbf")
    _, row = csv.reader(StringIO(data.decode("utf-8-sig")), delimiter=separator)
    assert row[:3] == expected
    assert row[-2:] == ["'3/4", "'- злой\n- быстрый"]
