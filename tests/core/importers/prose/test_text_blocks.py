import random
import textwrap
import tomllib
from importlib.resources import files

import pytest
from msgspec import convert
from msgspec.structs import replace

from druzhina_core.importers.found import ProblemKind as Kind
from druzhina_core.importers.prose.actions import abilities_in
from druzhina_core.importers.prose.known import with_known_conditions
from druzhina_core.importers.prose.text_blocks import looks_like_blocks, read_blocks
from druzhina_core.importers.prose.words import AGILITY, CONDITIONS, FORTITUDE, WILL
from druzhina_core.model.condition import Condition
from druzhina_core.rules.base.tidying import tidy_sheet
from druzhina_core.rules.base.vocabulary import DAMAGE_TYPES

HOUND = """Mire Hound
Large beast, unaligned
Armor Class 14 (caked mud)
Hit Points 45 (6d10 + 12)
Speed 40 ft.
STR DEX CON INT WIS CHA
16 (+3) 14 (+2) 15 (+2) 3 (−4) 8 (−1) 6 (−2)
Saving Throws Con +4
Skills Perception +3, Stealth +4
Damage Resistances cold; piercing and slashing from nonmagical attacks
Condition Immunities frightened, prone
Senses darkvision 60 ft., passive Perception 13
Challenge 5 (1,800 XP)
Wet Nose. The hound smells fear across a river. It never loses a trail.
Actions
Multiattack. The hound makes two attacks: one with its bite and one with its muddy paws.
Bite. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 10 (2d6 + 3) piercing damage, and the target \
must succeed on a DC 12 Constitution saving throw or be poisoned.
Muddy Paw. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 5 (1d4 + 3) bludgeoning damage.
Marsh Gas (Recharge 6). Each creature within 10 feet must succeed on a DC 12 Dexterity saving throw or take 7 (2d6) \
fire damage.
Reactions
Shake. The hound splashes whoever hit it."""
БОЛОТНИК = """Болотник [Bog Man]
Распечатать
Средняя нежить, нейтрально-злая
Класс Защиты 13 Инициатива +4 (14)
Хиты 22 (4к8 + 4)
Мод Спас Мод Спас
Сил 14 +2 +2 Лов 14 +2 +2 Тел 12 +1 +3
Инт 8 −1 −1 Мдр 10 +0 +0 Хар 8 −1 −1
Уязвимость к урону огонь
Иммунитеты Яд; Отравленный, Опрокинутый
Опасность 1/2 (100 опыта)
Сопротивление магии. Чары вязнут в тине.
Действия
Цепкие руки. Рукопашная атака оружием: +4 к попаданию. Попадание: 5 (1к6 + 2) дробящего урона.
Гнилой укус. Бросок рукопашной атаки: +4. Попадание: 4 (1к4 + 2) колющего урона, и цель отравлена на 2 раунда.
Описание
Живёт под корягой."""


def only(text):
    assert looks_like_blocks(text)
    (sheet,) = read_blocks(text).creatures
    return sheet


def skills(sheet):
    return {one.name: one.modifier for one in sheet.skills}


def reports(text):
    return [(one.kind, one.column) for one in read_blocks(text).problems]


def as_markdown(text):
    name, kind, *lines = text.split("\n")
    head = [f"- **{line.replace(' 1', '** 1', 1)}" if line.startswith("Armor") else line for line in lines[:11]]
    body = [f"***{line.replace('. ', '.*** ', 1)}" if ". " in line else f"### {line}" for line in lines[11:]]
    return "___\n" + "\n>\n".join(f"> {line}" for line in (f"## {name}", f"*{kind}*", "___", *head, *body))


def as_html(text):
    return "".join(
        f"<p class='a'>{line.replace(' + ', '&nbsp;+ ')}</p>"
        for line in text.replace("Hit:", "<i>Hit:</i>").split("\n")
    )


def as_pdf(text):
    return "\n".join(textwrap.fill(line, 38) for line in text.split("\n")).replace("piercing dam", "pierc-\ning dam")


def test_an_english_block():
    sheet = only(HOUND)
    assert (sheet.name, sheet.max_health, sheet.health_dice, sheet.defence) == ("Mire Hound", 45, "6d10+12", 14)
    assert (sheet.level, sheet.xp_value, sheet.initiative, sheet.tags) == (5, 1800, 2, ("beast",))
    assert skills(sheet) == {"Fortitude": 4, "Agility": 2, "Will": -1, "Perception": 3, "Stealth": 4}
    assert (sheet.resists, sheet.immune) == (("cold",), ("frightened", "knocked down"))
    assert [one.name for one in sheet.abilities] == ["Multiattack", "Bite", "Muddy Paw", "Marsh Gas", "Shake"]
    assert (sheet.abilities[0].routine, sheet.abilities[-1].free) == (("Bite", "Muddy Paw"), True)
    assert all(kept in sheet.notes for kept in ("caked mud", "40 ft.", "nonmagical", "never loses a trail", "reach 5"))
    assert reports(HOUND) == [(Kind.PARTLY_READ, "Damage Resistances"), (Kind.ABILITY_UNREAD, "Shake")]


def test_a_russian_block_in_the_wording_of_2024():
    sheet = only(БОЛОТНИК)
    assert (sheet.name, sheet.defence, sheet.initiative, sheet.level, sheet.xp_value) == ("Болотник", 13, 4, 0.5, 100)
    assert skills(sheet) == {"Стойкость": 3, "Ловкость": 2}
    assert (sheet.resists, sheet.suffers, sheet.ignores) == ((), ("огонь",), ("яд",))
    assert sheet.immune == ("отравление", "сбит с ног")
    assert [(one.name, one.damage) for one in sheet.abilities] == [("Цепкие руки", "1d6+2"), ("Гнилой укус", "1d4+2")]
    assert all(kept in sheet.notes for kept in ("Bog Man", "Чары вязнут", "под корягой"))
    assert not reports(БОЛОТНИК)


@pytest.mark.parametrize("shape", [as_markdown, as_html, as_pdf, lambda text: " ".join(text.split())])
def test_the_shape_changes_nothing(shape):
    assert only(shape(HOUND)) == only(HOUND)
    assert read_blocks(shape(HOUND) + " \n" + shape(HOUND)).creatures == (only(HOUND),) * 2


@pytest.mark.parametrize("shape", [as_html, as_pdf, lambda text: " ".join(text.split())])
def test_nor_does_it_in_russian(shape):
    text = БОЛОТНИК.replace("Распечатать\n", "")
    assert only(shape(text)) == only(text)


def test_several_blocks_keep_their_sources():
    steps = []
    found = read_blocks(f"Chapter 3.\n\n{HOUND}\n\n{БОЛОТНИК}\n", lambda done, total: steps.append(done / total))
    assert (found.creatures, found.sources) == ((only(HOUND), only(БОЛОТНИК)), (HOUND, БОЛОТНИК))
    assert (found.problems[0].kind, found.problems[0].value) == (Kind.LEFT_OUT, "Chapter 3.")
    assert (steps, steps[-1]) == (sorted(steps), 1)


def test_what_a_bare_block_lacks_is_reported_and_not_invented():
    text = "Болотник\nКласс Доспеха 13\nХиты 22 (4к8 + 4)"
    sheet = only(text)
    assert (sheet.defence, sheet.max_health, sheet.xp_value, sheet.abilities) == (13, 22, 0, ())
    assert [kind for kind, _ in reports(text)] == [Kind.MISSING_COLUMN, Kind.DEFAULT_LEVEL, Kind.NO_ABILITIES]
    assert (Kind.EMPTY, "xp_value") in [(one.kind, one.field) for one in read_blocks(f"{HOUND}\n{text}").problems]
    assert reports("AC 12\nHP 5") == [(Kind.NO_NAME, "")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Dog\nHit Dice: 2d8+4 (13 hp)\nArmor Class: 14 (+2 Dex), touch 12\nAttack: Bite +3 melee (1d6+1)",
            (14, 13, 1, [(3, "1d6+1")]),
        ),
        (
            "Dog CR 2\nXP 600\nN Small animal\nDEFENSE\nAC 14, touch 12\nhp 9 (2d8)\nOFFENSE\nMelee bite +2 (1d6)",
            (14, 9, 2, [(2, "1d6")]),
        ),
        ("Dog\nAC 7 [12], HD 2 (9hp), Att 1 × bite (1d6), THAC0 18 [+1], ML 8", (12, 9, 2, [(1, "1d6")])),
        ("Dog\nAC 7, HD 2+1, Att bite (1d6), THAC0 18", (12, 10, 2, [(1, "1d6")])),
        ("Dog: КД 15, хиты 65, атака +5, урон 1к8+3", (15, 65, 1, [(5, "1d8+3")])),
        ("Dog\nКД:\n14\nХП:\n40\nКоряга +5, 2к6+3", (14, 40, 1, [(5, "2d6+3")])),
    ],
)
def test_older_games_and_notes(text, expected):
    sheet = only(text)
    attacks = [(one.bonus, one.damage) for one in sheet.abilities]
    assert (sheet.name, (sheet.defence, sheet.max_health, sheet.level, attacks)) == ("Dog", expected)


@pytest.mark.parametrize(
    "text",
    [
        "The party reached the gate.\nIt has AC 15 and HP 20, so they went round.",
        "Сеть можно разрезать (КД 10, хиты 5).",
        "The rope can be cut (it is thin:\nAC 10; hp 5).",
        "Name,AC,HP\nRat,12,5",
        "Name\tRat\tWolf\nAC\t12\t13\nHP\t5\t11",
        "Волк\nЛис\nМедведь",
        "Door\nHP 30",
        "Мельник\nЗащита: собака\nЗдоровье: плохое",
    ],
)
def test_what_is_no_stat_block(text):
    assert not looks_like_blocks(text)
    assert not read_blocks(text).creatures


def starter(name):
    return tomllib.loads(files("druzhina_resources").joinpath(f"starter/{name}.toml").read_text(encoding="utf-8"))


def test_the_reader_uses_the_starter_librarys_words():
    words, conditions = starter("words")["words"], {one["name"] for one in starter("conditions")["conditions"]}
    shared = [one for one in (*CONDITIONS.words, *DAMAGE_TYPES.words, AGILITY, FORTITUDE, WILL) if one.english in words]
    assert [one.russian for one in shared] == [words[one.english] for one in shared]
    assert len(conditions & {one.english for one in shared}) == 11


def test_a_condition_takes_the_campaigns_effect_and_language_and_keeps_a_stated_length():
    english = convert(starter("conditions")["conditions"], list[Condition])
    russian = [Condition("отравление", -3, lasts="check", skill="Стойкость"), Condition("страх")]
    assert with_known_conditions(only(HOUND), english).abilities[1].condition == english[0]
    bite = with_known_conditions(only(БОЛОТНИК), english).abilities[1]
    assert (bite.damage_type, bite.condition) == (
        "piercing",
        replace(english[0], lasts="rounds", rounds=2, skill="", difficulty=10),
    )
    hound = with_known_conditions(only(HOUND), russian)
    assert (hound.abilities[1].condition, hound.abilities[3].skill) == (russian[0], "Ловкость")
    assert (skills(hound)["Стойкость"], hound.resists, hound.immune) == (4, ("холод",), ("страх", "сбит с ног"))
    assert with_known_conditions(only(HOUND), []) == only(HOUND)


def test_a_condition_with_an_effect_of_its_own_is_left_alone():
    sheet = only(HOUND)
    sheet = replace(sheet, abilities=(replace(sheet.abilities[1], condition=Condition("poisoned", -5)),))
    assert with_known_conditions(sheet, [Condition("poisoned", -1)]) == sheet


def test_mangled_blocks_give_sound_sheets():
    chance = random.Random(16)
    sources = [text.replace("\n", " \n ").split(" ") for text in (HOUND, БОЛОТНИК, as_markdown(HOUND), as_html(HOUND))]
    noise = ["\n", "(", ")", "**", "#", "0d0", "9999d9999", "9" * 30, "-", "+", "²", "٣", "İ", "&#0;", "[[", "\x00", ""]
    noise += [word for source in sources for word in source]
    read = 0
    for _ in range(300):
        words = list(chance.choice(sources))
        for _ in range(chance.randint(1, 25)):
            at = chance.randrange(len(words))
            words[at : at + chance.randint(0, 3)] = [chance.choice(noise[:17] if chance.random() < 0.5 else noise)]
        text = " ".join(words)
        found = read_blocks(text)
        assert len(found.sources) == len(found.creatures)
        for sheet in found.creatures:
            fed = replace(sheet, abilities=abilities_in(text).value)
            assert (tidy_sheet(sheet), tidy_sheet(fed)) == (sheet, fed)
        read += len(found.creatures)
    assert read > 100


@pytest.mark.parametrize(
    ("head", "expected", "doubts"),
    [
        ("Armor Class varies\nHit Points 30", (10, 30), [Kind.UNREADABLE]),
        ("Класс Доспеха как у хозяина\nХиты 30", (10, 30), [Kind.UNREADABLE]),
        ("AC —\nInitiative +1\nHP 30", (10, 30), [Kind.EMPTY]),
        ("AC 13\nHit Points equal to five times your level", (13, 10), [Kind.UNREADABLE]),
        ("Small fey, neutral\nAC: ?\nHP: half of its master's", (10, 10), [Kind.UNREADABLE] * 2),
        ("Small fey, neutral\nHit Points 30", (10, 30), [Kind.EMPTY]),
        ("AC 11 + the spell's level\nHP 30 + 5 for each level", (11, 30), [Kind.PARTLY_READ] * 2),
    ],
)
def test_a_block_without_both_numbers_is_still_its_own_creature(head, expected, doubts):
    text = f"Wisp\n{head}\nCR 1 (200 XP)\nActions\nSpark. +6 to hit. Hit: 1d8 fire damage."
    wisp = only(text)
    assert (wisp.name, (wisp.defence, wisp.max_health), len(wisp.abilities)) == ("Wisp", expected, 1)
    assert [kind for kind, _ in reports(text)] == doubts
    assert read_blocks(f"{HOUND}\n{text}\n{HOUND}").creatures == (only(HOUND), wisp, only(HOUND))


def test_a_block_with_no_defence_does_not_take_the_next_ones():
    found = read_blocks("Wolf\nAC 13\nHP 11\n\nBear\nHP 30\n\nBoar\nAC 11\nHP 20").creatures
    assert [(one.name, one.defence, one.max_health) for one in found] == [
        ("Wolf", 13, 11),
        ("Bear", 10, 30),
        ("Boar", 11, 20),
    ]


@pytest.mark.parametrize(
    "aside", ["Its other form is a\nLarge beast, unaligned\nHit Points are the same.", "\nNet\nAC 10"]
)
def test_a_remark_inside_a_block_starts_no_other(aside):
    assert only(f"Ogre\nAC 11\nHP 59\n{aside}\nActions\nClub. +6 to hit. Hit: 2d8+4.").abilities[0].name == "Club"


def test_a_type_of_damage_after_a_line_break_names_no_ability():
    text = (
        "Weaver\nAC 14\nHP 30\nActions\nClaw. Melee Attack Roll: +4, reach 5 ft. Hit: 7 (2d4 + 2)\nSlashing damage.\n"
        "Silk (Recharge 5–6). Dexterity Saving Throw: DC 12, one creature. Failure: 7 (2d6) Acid damage."
    )
    claw, silk = read_blocks(text).creatures[0].abilities
    assert (claw.damage_type, silk.name, silk.limit.recharge) == ("slashing", "Silk", 5)


@pytest.mark.parametrize(
    "note", ["Chief: AC 15, HP 45, init +2, sabre +5 (1d8+3)", "Атаман: КД 15, иниц +2, хиты 45, сабля +5 (1к8+3)"]
)
def test_a_one_line_note_keeps_its_attack_and_initiative(note):
    (chief,) = read_blocks(note).creatures
    assert (chief.max_health, chief.initiative, [(one.bonus, one.damage) for one in chief.abilities]) == (
        45,
        2,
        [(5, "1d8+3")],
    )
