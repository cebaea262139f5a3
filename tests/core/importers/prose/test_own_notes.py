import random

import pytest
from msgspec.structs import replace

from druzhina_core.importers.found import ProblemKind as Kind
from druzhina_core.importers.prose.field_words import NAMES
from druzhina_core.importers.prose.text_blocks import looks_like_blocks, read_blocks
from druzhina_core.model.condition import Condition, Damage
from druzhina_core.model.resources import STAMINA, Cost, Resource, own_limit
from druzhina_core.model.sheet import Ability, Item, PoolBonus, Sheet, Skill, Summon
from druzhina_core.model.sheet_fields import NUMBER_FIELDS
from druzhina_core.rules.base.tidying import tidy_sheet
from other_tools import BITE, reading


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


def creature(name, health, defence, *abilities, **more):
    return Sheet(name, health, defence=defence, abilities=abilities, **more)


def heals(name, dice, **more):
    return Ability(name, damage="", resolve="automatic", healing=dice, **more)


def routine(name, *parts):
    return Ability(name, damage="", routine=parts)


def items(**counts):
    return tuple(Item(name.replace("_", " "), count) for name, count in counts.items())


def doubts(text):
    """But for what the note is silent on."""
    silent = (Kind.MISSING_COLUMN, Kind.DEFAULT_LEVEL, Kind.NO_ABILITIES)
    found = (one for one in read_blocks(text).problems if one.kind not in silent and one.field != "xp_value")
    return [(one.kind, one.omitted or one.value) for one in found]


FERRYMAN = creature(
    *("Перевозчик", 26, 14, Ability("Весло", 5, "1d8+2")),
    **{"level": 3, "xp_value": 1200, "initiative": -1, "max_stamina": 4, "parry": 2, "trained": True},
    **{"skill": 6, "armour": 5, "inventory": items(фонарь=1, монет=8)},
)


@pytest.mark.parametrize(
    "text",
    [
        "Перевозчик\nУР 3, ОПТ 1200\nЗдоровье 26, Защита 14, ОВ 4\nИнициатива −1, парирование +2, обучен\n"
        "Навык 6К, броня 5\nВесло +5, урон 1к8+2\nНесёт: фонарь, 8 монет",
        "Перевозчик ур3 хп26 защ14 ов4 иниц -1 опт 1200 парир +2 навык 6к броня 5 Весло +5 1д8+2, лут: фонарь, 8 монет",
        "Перевозчик — 3 ур., 26 ОЗ, 14 защиты, 4 ОВ, 1 200 опыта, иниц. -1, пар. +2, пул 6, броня 5, Весло +5 (1к8 + 2), "
        "несёт фонарь и 8 монет",
        "Здоровье: 26\nИмя: Перевозчик\nОпыта: 1.200\nУровень: 3\nЗащита:\n14\nВыносливость = 4\nИнициатива — -1\n"
        "Выучка: да\nПарирование: +2\nОружие: Весло\nБонус атаки: +5\nУрон: 1к8+2\nНавык: 6\nБроня: 5\nВещи:\n- фонарь\n- монет ×8",
        "2) Перевозчик (3-го уровня, с выучкой)\nОЗ 26/26, защита 14, ОВ 4. Даёт ОПТ 1200. Инициатива -1, парирование +2.\n"
        "В массовом бою: навык 6К, броня 5.\nВесло: +5 к попаданию, 1к8+2 урона.\nПри себе: фонарь, монет — 8 шт.",
        "# Враги\n\n## Перевозчик\n*УР 3*\n\n| ОЗ | Защита | ОВ | ОПТ |\n|---|---|---|---|\n| 26 | 14 | 4 | 1200 |\n\n"
        "- **Иниц:** -1 | **Парир:** +2 | **Навык:** 6К | **Броня:** 5\n- **Весло** +5, 1к8+2\n- **Добыча:** фонарь; 8 монет",
        "🚣 Перевозчик [УР 3] [ОПТ 1200]\n❤️ НР 26 / ЗАЩИТА - 14 / ОВ=4 / ИНИЦ -1\nПАРИРОВАНИЕ 2 · НАВЫК 6 · БРОНЯ 5\n"
        "АТАКА - Весло +5, 1К8+2\nИНВЕНТАРЬ: фонарь, 8 монет",
    ],
)
def test_every_wording_of_a_creature_gives_the_same_sheet(text):
    assert (reading(text).sheets(), doubts(text)) == ([FERRYMAN], [])


SKELETON = creature("Скелет", 13, 13, Ability("меч", 4, "1d6+2"), kind="zombie")
MANA = (Resource("Мана", 4),)
NOTES = {
    "Sir Aldric, hero, 3rd level\nHealth 28; Defence 17; Stamina 5; Parry +3\nMass battle: skill 7D+1D (banner), armour 8\n"
    "Longsword: +6 to hit, 1d8+3 damage\nShield bash +4, 1d4, costs 1 SP\nInventory: rope, torch x5, 12 sp": [
        creature(
            *(
                "Sir Aldric",
                28,
                17,
                Ability("Longsword", 6, "1d8+3"),
                Ability("Shield bash", 4, "1d4", costs=(Cost(STAMINA),)),
            ),
            **{"kind": "hero", "level": 3, "max_stamina": 5, "parry": 3, "trained": True, "skill": 7, "armour": 8},
            **{"bonuses": (PoolBonus("banner", 1),), "inventory": items(rope=1, torch=5, sp=12)},
        )
    ],
    "Skeleton archer | lvl 2 | 9 hp | AC 13 | shortbow +4 (1d6+2), ranged | immune to poison and fear": [
        creature(
            "Skeleton archer",
            9,
            13,
            Ability("shortbow", 4, "1d6+2", ranged=True),
            level=2,
            ignores=("poison",),
            immune=("frightened",),
        )
    ],
    "### Captain\nHP 52, Def 15, untrained\n- Sabre +5 (1d6+3 slashing)\n- Second wind: heals 1d10+4, once per fight\n"
    "- Flurry: sabre x2\n\nCarries:\n- signet ring\n- 40 gold": [
        creature(
            *("Captain", 52, 15, Ability("Sabre", 5, "1d6+3", damage_type="slashing")),
            *(heals("Second wind", "1d10+4", limit=own_limit(1)), routine("Flurry", "Sabre", "Sabre")),
            inventory=items(signet_ring=1, gold=40),
        )
    ],
    "Name: Marsh hag\nHP: 40\nDefense: 14\nAttack: +6\nDamage: 2d6+2\nLoot: nothing\nParry: —\nNotes: Hates bells.": [
        creature("Marsh hag", 40, 14, Ability("", 6, "2d6+2"), notes="Hates bells.")
    ],
    "Bandit. HP 11. AC 12. Sabre +3 (1d6+1) or light crossbow +3 (1d8+1). 25 XP.": [
        creature(
            "Bandit",
            11,
            12,
            Ability("Sabre", 3, "1d6+1"),
            Ability("light crossbow", 3, "1d8+1", ranged=True),
            xp_value=25,
        )
    ],
    "Wight: 45hp 14ac +4 1d8+2": [creature("Wight", 45, 14, Ability("", 4, "1d8+2"))],
    "Ogre HP59 AC11 greatclub +6/2d8+4": [creature("Ogre", 59, 11, Ability("greatclub", 6, "2d8+4"))],
    "Ghost (undead, level 4)\n45 HP / 11 DEF / +1 INIT\nTouch +5 vs defence, 4d6 necrotic\nResists cold\nWeak to silver": [
        creature(
            *("Ghost", 45, 11, Ability("Touch", 5, "4d6", damage_type="necrotic")),
            **{"level": 4, "initiative": 1, "tags": ("undead",), "resists": ("cold",), "suffers": ("silver",)},
        )
    ],
    "Goblin boss (CR 1): AC 17, HP 21, two scimitar attacks +4 (1d6+2)": [
        creature(
            "Goblin boss",
            21,
            17,
            Ability("scimitar", 4, "1d6+2"),
            routine("Multiattack", "scimitar", "scimitar"),
            xp_value=200,
        )
    ],
    "Guard\nhp: 11, ac: 16\npotion of healing (2d4+2)": [
        creature("Guard", 11, 16, heals("potion of healing", "2d4+2"))
    ],
    "Zombie\nHP 22\nAC 8\nSlam +3, 1d6+1": [creature("Zombie", 22, 8, Ability("Slam", 3, "1d6+1"))],
    "Упырь\nздоровье 2к8+4 / защита 12\nукус +4, 1к8 + 1к4 яд\nуязвим к огню, невосприимчив к яду и страху": [
        creature(
            *("Упырь", 13, 12, Ability("укус", 4, "1d8", more_damage=(Damage("1d4", "яд"),))),
            **{"health_dice": "2d8+4", "suffers": ("огонь",), "ignores": ("яд",), "immune": ("страх",)},
        )
    ],
    "**Шаман** (2 ур.)\nХП: 14 | Защ: 12\n• Искра: +4, 2д4 огнём, дальняя, 1 мана\n• Заговор — лечит 1д8+2, 2 маны\nМана: 4": [
        creature(
            *("Шаман", 14, 12, Ability("Искра", 4, "2d4", ranged=True, damage_type="огонь", costs=(Cost("Мана"),))),
            heals("Заговор", "1d8+2", costs=(Cost("Мана", 2),)),
            **{"level": 2, "resources": MANA},
        )
    ],
    "Змей\nЗдоровье 110, защита 18\nСтойкость +6, Воля +4\nДыхание: 8к6, по области, Ловкость 15 половина, перезарядка 5-6\n"
    "Хвост +8 2к8, между ходами\nЖало +5 1к6, Стойкость 12 или отравление на 3 раунда": [
        creature(
            *("Змей", 110, 18),
            Ability(
                "Дыхание",
                0,
                "8d6",
                resolve="check",
                aim="several",
                skill="Ловкость",
                difficulty=15,
                limit=own_limit(recharge=5),
            ),
            Ability("Хвост", 8, "2d8", when="between", free=True),
            Ability(
                "Жало", 5, skill="Стойкость", difficulty=12, condition=Condition("отравление", lasts="rounds", rounds=3)
            ),
            skills=(Skill("Стойкость", 6), Skill("Воля", 4)),
        )
    ],
    "Колдун, хп 33, защ 12, Мана 4\nЗов: призывает Скелет ×2 на 3 раунда, 3 маны\n\nСкелет, зомби, хп 13, защ 13, меч +4 1к6+2": [
        creature(
            *("Колдун", 33, 12),
            Ability("Зов", damage="", resolve="automatic", costs=(Cost("Мана", 3),), summon=Summon(SKELETON, "2", 3)),
            resources=MANA,
        ),
        SKELETON,
    ],
    "Медведь (ур 3, 34 хп, защита 11)\nЛапа ×2 +5 2к6+4": [
        creature("Медведь", 34, 11, Ability("Лапа", 5, "2d6+4"), routine("Мультиатака", "Лапа", "Лапа"), level=3)
    ],
    "Рыцарь, хп 52, защ 18 (латы), меч +1 +6 1к8+4, топор 1к12+3 +5": [
        creature("Рыцарь", 52, 18, Ability("меч +1", 6, "1d8+4"), Ability("топор", 5, "1d12+3"), notes="защ 18 (латы)")
    ],
    "Боярин\nЗдоровье 30, защита 14\nГерой: да\nЗомби: нет": [creature("Боярин", 30, 14, kind="hero", trained=True)],
    "Страж\nЗдоровье 18, защита 14\nМеч +4, урон 1к8\nЛучник на стене\nЗдоровье 10, защита 12": [
        creature("Страж", 18, 14, Ability("Меч", 4, "1d8")),
        creature("Лучник на стене", 10, 12),
    ],
    "Волк\nУкус +4 1к6\nЗдоровье 11, защита 13\n\nЛис\nУкус +2 1к4\nЗдоровье 5, защита 14": [
        creature("Волк", 11, 13, Ability("Укус", 4)),
        creature("Лис", 5, 14, Ability("Укус", 2, "1d4")),
    ],
    "Орк 15 хп, защита 13, топор +5 1к12 и волк 11 хп, защита 12; крыса ур 1/8, хп 2, защ 10, укус +0 1": [
        creature("Орк", 15, 13, Ability("топор", 5, "1d12")),
        creature("волк", 11, 12),
        creature("крыса", 2, 10, Ability("укус", 0, "1"), level=0.125),
    ],
    "1. Стражник - 16 хп, 15 кд\n2. Капитан - 45 хп, 17 кд": [
        creature("Стражник", 16, 15),
        creature("Капитан", 45, 17),
    ],
    "Волк\nОЗ 11, защита 13\nЛис\nУР 2\nОЗ 5, защита 14\nИмя: Рысь\nОЗ 9\nЗащита 12": [
        creature("Волк", 11, 13),
        creature("Лис", 5, 14, level=2),
        creature("Рысь", 9, 12),
    ],
    "Knight (hero)\nHealth 52, defence 18\nAttack 1: sword +5, 2d6\n+2 crossbow 1d10. Worth 700 XP.": [
        creature(
            "Knight",
            52,
            18,
            Ability("sword", 5, "2d6"),
            Ability("crossbow", 2, "1d10", ranged=True),
            kind="hero",
            trained=True,
            xp_value=700,
        )
    ],
    "Мара (нежить)\nзд 32, защ 13. ОВ нет. Опыта даёт 50.\nатака+4 урон1к6+2": [
        creature("Мара", 32, 13, Ability("", 4, "1d6+2"), tags=("нежить",), xp_value=50)
    ],
    "Голем, хп 50, защ 17, 2 атаки +6 2к8": [
        creature("Голем", 50, 17, Ability("атаки", 6, "2d8"), routine("Мультиатака", "атаки", "атаки"))
    ],
    "Лучник\tхп 10\tзащ 12\nМечник\tхп 14\tзащ 15": [creature("Лучник", 10, 12), creature("Мечник", 14, 15)],
    "Овражный дед\nХитов: 31\nЗащиты 12\nУровня 2": [creature("Овражный дед", 31, 12, level=2)],
}


@pytest.mark.parametrize("text", NOTES)
def test_a_note_is_read_whole(text):
    assert (reading(text).sheets(), doubts(text)) == (NOTES[text], [])


@pytest.mark.parametrize(
    "remark",
    [
        "Регенерация 5 хп в раунд, если не жгли",
        "Туман: при 0 хп улетает в гроб",
        "Фаза 2: защита 18, урон +2",
        "Щит крови: защита +2 до конца раунда",
        "Возраст: 52",
        "Сила: 14",
        "Хозяин мельницы, всех знает.",
        "Несёт службу у ворот",
        "Gear is hidden under the bar",
        "treasure 2d6 gp",
        "Ярость: +2 к урону",
        "Если его ранить, взрывается на 2к6",
        "ОВ 9",
    ],
)
def test_what_is_not_understood_changes_no_figure_and_is_reported(remark):
    note = "Вампир\nОЗ 90, защита 16, ОВ 3\nУкус +9 1к6+4"
    (plain,) = read_blocks(note).creatures
    assert read_blocks(f"{note}\n{remark}").creatures == (replace(plain, notes=remark),)
    assert doubts(f"{note}\n{remark}") == [(Kind.KEPT_AS_NOTES, remark)]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Ведун, здоровье 20-25, защита 12", (Kind.PARTLY_READ, "20-25")),
        ("Ведун, здоровье 20, защита 12/14", (Kind.PARTLY_READ, "12/14")),
        ("Ведун, хп 20, защ 12, молния 3к6", (Kind.NO_BONUS, "молния 3к6")),
        ("Ведун, хп 20, защ 12\nПосох +2 1к6, +2к6 по нежити", (Kind.ABILITY_PARTLY_READ, "+2к6 по нежити")),
        ("Всем привет!\n\nВедун, хп 20, защ 12", (Kind.LEFT_OUT, "Всем привет!")),
        ("Ведун\nстарый знахарь, хп 20, защ 12", (Kind.KEPT_AS_NOTES, "старый знахарь")),
    ],
)
def test_a_guess_is_reported(text, doubt):
    assert [(one.name, one.max_health, one.defence) for one in read_blocks(text).creatures] == [("Ведун", 20, 12)]
    assert doubts(text) == [doubt]


def test_numbers_that_fit_the_labels_on_either_side_are_reported():
    text = "волк 12 хп 13 защ 2 укуса +4 1к6"
    assert (Kind.AMBIGUOUS, text) in doubts(text)


@pytest.mark.parametrize("field", NUMBER_FIELDS)
def test_each_name_in_the_table_of_fields_is_a_label(field):
    other = "защита 12" if field == "max_health" else "здоровье 12"
    for label in NAMES[field].split(", "):
        assert getattr(read_blocks(f"Тать\n{other}\n{label}: 7").creatures[0], field) == 7, label


def test_this_games_lines_may_be_added_to_another_games_block():
    block = f"Ghoul\nMedium undead, chaotic evil\nAC 12\nHP 22\n{{}}CR 1\nActions\nBite. {BITE}\n{{}}"
    (plain,) = read_blocks(block.format("", "")).creatures
    ghoul, rat = read_blocks(block.format("Stamina 3, parry +2\n", "Carries: bone ×3\n\nкрыса ур0 хп3 защ11")).creatures
    assert ghoul == replace(plain, max_stamina=3, parry=2, trained=True, inventory=items(bone=3))
    assert rat == creature("крыса", 3, 11, level=0)


def test_a_story_is_no_creature():
    assert not looks_like_blocks("Сегодня дошли до моста. У тролля осталось 12 хп, защита 14, он сбежал.")


def test_each_creatures_source_gives_that_creature():
    found = read_blocks("\n\n".join(text for text in NOTES if "призывает" not in text))
    assert found.creatures == tuple(one for text, own in NOTES.items() if "призывает" not in text for one in own)
    assert [read_blocks(source).creatures for source in found.sources] == [(one,) for one in found.creatures]


def test_mangled_notes_give_sound_sheets():
    chance = random.Random(27)
    notes = [text.replace("\n", " \n ").split(" ") for text in NOTES]
    noise = [
        "\n",
        "\n\n",
        "(",
        ")",
        ":",
        "**",
        "#",
        "0d0",
        "9999d9999",
        "9" * 30,
        "0",
        "-",
        "+",
        "²",
        "٣",
        "İ",
        "|",
        "•",
        "",
    ]
    words = [word for note in notes for word in note]
    read = 0
    for _ in range(600):
        note = list(chance.choice(notes))
        for _ in range(chance.randint(1, 6)):
            at = chance.randrange(len(note) or 1)
            note[at : at + chance.randint(0, 2)] = [chance.choice(chance.choice((noise, words)))]
        found = read_blocks(" ".join(note))
        assert [tidy_sheet(one) for one in found.creatures] == list(found.creatures)
        read += len(found.creatures)
    assert read > 400


def test_a_bosss_deeds_and_raising_are_read_in_a_gms_words():
    found = read_blocks(
        "Князь\nЗдоровье 45, защита 13\nДеяния: 2 в раунд\nЩит +5 1к6+1, между ходами, 1 деяние\n"
        "Зов: поднимает мертвеца со здоровьем 8"
    )
    (boss,) = found.creatures
    deed, call = boss.abilities
    assert (boss.resources, boss.notes) == ((Resource("Деяния", 2, "turn"),), "")
    assert (deed.when, deed.costs, call.raises) == ("between", (Cost("Деяния"),), "8")
