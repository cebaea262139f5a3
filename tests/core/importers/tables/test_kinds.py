from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from druzhina_core.importers.found import FoundItem
from druzhina_core.importers.found import ProblemKind as Kind
from druzhina_core.importers.grid import Grid
from druzhina_core.importers.tables.delimited import read_delimited
from druzhina_core.importers.tables.item_headers import ITEM_FIELDS
from druzhina_core.importers.tables.kinds import is_tabular, layout_by_header, read_table, table_layout
from druzhina_core.importers.tables.layout import Layout
from druzhina_core.refusal import Refusal
from other_tools import reading


def read(text):
    grid = read_delimited("", text)
    layout = table_layout(grid)
    return layout and read_table(grid, layout)


@pytest.mark.parametrize(
    "text",
    [
        "Болотник\nКласс Доспеха 13\nХиты 22 (4к8 + 4)",
        "Отряд вышел к реке, но моста не было.\nПеревозчик просит 5 монет, а лучше 7.\nНочью кто-то выл.",
        "# Session 4\n- meet the miller\n- buy rope",
        "the party came down to the river\nand found that the bridge was gone\nso they made camp",
        "Name: Hob\nMood: sour",
        "Name\nThe miller knows more than he says.\nAsk him about the flood, twice.",
        "- [ ] draw the map\n- [x] print tokens",
        "Session 4\nBuy rope\nCall Masha\nThe old mill",
        "Купить верёвку\nПозвонить Маше\nСтарая мельница",
        "Party went north\nThey met a troll\nBob died",
        "Отряд пошёл на север\nВстретили тролля\nСтарая мельница",
        "12\n15\n7",
        "Date,Amount\n2024-01-05,12\n2024-01-06,40",
        "Name,Level,School,Range\nEmber,1,fire,30",
        "d6,Weather\n1-3,Rain\n4-6,Fog",
    ],
)
def test_what_is_neither_creatures_nor_items_is_not_read(text):
    assert read(text) is None


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Волк\nЛеший, старый\nГоблин 2", ["Волк", "Леший, старый", "Гоблин 2"]),
        ("Foes:\n- Wolf\n- **St. Olaf's ghost**\n3. [[Hag]]", ["Wolf", "St. Olaf's ghost", "Hag"]),
        ("Нежить болотная\nЭлементали огня\nМать волков", ["Нежить болотная", "Элементали огня", "Мать волков"]),
        ("Hob the miller\nCall of the Void", ["Hob the miller", "Call of the Void"]),
        ("Name,Damage\nWolf,1d4\nBear,1d8", ["Wolf", "Bear"]),
        ("Name,Trade\nHob,miller", ["Hob"]),
        ("Волк\t11\t13", ["Волк"]),
        ("Name,Level,1,2,3,4\nRat,3,10,20,30,40", ["Rat"]),
        ("Name,HP,Loot,Weight,Price\nRat,3,tail,1,2", ["Rat"]),
        ("d6,Monster\n1-3,Rat\n4-6,Bat", ["Rat", "Bat"]),
        (
            "| Имя | ОЗ |\n|---|---|\n| **Волк** | **11** |\n| [[Лис]] | 5 |\n| [[Звери\\|Ёж]] | 2 |",
            ["Волк", "Лис", "Ёж"],
        ),
    ],
)
def test_creatures_and_lists_of_names_are(text, names):
    assert [sheet.name for sheet in read(text).creatures] == names


@pytest.mark.parametrize(
    ("text", "creatures", "items"),
    [
        ("Mattock,1d10,piercing,4 gp\nSling,1d4,bludgeoning,2 sp", [], ["Mattock", "Sling"]),
        ("Кистень;1к8;дробящий\nСерп;1к4;рубящий", [], ["Кистень", "Серп"]),
        ("4 gp,piercing,1d10,Mattock\n2 sp,bludgeoning,1d4,Sling", [], ["Mattock", "Sling"]),
        ("Potion,2d4,50 gp\nSalve,1d4,5 gp", [], ["Potion", "Salve"]),
        ("Верёвка;10;1 зм\nФакел;1;2 монеты", [], ["Верёвка", "Факел"]),
        ("Stoat,1d4\nLynx,1d8", ["Stoat", "Lynx"], []),
        ("Thug,11,12,1d6,5 gp\nBoss,30,15,1d8,40 gp", ["Thug", "Boss"], []),
    ],
)
def test_a_table_without_a_header_keeps_its_first_row(text, creatures, items):
    found = read(text)
    assert ([one.name for one in found.creatures], [one.name for one in found.items]) == (creatures, items)


@pytest.mark.parametrize(
    "text",
    [
        "# hills, not yet tried\nStoat,3\nLynx,9",
        "// hills\n// by me, mostly\nStoat;3\n# big ones; wary\nLynx;9",
        "Hill beasts\n\nStoat,3\nLynx,9",
        "# Name,HP,Lair,Mood\nStoat,3,log,shy\nLynx,9,crag,sly",
        "<!-- hills,\nnot yet tried -->\n\n| Name | HP |\n|---|---|\n| Stoat | 3 |\n| Lynx | 9 |\n<!-- more soon -->",
        "%% hills %%\n<!-- draft -->\nName,HP\nStoat,3\nLynx,9",
    ],
)
def test_comments_and_titles_are_passed_over(text):
    found = reading(text)
    assert [sheet.name for sheet in found.sheets()] == ["Stoat", "Lynx"]
    assert not any(one.row for one in found.problems)


def test_a_comment_above_a_price_list_is_no_item():
    assert [one.name for one in reading("# the smithy, in spring\nNails,1 sp\nTongs,2 gp").items()] == [
        "Nails",
        "Tongs",
    ]


def test_rows_keep_their_numbers_below_a_comment():
    assert [one.row for one in reading("<!-- a\nb -->\nName,HP\n# c\nStoat,many\nLynx,9").problems if one.row] == [5]


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("Предмет;Уровень;Вес\nФакел;1;3", [("Факел", 1, 3)]),
        ("Name,Level,Chance,Notes\nRope,1/2,25%,Frayed", [("Rope", 0.5, 25, "Frayed")]),
        ("Loot\nd100,Item\n01–60,Rope\n61-99,Salt\n00,Crown", [("Rope", 1, 60), ("Salt", 1, 39), ("Crown", 1, 1)]),
        ("| к6 | Что нашли |\n|--|--|\n| 1-4 | Соль |\n| 5-6 | *Нож* |", [("Соль", 1, 4), ("Нож", 1, 2)]),
        ("|d6|Item|d6|Item|\n|-|-|-|-|\n|1-3|Rope|6|Gem|\n|4-5|Salt|||", [("Rope", 1, 3), ("Gem",), ("Salt", 1, 2)]),
        ("01-90\tRope\n91-00\tCrown", [("Rope", 1, 90), ("Crown", 1, 10)]),
        ("d10,Item\n5-Jan,Rope\n2024-06-10,Salt", [("Rope", 1, 5), ("Salt", 1, 5)]),
        ("Name,Cost,Damage,Weight\nClub,1 sp,1d4,2", [("Club", 1, 1, "Cost: 1 sp\nDamage: 1d4\nWeight: 2")]),
        ("Armor,Cost,AC\nLight,,\nHide,10,12\nTotal,10,", [("Hide", 1, 1, "Cost: 10\nAC: 12")]),
        ("Item,Weight\nRope,10 lb.", [("Rope", 1, 1, "Weight: 10 lb.")]),
        ("Предмет\nФакел\nСоль", [("Факел",), ("Соль",)]),
    ],
)
def test_items(text, items):
    found = read(text)
    assert (found.items, found.creatures) == (tuple(FoundItem(*item) for item in items), ())


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Wolf, Bear, Boar\n", ["Wolf", "Bear", "Boar"]),
        ("Волк, медведь, старый кабан.", ["Волк", "медведь", "старый кабан"]),
        ("Wolf;Bear", ["Wolf", "Bear"]),
        ("Rat, giant", ["Rat"]),
        ("Wolf\tbeast\tforest", ["Wolf"]),
        ("Wolf,11,13", ["Wolf"]),
        ("Name,HP,AC", []),
    ],
)
def test_one_line_may_list_several_names(text, names):
    assert [sheet.name for sheet in reading(text).sheets()] == names


@pytest.mark.parametrize(
    ("header", "cell", "name", "parts", "reported"),
    [
        ("Damage", "1d6 slashing + 1d4 fire", "", ["1d6 slashing", "1d4 fire"], False),
        ("Damage", "1d6 slashing or 1d4 fire", "", ["1d6"], True),
        ("Damage", "1d8 x3", "", ["1d8"], True),
        ("Damage", "3к6х10", "", ["3d6*10"], False),
        ("Attack", "Bite +4, 1d6+2 piercing", "Bite", ["1d6+2 piercing"], False),
        ("Attack", "Укус +4 (1к6+2 колющего урона)", "Укус", ["1d6+2 колющий"], False),
        ("Attack", "Bite +4 (1d8 plus poison)", "Bite", ["1d8"], True),
        ("Attack", "Bite 1d8, Calls 2d4 wolves, Sleep 1d4 rounds", "Bite", ["1d8"], True),
    ],
)
def test_the_damage_in_a_cell(header, cell, name, parts, reported):
    found = read(f"Name;HP;{header}\nWolf;5;{cell}")
    [attack] = found.creatures[0].abilities
    assert (attack.name, [f"{one.dice} {one.type}".strip() for one in attack.parts]) == (name, parts)
    assert any(one.value == cell for one in found.problems) is reported


@pytest.mark.parametrize("header", ["Предмет,Уровень,Вес", "Item, Cost, Rarity"])
def test_a_header_alone_is_no_list_of_names(header):
    with pytest.raises(Refusal, match="NOT_UNDERSTOOD"):
        reading(header)


def test_what_is_guessed_about_items_is_reported():
    found = read("Item,Level,Frequency\nRope,,2\nSalt,1,5000\n,1,1")
    assert [(one.kind, one.row) for one in found.problems] == [
        (Kind.DEFAULT_LEVEL, 2),
        (Kind.OUT_OF_RANGE, 3),
        (Kind.NO_NAME, 4),
    ]
    guesses = [(one.kind, one.field) for one in read("Item,Weight\nRope,10").problems]
    assert guesses == [(Kind.GUESSED_COLUMN, "weight"), (Kind.MISSING_COLUMN, "level")]


def test_another_header_row_is_read_afresh():
    grid = read_delimited("", "Name,HP,AC\nImp,4,12\nItem,Level,Frequency\nRope,1,2")
    assert layout_by_header(grid, 0) == Layout(0, ("name", "health", "defence"))
    assert layout_by_header(grid, 2) == Layout(2, ("name", "level", "weight"), items=True)


def test_a_table_in_another_language_can_still_be_mapped_by_hand():
    grid = read_delimited("", "Kreatur;TP;RK\nWolf;11;13")
    assert (table_layout(grid), is_tabular(grid)) == (None, True)
    assert not is_tabular(read_delimited("", "We came, we saw\nIt rained, we left"))


CELLS = st.text(max_size=5) | st.sampled_from(
    ["Item", "Name", "HP", "d100", "Cost", "Weight", "01-50", "00", "9-1", "0-9999", "²", "٣-٤", "44563", "0.0", "[[a"]
)


@given(st.lists(st.lists(CELLS, max_size=4).map(tuple), max_size=5), st.lists(st.sampled_from(ITEM_FIELDS), max_size=4))
def test_any_grid_gives_sound_items_or_a_refusal(rows, mapping):
    grid = Grid("", tuple(rows))
    for layout in filter(None, (table_layout(grid), Layout(-1, ("name", *mapping), items=True))):
        with suppress(Refusal):
            assert all(one.name and 1 <= one.weight <= 1000 for one in read_table(grid, layout).items)
