import pytest

from druzhina_core.importers.prose.text_blocks import read_blocks
from druzhina_core.model.sheet import Ability, Sheet
from other_tools import reading


@pytest.mark.parametrize(
    ("text", "count", "name", "weapon"),
    [
        ("3 разбойника, здоровье 11, защита 12, дубина +3 1к6+1", 3, "разбойника", "дубина"),
        ("3 bandits, health 11, defence 12, club +3 1d6+1", 3, "bandits", "club"),
        ("4x wolf hp 11 ac 12 bite +3 1d6+1", 4, "wolf", "bite"),
        ("гоблин ×5: хп 11, кд 12, нож +3 (1к6+1)", 5, "гоблин", "нож"),
        ("2 стража по 11 хп, защита 12, копьё +3, урон 1к6+1", 2, "стража", "копьё"),
        ("2 orcs with 11 HP, AC 12, axe +3 to hit, 1d6 + 1 damage", 2, "orcs", "axe"),
        ("волк 11 хп 12 защ укус +3 1д6+1", 1, "волк", "укус"),
        ("Страж 2 хп 11 защ 12 алебарда +3 1к6+1", 1, "Страж 2", "алебарда"),
    ],
)
def test_one_line_gives_a_count_and_one_sheet(text, count, name, weapon):
    found = read_blocks(text)
    assert found.creatures == (Sheet(name, 11, defence=12, abilities=(Ability(weapon, 3, "1d6+1"),)),)
    assert found.counts == (count,)
    assert reading(text).count_of(0) == count


def test_a_master_is_given_by_name():
    read = reading("Псарь, хп 10, защ 11\nБорзая, хп 6, защ 13, хозяин: Псарь")
    assert [read.master_of(index) for index in range(2)] == ["", "Псарь"]
