import pytest

from other_tools import fenced, folder, kinds, reading


def blows(key, **bonuses):
    lines = (
        f"  - name: {name}\n    desc: '+{bonus} to hit. Hit: 1d6 cold damage.'\n" for name, bonus in bonuses.items()
    )
    return f"{key}:\n{''.join(lines)}"


GUARD = fenced(
    "statblock", "name: Guard\nac: 14\nhp: 9\nhit_dice: 2d8\ncr: 1\nxp: 7\n" + blows("actions", Pike=1, Fist=2)
)
COOK = fenced("statblock", "name: Cook\nac: 9\nhp: 5\ncr: 0\nmodifier: 3\n" + blows("actions", Fist=3, Pan=4))


def last(*fences):
    read = reading(GUARD + COOK + "".join(fenced("statblock", one) for one in fences))
    assert not read.problems
    return read.sheets()[-1]


def attacks(sheet):
    return {one.name: one.bonus for one in sheet.abilities}


@pytest.mark.parametrize(
    ("own", "expected"),
    [
        ("extends: Guard\n" + blows("actions", Whip=5, Pike=6), {"Pike": 6, "Fist": 2, "Whip": 5}),
        ("monster: Guard\n" + blows("actions", Whip=5), {"Whip": 5}),
        ("extends: Guard\n" + blows("actions~", Fist=7, Whip=5), {"Pike": 1, "Fist": 7}),
        ("extends: Guard\n" + blows("actions+", Pike=8), {"Pike": 1, "Fist": 2, "Pike 2": 8}),
        ("extends: Guard\n" + blows("actions+", Pike=8) + "actions-: [{name: pike.}]", {"Fist": 2, "Pike": 8}),
        ("ac: 10\nhp: 4\ncr: 0\n" + blows("actions+", Rake=2), {"Rake": 2}),
        ("extends: [Guard, Cook]", {"Pike": 1, "Fist": 2, "Pan": 4}),
        ("extends:\n  - '[[Cook]]'\n  - Guard", {"Fist": 3, "Pan": 4, "Pike": 1}),
    ],
)
def test_the_actions_of_a_creature_that_is_based_on_others(own, expected):
    assert list(attacks(last(f"name: Captain\n{own}")).items()) == list(expected.items())


def test_the_earlier_original_wins_and_keeps_its_figures_together():
    sheet = last("name: Sutler\nextends: [Cook, Guard]")
    assert (sheet.defence, sheet.max_health, sheet.health_dice, sheet.xp_value) == (9, 5, "", 10)
    sheet = last("name: Sutler\nextends: [Guard, Cook]\ncr: 2")
    assert (sheet.defence, sheet.health_dice, sheet.initiative, sheet.xp_value) == (14, "2d8", 3, 450)


def test_an_original_may_come_later_and_have_one_of_its_own():
    sheet = last("name: Major\nextends: Captain", "name: Captain\nextends: Guard\n" + blows("actions+", Whip=5))
    assert (sheet.name, attacks(sheet)) == ("Major", {"Pike": 1, "Fist": 2, "Whip": 5})


def test_a_missing_original_and_a_circle_are_reported():
    fences = ("name: Stray\nextends: [Guard, Nobody]", "name: Hen\nextends: Egg", "name: Egg\nextends: Hen")
    read = reading(GUARD + "".join(fenced("statblock", one) for one in fences))
    assert (len(read.sheets()), set(kinds(read))) == (1, {"NO_ORIGINAL"})
    assert sorted(one.value for one in read.problems) == ["Egg", "Hen", "Nobody"]


def test_front_matter_may_extend_a_creature(tmp_path):
    files = {"Captain.md": "---\nstatblock: true\nextends: Guard\nac: 18\n---\nStern.", "guard.md": GUARD}
    sheet = reading(folder(tmp_path, files)).sheets()[-1]
    assert (sheet.name, sheet.defence, sheet.max_health) == ("Captain", 18, 9)


RUSSIAN = """\
название: Выпь
класс доспеха: 12
кости_хитов: 3к8
опасность: 1/2
характеристики: {сил: 8, лов: 16}
иммунитет к урону: холод
повадки: воет
бонусные_действия:
  - название: Клюв
    описание: "+5 к попаданию. Попадание: 1к4+3 колющего урона."
действия:
  - {имя: Крыло, бонус: 2, урон: 1к6}
"""


@pytest.mark.parametrize("note", [fenced("statblock", RUSSIAN), f"---\n{RUSSIAN}хиты: 13\n---\nЖивёт в камышах."])
def test_a_key_is_a_label_like_any_other(note, tmp_path):
    read = reading(folder(tmp_path, {"птицы.md": note}))
    [sheet] = read.sheets()
    assert (sheet.name, sheet.defence, sheet.max_health, sheet.initiative) == ("Выпь", 12, 13, 3)
    assert (sheet.level, sheet.xp_value, sheet.ignores, kinds(read)) == (0.5, 100, ("холод",), [])
    assert [(one.name, one.bonus, one.damage, one.free) for one in sheet.abilities] == [
        ("Крыло", 2, "1d6", False),
        ("Клюв", 5, "1d4+3", True),
    ]
    assert "Повадки: воет" in sheet.notes


OURS = """\
имя: Гридень
тип: зомби
ур: 3
опт: 90
оз: 24
защ: 14
ов: 4
парирование: +2
обучен: нет
навык: 7
броня: 6
хозяин: Воевода
инвентарь: [рог, 5 монет]
атака: секира +5 (1к10+2)
"""


@pytest.mark.parametrize("note", [fenced("statblock", OURS), f"---\n{OURS}---\nМолчит."])
def test_keys_in_this_games_words(note):
    read = reading(note)
    [sheet] = read.sheets()
    assert (sheet.kind, sheet.level, sheet.xp_value, sheet.max_health, sheet.defence) == ("zombie", 3, 90, 24, 14)
    assert (sheet.max_stamina, sheet.parry, sheet.trained, sheet.skill, sheet.armour) == (4, 2, False, 7, 6)
    assert ([one.count for one in sheet.inventory], attacks(sheet)) == ([1, 5], {"секира": 5})
    assert (read.master_of(0), kinds(read)) == ("Воевода", [])


def test_another_games_armour_stays_a_note():
    sheet = last("name: Captain\nextends: Guard\narmor: 3")
    assert (sheet.armour, "Armor: 3" in sheet.notes) == (last().armour, True)


def test_a_strike_whose_figures_have_keys_of_their_own():
    note = """\
name: Burr Imp
level: Creature 2
ac: 17
hp: 25
immunities: fire, sleep
attacks:
  - {name: __Ranged__ ⬻ hot seed, bonus: 9, desc: "(range 20 feet)", damage: 1d4+3 fire}
  - {name: "**Melee** `pf2:1` hook", bonus: 7, damage: 1d6 piercing plus Grab}
"""
    [sheet] = reading(fenced("statblock", note)).sheets()
    assert [(one.name, one.bonus, one.damage, one.ranged, one.unread) for one in sheet.abilities] == [
        ("Hot seed", 9, "1d4+3", True, False),
        ("Hook", 7, "1d6", False, True),
    ]
    assert (sheet.ignores, sheet.immune, sheet.xp_value) == (("fire",), ("asleep",), 0)
