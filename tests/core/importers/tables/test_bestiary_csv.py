import csv
from io import StringIO
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from druzhina_core.importers.found import ProblemKind
from druzhina_core.importers.sources import read_source
from druzhina_core.importers.tables.bestiary_csv import Region, bestiary_csv, region_of
from druzhina_core.importers.tables.delimited import read_delimited
from druzhina_core.importers.tables.layout import detect_layout
from druzhina_core.importers.tables.spreadsheet import read_creatures
from druzhina_core.model.condition import Condition, Damage, TurnEdge
from druzhina_core.model.numbers import MAX_AMOUNT
from druzhina_core.model.resources import STAMINA, Cost, Refill, Resource, own_limit
from druzhina_core.model.sheet import Ability, Item, PoolBonus, Sheet, Skill, Summon
from druzhina_core.rules.base.tidying import tidy_sheet

PIECES = [
    *"'\"=+-@;,:|\t\r\n ×x2—\\_([]\x00\xa0\u0306\ufeff",
    "и",
    "\\u{41}",
    "Итого",
    "1/4",
    "1d6",
    "Name",
    "#REF!",
    "Hit:",
    "+4 to hit",
    "**a**",
    "[[a]]",
    "- a",
    "&amp;",
    "нет",
]
TEXTS = st.text(max_size=6) | st.lists(st.sampled_from(PIECES), max_size=5).map("".join)
NAMES = TEXTS.filter(str.strip)
DICE = st.sampled_from(
    ["1d6", "2к8 − 1", "4d6kh3", "5", "0", "-1", "2-7", "1/4", "(1d4+1)*2", "(1d6)", "(3)", "-1d4+9", "1d8/1d4"]
)
MODIFIERS = st.integers(-9999, 9999)
WORDS = st.lists(TEXTS, max_size=2).map(tuple)
PARTS = st.lists(st.builds(Damage, DICE, TEXTS), max_size=2).map(tuple)
ADVANTAGES = st.sampled_from([None, "advantage", "disadvantage"])
CONDITION_FIELDS = {
    **dict.fromkeys(("attack", "defence", "parry", "health", "check", "damage", "difficulty"), MODIFIERS),
    **dict.fromkeys(("text", "harm_type", "skill"), TEXTS),
    **dict.fromkeys(("harm", "mend"), DICE),
    **dict.fromkeys(("rolls", "against"), ADVANTAGES),
    **dict.fromkeys(("no_reactions", "skips_turn"), st.booleans()),
    "pool": st.integers(-99, 99),
    "lasts": st.sampled_from(["rounds", "check", "fight", "removed", *get_args(TurnEdge)]),
    "rounds": st.integers(1, 9999),
}
REFILLS = st.sampled_from(get_args(Refill))
RESOURCES = st.lists(st.builds(Resource, NAMES, st.integers(0, 999), REFILLS, st.integers(0, 6)), max_size=2).map(tuple)
BLOWS = st.lists(st.builds(Ability, TEXTS, MODIFIERS, DICE), max_size=2).map(tuple)
MINIONS = st.builds(Sheet, NAMES, st.integers(1, 99), notes=TEXTS, abilities=BLOWS, resources=RESOURCES)
ABILITY_FIELDS = {
    **dict.fromkeys(("name", "text", "damage_type", "skill", "cures", "item"), TEXTS),
    **dict.fromkeys(("bonus", "difficulty"), MODIFIERS),
    **dict.fromkeys(("damage", "healing", "temporary", "raises"), st.just("") | DICE),
    **dict.fromkeys(("more_damage", "avoidable"), PARTS),
    **dict.fromkeys(("ranged", "free", "unread", "held"), st.booleans()),
    "costs": st.lists(st.builds(Cost, st.just(STAMINA) | NAMES, st.integers(1, 99)), max_size=2).map(tuple),
    "when": st.sampled_from(["turn", "between", "reaction"]),
    "summon": st.builds(Summon, MINIONS, st.sampled_from(["1", "2", "1d4+1"]), st.integers(0, 99)),
    "resolve": st.sampled_from(["attack", "check", "automatic"]),
    "aim": st.sampled_from(["one", "several", "self"]),
    "on_pass": st.sampled_from(["half", "nothing"]),
    "limit": st.builds(Resource, st.just(""), st.integers(1, 99), REFILLS, st.integers(0, 6)),
    "routine": WORDS,
    "condition": st.fixed_dictionaries({"name": NAMES}, optional=CONDITION_FIELDS).map(lambda own: Condition(**own)),
}
ABILITIES = st.builds(Ability, TEXTS, MODIFIERS, DICE) | st.fixed_dictionaries({}, optional=ABILITY_FIELDS).map(
    lambda own: Ability(**own)
)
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
    abilities=st.lists(ABILITIES, max_size=3).map(tuple),
    resources=RESOURCES,
    parry=MODIFIERS,
    trained=st.booleans(),
    max_stamina=st.none() | st.integers(0, MAX_AMOUNT),
    skill=st.integers(0, 99),
    bonuses=st.lists(st.builds(PoolBonus, TEXTS, st.integers(-99, 99)), max_size=2).map(tuple),
    armour=st.integers(0, 99),
    inventory=st.lists(st.builds(Item, NAMES, st.just(1) | st.integers(1, MAX_AMOUNT)), max_size=2).map(tuple),
    skills=st.lists(st.builds(Skill, TEXTS, MODIFIERS), max_size=2).map(tuple),
    **dict.fromkeys(("tags", "resists", "ignores", "suffers", "immune"), WORDS),
).map(tidy_sheet)
REGIONS = st.builds(region_of, st.sampled_from(",;|\t"), st.sampled_from(".,"))


@given(sheets=st.lists(SHEETS, max_size=2), russian=st.booleans(), region=REGIONS)
def test_an_export_imports_back_unchanged(tmp_path, sheets, russian, region):
    path = tmp_path / "bestiary.csv"
    path.write_bytes(bestiary_csv(sheets, russian, region))
    (grid,) = read_source(path).grids
    found = read_creatures(grid, detect_layout(grid))
    assert found.creatures == tuple(sheets)
    assert {one.kind for one in found.problems} <= {ProblemKind.NO_SUCH_RESOURCE}


@pytest.mark.parametrize(
    ("russian", "region", "expected"),
    [(True, Region(",", "."), ["'=1+1", "прочие", "0.25"]), (False, Region(";", ","), ["'=1+1", "other", "0,25"])],
)
def test_excel_finds_no_formula_and_no_date(russian, region, expected):
    data = bestiary_csv([Sheet("=1+1", 5, level=0.25, tags=("3/4",), notes="- злой\n- быстрый")], russian, region)
    assert data.startswith(b"\xef\xbb\xbf")
    _, row = csv.reader(StringIO(data.decode("utf-8-sig")), delimiter=region.separator)
    assert row[:3] == expected
    assert row[-2:] == ["'3/4", "'- злой\n- быстрый"]


@pytest.mark.parametrize(
    ("system", "used"), [(";.", ";."), ("|,", "|,"), (",,", ";,"), (",", ";,"), (".", ",."), ("؛٫", ",.")]
)
def test_the_regions_own_separator_is_used_if_it_can_be_read_back(system, used):
    assert region_of(system[:-1], system[-1]) == Region(*used)


def pasted(text):
    grid = read_delimited("", text)
    return read_creatures(grid, detect_layout(grid))


def test_a_bow_that_is_not_ranged_comes_back_so():
    sheet = Sheet("Asta", 9, abilities=(Ability("лук", 1, "1d6"), Ability("bow", 2, "1d8")))
    assert pasted(bestiary_csv([sheet], russian=True).decode("utf-8-sig")).creatures == (sheet,)


def test_the_round_trip_draws_every_field():
    assert set(ABILITY_FIELDS) == set(Ability.__struct_fields__)
    assert {"name", *CONDITION_FIELDS} == set(Condition.__struct_fields__)


@pytest.mark.parametrize(
    ("russian", "cell"),
    [
        (False, "flame; check; area; damage: 3d6; type: fire; uses: 2; condition: lit; damage a turn: 1d4"),
        (True, "flame; проверка; область; урон: 3d6; тип: fire; применений: 2; состояние: lit; урон в ход: 1d4"),
    ],
)
def test_an_ability_is_written_in_words(russian, cell):
    lit = Condition("lit", harm="1d4")
    flame = Ability(
        "flame", 0, "3d6", resolve="check", aim="several", damage_type="fire", limit=own_limit(2), condition=lit
    )
    assert cell in bestiary_csv([Sheet("Mage", 5, abilities=(flame,))], russian).decode()


def test_abilities_typed_by_hand_are_read_and_a_bad_line_goes_to_the_notes():
    cell = "Mend; No roll; Heals: 1к8 + 2; uses:3;\nRoar; check; recharge: 9"
    found = pasted(f'Name\tHP\tAC\tAbilities\tSaves\nMonk\t9\t12\t"{cell}"\tWill +4, Agility −1\n')
    (monk,) = found.creatures
    assert monk.abilities == (Ability("Mend", 0, "", resolve="automatic", healing="1d8+2", limit=own_limit(3)),)
    assert (monk.skills, monk.notes) == ((Skill("Will", 4), Skill("Agility", -1)), f"Abilities: {cell}")
    assert [one.kind for one in found.problems if one.row] == [ProblemKind.PARTLY_READ]


def test_s13_resources_are_written_in_words():
    sheet = Sheet("Mage", 5, resources=(Resource("Mana", 6), Resource("Deeds", 3, "turn", 5)))
    assert "Mana 6 (rest); Deeds 3 (turn, 5+)" in bestiary_csv([sheet], False).decode()
    assert "Mana 6 (отдых); Deeds 3 (ход, 5+)" in bestiary_csv([sheet], True).decode()


def test_s13_resources_typed_by_hand_are_read_and_a_cost_of_an_unknown_one_is_reported():
    cell = "Искра; атака; урон: 1к6; тратит: Мана 2, Рывки 1; между ходами"
    found = pasted(f"Имя\tОЗ\tКД\tРесурсы\tСпособности\nМаг\t9\t12\tМана: 6, Ячейка 1 4 (в день)\t{cell}\n")
    (mage,) = found.creatures
    assert mage.resources == (Resource("Мана", 6), Resource("Ячейка 1", 4))
    assert mage.abilities == (Ability("Искра", costs=(Cost("Мана", 2), Cost("Рывки")), when="between", free=True),)
    assert [(one.kind, one.value) for one in found.problems if one.row] == [(ProblemKind.NO_SUCH_RESOURCE, "Рывки")]


def test_prose_under_abilities_and_skills_stays_in_the_notes():
    (bat,) = pasted(
        "Name\tHP\tAC\tDamage\tAbilities\tSkills\nBat\t2\t12\t1d4\tFlies; sees in the dark\tHiding\n"
    ).creatures
    assert (bat.abilities, bat.notes) == (
        (Ability("", 0, "1d4"),),
        "Abilities: Flies; sees in the dark\nSkills: Hiding",
    )


def test_more_resistances_than_a_sheet_holds_are_cut_and_reported():
    found = pasted("Name\tHP\tAC\tDamage\tResists\nOoze\t2\t8\t1d4\t" + ",".join(f"t{n}" for n in range(201)))
    assert (len(found.creatures[0].resists), found.problems[-1].kind) == (200, ProblemKind.OUT_OF_RANGE)
