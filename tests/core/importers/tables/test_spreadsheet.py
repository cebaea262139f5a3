from contextlib import suppress

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from druzhina_core.importers.found import Problem
from druzhina_core.importers.found import ProblemKind as Kind
from druzhina_core.importers.grid import Grid
from druzhina_core.importers.tables.delimited import read_delimited
from druzhina_core.importers.tables.headers import FIELDS
from druzhina_core.importers.tables.layout import Layout, column_titles, detect_layout
from druzhina_core.importers.tables.spreadsheet import read_creatures
from druzhina_core.model.sheet import Ability, Item, PoolBonus, Sheet
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.tidying import tidy_sheet

WOLF = Sheet("Волк", 11, defence=13, abilities=(Ability(damage="2d4+2"),))
NO_LEVEL = Problem(Kind.MISSING_COLUMN, used="1", field="level")


def read(text):
    grid = read_delimited("", text)
    return read_creatures(grid, detect_layout(grid))


def read_cell(field, text):
    found = read_creatures(Grid("", (("Imp", text),)), Layout(-1, ("name", field)))
    return found.creatures[0], [problem.kind for problem in found.problems if problem.row]


@pytest.mark.parametrize(
    "text",
    [
        "Имя,ОЗ,КД,Урон\nВолк,11,13,2к4+2",
        "Звери, лесные;;\n\n; NAME ;;Hit  Points;a.c.;DMG:\n;;;;;\n;Волк ;;11,0;+13;2D4 + 2;;\n\n",
        "| Монстр | НР | КБ | Урон |\n|---|---|---|---|\n| Волк | 11 | 13 | 7 (2д4+2) |",
        "name\thp (avg)\tac\tdamage\nВо\u200bлк\xa0\t11 hp\t13\t2d4+2\nname\thp (avg)\tac\tdamage",
    ],
)
def test_untidy_tables_give_the_same_creature_without_complaint(text):
    found = read(text)
    assert (found.creatures, found.problems) == ((WOLF,), (NO_LEVEL,))


@pytest.mark.parametrize(
    ("field", "text", "expected", "doubt"),
    [
        ("health", "2d8+2", {"max_health": 11, "health_dice": "2d8+2"}, None),
        ("health", "1к6", {"max_health": 3, "health_dice": "1d6"}, None),
        ("health", "4d6kh3", {"max_health": 12}, None),
        ("health", "15 (2к8 + 2)", {"max_health": 15, "health_dice": "2d8+2"}, None),
        ("health", "2d8+2 (15)", {"max_health": 15, "health_dice": "2d8+2"}, None),
        ("health", "12/20", {"max_health": 20}, Kind.AMBIGUOUS),
        ("health", "1.200", {"max_health": 1200}, Kind.AMBIGUOUS),
        ("health", "7,5", {"max_health": 7}, Kind.AMBIGUOUS),
        ("health", "10-15", {"max_health": 10}, Kind.UNREADABLE),
        ("health", "0", {"max_health": 10}, Kind.OUT_OF_RANGE),
        ("health", "", {"max_health": 10}, Kind.EMPTY),
        ("health_dice", "3", {"health_dice": "", "notes": "B: 3"}, Kind.KEPT_AS_NOTES),
        *[("xp_value", text, {"xp_value": 2900}, None) for text in ("2 900", "2,900", "2.900", "2\u202f900,00 XP")],
        *[("level", text, {"level": 0.125}, None) for text in ("1/8", "0.125", "0,125", "⅛", "CR 1/8")],
        *[("level", text, {"level": 0.25}, Kind.WAS_A_DATE) for text in ("4-Jan", "01.апр", "2020-01-04")],
        ("level", "44563", {"level": 0.5}, Kind.WAS_A_DATE),
        ("level", "", {"level": 1}, Kind.DEFAULT_LEVEL),
        *[("level", f"1/2 ({xp})", {"level": 0.5, "xp_value": 100}, None) for xp in ("100 XP", "100 опыта", "XP 100")],
        ("defence", "14 (+2 Dex), touch 12", {"defence": 14}, Kind.PARTLY_READ),
        ("health_dice", "2d8+4 (15 hp)", {"max_health": 15, "health_dice": "2d8+4"}, None),
        ("resists", "none", {"resists": ()}, None),
        *[
            ("attack_damage", text, {"abilities": (Ability(damage="1d8"),), "notes": f"B: {text}"}, Kind.PARTLY_READ)
            for text in ("1d8/1d10", "1d8 / 1d4 / 1d4", "1d8/19-20", "1d8/x3", "1d8 or by weapon", "1d8 twice")
        ],
        ("attack_damage", "1d8/2", {"abilities": (Ability(damage="1d8/2"),)}, None),
        ("attack_damage", "1к8 рубящего", {"abilities": (Ability(damage="1d8", damage_type="рубящий"),)}, None),
        ("attacks", "Bite +3 melee (1d6+1)", {"abilities": (Ability("Bite", 3, "1d6+1"),)}, None),
        (
            "attacks",
            "2 claws +6/+1 melee (1d4/19-20) or sling +2 ranged (1d3)",
            {"abilities": (Ability("claws", 6, "1d4"), Ability("sling", 2, "1d3", ranged=True))},
            Kind.PARTLY_READ,
        ),
        ("level", "2020-05-17", {"level": 1}, Kind.UNREADABLE),
        ("initiative", "−2", {"initiative": -2}, None),
        ("defence", "15 (hide)", {"defence": 15, "notes": "B: 15 (hide)"}, Kind.PARTLY_READ),
        ("defence", "#REF!", {"defence": 10}, Kind.UNREADABLE),
        ("trained", "Да", {"trained": True}, None),
        ("kind", "герой", {"kind": "hero", "trained": True}, None),
        ("skill", "7К", {"skill": 7}, None),
        ("attack_damage", "d8 fire", {"abilities": (Ability(damage="1d8", damage_type="fire"),)}, None),
        ("attack_damage", "2-7", {"abilities": (Ability(damage="1d6+1"),)}, Kind.AMBIGUOUS),
        ("attack_damage", "—", {"abilities": ()}, None),
        (
            "attacks",
            "Bite +4 (1d6+2), d4 tail",
            {"abilities": (Ability("Bite", 4, "1d6+2"), Ability("tail", 0, "1d4"))},
            None,
        ),
        ("attacks", "Spear 1d6/1d8", {"abilities": (Ability("Spear", 0, "1d6"),)}, Kind.PARTLY_READ),
        ("attacks", "stares", {"abilities": (Ability(),), "notes": "B: stares"}, Kind.KEPT_AS_NOTES),
        (
            "inventory",
            "нож, стрела x12, 3 × соль",
            {"inventory": (Item("нож"), Item("стрела", 12), Item("соль", 3))},
            None,
        ),
        ("bonuses", "конь +2К; грязь −1", {"bonuses": (PoolBonus("конь", 2), PoolBonus("грязь", -1))}, None),
    ],
)
def test_cells(field, text, expected, doubt):
    sheet, doubts = read_cell(field, text)
    assert {name: getattr(sheet, name) for name in expected} == expected
    assert doubts == ([doubt] if doubt else [])


def test_problems_name_the_row_and_column_that_the_person_sees():
    found = read("Swamp\n\nName,HP,Lair,Hits,Init\nImp,lots,cave,4,1\n,5,,,\nUndead\nTotal,9,,,")
    assert found.creatures == (Sheet("Imp", 10, initiative=1, notes="HP: lots\nLair: cave\nHits: 4"),)
    assert found.problems == (
        Problem(Kind.UNKNOWN_COLUMN, column="Lair", field="notes"),
        Problem(Kind.REPEATED_COLUMN, column="Hits", field="health"),
        Problem(Kind.MISSING_COLUMN, used="10", field="defence"),
        Problem(Kind.MISSING_COLUMN, used="1d6", field="attack_damage"),
        NO_LEVEL,
        Problem(Kind.UNREADABLE, 4, "HP", "lots", "10", "health"),
        Problem(Kind.NO_NAME, 5, value="5"),
        Problem(Kind.NOT_A_CREATURE, 6, value="Undead"),
        Problem(Kind.NOT_A_CREATURE, 7, value="Total, 9"),
    )


def test_a_second_table_on_the_sheet_is_reported():
    found = read("Name,HP,AC\nImp,4,12\n\nName,AC,HP\nBat,11,1")
    assert found.problems[-1] == Problem(Kind.SECOND_HEADER, 4, value="Name, AC, HP")


def test_numbered_columns_make_several_attacks():
    (sheet,) = read("Name,Attack 1,To hit 1,Damage 1,Attack 2,To hit 2,Damage 2\nBear,Bite,5,1d8,Claw,4,2d6").creatures
    assert sheet.abilities == (Ability("Bite", 5, "1d8"), Ability("Claw", 4, "2d6"))


@pytest.mark.parametrize(("cell", "doubts"), [("N/A", []), ("нет", []), ("see below", [Kind.KEPT_AS_NOTES])])
def test_words_under_a_second_damage_are_no_attack(cell, doubts):
    found = read(f"Name,Damage,Damage 2\nBear,1d8,{cell}")
    assert found.creatures[0].abilities == (Ability(damage="1d8"),)
    assert [one.kind for one in found.problems if one.row] == doubts


@pytest.mark.parametrize("header", ["Actions", "Damage", "Abilities", "Weapon"])
def test_a_cell_of_prose_goes_to_the_reader_of_prose(header):
    (sheet,) = read(f"Name\t{header}\nImp\tMelee Attack Roll: +4, reach 5 ft. 4 (1d4 + 2) Piercing damage.").creatures
    assert [(one.bonus, one.damage) for one in sheet.abilities] == [(4, "1d4+2")]


def test_an_attack_that_a_full_attack_repeats_is_taken_once():
    (sheet,) = read("Name,Attack,Full Attack\nImp,Bite +3 (1d6),Bite +3 (1d6) and tail +1 (1d4)").creatures
    assert [one.name for one in sheet.abilities] == ["Bite", "tail"]


def test_a_sheet_from_a_fight_gives_no_initiative_and_no_attack():
    found = read("Name,Init,HP Max,Cur HP,Dmg\nOrc,21,15,9,6")
    assert found.creatures == (Sheet("Orc", 15, notes="Init: 21\nCur HP: 9\nDmg: 6"),)
    assert [one.column for one in found.problems if one.kind is Kind.LOOKS_LIKE_A_FIGHT] == ["Init", "Dmg"]
    assert Kind.LOOKS_LIKE_A_FIGHT not in [one.kind for one in read("Name,Init,HP,Dmg\nOrc,2,15,6").problems]


def test_the_headers_of_databases_are_known():
    (sheet,) = read("name,initiative_mod,hit_points_roll,ChallengeXP\nOrc,1,2d8+6,100").creatures
    assert (sheet.initiative, sheet.health_dice, sheet.xp_value, sheet.notes) == (1, "2d8+6", 100, "")


def test_what_a_column_holds_settles_a_vague_header():
    grid = read_delimited("", "Кто,Тип,Атака,Attacks,HP,Max HP\nУпырь,нежить,+3,2,4,9")
    assert detect_layout(grid).mapping == ("name", "tags", "attack_bonus", "notes", "notes", "health")


def test_rows_without_a_header_can_be_mapped_by_hand():
    grid = read_delimited("", "Волк\t11\t13\t2к4+2")
    layout = detect_layout(grid)
    assert layout == Layout(-1, ("name", "notes", "notes", "notes"))
    assert column_titles(grid, layout) == ("A", "B", "C", "D")
    assert read_creatures(grid, Layout(-1, ("name", "health", "defence", "attack_damage"))).creatures == (WOLF,)
    with pytest.raises(Refusal) as caught:
        read_creatures(grid, Layout(-1, ("skip",) * 4))
    assert caught.value.reason is Reason.IMPORT_NO_NAME_COLUMN


def test_progress_can_cancel():
    def cancel(done, total):
        if done:
            raise InterruptedError(done, total)

    with pytest.raises(InterruptedError, match=r"200.*1000"):
        read_creatures(Grid("", (("Imp",),) * 1000), Layout(-1, ("name",)), cancel)


CELLS = (
    st.text(st.characters(exclude_categories=()), max_size=8)
    | st.text("0129dкe+-/*(),.; x²٣", max_size=12)
    | st.sampled_from(["Name", "HP", "CR", "Attack", "1e999", "9" * 5000, "\\u{d800}", "\\u{20}", "1000d1000*999"])
)


@given(st.lists(st.lists(CELLS, max_size=6).map(tuple), max_size=5), st.lists(st.sampled_from(FIELDS), max_size=6))
def test_any_grid_gives_sound_sheets_or_a_refusal(rows, mapping):
    grid = Grid("", tuple(rows))
    for layout in (detect_layout(grid), Layout(-1, ("name", *mapping))):
        sheets = ()
        with suppress(Refusal):
            sheets = read_creatures(grid, layout).creatures
        assert [tidy_sheet(sheet) for sheet in sheets] == list(sheets)
        msgspec.json.encode(sheets)


@given(CELLS)
def test_any_cell_in_any_column_gives_a_sound_sheet_or_names_a_limit(text):
    for field in FIELDS:
        found = read_creatures(Grid("", (("Imp", text),)), Layout(-1, ("name", field)))
        assert found.creatures or found.problems[-1].cause.details["limit"] < len(text)
        for sheet in found.creatures:
            assert msgspec.json.decode(msgspec.json.encode(sheet), type=Sheet) == tidy_sheet(sheet)
