import pytest

from druzhina_core.model.sheet import Ability
from other_tools import kinds, reading

SICKLE = "Серп. Рукопашная атака оружием: +3 к попаданию. Попадание: 4 (1к4 + 2) рубящего урона."


def only(text):
    (sheet,) = reading(text).sheets()
    return sheet


def blows(sheet):
    return [(one.name, one.bonus, one.damage) for one in sheet.abilities]


@pytest.mark.parametrize(
    ("line", "health", "dice"),
    [
        ("Hit Dice: 1/2 d8 (3 hp)", 3, ""),
        ("Hit Dice: 1/4d8+1", 2, ""),
        ("HD ½ (3 hp)", 3, ""),
        ("HD 1/2", 2, ""),
        ("hp 3 (1/2d8)\nMelee bite +1 (1d2)", 3, ""),
        ("hp 61 (7 HD; 5d10+2d8+21)\nMelee bite +1 (1d2)", 61, "5d10+2d8+21"),
    ],
)
def test_fractional_and_mixed_hit_dice(line, health, dice):
    sheet = only(f"Shrew\nAC 14\n{line}")
    assert (sheet.max_health, sheet.health_dice) == (health, dice)


def test_bare_hit_dice_give_the_level_and_the_bonus():
    read = reading(
        "# Marsh\nNewt: AC 8 [11] , HD 1 , Att 1 x dart (1d4), XP 10\nTroll: AC 4 [15], HD 6+3, Att 1 x maul (2d6), XP 650"
    )
    assert [(one.level, one.max_health, blows(one)) for one in read.sheets()] == [
        (1, 4, [("dart", 0, "1d4")]),
        (6, 30, [("maul", 6, "2d6")]),
    ]
    assert ([one.name for one in read.sheets()], kinds(read)) == (["Newt", "Troll"], ["LEFT_OUT"])


def test_a_block_of_pathfinder_2():
    sheet = only(
        "Bramble Pup Creature –1\nN Small Plant\nPerception +5; scent\nSkills Stealth +6\n"
        "Str +1, Dex +2, Con +1, Int -3, Wis +1, Cha -1\nAC 15; Fort +5, Ref +6, Will +3\nHP 8\n"
        "Melee [one-action] jaws +7 [+2/-3] (finesse), Damage 1d4+1 piercing\nRanged ◆ seed +6 (range 20 feet), Damage 1d4"
    )
    assert (sheet.name, sheet.level, sheet.initiative) == ("Bramble Pup", 0, 5)
    assert sheet.abilities == (
        Ability("jaws", 7, "1d4+1", damage_type="piercing"),
        Ability("seed", 6, "1d4", ranged=True),
    )
    assert "finesse" in sheet.notes


def test_one_line_may_open_with_the_initiative():
    sheet = only("Ash imp: Init -2; Atk bite +1 melee (1d3); AC 12; HD 2d6; MV 20'; Act 1d20")
    assert (sheet.name, sheet.initiative, sheet.health_dice, blows(sheet)) == (
        "Ash imp",
        -2,
        "2d6",
        [("bite", 1, "1d3")],
    )


def test_one_line_may_end_with_the_level():
    sheet = only("FEN SEER\nAC 11, HP 14, ATK 1 staff +2 (1d4 + curse), MV near, LV 3")
    assert (sheet.level, blows(sheet), "curse" in sheet.abilities[0].text) == (3, [("staff", 2, "1d4")], True)


def test_a_swarm_needs_no_roll_to_hit():
    assert only("Ants\nAC 13\nhp 9 (2d8)\nMelee swarm (1d6)").abilities == (Ability("swarm", resolve="automatic"),)


def test_a_swarms_size_is_no_name():
    assert only("Стая ос\nСредний рой Крошечных зверей, без мировоззрения\nКД 12\nХиты 9").name == "Стая ос"


@pytest.mark.parametrize("rating", ["КО 2 (300 ОО)", "Опасность 2 (ОО 300; БМ +2)"])
def test_russian_editions_name_xp_and_traits_in_their_own_way(rating):
    sheet = only(f"Жнец\nКЗ 13\nХитов: 22\n{rating}\nСвойства\n{SICKLE}")
    assert (sheet.max_health, sheet.xp_value, blows(sheet)) == (22, 300, [("Серп", 3, "1d4+2")])


def test_an_attack_in_this_games_words_is_read_in_their_blocks():
    read = reading("Жнец\nСредняя фея, нейтральная\nКД 13\nХиты 22\nОпасность 1\nКоса +4, урон 1к8+2")
    assert (blows(read.sheets()[0]), "KEPT_AS_NOTES" in kinds(read)) == ([("Коса", 4, "1d8+2")], False)
