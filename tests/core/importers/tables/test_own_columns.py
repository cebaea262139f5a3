import pytest

from druzhina_core.model.resources import Resource
from druzhina_core.model.sheet import Ability, Item, Skill
from other_tools import reading


def test_a_party_in_this_games_words():
    read = reading(
        "Герой;УР;ОЗ;Защита;Выучка;Оружие;Хозяин;Несёт\n"
        "Гридь;2;20;15;да;**Копьё**\xa0+4, урон 1к8+2;;щит, 9 монет\nЧадь;1;7;11;нет;Праща +1 (1к4);Гридь;"
    )
    hero, minion = read.sheets()
    assert (hero.kind, hero.trained, hero.inventory) == ("hero", True, (Item("щит"), Item("монет", 9)))
    assert (hero.abilities, minion.abilities) == (
        (Ability("Копьё", 4, "1d8+2"),),
        (Ability("Праща", 1, "1d4", ranged=True),),
    )
    assert (minion.kind, read.master_of(0), read.master_of(1), read.problems) == ("other", "", "Гридь", [])


def test_a_column_may_be_one_resource_or_skill():
    (sheet,) = reading(
        "Имя\tОЗ\tМана\tВоля\tИммунитет\tСпособности\nВедьма\t20\t6\t+3\tяд, страх\tНастой: лечит 2к4"
    ).sheets()
    assert (sheet.resources, sheet.skills) == ((Resource("Мана", 6),), (Skill("Воля", 3),))
    assert (sheet.ignores, sheet.immune, sheet.abilities[0].healing) == (("яд",), ("страх",), "2d4")


def test_headers_may_be_declined():
    (sheet,) = reading("Имя;Хитов;Защиты;Урона;Опыта\nДед;31;12;1к8;90").sheets()
    assert (sheet.max_health, sheet.defence, sheet.abilities[0].damage, sheet.xp_value) == (31, 12, "1d8", 90)


@pytest.mark.parametrize(
    ("headers", "first", "second", "expected"),
    [
        ("DEX", "15", "7", [2, -2]),
        ("Ловкость", "15 (+2)", "4 (-3)", [2, -3]),
        ("Dex", "+2", "-1", [2, -1]),
        ("DEX;Init", "15;+5", "7;", [5, -2]),
        ("Ловкость", "+2", "-1", [0, 0]),  # This game's skill.
    ],
)
def test_dexterity_gives_the_initiative(headers, first, second, expected):
    assert [one.initiative for one in reading(f"Name;HP;{headers}\nCat;4;{first}\nOx;30;{second}").sheets()] == expected


def test_a_level_of_minus_1_is_the_lowest_and_a_fraction_of_a_die_is_not_rolled():
    (sheet,) = reading("Name,Level,Hit Dice,AC\nMite,−1,1/2 d8 (3 hp),12").sheets()
    assert (sheet.level, sheet.max_health, sheet.health_dice) == (0, 3, "")
